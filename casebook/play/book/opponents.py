"""The rules on the plays open to the side that did not claim, which sees every card."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, Suit, by_suit, count_above, holding, tricks_against
from casebook.bridge.position import Position
from casebook.play.book.rule import Book, Effect, Example, rule
from casebook.play.claim import Claim, Verb
from casebook.play.count import Solver

_IDLE, _WINNER, _GUARD = range(3)


class Defence(Enum):
    BEST = auto()
    NATURAL = auto()
    """The best that needs no duck."""
    AUTOMATIC = auto()
    """The worst that still follows low, takes what it can and keeps its guards. It may miss a promotion."""


class Opposing(NamedTuple):
    """An opponent's turn."""

    position: Position
    legal: list[Card]
    defence: Defence
    solver: Solver
    need: int
    """The tricks that the claiming side has yet to take."""
    mistaken: frozenset[Suit]
    """The suits in which the claimer has a wrong belief."""


def open_to(turn: Opposing, book: Book) -> list[Card]:
    cards = turn.legal
    if len(cards) == 1:
        return cards
    for each in book[Effect.OPPOSES]:
        cards = each.apply(turn, cards) or cards
    return most_natural_first(turn.position, cards)


def most_natural_first(position: Position, cards: list[Card]) -> list[Card]:
    """So that a printed line looks like bridge."""
    order = _lead if not position.trick else _follow if cards[0].suit is position.trick[0].suit else _void
    return sorted(cards, key=lambda card: order(position, card)) if len(cards) > 1 else cards


@rule(Effect.OPPOSES, "Our reading", Example("KT42... Q.6.96. 5..A8.8 J86...3", tricks=3, without=2))
def no_false_cards(turn: Opposing, cards: list[Card]) -> list[Card]:
    """An opponent who does not beat the trick plays the lowest card of a suit: he throws no high card merely
    to deceive."""
    return _plausible(turn.position, cards)


@rule(
    Effect.OPPOSES,
    "Our reading",
    Example(
        "J9.T.84.T T64.52..9 AQ.A7..KJ 7.9.T7.Q3",
        strain="S",
        leader="W",
        claims=5,
        forgotten=["S4"],
        tricks=4,
        without=3,
    ),
)
def throws_a_useless_card(turn: Opposing, cards: list[Card]) -> list[Card]:
    """On the claimer's lead he throws a useless card if he has one, and a guard only when he must. He thinks
    of another discard only to get a ruff, or in a suit that the claimer has got wrong."""
    position = turn.position
    if turn.defence is Defence.AUTOMATIC or not position.trick or cards[0].suit is position.trick[0].suit:
        return cards
    if position.leader is position.turn.partner:
        return cards
    costs = {
        c: _cost(position, c) for c in cards if c.suit is not position.trump and c.suit not in turn.mistaken
    }
    if len(costs) < 2:
        return cards
    passed_over = _dearer_discards(costs)
    return [card for card in cards if card not in passed_over or _may_bring_a_ruff(position, card)]


class _Cost(NamedTuple):
    loses: int
    helps_their_suit: bool
    shortness: int


def _dearer_discards(costs: dict[Card, _Cost]) -> list[Card]:
    cheapest = min(costs, key=costs.__getitem__)
    if costs[cheapest].loses == _GUARD:
        return []
    if costs[cheapest].loses == _IDLE:
        return [card for card in costs if card != cheapest]
    return [card for card in costs if costs[card].loses == _GUARD]


def _cost(position: Position, card: Card) -> _Cost:
    mine, left, partners, right = (
        by_suit(position.hands[position.turn.after(n)])[card.suit] for n in range(4)
    )
    rounds, best = max(len(left), len(right)), max(mine + partners)
    is_long = len(mine) > max(rounds, len(partners))
    loses = _worth_of(card, mine, left, right)
    # His last card of a suit may be a link with partner, and to throw it tells the claimer something.
    if loses == _IDLE and (is_long or len(mine) == 1):
        loses = _WINNER
    their_tops = len([other for other in left + right if other > best])
    return _Cost(loses, their_tops < rounds and len(mine) <= rounds, -len(mine))


