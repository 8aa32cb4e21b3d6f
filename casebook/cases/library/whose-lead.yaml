format: 1
title:
  en: Whose lead is it?
  el: Ποιος έχει την έξοδο;
story:
  en: >-
    In 3NT South says “queen and jack of clubs, then the ace of hearts”, thinking that he is in dummy. He won the last
    trick in hand. West wants him to lead a spade or a diamond.
  el: >-
    Στα 3ΧΑ ο Νότος λέει «Ντάμα και Βαλέ σπαθί, μετά τον Άσσο κούπα», νομίζοντας ότι βρίσκεται στον μορ. Την τελευταία
    λεβέ την κέρδισε στο χέρι του. Η Δύση ζητά να τον υποχρεώσετε να παίξει πίκα ή καρό.
lesson:
  en: >-
    Starting a statement from the wrong hand carries no penalty. Play starts from the right hand, by normal play, and
    any later step that is still valid counts.
  el: >-
    Η δήλωση που ξεκινά από λάθος χέρι δεν επισύρει ποινή. Η εκτέλεση ξεκινά από το σωστό χέρι, με κανονικό παίξιμο,
    και όποιο επόμενο βήμα παραμένει έγκυρο μετρά.
source:
  model_labelled: true
deal:
  N: ♠- ♥A ♦- ♣QJ
  E: ♠J ♥9 ♦10 ♣-
  S: ♠7 ♥4 ♦6 ♣-
  W: ♠Q ♥J ♦K ♣-
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 6
leader: S
claim: {by: S, tricks: 3, line: [♣Q, ♣J, ♥A], words: "Queen and jack of clubs, then the ace of hearts."}
translations:
  - en: Queen and jack of clubs, then the ace of hearts.
    el: Ντάμα και Βαλέ σπαθί, μετά τον Άσσο κούπα.
facts:
  lead_thought_in_other_hand: true
toggles:
  - player_class
expected:
  - {tricks: 3, law: "70"}
  - {facts: {line: []}, tricks: 3, law: "70"}
