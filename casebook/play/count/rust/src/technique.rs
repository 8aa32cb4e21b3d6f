//! The cards of one suit that a technique considers, and the order in which to try them.

use crate::bits::{Cards, Plays, above, below, highest, length, lowest, upwards};
use crate::outline::{Outline, Sides, Technique};

/// Could that card, in the shorter hand, come to stand in the way of partner's small ones?
fn blocks(card: Cards, mine: Cards, partners: Cards) -> bool {
    card & mine != 0 && partners & below(card) != 0 && length(partners) >= length(mine)
}

/// Is that lead a lone card, run towards a tenace in place of a lower one so as to finesse again?
fn keeps_the_lead(card: Cards, sides: &Sides) -> bool {
    let over = lowest(sides.theirs & above(card));
    if over == 0 {
        return false;
    }
    let equals = below(over) & above(sides.theirs & below(card));
    let lone = sides.mine & (card << 1 | card >> 1) == 0;
    lone && sides.partners & above(over) != 0 && sides.partners & equals != 0 && sides.mine & below(card) != 0
}

pub fn add_leads(plays: &mut Plays, suits: &[Outline; 4], seat: usize, technique: Technique, trump: usize) {
    for (number, suit) in suits.iter().enumerate() {
        let cards = suit.choices(seat, technique);
        if cards == 0 {
            continue;
        }
        let sides = suit.sides(seat);
        for card in upwards(cards) {
            let is_lowest = card == lowest(cards);
            if technique != Technique::Full && card & sides.mine != 0 {
                let unblocks = technique == Technique::Foresight && blocks(card, sides.mine, sides.partners);
                let idle = card & sides.masters == 0 && sides.theirs & below(card) == 0 && !is_lowest;
                if (idle && !unblocks) || keeps_the_lead(card, &sides) {
                    continue;
                }
            }
            let mut order = if card & sides.masters != 0 {
                if length(sides.mine) <= length(sides.partners) { 4 } else { 5 }
            } else if is_lowest && sides.partners & sides.masters != 0 {
                5
            } else if sides.masters == 0 && suit.ceiling(seat) > 0 {
                3
            } else if sides.partners == 0 {
                6
            } else {
                8
            };
            if number == trump && sides.theirs == 0 {
                order += 3;
            } else if number == trump && order < 6 {
                order -= 4;
            }
            plays.add(order, number, card);
        }
    }
}

/// What a seat may play to the suit led.
pub struct Following {
    /// Cards that take over the trick for good, and those that take it over for now.
    pub stand: Cards,
    pub push: Cards,
    pub low: Cards,
    /// One line stands for a small card and a show-out, since plain technique learns from neither.
    pub passes: bool,
    /// Partner's card will win whatever he plays.
    pub safe: bool,
}

/// `turn` cards have gone, and `partners` may be winning.
pub fn following(suit: &Outline, seat: usize, technique: Technique, turn: u8, partners: bool) -> Following {
    let cards = suit.choices(seat, technique);
    let mut higher = if suit.winning == 0 { 0 } else { cards & above(suit.winning) };
    let mut low = cards ^ higher;
    if technique != Technique::Full {
        let spot = highest(low);
        let unblocks = technique == Technique::Foresight
            && spot != 0
            && blocks(spot, suit.held[seat], suit.held[seat ^ 2]);
        low = if unblocks { lowest(low) | spot } else { lowest(low) };
        if turn == 3 {
            higher = lowest(higher);
        }
        if partners && low == 0 && suit.most[seat] > 0 {
            // Their cards touch, so partner may as well have played the higher one.
            low = suit.pool & (suit.winning << 1);
        }
    }
    let may_be_short = suit.most[seat] > 0 && suit.least[seat] == 0 && !suit.owed;
    let passes = technique == Technique::Plain && may_be_short && (low != 0 || suit.held[seat] == 0);
    let masters = if turn == 3 { Cards::MAX } else { above(suit.sides(seat).theirs) };
    Following {
        stand: higher & masters,
        push: higher & !masters,
        low: if passes { 0 } else { low },
        passes,
        safe: partners && (suit.winning == 0 || suit.winning & masters != 0),
    }
}

/// The trumps that take over the trick, and those that go under it.
pub fn ruffs(trumps: &Outline, seat: usize, technique: Technique, turn: u8) -> (Cards, Cards) {
    let cards = trumps.choices(seat, technique);
    let over = cards & above(trumps.winning);
    if technique == Technique::Full {
        return (over, cards ^ over);
    }
    (if turn == 3 { lowest(over) } else { over }, lowest(cards ^ over))
}

/// Short of full technique, he throws no master to unblock a suit while he has another card to spare.
pub fn discards(suits: &[Outline; 4], seat: usize, technique: Technique, trump: usize) -> Plays {
    let side_suits = || (0..4).filter(|&number| number != trump && suits[number].length(seat) > 0);
    let has_a_spare = || {
        side_suits().any(|number| lowest(suits[number].held[seat]) & suits[number].sides(seat).masters == 0)
    };
    let mut plays = Plays::default();
    for number in side_suits() {
        let suit = &suits[number];
        let (sides, cards) = (suit.sides(seat), suit.choices(seat, technique));
        let worth = |suit: &Outline| suit.ceiling(seat) as i8 - suit.ceiling(seat ^ 1) as i8;
        let mut order = 4 * (worth(suit) - worth(&suit.played(seat, lowest(cards), false)));
        if lowest(cards) & sides.masters != 0 {
            let unblocks = length(sides.partners) > length(sides.mine) && sides.partners & sides.masters != 0;
            if unblocks && technique != Technique::Full && has_a_spare() {
                continue;
            }
            order += 2;
        }
        if length(sides.mine) == 1 {
            order += 1;
        }
        plays.add(order, number, lowest(cards));
        if technique == Technique::Full {
            upwards(cards ^ lowest(cards)).for_each(|card| plays.add(order + 12, number, card));
        }
    }
    plays
}
