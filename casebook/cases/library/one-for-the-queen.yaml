format: 1
title:
  en: "One for the queen of trumps"
  el: "Μία για την Ντάμα ατού"
story:
  en: >-
    South, in 4♥, shows his cards and says: "You get the queen of trumps, and the other two are mine." The defenders
    put their cards away. Then North, the dummy, remembers that the ♥Q fell under the king, and calls you.
  el: >-
    Ο Νότος, στις 4♥, δείχνει τα φύλλα του και λέει: «Παίρνετε την Ντάμα ατού, και οι άλλες δύο είναι δικές μου». Οι
    αμυνόμενοι μαζεύουν τα φύλλα τους. Τότε ο Βορράς, ο μορ, θυμάται ότι η ♥Q έπεσε κάτω από τον Ρήγα, και σας καλεί.
lesson:
  en: >-
    A conceded trick that no normal play could lose comes back. Dummy may raise the matter, and neither a call on the
    next board nor the end of the round makes it too late.
  el: >-
    Η λεβέ που παραχωρήθηκε επιστρέφεται αν δεν χάνεται με κανένα κανονικό παίξιμο. Το θέμα μπορεί να το θέσει και ο
    μορ, και ούτε η δήλωση στην επόμενη διανομή ούτε το τέλος του γύρου κλείνουν την προθεσμία.
source:
  model_labelled: true
deal:
  N: ♠6 ♥- ♦84 ♣-
  E: ♠Q ♥- ♦J ♣9
  S: ♠- ♥J9 ♦- ♣A
  W: ♠10 ♥- ♦Q ♣J
strain: H
declarer: S
vulnerable: false
leader: S
contract: 4H
tricks_won: 7
claim: {by: S, tricks: 2}
facts: {disputed_by: claimer}
toggles: [call_made_on_next_board, round_ended, correction_period_over]
expected:
  - {tricks: 3, law: 71B}
  - {facts: {call_made_on_next_board: true}, tricks: 3, law: 71B}
  - {facts: {round_ended: true}, tricks: 3, law: 71B}
  - {facts: {round_ended: true, correction_period_over: true}, tricks: 2, law: 79C}
