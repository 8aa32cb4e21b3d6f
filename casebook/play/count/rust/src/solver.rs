//! Double dummy: can seats 0 and 2 take a number of tricks, with every card in view?
//!
//! Each answer comes with the cards whose rank it depended on. It then serves for every position that has the
//! same lengths, and the same cards down to those.

use crate::bits::{Cards, Plays, above, below, highest, length, lowest, top, upwards};
use crate::sure::Trick;
use crate::table::{Nodes, Table, Unfinished};

/// About 60 MB. A full table is emptied.
const MOST_FINDINGS: usize = 600_000;

/// For each suit, each seat's cards.
pub type Deal = [[Cards; 4]; 4];
/// Sixteen bits for each suit.
type Ranks = u64;
type Answer = Result<(bool, Ranks), Unfinished>;

struct Finding {
    /// Who holds the `depth` highest cards of each suit, in the bits of `mask`.
    holders: [u32; 4],
    mask: [u32; 4],
    least: u8,
    most: u8,
}

/// Findings, by the lengths of the sixteen holdings and the leader.
#[derive(Default)]
pub struct Findings {
    by_shape: Table<(u64, u64), Vec<Finding>>,
    len: usize,
}

pub struct Solver<'a> {
    pub trump: usize,
    pub findings: &'a mut Findings,
    pub nodes: &'a mut Nodes,
}

/// The trick in progress, with its cards.
#[derive(Clone, Copy)]
pub struct Round {
    pub trick: Trick,
    pub winning: Cards,
    pub played: Ranks,
}

impl Round {
    pub fn to_lead(seat: usize, left: u8) -> Self {
        Self { trick: Trick::to_lead(seat, left), winning: 0, played: 0 }
    }

    pub fn played_in(&self, suit: usize) -> Cards {
        (self.played >> (16 * suit)) as Cards
    }

    fn is_beaten_by(&self, suit: usize, card: Cards, trump: usize) -> bool {
        if suit == self.trick.top { card > self.winning } else { suit == trump }
    }

    pub fn play(&mut self, suit: usize, card: Cards, trump: usize) {
        self.played |= ranks(suit, card);
        if self.trick.turn == 0 || self.is_beaten_by(suit, card, trump) {
            (self.trick, self.winning) = (self.trick.taken(suit), card);
        } else {
            self.trick = self.trick.passed();
        }
    }
}

pub fn ranks(suit: usize, cards: Cards) -> Ranks {
    Ranks::from(cards) << (16 * suit)
}

fn all(suit: &[Cards; 4]) -> Cards {
    suit[0] | suit[1] | suit[2] | suit[3]
}

/// Two bits for the holder of each card, from the top of the word down.
fn holders(suit: &[Cards; 4]) -> u32 {
    let (odd, far) = (suit[1] | suit[3], suit[2] | suit[3]);
    upwards(all(suit))
        .fold(0, |code, card| code >> 2 | u32::from(card & odd != 0) << 30 | u32::from(card & far != 0) << 31)
}

/// The card with those that touch it from above in the same hand.
fn sequence(card: Cards, mine: Cards, others: Cards) -> Cards {
    mine & !below(card) & lowest(others & above(card)).wrapping_sub(1)
}

/// The lowest card of each sequence.
fn distinct(mine: Cards, others: Cards) -> impl Iterator<Item = Cards> {
    let mut rest = mine;
    std::iter::from_fn(move || {
        let card = lowest(rest);
        (card != 0).then(|| {
            rest ^= sequence(card, mine, others);
            card
        })
    })
}

