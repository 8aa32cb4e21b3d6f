format: 1
title:
  en: "“Your trick”"
  el: "«Δική σας»"
story:
  en: >-
    South, in 4♠, leads the ♦A and West ruffs. “Oh, your trick,” says South. Before he has called for a card, he
    sees dummy's ♠8 and wants to overruff. West calls you.
  el: >-
    Ο Νότος, στις 4♠, παίζει τον ♦A και η Δύση κόβει. «Α, δική σας», λέει ο Νότος. Πριν ζητήσει φύλλο, βλέπει το ♠8
    του μορ και θέλει να πανωκόψει. Η Δύση σάς καλεί.
lesson:
  en: >-
    The preamble covers losing a trick as well as winning one, and declarer as well as the defenders. Words about this
    trick alone concede nothing. If he speaks of the rest too, he needs Law 71B: we take it that missing the overruff
    is beyond careless, but that is a judgment.
  el: >-
    Το προοίμιο καλύπτει και την απώλεια μιας λεβέ, και ισχύει και για τον εκτελεστή. Λόγια που αφορούν μόνο την
    τρέχουσα λεβέ δεν παραχωρούν τίποτα. Αν μιλήσει και για τις υπόλοιπες, χρειάζεται τον Νόμο 71Β: θεωρούμε χειρότερο
    από απρόσεκτο να μην πανωκόψει, αλλά αυτό είναι θέμα κρίσης.
source:
  model_labelled: true
deal:
  N: ♠8 ♥K4 ♦- ♣-
  E: ♠- ♥T ♦9 ♣9
  S: ♠Q ♥A ♦A ♣-
  W: ♠7 ♥98 ♦- ♣-
strain: S
declarer: S
vulnerable: false
leader: S
trick: [DA, S7]
contract: 4S
tricks_won: 7
claim: {by: S, tricks: 2}
facts: {current_trick_only: true, cards_shown: false, disputed_by: claimer}
toggles:
  - current_trick_only
expected:
  - {law: "68"}
  - {facts: {current_trick_only: false}, tricks: 3, law: 71B}
