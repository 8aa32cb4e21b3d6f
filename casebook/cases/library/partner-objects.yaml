format: 1
title:
  en: A defender concedes, and partner objects
  el: Ο αμυνόμενος παραχωρεί και ο συμπαίκτης διαφωνεί
story:
  en: >-
    South is in 4♠ and needs one of the last two tricks. East, on lead, shows the last trump: "One for me, and the
    other is yours." West, who holds two aces, does not think so.
  el: >-
    Ο Νότος παίζει 4♠ και χρειάζεται μία από τις δύο τελευταίες λεβέ. Η Ανατολή, που έχει το χέρι, δείχνει το τελευταίο ατού:
    «Μία για μένα, η άλλη δική σας». Η Δύση, που κρατά δύο Άσσους, έχει άλλη γνώμη.
lesson:
  en: >-
    Partner's immediate objection wipes out a defender's concession, and play goes on. The conceder may not profit
    from knowing that partner expects another trick.
  el: >-
    Η άμεση αντίρρηση του συμπαίκτη ακυρώνει την παραχώρηση του αμυνόμενου και η εκτέλεση συνεχίζεται. Όποιος παραχώρησε
    δεν επιτρέπεται να ωφεληθεί από το ότι ο συμπαίκτης του περιμένει κι άλλη λεβέ.
source:
  model_labelled: true
  note:
    en: The procedure is from the WBF Commentary on Law 68. The position and its numbers of tricks are ours.
    el: Η διαδικασία είναι από τον Σχολιασμό της WBF στον Νόμο 68. Η θέση και οι αριθμοί των λεβέ είναι δικά μας.
deal:
  N: ♠- ♥- ♦K ♣K
  E: ♠9 ♥- ♦- ♣2
  S: ♠- ♥3 ♦2 ♣-
  W: ♠- ♥- ♦A ♣A
strain: S
declarer: S
vulnerable: false
leader: E
contract: 4S
tricks_won: 9
claim: {by: E, tricks: 1, words: "One for me, and the other is yours."}
translations:
  - en: One for me, and the other is yours.
    el: Μία για μένα, η άλλη δική σας.
facts: {partner_objects_at_once: true, disputed_by: claimer}
toggles: [partner_objects_at_once, partner_chose_suggested_play, logical_alternative, declarer_damaged]
expected:
  - {law: 68B2}
  - facts: {partner_chose_suggested_play: true, logical_alternative: true, declarer_damaged: true}
    law: 16B1
  - {facts: {partner_objects_at_once: false}, tricks: 1, law: "71"}
