format: 1
title: Η διεκδίκηση της Τρίτης
story: Ο Νότος, στις 4♥, δείχνει τα φύλλα του και διεκδικεί τις υπόλοιπες. Η Ανατολή έχει ακόμη ένα ατού.
lesson: Ένα ξεχασμένο ατού κάνει λεβέ, αν το επιτρέπει κάποια κανονική σειρά παιξίματος.
# Την απόφαση αυτού του δείγματος την έδωσε γλωσσικό μοντέλο, όχι διαιτητής.
deal:
  N: ♠5 ♥- ♦7 ♣94
  E: ♠- ♥6 ♦J9 ♣10
  S: ♠AK ♥Q ♦A ♣-
  W: ♠98 ♥- ♦8 ♣J
strain: H
declarer: S
leader: S
contract: 4H
vulnerable: false
tricks_won: 6
claim: {by: S, tricks: 4, words: "Οι υπόλοιπες είναι δικές μου."}
facts: {forgotten: [H6]}
# Τα γεγονότα που μπορεί να αλλάξει ο μαθητής.
toggles:
  - {fact: line, value: [draw trumps], label: "Ο Νότος είπε: μαζεύω το τελευταίο ατού"}
  - call_made_on_next_board
# Το "casebook check" σάς λέει αν μια απόφαση δεν είναι αυτή που περιμένετε.
expected:
  - {tricks: 3, law: 70C}
