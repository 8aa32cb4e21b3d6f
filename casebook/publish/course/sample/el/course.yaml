title: TITLE
about: Διεκδικήσεις και παραχωρήσεις για τους διαιτητές μας.
# Με τη σειρά που θέλετε. Ένα κεφάλαιο είναι του casebook, ή δικό σας αρχείο στο lessons/el.
chapters:
  - 03-the-outstanding-trump
  - our-club
