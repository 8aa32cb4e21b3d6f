format: 1
title:
  en: Ace-queen, and no way to dummy
  el: Άσσος-Ντάμα, χωρίς είσοδο στον μορ
story:
  en: >-
    In 3NT South, on lead, says “I make three more”. East has shown out of everything but diamonds. West, with the ♠K,
    wants two tricks.
  el: >-
    Στα 3ΧΑ ο Νότος, που έχει την έξοδο, λέει «κάνω άλλες τρεις». Η Ανατολή έχει δείξει ότι της μένουν μόνο καρό. Η
    Δύση, με τον ♠K, ζητά δύο λεβέ.
lesson:
  en: >-
    Conceding a trick does not announce an endplay. Unless he says how, the claimer may lose that trick at the wrong
    moment.
  el: >-
    Η παραχώρηση μιας λεβέ δεν αναγγέλλει εντπλέι. Αν δεν πει πώς θα παίξει, ο διεκδικητής μπορεί να χάσει αυτή τη
    λεβέ τη λάθος στιγμή.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦5432 ♣-
  E: ♠- ♥- ♦J1098 ♣-
  S: ♠AQ ♥5 ♦- ♣A
  W: ♠K7 ♥K ♦- ♣9
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 6
leader: S
claim: {by: S, tricks: 3}
facts:
  known_voids: {E: [S, H, C]}
toggles:
  - fact: line
    value: [♣A, ♥5]
    label:
      en: South says “ace of clubs, then a heart”
      el: Ο Νότος λέει «Άσσο σπαθί και μετά κούπα»
expected:
  - {tricks: 2, law: "70"}
  - {facts: {line: [♣A, ♥5]}, tricks: 3, law: "70"}
  - {facts: {line: [endplay]}, tricks: 3, law: "70"}
