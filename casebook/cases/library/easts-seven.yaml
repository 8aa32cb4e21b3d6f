format: 1
title:
  en: "East's seven of trumps"
  el: "Το επτάρι ατού της Ανατολής"
story:
  en: >-
    South, in 5♣, claims the last three. East produces the ♣7, and South admits that he had miscounted trumps.
  el: >-
    Ο Νότος, στα 5♣, διεκδικεί τις τρεις τελευταίες. Η Ανατολή εμφανίζει το ♣7 και ο Νότος παραδέχεται ότι μέτρησε
    λάθος τα ατού.
lesson:
  en: >-
    Forgetting a trump is not punished. If its owner must follow suit until it is drawn, no normal play loses to it.
  el: >-
    Το ξεχασμένο ατού δεν είναι λόγος τιμωρίας. Αν ο κάτοχός του πρέπει να ακολουθεί ώσπου να μαζευτεί, κανένα
    κανονικό παίξιμο δεν χάνει λεβέ από αυτό.
source:
  model_labelled: true
deal:
  N: ♠6 ♥3 ♦5 ♣-
  E: ♠- ♥98 ♦- ♣7
  S: ♠- ♥AK ♦- ♣Q
  W: ♠J9 ♥- ♦T ♣-
strain: C
declarer: S
vulnerable: false
leader: S
contract: 5C
tricks_won: 8
claim: {by: S, tricks: 3}
facts: {forgotten: [C7]}
toggles:
  - fact: forgotten
    value: [C7]
    label:
      en: "South may have forgotten the ♣7"
      el: "Ο Νότος ίσως είχε ξεχάσει το ♣7"
  - guidance
expected:
  - {tricks: 3, law: 70C3}
  - {facts: {guidance: ebu}, tricks: 3, law: 70C3}
