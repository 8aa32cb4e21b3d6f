format: 1
title:
  en: "One round of trumps"
  el: "Ένας γύρος ατού"
story:
  en: >-
    South, in 6♠, has ruffed two losers in dummy. He now cashes the ♠A, watches both defenders follow, and at once
    claims the rest. West objects: “He said nothing about our trumps.”
  el: >-
    Ο Νότος, στις 6♠, έχει κόψει δύο χανόμενες στον μορ. Τώρα παίζει τον ♠A, βλέπει και τους δύο αμυνόμενους να
    ακολουθούν και αμέσως διεκδικεί τις υπόλοιπες. Η Δύση διαφωνεί: «Δεν είπε τίποτα για τα ατού μας».
lesson:
  en: >-
    Silence about trumps is only the first condition of Law 70C. A player who claims the moment that he has tested
    them has hardly forgotten them, unless his own words show that he miscounted.
  el: >-
    Η σιωπή για τα ατού είναι μόνο η πρώτη προϋπόθεση του Νόμου 70Γ. Όποιος διεκδικεί μόλις τα δοκιμάσει δύσκολα τα
    έχει ξεχάσει, εκτός αν τα ίδια του τα λόγια δείχνουν ότι μέτρησε λάθος.
source:
  model_labelled: true
  note:
    en: >-
      The reasoning follows the EBU White Book, 8.70.4. The position is ours.
    el: >-
      Το σκεπτικό ακολουθεί το White Book της EBU, 8.70.4. Η θέση είναι δική μας.
deal:
  N: ♠- ♥54 ♦3 ♣65
  E: ♠7 ♥QJ ♦5 ♣T
  S: ♠KQJ ♥- ♦AK ♣-
  W: ♠98 ♥9 ♦76 ♣-
strain: S
declarer: S
vulnerable: false
leader: S
contract: 6S
tricks_won: 7
claim: {by: S, tricks: 5}
toggles:
  - fact: forgotten
    value: [S9, S8, S7]
    label:
      en: "South may have thought that the trumps were all gone"
      el: "Ο Νότος ίσως νόμιζε ότι τα ατού είχαν τελειώσει"
expected:
  - {tricks: 5, law: 70A}
  - {facts: {forgotten: [S9, S8, S7]}, tricks: 4, law: 70C}
