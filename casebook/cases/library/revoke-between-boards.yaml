format: 1
title:
  en: "Between two boards"
  el: "Ανάμεσα σε δύο διανομές"
story:
  en: >-
    Against 4♥ East ruffs a club with the master trump. Before he can lead, South claims the last three tricks, and
    the defenders accept. East passes as dealer on the next board of the round. South, before he or North has called,
    realises that East still had a club, and calls you.
  el: >-
    Στις 4♥ η Ανατολή κόβει ένα σπαθί με το μεγαλύτερο ατού. Πριν προλάβει να παίξει, ο Νότος διεκδικεί τις τρεις
    τελευταίες λεβέ και οι αμυνόμενοι δέχονται. Στην επόμενη διανομή του γύρου η Ανατολή μιλά πρώτη και λέει πάσο. Ο
    Νότος, πριν δηλώσει ο ίδιος ή ο Βορράς, καταλαβαίνει ότι η Ανατολή είχε ακόμη σπαθί, και σας καλεί.
lesson:
  en: >-
    The offenders' agreement to a claim establishes their revoke only when the agreement is itself established. The
    automatic transfer is then lost as soon as the other side calls or the round ends.
  el: >-
    Η συμφωνία των υπαιτίων σε μια διεκδίκηση οριστικοποιεί τη ρενόνς τους μόνο όταν οριστικοποιηθεί και η ίδια. Η
    αυτόματη μεταφορά χάνεται όμως μόλις δηλώσει ο άλλος άξονας ή τελειώσει ο γύρος.
source:
  model_labelled: true
deal:
  N: ♠8 ♥- ♦5 ♣9
  E: ♠7 ♥- ♦9 ♣4
  S: ♠- ♥109 ♦A ♣-
  W: ♠Q ♥- ♦J8 ♣-
strain: H
declarer: S
vulnerable: false
leader: E
contract: 4H
tricks_won: 6
claim: {by: S, tricks: 3}
facts: {revoke_by: E, revoke_trick_won_by: offender, call_made_on_next_board: true}
toggles: [claimer_called_on_next_board, round_ended]
expected:
  - {tricks: 3, transferred: 1, law: 63A4}
  - {facts: {claimer_called_on_next_board: true}, tricks: 3, law: 64B4}
  - {facts: {round_ended: true}, tricks: 3, law: 64B5}
