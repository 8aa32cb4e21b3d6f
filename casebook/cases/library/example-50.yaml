format: 1
title:
  en: "Example 50: three aces"
  el: "Παράδειγμα 50: τρεις Άσσοι"
story:
  en: >-
    South, in 3NT, leads dummy's ♠K, shows his three aces and claims three of the last four tricks. Both defenders
    accept. Then East wonders what would have happened if he had held up the ♠A.
  el: >-
    Ο Νότος, στα 3ΧΑ, παίζει τον ♠K του μορ, δείχνει τους τρεις Άσσους του και διεκδικεί τρεις από τις τέσσερις
    τελευταίες λεβέ. Και οι δύο αμυνόμενοι δέχονται. Ύστερα η Ανατολή αναρωτιέται τι θα γινόταν αν δεν έβαζε αμέσως
    τον ♠A.
lesson:
  en: >-
    Under Law 70 the defenders get their best play and the claimer guesses wrong. Under Law 69B they get only what was
    likely.
  el: >-
    Με τον Νόμο 70 οι αμυνόμενοι βρίσκουν το καλύτερο παίξιμο και ο διεκδικητής μαντεύει λάθος. Με τον Νόμο 69Β παίρνουν
    μόνο ό,τι ήταν πιθανό.
source:
  published:
    en: WBF Commentary on the 2017 Laws, Law 69, Example 50
    el: Σχολιασμός της WBF στον Κώδικα του 2017, Νόμος 69, Παράδειγμα 50
  note:
    en: >-
      The Commentary denies the claim in its first case but gives no number of tricks. One trick, after two wrong
      discards, is model-labelled, as are the variations that it does not discuss. The level of the contract and the
      tricks already won are ours.
    el: >-
      Ο Σχολιασμός απορρίπτει τη διεκδίκηση στην πρώτη περίπτωση, χωρίς να δίνει αριθμό λεβέ. Η μία λεβέ, μετά από δύο
      λάθος ξεσκαρταρίσματα, προέρχεται από γλωσσικό μοντέλο, όπως και οι παραλλαγές που δεν εξετάζει. Το ύψος του
      συμβολαίου και οι ήδη κερδισμένες λεβέ είναι δικά μας.
deal:
  N: ♠KQJ6 ♥- ♦- ♣-
  E: ♠A3 ♥8 ♦- ♣2
  S: ♠7 ♥A ♦A ♣A
  W: ♠52 ♥3 ♦7 ♣-
strain: NT
declarer: S
vulnerable: false
leader: N
trick: [SK]
contract: 3NT
tricks_won: 6
claim: {by: S, tricks: 3}
toggles:
  - call_made_on_next_board
  - fact: known_voids
    value: {E: [D]}
    label:
      en: South has seen East show out of diamonds
      el: Ο Νότος έχει δει ότι η Ανατολή δεν έχει καρό
  - cards_shown
  - round_ended
  - correction_period_over
expected:
  - {tricks: 1, law: 70A}
  - {facts: {known_voids: {E: [D]}}, tricks: 3, law: "70"}
  - {facts: {call_made_on_next_board: true}, tricks: 3, law: 69B}
  - {facts: {call_made_on_next_board: true, cards_shown: false}, tricks: 3, law: 69B}
  - {facts: {round_ended: true}, tricks: 3, law: 69B}
  - {facts: {call_made_on_next_board: true, correction_period_over: true}, tricks: 3, law: 79C}
