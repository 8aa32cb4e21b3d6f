format: 1
title:
  en: "“Play it out, please”"
  el: "«Παίξτε το, παρακαλώ»"
story:
  en: >-
    South, in 3NT, spreads his hand and claims the last three tricks without a word about the ♠K. West, who holds it,
    doubts the claim. Someone suggests playing on.
  el: >-
    Ο Νότος, στα 3ΧΑ, ανοίγει τα φύλλα του και διεκδικεί τις τρεις τελευταίες λεβέ χωρίς λέξη για τον ♠K. Η Δύση, που τον
    κρατά, αμφισβητεί τη διεκδίκηση. Κάποιος προτείνει να συνεχιστεί η εκτέλεση.
lesson:
  en: >-
    Play resumes only if the side that did not claim asks and all four players agree, before the director is called.
    The defenders then give up the protection of Law 70.
  el: >-
    Η εκτέλεση συνεχίζεται μόνο αν το ζητήσει ο άξονας που δεν διεκδίκησε και συμφωνήσουν και οι τέσσερις παίκτες,
    πριν κληθεί ο Διαιτητής. Οι αμυνόμενοι χάνουν τότε την προστασία του Νόμου 70.
source:
  model_labelled: true
  note:
    en: The procedure is from the WBF Commentary on Law 68. The position and its numbers of tricks are ours.
    el: Η διαδικασία είναι από τον Σχολιασμό της WBF στον Νόμο 68. Η θέση και οι αριθμοί των λεβέ είναι δικά μας.
deal:
  N: ♠AQ ♥2 ♦- ♣-
  E: ♠76 ♥- ♦9 ♣-
  S: ♠54 ♥A ♦- ♣-
  W: ♠K3 ♥- ♦8 ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 3NT
tricks_won: 6
claim: {by: S, tricks: 3}
facts: {play_on_asked_by: opponents, all_four_agree: true}
toggles: [play_on_asked_by, all_four_agree, director_called]
expected:
  - {law: 68D2}
  - {facts: {all_four_agree: false}, tricks: 2, law: "70E1"}
  - {facts: {director_called: true}, tricks: 2, law: "70E1"}
  - {facts: {play_on_asked_by: claimer}, tricks: 2, law: "70E1"}
  - {facts: {play_on_asked_by: null, all_four_agree: false}, tricks: 2, law: "70E1"}