impl Solver<'_> {
    pub fn makes(&mut self, deal: &Deal, round: Round, need: u8) -> Answer {
        if need == 0 || need > round.trick.left {
            return Ok((need == 0, 0));
        }
        if round.trick.turn > 0 {
            return self.choose(deal, round, need);
        }
        if let Some(answer) = self.at_a_glance(deal, round.trick, need) {
            return Ok(answer);
        }
        let lengths = deal.as_flattened().iter().fold(0, |key, &cards| key << 4 | u64::from(length(cards)));
        let (shape, codes) =
            ((lengths, (4 * self.trump + round.trick.seat) as u64), deal.each_ref().map(holders));
        if let Some(answer) = self.recall(deal, shape, codes, need) {
            return Ok(answer);
        }
        let (made, mattered) = self.choose(deal, round, need)?;
        let mask = std::array::from_fn(|suit| match lowest((mattered >> (16 * suit)) as Cards) {
            0 => 0,
            card => !(u32::MAX >> (2 * length(all(&deal[suit]) & !below(card)))),
        });
        let holders = std::array::from_fn(|suit| codes[suit] & mask[suit]);
        let (least, most) = if made { (need, round.trick.left) } else { (0, need - 1) };
        self.remember(shape, Finding { holders, mask, least, most });
        Ok((made, mattered))
    }

    fn recall(&self, deal: &Deal, shape: (u64, u64), codes: [u32; 4], need: u8) -> Option<(bool, Ranks)> {
        let found = self.findings.by_shape.get(&shape)?.iter().rev().find(|found| {
            (need <= found.least || need > found.most)
                && (0..4).all(|suit| codes[suit] & found.mask[suit] == found.holders[suit])
        })?;
        let depth = |suit: usize| (found.mask[suit].count_ones() / 2) as u8;
        Some((need <= found.least, (0..4).map(|suit| ranks(suit, top(all(&deal[suit]), depth(suit)))).sum()))
    }

    fn remember(&mut self, shape: (u64, u64), finding: Finding) {
        if self.findings.len >= MOST_FINDINGS {
            *self.findings = Findings::default();
        }
        self.findings.len += 1;
        self.findings.by_shape.entry(shape).or_default().push(finding);
    }

    /// Tricks that the leader's side can cash, or that a hand's master trumps must take.
    fn at_a_glance(&self, deal: &Deal, trick: Trick, need: u8) -> Option<(bool, Ranks)> {
        let enough = |seat: usize| if seat & 1 == 0 { need } else { trick.left - need + 1 };
        if let Some(trumps) = deal.get(self.trump) {
            for seat in 0..4 {
                let masters = trumps[seat] & above(trumps[seat ^ 1] | trumps[seat ^ 3]);
                if length(masters) >= enough(seat) {
                    return Some((seat & 1 == 0, ranks(self.trump, top(masters, enough(seat)))));
                }
            }
        }
        self.cashes(deal, trick.seat, enough(trick.seat)).map(|cards| (trick.seat & 1 == 0, cards))
    }

    /// The top cards with which that hand takes so many tricks at once, trumps first.
    fn cashes(&self, deal: &Deal, seat: usize, mut tricks: u8) -> Option<Ranks> {
        let (mut mattered, mut rounds_of_trumps) = (0, 0);
        let trumps = deal.get(self.trump).unwrap_or(&[0; 4]);
        for suit in (0..4).map(|n| (self.trump + n) & 3) {
            let cards = &deal[suit];
            let masters = cards[seat] & above(all(cards) ^ cards[seat]);
            let longest = (1..4).map(|turns| length(cards[seat ^ turns])).max().unwrap_or(0);
            let mut rounds = if length(masters) >= longest { length(cards[seat]) } else { length(masters) };
            if suit == self.trump {
                rounds_of_trumps = rounds;
            } else {
                for other in (1..4).map(|turns| seat ^ turns) {
                    if length(trumps[other]) > rounds_of_trumps {
                        rounds = rounds.min(length(cards[other]));
                    }
                }
            }
            rounds = rounds.min(tricks);
            mattered |= ranks(suit, top(masters, rounds.min(longest)));
            tricks -= rounds;
            if tricks == 0 {
                return Some(mattered);
            }
        }
        None
    }

    fn choose(&mut self, deal: &Deal, round: Round, need: u8) -> Answer {
        let seat = round.trick.seat;
        let ours = seat & 1 == 0;
        let (mut mattered, mut alike_below): (Ranks, [Cards; 4]) = (0, [0; 4]);
        let plays = self.plays(deal, round);
        for (suit, card) in plays.iter() {
            if card < alike_below[suit] {
                continue;
            }
            let (made, cards) = self.after(deal, round, suit, card, need)?;
            if made == ours {
                return Ok((made, cards));
            }
            mattered |= cards;
            // Where the rank of this card made no difference, nor will that of another as small.
            let least = match lowest((cards >> (16 * suit)) as Cards) {
                0 => Cards::MAX,
                least => least,
            };
            if card < least {
                alike_below[suit] = alike_below[suit].max(least);
            }
        }
        // Only one card of a sequence was tried, so it must stay a sequence.
        for (suit, card) in plays.iter() {
            let others = (all(&deal[suit]) ^ deal[suit][seat]) | round.played_in(suit);
            let least = lowest((mattered >> (16 * suit)) as Cards);
            if least != 0 && highest(sequence(card, deal[suit][seat], others)) >= least {
                mattered |= ranks(suit, card);
            }
        }
        Ok((!ours, mattered))
    }

    pub fn after(&mut self, deal: &Deal, mut round: Round, suit: usize, card: Cards, need: u8) -> Answer {
        self.nodes.spend()?;
        let mut deal = *deal;
        deal[suit][round.trick.seat] ^= card;
        round.play(suit, card, self.trump);
        let Trick { turn, top, winner, left, .. } = round.trick;
        if turn < 4 {
            return self.makes(&deal, round, need);
        }
        let need = if winner & 1 == 0 { need.saturating_sub(1) } else { need };
        let (made, mattered) = self.makes(&deal, Round::to_lead(winner, left - 1), need)?;
        let by_rank = round.played_in(top) != round.winning;
        Ok((made, if by_rank { mattered | ranks(top, round.winning) } else { mattered }))
    }

    fn plays(&self, deal: &Deal, round: Round) -> Plays {
        let Trick { seat, turn, led, .. } = round.trick;
        let mut plays = Plays::default();
        for suit in (0..4).filter(|&suit| turn == 0 || suit == led || deal[led][seat] == 0) {
            let mine = deal[suit][seat];
            for card in distinct(mine, (all(&deal[suit]) ^ mine) | round.played_in(suit)) {
                let order = match turn {
                    0 => self.lead_order(deal, seat, suit, card),
                    _ => self.follow_order(deal, round, suit, card),
                };
                plays.add(order, suit, card);
            }
        }
        plays
    }

    fn ruffs(&self, deal: &Deal, seat: usize, led: usize) -> bool {
        deal[led][seat] == 0 && deal.get(self.trump).is_some_and(|trumps| trumps[seat] != 0)
    }

    fn lead_order(&self, deal: &Deal, seat: usize, suit: usize, card: Cards) -> i8 {
        let (second, partner, fourth) = ((seat + 1) & 3, seat ^ 2, (seat + 3) & 3);
        let cards = &deal[suit];
        let is_lowest = card == lowest(cards[seat]);
        let masters = above(cards[second] | cards[fourth]);
        let mut order = if self.ruffs(deal, second, suit) || self.ruffs(deal, fourth, suit) {
            if self.ruffs(deal, partner, suit) && is_lowest { 20 } else { 40 }
        } else if card & masters != 0 {
            if length(cards[seat]) <= length(cards[partner]) { 0 } else { 2 }
        } else if is_lowest && (cards[partner] & masters != 0 || self.ruffs(deal, partner, suit)) {
            3
        } else if cards[partner] | card > cards[fourth] && cards[partner] != 0 {
            14
        } else {
            20
        };
        // The fewer replies the opponents have, the sooner the answer comes.
        for opponent in [second, fourth] {
            order += match cards[opponent] {
                0 => 5,
                held => distinct(held, all(cards) ^ held).count() as i8,
            };
        }
        if suit == self.trump && cards[second] | cards[fourth] != 0 { order - 6 } else { order }
    }

    /// Would that card, once on top, stay there against that seat?
    fn stands(&self, deal: &Deal, led: usize, suit: usize, card: Cards, seat: usize) -> bool {
        if deal[led][seat] != 0 {
            suit != led || deal[led][seat] < card
        } else if suit == self.trump {
            deal[suit][seat] < card
        } else {
            !self.ruffs(deal, seat, led)
        }
    }

    fn follow_order(&self, deal: &Deal, round: Round, suit: usize, card: Cards) -> i8 {
        let Trick { seat, turn, led, top, winner, .. } = round.trick;
        let holds = |suit, card| turn == 3 || self.stands(deal, led, suit, card, (seat + 1) & 3);
        let partners = if turn == 1 {
            let best = highest(deal[led][seat ^ 2]);
            self.ruffs(deal, seat ^ 2, led) || (best > round.winning && holds(led, best))
        } else {
            winner == seat ^ 2 && holds(top, round.winning)
        };
        let beats = round.is_beaten_by(suit, card, self.trump);
        if beats && !partners && holds(suit, card) {
            return 0;
        }
        if beats && !partners && turn == 2 && winner != seat ^ 2 {
            return 5;
        }
        if suit == led {
            return 10;
        }
        let cards = &deal[suit];
        let guards = length(cards[seat]) <= length(cards[seat ^ 1]).max(length(cards[seat ^ 3]));
        let mut order = 20 - length(cards[seat]) as i8;
        if suit == self.trump || card != lowest(cards[seat]) {
            order += 30;
        }
        if card > cards[seat ^ 1] | cards[seat ^ 3] {
            order += 6;
        } else if guards && cards[seat] > lowest(cards[seat ^ 1] | cards[seat ^ 3]) {
            order += 4;
        }
        order
    }
}
