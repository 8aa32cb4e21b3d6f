format: 1
title:
  en: "A ruff at trick twelve"
  el: "Κόψιμο στη δωδέκατη λεβέ"
story:
  en: >-
    Against 4♠ West leads the ♥J to the twelfth trick, and dummy and East follow. South ruffs, shows his ♥10 as a
    winner and claims both tricks. The defenders call you at once. The diagram shows the cards just before South
    played.
  el: >-
    Στις 4♠ η Δύση παίζει τον ♥J στη δωδέκατη λεβέ, και ο μορ και η Ανατολή ακολουθούν. Ο Νότος κόβει, δείχνει το ♥10
    ως μετρ και διεκδικεί και τις δύο λεβέ. Οι αμυνόμενοι σας καλούν αμέσως. Το διάγραμμα δείχνει τα φύλλα ακριβώς
    πριν παίξει ο Νότος.
lesson:
  en: >-
    A revoke at trick twelve is corrected even when a claim has established it, provided that the hands are not all
    back in the board. No trick is transferred.
  el: >-
    Η ρενόνς στη δωδέκατη λεβέ διορθώνεται ακόμη κι αν την οριστικοποίησε μια διεκδίκηση, εφόσον δεν έχουν επιστρέψει
    και τα τέσσερα χέρια στη θήκη. Δεν μεταφέρεται λεβέ.
source:
  model_labelled: true
deal:
  N: ♠- ♥4 ♦- ♣7
  E: ♠- ♥6 ♦- ♣J
  S: ♠9 ♥10 ♦- ♣-
  W: ♠- ♥J ♦8 ♣-
strain: S
declarer: S
vulnerable: false
leader: W
trick: [HJ, H4, H6]
contract: 4S
tricks_won: 8
claim: {by: S, tricks: 2}
facts: {revoke_by: S, revoke_at_trick_12: true}
toggles: [player_class]
expected:
  - {tricks: 1, law: 62D1}
  - {tricks: 1, law: 64B6}
