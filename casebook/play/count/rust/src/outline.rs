//! One suit reduced to relative ranks, so that equal positions meet in one table.
//!
//! The player who counts is seat 0. The two hands that he cannot see share a pool of cards.

use crate::bits::{Cards, above, below, highest, length, lowest, top, upwards};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Technique {
    /// Cashing, ruffing, drawing trumps, knocking out a high card, and a finesse that is already marked.
    Plain,
    /// Also a safety play, which waits for a show-out to mark the finesse, and unblocking spot cards.
    Foresight,
    /// Also unblocks, squeezes and endplays.
    Full,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Outline {
    pub held: [Cards; 4],
    pub pool: Cards,
    /// The card that is winning the trick in progress.
    pub winning: Cards,
    /// The most and the fewest cards of the pool that each seat holds.
    pub most: [u8; 4],
    pub least: [u8; 4],
    /// One unseen hand has passed this trick without a card, so the other must give one up.
    pub owed: bool,
}

/// The suit as one seat's side has it.
pub struct Sides {
    pub mine: Cards,
    pub partners: Cards,
    pub theirs: Cards,
    /// Whatever beats every card of theirs.
    pub masters: Cards,
}

/// What one suit is worth to a hand and its friends, with no search.
#[derive(Default)]
pub struct Glance {
    /// Tricks that the hand can take at once.
    pub cash: u8,
    /// Cashing them leaves nobody but its friends with a card of the suit.
    pub drawn: bool,
}

impl Outline {
    /// The pool loses its lowest cards if there is no room for them.
    pub fn settled(mut self) -> Self {
        let room: u8 = self.most.iter().sum();
        while length(self.pool) > room {
            self.remove(lowest(self.pool));
        }
        let out = length(self.pool);
        for seat in 0..4 {
            self.most[seat] = self.most[seat].min(out);
            self.least[seat] = self.least[seat].min(self.most[seat]);
        }
        self
    }

    pub fn remove(&mut self, card: Cards) {
        let under = below(card);
        let close_up = |cards: Cards| (cards & under) | ((cards >> 1) & !under);
        self.held = self.held.map(close_up);
        self.pool = close_up(self.pool);
        self.winning = close_up(self.winning);
    }

    /// Declarer counts on no spot card while enough higher ones are out to beat it, so its rank is forgotten:
    /// it goes under the whole pool. Many positions then meet, and the opponents are never the worse for it.
    pub fn blur_spots(&mut self, is_trump: bool, technique: Technique) {
        let ours = self.held[0] | self.held[2];
        if self.pool == 0 || ours == 0 {
            return;
        }
        let longest = length(self.held[0]).max(length(self.held[2]));
        let rounds = if is_trump { length(ours) } else { longest };
        // Once a finesse may be marked, his masters too can capture their cards.
        let captures = technique != Technique::Plain || self.is_lopsided();
        let forcing = if captures { ours } else { ours & !above(self.pool) };
        let mut spots = 0;
        for card in upwards(ours) {
            if length(self.pool & above(card)) <= length(forcing & above(card)).min(rounds - 1) {
                break;
            }
            spots |= card;
        }
        if spots == 0 || (self.held[1] | self.held[3]) & !above(spots) != 0 {
            return;
        }
        let (region, bottom) = (!above(spots), (1 << length(spots)) - 1);
        // Which hand has the higher spots matters only in a suit that he may set up.
        let own = if is_trump || longest > self.most[1].max(self.most[3]) || captures {
            upwards(spots).enumerate().filter(|(_, card)| card & self.held[0] != 0).map(|(n, _)| 1 << n).sum()
        } else {
            (1 << length(spots & self.held[0])) - 1
        };
        self.held[0] = (self.held[0] & !region) | own;
        self.held[2] = (self.held[2] & !region) | (bottom ^ own);
        self.pool = (self.pool & !region) | (region ^ bottom);
    }

    /// Does he know of any difference between the two unseen hands?
    fn is_lopsided(&self) -> bool {
        self.most[1] != self.most[3] || self.held[1] | self.held[3] != 0
    }

    pub fn key(&self) -> u64 {
        let [own, left, partner, right] = self.held.map(u64::from);
        let pool = u64::from(self.pool);
        let limits =
            (1..4).fold(0, |key, seat| key << 8 | u64::from(self.most[seat] << 4 | self.least[seat]));
        limits << 39 | (own | partner | pool) << 26 | (left | partner) << 13 | right | pool
    }

    pub fn played(&self, seat: usize, card: Cards, wins: bool) -> Self {
        let mut after = Self { owed: false, ..*self };
        if self.pool & card != 0 {
            after.most[seat] = self.most[seat].saturating_sub(1);
            after.least[seat] = self.least[seat].saturating_sub(1);
        }
        if wins {
            after.held[seat] &= !card;
            after.pool &= !card;
            after.winning = card;
            if self.winning != 0 {
                after.remove(self.winning);
            }
        } else {
            after.remove(card);
        }
        if self.pool & card != 0 { after.settled() } else { after }
    }

    /// With the trick over, or ruffed.
    pub fn clear(&mut self) {
        self.owed = false;
        if self.winning != 0 {
            self.remove(self.winning);
            self.winning = 0;
        }
    }

    pub fn may_be_void(&self, seat: usize) -> bool {
        self.held[seat] == 0 && self.least[seat] == 0
    }

    pub fn shown_out(&self, seat: usize) -> Self {
        let mut after = Self { owed: false, ..*self };
        after.most[seat] = 0;
        after.settled()
    }

    /// After a small card or a show-out, he cannot tell which.
    pub fn passed(&self, seat: usize) -> Self {
        let mut after = Self { owed: true, ..*self };
        after.most[seat] -= 1;
        after.settled()
    }

    /// The most cards that the seat has.
    pub fn length(&self, seat: usize) -> u8 {
        length(self.held[seat]) + self.most[seat]
    }

    /// The lowest card of each sequence that the seat may hold.
    pub fn choices(&self, seat: usize, technique: Technique) -> Cards {
        let own = self.held[seat] & !(self.held[seat] << 1);
        if self.most[seat] == 0 {
            return own;
        }
        // A defender's pool is shared by partner and declarer, whose cards are no equals when they touch.
        let tops = if technique == Technique::Full { self.pool & !(self.pool >> 1) } else { 0 };
        own | (self.pool & !(self.pool << 1)) | tops
    }

    pub fn sides(&self, seat: usize) -> Sides {
        let mut partners = self.held[seat ^ 2];
        let mut theirs = self.held[seat ^ 1] | self.held[seat ^ 3];
        if self.most[seat ^ 1] == 0 && self.most[seat ^ 3] == 0 {
            partners |= self.pool;
        } else {
            theirs |= self.pool;
        }
        let mine = self.held[seat];
        Sides { mine, partners, theirs, masters: (mine | partners | self.winning) & above(theirs) }
    }

    /// The tricks that a side makes in the suit, with entries and time to spare but no finesse or gift.
    pub fn ceiling(&self, seat: usize) -> u8 {
        let sides = self.sides(seat);
        let rounds = self.length(seat).max(self.length(seat ^ 2));
        let mut ours = top(sides.mine | sides.partners | self.winning, rounds);
        let mut guards = top(sides.theirs, self.length(seat ^ 1).max(self.length(seat ^ 3)));
        let mut tricks = 0;
        while ours != 0 && guards != 0 {
            let card = highest(ours);
            let higher = guards & above(card);
            if higher == 0 {
                tricks += 1;
                guards ^= lowest(guards);
            } else {
                guards ^= lowest(higher);
            }
            ours ^= card;
        }
        tricks + length(ours)
    }

    /// `friend` is the other hand that he plays, if he is declarer.
    pub fn glance(&self, seat: usize, friend: bool) -> Glance {
        let rest = self.held[seat ^ 1] | self.held[seat ^ 2] | self.held[seat ^ 3] | self.pool;
        let tops = length(self.held[seat] & above(rest));
        let opponents = self.length(seat ^ 1).max(self.length(seat ^ 3));
        let others = opponents.max(self.length(seat ^ 2));
        Glance {
            cash: if tops >= others { self.length(seat) } else { tops },
            drawn: tops >= if friend { opponents } else { others },
        }
    }

    /// Trump tricks that one hand cannot lose, since each higher trump beats only one of its own.
    pub fn certain_trumps(&self, seat: usize, against: Cards) -> u8 {
        let mine = self.held[seat];
        let net = |card| length(mine & !below(card)).saturating_sub(length(against & above(card)));
        upwards(mine).map(net).max().unwrap_or(0)
    }

    /// The masters against seat 0's side that one of its opponents may hold.
    pub fn their_masters(&self, seat: usize, declarer: bool) -> u8 {
        let masters = above(self.held[0] | self.held[2]);
        let shared = if declarer { length(self.pool & masters).min(self.most[seat]) } else { 0 };
        length(self.held[seat] & masters) + shared
    }

    /// The fewest cards that the seat has.
    pub fn sure_length(&self, seat: usize) -> u8 {
        length(self.held[seat]) + self.least[seat]
    }

    /// The most that plain play makes of a side suit. A finesse is open unless either hand may have the guards.
    pub fn at_most(&self) -> u8 {
        if self.is_lopsided() { self.length(0).max(self.length(2)) } else { self.ceiling(0) }
    }
}
