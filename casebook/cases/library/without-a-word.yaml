format: 1
title:
  en: "Without a word"
  el: "Χωρίς λέξη"
story:
  en: >-
    South, in 4♠, has drawn trumps and needs the last three tricks. His cards go face up on the table, and he says
    nothing. West points at the ♥5: “He never said what he does with that.”
  el: >-
    Ο Νότος, στις 4♠, έχει μαζέψει τα ατού και χρειάζεται τις τρεις τελευταίες λεβέ. Τα φύλλα του βρίσκονται ανοιχτά
    στο τραπέζι και δεν λέει τίποτα. Η Δύση δείχνει το ♥5: «Δεν είπε τι θα το κάνει αυτό».
lesson:
  en: >-
    Showing the hand is a claim, unless plainly none was meant. A missing statement carries no penalty: it costs a
    trick only if some normal play loses one.
  el: >-
    Όποιος δείχνει τα φύλλα του διεκδικεί, εκτός αν είναι φανερό ότι δεν το ήθελε. Η απουσία διευκρινιστικής δήλωσης
    δεν τιμωρείται: κοστίζει λεβέ μόνο αν τη χάνει κάποιο κανονικό παίξιμο.
source:
  model_labelled: true
deal:
  N: ♠9 ♥- ♦76 ♣-
  E: ♠- ♥Q ♦J ♣T
  S: ♠A ♥5 ♦A ♣-
  W: ♠- ♥K ♦Q ♣J
strain: S
declarer: S
vulnerable: false
leader: S
contract: 4S
tricks_won: 7
claim: {by: S, tricks: 3}
facts: {known_voids: {E: [S], W: [S]}}
toggles:
  - fact: no_claim_intended
    label:
      en: "South plainly dropped the cards by accident"
      el: "Τα φύλλα ολοφάνερα έπεσαν από το χέρι του Νότου"
expected:
  - {tricks: 3, law: 70A}
  - {facts: {no_claim_intended: true}, law: 68A}
