format: 1
title:
  en: "Ace, king, queen, ten"
  el: "Άσσος, Ρήγας, Ντάμα, δεκάρι"
story:
  en: >-
    South, in 3NT, claims the last four with dummy's hearts, a suit not yet played. West has four to the jack. “East
    shows out, and then I finesse,” says South when you arrive.
  el: >-
    Ο Νότος, στα 3ΧΑ, διεκδικεί τις τέσσερις τελευταίες με τις κούπες του μορ, που δεν έχουν παιχτεί ακόμη. Η Δύση
    έχει τέσσερις με τον Βαλέ. «Η Ανατολή δεν θα ακολουθήσει και τότε κάνω εμπάς», λέει ο Νότος όταν φτάνετε.
lesson:
  en: >-
    A show-out helps only if it comes in time. Here it finds declarer in dummy, with no way back to take the
    finesse.
  el: >-
    Το ότι ο αντίπαλος δεν ακολουθεί βοηθά μόνο αν φανεί εγκαίρως. Εδώ βρίσκει τον εκτελεστή στον μορ, χωρίς είσοδο
    στο χέρι για την εμπάς.
source:
  model_labelled: true
deal:
  N: ♠- ♥AKQT ♦- ♣-
  E: ♠KQJ ♥6 ♦- ♣-
  S: ♠- ♥5432 ♦- ♣-
  W: ♠- ♥J987 ♦- ♣-
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 3NT
tricks_won: 5
claim: {by: S, tricks: 4}
toggles:
  - fact: line
    value: [finesse ♥T]
    label:
      en: "South said “finessing the ten” as he claimed"
      el: "Ο Νότος είπε «εμπάς με το δεκάρι» καθώς διεκδικούσε"
expected:
  - {tricks: 3, law: 70E1}
  - {facts: {line: [finesse ♥T]}, tricks: 4, law: 70A}
