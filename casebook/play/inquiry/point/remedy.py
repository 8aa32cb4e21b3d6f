"""The squeeze or endplay, if there is one, by which a player who saw every card would do better."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, Suit
from casebook.bridge.position import Position
from casebook.play.book.game import Game
from casebook.play.book.opponents import most_natural_first
from casebook.play.inquiry.lines import Play
from casebook.play.inquiry.point.story import LineTrick, Story, suits_of
from casebook.play.inquiry.point.winners import Winners
from casebook.play.search.oddness import plainness


class Coup(Enum):
    SQUEEZE = auto()
    ENDPLAY = auto()


class Remedy(NamedTuple):
    coup: Coup
    victim: Seat
    card: Card
    """The squeeze card, or the one with which he is thrown in."""
    suits: list[Suit]
    """Those that he has left to throw or to lead."""


def better_line(game: Game, story: Story) -> Story | None:
    if not story.slips or story.claim.by_defender:
        return None
    return Story(story.claim, tuple(_played_better(game, story, story.slips[0])), story.aim)


def remedy(game: Game, better: Story, slip: Play) -> Remedy | None:
    later = [
        trick for trick in better.tricks[slip.trick :] if better.is_our_lead(better.tricks[trick.number - 2])
    ]
    for trick in later:
        if is_endplayed(game, better, trick):
            victim, throw_in = trick.before.leader, better.tricks[trick.number - 2]
            return Remedy(Coup.ENDPLAY, victim, throw_in.card, sorted(suits_of(trick.before.hands[victim])))
    return _squeeze(better, slip)


def _played_better(game: Game, story: Story, slip: Play) -> Iterator[Play]:
    """The same line as far as the slip, and then the plainest of the solver's best cards."""
    before = story.line[: story.line.index(slip)]
    yield from before
    position = story.claim.position.replay([play.card for play in before])
    while position.tricks_left:
        cards = game.solver.best(position, _in_order(story, position), story.aim).cards
        trick = story.claim.position.tricks_left - position.tricks_left + 1
        yield Play(position.turn, cards[0], trick)
        position = position.play(cards[0])


def _in_order(story: Story, position: Position) -> list[Card]:
    cards = story.claim.in_order(position.legal())
    if position.turn.side is story.claim.by.side:
        return sorted(cards, key=lambda card: plainness(position, card))
    return most_natural_first(position, cards)


def is_endplayed(game: Game, story: Story, trick: LineTrick) -> bool:
    """Does he make more tricks with that opponent on lead than he could from either of his own hands?"""
    if story.is_our_lead(trick):
        return False
    tricks = min(story.aim, len(story.won)) - len([each for each in story.won if each.number < trick.number])
    his_leads = (trick.before._replace(leader=trick.before.leader.after(n)) for n in (1, 3))
    return not any(game.solver.makes(position, tricks) for position in his_leads)


def _squeeze(better: Story, slip: Play) -> Remedy | None:
    thrown = Winners(better, len(better.won)).guard_thrown()
    if thrown is None or thrown.trick < slip.trick:
        return None
    trick = better.tricks[thrown.trick - 1]
    suits = sorted(suits_of(trick.before.hands[thrown.seat]) - {better.trump})
    return Remedy(Coup.SQUEEZE, thrown.seat, trick.card, suits) if len(suits) > 1 else None
