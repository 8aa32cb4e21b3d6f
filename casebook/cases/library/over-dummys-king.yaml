format: 1
title:
  en: Ace-queen over the king
  el: Άσσος-Ντάμα πίσω από τον Ρήγα
story:
  en: >-
    Against 3NT West is wondering what to lead. East, to save time, shows ♥AQ and says “I take two hearts”. South
    calls you.
  el: >-
    Στην άμυνα κατά των 3ΧΑ η Δύση σκέφτεται τι να παίξει. Η Ανατολή, για να κερδίσει χρόνο, δείχνει ♥AQ και λέει
    «παίρνω δύο κούπες». Ο Νότος σάς καλεί.
lesson:
  en: >-
    The claimer's partner chooses his lead as if he had seen and heard nothing. If a normal lead loses the tricks,
    they are lost.
  el: >-
    Ο συμπαίκτης του διεκδικητή διαλέγει την έξοδό του σαν να μην είδε και να μην άκουσε τίποτα. Αν μια κανονική
    έξοδος χάνει τις λεβέ, χάνονται.
source:
  model_labelled: true
deal:
  N: ♠- ♥K5 ♦- ♣6
  E: ♠- ♥AQ ♦- ♣3
  S: ♠- ♥- ♦- ♣AKQ
  W: ♠- ♥73 ♦- ♣4
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 6
leader: W
claim: {by: E, tricks: 2, words: "I take two hearts."}
translations:
  - en: I take two hearts.
    el: Παίρνω δύο κούπες.
toggles:
  - fact: known_voids
    value: {S: [H]}
    label:
      en: South has shown out of hearts
      el: Ο Νότος έχει δείξει ότι δεν έχει κούπες
expected:
  - {tricks: 0, law: 70D2}
  - {facts: {known_voids: {S: [H]}}, tricks: 2, law: "70"}
