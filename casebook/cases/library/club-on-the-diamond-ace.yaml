format: 1
title:
  en: "A club on dummy's ace"
  el: "Ένα σπαθί στον Άσσο του μορ"
story:
  en: >-
    South, in 3NT, cashes dummy's ♦A and throws a club from his hand. He then shows his cards and claims the last
    three tricks with two diamonds and a heart. West points to the ♦6 in South's hand and calls you.
  el: >-
    Ο Νότος, στα 3ΧΑ, εισπράττει τον ♦A του μορ και ξεσκαρτάρει ένα σπαθί από το χέρι του. Ύστερα δείχνει τα φύλλα του
    και διεκδικεί τις τρεις τελευταίες λεβέ με δύο καρό και μία κούπα. Η Δύση δείχνει το ♦6 στο χέρι του Νότου και σας
    καλεί.
lesson:
  en: >-
    For Law 64A declarer and dummy are different players. When declarer revokes and dummy wins the trick, one trick is
    transferred and not two.
  el: >-
    Για τον Νόμο 64Α ο εκτελεστής και ο μορ είναι διαφορετικοί παίκτες. Όταν κάνει ρενόνς ο εκτελεστής και τη λεβέ την
    κερδίζει ο μορ, μεταφέρεται μία λεβέ και όχι δύο.
source:
  model_labelled: true
deal:
  N: ♠- ♥4 ♦KQ ♣-
  E: ♠- ♥9 ♦J ♣Q
  S: ♠- ♥A ♦6 ♣7
  W: ♠9 ♥J ♦- ♣K
strain: NT
declarer: S
vulnerable: false
leader: N
contract: 3NT
tricks_won: 7
claim: {by: S, tricks: 3, line: [DK DQ HA]}
facts: {revoke_by: S, revoke_trick_won_by: partner}
toggles: [both_sides_revoked, round_ended]
expected:
  - {tricks: 3, transferred: -1, law: 64A2}
  - {facts: {both_sides_revoked: true}, tricks: 3, law: 64B7}
  - {facts: {round_ended: true}, tricks: 3, law: 64B5}
