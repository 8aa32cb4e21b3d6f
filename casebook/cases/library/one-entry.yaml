format: 1
title:
  en: One way to dummy
  el: Μία είσοδος στον μορ
story:
  en: >-
    South, in 3NT and on lead, spreads his hand: “The rest are mine.” West points out that the diamonds are blocked,
    and that the ♠A is dummy's only entry.
  el: >-
    Ο Νότος παίζει 3ΧΑ, έχει την έξοδο και ανοίγει τα φύλλα του: «Οι υπόλοιπες δικές μου». Η Δύση παρατηρεί ότι τα
    καρό είναι μπλοκαρισμένα και ότι ο ♠A είναι η μόνη είσοδος του μορ.
lesson:
  en: >-
    Cutting yourself off from plain top tricks is worse than careless for a club player. For a beginner it may be
    normal.
  el: >-
    Το να αποκοπεί κανείς από τις σίγουρες λεβέ του είναι χειρότερο από απρόσεκτο για παίκτη σωματείου. Για αρχάριο
    μπορεί να είναι κανονικό.
source:
  model_labelled: true
deal:
  N: ♠A ♥- ♦Q43 ♣-
  E: ♠J ♥- ♦1087 ♣-
  S: ♠6 ♥- ♦AK ♣7
  W: ♠9 ♥- ♦J9 ♣K
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 5
leader: S
claim: {by: S, tricks: 4, words: "The rest are mine."}
translations:
  - en: The rest are mine.
    el: Οι υπόλοιπες δικές μου.
toggles:
  - player_class
expected:
  - {tricks: 4, law: "70"}
  - {facts: {player_class: beginner}, tricks: 3, law: "70"}
