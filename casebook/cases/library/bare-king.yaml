format: 1
title:
  en: "The bare king"
  el: "Ο ξερός Ρήγας"
story:
  en: >-
    South, in 3NT, claims the last three tricks, knowing that the ♣K is out. When all the cards are faced he is
    delighted: “It drops!”
  el: >-
    Ο Νότος, στα 3ΧΑ, διεκδικεί τις τρεις τελευταίες λεβέ, ξέροντας ότι ο ♣K είναι έξω. Όταν ανοίγουν όλα τα φύλλα,
    ενθουσιάζεται: «Πέφτει!»
lesson:
  en: >-
    Law 70E1 refuses an unstated drop just as it does a finesse. The losing line is played to the end, and may cost
    more than one trick.
  el: >-
    Ο Νόμος 70Ε1 δεν δέχεται ούτε το αδήλωτο παίξιμο για πτώση, όπως δεν δέχεται την αδήλωτη εμπάς. Το παίξιμο που χάνει
    συνεχίζεται ως το τέλος και μπορεί να κοστίσει πάνω από μία λεβέ.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦4 ♣AQ
  E: ♠- ♥- ♦98 ♣K
  S: ♠- ♥- ♦A ♣54
  W: ♠9 ♥- ♦- ♣87
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 3NT
tricks_won: 6
claim: {by: S, tricks: 3}
toggles:
  - fact: line
    value: [♣A]
    label:
      en: "South said that he starts with the ♣A"
      el: "Ο Νότος είπε ότι αρχίζει με τον ♣A"
expected:
  - {tricks: 1, law: 70E1}
  - {facts: {line: [♣A]}, tricks: 3, law: 70A}
