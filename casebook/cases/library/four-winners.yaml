format: 1
title:
  en: Counting aloud
  el: Μετρώντας φωναχτά
story:
  en: >-
    In 3NT, with the lead in hand, South counts aloud: “Two spades, the jack of diamonds and the queen of hearts.”
    East says that in that order he never gets back to the heart.
  el: >-
    Στα 3ΧΑ, με την έξοδο στο χέρι του, ο Νότος μετρά φωναχτά: «Δύο πίκες, ο Βαλές καρό και η Ντάμα κούπα». Η Ανατολή
    λέει ότι με αυτή τη σειρά δεν ξαναγυρίζει ποτέ για την κούπα.
lesson:
  en: >-
    A list of winners is a count, not an order of play. The claimer takes them in any order that is normal for him.
  el: >-
    Η απαρίθμηση των σίγουρων λεβέ είναι μέτρημα, όχι σειρά παιξίματος. Ο διεκδικητής τις παίρνει με οποιαδήποτε σειρά
    είναι κανονική για εκείνον.
source:
  published:
    en: Danish Laws Commission, statement 20, example 2.1
    el: Επιτροπή Νόμων της Δανίας, γνωμοδότηση 20, παράδειγμα 2.1
  note:
    en: The story and the variations are model-labelled.
    el: Η ιστορία και οι παραλλαγές προέρχονται από γλωσσικό μοντέλο.
deal:
  N: ♠Q5 ♥- ♦J4 ♣-
  E: ♠- ♥J1092 ♦- ♣-
  S: ♠J3 ♥Q7 ♦- ♣-
  W: ♠- ♥- ♦1092 ♣8
strain: NT
declarer: S
vulnerable: false
contract: 3NT
tricks_won: 5
leader: S
claim: {by: S, tricks: 4, line: [winners ♠J ♠Q ♦J ♥Q], words: "Two spades, the jack of diamonds and the queen of hearts."}
translations:
  - en: Two spades, the jack of diamonds and the queen of hearts.
    el: Δύο πίκες, ο Βαλές καρό και η Ντάμα κούπα.
toggles:
  - player_class
expected:
  - {tricks: 4, law: "70"}
  - {facts: {line: []}, tricks: 4, law: "70"}
  - {facts: {player_class: beginner}, tricks: 3, law: "70"}
