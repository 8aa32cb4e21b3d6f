format: 1
title:
  en: "The jack that should have fallen"
  el: "Ο Βαλές που έπρεπε να είχε πέσει"
story:
  en: >-
    South, in 3NT, cashes dummy's ♦A, ♦K and ♦Q. On the third round East throws a heart. He wins the fourth round with
    the ♦J and claims the last two tricks as well, with his spades. Had he followed suit, dummy's three small diamonds
    would all have won. South calls you at once.
  el: >-
    Ο Νότος, στα 3ΧΑ, εισπράττει τα ♦A, ♦K και ♦Q του μορ. Στο τρίτο καρό η Ανατολή ξεσκαρτάρει κούπα. Κερδίζει το
    τέταρτο με τον ♦J και διεκδικεί και τις δύο τελευταίες λεβέ με τις πίκες της. Αν είχε ακολουθήσει, θα κέρδιζαν και
    τα τρία μικρά καρό του μορ. Ο Νότος σάς καλεί αμέσως.
lesson:
  en: >-
    When the automatic transfer does not make up for the damage, restore the result that the other side would have had
    without the revoke. This replaces the transfer, and is not added to it.
  el: >-
    Όταν η αυτόματη μεταφορά δεν καλύπτει τη ζημιά, αποκαταστήστε το αποτέλεσμα που θα είχε ο αναίτιος άξονας χωρίς τη
    ρενόνς. Αυτό αντικαθιστά τη μεταφορά, δεν προστίθεται σε αυτήν.
source:
  model_labelled: true
deal:
  N: ♠- ♥- ♦543 ♣-
  E: ♠AK ♥- ♦J ♣-
  S: ♠Q ♥J ♦- ♣10
  W: ♠7 ♥K ♦- ♣Q
strain: NT
declarer: S
vulnerable: false
leader: N
trick: [D3, DJ]
contract: 3NT
tricks_won: 6
claim: {by: E, tricks: 3, line: [SA SK]}
facts: {revoke_by: E, offenders_played_to_next_trick: true, tricks_lost_to_revoke: 3}
toggles: [round_ended]
expected:
  - {tricks: 3, transferred: -3, law: 64C1}
  - {facts: {round_ended: true}, tricks: 3, transferred: -3, law: 64C1}
