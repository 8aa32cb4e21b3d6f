// Written by scripts/catalogue.py from each jupyter.po.
export const CATALOGUE = {
  "en": {
    "write": "✎ Write a note",
    "note": "My note (double-click to change it)",
    "writing": "My note (click outside it when you have finished)",
    "erase": "Delete this note",
    "restore": "↺ Restore the chapter",
    "restored": "The chapter is as new. Your notes are kept.",
    "not_restored": "The original was not found. Check that casebook is running and the file has its first name and folder.",
    "copy": "Make an editable copy",
    "not_copied": "The copy could not be made. Check that casebook is running and the folder can be written to.",
    "stopped": "This case has stopped, and does not follow your clicks.",
    "restart": "Start it again",
    "starting": "Starting…",
    "unreachable": "It could not start. Start casebook again, and use the page that it opens."
  },
  "el": {
    "write": "✎ Γράψτε σημείωση",
    "note": "Η σημείωσή μου (διπλό κλικ για αλλαγή)",
    "writing": "Η σημείωσή μου (όταν τελειώσετε, κάντε κλικ έξω από αυτήν)",
    "erase": "Διαγραφή σημείωσης",
    "restore": "↺ Επαναφορά κεφαλαίου",
    "restored": "Το κεφάλαιο επανήλθε. Οι σημειώσεις σας διατηρήθηκαν.",
    "not_restored": "Το πρωτότυπο δεν βρέθηκε. Ελέγξτε ότι το casebook λειτουργεί και ότι το αρχείο έχει το αρχικό όνομα και φάκελο.",
    "copy": "Επεξεργάσιμο αντίγραφο",
    "not_copied": "Το αντίγραφο δεν δημιουργήθηκε. Ελέγξτε ότι το casebook λειτουργεί και ότι ο φάκελος δέχεται εγγραφή.",
    "stopped": "Η περίπτωση σταμάτησε και δεν ακολουθεί τις επιλογές σας.",
    "restart": "Ξεκινήστε την ξανά",
    "starting": "Ξεκινά…",
    "unreachable": "Δεν μπόρεσε να ξεκινήσει. Ανοίξτε ξανά το casebook και συνεχίστε στη σελίδα που θα εμφανιστεί."
  }
};
