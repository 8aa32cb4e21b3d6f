format: 1
title:
  en: "Example 49: the trumps that nobody saw"
  el: "Παράδειγμα 49: τα ατού που δεν είδε κανείς"
story:
  en: >-
    South, in 4♠, leads dummy's ♥8 and claims the last two tricks. West's ♥J is no secret to him, so he fears no
    overruff. East takes him for the ♠9 and ♠8, and accepts. Later East learns that South's second trump was only the
    ♠6.
  el: >-
    Ο Νότος, στις 4♠, παίζει το ♥8 του μορ και διεκδικεί τις δύο τελευταίες λεβέ. Έχει μετρήσει τον ♥J στη Δύση, οπότε
    δεν φοβάται πανωκόψιμο. Η Ανατολή νομίζει ότι ο Νότος έχει το ♠9 και το ♠8 και δέχεται. Αργότερα μαθαίνει ότι το
    δεύτερο ατού του Νότου ήταν μόνο το ♠6.
lesson:
  en: >-
    Once agreement is established, a trick comes back only if the defence would likely have won it. A defender who saw
    declarer's cards and still missed the ruff is not usually given it.
  el: >-
    Αφού οριστικοποιηθεί η συμφωνία, μια λεβέ επιστρέφεται μόνο αν η άμυνα πιθανότατα θα την κέρδιζε. Ο αμυνόμενος που
    είδε τα φύλλα του εκτελεστή και πάλι δεν βρήκε το κόψιμο συνήθως δεν την παίρνει.
source:
  published:
    en: WBF Commentary on the 2017 Laws, Law 69, Example 49
    el: Σχολιασμός της WBF στον Κώδικα του 2017, Νόμος 69, Παράδειγμα 49
  note:
    en: >-
      The Commentary rules on a protest made after a call on the next board, with the cards hidden and shown. The other
      rulings are model-labelled; the level of the contract and the tricks already won are ours.
    el: >-
      Ο Σχολιασμός κρίνει την αντίρρηση μετά από δήλωση στην επόμενη διανομή, με τα φύλλα κρυφά και φανερά. Οι άλλες
      αποφάσεις προέρχονται από γλωσσικό μοντέλο· το ύψος του συμβολαίου και οι ήδη κερδισμένες λεβέ είναι δικά μας.
deal:
  N: ♠- ♥8 ♦6 ♣-
  E: ♠7 ♥- ♦8 ♣-
  S: ♠96 ♥- ♦- ♣-
  W: ♠8 ♥J ♦- ♣-
strain: S
declarer: S
vulnerable: false
leader: N
trick: [H8]
contract: 4S
tricks_won: 8
claim: {by: S, tricks: 2}
facts: {cards_shown: false, call_made_on_next_board: true}
toggles: [cards_shown, call_made_on_next_board, round_ended, correction_period_over]
expected:
  - {tricks: 1, law: 69B2}
  - {facts: {cards_shown: true}, tricks: 2, law: 69B}
  - {facts: {call_made_on_next_board: false}, tricks: 1, law: "70"}
  - {facts: {call_made_on_next_board: false, cards_shown: true}, tricks: 1, law: "70"}
  - {facts: {call_made_on_next_board: false, round_ended: true, cards_shown: true}, tricks: 2, law: "69"}
  - {facts: {correction_period_over: true}, tricks: 2, law: 79C}
