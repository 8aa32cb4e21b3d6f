//! Sure tricks: can seat 0 force a number of them, whoever holds the unseen cards?
//!
//! Either unseen hand may play any card of the pool that its length allows.

use crate::bits::{Cards, Plays, above, upwards};
use crate::outline::{Outline, Technique};
use crate::table::{Key, Nodes, Table, Unfinished};
use crate::technique::{add_leads, discards, following, ruffs};

/// About 280 MB, with what its growth leaves behind. A full table is emptied.
const MOST_POSITIONS: usize = 7_300_000;

type Suits = [Outline; 4];
type Answer = Result<bool, Unfinished>;

/// Who is counting, and how.
#[derive(Clone, Copy)]
pub struct Counter {
    pub trump: usize,
    /// He plays seat 2 as well.
    pub declarer: bool,
    /// A bit for each seat that he cannot see.
    pub unseen: u8,
    pub technique: Technique,
    /// A defender counts on his partner in a suit where he knows partner's cards.
    pub trusts_partner: bool,
    /// An unseen hand may discard a suit so as to ruff it later.
    pub throws_to_ruff: bool,
}

#[derive(Clone, Copy)]
pub struct Trick {
    /// Whose turn it is, after `turn` cards.
    pub seat: usize,
    pub turn: u8,
    pub led: usize,
    /// The suit of the card that is winning, and who played it.
    pub top: usize,
    pub winner: usize,
    /// The tricks left, this one among them.
    pub left: u8,
}

impl Trick {
    pub fn to_lead(seat: usize, left: u8) -> Self {
        Self { seat, turn: 0, led: 0, top: 0, winner: seat, left }
    }

    pub fn passed(self) -> Self {
        Self { seat: (self.seat + 1) & 3, turn: self.turn + 1, ..self }
    }

    pub fn taken(self, suit: usize) -> Self {
        let led = if self.turn == 0 { suit } else { self.led };
        Self { led, top: suit, winner: self.seat, ..self.passed() }
    }
}

/// The least and the most that each position is worth, with a player on lead.
pub type Known = Table<Key, (u8, u8)>;

pub struct Sure<'a> {
    pub counter: Counter,
    pub known: &'a mut Known,
    pub nodes: &'a mut Nodes,
}

/// Leave the search at a play that settles the matter for the player who has the choice.
macro_rules! settles {
    ($answer:expr, $ours:expr) => {
        if $answer? == $ours {
            return Ok($ours);
        }
    };
}

impl Counter {
    fn plays(&self, seat: usize) -> bool {
        seat == 0 || (seat == 2 && self.declarer)
    }

    fn relies_on(&self, seat: usize, suit: &Outline) -> bool {
        seat == 2 && !self.declarer && self.trusts_partner && suit.held[2] != 0
    }

    fn key(&self, suits: &Suits, seat: usize) -> Key {
        let flags = [self.declarer, self.trusts_partner, self.throws_to_ruff].map(u64::from);
        let numbers = [seat as u64, self.trump as u64, self.unseen.into(), self.technique as u64];
        let traits = flags.into_iter().chain(numbers).fold(0, |word, each| word << 4 | each);
        Key::of([suits[0].key(), suits[1].key(), suits[2].key(), suits[3].key(), traits])
    }

    fn blurred(&self, suits: &Suits) -> Suits {
        let mut suits = *suits;
        if self.declarer && self.technique != Technique::Full {
            for (number, suit) in suits.iter_mut().enumerate() {
                suit.blur_spots(number == self.trump, self.technique);
            }
        }
        suits
    }

