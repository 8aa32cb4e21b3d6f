"""The steps that name a card or a suit: to play it, cash it, throw it or give it up."""

from casebook.bridge.cards import SUITS, Card, Hand, Suit, holding
from casebook.play.book.beliefs import Breaks
from casebook.play.book.duties.steps import (
    WAIT,
    Demand,
    Duty,
    cashing_leads,
    cross,
    from_the_top,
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
    Example("AQ.2.. 76..9. 54.A.. K3..8.", line=["S4", "SQ"], tricks=3, without=2),
)
def plays_a_card(step: Stated, turn: Turn) -> Demand:
    """A card that he names, he plays at its first chance. If it is in the other hand, he leads towards it or
    crosses with a winner or a ruff."""
    card, position = step.card, turn.position
    if card is None or card not in turn.ours:
        return None
    if not position.trick:
        if card in turn.hand:
            return Duty([card])
        towards = holding(turn.hand, card.suit)[-1:]
        return Duty(towards, from_other_hand=True) if towards else cross(turn, card.suit)
    if card not in position.legal() or turn.book.says(keeps_it_for_the_next_trick, step, turn):
        return WAIT
    if position.beats(card, position.winning[1]):
        return Duty([card]) if _goes_up_with(card, turn) else WAIT
    return Duty([card]) if _goes_under(card, turn) else WAIT


def _goes_up_with(card: Card, turn: Turn) -> bool:
    """He wastes no winner or ruff on a trick that partner has won."""
    follows, best = card.suit is turn.position.trick[0].suit, turn.position.winning[1]
    if turn.partner_wins and (turn.is_master(card) or not follows) and turn.is_master(best):
        return False
    return follows or is_our_lead(turn, None) or turn.trick == 1


def _goes_under(card: Card, turn: Turn) -> bool:
    """A small card named next goes under partner's winner, or under a card that he saw as he spoke."""
    position = turn.position
    follows = card.suit is position.trick[0].suit
    if turn.partner_wins:
        return not turn.is_master(card) and (follows or card.suit is not position.trump)
    return follows and position.winning[1] in turn.claim.position.trick


@rule(
    Effect.CONSTRUES,
    "Law 68C; our reading",
    Example(
        "AT... 75... Q8... K6...",
        trick=["SQ", "SK"],
        words="I win this trick and lead the ten of spades.",
        tricks=2,
        without=1,
    ),
)
def keeps_it_for_the_next_trick(step: Stated, turn: Turn) -> bool:
    """A card is meant for the next trick if he first spoke of winning this one, or if it would go under an
    opponent's card at the cost of a trick that he is sure of."""
    position, card = turn.position, step.card
    if turn.trick > 1 or card is None or not turn.claim.position.trick:
        return False
    if step.later:
        return True
    if turn.partner_wins or position.beats(card, position.winning[1]):
        return False
    view = turn.view(Breaks.USUAL)
    return turn.count(view, [card]) < min(turn.need, turn.count(view))


@rule(
    Effect.BINDS,
    "Laws 68C and 70D1",
    Example("..432. 7...98 A.AK.. .98.9.", strain="S", line=["play a heart"], tricks=2, without=3),
)
def leads_a_suit(step: Stated, turn: Turn) -> Demand:
    """To play a suit is to lead one round of it, cashing a top card if he has one."""
    if step.suit is None or not holding(turn.ours, step.suit):
        return Lapse.ILLEGAL
    if turn.position.trick:
        # The round that he had just led counts.
        begun = is_our_lead(turn, step.suit) and turn.trick == 1 and bool(turn.claim.position.trick)
        begun = begun and not step.later
        return Duty(from_the_top(turn), completes=True) if begun else WAIT
    if cards := cashing_leads(turn, step.suit) or holding(turn.hand, step.suit):
        return Duty(cards, completes=True, cashing=bool(turn.masters(turn.ours, step.suit)))
    return cross(turn, step.suit)


@rule(
    Effect.BINDS,
    "Laws 68C and 70D1",
    Example("AQ.2.. K..98. 54.A.. 763...", line=["cash spades"], tricks=3, without=0),
)
def cashes_a_suit(step: Stated, turn: Turn) -> Demand:
    """To cash a suit is to take his top cards in it, with no finesse unless it is marked."""
    if step.suit is None or (has_begun(step.suit, turn) and not turn.masters(turn.ours, step.suit)):
        return None
    return run_the_suit(step.suit, turn)


