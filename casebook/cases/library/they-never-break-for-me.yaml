format: 1
title:
  en: "They never break for me"
  el: "Ποτέ δεν μου μοιράζονται"
story:
  en: >-
    South, in 3NT, has the lead in dummy. "Three top diamonds, and you have the last one. They never break for me."
    After the round, within the correction period, he learns that they were three-three, and asks for the fourth
    trick.
  el: >-
    Ο Νότος, στα 3ΧΑ, παίζει από τον μορ. «Τρία μεγάλα καρό, και το τελευταίο δικό σας. Ποτέ δεν μου μοιράζονται».
    Μετά τον γύρο, μέσα στην Περίοδο Διόρθωσης, μαθαίνει ότι ήταν τρία-τρία, και ζητά την τέταρτη λεβέ.
lesson:
  en: >-
    Law 71B looks at the cards as they lay. The conceder need not have been sure of the trick: it is enough that every
    normal line wins it.
  el: >-
    Ο Νόμος 71Β κοιτά τα φύλλα όπως ήταν. Δεν χρειάζεται να ήταν βέβαιος για τη λεβέ αυτός που την παραχώρησε: αρκεί
    να την κερδίζει κάθε κανονικό παίξιμο.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦AKQ5 ♣-
  E: ♠- ♥Q ♦J97 ♣-
  S: ♠6 ♥- ♦432 ♣-
  W: ♠K ♥- ♦1086 ♣-
strain: NT
declarer: S
vulnerable: false
leader: N
contract: 3NT
tricks_won: 5
claim: {by: S, tricks: 3, line: [DA DK DQ]}
facts: {disputed_by: claimer, round_ended: true}
toggles: [player_class, correction_period_over]
expected:
  - {tricks: 4, law: 71B}
  - {facts: {player_class: beginner}, tricks: 4, law: 71B}
  - {facts: {correction_period_over: true}, tricks: 3, law: 79C}
