"""What a step of the statement asks of him now, and the ways of cashing and crossing that all steps share."""

from typing import NamedTuple

from casebook.bridge.cards import SUITS, Card, Suit, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.node import Lapse
from casebook.play.book.picture import View
from casebook.play.book.turn import Turn


class Duty(NamedTuple):
    """The cards that a step allows now; with none, the step waits and he plays normally."""

    cards: list[Card]
    completes: bool = False
    cashing: bool = False
    """Third hand is then to play from the top."""
    from_other_hand: bool = False
    """The step starts in the hand that is not on lead."""


WAIT = Duty([])
Demand = Duty | Lapse | None
"""None when the step is done."""


def from_the_top(turn: Turn) -> list[Card]:
    """What third hand may play to a suit that is being cashed: no finesse unless it is marked."""
    position = turn.position
    cards = holding(turn.hand, position.trick[0].suit)
    if turn.partner_wins or not cards or not position.beats(cards[0], position.winning[1]):
        return position.legal()
    return [card for card in cards if card == cards[0] or turn.wins(card)]


def cashing_leads(turn: Turn, suit: Suit) -> list[Card]:
    """A master card, or a low card to one in the other hand."""
    low = holding(turn.hand, suit)[-1:] if turn.masters(turn.opposite, suit) else []
    return list(dict.fromkeys(turn.masters(turn.hand, suit)[:1] + low))


def cross(turn: Turn, for_suit: Suit | None, *, saving_trumps: bool = False) -> Duty | Lapse:
    """Go to the other hand, to a winner or with a ruff; in the suit itself only if there is no other way."""
    entries = [suit for suit in SUITS if _overtakes(turn, suit) or suit in turn.ruffable()]
    entries = [suit for suit in entries if suit is not for_suit] or entries
    if saving_trumps:
        entries = [suit for suit in entries if suit is not turn.position.trump] or entries
    cards = [holding(turn.hand, suit)[-1] for suit in entries]
    return Duty(cards, cashing=True, from_other_hand=True) if cards else Lapse.NO_ENTRY


def _overtakes(turn: Turn, suit: Suit) -> bool:
    """Can a winner in the other hand take a card led from this one?"""
    here, there = holding(turn.hand, suit), turn.masters(turn.opposite, suit)
    return bool(here and there) and there[0] > here[-1]


def has_a_marked_tenace(turn: Turn, suit: Suit) -> bool:
    """Does the hand on lead sit over a guarded card that a show-out has placed, with a way to cross?"""
    held, out = holding(turn.hand, suit), holding(turn.against, suit)
    if turn.claim.by_defender or len(held) < 2 or len(out) < 2 or not holding(turn.opposite, suit):
        return False
    if not held[0] > out[0] > held[1] > out[1] or turn.masters(turn.opposite, suit):
        return False
    return turn.picture.is_void(turn.position.turn.after(), suit) and isinstance(cross(turn, suit), Duty)


def is_our_lead(turn: Turn, suit: Suit | None) -> bool:
    trick = turn.position.trick
    return len(trick) == 2 and suit in (None, trick[0].suit)


def has_begun(suit: Suit | None, turn: Turn) -> bool:
    """Has he played a card of the suit since the claim?"""
    start = turn.claim.position
    return any(holding(start.hands[seat] - turn.position.hands[seat], suit) for seat in turn.player.own)


def has_his_tricks(turn: Turn) -> bool:
    return turn.makes(turn.need, View(Breaks.ANY))


def run_the_suit(suit: Suit, turn: Turn) -> Demand:
    if turn.position.trick:
        return Duty(from_the_top(turn)) if is_our_lead(turn, suit) else WAIT
    if cards := cashing_leads(turn, suit) or holding(turn.hand, suit)[:1]:
        return Duty(cards, cashing=True)
    return cross(turn, suit) if holding(turn.opposite, suit) else None