@rule(
    Effect.BINDS,
    "Law 70D1; WBF Laws Committee, 1 November 2001",
    Example(".A..5432 3.54..AK AK.KQJ.. 54.32.9.", line=["discard HA on SA"], tricks=5, without=3),
)
def makes_a_discard(step: Stated, turn: Turn) -> Demand:
    """He runs a suit until he can make the discard that he stated. If that would be a revoke, he goes as far
    as the revoke."""
    on = step.card.suit if step.card else step.suit
    if on is None or not _to_throw(step, turn.ours):
        return None
    if turn.position.trick:
        return _discarding_on(on, step, turn)
    return _leading_for_a_discard(on, step, turn) or _as_far_as_the_revoke(on, step, turn)


def _to_throw(step: Stated, hand: Hand) -> list[Card]:
    if isinstance(step.thrown, Card):
        return sorted(hand & {step.thrown})
    return holding(hand, step.thrown)[-1:]


def _discarding_on(suit: Suit, step: Stated, turn: Turn) -> Duty | Lapse:
    trick = turn.position.trick
    if trick[0].suit is not suit:
        return WAIT
    if not holding(turn.hand, suit):
        thrown = _to_throw(step, turn.hand)
        return Duty(thrown, completes=True) if thrown else WAIT
    if step.card in trick:
        return Lapse.ILLEGAL
    return Duty(from_the_top(turn)) if is_our_lead(turn, suit) else WAIT


def _leading_for_a_discard(suit: Suit, step: Stated, turn: Turn) -> Duty | Lapse | None:
    """The suit is run from the longer hand until the other can discard. None if it never can."""
    short, long = sorted((turn.hand, turn.opposite), key=lambda hand: len(holding(hand, suit)))
    to_follow = len(holding(short, suit))
    if to_follow == len(holding(long, suit)) or not _to_throw(step, short):
        return None
    if step.card is not None and step.card not in long:
        return None
    if to_follow:
        first = _leads_that_keep(step.card, suit, turn)
        has_a_winner_to_spare = len(turn.masters(turn.ours, suit)) > to_follow
        return Duty(first, cashing=True) if first and has_a_winner_to_spare else None
    if long is not turn.hand:
        return cross(turn, suit)
    return Duty([step.card] if step.card else holding(long, suit)[:1])


def _leads_that_keep(kept: Card | None, suit: Suit, turn: Turn) -> list[Card]:
    others = [card for card in cashing_leads(turn, suit) if card != kept]
    return others or [card for card in turn.masters(turn.hand, suit) if card != kept][:1]


def _as_far_as_the_revoke(suit: Suit, step: Stated, turn: Turn) -> Duty | Lapse:
    if step.card and step.card in turn.hand and holding(turn.opposite, suit):
        return Duty([step.card])
    return Lapse.ILLEGAL


@rule(
    Effect.BINDS,
    "Laws 68C and 70D1",
    Example("...432 ...987 AQ.2.. K3.A..", claims=2, line=["give up a heart"], tricks=2, without=1),
)
def gives_up_a_trick(step: Stated, turn: Turn) -> Demand:
    """To give up a trick is to lead a loser, and to knock out a card is to go on until it is played."""
    knocks_out = step.card in turn.claim.opposing_cards
    if knocks_out and step.card not in turn.against:
        return None
    if turn.position.trick:
        return WAIT
    if not (losers := _losers(step, turn)):
        return None if has_begun(step.suit, turn) else Lapse.CONCEDES_ONLY
    cards = sorted(turn.hand.intersection(losers))
    if not knocks_out and turn.book.says(only_names_a_loser, turn, cards):
        return Lapse.CONCEDES_ONLY
    if towards := cards or holding(turn.hand, step.suit)[-1:]:
        return Duty(towards, completes=not knocks_out)
    return cross(turn, step.suit)


def _losers(step: Stated, turn: Turn) -> list[Card]:
    """Those that the step may mean, in either hand."""
    ours = turn.ours
    if step.card and step.card in ours:
        return [step.card]
    suits = [s for s in SUITS if not turn.masters(ours, s)] if step.suit is None else [step.suit]
    return [card for card in ours if card.suit in suits and not turn.is_master(card)]


@rule(
    Effect.CONSTRUES,
    "Law 68B1; our reading",
    Example("...432 ...987 AK.2.. .AK.A.", claims=2, line=["give up a heart"], tricks=2, without=0),
)
def only_names_a_loser(turn: Turn, losers: list[Card]) -> bool:
    """If his last step gives up a trick, and to do so at once would cost tricks that he claimed and can
    simply cash, it only names the trick conceded."""
    if turn.progress.step + 1 < turn.claim.steps or turn.claim.says(Verb.TECHNIQUE):
        return False
    claimed = max(0, turn.claim.tricks - turn.node.won)
    return turn.makes(claimed, View(Breaks.ANY)) and not turn.making(losers, claimed, View(Breaks.ANY))
