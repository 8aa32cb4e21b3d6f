# For each rule, a position that needs it: `tricks` is the ruling, and `without` the ruling with the rule off.
# South declares. Unless a row says otherwise he leads, there are no trumps, and he claims the rest.
statement: {deal: "AQ.2.. 76..9. 54.A.. K3..8.", line: [S4, SQ], tricks: 3, without: 2}
partner_plays_low: {deal: "AKQ..6. 5..AQ3. 6..J87. 432..K.", leader: W, trick: [DK], by: W, claims: 2, tricks: 1, without: 2}
no_foresight: {deal: "96..32. Q543... AKJ8... .987.9.", leader: N, facts: {known_voids: {W: [S]}}, tricks: 3, without: 4}
safe_line: {deal: "...5432 .9876.. AK.A.A. 7..876.", strain: S, tricks: 4, without: 3}
safety_play: {deal: "..Q932.3 .T987..9 ..AKT54. ..J876.8", facts: {player_class: expert}, tricks: 5, without: 3}
stated_technique: {deal: "...432 ...987 AQ.2.. K3.A..", claims: 2, line: [endplay], facts: {known_voids: {E: [S, H]}}, tricks: 2, without: 1}
usual_line: {deal: "A432... J87.A.. KQ5.2.. 6.KQJ..", tricks: 4, without: 3}
top_tricks: {deal: ".43..54 .8..T98 AK..8.A 87.Q.9.", facts: {thought_good: [D8]}, tricks: 2, without: 1}
even_break: {deal: "A432... J87.A.. KQ5.2.. T96.K..", tricks: 4, without: 3}
finesse: {deal: "..4.AQ ..98.K ..A.54 9...87", tricks: 1, without: 3}
trumps_first: {deal: "KQ9.QT.K.6 8652...952 J..T86.AKJ 4.J97643..", strain: S, claims: 6, tricks: 6, without: 5}
work_first: {deal: "J.Q3.A.K84 962.8.K.52 A.65.J3.A9 874.2.92.7", leader: N, tricks: 7, without: 3}
one_suit_at_a_time: {deal: "JT.5.AT5.T 3.74.94.65 AQ.QT8.K.K 84.J..J942", strain: S, tricks: 7, without: 6}
keeps_what_he_named: {deal: "KQJ6... A3.8..2 7.A.A.A 52.3.7.", leader: N, trick: [SK], claims: 3, line: [winners HA CA], tricks: 3, without: 1}
hopes_for_partner: {deal: ".7.K63. ..5.A52 .5.T9.6 .K86..J", strain: H, trick: [DT], by: W, facts: {known_voids: {E: [S, H]}}, tricks: 4, without: 3}
winners_first: {deal: "K.9..AT 42...43 J5.T.6. .A4.2.K", leader: N, claims: 3, tricks: 3, without: 2}
from_the_top: {deal: "42.2.. J.87.. AK5... .T9.9.", strain: S, facts: {forgotten: [SJ]}, tricks: 3, without: 2}
no_spare_trump: {deal: ".432.. T...AK 7..AK. .765..", strain: S, facts: {forgotten: [ST], guidance: acbl}, tricks: 2, without: 0}
wins_cheaply: {deal: "A..A9.9 6.T.T7. .K7.K.2 T3.6.J.", strain: S, claims: 3, tricks: 3, without: 2}
ruffs_low: {deal: ".32.. 7...3 92... .54..", strain: S, leader: N, facts: {forgotten: [S7]}, tricks: 2, without: 1}
losers_first: {deal: "A.5.8.J T..J.97 6.K7.9. 42.4..3", strain: S, leader: N, claims: 3, tricks: 3, without: 2}
any_small_card: {deal: ".432.. 6.87.. 754... .T9.9.", strain: S, facts: {forgotten: [S6], guidance: ebu}, tricks: 2, without: 3}
blocks_a_suit: {deal: "A2.2.. 98.A.. KQ3... 654...", facts: {player_class: beginner}, tricks: 2, without: 3}
partner_loses_count: {deal: ".32.. ..A.A ..K.K 9...2", strain: S, leader: W, by: W, tricks: 1, without: 2}
