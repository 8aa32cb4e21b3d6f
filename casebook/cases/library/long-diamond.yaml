format: 1
title:
  en: "Dummy's fourth diamond"
  el: "Το τέταρτο καρό του μορ"
story:
  en: >-
    South, in 3NT, claims the last four tricks with a wave at dummy's diamonds. East has four of them. “Then I have
    the ace of spades instead,” says South.
  el: >-
    Ο Νότος, στα 3ΧΑ, διεκδικεί τις τέσσερις τελευταίες λεβέ δείχνοντας τα καρό του μορ. Η Ανατολή έχει τέσσερα.
    «Τότε έχω τον Άσσο πίκα», λέει ο Νότος.
lesson:
  en: >-
    A player who counts on a break has no reason to cash his spare winner first. By the time that he learns better,
    it may be out of reach.
  el: >-
    Όποιος υπολογίζει σε καλή κατανομή δεν έχει λόγο να εισπράξει πρώτα το καλό φύλλο που του περισσεύει. Όταν μάθει
    την αλήθεια, ίσως να μην το φτάνει πια.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦AKQ4 ♣-
  E: ♠- ♥- ♦JT98 ♣-
  S: ♠A ♥- ♦532 ♣-
  W: ♠98 ♥- ♦76 ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 3NT
tricks_won: 5
claim: {by: S, tricks: 4}
facts: {assumed_to_break: [D]}
toggles:
  - fact: assumed_to_break
    value: [D]
    label:
      en: "South took it that the diamonds would break"
      el: "Ο Νότος θεώρησε ότι τα καρό μοιράζονται καλά"
  - fact: line
    value: [♠A]
    label:
      en: "South said that he starts with the ♠A"
      el: "Ο Νότος είπε ότι αρχίζει με τον ♠A"
expected:
  - {tricks: 3, law: 70A}
  - {facts: {assumed_to_break: []}, tricks: 4, law: 70A}
  - {facts: {line: [♠A]}, tricks: 4, law: 70A}
