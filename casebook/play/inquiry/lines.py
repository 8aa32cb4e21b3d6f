"""A line card by card, with what is worth saying about each."""

from enum import Enum, auto
from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, holding
from casebook.bridge.position import Position
from casebook.language import Message
from casebook.play.book import habits
from casebook.play.book.beliefs import Breaks
from casebook.play.book.game import Game
from casebook.play.book.opponents import ducks
from casebook.play.book.picture import View
from casebook.play.book.rule import AnyRule, Effect, Rule
from casebook.play.claim import UNORDERED, Claim, Verb
from casebook.play.search.line import Move


class Note(Enum):
    """What a card shows, where no rule of the book says it better."""

    ALLOWED = auto()
    CROSSES = auto()
    UNAWARE = auto()
    MISTAKEN = auto()
    EXPECTS_BREAK = auto()
    GUESSES_DISCARD = auto()
    GUESSES = auto()
    SURPRISES = auto()
    RUFFS = auto()
    OVERRUFFS = auto()
    DUCKS = auto()
    PENALTY_CARD = auto()
    LEAD_REQUIRED = auto()
    LEAD_FORBIDDEN = auto()


class Play(NamedTuple):
    """One card of a line.

    For the claiming side, `also_normal` has the other normal cards and `refused` the other legal ones.
    """

    seat: Seat
    card: Card
    trick: int
    why: Note | AnyRule | None = None
    reason: Message | None = None
    """`why` in words, which a ruling adds where there was a choice worth explaining."""
    about: tuple[Card, ...] = ()
    """The cards that the note speaks of."""
    better: tuple[Card, ...] = ()
    """What would take more tricks, with every card in view."""
    also_normal: tuple[Card, ...] = ()
    refused: tuple[Card, ...] = ()

    @property
    def is_stated(self) -> bool:
        return self.why is habits.statement

    @property
    def note(self) -> Note | None:
        return self.why if isinstance(self.why, Note) else None


_Remark = tuple[Note | AnyRule | None, list[Card]]
"""Why a card was played, and the cards that the reason speaks of."""


def explain(game: Game, moves: list[Move], result: int) -> tuple[Play, ...]:
    """From the last card back, so that a long line is explained as far as the budget goes."""
    better: dict[int, list[Card]] = {}
    with game.budget.allowing(game.budget.whole * 0.25):
        for n, move in reversed(list(enumerate(moves))):
            # The solver knows nothing of penalty cards.
            if game.is_ours(move.node) and not game.claim.penalty_cards:
                better[n] = _better_cards(game, move, result)
    return tuple(
        _played(game, move, better.get(n, [])) for n, move in enumerate(moves) if not move.choice.option
    )


def _better_cards(game: Game, move: Move, result: int) -> list[Card]:
    position, won, card = move.node.position, move.node.won, move.choice.card
    others = [other for other in position.legal() if other != card]
    if not others or result >= game.aim:
        return []
    missed = max(result, won + game.solver.best(position, [card], result - won).tricks) + 1
    if missed > game.aim:
        return []
    better = game.solver.reaching(position, others, missed - won)
    if better and missed < game.aim:
        # One that makes the claim is worth more than one that only gains a trick.
        return game.solver.reaching(position, better, game.aim - won) or better
    return better


def _played(game: Game, move: Move, better: list[Card]) -> Play:
    position, card = move.node.position, move.choice.card
    played = Play(position.turn, card, game.root.position.tricks_left - position.tricks_left + 1)
    penalties = move.node.penalties
    if card in penalties.major:
        return played._replace(why=Note.PENALTY_CARD)
    if not position.trick and (penalties.required, penalties.forbidden) != (None, None):
        suit = penalties.forbidden if penalties.required is None else penalties.required
        why = Note.LEAD_FORBIDDEN if penalties.required is None else Note.LEAD_REQUIRED
        return played._replace(why=why, about=tuple(c for c in game.claim.penalties.major if c.suit is suit))
    if not game.is_ours(move.node):
        return played._replace(why=_opponents_note(game, move))
    return _with_his_choices(played, game, move, better)


