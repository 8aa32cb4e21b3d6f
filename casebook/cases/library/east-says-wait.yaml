format: 1
title:
  en: "“Wait, partner!”"
  el: "«Στάσου, συμπαίκτη!»"
story:
  en: >-
    West, on lead against 3NT, shows three hearts: “The rest are mine.” East, who holds two aces, objects at once
    and wants play to go on. South, who has a heart stopper, calls you.
  el: >-
    Η Δύση, που έχει το χέρι στην άμυνα κατά των 3ΧΑ, δείχνει τρεις κούπες: «Οι υπόλοιπες δικές μου». Η Ανατολή, με
    δύο Άσσους, διαφωνεί αμέσως και θέλει να συνεχιστεί η εκτέλεση. Ο Νότος, που έχει κράτημα στις κούπες, σας
    καλεί.
lesson:
  en: >-
    Partner's objection cancels a defender's concession. Where every trick was claimed there is no concession to
    cancel, and Law 70 applies.
  el: >-
    Η αντίρρηση του συμπαίκτη ακυρώνει την παραχώρηση ενός αμυνόμενου. Όταν διεκδικήθηκαν όλες οι λεβέ, δεν υπάρχει
    παραχώρηση για να ακυρωθεί και εφαρμόζεται ο Νόμος 70.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦KQ ♣5
  E: ♠- ♥- ♦A ♣A4
  S: ♠- ♥987 ♦- ♣-
  W: ♠- ♥KQ6 ♦- ♣-
strain: NT
declarer: S
vulnerable: false
leader: W
contract: 3NT
tricks_won: 8
claim: {by: W, tricks: 3, words: "The rest are mine."}
translations:
  - en: The rest are mine.
    el: Οι υπόλοιπες δικές μου.
facts: {partner_objects_at_once: true, thought_good: [H6]}
toggles:
  - partner_objects_at_once
  - play_on_asked_by
  - all_four_agree
expected:
  - {tricks: 2, law: 70A}
  - {facts: {partner_objects_at_once: false}, tricks: 2, law: 70A}
  - {facts: {play_on_asked_by: opponents, all_four_agree: true}, law: 68D2b}