    fn side_suits<'a>(&self, suits: &'a Suits) -> impl Iterator<Item = &'a Outline> {
        suits.iter().enumerate().filter(|(number, _)| *number != self.trump).map(|(_, suit)| suit)
    }

    fn certain_trumps(&self, trumps: &Outline) -> u8 {
        let against = trumps.pool | trumps.held[1] | trumps.held[3];
        if self.declarer {
            trumps.certain_trumps(0, against).max(trumps.certain_trumps(2, against))
        } else {
            trumps.certain_trumps(0, against)
        }
    }

    /// The leader's side winners to which every hand must follow.
    fn unruffed_winners(&self, suits: &Suits, seat: usize) -> u8 {
        let rounds = |suit: &Outline| (1..4).map(|turns| suit.sure_length(seat ^ turns)).min().unwrap_or(0);
        self.side_suits(suits).map(|suit| suit.glance(seat, self.declarer).cash.min(rounds(suit))).sum()
    }

    /// The side winners that the opponent on lead may cash before declarer can ruff.
    fn their_winners(&self, suits: &Suits, seat: usize) -> u8 {
        let ruffing = [0, 2].map(|own| suits.get(self.trump).is_some_and(|trumps| trumps.held[own] != 0));
        let cashed = |suit: &Outline| {
            let rounds = |hand: usize| if ruffing[hand] { suit.length(2 * hand) } else { u8::MAX };
            suit.their_masters(seat, true).min(rounds(0)).min(rounds(1))
        };
        self.side_suits(suits).map(cashed).sum()
    }

    fn at_a_glance(&self, suits: &Suits, seat: usize, left: u8) -> (u8, u8) {
        let trumps = suits.get(self.trump);
        let mut least = trumps.map_or(0, |trumps| self.certain_trumps(trumps));
        let mut lost =
            trumps.map_or(0, |t| t.their_masters(1, self.declarer).max(t.their_masters(3, self.declarer)));
        if self.plays(seat) {
            least = match trumps.map(|trumps| trumps.glance(seat, self.declarer)) {
                Some(trumps) if !trumps.drawn => least + self.unruffed_winners(suits, seat),
                _ => least.max(suits.iter().map(|suit| suit.glance(seat, self.declarer).cash).sum()),
            };
        } else if self.declarer && self.unseen != 0 {
            // With their cards in view he might see that they block their own suit.
            lost += self.their_winners(suits, seat);
        }
        let mut most = left.saturating_sub(lost);
        if self.technique == Technique::Plain && self.declarer {
            let sides: u8 = self.side_suits(suits).map(Outline::at_most).sum();
            most = most.min(sides + trumps.map_or(0, |trumps| trumps.length(0) + trumps.length(2)));
        }
        (least, most.max(least))
    }

    /// The cards of the hand in turn that the technique considers: the lowest of each sequence.
    pub fn considered(&self, suits: &Suits, trick: Trick) -> [Cards; 4] {
        let (seat, mut cards, mut plays) = (trick.seat, [0; 4], Plays::default());
        if trick.turn == 0 {
            add_leads(&mut plays, suits, seat, self.technique, self.trump);
        } else if suits[trick.led].held[seat] != 0 {
            let found =
                following(&suits[trick.led], seat, self.technique, trick.turn, trick.winner == seat ^ 2);
            cards[trick.led] = found.stand | found.push | found.low;
        } else {
            plays = discards(suits, seat, self.technique, self.trump);
            if let Some(trumps) = suits.get(self.trump) {
                let (over, under) = ruffs(trumps, seat, self.technique, trick.turn);
                cards[self.trump] = over | under;
            }
        }
        plays.iter().for_each(|(suit, card)| cards[suit] |= card);
        cards
    }
}

