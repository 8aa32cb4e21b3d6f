format: 1
title:
  en: "King-jack in hand"
  el: "Ρήγας και Βαλές στο χέρι"
story:
  en: >-
    South, in 3NT, cashed the ♥A earlier. Now, with the lead in dummy, he claims the last three tricks. East
    objects: “He never mentioned a finesse.”
  el: >-
    Ο Νότος, στα 3ΧΑ, έχει ήδη παίξει τον ♥A. Τώρα, με το χέρι στον μορ, διεκδικεί τις τρεις τελευταίες λεβέ. Η
    Ανατολή διαφωνεί: «Δεν είπε τίποτα για εμπάς».
lesson:
  en: >-
    A finesse marked by a show-out before the claim need not be stated. The diagram cannot tell you whether there
    was one: ask.
  el: >-
    Εμπάς που έγινε σίγουρη επειδή ένας αντίπαλος δεν ακολούθησε πριν από τη διεκδίκηση δεν χρειάζεται να δηλωθεί.
    Το διάγραμμα δεν δείχνει αν συνέβη αυτό: ρωτήστε.
source:
  model_labelled: true
deal:
  N: ♠- ♥65 ♦- ♣A
  E: ♠- ♥Q98 ♦- ♣-
  S: ♠- ♥KJ ♦- ♣3
  W: ♠- ♥- ♦9 ♣98
strain: NT
declarer: S
vulnerable: false
leader: N
contract: 3NT
tricks_won: 6
claim: {by: S, tricks: 3}
facts: {known_voids: {W: [H]}}
toggles:
  - fact: known_voids
    value: {W: [H]}
    label:
      en: "West showed out on the ♥A"
      el: "Η Δύση δεν ακολούθησε στον ♥A"
expected:
  - {tricks: 3, law: 70E1}
  - {facts: {known_voids: {}}, tricks: 2, law: 70E1}
