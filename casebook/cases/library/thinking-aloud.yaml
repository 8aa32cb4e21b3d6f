format: 1
title:
  en: "Declarer thinks aloud"
  el: "Ο εκτελεστής μονολογεί"
story:
  en: >-
    South, in 4♥, has six tricks. With his cards still in his hand he sighs, “Well, it won't be a disaster.” East
    says that this is a claim and calls you.
  el: >-
    Ο Νότος, στις 4♥, έχει έξι λεβέ. Με τα φύλλα ακόμη στο χέρι αναστενάζει: «Τέλος πάντων, καταστροφή δεν θα
    είναι». Η Ανατολή λέει ότι αυτό είναι διεκδίκηση και σας καλεί.
lesson:
  en: >-
    A remark that names no number of tricks and does not propose stopping is no claim. “One down” would name a
    number.
  el: >-
    Σχόλιο που δεν ορίζει αριθμό λεβέ και δεν προτείνει διακοπή δεν είναι διεκδίκηση. Το «μία μέσα» θα όριζε αριθμό.
source:
  model_labelled: true
  note:
    en: >-
      An appeal at the 2018 United States trials held that a similar remark was no claim. The position is ours.
    el: >-
      Σε έφεση στους αγώνες επιλογής των ΗΠΑ το 2018 κρίθηκε ότι παρόμοιο σχόλιο δεν ήταν διεκδίκηση. Η θέση είναι
      δική μας.
deal:
  N: ♠K5 ♥7 ♦- ♣4
  E: ♠AQ ♥- ♦9 ♣8
  S: ♠64 ♥Q ♦- ♣A
  W: ♠JT ♥- ♦8 ♣9
strain: H
declarer: S
vulnerable: false
leader: S
contract: 4H
tricks_won: 6
claim: {by: S, tricks: 3}
facts: {no_claim_intended: true, cards_shown: false}
toggles:
  - fact: no_claim_intended
    label:
      en: "The remark was vague (if not, he said “one down”)"
      el: "Το σχόλιο ήταν αόριστο (αλλιώς, είπε «μία μέσα»)"
expected:
  - {law: 68A}
  - {facts: {no_claim_intended: false}, tricks: 2, law: 70A}
