format: 1
title:
  en: "Example 48: a defender shows ace-queen"
  el: "Παράδειγμα 48: ο αμυνόμενος δείχνει Άσσο και Ντάμα"
story:
  en: >-
    South, in 3NT, leads the ♠5 towards dummy's ♠KJ8. West follows, and South sinks into thought. To save time East
    shows the ♠A and ♠Q: whichever card dummy plays, he will beat it. South calls the director.
  el: >-
    Ο Νότος, στα 3ΧΑ, παίζει το ♠5 προς τα ♠KJ8 του μορ. Η Δύση ακολουθεί και ο Νότος πέφτει σε σκέψη. Για να μη
    χάνεται χρόνος, η Ανατολή δείχνει τον ♠A και τη ♠Q: ό,τι κι αν βάλει ο μορ, θα το περάσει. Ο Νότος καλεί τον Διαιτητή.
lesson:
  en: >-
    Showing who wins the trick in progress is not a claim. The cards are not penalty cards, but partner may not use
    what he saw.
  el: >-
    Όποιος δείχνει ποιος κερδίζει την τρέχουσα λεβέ δεν διεκδικεί. Τα φύλλα δεν γίνονται τιμωρημένα, αλλά ο συμπαίκτης
    δεν επιτρέπεται να χρησιμοποιήσει ό,τι είδε.
source:
  published:
    en: WBF Commentary on the 2017 Laws, Law 68, Example 48
    el: Σχολιασμός της WBF στον Κώδικα του 2017, Νόμος 68, Παράδειγμα 48
  note:
    en: >-
      The Commentary gives only the one suit. The other cards and the contract are ours, and the ruling when East
      speaks of later tricks is model-labelled.
    el: >-
      Ο Σχολιασμός δίνει μόνο το ένα χρώμα. Τα άλλα φύλλα και το συμβόλαιο είναι δικά μας, και η απόφαση όταν η Ανατολή
      μιλά για επόμενες λεβέ προέρχεται από γλωσσικό μοντέλο.
deal:
  N: ♠KJ8 ♥4 ♦2 ♣-
  E: ♠AQ ♥3 ♦3 ♣3
  S: ♠5 ♥2 ♦AK ♣A
  W: ♠32 ♥A ♦4 ♣4
strain: NT
declarer: S
vulnerable: false
leader: S
trick: [S5, S2]
contract: 3NT
tricks_won: 6
claim: {by: E, tricks: 2}
facts: {current_trick_only: true}
toggles: [current_trick_only, partner_chose_suggested_play, logical_alternative, declarer_damaged]
expected:
  - {law: "68"}
  - facts: {partner_chose_suggested_play: true, logical_alternative: true, declarer_damaged: true}
    law: 16B1
  - facts: {partner_chose_suggested_play: true, declarer_damaged: true}
    law: "68"
  - {facts: {current_trick_only: false}, tricks: 2, law: "70"}
