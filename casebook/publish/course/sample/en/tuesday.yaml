format: 1
title: Tuesday's claim
story: South, in 4♥, shows his cards and claims the rest. East still has a trump.
lesson: A forgotten trump makes a trick if any normal order of play lets it.
# The ruling of this sample is model-labelled: no director has checked it.
deal:
  N: ♠5 ♥- ♦7 ♣94
  E: ♠- ♥6 ♦J9 ♣10
  S: ♠AK ♥Q ♦A ♣-
  W: ♠98 ♥- ♦8 ♣J
strain: H
declarer: S
leader: S
contract: 4H
vulnerable: false
tricks_won: 6
claim: {by: S, tricks: 4, words: "The rest are mine."}
facts: {forgotten: [H6]}
# The facts that a learner can switch.
toggles:
  - {fact: line, value: [draw trumps], label: "South said: I draw the last trump"}
  - call_made_on_next_board
# "casebook check" tells you if a ruling is not the one that you expect.
expected:
  - {tricks: 3, law: 70C}
