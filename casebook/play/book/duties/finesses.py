"""A finesse that he stated."""

from casebook.bridge.cards import Card, Suit, holding
from casebook.play.book.duties.steps import (
    WAIT,
    Demand,
    Duty,
    cross,
    has_begun,
    has_his_tricks,
    is_our_lead,
)
from casebook.play.book.finesse import Finesse
from casebook.play.book.node import Lapse
from casebook.play.book.rule import Effect, Example, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Stated


@rule(
    Effect.BINDS,
    "Laws 68C and 70E1",
    Example("AQ.2.. 76..9. 54.A.. K3..8.", line=["finesse SQ"], tricks=3, without=2),
)
def takes_a_finesse(step: Stated, turn: Turn) -> Demand:
    """He takes a finesse that he stated, and covers if the card appears. With no direction given or marked,
    it goes whichever way is worse for him."""
    position, way = turn.position, turn.progress.finesse
    if way is None:
        return WAIT if position.trick else Lapse.ILLEGAL
    if (card := _finessing_card(way, turn)) is None:
        return None
    if not position.trick:
        return _leading_for_the_finesse(card, way, turn)
    if is_our_lead(turn, card.suit) and position.leader.after() is way.through:
        return _third_hand(card, way, turn)
    return WAIT


def _leading_for_the_finesse(card: Card, way: Finesse, turn: Turn) -> Demand:
    suit = card.suit
    if turn.position.turn.after() is way.through:
        here = holding(turn.hand, suit)
        return Duty([card] if card in here else here[-1:]) if here else _no_more(suit, turn)
    crossing = cross(turn, suit) if holding(turn.opposite, suit) else Lapse.ILLEGAL
    return None if isinstance(crossing, Lapse) and has_begun(suit, turn) else crossing


def _third_hand(card: Card, way: Finesse, turn: Turn) -> Duty:
    position, here = turn.position, holding(turn.hand, card.suit)
    winner, best = position.winning
    if winner is way.through and position.beats(best, card):
        covers = [other for other in position.legal() if position.beats(other, best)]
        return Duty(covers or position.legal(), completes=True)
    if turn.progress.cashing or (best == position.trick[0] and turn.is_master(best)):
        return WAIT
    if card in here and position.trick[0] < card:
        return Duty([card])
    # The card led is left to run, so it is neither overtaken nor ruffed.
    return Duty(here[-1:] or [other for other in position.legal() if other.suit is not position.trump])


def _no_more(suit: Suit, turn: Turn) -> Demand:
    return None if has_begun(suit, turn) else Lapse.ILLEGAL


def _finessing_card(way: Finesse, turn: Turn) -> Card | None:
    """The card that he finesses with; then its equal, if he has to finesse again."""
    led = turn.position.trick[:1] if is_our_lead(turn, None) else ()
    ours = holding(turn.ours.union(led), way.card.suit)
    if way.card in ours:
        return way.card
    return turn.book.says(finesses_again, turn, ours)


@rule(
    Effect.CONSTRUES,
    "Law 70E1; our reading",
    Example(".2.432. 65..KQ. JT9..A. Q43..7.", strain="H", line=["run SJ"], tricks=4, without=3),
)
def finesses_again(turn: Turn, ours: list[Card]) -> Card | None:
    """He repeats a stated finesse while he needs to, unless he went on to say something else of the suit."""
    position, way = turn.position, turn.progress.finesse
    assert way is not None
    suit, against = way.card.suit, way.against
    out = holding(turn.against.union(position.trick[1:]), suit)
    if _says_more_of(suit, turn) or not against or against not in out:
        return None
    if not _can_catch(against, way, turn) or (not position.trick and has_his_tricks(turn)):
        return None
    floor = next((card for card in out if card < against), None)
    return next((card for card in ours if card < against and (floor is None or card > floor)), None)


def _says_more_of(suit: Suit, turn: Turn) -> bool:
    step, *later = turn.claim.statement[turn.progress.step :]
    return any(other != step and suit in (other.suit, other.card and other.card.suit) for other in later)


def _can_catch(against: Card, way: Finesse, turn: Turn) -> bool:
    """Has the hand behind it a higher card, or a trump?"""
    behind = turn.position.hands[way.through.after()]
    higher = [card for card in holding(behind, against.suit) if card > against]
    return bool(higher or holding(behind, turn.position.trump))
