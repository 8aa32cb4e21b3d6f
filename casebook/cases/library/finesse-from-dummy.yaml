format: 1
title:
  en: A finesse announced in 3NT
  el: Μια εμπάς που αναγγέλθηκε στα 3ΧΑ
story:
  en: >-
    South claims the rest “on the spade finesse”, thinking that he is in hand. Dummy won the last trick. West does
    have the ♠K.
  el: >-
    Ο Νότος διεκδικεί τις υπόλοιπες «με την εμπάς στις πίκες», νομίζοντας ότι βρίσκεται στο χέρι του. Την τελευταία
    λεβέ την κέρδισε ο μορ. Η Δύση έχει πράγματι τον ♠K.
lesson:
  en: >-
    A statement cannot give the claimer a lead that he does not have. What he cannot legally reach, he does not get.
  el: >-
    Η δήλωση δεν μπορεί να δώσει στον διεκδικητή μια έξοδο που δεν έχει. Ό,τι δεν μπορεί να φτάσει νόμιμα, δεν το
    παίρνει.
source:
  model_labelled: true
deal:
  N: ♠AQ ♥- ♦A ♣-
  E: ♠- ♥- ♦J10 ♣8
  S: ♠54 ♥A ♦- ♣-
  W: ♠K7 ♥- ♦9 ♣-
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 6
leader: N
claim: {by: S, tricks: 3, line: [finesse ♠Q]}
facts:
  lead_thought_in_other_hand: true
toggles:
  - call_made_on_next_board
expected:
  - {tricks: 2, law: "70"}
  - {facts: {call_made_on_next_board: true}, tricks: 2, law: 69B2}
