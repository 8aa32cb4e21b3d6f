//! Cards of one suit as bits. A higher bit is a higher card.

pub type Cards = u16;

pub fn lowest(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

pub fn highest(cards: Cards) -> Cards {
    if cards == 0 { 0 } else { 1 << cards.ilog2() }
}

/// Every card that beats all of `cards`.
pub fn above(cards: Cards) -> Cards {
    if cards == 0 { Cards::MAX } else { !((highest(cards) << 1) - 1) }
}

/// Every card under that one.
pub fn below(card: Cards) -> Cards {
    card - 1
}

pub fn length(cards: Cards) -> u8 {
    cards.count_ones() as u8
}

/// The `n` highest of them.
pub fn top(mut cards: Cards, n: u8) -> Cards {
    for _ in n..length(cards) {
        cards ^= lowest(cards);
    }
    cards
}

pub fn upwards(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// A hand's possible plays, kept in the order in which to try them.
#[derive(Default)]
pub struct Plays {
    plays: [(i8, u8, Cards); 26],
    len: usize,
}

impl Plays {
    pub fn add(&mut self, order: i8, suit: usize, card: Cards) {
        let mut at = self.len;
        while at > 0 && self.plays[at - 1].0 > order {
            self.plays[at] = self.plays[at - 1];
            at -= 1;
        }
        self.plays[at] = (order, suit as u8, card);
        self.len += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, Cards)> {
        self.plays[..self.len].iter().map(|&(_, suit, card)| (suit as usize, card))
    }
}
