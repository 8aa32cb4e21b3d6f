format: 1
title:
  en: "One red ace behind the other"
  el: "Ο ένας κόκκινος Άσσος πίσω από τον άλλο"
story:
  en: >-
    South, in 4♠ with trumps drawn, ruffs a diamond in his hand and wins the trick. He spreads his cards and claims
    the last four. The ♦A appears from behind the ♥A. The defenders call you at once, and South offers to take back
    the ruff.
  el: >-
    Ο Νότος, στις 4♠ και με τα ατού μαζεμένα, κόβει ένα καρό στο χέρι του και κερδίζει τη λεβέ. Ανοίγει τα φύλλα του
    και διεκδικεί τις τέσσερις τελευταίες. Πίσω από τον ♥A εμφανίζεται ο ♦A. Οι αμυνόμενοι σας καλούν αμέσως, και ο
    Νότος προτείνει να πάρει πίσω το κόψιμο.
lesson:
  en: >-
    A claim by the offending side establishes its revoke. The transfer is automatic, even though the revoke gained
    nothing.
  el: >-
    Η διεκδίκηση του υπαίτιου άξονα οριστικοποιεί τη ρενόνς του. Η μεταφορά λεβέ είναι αυτόματη, ακόμη κι αν η ρενόνς
    δεν απέφερε τίποτα.
source:
  model_labelled: true
deal:
  N: ♠- ♥75 ♦6 ♣8
  E: ♠- ♥Q9 ♦J ♣K
  S: ♠QJ ♥A ♦A ♣-
  W: ♠- ♥J ♦9 ♣Q10
strain: S
declarer: S
vulnerable: false
leader: S
contract: 4S
tricks_won: 7
claim: {by: S, tricks: 4}
facts: {revoke_by: S, revoke_trick_won_by: offender}
toggles: [call_made_on_next_board, round_ended]
expected:
  - {tricks: 4, transferred: -2, law: 63A3}
  - {tricks: 4, transferred: -2, law: 64A1}
  - {facts: {call_made_on_next_board: true}, tricks: 4, law: 64B4}
  - {facts: {round_ended: true}, tricks: 4, law: 64B5}
