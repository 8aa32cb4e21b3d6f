format: 1
title:
  en: "Declarer has had enough"
  el: "Ο εκτελεστής τα παρατά"
story:
  en: >-
    South's 4♥ has gone badly, and West is about to cash his spades. South tosses his last three cards on the table
    and reaches for the next board. North asks about the ♥3, the last trump.
  el: >-
    Οι 4♥ του Νότου πήγαν άσχημα και η Δύση ετοιμάζεται να εισπράξει τις πίκες της. Ο Νότος πετά τα τρία τελευταία
    φύλλα του στο τραπέζι και πιάνει την επόμενη διανομή. Ο Βορράς ρωτά για το ♥3, το τελευταίο ατού.
lesson:
  en: >-
    To abandon a hand is to concede every trick left. Dummy's protest does not restart play, but a trick that cannot
    be lost comes back.
  el: >-
    Όποιος εγκαταλείπει το χέρι του παραχωρεί όλες τις υπόλοιπες λεβέ. Η διαμαρτυρία του μορ δεν ξαναρχίζει την
    εκτέλεση, αλλά λεβέ που δεν μπορεί να χαθεί επιστρέφεται.
source:
  model_labelled: true
deal:
  N: ♠5 ♥- ♦98 ♣-
  E: ♠- ♥- ♦KQ ♣9
  S: ♠87 ♥3 ♦- ♣-
  W: ♠AKQ ♥- ♦- ♣-
strain: H
declarer: S
vulnerable: false
leader: W
contract: 4H
tricks_won: 7
claim: {by: S, tricks: 0}
facts: {disputed_by: claimer}
toggles:
  - fact: partner_objects_at_once
    label:
      en: "Dummy objected at once"
      el: "Ο μορ διαφώνησε αμέσως"
  - correction_period_over
expected:
  - {tricks: 1, law: 71B}
  - {facts: {partner_objects_at_once: true}, tricks: 1, law: 71B}
  - {facts: {correction_period_over: true}, tricks: 0, law: 79C}
