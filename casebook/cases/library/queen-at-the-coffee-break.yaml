format: 1
title:
  en: "The queen, over coffee"
  el: "Η Ντάμα, στο διάλειμμα"
story:
  en: >-
    South, in 6NT, shows his cards and claims the last three tricks without a word. Nothing in the bidding or play has
    placed the ♦Q. The defenders accept and the round ends. Over coffee, within the correction period, West tells you
    that South still had to find the queen.
  el: >-
    Ο Νότος, στα 6ΧΑ, δείχνει τα φύλλα του και διεκδικεί τις τρεις τελευταίες λεβέ χωρίς λέξη. Τίποτα στις δηλώσεις ή
    στην εκτέλεση δεν έχει δείξει πού είναι η ♦Q. Οι αμυνόμενοι δέχονται και ο γύρος τελειώνει. Στο διάλειμμα, μέσα
    στην Περίοδο Διόρθωσης, η Δύση σάς λέει ότι ο Νότος έπρεπε ακόμη να βρει την Ντάμα.
lesson:
  en: >-
    An even guess is a doubtful point under Law 70, but we do not count it as "likely" under Law 69B2. The Law gives
    no percentage, so the finding is yours.
  el: >-
    Μια μαντεψιά πενήντα-πενήντα είναι αμφίβολο σημείο για τον Νόμο 70, αλλά δεν τη θεωρούμε «πιθανή» για τον Νόμο
    69Β2. Ο Νόμος δεν δίνει ποσοστό, άρα η κρίση είναι δική σας.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦AJ3 ♣-
  E: ♠- ♥- ♦876 ♣-
  S: ♠- ♥- ♦K102 ♣-
  W: ♠- ♥- ♦Q54 ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 6NT
tricks_won: 9
claim: {by: S, tricks: 3}
facts: {round_ended: true}
toggles: [round_ended, cards_shown]
expected:
  - {tricks: 3, law: 69B2}
  - {facts: {round_ended: false}, tricks: 2, law: "70"}
  - {facts: {likely: true}, tricks: 2, law: 69B2}
