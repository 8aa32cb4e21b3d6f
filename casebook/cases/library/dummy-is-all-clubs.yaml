format: 1
title:
  en: "Four good clubs on the table"
  el: "Τέσσερα καλά σπαθιά στον μορ"
story:
  en: >-
    South, in 3NT and on lead in his own hand, shows his cards, waves at dummy's clubs and claims the last four
    tricks. The defenders accept. After the round has ended, but within the correction period, West asks how South was
    going to reach dummy.
  el: >-
    Ο Νότος, στα 3ΧΑ, παίζει από το χέρι του. Ανοίγει τα φύλλα του, δείχνει τα σπαθιά του μορ και διεκδικεί τις
    τέσσερις τελευταίες λεβέ. Οι αμυνόμενοι δέχονται. Μετά το τέλος του γύρου, αλλά μέσα στην Περίοδο Διόρθωσης, η
    Δύση ρωτά πώς θα περνούσε ο Νότος στον μορ.
lesson:
  en: >-
    Showing the cards is evidence, and no bar to withdrawing agreement. Tricks that the defenders would win just by
    following suit come back, even two of them.
  el: >-
    Το ότι ο διεκδικητής έδειξε τα φύλλα του είναι ένδειξη, όχι εμπόδιο στην απόσυρση της συμφωνίας. Οι λεβέ που οι
    αμυνόμενοι θα κέρδιζαν απλώς ακολουθώντας στο χρώμα επιστρέφονται, ακόμη κι αν είναι δύο.
source:
  model_labelled: true
  note:
    en: >-
      Law 69B speaks of a trick, in the singular, and directors have asked whether more can come back. We read the
      singular as covering the plural, as the Introduction to the Laws allows.
    el: >-
      Ο Νόμος 69Β μιλά για λεβέ στον ενικό, και διαιτητές έχουν ρωτήσει αν επιστρέφονται περισσότερες. Θεωρούμε ότι ο
      ενικός καλύπτει και τον πληθυντικό, όπως επιτρέπει η Εισαγωγή του Κώδικα.
deal:
  N: ♠- ♥- ♦- ♣AKQJ
  E: ♠7 ♥6 ♦J9 ♣-
  S: ♠A ♥A ♦54 ♣-
  W: ♠9 ♥8 ♦KQ ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 3NT
tricks_won: 6
claim: {by: S, tricks: 4}
facts: {round_ended: true}
toggles: [cards_shown, round_ended, correction_period_over]
expected:
  - {tricks: 2, law: 69B2}
  - {facts: {cards_shown: false}, tricks: 2, law: 69B2}
  - {facts: {correction_period_over: true}, tricks: 4, law: 79C}
