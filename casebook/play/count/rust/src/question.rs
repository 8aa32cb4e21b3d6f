//! A question as `casebook.play.count` writes it, and its answer.
//!
//! The caller numbers seats and suits as he likes, and gives ranks as bits of a word. Here the player who
//! counts becomes seat 0, the suits take the order asked for, and the ranks close up.

use crate::bits::{Cards, length, lowest, upwards};
use crate::outline::{Outline, Technique};
use crate::solver::{Findings, Round, Solver, ranks};
use crate::sure::{Counter, Known, Sure, Trick};
use crate::table::{Nodes, Unfinished};

pub const WORDS: usize = 62;

#[derive(Default)]
pub struct Tables {
    known: Known,
    findings: Findings,
}

pub struct Question {
    pub fresh: bool,
    pub nodes: u32,
    /// Tricks are counted from `guess`, and no further than `floor` and `cap`.
    floor: u8,
    guess: u8,
    cap: u8,
    /// The cards asked about. With none, the question is about the position.
    cards: [Cards; 4],
    counter: Counter,
    suits: [Outline; 4],
    round: Round,
    /// The caller's number for each suit, and his ranks of the cards in it.
    order: [usize; 4],
    ranks: [u32; 4],
}

/// The most tricks, and the cards that take them. Short of `floor`, it has no tricks and no cards.
#[derive(Default, Debug, PartialEq)]
pub struct Answer {
    pub tricks: u8,
    pub cards: [u32; 4],
}

fn bits(word: u32) -> impl Iterator<Item = u32> {
    (0..32).map(|rank| 1 << rank).filter(move |bit| word & bit != 0)
}

fn closed_up(cards: u32, all: u32) -> Cards {
    bits(all).enumerate().filter(|(_, bit)| cards & bit != 0).map(|(place, _)| 1 << place).sum()
}

fn take<const N: usize>(words: &mut impl Iterator<Item = u32>) -> [u32; N] {
    std::array::from_fn(|_| words.next().unwrap_or(0))
}

impl Question {
    pub fn read(words: [u32; WORDS]) -> Self {
        let words = &mut words.into_iter();
        let [fresh, nodes, floor, guess, cap] = take(words);
        let cards: [u32; 4] = take(words);
        let [technique, trusts_partner, throws_to_ruff] = take(words);
        let [viewer, declarer, unseen, trump] = take(words);
        let order = take::<4>(words).map(|suit| suit as usize);
        let [leader, left, turn] = take(words);
        let trick: [u32; 3] = take(words);
        let hands: [[u32; 4]; 4] = std::array::from_fn(|_| take(words));
        let pool: [u32; 4] = take(words);
        let most: [[u32; 4]; 4] = std::array::from_fn(|_| take(words));

        let theirs = |seat: usize| (seat + viewer as usize) & 3;
        let ours = |suit: u32| order.iter().position(|&each| each == suit as usize).unwrap_or(4);
        let trick: Vec<_> =
            trick[..turn as usize].iter().map(|card| (ours(card / 32), 1 << (card % 32))).collect();
        let mut all = order.map(|suit| hands.iter().fold(pool[suit], |all, hand| all | hand[suit]));
        trick.iter().for_each(|&(suit, card)| all[suit] |= card);

        let mut round = Round::to_lead((4 + leader - viewer) as usize & 3, left as u8);
        for &(suit, card) in &trick {
            round.play(suit, closed_up(card, all[suit]), ours(trump));
        }
        let suits = std::array::from_fn(|suit| {
            let (at, out) = (order[suit], pool[order[suit]].count_ones());
            let room: u32 = most.iter().map(|hand| hand[at]).sum();
            Outline {
                held: std::array::from_fn(|seat| closed_up(hands[theirs(seat)][at], all[suit])),
                pool: closed_up(pool[at], all[suit]),
                most: std::array::from_fn(|seat| most[theirs(seat)][at] as u8),
                least: std::array::from_fn(|seat| (out + most[theirs(seat)][at]).saturating_sub(room) as u8),
                ..Outline::default()
            }
        });
        let counter = Counter {
            trump: ours(trump),
            declarer: declarer != 0,
            unseen: (0..4).map(|seat| ((unseen >> theirs(seat) & 1) << seat) as u8).sum(),
            technique: [Technique::Plain, Technique::Foresight, Technique::Full][technique as usize],
            trusts_partner: trusts_partner != 0,
            throws_to_ruff: throws_to_ruff != 0,
        };
        let cards = std::array::from_fn(|suit| closed_up(cards[order[suit]], all[suit]));
        let (floor, guess, cap) = (floor as u8, guess as u8, cap as u8);
        Self { fresh: fresh != 0, nodes, floor, guess, cap, cards, counter, suits, round, order, ranks: all }
    }