def _may_bring_a_ruff(position: Position, card: Card) -> bool:
    mine, left, right = (by_suit(position.hands[position.turn.after(n)]) for n in (0, 1, 3))
    if position.trump is None or not mine[position.trump]:
        return False
    return len(mine[card.suit]) <= max(len(left[card.suit]), len(right[card.suit]))


@rule(
    Effect.OPPOSES,
    "Laws 70A and 70B2",
    Example("...AKQ2 QJ.A.A. A2.K.K. K3...43", claims=3, line=["SA", "S2"], tricks=1, without=3),
)
def unblocks(turn: Opposing, cards: list[Card]) -> list[Card]:
    """He does throw any card, high or low, when the solver shows that this gains a trick."""
    position = turn.position
    if turn.defence is Defence.AUTOMATIC or all(_has_a_twin(position, c, cards) for c in turn.legal):
        return cards
    best = turn.solver.defeating(position, turn.legal, turn.need)
    return (
        cards if any(card in cards for card in best) else [c for c in turn.legal if c in cards or c in best]
    )


def _has_a_twin(position: Position, card: Card, cards: list[Card]) -> bool:
    return card in cards or any(are_equals(position, card, other) for other in cards)


@rule(
    Effect.OPPOSES,
    "Law 69B2; WBF Commentary, Example 50",
    Example(
        "KQJT... A43.7.. 72.A6.. 5.K98..",
        leader="N",
        trick=["SK"],
        claims=3,
        round_ended=True,
        cards_shown=False,
        tricks=3,
        without=2,
    ),
)
def no_duck_is_likely(turn: Opposing, cards: list[Card]) -> list[Card]:
    """Once they have agreed, they are not credited with a duck."""
    if turn.defence is not Defence.NATURAL:
        return cards
    return [card for card in cards if not ducks(turn.position, card)]


@rule(
    Effect.OPPOSES,
    "Law 69B2; WBF Commentary, Example 49",
    Example("AKJ... 85.4.. 432... Q76...", line=["cash spades"], round_ended=True, tricks=2, without=3),
)
def only_automatic_plays(turn: Opposing, cards: list[Card]) -> list[Card]:
    """If they agreed with his cards in view, they do no more than follow low, take or cash a winner, ruff to
    win the trick, and keep a guard against a hand that has an entry."""
    return _automatic(turn.position, cards) if turn.defence is Defence.AUTOMATIC else cards


@rule(
    Effect.OPPOSES,
    "Law 69B2; our reading",
    Example("54...T8 KT...Q3 ..K63.6 2..J4.A", leader="N", claims=3, round_ended=True, tricks=2, without=3),
)
def gives_nothing_back(turn: Opposing, cards: list[Card]) -> list[Card]:
    """But if he is short of tricks, they are not taken to hand him the claim when they have the lead."""
    position = turn.position
    if turn.defence is not Defence.AUTOMATIC or position.leader.side is not position.turn.side:
        return cards
    start = position.before_the_trick()
    his_leads = (start._replace(leader=position.turn.after(n)) for n in (1, 3))
    if any(turn.solver.makes(each, turn.need) for each in his_leads):
        return cards
    gifts = turn.solver.reaching(position, turn.legal, turn.need)
    return [card for card in cards if card not in gifts] or [c for c in turn.legal if c not in gifts]


@rule(
    Effect.SEES,
    "Law 70D1; our reading",
    Example("AJ.K.. ..987. 2.2..A KQ.A..", known_voids={"E": ["S"]}, tricks=2, without=3),
)
def misses_a_thrown_guard(claim: Claim, position: Position, card: Card) -> bool:
    """Unless he spoke of a squeeze, declarer does not notice a defender throw a guard, until the cards that
    it guarded have fallen."""
    if claim.by_defender or card.suit is position.trump or claim.says(Verb.TECHNIQUE):
        return False
    return card != by_suit(position.hands[position.turn])[card.suit][0] and _worth(position, card) == _GUARD


