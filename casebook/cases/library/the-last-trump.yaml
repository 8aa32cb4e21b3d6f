format: 1
title:
  en: "The “last” trump"
  el: "Το «τελευταίο» ατού"
story:
  en: >-
    South, in 4♠, shows two top diamonds and what he takes for the last trump. East has a higher trump and two top
    clubs.
  el: >-
    Ο Νότος, στις 4♠, δείχνει δύο μεγάλα καρό και αυτό που θεωρεί τελευταίο ατού. Η Ανατολή έχει μεγαλύτερο ατού και
    δύο μεγάλα σπαθιά.
lesson:
  en: >-
    Directors split on whether it is normal to lead the “last” trump first. If it is, South takes nothing; under the
    ACBL's guidelines it is not, and he takes two tricks.
  el: >-
    Οι διαιτητές διχάζονται για το αν είναι κανονικό να παιχτεί πρώτο το «τελευταίο» ατού. Αν είναι, ο Νότος δεν παίρνει
    τίποτα· κατά τις οδηγίες της ACBL δεν είναι, και παίρνει δύο λεβέ.
source:
  published:
    en: >-
      Welsh Bridge Union directors' site, “Disputed claim”, 2018
    el: >-
      Ιστότοπος διαιτητών της Ουαλικής Ομοσπονδίας Μπριτζ, «Disputed claim», 2018
  note:
    en: >-
      The idle cards and the contract are ours. The ruling under the ACBL's guidelines of 2019 is model-labelled.
    el: >-
      Τα αδιάφορα φύλλα και το συμβόλαιο είναι δικά μας. Η απόφαση με τις οδηγίες της ACBL του 2019 προέρχεται από
      γλωσσικό μοντέλο.
deal:
  N: ♠- ♥432 ♦- ♣-
  E: ♠T ♥- ♦- ♣AK
  S: ♠7 ♥- ♦AK ♣-
  W: ♠- ♥765 ♦- ♣-
strain: S
declarer: S
vulnerable: false
leader: S
contract: 4S
tricks_won: 7
claim: {by: S, tricks: 3}
facts: {forgotten: [ST], guidance: ebu}
toggles:
  - guidance
expected:
  - {tricks: 0, law: 70C}
  - {facts: {guidance: acbl}, tricks: 2, law: 70C}
