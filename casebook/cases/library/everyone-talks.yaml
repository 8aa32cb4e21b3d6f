format: 1
title:
  en: "Everyone talks at once"
  el: "Μιλούν όλοι μαζί"
story:
  en: >-
    South is in 4♠ with the lead in dummy, and has claimed the last three tricks. When you arrive, all four players
    are talking at once.
  el: >-
    Ο Νότος, στις 4♠ με το χέρι στον μορ, έχει διεκδικήσει τις τρεις τελευταίες λεβέ. Όταν φτάνετε, μιλούν
    και οι τέσσερις μαζί.
lesson:
  en: >-
    Find the facts before you study the cards. All four are willing to play on, but they called you first, so you
    rule. A player who thinks that every card is good may throw the wrong one.
  el: >-
    Διαπιστώστε τα γεγονότα πριν μελετήσετε τα φύλλα. Και οι τέσσερις δέχονται να συνεχίσουν, αλλά σας κάλεσαν πρώτα,
    άρα αποφασίζετε εσείς. Όποιος θεωρεί όλα τα φύλλα του καλά μπορεί να πετάξει το λάθος.
source:
  model_labelled: true
deal:
  N: ♠- ♥A ♦2 ♣3
  E: ♠- ♥9 ♦7 ♣7
  S: ♠5 ♥- ♦J ♣A
  W: ♠- ♥- ♦Q ♣98
strain: S
declarer: S
vulnerable: false
leader: N
contract: 4S
tricks_won: 7
claim: {by: S, tricks: 3}
facts: {forgotten: [DQ], play_on_asked_by: opponents, all_four_agree: true, director_called: true}
toggles:
  - play_on_asked_by
  - all_four_agree
  - director_called
  - fact: forgotten
    value: [DQ]
    label:
      en: "South may have forgotten the ♦Q"
      el: "Ο Νότος ίσως είχε ξεχάσει τη ♦Q"
  - call_made_on_next_board
expected:
  - {tricks: 2, law: 70A}
  - {facts: {director_called: false}, law: 68D2b}
  - {facts: {forgotten: []}, tricks: 3, law: 70A}
