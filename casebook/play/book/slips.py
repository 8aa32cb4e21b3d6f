"""The rules that admit a careless card."""

from functools import lru_cache

from casebook.bridge.cards import SUITS, TEN, Card, Hand, Suit, count_above, holding
from casebook.play.book.duties.steps import cashing_leads
from casebook.play.book.rule import Effect, Example, Setting, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Claim, Verb


@rule(
    Effect.ADMITS,
    "White Book 8.70.5; the limits are ours",
    Example(".432.. 6.87.. 754... .T9.9.", strain="S", forgotten=["S6"], guidance="ebu", tricks=2, without=3),
    only_for=(Setting.EBU,),
)
def any_small_card(turn: Turn, cards: list[Card]) -> list[Card]:
    """He may lead any of several cards that he takes for equal winners, if all are below the ten, or if he
    thinks that nobody else holds the suit and had only one honour in it."""
    if turn.position.trick or turn.stated:
        return []
    found = []
    for suit in SUITS:
        held = turn.masters(turn.hand, suit)
        honours = [card for card in holding(turn.claim.dealt[turn.position.turn], suit) if card.rank >= TEN]
        if not honours or (len(honours) == 1 and not holding(turn.against, suit)):
            found += [card for card in held[1:] if turn.are_equals([card, held[0]])]
    return found


@lru_cache(maxsize=64)
def _blocked_by_spots(claim: Claim) -> list[Suit]:
    """Long suits with no outside entry, that the short hand's spot cards block if cashed from the top."""
    if claim.by_defender or claim.says(Verb.TECHNIQUE):
        return []
    found, hands = [], (claim.dealt[claim.by], claim.dealt[claim.dummy])
    for suit in SUITS:
        short, long = sorted(hands, key=lambda hand: len(holding(hand, suit)))
        spots, cards, out = (holding(hand, suit) for hand in (short, long, claim.opposing_cards))
        if suit is claim.position.trump or not _spots_block(spots, cards, out):
            continue
        if not _has_an_outside_entry(long, suit, claim):
            found.append(suit)
    return found


def _spots_block(spots: list[Card], long: list[Card], out: list[Card]) -> bool:
    """Once the long hand's top cards are cashed, is the short hand left with a card that must win?"""
    if not out or not spots or spots[0] > out[0] or len(long) == len(spots):
        return False
    tops = count_above(out[0], long)
    return 0 < tops < len(spots) and spots[-tops - 1] > long[tops] and spots[0] < long[tops - 1]


def _has_an_outside_entry(hand: Hand, suit: Suit, claim: Claim) -> bool:
    if holding(hand, claim.position.trump):
        return True
    others = [card for card in hand if card.suit is not suit]
    return any(not count_above(card, holding(claim.opposing_cards, card.suit)) for card in others)


def _blocked_now(turn: Turn) -> list[Suit]:
    hands = turn.position.hands
    return [
        s for s in _blocked_by_spots(turn.claim) if all(holding(hands[seat], s) for seat in turn.player.own)
    ]


@rule(
    Effect.ADMITS,
    "Law 70D1; WBF Commentary, Example 51",
    Example("AKQ32... 4.98.9.T 9876...6 T5.76.8.", tricks=4, without=5),
    not_for=(Setting.EXPERT, Setting.CAREFUL),
    risks=lambda turn: bool(_blocked_now(turn)),
)
def misses_a_spot_blockage(turn: Turn, cards: list[Card]) -> list[Card]:
    """Unless he spoke of it, he may cash a long suit from the top without seeing that the other hand's spot
    cards will block it."""
    suit = turn.progress.running
    if turn.position.trick or suit is None or suit not in _blocked_now(turn):
        return []
    top = turn.masters(turn.hand, suit)[:1]
    return [card for card in top if card in cards and card == holding(turn.ours, suit)[0]]


@rule(
    Effect.ADMITS,
    "The footnote to Laws 70 and 71; our reading",
    Example("A2.2.. 98.A.. KQ3... 654...", player_class="beginner", tricks=2, without=3),
    only_for=(Setting.BEGINNER,),
    not_for=(Setting.CAREFUL,),
    risks=lambda turn: True,
)
def blocks_a_suit(turn: Turn, cards: list[Card]) -> list[Card]:
    """A beginner may cash his winners in an order that blocks a suit. Even he draws the trumps that he knows
    of, and takes a marked finesse."""
    if turn.position.trick or holding(turn.against, turn.position.trump):
        return []
    unmarked = [s for s in SUITS if not holding(turn.against, s) or not turn.picture.has_shown_out(s)]
    return [card for suit in unmarked for card in cashing_leads(turn, suit) if card in cards]


@rule(
    Effect.ADMITS,
    "Law 70D2",
    Example(".32.. ..A.A ..K.K 9...2", strain="S", leader="W", by="W", tricks=1, without=2),
    not_for=(Setting.EXPERT, Setting.CAREFUL),
)
def partner_loses_count(turn: Turn, cards: list[Card]) -> list[Card]:
    """A claiming defender's partner may throw the wrong lone winner, when only an exact count would tell him
    which."""
    if turn.by_claimer or not turn.is_void:
        return []
    dummy = turn.position.hands[turn.claim.dummy]

    def is_unplaced(card: Card) -> bool:
        lone = turn.masters(turn.hand, card.suit) == holding(turn.hand, card.suit) == [card]
        return lone and not holding(dummy, card.suit) and not turn.picture.has_shown_out(card.suit)

    discards = [card for card in cards if card.suit is not turn.position.trump]
    return discards if all(map(is_unplaced, discards)) else []
