format: 1
title:
  en: "Only trumps left"
  el: "Έμειναν μόνο ατού"
story:
  en: >-
    South, in 4♠, has nothing but trumps, and the lead is in dummy. He claims the last three, believing that the
    defenders have none. West has the ♠7.
  el: >-
    Ο Νότος, στις 4♠, έχει μόνο ατού και το χέρι είναι στον μορ. Διεκδικεί τις τρεις τελευταίες, πιστεύοντας ότι οι
    αμυνόμενοι δεν έχουν άλλα. Η Δύση έχει το ♠7.
lesson:
  en: >-
    A player who thinks that no trump is out may ruff low, and be overruffed.
  el: >-
    Όποιος νομίζει ότι δεν υπάρχει ατού έξω μπορεί να κόψει με μικρό και να τον πανωκόψουν.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦543 ♣-
  E: ♠- ♥T9 ♦T ♣-
  S: ♠AK5 ♥- ♦- ♣-
  W: ♠7 ♥87 ♦- ♣-
strain: S
declarer: S
vulnerable: false
leader: N
contract: 4S
tricks_won: 7
claim: {by: S, tricks: 3}
facts: {forgotten: [S7]}
toggles:
  - fact: forgotten
    value: [S7]
    label:
      en: "South may have forgotten the ♠7"
      el: "Ο Νότος ίσως είχε ξεχάσει το ♠7"
  - fact: line
    value: [ruff high]
    label:
      en: "South said “I ruff high”"
      el: "Ο Νότος είπε «κόβω ψηλά»"
expected:
  - {tricks: 2, law: 70C}
  - {facts: {line: [ruff high]}, tricks: 3, law: "70"}
  - {facts: {forgotten: []}, tricks: 3, law: 70A}
