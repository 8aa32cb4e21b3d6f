format: 1
title:
  en: "Five spades on his left"
  el: "Πέντε πίκες στα αριστερά του"
story:
  en: >-
    South, in 6NT, has not touched spades. He claims the last five: “Four spades and a heart.” West shows five
    spades to the jack.
  el: >-
    Ο Νότος, στα 6ΧΑ, δεν έχει αγγίξει τις πίκες. Διεκδικεί τις πέντε τελευταίες: «Τέσσερις πίκες και μία κούπα». Η
    Δύση δείχνει πέντε πίκες με τον Βαλέ.
lesson:
  en: >-
    An unstated finesse is allowed when every normal line reveals the show-out in time to take it.
  el: >-
    Η αδήλωτη εμπάς επιτρέπεται όταν, με κάθε κανονικό παίξιμο, ο αντίπαλος δεν ακολουθεί και αυτό φαίνεται
    εγκαίρως.
source:
  model_labelled: true
  note:
    en: >-
      Directors disagree on whether a show-out releases a player from an order that he has stated. For the EBU it does
      not (White Book 8.70.9).
    el: >-
      Οι διαιτητές διαφωνούν αν ο παίκτης αποδεσμεύεται από τη σειρά που δήλωσε όταν ένας αντίπαλος δεν ακολουθήσει.
      Για την EBU δεν αποδεσμεύεται (White Book, 8.70.9).
deal:
  N: ♠AQT2 ♥2 ♦- ♣-
  E: ♠- ♥9876 ♦9 ♣-
  S: ♠K543 ♥A ♦- ♣-
  W: ♠J9876 ♥- ♦- ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 6NT
tricks_won: 7
claim: {by: S, tricks: 5}
toggles:
  - fact: line
    value: [♠K, ♠A, ♠Q]
    label:
      en: "South said “king, ace and queen of spades”"
      el: "Ο Νότος είπε «Ρήγα, Άσσο και Ντάμα πίκα»"
expected:
  - {tricks: 5, law: 70E1}
  - {facts: {line: [♠K, ♠A, ♠Q]}, tricks: 5, law: "70"}
