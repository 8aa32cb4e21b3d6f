"""A finesse that he stated."""

from casebook.bridge.cards import Card, Suit, holding
from casebook.play.book.duties.steps import (
    WAIT,
    Duty,
    Verdict,
    cross,
    has_begun,
    has_his_tricks,
    is_our_lead,
)
from casebook.play.book.node import Lapse
from casebook.play.book.rule import Effect, Example, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Stated


@rule(
    Effect.BINDS,
    "Laws 68C and 70E1",
    Example("AQ.2.. 76..9. 54.A.. K3..8.", line=["finesse SQ"], tricks=3, without=2),
)
def takes_a_finesse(step: Stated, turn: Turn) -> Verdict:
    """He takes a finesse that he stated, and covers if the card appears. With no direction given or marked,
    it goes whichever way is worse for him."""
    position, way = turn.position, turn.progress.finesse
    if way is None:
        return WAIT if position.trick else Lapse.ILLEGAL
    card, suit = _finessing_card(turn), way.card.suit
    if card is None:
        return None
    here = holding(turn.hand, suit)
    if not position.trick:
        if position.turn.after() is way.through:
            return Duty([card] if card in here else here[-1:]) if here else _no_more(suit, turn)
        crossing = cross(turn, suit) if holding(turn.opposite, suit) else Lapse.ILLEGAL
        return None if isinstance(crossing, Lapse) and has_begun(suit, turn) else crossing
    if not is_our_lead(turn, suit) or position.leader.after() is not way.through:
        return WAIT
    winner, best = position.winning
    if winner is way.through and position.beats(best, card):
        return Duty(
            [c for c in position.legal() if position.beats(c, best)] or position.legal(), completes=True
        )
    if turn.progress.cashing or (best == position.trick[0] and turn.is_master(best)):
        return WAIT
    if card in here and position.trick[0] < card:
        return Duty([card])
    # The card led is left to run, so it is neither overtaken nor ruffed.
    return Duty(here[-1:] or [other for other in position.legal() if other.suit is not position.trump])


def _no_more(suit: Suit, turn: Turn) -> Verdict:
    return None if has_begun(suit, turn) else Lapse.ILLEGAL


def _finessing_card(turn: Turn) -> Card | None:
    """The card that he finesses with; then its equal, if he has to finesse again."""
    position, way = turn.position, turn.progress.finesse
    assert way is not None
    ours = holding(turn.ours.union(position.trick[:1] if is_our_lead(turn, None) else ()), way.card.suit)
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
    position, way, step = turn.position, turn.progress.finesse, turn.claim.statement[turn.progress.step]
    assert way is not None
    suit, against = way.card.suit, way.against
    later = turn.claim.statement[turn.progress.step + 1 :]
    if any(other != step and suit in (other.suit, other.card and other.card.suit) for other in later):
        return None
    out = holding(turn.against.union(position.trick[1:]), suit)
    behind = position.hands[way.through.after()]
    catches = against and (any(c > against for c in holding(behind, suit)) or holding(behind, position.trump))
    if not against or against not in out or not catches or (not position.trick and has_his_tricks(turn)):
        return None
    floor = next((card for card in out if card < against), None)
    return next((card for card in ours if card < against and (floor is None or card > floor)), None)