def _with_his_choices(played: Play, game: Game, move: Move, better: list[Card]) -> Play:
    position, card = move.node.position, played.card
    normal = list(dict.fromkeys(choice.card for choice in move.choices.plays))
    note, about = _claimers_note(game, move, normal, better)
    # One card of a suit stands for the rest, and a normal one for choice.
    shown = {other.suit: other for other in sorted(better, key=lambda other: (other in normal, other))}
    return played._replace(
        why=note,
        about=tuple(about),
        better=tuple(about if isinstance(note, Rule) and about else shown.values()),
        also_normal=tuple(other for other in normal if other != card),
        refused=tuple(other for other in position.legal() if other not in normal),
    )


def _claimers_note(game: Game, move: Move, normal: list[Card], better: list[Card]) -> _Remark:
    choice = move.choice
    if choice.allowed:
        return Note.ALLOWED, []
    if choice.ground is habits.statement:
        return _as_he_stated(game.claim, move, better), []
    if choice.ground and choice.ground.effect is Effect.ADMITS:
        return choice.ground, []
    if not better:
        return None, []
    return _wrong_belief(game, move) or _wrong_choice(move, normal, better)


def _as_he_stated(claim: Claim, move: Move, better: list[Card]) -> Note | AnyRule | None:
    choice, position = move.choice, move.node.position
    follows_to_trumps = position.trick and position.trick[0].suit is choice.card.suit is position.trump
    if follows_to_trumps and not better and not claim.says(Verb.FINESSE):
        return None
    if _is_in_the_statement(claim, position, choice.card):
        return choice.ground
    return Note.CROSSES if not position.trick and _partner_can_take(position, choice.card) else None


def _partner_can_take(position: Position, lead: Card) -> bool:
    opposite = position.hands[position.turn.partner]
    if held := holding(opposite, lead.suit):
        return held[0] > lead
    return bool(holding(opposite, position.trump))


def _wrong_belief(game: Game, move: Move) -> _Remark | None:
    picture = game.turn(move.node._replace(beliefs=move.choice.beliefs)).picture
    if picture.overlooked:
        return Note.UNAWARE, sorted(picture.overlooked, reverse=True)
    if picture.imagined:
        return Note.MISTAKEN, sorted(picture.imagined, reverse=True)
    if picture.beliefs.breaks and not picture.holds(View(Breaks.ANY)):
        return Note.EXPECTS_BREAK, []
    return None


def _wrong_choice(move: Move, normal: list[Card], better: list[Card]) -> _Remark:
    """The habit that passed over a better card of the same suit says more than a guess between suits."""
    better = [other for other in better if other.suit is move.choice.card.suit] or better
    if rivals := [other for other in better if other in normal]:
        return _wrong_guess(move, normal, rivals)
    for other in reversed(better):
        if other in move.choices.removed:
            return move.choices.removed[other], [other]
    return move.choice.ground, []


def _wrong_guess(move: Move, normal: list[Card], rivals: list[Card]) -> _Remark:
    trick, trump = move.node.position.trick, move.node.position.trump
    discards = [card for card in normal if trick and card.suit not in (trick[0].suit, trump)]
    if move.choice.card in discards and set(rivals) <= set(discards):
        return Note.GUESSES_DISCARD, discards
    return Note.GUESSES, rivals


def _is_in_the_statement(claim: Claim, position: Position, card: Card) -> bool:
    """Or is it only the way to the next step?"""
    for step in claim.statement:
        with_trumps = step.verb in (Verb.DRAW_TRUMPS, Verb.RUFF, Verb.CROSSRUFF)
        thrown = step.thrown.suit if isinstance(step.thrown, Card) else step.thrown
        if card == step.card or (with_trumps and card.suit is claim.position.trump):
            return True
        if step.verb not in UNORDERED and card.suit in (step.suit, thrown):
            return True
        if step.verb is Verb.GIVE_UP and step.suit is None:
            return True
        if step.verb in (Verb.RUFF, Verb.CROSSRUFF) and step.suit is None:
            opposite = position.hands[position.turn.partner]
            if not position.trick and not holding(opposite, card.suit):
                return True
    return False


def _opponents_note(game: Game, move: Move) -> Note | None:
    position, card = move.node.position, move.choice.card
    if position.trick and card.suit is position.trump is not position.trick[0].suit:
        best = position.winning[1]
        if position.beats(card, best):
            return Note.OVERRUFFS if best.suit is position.trump else Note.RUFFS
    if card in move.node.beliefs.forgotten and card in game.turn_of_claimer(move.node).picture.overlooked:
        return Note.SURPRISES
    return Note.DUCKS if ducks(position, card) else None
