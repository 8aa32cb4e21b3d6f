format: 1
title:
  en: Nine diamonds, one honour missing
  el: Εννέα καρό, λείπει ένα ονέρ
story:
  en: >-
    In 6NT South, on lead, claims the last five tricks with his diamonds. The suit has not been played. West shows
    ♦J876.
  el: >-
    Στα 6ΧΑ ο Νότος, που έχει την έξοδο, διεκδικεί τις πέντε τελευταίες λεβέ με τα καρό του. Το χρώμα δεν έχει
    παιχτεί. Η Δύση δείχνει ♦J876.
lesson:
  en: >-
    A safety play has to be stated. Missing one is only careless, unless it is routine for a player of that class.
  el: >-
    Το παίξιμο ασφαλείας πρέπει να δηλωθεί. Η παράλειψή του είναι απλώς απρόσεκτη, εκτός αν είναι ρουτίνα για παίκτη
    αυτής της κατηγορίας.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦Q932 ♣3
  E: ♠- ♥10987 ♦- ♣9
  S: ♠- ♥- ♦AK1054 ♣-
  W: ♠- ♥- ♦J876 ♣8
strain: NT
declarer: S
vulnerable: false
contract: 6NT
tricks_won: 7
leader: S
claim: {by: S, tricks: 5}
toggles:
  - fact: line
    value: [♦A]
    label:
      en: South says “ace of diamonds first”
      el: Ο Νότος λέει «πρώτα τον Άσσο καρό»
  - player_class
expected:
  - {tricks: 3, law: 70D1}
  - {facts: {player_class: expert}, tricks: 5, law: "70"}
  - {facts: {line: [♦A]}, tricks: 5, law: "70"}
