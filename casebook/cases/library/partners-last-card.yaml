format: 1
title:
  en: “Partner gets the last one”
  el: «Την τελευταία την παίρνει ο συμπαίκτης μου»
story:
  en: >-
    South, in 4♠, is about to lead the last trump. West has counted the hand and says “partner gets the last trick”.
    South says that East has a discard to find first.
  el: >-
    Ο Νότος παίζει 4♠ και ετοιμάζεται να παίξει το τελευταίο ατού. Η Δύση έχει μετρήσει τη διανομή και λέει «την
    τελευταία λεβέ την παίρνει ο συμπαίκτης μου». Ο Νότος λέει ότι η Ανατολή πρέπει πρώτα να ξεσκαρτάρει.
lesson:
  en: >-
    What the claimer knows, his partner may not. If partner has to guess which winner to keep, he is taken to guess
    wrong.
  el: >-
    Ό,τι ξέρει ο διεκδικητής μπορεί να μην το ξέρει ο συμπαίκτης του. Αν εκείνος πρέπει να μαντέψει ποιο καλό φύλλο θα
    κρατήσει, θεωρείται ότι μαντεύει λάθος.
source:
  model_labelled: true
deal:
  N: ♠- ♥32 ♦- ♣-
  E: ♠- ♥- ♦J ♣Q
  S: ♠8 ♥- ♦9 ♣-
  W: ♠- ♥- ♦- ♣43
strain: S
declarer: S
vulnerable: false
contract: 4S
tricks_won: 8
leader: S
claim: {by: W, tricks: 1}
toggles:
  - fact: known_voids
    value: {W: [D]}
    label:
      en: West has shown out of diamonds
      el: Η Δύση έχει δείξει ότι δεν έχει καρό
  - player_class
expected:
  - {tricks: 0, law: 70D2}
  - {facts: {player_class: expert}, tricks: 0, law: 70D2}
  - {facts: {known_voids: {W: [D]}}, tricks: 1, law: "70"}
