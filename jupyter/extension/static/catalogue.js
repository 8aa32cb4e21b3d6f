// Written by scripts/catalogue.py from each jupyter.po.
globalThis.CASEBOOK_WORDS = {
  "en": {
    "write": "✎ Write a note",
    "note": "My note",
    "erase": "Delete this note",
    "restore": "↺ Restore the chapter",
    "restored": "The chapter is as new. Your notes are kept.",
    "not_restored": "The original was not found. Check that casebook is running and the file has its first name and folder.",
    "copy": "Make an editable copy",
    "not_copied": "The copy could not be made. Check that casebook is running and the folder can be written to.",
    "stopped": "This case has stopped, and does not follow your clicks.",
    "restart": "Start it again",
    "starting": "Starting…",
    "unreachable": "It could not start. Start casebook again, and use the page that it opens.",
    "erase_sure": "Delete this note for good?",
    "note_unsaved": "This note is not being saved. Copy it before you leave the page.",
    "much_to_lose": "Your work is kept only in this browser, which may clear it: Safari does after a week without a visit. Keep a copy.",
    "download": "Download a copy"
  },
  "el": {
    "write": "✎ Γράψτε σημείωση",
    "note": "Η σημείωσή μου",
    "erase": "Διαγραφή σημείωσης",
    "restore": "↺ Επαναφορά κεφαλαίου",
    "restored": "Το κεφάλαιο επανήλθε. Οι σημειώσεις σας διατηρήθηκαν.",
    "not_restored": "Το πρωτότυπο δεν βρέθηκε. Ελέγξτε ότι το casebook λειτουργεί και ότι το αρχείο έχει το αρχικό όνομα και φάκελο.",
    "copy": "Επεξεργάσιμο αντίγραφο",
    "not_copied": "Το αντίγραφο δεν δημιουργήθηκε. Ελέγξτε ότι το casebook λειτουργεί και ότι ο φάκελος δέχεται εγγραφή.",
    "stopped": "Η περίπτωση σταμάτησε και δεν ακολουθεί τις επιλογές σας.",
    "restart": "Ξεκινήστε την ξανά",
    "starting": "Ξεκινά…",
    "unreachable": "Δεν μπόρεσε να ξεκινήσει. Ανοίξτε ξανά το casebook και συνεχίστε στη σελίδα που θα εμφανιστεί.",
    "erase_sure": "Να διαγραφεί οριστικά αυτή η σημείωση;",
    "note_unsaved": "Η σημείωση δεν αποθηκεύεται. Αντιγράψτε την πριν φύγετε από τη σελίδα.",
    "much_to_lose": "Η δουλειά σας φυλάσσεται μόνο σε αυτόν τον φυλλομετρητή, που μπορεί να τη σβήσει: το Safari το κάνει ύστερα από μία εβδομάδα χωρίς επίσκεψη. Κρατήστε ένα αντίγραφο.",
    "download": "Λήψη αντιγράφου"
  }
};
