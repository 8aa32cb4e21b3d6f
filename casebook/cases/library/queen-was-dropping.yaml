format: 1
title:
  en: "But the queen was dropping!"
  el: "«Μα η Ντάμα έπεφτε!»"
story:
  en: >-
    South, in 3NT, says "I'll give you a club" and takes three of the last four tricks. He knows nothing about the
    defenders' clubs. After the round, within the correction period, he sees from the hand records that the ♣Q was
    doubleton, and asks for the trick back.
  el: >-
    Ο Νότος, στα 3ΧΑ, λέει «σας δίνω ένα σπαθί» και παίρνει τρεις από τις τέσσερις τελευταίες λεβέ. Δεν ξέρει τίποτα
    για τα σπαθιά των αμυνομένων. Μετά τον γύρο, μέσα στην Περίοδο Διόρθωσης, βλέπει στις τυπωμένες διανομές ότι η ♣Q
    ήταν δίφυλλη, και ζητά πίσω τη λεβέ.
lesson:
  en: >-
    One normal line that loses the trick is enough to leave a concession standing. It does not help that another
    normal line would have won it.
  el: >-
    Αρκεί ένα κανονικό παίξιμο που χάνει τη λεβέ για να μείνει η παραχώρηση. Δεν βοηθά το ότι ένα άλλο κανονικό
    παίξιμο θα την κέρδιζε.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦A ♣AKJ
  E: ♠- ♥- ♦54 ♣Q6
  S: ♠- ♥- ♦3 ♣543
  W: ♠- ♥- ♦9 ♣1087
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 3NT
tricks_won: 5
claim: {by: S, tricks: 3, words: "I'll give you a club."}
translations:
  - en: I'll give you a club.
    el: Σας δίνω ένα σπαθί.
facts: {disputed_by: claimer, round_ended: true}
toggles: [player_class, correction_period_over]
expected:
  - {tricks: 3, law: 71B}
  - {facts: {player_class: expert}, tricks: 3, law: 71B}
  - {facts: {correction_period_over: true}, tricks: 3, law: 79C}
