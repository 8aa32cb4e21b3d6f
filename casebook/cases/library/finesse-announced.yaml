format: 1
title:
  en: “A heart to the queen”
  el: «Κούπα προς την Ντάμα»
story:
  en: >-
    In 3NT South, on lead, says “I finesse the queen of hearts; if it wins I have the rest”. West has the bare king,
    and wants the queen played under it.
  el: >-
    Στα 3ΧΑ ο Νότος, που έχει την έξοδο, λέει «κάνω εμπάς με την Ντάμα κούπα· αν πιάσει, τις έχω όλες». Η Δύση έχει
    τον Ρήγα ξερό και ζητά να παιχτεί η Ντάμα από κάτω του.
lesson:
  en: >-
    A statement is read as a bridge player means it. Announcing a finesse is no promise to play the queen under the
    king.
  el: >-
    Η δήλωση διαβάζεται όπως την εννοεί ένας παίκτης του μπριτζ. Όποιος αναγγέλλει εμπάς δεν υπόσχεται να βάλει την
    Ντάμα κάτω από τον Ρήγα.
source:
  model_labelled: true
deal:
  N: ♠6 ♥AQ ♦- ♣-
  E: ♠- ♥98 ♦7 ♣-
  S: ♠A ♥54 ♦- ♣-
  W: ♠- ♥K ♦109 ♣-
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 6
leader: S
claim: {by: S, tricks: 3, line: [finesse ♥Q]}
toggles:
  - player_class
expected:
  - {tricks: 3, law: "70"}
  - {facts: {player_class: beginner}, tricks: 3, law: "70"}
