format: 1
title:
  en: "Where is the queen?"
  el: "Πού είναι η Ντάμα;"
story:
  en: >-
    South, in 6NT, claims the last three tricks. West shows the ♦Q. “I was always going to play you for it,” says
    South.
  el: >-
    Ο Νότος, στα 6ΧΑ, διεκδικεί τις τρεις τελευταίες λεβέ. Η Δύση δείχνει τη ♦Q. «Σε εσάς θα την έψαχνα έτσι κι
    αλλιώς», λέει ο Νότος.
lesson:
  en: >-
    An unstated guess is taken wrongly. A stated finesse is taken as stated, whether it wins or loses.
  el: >-
    Ό,τι έπρεπε να μαντέψει και δεν το δήλωσε, το μαντεύει λάθος. Η εμπάς που δηλώθηκε γίνεται όπως δηλώθηκε, είτε
    πετυχαίνει είτε όχι.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦AJ3 ♣-
  E: ♠9 ♥- ♦87 ♣-
  S: ♠- ♥- ♦KT2 ♣-
  W: ♠- ♥- ♦Q54 ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 6NT
tricks_won: 9
claim: {by: S, tricks: 3}
toggles:
  - fact: line
    value: [finesse ♦J]
    label:
      en: "South said “finessing dummy's jack” as he claimed"
      el: "Ο Νότος είπε «εμπάς με τον Βαλέ του μορ» καθώς διεκδικούσε"
expected:
  - {tricks: 2, law: 70E1}
  - {facts: {line: [finesse ♦J]}, tricks: 3, law: 70A}
  - {facts: {line: [♦A, finesse ♦T]}, tricks: 2, law: 70A}
