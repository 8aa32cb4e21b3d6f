title:
  en: Claims and concessions
  el: Διεκδικήσεις και παραχωρήσεις
about:
  en: >-
    A casebook for bridge directors on Laws 68 to 71. Make your ruling, change one fact, and see whether it still stands.
  el: >-
    Περιπτώσεις για διαιτητές μπριτζ πάνω στους Νόμους 68 έως 71. Αποφασίστε, αλλάξτε ένα γεγονός και δείτε αν η απόφασή
    σας στέκει ακόμη.
chapters:
  - 01-is-it-a-claim
  - 02-at-the-table
  - 03-the-outstanding-trump
  - 04-finesses-and-breaks
  - 05-careless-or-beyond
  - 06-defenders-claims
  - 07-agreement
  - 08-concessions
  - 09-revokes
  - 10-early-claims
  - 11-what-the-words-mean
  - 12-penalty-cards-and-second-revokes
  - 13-claims-online
  - 14-prompting-and-mixed-cards
  - 15-england-and-america
  - 16-polling-and-writing-up
