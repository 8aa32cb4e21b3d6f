//! Questions put as the caller puts them. The hands run from the player who counts, as in "AQ.2.. K3..9.".

use crate::bits::{above, highest, lowest, top};
use crate::outline::Technique::{self, Foresight, Full, Plain};
use crate::question::{Answer, Question, Tables, WORDS};
use crate::table::Nodes;

const SPADES: usize = 0;
const HEARTS: usize = 1;
const NO_TRUMPS: usize = 4;
const LEFT: usize = 1;
const RIGHT: usize = 3;

type Hands = [[u32; 4]; 4];

fn holding(faces: &str) -> u32 {
    faces.chars().map(|face| 4 << "23456789TJQKA".find(face).unwrap()).sum()
}

fn hand(suits: &str) -> [u32; 4] {
    suits.split('.').map(holding).collect::<Vec<_>>().try_into().unwrap()
}

/// Declarer is seat 0, and on lead.
#[derive(Clone)]
struct Ending {
    hands: Hands,
    trump: usize,
    voids: Vec<(usize, usize)>,
}

impl Ending {
    fn new(deal: &str, trump: usize) -> Self {
        Self {
            hands: deal.split(' ').map(hand).collect::<Vec<_>>().try_into().unwrap(),
            trump,
            voids: vec![],
        }
    }

    fn shown_out(mut self, seat: usize, suit: usize) -> Self {
        self.voids.push((seat, suit));
        self
    }

    /// With a `technique` the opponents' cards are hidden.
    fn question(&self, technique: Option<Technique>, cards: [u32; 4]) -> Question {
        let left: u32 = self.hands[0].iter().map(|suit| suit.count_ones()).sum();
        let (mut hands, mut pool, mut most) = (self.hands, [0; 4], [[0; 4]; 4]);
        if technique.is_some() {
            pool = std::array::from_fn(|suit| hands[LEFT][suit] | hands[RIGHT][suit]);
            for seat in [LEFT, RIGHT] {
                (hands[seat], most[seat]) = ([0; 4], pool.map(u32::count_ones));
            }
            self.voids.iter().for_each(|&(seat, suit)| most[seat][suit] = 0);
        }
        let unseen = if technique.is_some() { 1 << LEFT | 1 << RIGHT } else { 0 };
        let words = [
            &[1, 0, 0, 0, left][..],
            &cards,
            &[technique.unwrap_or(Full) as u32, 0, 0],
            &[0, 1, unseen, self.trump as u32],
            &[0, 1, 2, 3],
            &[0, left, 0, 0, 0, 0],
            hands.as_flattened(),
            &pool,
            most.as_flattened(),
        ];
        Question::read(<[u32; WORDS]>::try_from(words.concat()).unwrap())
    }

    fn best(&self, technique: Option<Technique>, cards: [u32; 4]) -> Answer {
        self.question(technique, cards).count(&mut Tables::default(), &mut Nodes { left: u32::MAX }).unwrap()
    }

    fn sure(&self, technique: Technique) -> u8 {
        self.best(Some(technique), [0; 4]).tricks
    }

    fn solved(&self) -> u8 {
        self.question(None, [0; 4])
            .solve(&mut Tables::default(), &mut Nodes { left: u32::MAX })
            .unwrap()
            .tricks
    }
}

fn minimax(hands: Hands, trump: usize, seat: usize, trick: &[(usize, u32)]) -> u8 {
    if trick.len() == 4 {
        let strength = |&n: &usize| (trick[n].0 == trump, trick[n].0 == trick[0].0, trick[n].1);
        let winner = (seat + (0..4).max_by_key(strength).unwrap()) % 4;
        return u8::from(winner & 1 == 0) + minimax(hands, trump, winner, &[]);
    }
    let led = trick.first().map(|card| card.0).filter(|&suit| hands[seat][suit] != 0);
    let suits = (0..4).filter(|&suit| led.is_none_or(|led| led == suit));
    let cards = suits.flat_map(|suit| (2..15).map(move |rank| (suit, 1 << rank)));
    let results = cards.filter(|&(suit, card)| hands[seat][suit] & card != 0).map(|(suit, card)| {
        let mut after = hands;
        after[seat][suit] ^= card;
        minimax(after, trump, (seat + 1) % 4, &[trick, &[(suit, card)]].concat())
    });
    if seat & 1 == 0 { results.max() } else { results.min() }.unwrap_or(0)
}

