format: 1
title:
  en: The eight of diamonds
  el: Το οκτάρι καρό
story:
  en: >-
    In 3NT South, on lead, claims the rest, believing that all four of his cards are good. West still has the ♦9.
  el: >-
    Στα 3ΧΑ ο Νότος, που έχει την έξοδο, διεκδικεί τις υπόλοιπες, πιστεύοντας ότι και τα τέσσερα φύλλα του είναι καλά.
    Η Δύση έχει ακόμη το ♦9.
lesson:
  en: >-
    A player who thinks that all his cards are good may play them in any order. One false winner can then cost more
    than one trick.
  el: >-
    Όποιος νομίζει ότι όλα τα φύλλα του είναι καλά μπορεί να τα παίξει με οποιαδήποτε σειρά. Ένα φύλλο που δεν είναι
    καλό μπορεί τότε να κοστίσει πάνω από μία λεβέ.
source:
  model_labelled: true
deal:
  N: ♠- ♥43 ♦- ♣54
  E: ♠- ♥8 ♦- ♣1098
  S: ♠AK ♥- ♦8 ♣A
  W: ♠87 ♥Q ♦9 ♣-
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 6
leader: S
claim: {by: S, tricks: 4}
facts:
  thought_good: [♦8]
toggles:
  - fact: line
    value: [♠A, ♠K, ♣A, ♦8]
    label:
      en: South says “spades, then the club, then the diamond”
      el: Ο Νότος λέει «τις πίκες, μετά το σπαθί, μετά το καρό»
expected:
  - {tricks: 2, law: "70"}
  - {facts: {line: [♠A, ♠K, ♣A, ♦8]}, tricks: 3, law: "70"}
