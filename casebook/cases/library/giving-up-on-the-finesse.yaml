format: 1
title:
  en: "Giving up in the middle of a finesse"
  el: "Παραχώρηση στη μέση μιας εμπάς"
story:
  en: >-
    Hearts are trumps, and both defenders have shown out of them. South leads dummy's ♦6 and says that he is playing
    the queen. Expecting to lose the ♦K and a club, he settles for three of the last five tricks. Within the
    correction period he asks for a fourth.
  el: >-
    Ατού είναι οι κούπες, και οι δύο αμυνόμενοι έχουν δείξει ότι δεν έχουν άλλες. Ο Νότος παίζει το ♦6 του μορ και
    λέει ότι βάζει την Ντάμα. Περιμένοντας να χάσει τον ♦K και ένα σπαθί, αρκείται σε τρεις από τις πέντε τελευταίες
    λεβέ. Μέσα στην Περίοδο Διόρθωσης ζητά και τέταρτη.
lesson:
  en: >-
    Follow the play that the conceder had begun. If it endplays a defender whether he meant it or not, and every
    return gives him the trick, the trick comes back.
  el: >-
    Ακολουθήστε το παίξιμο που είχε αρχίσει αυτός που παραχώρησε. Αν οδηγεί σε εντπλέι, έστω και άθελά του, και
    κερδίζει τη λεβέ ό,τι κι αν γυρίσει ο αμυνόμενος, την παίρνει πίσω.
source:
  published:
    en: >-
      EBL directors' course 2016, simulation 1a
    el: >-
      Σεμινάριο διαιτητών της EBL, 2016, προσομοίωση 1a
  note:
    en: >-
      The course predates the 2017 Laws, which kept the substance of Law 71. The spot cards, the story, the level of
      the contract and the tricks already won are ours; the variations are model-labelled.
    el: >-
      Το σεμινάριο προηγείται του Κώδικα του 2017, που κράτησε την ουσία του Νόμου 71. Τα μικρά φύλλα, η ιστορία, το
      ύψος του συμβολαίου και οι ήδη κερδισμένες λεβέ είναι δικά μας· οι παραλλαγές προέρχονται από γλωσσικό μοντέλο.
deal:
  N: ♠- ♥42 ♦65 ♣8
  E: ♠8 ♥- ♦J82 ♣J
  S: ♠- ♥10 ♦AQ10 ♣7
  W: ♠Q9 ♥- ♦K97 ♣-
strain: H
declarer: S
vulnerable: false
leader: N
trick: [D6]
contract: 4H
tricks_won: 6
claim: {by: S, tricks: 3, line: [DQ]}
facts: {disputed_by: claimer, known_voids: {E: [H], W: [H]}}
toggles: [round_ended, correction_period_over]
expected:
  - {tricks: 4, law: 71B}
  - {facts: {round_ended: true, correction_period_over: true}, tricks: 3, law: 79C}
