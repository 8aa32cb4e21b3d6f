title: TITLE
about: Claims and concessions for our directors.
# In your order. A chapter is one of casebook's, or a file of yours in lessons/en.
chapters:
  - 03-the-outstanding-trump
  - our-club
