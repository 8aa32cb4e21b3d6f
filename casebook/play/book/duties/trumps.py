"""The steps that use trumps: to draw them, to ruff and to crossruff."""

from casebook.bridge.cards import SUITS, Card, Suit, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.duties.steps import (
    WAIT,
    Demand,
    Duty,
    cashing_leads,
    cross,
    has_a_marked_tenace,
    has_begun,
    is_our_lead,
    run_the_suit,
)
from casebook.play.book.node import Lapse
from casebook.play.book.picture import View
from casebook.play.book.rule import Effect, Example, rule
from casebook.play.book.turn import Turn
from casebook.play.claim import Stated, Verb


@rule(
    Effect.BINDS,
    "Laws 68C and 70D1",
    Example(
        "..432. 7...98 A.AK.. .98.9.", strain="S", line=["draw trumps"], forgotten=["S7"], tricks=3, without=2
    ),
)
def draws_trumps(step: Stated, turn: Turn) -> Demand:
    """To draw trumps is to lead them from the top while he thinks that any are out, bar the master."""
    trump = turn.position.trump
    if trump is None:
        return None
    ours, out = holding(turn.ours, trump), holding(turn.against, trump)
    drawn = not ours or not out or out[-1] > ours[0]
    owes_a_round = turn.book.says(draws_at_least_one_round, turn)
    if drawn and not is_our_lead(turn, trump) and not (ours and owes_a_round):
        return None
    verdict = run_the_suit(trump, turn)
    if not isinstance(verdict, Duty) or not verdict.cards:
        return verdict
    if turn.book.says(draws_with_a_marked_finesse, verdict, turn):
        return WAIT
    if turn.book.says(crosses_safely, verdict, turn):
        return verdict._replace(cards=[], cashing=False)
    return verdict


def _costs_the_claim(cards: list[Card], turn: Turn) -> bool:
    view = View(Breaks.USUAL)
    return not turn.making(cards, turn.need, view) and turn.makes(turn.need, view)


@rule(
    Effect.CONSTRUES,
    "Law 70C1",
    Example(
        "..432. 7...98 A.AK.. .98.9.",
        strain="S",
        line=["draw trumps"],
        trumps_thought_out=0,
        tricks=3,
        without=2,
    ),
)
def draws_at_least_one_round(turn: Turn) -> bool:
    """If a trump is out, he plays one round even though he has miscounted them or it is the master."""
    trump = turn.position.trump
    return not has_begun(trump, turn) and bool(holding(turn.against | turn.picture.overlooked, trump))


@rule(
    Effect.CONSTRUES,
    "Law 70E1",
    Example(
        "32.A.. Q5.3.. AJ.2.. .654..",
        strain="S",
        line=["draw trumps"],
        known_voids={"W": ["S"]},
        tricks=3,
        without=2,
    ),
)
def draws_with_a_marked_finesse(duty: Duty, turn: Turn) -> bool:
    """Once an opponent has shown out of trumps, he may cross and take the marked finesse to draw them."""
    trump = turn.position.trump
    if trump is None or not turn.picture.has_shown_out(trump):
        return False
    if not turn.position.trick and has_a_marked_tenace(turn, trump):
        return True
    out, ours = holding(turn.against, trump), holding(turn.ours, trump)
    rounds = ours[: len(out)]
    if all(map(turn.is_master, rounds)) or not turn.is_master(ours[0]):
        return False
    view = View(Breaks.USUAL)
    return turn.count(view, duty.cards) < min(turn.need, turn.count(view))


@rule(
    Effect.CONSTRUES,
    "White Book 8.70.2; our reading",
    Example(
        "K.A7..A 43..9.9 J2..A.2 .9862..",
        strain="S",
        line=["draw trumps"],
        known_voids={"W": ["S", "C"]},
        tricks=4,
        without=3,
    ),
)
def crosses_safely(duty: Duty, turn: Turn) -> bool:
    """He did not say how he gets to his trumps, or back for a ruff, so he may go the safe way round."""
    return duty.from_other_hand and _costs_the_claim(duty.cards, turn)


