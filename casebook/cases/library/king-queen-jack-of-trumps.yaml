format: 1
title:
  en: West shows his trumps
  el: Η Δύση δείχνει τα ατού της
story:
  en: >-
    South is on lead in 4♠ when West shows ♠KQJ and says “I get two”. South protests that a defender may not claim out
    of turn.
  el: >-
    Ο Νότος παίζει 4♠ και έχει την έξοδο, όταν η Δύση δείχνει ♠KQJ και λέει «παίρνω δύο». Ο Νότος διαμαρτύρεται ότι ο
    αμυνόμενος δεν μπορεί να διεκδικεί εκτός σειράς.
lesson:
  en: A defender may claim without being on lead. Tricks that he wins whatever anyone does are his.
  el: >-
    Ο αμυνόμενος μπορεί να διεκδικήσει χωρίς να έχει την έξοδο. Οι λεβέ που κερδίζει ό,τι κι αν παίξουν οι άλλοι είναι
    δικές του.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦65 ♣43
  E: ♠- ♥- ♦109 ♣98
  S: ♠A43 ♥A ♦- ♣-
  W: ♠KQJ ♥5 ♦- ♣-
strain: S
declarer: S
vulnerable: false
contract: 4S
tricks_won: 7
leader: S
claim: {by: W, tricks: 2, words: "I get two."}
translations:
  - en: I get two.
    el: Παίρνω δύο.
toggles:
  - player_class
expected:
  - {tricks: 2, law: "70"}
  - {facts: {player_class: beginner}, tricks: 2, law: "70"}
