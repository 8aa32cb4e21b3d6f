format: 1
title:
  en: The guarded king of trumps
  el: Ο δίφυλλος Ρήγας ατού
story:
  en: >-
    South is on lead in 4♥, and West has shown out of trumps. East shows ♥K5: “Dummy has no trump to finesse with, so
    I make my king.” South is not so sure.
  el: >-
    Ο Νότος παίζει 4♥ και έχει την έξοδο· η Δύση έχει δείξει ότι δεν έχει ατού. Η Ανατολή δείχνει ♥K5: «Ο μορ δεν έχει
    ατού για εμπάς, άρα κάνω τον Ρήγα μου». Ο Νότος δεν είναι τόσο σίγουρος.
lesson:
  en: >-
    When a defender claims, doubt favours declarer. He is given a winning line that he never stated and might not have
    found.
  el: >-
    Όταν διεκδικεί αμυνόμενος, η αμφιβολία ευνοεί τον εκτελεστή. Του αναγνωρίζεται μια γραμμή που κερδίζει, παρότι δεν
    τη δήλωσε και ίσως δεν θα την έβρισκε.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦A ♣54
  E: ♠- ♥K5 ♦9 ♣-
  S: ♠- ♥AQ ♦3 ♣-
  W: ♠- ♥- ♦8 ♣J9
strain: H
declarer: S
vulnerable: false
contract: 4H
tricks_won: 7
leader: S
claim: {by: E, tricks: 1}
facts:
  known_voids: {W: [H]}
toggles:
  - call_made_on_next_board
expected:
  - {tricks: 0, law: "70"}
  - {facts: {call_made_on_next_board: true}, tricks: 1, law: 69B}
