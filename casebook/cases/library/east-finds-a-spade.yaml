format: 1
title:
  en: "East finds a spade"
  el: "Η Ανατολή βρίσκει μια πίκα"
story:
  en: >-
    South, in 6NT, cashes the ♠A and East throws a diamond. Taking the queen to be marked, South claims the last three
    tricks. "Sorry, I have a spade," says East at once. The diagram shows the cards once East has taken back the
    diamond and followed with the ♠7.
  el: >-
    Ο Νότος, στα 6ΧΑ, εισπράττει τον ♠A και η Ανατολή ξεσκαρτάρει καρό. Θεωρώντας ότι ξέρει πού είναι η Ντάμα, ο Νότος
    διεκδικεί τις τρεις τελευταίες λεβέ. «Συγγνώμη, έχω πίκα», λέει αμέσως η Ανατολή. Το διάγραμμα δείχνει τα φύλλα
    αφού η Ανατολή πήρε πίσω το καρό και ακολούθησε με το ♠7.
lesson:
  en: >-
    An opponent's claim does not establish a revoke. Correct it, transfer nothing, and rule on the claim with doubtful
    points going against the revoker.
  el: >-
    Η διεκδίκηση του αντιπάλου δεν οριστικοποιεί τη ρενόνς. Διορθώστε την, μη μεταφέρετε λεβέ, και κρίνετε τη
    διεκδίκηση με τα αμφίβολα σημεία εις βάρος αυτού που έκανε τη ρενόνς.
source:
  model_labelled: true
  note:
    en: >-
      The direction of the doubt follows a minute of the WBF Laws Committee, given in the WBF Commentary on Laws 63
      and 70 and in the EBU White Book, 8.63.1.
    el: >-
      Η αντιστροφή της αμφιβολίας προκύπτει από πρακτικό της Επιτροπής Νόμων της WBF, που παρατίθεται στον Σχολιασμό
      της WBF στους Νόμους 63 και 70 και στο White Book της EBU, 8.63.1.
deal:
  N: ♠KJ5 ♥- ♦- ♣-
  E: ♠Q ♥- ♦J7 ♣-
  S: ♠963 ♥- ♦- ♣-
  W: ♠10 ♥9 ♦- ♣8
strain: NT
declarer: S
vulnerable: false
leader: S
contract: 6NT
tricks_won: 9
claim: {by: S, tricks: 3}
facts: {revoke_by: E}
toggles:
  - fact: revoke_by
    value: E
    label:
      en: East revoked on the ♠A
      el: Η Ανατολή έκανε ρενόνς στον ♠A
expected:
  - {tricks: 3, law: 62A}
  - {facts: {revoke_by: null}, tricks: 0, law: "70"}
