format: 1
title:
  en: "North has second thoughts"
  el: "Ο Βορράς το ξανασκέφτεται"
story:
  en: >-
    Against 3NT East, on lead, shows his cards and claims the last three tricks. He has forgotten the ♦10. South nods
    and the score is entered. On the next board of the round West opens 1♣. North, who has not yet called, says:
    "Wait, partner. Was your diamond not higher?"
  el: >-
    Στα 3ΧΑ η Ανατολή, που έχει σειρά να παίξει, δείχνει τα φύλλα της και διεκδικεί τις τρεις τελευταίες λεβέ. Έχει
    ξεχάσει το ♦10. Ο Νότος γνέφει ναι και το σκορ καταχωρίζεται. Στην επόμενη διανομή του γύρου η Δύση ανοίγει 1♣. Ο
    Βορράς, που δεν έχει δηλώσει ακόμη, λέει: «Μια στιγμή, συμπαίκτη. Το καρό σου δεν ήταν μεγαλύτερο;»
lesson:
  en: >-
    Only a call by the side that agreed, or the end of the round, establishes agreement. A nod, an entered score and a
    call by the claimer's side do not.
  el: >-
    Η συμφωνία οριστικοποιείται μόνο με δήλωση του άξονα που συμφώνησε ή με το τέλος του γύρου. Δεν αρκούν ένα νεύμα,
    η καταχώριση του σκορ ή μια δήλωση του άξονα που διεκδίκησε.
source:
  model_labelled: true
deal:
  N: ♠8 ♥- ♦5 ♣7
  E: ♠A ♥- ♦9 ♣K
  S: ♠- ♥- ♦1087 ♣-
  W: ♠6 ♥5 ♦- ♣4
strain: NT
declarer: S
vulnerable: false
leader: E
contract: 3NT
tricks_won: 7
claim: {by: E, tricks: 3}
facts: {forgotten: [DT], claimer_called_on_next_board: true}
toggles: [call_made_on_next_board, round_ended, correction_period_over]
expected:
  - {tricks: 0, law: "70"}
  - {facts: {call_made_on_next_board: true}, tricks: 2, law: 69B2}
  - {facts: {round_ended: true}, tricks: 2, law: 69B2}
  - {facts: {round_ended: true, correction_period_over: true}, tricks: 3, law: 79C}
