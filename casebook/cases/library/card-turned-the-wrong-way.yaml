format: 1
title:
  en: "A card turned the wrong way"
  el: "Ένα φύλλο γυρισμένο ανάποδα"
story:
  en: >-
    South, in 2NT, counts five tricks in front of him, points to three more winners and says: "That makes eight." All
    agree. After the round, within the correction period, you go through the play with both pairs. South had turned
    one of East's tricks as his own, and had really won only four before he claimed.
  el: >-
    Ο Νότος, στα 2ΧΑ, μετρά πέντε λεβέ μπροστά του, δείχνει άλλες τρεις σίγουρες και λέει: «Σύνολο οκτώ». Όλοι
    συμφωνούν. Μετά τον γύρο, μέσα στην Περίοδο Διόρθωσης, ξαναβλέπετε το παίξιμο με τα δύο ζεύγη. Ο Νότος είχε
    γυρίσει ως δική του μια λεβέ της Ανατολής, και πριν διεκδικήσει είχε κερδίσει μόνο τέσσερις.
lesson:
  en: >-
    A trick that the agreeing side had in fact won goes back to it, however sound the claim. You need only establish
    who won it; "likely" does not come into it.
  el: >-
    Αν ο άξονας που συμφώνησε είχε πράγματι κερδίσει μια λεβέ, την παίρνει πίσω, όσο σωστή κι αν ήταν η διεκδίκηση.
    Αρκεί να διαπιστώσετε ποιος την κέρδισε· το «πιθανό» δεν παίζει ρόλο.
source:
  model_labelled: true
deal:
  N: ♠- ♥K4 ♦5 ♣-
  E: ♠98 ♥J ♦- ♣-
  S: ♠- ♥A3 ♦- ♣A
  W: ♠- ♥Q9 ♦J ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 2NT
tricks_won: 5
claim: {by: S, tricks: 3}
facts: {round_ended: true, tricks_already_won: 1}
toggles: [correction_period_over]
expected:
  - {tricks: 3, transferred: -1, law: 69B1}
  - {facts: {correction_period_over: true}, tricks: 3, law: 79C}