impl Sure<'_> {
    /// Can his side take `need` of the tricks left?
    pub fn makes(&mut self, suits: &Suits, trick: Trick, need: u8) -> Answer {
        if need == 0 || need > trick.left {
            Ok(need == 0)
        } else if trick.turn == 0 {
            self.on_lead(suits, trick.seat, need, trick.left)
        } else {
            self.follow(suits, trick, need)
        }
    }

    /// The same, once the hand in turn has played that card.
    pub fn makes_after(&mut self, suits: &Suits, trick: Trick, suit: usize, card: Cards, need: u8) -> Answer {
        let beats = suit == trick.top && card > suits[suit].winning;
        let ruffs = suit == self.counter.trump && suit != trick.top;
        if need == 0 || need > trick.left {
            Ok(need == 0)
        } else if trick.turn == 0 || beats || ruffs {
            self.take_over(suits, trick, suit, card, need)
        } else {
            self.play_under(suits, trick, suit, card, need)
        }
    }

    fn take_over(&mut self, suits: &Suits, trick: Trick, suit: usize, card: Cards, need: u8) -> Answer {
        let mut after = *suits;
        if trick.turn > 0 && suit != trick.top {
            after[trick.top].clear();
        }
        after[suit] = suits[suit].played(trick.seat, card, true);
        self.follow(&after, trick.taken(suit), need)
    }

    fn play_under(&mut self, suits: &Suits, trick: Trick, suit: usize, card: Cards, need: u8) -> Answer {
        let mut after = *suits;
        after[suit] = suits[suit].played(trick.seat, card, false);
        self.follow(&after, trick.passed(), need)
    }

    fn on_lead(&mut self, suits: &Suits, seat: usize, need: u8, left: u8) -> Answer {
        if need == 0 || need > left {
            return Ok(need == 0);
        }
        // A glance costs less than a look in a large table.
        let (least, most) = self.counter.at_a_glance(suits, seat, left);
        if need <= least || need > most {
            return Ok(need <= least);
        }
        let suits = &self.counter.blurred(suits);
        let key = self.counter.key(suits, seat);
        let (least, most) = self.known.get(&key).copied().unwrap_or((0, left));
        if need <= least || need > most {
            return Ok(need <= least);
        }
        let made = self.lead(suits, Trick::to_lead(seat, left), need)?;
        if self.known.len() >= MOST_POSITIONS {
            self.known.clear();
        }
        self.known.insert(key, if made { (need, most) } else { (least, need - 1) });
        Ok(made)
    }

    fn lead(&mut self, suits: &Suits, trick: Trick, need: u8) -> Answer {
        let (counter, seat) = (self.counter, trick.seat);
        let relies = suits.iter().any(|suit| counter.relies_on(seat, suit));
        let ours = counter.plays(seat) || relies;
        let mut leads = Plays::default();
        add_leads(&mut leads, suits, seat, counter.technique, counter.trump);
        for (suit, card) in leads.iter() {
            if !relies || counter.relies_on(seat, &suits[suit]) {
                settles!(self.take_over(suits, trick, suit, card, need), ours);
            }
        }
        if ours || (counter.technique == Technique::Full && !leads.is_empty()) {
            return Ok(!ours);
        }
        // He expects no gift: an opponent can always get off lead without giving a trick.
        let in_hand = self.on_lead(suits, 0, need, trick.left)?;
        Ok(in_hand || (counter.declarer && self.on_lead(suits, 2, need, trick.left)?))
    }

    fn follow(&mut self, suits: &Suits, trick: Trick, need: u8) -> Answer {
        self.nodes.spend()?;
        let (counter, Trick { seat, led, .. }) = (self.counter, trick);
        if trick.turn == 4 {
            let mut after = *suits;
            after[trick.top].clear();
            after[led].clear();
            let need = if trick.winner & 1 == 0 { need - 1 } else { need };
            return self.on_lead(&after, trick.winner, need, trick.left - 1);
        }
        let ours = counter.plays(seat) || counter.relies_on(seat, &suits[led]);
        let cards = following(&suits[led], seat, counter.technique, trick.turn, trick.winner == seat ^ 2);
        let may_follow = cards.passes || cards.stand | cards.push | cards.low != 0;
        let may_ruff = led != counter.trump && suits.get(counter.trump).is_some_and(|t| t.length(seat) > 0);
        if suits[led].may_be_void(seat) && (!may_follow || may_ruff || counter.technique != Technique::Plain)
        {
            let mut after = *suits;
            after[led] = suits[led].shown_out(seat);
            settles!(self.show_out(&after, trick, need, ours, may_follow), ours);
        }
        let (before, later) = match (cards.safe, trick.turn) {
            (true, _) => ([0, 0], [cards.stand, cards.push]),
            (false, 2) => ([cards.stand, cards.push], [0, 0]),
            (false, _) => ([cards.stand, 0], [cards.push, 0]),
        };
        for card in before.into_iter().flat_map(upwards) {
            settles!(self.take_over(suits, trick, led, card, need), ours);
        }
        if cards.passes {
            let mut after = *suits;
            after[led] = suits[led].passed(seat);
            settles!(self.follow(&after, trick.passed(), need), ours);
        }
        for card in upwards(cards.low) {
            settles!(self.play_under(suits, trick, led, card, need), ours);
        }
        for card in later.into_iter().flat_map(upwards) {
            settles!(self.take_over(suits, trick, led, card, need), ours);
        }
        Ok(!ours)
    }

    fn show_out(&mut self, suits: &Suits, trick: Trick, need: u8, ours: bool, may_follow: bool) -> Answer {
        let Counter { trump, technique, unseen, .. } = self.counter;
        let (seat, top) = (trick.seat, &suits[trick.top]);
        let (over, mut under) = match suits.get(trump) {
            Some(trumps) if trump != trick.led => ruffs(trumps, seat, technique, trick.turn),
            _ => (0, 0),
        };
        let ruff_first = trick.winner != seat ^ 2 || top.pool & above(top.winning) != 0;
        for card in upwards(if ruff_first { over } else { 0 }) {
            settles!(self.take_over(suits, trick, trump, card, need), ours);
        }
        if unseen >> seat & 1 == 1 && technique != Technique::Full {
            // He always has an idle card to throw, though he may throw a suit so as to ruff it later.
            let mut after = *suits;
            if over | under != 0 && self.counter.throws_to_ruff {
                for suit in (0..4).filter(|&suit| suit != trump) {
                    after[suit].least[seat] = after[suit].least[seat].saturating_sub(1);
                }
            }
            if !may_follow || technique == Technique::Foresight || after != *suits {
                settles!(self.follow(&after, trick.passed(), need), ours);
            }
            under = 0;
        } else {
            let cards = discards(suits, seat, technique, trump);
            for (suit, card) in cards.iter() {
                settles!(self.play_under(suits, trick, suit, card, need), ours);
            }
            if cards.is_empty() && over | under == 0 {
                return self.follow(suits, trick.passed(), need);
            }
        }
        for card in upwards(if ruff_first { 0 } else { over }) {
            settles!(self.take_over(suits, trick, trump, card, need), ours);
        }
        for card in upwards(under) {
            settles!(self.play_under(suits, trick, trump, card, need), ours);
        }
        Ok(!ours)
    }
}