@rule(
    Effect.BINDS,
    "Laws 68C and 70D1",
    Example(".32.. 7...3 92... .54..", strain="S", leader="N", line=["ruff high"], tricks=1, without=2),
)
def takes_a_ruff(step: Stated, turn: Turn) -> Demand:
    """He takes a ruff that he stated, as high as he said, first cashing winners if that makes the void."""
    return _ruffing_in(step, turn) if turn.position.trick else _leading_for_a_ruff(step, turn)


@rule(
    Effect.BINDS,
    "Laws 68C and 70D1",
    Example(
        "AK..32. 3.9.97. QJ.72.. 42.8.8.",
        strain="S",
        line=["crossruff"],
        forgotten=["S4", "S3", "S2"],
        tricks=4,
        without=3,
    ),
)
def crossruffs(step: Stated, turn: Turn) -> Demand:
    """On a crossruff he ruffs back and forth, and leads no trump while there is a loser left to ruff."""
    if turn.position.trick:
        return _ruffing_in(step, turn)
    verdict = _leading_for_a_ruff(step, turn)
    if verdict is not None or step.suit is not None or not _has_a_ruff_to_come(turn):
        return verdict
    trump = turn.position.trump
    if side_winners := [card for suit in SUITS if suit is not trump for card in cashing_leads(turn, suit)]:
        return Duty(side_winners, cashing=True)
    return Duty([card for card in turn.position.legal() if card.suit is not trump])


def _has_a_ruff_to_come(turn: Turn) -> bool:
    trump = turn.position.trump
    for suit in SUITS:
        short, long = sorted((turn.hand, turn.opposite), key=lambda hand: len(holding(hand, suit)))
        extra = holding(long, suit)[len(holding(short, suit)) :]
        if suit is not trump and holding(short, trump) and not all(map(turn.is_master, extra)):
            return True
    return False


def _ruffing_in(step: Stated, turn: Turn) -> Demand:
    position, led = turn.position, turn.position.trick[0].suit
    if step.suit not in (None, led) or led is position.trump or holding(turn.hand, led):
        return WAIT
    trumps = [c for c in holding(turn.hand, position.trump) if position.beats(c, position.winning[1])]
    if turn.partner_wins and len(trumps) < len(turn.hand):
        return WAIT
    chosen = trumps if step.high is None else trumps[:1] if step.high else trumps[-1:]
    # To overruff when his own winner is ruffed is not the ruff that he spoke of.
    led_a_winner = is_our_lead(turn, None) and turn.is_master(position.trick[0])
    is_ruffed = position.winning[1].suit is position.trump
    completes = step.verb is Verb.RUFF and bool(trumps) and not (led_a_winner and is_ruffed)
    return Duty([step.card] if step.card and step.card in trumps else chosen, completes=completes)


def _leading_for_a_ruff(step: Stated, turn: Turn) -> Demand:
    once = step.verb is Verb.RUFF
    lowest = [holding(turn.hand, suit)[-1] for suit in turn.ruffable() if step.suit in (None, suit)]
    if cards := _will_be_ruffed(lowest, turn):
        return Duty(cards)
    waiting = [suit for suit in turn.ruffable(here=True) if step.suit in (None, suit)]
    if any(not turn.is_master(holding(turn.opposite, suit)[-1]) for suit in waiting):
        return _back_for_a_ruff(step, turn) if once or step.suit is not None else None
    if step.suit is None or lowest or waiting:
        return None
    return _making_a_void(step.suit, turn, once=once)


def _back_for_a_ruff(step: Stated, turn: Turn) -> Demand:
    crossing = cross(turn, step.suit, saving_trumps=True)
    if isinstance(crossing, Duty) and turn.book.says(crosses_safely, crossing, turn):
        return WAIT
    return crossing


def _will_be_ruffed(leads: list[Card], turn: Turn) -> list[Card]:
    """The losers, or any card if the other hand has nothing but trumps."""
    only_trumps = len(holding(turn.opposite, turn.position.trump)) == len(turn.opposite)
    return [card for card in leads if only_trumps or not turn.is_master(card)]


def _making_a_void(suit: Suit, turn: Turn, *, once: bool) -> Demand:
    """A ruff in a suit that both hands hold is a revoke, unless cashing winners first makes a void."""
    shorter = min(len(holding(hand, suit)) for hand in (turn.hand, turn.opposite))
    if 0 < shorter <= len(turn.masters(turn.ours, suit)):
        return run_the_suit(suit, turn)
    return Lapse.ILLEGAL if once or shorter else None