    /// The outlines have only the winning card of the trick in progress.
    fn outlines(&self) -> [Outline; 4] {
        std::array::from_fn(|number| {
            let mut suit = self.suits[number];
            if self.round.trick.turn > 0 && number == self.round.trick.top {
                suit.winning = self.round.winning;
            }
            // He may not have noticed a discard, which is then still in the pool.
            let mut gone = self.round.played_in(number) & !(suit.winning | suit.pool);
            while gone != 0 {
                suit.remove(lowest(gone));
                gone = (gone ^ lowest(gone)) >> 1;
            }
            suit.settled()
        })
    }

    /// Where a card of the hand in turn stands in its outline.
    fn place(&self, outlines: &[Outline; 4], suit: usize, card: Cards) -> Cards {
        let seat = self.round.trick.seat;
        let under = length(self.suits[suit].held[seat] & (card - 1));
        upwards(outlines[suit].held[seat]).nth(under.into()).unwrap_or(0)
    }

    fn each_card(&self) -> impl Iterator<Item = (usize, Cards)> {
        (0..4).flat_map(|suit| upwards(self.cards[suit]).map(move |card| (suit, card)))
    }

    fn callers(&self, chosen: u64) -> [u32; 4] {
        let mut cards = [0; 4];
        for suit in 0..4 {
            let places = bits(self.ranks[suit]).enumerate();
            cards[self.order[suit]] =
                places.filter(|(place, _)| chosen & ranks(suit, 1 << place) != 0).map(|(_, bit)| bit).sum();
        }
        cards
    }

    /// `makes` tells whether so many tricks can be taken, after that card if there is one.
    fn best(
        &self,
        mut makes: impl FnMut(Option<(usize, Cards)>, u8) -> Result<bool, Unfinished>,
    ) -> Result<Answer, Unfinished> {
        let all: u64 = self.each_card().map(|(suit, card)| ranks(suit, card)).sum();
        let mut making = |among: u64, tricks: u8| -> Result<Option<u64>, Unfinished> {
            if all == 0 {
                return Ok(makes(None, tricks)?.then_some(0));
            }
            let mut found = 0;
            for (suit, card) in self.each_card().filter(|&(suit, card)| among & ranks(suit, card) != 0) {
                if makes(Some((suit, card)), tricks)? {
                    found |= ranks(suit, card);
                }
            }
            Ok((found != 0).then_some(found))
        };
        let mut tricks = self.guess;
        let mut cards = loop {
            match making(all, tricks)? {
                Some(cards) => break cards,
                None if tricks <= self.floor => return Ok(Answer::default()),
                None => tricks -= 1,
            }
        };
        while (self.guess..self.cap).contains(&tricks) {
            let Some(better) = making(cards, tricks + 1)? else { break };
            (tricks, cards) = (tricks + 1, better);
        }
        Ok(Answer { tricks, cards: self.callers(cards) })
    }

    /// The tricks that the player who counts is sure of.
    pub fn count(&self, tables: &mut Tables, nodes: &mut Nodes) -> Result<Answer, Unfinished> {
        let (suits, trick) = (self.outlines(), self.round.trick);
        let mut sure = Sure { counter: self.counter, known: &mut tables.known, nodes };
        self.best(|card, tricks| match card {
            Some((suit, card)) => {
                sure.makes_after(&suits, trick, suit, self.place(&suits, suit, card), tricks)
            }
            None => sure.makes(&suits, trick, tricks),
        })
    }

    /// The cards that his technique considers.
    pub fn considered(&self) -> Answer {
        let (suits, Trick { seat, .. }) = (self.outlines(), self.round.trick);
        let considered = self.counter.considered(&suits, self.round.trick);
        let found = self.each_card().filter(|&(suit, card)| {
            let mut place = self.place(&suits, suit, card);
            while suits[suit].held[seat] & place >> 1 != 0 {
                place >>= 1;
            }
            considered[suit] & place != 0
        });
        Answer { tricks: 0, cards: self.callers(found.map(|(suit, card)| ranks(suit, card)).sum()) }
    }

    /// The tricks that the side in turn takes, with every card in view.
    pub fn solve(&self, tables: &mut Tables, nodes: &mut Nodes) -> Result<Answer, Unfinished> {
        let (deal, round) = (self.suits.map(|suit| suit.held), self.round);
        let mut solver = Solver { trump: self.counter.trump, findings: &mut tables.findings, nodes };
        let ours = round.trick.seat & 1 == 0;
        self.best(|card, tricks| {
            let need = if ours { tricks } else { (round.trick.left + 1).saturating_sub(tricks) };
            let (made, _) = match card {
                Some((suit, card)) => solver.after(&deal, round, suit, card, need)?,
                None => solver.makes(&deal, round, need)?,
            };
            Ok(made == ours)
        })
    }
}
