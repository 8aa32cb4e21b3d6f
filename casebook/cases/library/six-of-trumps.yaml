format: 1
title:
  en: "The six of trumps"
  el: "Το εξάρι ατού"
story:
  en: >-
    South, in 4♥, drew two rounds of trumps early and then turned to other suits. Now he shows his hand: “All good.”
    West still has the ♥6.
  el: >-
    Ο Νότος, στις 4♥, έπαιξε νωρίς δύο γύρους ατού και μετά στράφηκε σε άλλα χρώματα. Τώρα δείχνει το χέρι του: «Όλα
    τα φύλλα μου είναι καλά». Η Δύση έχει ακόμη το ♥6.
lesson:
  en: >-
    A player who may have forgotten a trump has no reason to draw it. If cashing side winners first lets it score,
    it scores.
  el: >-
    Όποιος ίσως ξέχασε ένα ατού δεν έχει λόγο να το μαζέψει. Αν το ατού κόβει όταν παιχτούν πρώτα τα καλά φύλλα των
    άλλων χρωμάτων, κερδίζει λεβέ.
source:
  model_labelled: true
deal:
  N: ♠76 ♥- ♦5 ♣4
  E: ♠- ♥- ♦T9 ♣J9
  S: ♠- ♥JT ♦- ♣AK
  W: ♠T9 ♥6 ♦- ♣8
strain: H
declarer: S
vulnerable: false
leader: S
contract: 4H
tricks_won: 6
claim: {by: S, tricks: 4}
facts: {forgotten: [H6]}
toggles:
  - fact: forgotten
    value: [H6]
    label:
      en: "South may have forgotten the ♥6"
      el: "Ο Νότος ίσως είχε ξεχάσει το ♥6"
  - fact: line
    value: [♥J]
    label:
      en: "South said that he starts with the ♥J"
      el: "Ο Νότος είπε ότι αρχίζει με τον ♥J"
expected:
  - {tricks: 3, law: 70C}
  - {facts: {forgotten: []}, tricks: 4, law: 70A}
  - {facts: {line: [♥J]}, tricks: 4, law: 70C3}
