format: 1
title:
  en: "A mistake on each side"
  el: "Ένα λάθος από κάθε άξονα"
story:
  en: >-
    South, in 5♣, claims the last three tricks without a word; he has forgotten the ♣4. West objects and shows his
    cards. They include a diamond, although two tricks ago he threw a spade on dummy's ♦A. The defenders have not won
    that trick or any since.
  el: >-
    Ο Νότος, στα 5♣, διεκδικεί τις τρεις τελευταίες λεβέ χωρίς λέξη· έχει ξεχάσει το ♣4. Η Δύση διαφωνεί και δείχνει
    τα φύλλα της. Ανάμεσά τους είναι ένα καρό, ενώ πριν από δύο λεβέ ξεσκαρτάρισε πίκα στον ♦A του μορ. Οι αμυνόμενοι
    δεν κέρδισαν ούτε εκείνη τη λεβέ ούτε καμία από τότε.
lesson:
  en: >-
    Rule on the claim first, and on the revoke afterwards. A trick awarded to the offenders counts as one won after
    the revoke, and so can go straight back.
  el: >-
    Κρίνετε πρώτα τη διεκδίκηση και ύστερα τη ρενόνς. Η λεβέ που επιδικάζεται στους υπαίτιους μετρά ως κερδισμένη μετά
    τη ρενόνς, και έτσι μπορεί να μεταφερθεί αμέσως πίσω.
source:
  model_labelled: true
deal:
  N: ♠5 ♥65 ♦- ♣-
  E: ♠J ♥J9 ♦- ♣-
  S: ♠- ♥A ♦- ♣QJ
  W: ♠8 ♥- ♦9 ♣4
strain: C
declarer: S
vulnerable: false
leader: S
contract: 5C
tricks_won: 8
claim: {by: S, tricks: 3}
facts: {forgotten: [C4], revoke_by: W, offenders_played_to_next_trick: true}
toggles:
  - fact: forgotten
    value: [C4]
    label:
      en: South had forgotten the ♣4
      el: Ο Νότος είχε ξεχάσει το ♣4
expected:
  - {tricks: 2, transferred: 1, law: 64A2}
  - {tricks: 2, transferred: 1, law: 70C}
  - {facts: {forgotten: []}, tricks: 3, law: 64B1}