fn seeded_endings(number: usize, size: usize) -> Vec<Ending> {
    let mut state: u64 = 1;
    let mut random = move |below: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % below
    };
    let deal = |_| {
        let mut pack: Vec<_> = (0..4).flat_map(|suit| (2..15).map(move |rank| (suit, 1 << rank))).collect();
        let mut hands = Hands::default();
        for n in 0..4 * size {
            let (suit, card) = pack.swap_remove(random(pack.len()));
            hands[n % 4][suit] |= card;
        }
        Ending { hands, trump: random(5), voids: vec![] }
    };
    (0..number).map(deal).collect()
}

#[test]
fn bits_are_cards() {
    assert_eq!((lowest(0b10110), highest(0b10110), top(0b10110, 2)), (0b10, 0b10000, 0b10100));
    assert_eq!((above(0b110) & 0b11111, highest(0)), (0b11000, 0));
}

#[test]
fn a_finesse_is_sure_only_once_it_is_marked() {
    let ending = Ending::new("54.A.. K32... AQ.2.. ..987.", NO_TRUMPS);
    assert_eq!((ending.sure(Plain), ending.solved()), (2, 3));
    assert_eq!(ending.shown_out(RIGHT, SPADES).sure(Plain), 3);
}

#[test]
fn it_names_the_cards_that_keep_the_tricks() {
    let ending = Ending::new("AK.AK.. 7..876. ...5432 .9876..", SPADES);
    assert_eq!(ending.best(Some(Plain), ending.hands[0]), Answer { tricks: 4, cards: hand("AK...") });
}

#[test]
fn a_safety_play_takes_foresight() {
    let ending = Ending::new("AKT54... J876...3 Q932.2.. .9876..2", NO_TRUMPS);
    assert!(ending.sure(Plain) < 5);
    assert_eq!(ending.sure(Foresight), 5);
}

#[test]
fn an_endplay_takes_full_technique() {
    let ending = Ending::new("AQ.2.. K3.A.. ...432 ...987", NO_TRUMPS).shown_out(RIGHT, SPADES);
    let ending = ending.shown_out(RIGHT, HEARTS).shown_out(LEFT, 3);
    assert_eq!((ending.sure(Plain), ending.sure(Full)), (1, 2));
}

#[test]
fn with_every_card_in_view_both_searches_agree_with_minimax() {
    for ending in seeded_endings(300, 4) {
        let tricks = minimax(ending.hands, ending.trump, 0, &[]);
        assert_eq!(
            (ending.solved(), ending.best(None, [0; 4]).tricks),
            (tricks, tricks),
            "{:?}",
            ending.hands
        );
    }
}

#[test]
fn no_technique_is_sure_of_more_than_is_there() {
    for ending in seeded_endings(200, 6) {
        let most = ending.solved();
        assert!([Plain, Foresight, Full].iter().all(|&each| ending.sure(each) <= most), "{:?}", ending.hands);
    }
}

#[test]
fn work_done_in_slices_comes_to_the_same_answer() {
    for ending in seeded_endings(20, 8) {
        let (question, mut tables) = (ending.question(Some(Plain), ending.hands[0]), Tables::default());
        let sliced = (0..).find_map(|_| question.count(&mut tables, &mut Nodes { left: 5000 }).ok());
        assert_eq!(sliced, Some(ending.best(Some(Plain), ending.hands[0])));
    }
}
