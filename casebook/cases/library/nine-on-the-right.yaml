format: 1
title:
  en: "The nine on his right"
  el: "Το εννιάρι στα δεξιά του"
story:
  en: >-
    South, in 5♦ with the lead in dummy, claims the last three: “I have only trumps.” He has forgotten East's ♦9.
    “That beats your three,” says East.
  el: >-
    Ο Νότος, στα 5♦ με το χέρι στον μορ, διεκδικεί τις τρεις τελευταίες: «Έχω μόνο ατού». Έχει ξεχάσει το ♦9 της
    Ανατολής. «Αυτό περνά το τριάρι σας», λέει η Ανατολή.
lesson:
  en: >-
    A forgotten trump that must be played before the claimer's is seen in time. To underruff it would be beyond
    careless.
  el: >-
    Ξεχασμένο ατού που παίζεται πριν από το φύλλο του διεκδικητή φαίνεται εγκαίρως. Το να κόψει με μικρότερο θα ήταν
    χειρότερο από απρόσεκτο.
source:
  model_labelled: true
deal:
  N: ♠86 ♥- ♦- ♣5
  E: ♠- ♥J7 ♦9 ♣-
  S: ♠- ♥- ♦AK3 ♣-
  W: ♠Q9 ♥- ♦- ♣J
strain: D
declarer: S
vulnerable: false
leader: N
contract: 5D
tricks_won: 8
claim: {by: S, tricks: 3, words: "I have only trumps."}
translations:
  - en: I have only trumps.
    el: Έχω μόνο ατού.
facts: {forgotten: [D9]}
toggles:
  - fact: forgotten
    value: [D9]
    label:
      en: "South may have forgotten the ♦9"
      el: "Ο Νότος ίσως είχε ξεχάσει το ♦9"
  - guidance
expected:
  - {tricks: 3, law: 70C3}
  - {facts: {guidance: ebu}, tricks: 3, law: 70C3}
