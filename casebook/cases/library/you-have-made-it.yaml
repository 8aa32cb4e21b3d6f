format: 1
title:
  en: "You have made it"
  el: "Το βγάλατε"
story:
  en: >-
    Against 5♦ East gives up the last two tricks: "We have two, so you have made it." Eleven tricks are scored. After
    the round, within the correction period, you go through the play with both pairs, and find that the defenders had
    won three tricks before East spoke.
  el: >-
    Στα 5♦ η Ανατολή παραχωρεί τις δύο τελευταίες λεβέ: «Έχουμε δύο, άρα το βγάλατε». Γράφονται έντεκα λεβέ. Μετά τον
    γύρο, μέσα στην Περίοδο Διόρθωσης, ξαναβλέπετε το παίξιμο με τα δύο ζεύγη και διαπιστώνετε ότι οι αμυνόμενοι είχαν
    κερδίσει τρεις λεβέ πριν μιλήσει η Ανατολή.
lesson:
  en: >-
    A side cannot give away a trick that it has already won. That part of the concession is cancelled, and the rest
    stands.
  el: >-
    Ένας άξονας δεν μπορεί να χαρίσει λεβέ που έχει ήδη κερδίσει. Αυτό το μέρος της παραχώρησης ακυρώνεται, και το
    υπόλοιπο ισχύει.
source:
  model_labelled: true
deal:
  N: ♠9 ♥- ♦- ♣5
  E: ♠- ♥K ♦- ♣Q
  S: ♠- ♥- ♦108 ♣-
  W: ♠J ♥7 ♦- ♣-
strain: D
declarer: S
vulnerable: false
leader: E
contract: 5D
tricks_won: 9
claim: {by: E, tricks: 0}
facts: {disputed_by: claimer, round_ended: true, tricks_already_won: 1}
toggles: [correction_period_over]
expected:
  - {tricks: 0, transferred: 1, law: 71A}
  - {facts: {correction_period_over: true}, tricks: 0, law: 79C}
