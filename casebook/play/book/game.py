"""The play of the hand under the rule book: who may play what, and what follows from it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, holding
from casebook.play.book.habits import no_foresight
from casebook.play.book.node import Headway, Node
from casebook.play.book.normal import consult, is_assured
from casebook.play.book.opponents import Defence, Opposing, misses_a_thrown_guard, open_to
from casebook.play.book.picture import Placed
from casebook.play.book.presumed import believing
from casebook.play.book.rule import AnyRule, Book, Setting, Standard
from casebook.play.book.statement import as_stated, freed_by_a_forgotten_card, freed_by_a_revoke, lapsed
from casebook.play.book.turn import Player, Turn
from casebook.play.budget import Budget
from casebook.play.claim import UNORDERED, Beliefs, Claim, PlayAt, Verb
from casebook.play.count import Counter, Solver
from casebook.play.penalty import Penalties


class Choice(NamedTuple):
    """A card, with the state of mind in which the claiming side plays it."""

    card: Card
    progress: Headway
    beliefs: Beliefs
    ground: AnyRule | None = None
    allowed: bool = False
    """It is normal only because the director says so."""
    option: Penalties | None = None
    """Then no card is played: this is declarer's choice of lead restriction, and `card` the penalty card."""


class Choices(NamedTuple):
    plays: list[Choice]
    for_claimer: bool
    """The claiming side gets the best of them, and not the worst."""
    removed: dict[Card, AnyRule]


