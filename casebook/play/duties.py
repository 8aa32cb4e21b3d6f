"""What each kind of step in a statement binds the claimer to play."""

from collections.abc import Callable
from typing import NamedTuple

from casebook.bridge.cards import SUITS, Card, Hand, Suit, holding
from casebook.play.claim import Stated, Verb
from casebook.play.picture import Breaks, View
from casebook.play.turn import Lapse, Turn


class Duty(NamedTuple):
    """The cards that a step allows now; with none, the step waits and he plays normally."""

    cards: list[Card]
    completes: bool = False
    cashing: bool = False
    """Third hand is then to play from the top."""
    from_other_hand: bool = False
    """The step starts in the hand that is not on lead."""


WAIT = Duty([])
Verdict = Duty | Lapse | None
"""None when the step is done."""


def duty(step: Stated, turn: Turn) -> Verdict:
    handler = _HANDLERS.get(step.verb)
    return handler(step, turn) if handler else None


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


def _cross(turn: Turn, for_suit: Suit | None, *, saving_trumps: bool = False) -> Duty | Lapse:
    """Go to the other hand, to a winner or with a ruff; in the suit itself only if there is no other way."""
    entries = [
        s for s in SUITS if holding(turn.hand, s) and (turn.masters(turn.opposite, s) or s in turn.ruffable())
    ]
    entries = [suit for suit in entries if suit is not for_suit] or entries
    if saving_trumps:
        entries = [suit for suit in entries if suit is not turn.position.trump] or entries
    cards = [holding(turn.hand, suit)[-1] for suit in entries]
    return Duty(cards, cashing=True, from_other_hand=True) if cards else Lapse.ILLEGAL


def _our_lead(turn: Turn, suit: Suit | None) -> bool:
    trick = turn.position.trick
    return len(trick) == 2 and suit in (None, trick[0].suit)


def _begun(suit: Suit | None, turn: Turn) -> bool:
    """Has he played a card of the suit since the claim?"""
    start = turn.claim.position
    return any(holding(start.hands[seat] - turn.position.hands[seat], suit) for seat in turn.player.own)


def _has_his_tricks(turn: Turn, card: Card | None = None) -> bool:
    return turn.makes(turn.need, View(Breaks.ANY), card)


def _play(step: Stated, turn: Turn) -> Verdict:
    card, position = step.card, turn.position
    if card is None or card not in turn.hand | turn.opposite:
        return None
    if not position.trick:
        if card in turn.hand:
            return Duty([card])
        towards = holding(turn.hand, card.suit)[-1:]
        return Duty(towards, from_other_hand=True) if towards else _cross(turn, card.suit)
    if card not in position.legal():
        return WAIT
    follows, best = card.suit is position.trick[0].suit, position.winning[1]
    if not position.beats(card, best):
        # A small card named next goes under partner's winner, or under a card that he saw as he spoke.
        idle = not turn.is_master(card) and card.suit is not position.trump
        under = turn.partner_wins and (follows or idle) and not turn.is_master(card)
        seen = follows and best in turn.claim.position.trick and not turn.partner_wins
        return Duty([card]) if under or seen else WAIT
    if turn.partner_wins and (turn.is_master(card) or not follows) and turn.is_master(best):
        return WAIT
    return Duty([card]) if follows or _our_lead(turn, None) or turn.trick == 1 else WAIT


def _run(suit: Suit, turn: Turn) -> Verdict:
    if turn.position.trick:
        return Duty(from_the_top(turn)) if _our_lead(turn, suit) else WAIT
    if cards := cashing_leads(turn, suit) or holding(turn.hand, suit)[:1]:
        return Duty(cards, cashing=True)
    return _cross(turn, suit) if holding(turn.opposite, suit) else None


