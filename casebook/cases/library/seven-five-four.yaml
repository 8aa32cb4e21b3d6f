format: 1
title:
  en: "Seven, five, four"
  el: "Επτά, πέντε, τέσσερα"
story:
  en: >-
    South, in 4♠, is on lead with three small trumps, and claims them all. He has forgotten East's ♠6.
  el: >-
    Ο Νότος, στις 4♠, έχει το χέρι με τρία μικρά ατού και διεκδικεί και τις τρεις λεβέ. Έχει ξεχάσει το ♠6 της
    Ανατολής.
lesson:
  en: >-
    “From the top” is not a rule of the Laws. Law 70E2 leaves the order within a suit to the Regulating Authority. The
    EBU normally takes a suit from the top, but with cards as small as these it may find another order merely
    careless.
  el: >-
    Το «από πάνω προς τα κάτω» δεν είναι κανόνας του Κώδικα. Ο Νόμος 70Ε2 αφήνει τη σειρά μέσα στο χρώμα στη
    Ρυθμιστική Αρχή. Η EBU θεωρεί κατά κανόνα ότι το χρώμα παίζεται από πάνω, αλλά με τόσο μικρά φύλλα μπορεί να
    κρίνει μια άλλη σειρά απλώς απρόσεκτη.
source:
  published:
    en: >-
      EBU White Book, 8.70.5
    el: >-
      White Book της EBU, 8.70.5
  note:
    en: >-
      The idle cards and the contract are ours. The rulings under other guidance are model-labelled.
    el: >-
      Τα αδιάφορα φύλλα και το συμβόλαιο είναι δικά μας. Οι αποφάσεις με άλλες οδηγίες προέρχονται από γλωσσικό
      μοντέλο.
deal:
  N: ♠- ♥432 ♦- ♣-
  E: ♠6 ♥87 ♦- ♣-
  S: ♠754 ♥- ♦- ♣-
  W: ♠- ♥T9 ♦9 ♣-
strain: S
declarer: S
vulnerable: false
leader: S
contract: 4S
tricks_won: 7
claim: {by: S, tricks: 3}
facts: {forgotten: [S6], guidance: ebu}
toggles:
  - guidance
expected:
  - {tricks: 2, law: 70C}
  - {facts: {guidance: acbl}, tricks: 3, law: "70"}
  - {facts: {guidance: default}, tricks: 3, law: "70"}
