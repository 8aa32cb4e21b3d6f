format: 1
title:
  en: Two trumps to come
  el: Μένουν δύο ατού
story:
  en: >-
    South, on lead in 6♥, claims the last four tricks. Trumps are drawn, and East has shown out of spades and diamonds
    too. West asks where the twelfth trick is.
  el: >-
    Ο Νότος παίζει 6♥, έχει την έξοδο και διεκδικεί τις τέσσερις τελευταίες λεβέ. Τα ατού έχουν μαζευτεί, και η
    Ανατολή έχει δείξει ότι δεν έχει ούτε πίκες ούτε καρό. Η Δύση ρωτά πού είναι η δωδέκατη λεβέ.
lesson:
  en: >-
    A squeeze needs the winners cashed in the right order. A claimer who did not mention it may cash them in another.
  el: >-
    Το σκουίζ απαιτεί να εισπραχθούν οι λεβέ με τη σωστή σειρά. Ο διεκδικητής που δεν το ανέφερε μπορεί να τις
    εισπράξει με άλλη.
source:
  model_labelled: true
deal:
  N: ♠AJ ♥- ♦K ♣4
  E: ♠- ♥- ♦- ♣J1087
  S: ♠3 ♥87 ♦2 ♣-
  W: ♠KQ ♥- ♦A ♣9
strain: H
declarer: S
vulnerable: false
contract: 6H
tricks_won: 8
leader: S
claim: {by: S, tricks: 4}
facts:
  known_voids: {E: [S, H, D], W: [H]}
toggles:
  - fact: line
    value: [squeeze]
    label:
      en: South says “West is squeezed”
      el: Ο Νότος λέει «η Δύση σκουιζάρεται»
  - player_class
expected:
  - {tricks: 3, law: "70"}
  - {facts: {line: [squeeze]}, tricks: 4, law: "70"}
  - {facts: {player_class: expert}, tricks: 3, law: "70"}
