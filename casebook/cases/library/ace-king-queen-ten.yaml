format: 1
title:
  en: Four rounds of clubs
  el: Τέσσερις γύροι σπαθιά
story:
  en: >-
    South, on lead in 6NT, claims four club tricks and names the order of his honours. The suit has not been played.
    West has ♣J987.
  el: >-
    Ο Νότος παίζει 6ΧΑ, έχει την έξοδο, διεκδικεί τέσσερις λεβέ στα σπαθιά και λέει με ποια σειρά θα παίξει τα ονέρ
    του. Το χρώμα δεν έχει παιχτεί. Η Δύση έχει ♣J987.
lesson:
  en: >-
    Directors split here. One view lets the claimer see a show-out on his stated line and take the marked finesse; the
    other holds him to every card that he named.
  el: >-
    Εδώ οι Διαιτητές διχάζονται. Κατά τη μία άποψη, ο διεκδικητής βλέπει στη γραμμή που δήλωσε ότι ένας αντίπαλος δεν
    ακολουθεί, και κάνει τη σίγουρη εμπάς· κατά την άλλη, δεσμεύεται από κάθε φύλλο που ανέφερε.
source:
  model_labelled: true
  note:
    en: >-
      The position is ours. The EBU holds a claimer to his line in spite of a bad break, and acknowledges the other
      view (White Book 8.70.9).
    el: >-
      Η θέση είναι δική μας. Η EBU δεσμεύει τον διεκδικητή στη γραμμή του παρά την κακή κατανομή, και αναγνωρίζει ότι
      υπάρχει και η άλλη άποψη (White Book, 8.70.9).
deal:
  N: ♠- ♥- ♦- ♣AQ105
  E: ♠- ♥J98 ♦- ♣6
  S: ♠- ♥- ♦- ♣K432
  W: ♠- ♥- ♦- ♣J987
strain: NT
declarer: S
vulnerable: false
contract: 6NT
tricks_won: 8
leader: S
claim: {by: S, tricks: 4, line: [♣A, ♣K, ♣Q, ♣10]}
toggles:
  - fact: line
    value: [♣K, ♣A, ♣Q, ♣10]
    label:
      en: South says “king, ace, queen, ten”
      el: Ο Νότος λέει «Ρήγας, Άσσος, Ντάμα, δεκάρι»
expected:
  - {tricks: 4, law: "70"}
  - {facts: {line: [♣K, ♣A, ♣Q, ♣10]}, tricks: 3, law: "70"}
  - {facts: {allowed: [♣Q at trick 3]}, tricks: 3, law: "70"}
  - {facts: {line: []}, tricks: 3, law: "70"}
