format: 1
title:
  en: "The statement, second edition"
  el: "Η δήλωση, δεύτερη έκδοση"
story:
  en: >-
    South, in 4♥, claims the last four: “Two top spades, throwing my diamond.” West shows the ♥8. When you ask South
    to repeat his statement, it begins, “Ace of trumps, of course…”
  el: >-
    Ο Νότος, στις 4♥, διεκδικεί τις τέσσερις τελευταίες: «Δύο μεγάλες πίκες και πετώ το καρό μου». Η Δύση δείχνει το
    ♥8. Όταν ζητάτε από τον Νότο να επαναλάβει τη δήλωσή του, αρχίζει: «Τον Άσσο ατού, φυσικά…»
lesson:
  en: >-
    The statement is what was said at the time of the claim. What is added after an objection does not count.
  el: >-
    Διευκρινιστική δήλωση είναι ό,τι ειπώθηκε τη στιγμή της διεκδίκησης. Ό,τι προστίθεται μετά την αντίρρηση δεν
    μετρά.
source:
  model_labelled: true
deal:
  N: ♠AK ♥4 ♦5 ♣-
  E: ♠QJ ♥- ♦AQ ♣-
  S: ♠3 ♥AK ♦4 ♣-
  W: ♠9 ♥8 ♦K9 ♣-
strain: H
declarer: S
vulnerable: false
leader: S
contract: 4H
tricks_won: 6
claim: {by: S, tricks: 4, line: [♠A, discard ♦4 on ♠K]}
facts: {forgotten: [H8]}
toggles:
  - fact: line
    value: [♥A, ♠A, discard ♦4 on ♠K]
    label:
      en: "South named the ♥A first when he claimed"
      el: "Ο Νότος ανέφερε πρώτα τον ♥A όταν διεκδίκησε"
expected:
  - {tricks: 3, law: 70C}
  - {facts: {line: [♥A, ♠A, discard ♦4 on ♠K]}, tricks: 4, law: "70"}
