format: 1
title:
  en: "West and his king"
  el: "Η Δύση και ο Ρήγας της"
story:
  en: >-
    South, in 3NT, claims the last four: “Two spades, throwing my club, and my diamonds are good.” West objects that
    he has the ♣K. East says nothing.
  el: >-
    Ο Νότος, στα 3ΧΑ, διεκδικεί τις τέσσερις τελευταίες: «Δύο πίκες, πετώ το σπαθί μου, και τα καρό μου είναι καλά».
    Η Δύση αντιτείνει ότι έχει τον ♣K. Η Ανατολή δεν λέει τίποτα.
lesson:
  en: >-
    You hear the objections, but are not limited to them. A claim can fail for a reason that neither defender has
    seen.
  el: >-
    Ακούτε τις αντιρρήσεις, αλλά δεν περιορίζεστε σε αυτές. Η διεκδίκηση μπορεί να απορριφθεί για λόγο που δεν είδε
    κανένας αμυνόμενος.
source:
  model_labelled: true
deal:
  N: ♠AK ♥- ♦3 ♣Q
  E: ♠7 ♥- ♦T9 ♣5
  S: ♠2 ♥- ♦A8 ♣4
  W: ♠98 ♥- ♦5 ♣K
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 3NT
tricks_won: 5
claim: {by: S, tricks: 4, line: [♠A, discard ♣4 on ♠K, cash diamonds]}
facts: {thought_good: [D8]}
toggles:
  - call_made_on_next_board
  - correction_period_over
expected:
  - {tricks: 3, law: 70A}
  - {facts: {call_made_on_next_board: true}, tricks: 3, law: 69B2}
  - {facts: {correction_period_over: true}, tricks: 4, law: 79C}