def _draw_trumps(step: Stated, turn: Turn) -> Verdict:
    trump = turn.position.trump
    if trump is None:
        return None
    ours, out = holding(turn.hand | turn.opposite, trump), holding(turn.against, trump)
    # He plays at least one round even if he has miscounted, and leaves the master trumps out.
    finished = not ours or (_begun(trump, turn) and (not out or out[-1] > ours[0]))
    verdict = None if finished and not _our_lead(turn, trump) else _run(trump, turn)
    if isinstance(verdict, Duty) and verdict.from_other_hand:
        # He did not say how he gets to his trumps, so he may go the safe way round.
        view = View(Breaks.USUAL)
        if not any(turn.makes(turn.need, view, card) for card in verdict.cards) and turn.makes(
            turn.need, view
        ):
            return verdict._replace(cards=[], cashing=False)
    return verdict


def _lead(step: Stated, turn: Turn) -> Verdict:
    if step.suit is None or not holding(turn.hand | turn.opposite, step.suit):
        return Lapse.ILLEGAL
    if turn.position.trick:
        # The round that he had just led counts.
        begun = _our_lead(turn, step.suit) and turn.trick == 1 and bool(turn.claim.position.trick)
        return Duty(from_the_top(turn), completes=True) if begun else WAIT
    if cards := cashing_leads(turn, step.suit) or holding(turn.hand, step.suit):
        return Duty(cards, completes=True, cashing=bool(turn.masters(turn.hand | turn.opposite, step.suit)))
    return _cross(turn, step.suit)


def _cash(step: Stated, turn: Turn) -> Verdict:
    if step.suit is None or (
        _begun(step.suit, turn) and not turn.masters(turn.hand | turn.opposite, step.suit)
    ):
        return None
    return _run(step.suit, turn)


def _finesse(step: Stated, turn: Turn) -> Verdict:
    position, way = turn.position, turn.progress.finesse
    if way is None:
        return WAIT if position.trick else Lapse.ILLEGAL
    card, suit = _finessing_card(step, turn), way.card.suit
    if card is None:
        return None
    here = holding(turn.hand, suit)
    if not position.trick:
        if position.turn.after() is way.through:
            return Duty([card] if card in here else here[-1:]) if here else _no_more(suit, turn)
        crossing = _cross(turn, suit) if holding(turn.opposite, suit) else Lapse.ILLEGAL
        return _no_more(suit, turn) if isinstance(crossing, Lapse) else crossing
    if not _our_lead(turn, suit) or position.leader.after() is not way.through:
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
    return None if _begun(suit, turn) else Lapse.ILLEGAL


def _finessing_card(step: Stated, turn: Turn) -> Card | None:
    """The card that he finesses with; then its equal, if he has to finesse again."""
    position, way = turn.position, turn.progress.finesse
    assert way is not None
    suit, against = way.card.suit, way.against
    ours = holding(
        (turn.hand | turn.opposite).union(position.trick[:1] if _our_lead(turn, None) else ()), suit
    )
    if way.card in ours:
        return way.card
    later = turn.claim.statement[turn.progress.step + 1 :]
    if any(other != step and suit in (other.suit, other.card and other.card.suit) for other in later):
        return None
    out = holding(turn.against.union(position.trick[1:]), suit)
    behind = position.hands[way.through.after()]
    catches = against and (any(c > against for c in holding(behind, suit)) or holding(behind, position.trump))
    if not against or against not in out or not catches or (not position.trick and _has_his_tricks(turn)):
        return None
    floor = next((card for card in out if card < against), None)
    return next((card for card in ours if card < against and (floor is None or card > floor)), None)


def _ruff(step: Stated, turn: Turn) -> Verdict:
    position, once = turn.position, step.verb is Verb.RUFF
    if position.trick:
        led = position.trick[0].suit
        if step.suit not in (None, led) or led is position.trump or holding(turn.hand, led):
            return WAIT
        trumps = [c for c in holding(turn.hand, position.trump) if position.beats(c, position.winning[1])]
        if turn.partner_wins and len(trumps) < len(turn.hand):
            return WAIT
        chosen = trumps if step.high is None else trumps[:1] if step.high else trumps[-1:]
        return Duty(
            [step.card] if step.card and step.card in trumps else chosen, completes=once and bool(trumps)
        )
    only_trumps = len(holding(turn.opposite, position.trump)) == len(turn.opposite)
    lowest = [holding(turn.hand, suit)[-1] for suit in turn.ruffable() if step.suit in (None, suit)]
    if cards := [card for card in lowest if only_trumps or not turn.is_master(card)]:
        return Duty(cards)
    waiting = [suit for suit in turn.ruffable(here=True) if step.suit in (None, suit)]
    if any(not turn.is_master(holding(turn.opposite, suit)[-1]) for suit in waiting):
        return _cross(turn, step.suit, saving_trumps=True) if once or step.suit is not None else None
    if step.suit is None or lowest or waiting:
        return None
    # A ruff in a suit that both hands hold is a revoke, unless cashing winners first makes a void.
    shorter = min(len(holding(hand, step.suit)) for hand in (turn.hand, turn.opposite))
    if 0 < shorter <= len(turn.masters(turn.hand | turn.opposite, step.suit)):
        return _run(step.suit, turn)
    return Lapse.ILLEGAL if once or shorter else None


