format: 1
title:
  en: West claims, with East to lead
  el: Διεκδικεί η Δύση, παίζει η Ανατολή
story:
  en: >-
    East is on lead against 3NT when West faces his cards and claims the last three tricks. South objects that West is
    telling his partner what to lead.
  el: >-
    Η Ανατολή έχει την έξοδο στην άμυνα κατά των 3ΧΑ, όταν η Δύση ανοίγει τα φύλλα της και διεκδικεί τις τρεις
    τελευταίες λεβέ. Ο Νότος αντιτείνει ότι η Δύση υποδεικνύει στον συμπαίκτη της τι να παίξει.
lesson:
  en: >-
    A claim may rely on partner's cards. Law 70D2 bites only when one of his normal plays would lose a trick.
  el: >-
    Η διεκδίκηση μπορεί να στηρίζεται στα φύλλα του συμπαίκτη. Ο Νόμος 70Δ2 την απορρίπτει μόνο όταν κάποιο κανονικό
    παίξιμο του συμπαίκτη θα έχανε λεβέ.
source:
  model_labelled: true
deal:
  N: ♠- ♥7 ♦Q ♣9
  E: ♠- ♥A ♦- ♣54
  S: ♠- ♥K ♦A ♣Q
  W: ♠- ♥3 ♦- ♣AK
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 8
leader: E
claim: {by: W, tricks: 3}
toggles:
  - player_class
expected:
  - {tricks: 3, law: "70"}
  - {facts: {player_class: beginner}, tricks: 3, law: "70"}