@dataclass(frozen=True)
class Game:
    """The claiming side aims at `aim` tricks, and takes its worst normal line unless it is favoured."""

    claim: Claim
    standard: Standard
    aim: int
    defence: Defence = Defence.BEST
    sighted: tuple[Seat, ...] = ()
    """Seats of the claiming side that play as if they saw every card."""
    budget: Budget = field(default_factory=Budget, compare=False)

    @property
    def favoured(self) -> bool:
        return Setting.FAVOURED in self.standard.settings

    @cached_property
    def book(self) -> Book:
        return self.standard.book

    @cached_property
    def _counter(self) -> Counter:
        return Counter(self.claim.position.trump, self.budget, self.claim.suits)

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.claim.by, self._counter)

    @cached_property
    def root(self) -> Node:
        claim = self.claim
        root = Node(claim.position, 0, claim.voids, claim.beliefs, Headway(), penalties=claim.penalties)
        if freed := self.book.says(freed_by_a_revoke, claim, root):
            return freed
        for step in claim.statement:
            if step.verb in (*UNORDERED, Verb.GIVE_UP):
                root = root._replace(beliefs=believing(step, self.turn_of_claimer(root)))
        return root

    @cached_property
    def players(self) -> tuple[Player, ...]:
        """The claimer, and his partner if they defend."""
        claim = self.claim
        seats = (claim.by, claim.by.partner) if claim.by_defender else (claim.by,)
        return tuple(Player(claim, seat, self.book, self.aim, self._counter, self.budget) for seat in seats)

    def turn(self, node: Node) -> Turn:
        return Turn(self.players[-1 if node.position.turn is self.claim.by.partner else 0], node)

    def turn_of_claimer(self, node: Node) -> Turn:
        """How the claimer sees things, whoever is to play."""
        return Turn(self.players[0], node)

    def is_ours(self, node: Node) -> bool:
        return node.position.turn.side is self.claim.by.side

    def is_bound(self, node: Node) -> bool:
        """Has the statement still a say?"""
        return node.progress.step < self.claim.steps or node.progress.cashing

    def is_assured(self, node: Node, tricks: int) -> bool:
        """Does the book show, with no search, that he takes that many more?"""
        standard, played = self.standard, self.claim.position.tricks_left - node.position.tricks_left
        overruled = any(play.trick > played for play in standard.allowed) or (
            self.favoured and standard.struck_out
        )
        if overruled or standard.left_out:
            return False
        if not self.is_bound(node):
            return is_assured(self.turn_of_claimer(node), tricks)
        if node.position.turn not in self.players[0].own:
            return False
        # The last step may turn out to be done.
        turn, *others = as_stated(self.turn(node))
        return not others and not turn.stated and not self.is_bound(turn.node) and is_assured(turn, tricks)

    def choices(self, node: Node, *, every_plan: bool = True) -> Choices:
        """Without `every_plan`, he has only the first of the lines that are normal."""
        position, ours, for_declarer = node.position, self.is_ours(node), not self.claim.by_defender
        if options := node.penalties.options(position):
            card = min(node.penalties.major & position.hands[position.turn.partner])
            return Choices(
                [Choice(card, node.progress, node.beliefs, option=each) for each in options], for_declarer, {}
            )
        legal = self.claim.in_order(node.penalties.playable(position))
        if legal[0] in node.penalties.major:
            return Choices([Choice(card, node.progress, node.beliefs) for card in legal], for_declarer, {})
        if ours and position.turn not in self.sighted:
            return self._normal(self.turn(node), legal, every_plan)
        cards = (
            legal
            if ours
            else open_to(
                Opposing(position, legal, self.defence, self.solver, self.aim - node.won, node.beliefs.suits),
                self.book,
            )
        )
        plays = [Choice(card, node.progress, node.beliefs) for card in cards]
        return Choices(plays, ours or self.defence is Defence.AUTOMATIC, {})

    def _normal(self, turn: Turn, legal: list[Card], every_plan: bool) -> Choices:
        struck = _named(turn, self.standard.struck_out)
        turns = as_stated(turn) if turn.by_claimer else [turn]
        plays, removed = _by_the_book(turns, legal, self.book, every_plan)
        for_claimer = self.favoured
        if spared := [play for play in plays if play.card not in struck]:
            plays = spared
        elif others := [card for card in legal if card not in struck]:
            # With his only normal card struck out he thinks again, and is never the worse for it.
            second = _by_the_book(turns, others, self.standard.without(no_foresight).book, every_plan)[0]
            plays, for_claimer = second if self.favoured else second + plays, True
        allowed = _named(turn, self.standard.allowed).difference(play.card for play in plays)
        for card in filter(allowed.__contains__, legal):
            progress = turns[0].progress
            left = Headway(self.claim.steps, progress.lapses) if turns[0].stated else progress
            if for_claimer is self.favoured:
                plays.append(Choice(card, left, turns[0].node.beliefs, allowed=True))
        return Choices(plays, for_claimer, removed)

    def after(self, node: Node, choice: Choice) -> Node:
        if choice.option:
            return node._replace(penalties=choice.option)
        position, (card, progress, beliefs) = node.position, choice[:3]
        seat, voids, trick, claim = position.turn, node.voids, position.trick, self.claim
        unguarded, ours = node.unguarded, seat.side is claim.by.side
        if trick and card.suit is not trick[0].suit and (claim.by_defender or not ours):
            voids = voids | {(seat, trick[0].suit)}
            if card not in beliefs.forgotten and self.book.says(misses_a_thrown_guard, claim, position, card):
                unguarded |= {Placed(card, seat)}
        if progress.step < claim.steps and (
            why := self.book.says(freed_by_a_forgotten_card, position, card, beliefs)
        ):
            progress = lapsed(claim, progress, claim.position.tricks_left - position.tricks_left + 1, why)
        if not trick:
            progress = progress._replace(running=card.suit if ours else None)
        after = position.play(card)
        won = node.won + 1 if not after.trick and after.leader.side is claim.by.side else node.won
        return Node(after, won, voids, beliefs, progress, unguarded, node.penalties.after(position, after))


def _by_the_book(
    turns: list[Turn], cards: list[Card], book: Book, every_plan: bool
) -> tuple[list[Choice], dict[Card, AnyRule]]:
    plays: list[Choice] = []
    removed: dict[Card, AnyRule] = {}
    for turn in turns:
        verdict = consult(turn, cards, book, every_plan=every_plan)
        for (card, plan), ground in verdict.normal.items():
            progress = turn.progress if plan == turn.progress.plan else turn.progress._replace(plan=plan)
            plays.append(Choice(card, progress, turn.node.beliefs, ground))
        removed |= verdict.removed
    return plays, removed


def _named(turn: Turn, plays: tuple[PlayAt, ...]) -> set[Card]:
    """The cards that the director named for this trick, and their equals in the same hand."""
    named = [play.card for play in plays if play.trick == turn.trick and play.card in turn.hand]
    others = set(turn.position.trick).union(*turn.position.hands) - turn.hand if named else set()
    return {
        card
        for one in named
        for card in holding(turn.hand, one.suit)
        if not any(min(one, card) < other < max(one, card) for other in others)
    }
