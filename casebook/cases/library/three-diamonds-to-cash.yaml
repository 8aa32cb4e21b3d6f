format: 1
title:
  en: Three diamonds to cash
  el: Τρία καρό για είσπραξη
story:
  en: >-
    Against 3NT West leads the ♦A and dummy follows. Before East plays, West shows the queen and jack: “The last three
    are ours; partner has the king.”
  el: >-
    Στην άμυνα κατά των 3ΧΑ η Δύση παίζει τον ♦A και ο μορ ακολουθεί. Πριν παίξει η Ανατολή, η Δύση δείχνει την Ντάμα
    και τον Βαλέ: «Οι τρεις τελευταίες δικές μας· ο συμπαίκτης μου έχει τον Ρήγα».
lesson:
  en: >-
    Declarer unblocks dummy for himself. A defender cannot unblock for his partner, to whom playing low may be normal.
  el: >-
    Ο εκτελεστής ξεμπλοκάρει μόνος του τον μορ. Ο αμυνόμενος δεν μπορεί να ξεμπλοκάρει για τον συμπαίκτη του, για τον
    οποίο το μικρό φύλλο μπορεί να είναι κανονικό.
source:
  model_labelled: true
deal:
  N: ♠8 ♥- ♦75 ♣-
  E: ♠- ♥- ♦K4 ♣5
  S: ♠- ♥- ♦- ♣AKQ
  W: ♠- ♥- ♦AQJ ♣-
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 8
leader: W
trick: [♦A, ♦5]
claim: {by: W, tricks: 3}
toggles:
  - fact: line
    value: [cash diamonds]
    label:
      en: West adds “I cash my diamonds”
      el: Η Δύση προσθέτει «εισπράττω τα καρό μου»
  - player_class
expected:
  - {tricks: 2, law: 70D2}
  - {facts: {struck_out: [♦4 at trick 1]}, tricks: 3, law: "70"}
  - {facts: {line: [cash diamonds]}, tricks: 2, law: 70D2}
