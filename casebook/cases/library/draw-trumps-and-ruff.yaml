format: 1
title:
  en: Three trumps out, one loser
  el: Τρία ατού έξω, μία χαμένη
story:
  en: >-
    South, on lead in 4♠, claims the last four tricks. He knows that three trumps are out. West asks to hear the
    statement again.
  el: >-
    Ο Νότος παίζει 4♠, έχει την έξοδο και διεκδικεί τις τέσσερις τελευταίες λεβέ. Ξέρει ότι μένουν τρία ατού έξω. Η
    Δύση ζητά να ξανακούσει τη δήλωσή του.
lesson:
  en: >-
    A stated order binds the claimer while it can be played, even where he might have done better to say nothing.
  el: >-
    Η σειρά που δηλώθηκε δεσμεύει τον διεκδικητή όσο μπορεί να παιχτεί, ακόμη κι όταν ίσως θα τον συνέφερε να μην είχε
    πει τίποτα.
source:
  model_labelled: true
deal:
  N: ♠J10 ♥- ♦32 ♣-
  E: ♠8 ♥QJ ♦9 ♣-
  S: ♠AKQ ♥4 ♦- ♣-
  W: ♠76 ♥K9 ♦- ♣-
strain: S
declarer: S
vulnerable: false
contract: 4S
tricks_won: 6
leader: S
claim: {by: S, tricks: 4, line: [draw trumps, ruff a heart]}
toggles:
  - fact: line
    value: [ruff a heart, draw trumps]
    label:
      en: South says “ruff a heart, then draw trumps”
      el: Ο Νότος λέει «κόβω κούπα και μετά μαζεύω τα ατού»
expected:
  - {tricks: 3, law: "70"}
  - {facts: {line: []}, tricks: 4, law: "70"}
  - {facts: {line: [ruff a heart, draw trumps]}, tricks: 4, law: "70"}