def _plausible(position: Position, cards: list[Card]) -> list[Card]:
    if not position.trick:
        return cards
    best, held = position.winning[1], by_suit(position.hands[position.turn])
    return [card for card in cards if card == held[card.suit][-1] or position.beats(card, best)]


def are_equals(position: Position, card: Card, other: Card) -> bool:
    """Do two cards of the hand in turn touch?"""
    if card.suit is not other.suit:
        return False
    low, high = (card, other) if card < other else (other, card)
    seat = position.turn
    rest = [by_suit(position.hands[seat.after(turns)])[card.suit] for turns in (1, 2, 3)]
    return not any(low < between < high for cards in (position.trick, *rest) for between in cards)


def ducks(position: Position, card: Card) -> bool:
    """Does he follow low, and so let the other side win a trick that he could take?"""
    if not position.trick or card.suit is not position.trick[0].suit:
        return False
    seat, best = position.winning
    if seat.side is position.turn.side or position.beats(card, best):
        return False
    top = holding(position.hands[position.turn], card.suit)[0]
    partners = holding(position.hands[position.turn.partner], card.suit) if len(position.trick) == 1 else []
    return position.beats(top, best) and stands(position, best) and not (partners and partners[0] > best)


def stands(position: Position, card: Card) -> bool:
    """Has no opponent who is still to play a higher card of the suit, or a ruff?"""
    led = position.trick[0].suit if position.trick else card.suit
    for turns in (1, 3):
        if len(position.trick) + turns < 4:
            hand = by_suit(position.hands[position.turn.after(turns)])
            cards = hand[led] or (() if position.trump is None else hand[position.trump])
            if cards and position.beats(cards[0], card):
                return False
    return True


def is_automatic(position: Position, card: Card) -> bool:
    """Would anyone play it? No lead is, unless it cashes a winner."""
    if not position.trick:
        return stands(position, card) or len({each.suit for each in position.legal()}) == 1
    return card in _automatic(position, position.legal())[:1] or len(position.legal()) == 1


def _automatic(position: Position, cards: list[Card]) -> list[Card]:
    if not position.trick:
        return [card for card in cards if stands(position, card)] or cards
    if cards[0].suit is position.trick[0].suit:
        natural = min(cards, key=lambda card: _follow(position, card))
        return [natural, *(card for card in cards[:1] if card != natural and not ducks(position, card))]
    return _automatic_when_void(position, cards)


def _automatic_when_void(position: Position, cards: list[Card]) -> list[Card]:
    trumps = [card for card in cards if card.suit is position.trump]
    if ruffs := [card for card in trumps if _takes_their_trick(position, card)]:
        return [min(ruffs)]
    discards = [card for card in cards if card not in trumps]
    if not discards:
        return [min(trumps, key=lambda card: _void(position, card))]
    return _least_needed(position, discards) + trumps[:1]


def _least_needed(position: Position, discards: list[Card]) -> list[Card]:
    """Nobody guards a suit against a hand that cannot get in."""
    live = [seat for seat in (position.turn.after(), position.turn.after(3)) if _has_entry(position, seat)]
    threats = {card.suit for seat in live for card in position.hands[seat]}
    worth = {
        card: min(_worth(position, card), _GUARD if card.suit in threats else _WINNER) for card in discards
    }
    return [card for card in discards if worth[card] == min(worth.values())]


def _takes_their_trick(position: Position, ruff: Card) -> bool:
    """It cannot be overruffed, and partner was not going to win the trick anyway."""
    led, seat = position.trick[0], position.turn
    if len(position.trick) == 1:
        third, last = (holding(position.hands[seat.after(n)], led.suit) for n in (1, 2))
        if last and last[0] > max([led, *third]):
            return False
    return (
        position.beats(ruff, position.winning[1]) and stands(position, ruff) and not _partner_has_it(position)
    )


def _has_entry(position: Position, seat: Seat) -> bool:
    """He is winning this trick, or could ruff or overtake something."""
    leads = [*position.hands[seat.partner], position.trick[0]]
    return seat is position.winning[0] or any(
        card.suit is position.trump or any(card.suit is lead.suit and card > lead for lead in leads)
        for card in position.hands[seat]
    )


