format: 1
title:
  en: "West throws in his cards"
  el: "Η Δύση πετά τα φύλλα της"
story:
  en: >-
    Against 4♠ West, on lead, says "The rest are yours" and throws in his cards. Nothing in the play has told him that
    East has a trump and no diamond. East says nothing. In the next round he realises that he could have ruffed a
    diamond, and calls you.
  el: >-
    Στις 4♠ η Δύση, που έχει σειρά να παίξει, λέει «οι υπόλοιπες δικές σας» και πετά τα φύλλα της. Τίποτα στο παίξιμο
    δεν της έχει δείξει ότι η Ανατολή έχει ατού και δεν έχει καρό. Η Ανατολή δεν μιλά. Στον επόμενο γύρο καταλαβαίνει
    ότι μπορούσε να κόψει ένα καρό, και σας καλεί.
lesson:
  en: >-
    A defender who lets partner's concession pass can no longer rely on Law 68B2. Under Law 71B the trick must survive
    every normal play by both defenders, the lead included.
  el: >-
    Ο αμυνόμενος που δεν αντιδρά αμέσως στην παραχώρηση του συμπαίκτη του δεν μπορεί πια να επικαλεστεί τον Νόμο 68Β2.
    Με τον Νόμο 71Β η λεβέ πρέπει να κερδίζεται με κάθε κανονικό παίξιμο και των δύο αμυνομένων, όποιο χρώμα κι αν
    παιχτεί πρώτο.
source:
  model_labelled: true
deal:
  N: ♠- ♥7 ♦5 ♣6
  E: ♠5 ♥6 ♦- ♣4
  S: ♠AK ♥- ♦K ♣-
  W: ♠- ♥9 ♦7 ♣8
strain: S
declarer: S
vulnerable: false
leader: W
contract: 4S
tricks_won: 7
claim: {by: W, tricks: 0, words: "The rest are yours."}
translations:
  - en: The rest are yours.
    el: Οι υπόλοιπες δικές σας.
facts: {disputed_by: claimer, round_ended: true}
toggles: [partner_objects_at_once, correction_period_over]
expected:
  - {tricks: 0, law: 71B}
  - {facts: {partner_objects_at_once: true, round_ended: false}, law: 68B2}