def _discard(step: Stated, turn: Turn) -> Verdict:
    position, thrown = turn.position, step.thrown
    on = step.card.suit if step.card else step.suit

    def named(hand: Hand) -> list[Card]:
        return [thrown] * (thrown in hand) if isinstance(thrown, Card) else holding(hand, thrown)[-1:]

    if on is None or not named(turn.hand | turn.opposite):
        return None
    if position.trick:
        if position.trick[0].suit is not on:
            return WAIT
        if not holding(turn.hand, on):
            return Duty(named(turn.hand), completes=True) if named(turn.hand) else WAIT
        if step.card in position.trick:
            return Lapse.ILLEGAL
        return Duty(from_the_top(turn)) if _our_lead(turn, on) else WAIT
    # He goes as far as the revoke.
    illegal = (
        Duty([step.card])
        if step.card and step.card in turn.hand and holding(turn.opposite, on)
        else Lapse.ILLEGAL
    )
    # The suit is run from the longer hand until the other can discard.
    short, long = sorted((turn.hand, turn.opposite), key=lambda hand: len(holding(hand, on)))
    if len(holding(short, on)) == len(holding(long, on)) or not named(short):
        return illegal
    if step.card is not None and step.card not in long:
        return illegal
    if holding(short, on):
        others = [card for card in cashing_leads(turn, on) if card != step.card]
        spare = len(turn.masters(turn.hand | turn.opposite, on)) > len(holding(short, on))
        first = others or [card for card in turn.masters(turn.hand, on) if card != step.card][:1]
        return Duty(first, cashing=True) if first and spare else illegal
    if long is not turn.hand:
        return _cross(turn, on)
    return Duty([step.card] if step.card else holding(long, on)[:1])


def _give_up(step: Stated, turn: Turn) -> Verdict:
    position, ours = turn.position, turn.hand | turn.opposite
    knocks_out = step.card in turn.claim.opposing_cards
    if knocks_out and step.card not in turn.against:
        return None
    if position.trick:
        return WAIT
    suits = [s for s in SUITS if not turn.masters(ours, s)] if step.suit is None else [step.suit]
    losers = [card for card in ours if card.suit in suits and not turn.is_master(card)]
    if step.card and step.card in ours:
        losers = [step.card]
    cards = sorted(turn.hand.intersection(losers))
    if not losers:
        return None if _begun(step.suit, turn) else Lapse.CONCEDES_ONLY
    last = turn.progress.step + 1 == turn.claim.steps and not turn.claim.says(Verb.TECHNIQUE)
    if last and not knocks_out and _has_his_tricks(turn) and not any(_has_his_tricks(turn, c) for c in cards):
        return Lapse.CONCEDES_ONLY
    if towards := cards or holding(turn.hand, step.suit)[-1:]:
        return Duty(towards, completes=not knocks_out)
    return _cross(turn, step.suit)


_HANDLERS: dict[Verb, Callable[[Stated, Turn], Verdict]] = {
    Verb.PLAY: _play,
    Verb.LEAD: _lead,
    Verb.DRAW_TRUMPS: _draw_trumps,
    Verb.CASH: _cash,
    Verb.FINESSE: _finesse,
    Verb.RUFF: _ruff,
    Verb.CROSSRUFF: _ruff,
    Verb.DISCARD: _discard,
    Verb.GIVE_UP: _give_up,
}