def _partner_has_it(position: Position) -> bool:
    seat, best = position.winning
    return seat is position.turn.partner and stands(position, best)


def _lead(position: Position, card: Card) -> tuple[int, ...]:
    """A winner, or else the lead that gives least away."""
    seat = position.turn
    held, partners = (holding(position.hands[each], card.suit) for each in (seat, seat.partner))
    theirs = holding(position.hands[seat.after()] | position.hands[seat.after(3)], card.suit)
    longest = max(len(holding(position.hands[seat.after(n)], card.suit)) for n in (1, 3))
    top = max(held + partners)
    ruffs = not partners and bool(holding(position.hands[seat.partner], position.trump))
    takes = stands(position, card) or (card == held[-1] and (ruffs or stands(position, top)))
    frozen = any(other < top for other in theirs[:longest]) or not theirs
    sequence = len(held) > 1 and card == held[0] and not any(held[1] < other < card for other in theirs)
    return not stands(position, card), not takes, frozen and not sequence, not sequence, card.rank


def _follow(position: Position, card: Card) -> tuple[int, ...]:
    best = position.winning[1]
    beats = position.beats(card, best) and not _partner_has_it(position)
    last = holding(position.hands[position.turn.partner], card.suit) if len(position.trick) == 1 else []
    third = holding(position.hands[position.turn.after()], card.suit) if len(position.trick) < 3 else []
    takes = beats and stands(position, card)
    # Cover, or play third hand high, when that stops a lesser card from winning.
    cheapest = min([best, *third], key=lambda other: (other < best, other.rank))
    forces = beats and card > cheapest and not (last and last[0] > max([best, *third]))
    needed = len(position.trick) == 2 or all(other < best or other > card for other in third)
    return not takes, not (forces and needed), card.rank


def _void(position: Position, card: Card) -> tuple[int, ...]:
    best = position.winning[1]
    if card.suit is position.trump:
        ruffs = position.beats(card, best) and not _partner_has_it(position)
        return 0 if ruffs and stands(position, card) else 2 if ruffs else 4, 0, card.rank
    held = holding(position.hands[position.turn], card.suit)
    worth = _seeming_worth(position, card)
    return 3 if worth else 1, card != held[-1], worth, card.rank


def _seeming_worth(position: Position, card: Card) -> int:
    """He keeps the suit that they need to break, before a guard against a hand with no sure entry."""
    mine, left, partners, right = (
        by_suit(position.hands[position.turn.after(n)])[card.suit] for n in range(4)
    )
    worth = _worth_of(card, mine, left, right)
    rounds = max(len(left), len(right))
    if worth == _GUARD:
        threats = [position.turn.after(n) for n, held in ((1, left), (3, right)) if held]
        return _GUARD if any(_is_sure_to_get_in(position, seat) for seat in threats) else _WINNER
    tops = count_above(max(mine + partners), left + right)
    must_break = max(2, len(mine)) <= tops < min(rounds, len(mine + partners))
    return _GUARD if must_break else worth


def _is_sure_to_get_in(position: Position, seat: Seat) -> bool:
    if seat is position.winning[0]:
        return True
    defenders = position.hands[seat.after(1)] | position.hands[seat.after(3)]
    return any(
        card.suit is position.trump or not count_above(card, holding(defenders, card.suit))
        for card in position.hands[seat]
    )


def _worth(position: Position, card: Card) -> int:
    """What that discard gives up."""
    held = by_suit(position.hands[position.turn])[card.suit]
    return _worth_of(
        card, held, *(by_suit(position.hands[position.turn.after(n)])[card.suit] for n in (1, 3))
    )


@lru_cache(maxsize=1 << 14)
def _worth_of(card: Card, held: tuple[Card, ...], left: tuple[Card, ...], right: tuple[Card, ...]) -> int:
    theirs = tuple(sorted(left + right, reverse=True)[: max(len(left), len(right))])
    if tricks_against(theirs, tuple(other for other in held if other != card)) > tricks_against(theirs, held):
        return _GUARD
    return _IDLE if any(other > card for other in theirs) else _WINNER
