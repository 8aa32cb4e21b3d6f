"""The play of the hand under the rule book: who may play what, and what follows from it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, holding
from casebook.play import presumed
from casebook.play.budget import Budget
from casebook.play.claim import Beliefs, Claim, PlayAt, Standard, Verb
from casebook.play.opponents import Defence, gives_up_a_guard, open_to
from casebook.play.penalty import Penalties
from casebook.play.picture import Placed
from casebook.play.rules import Rule, consult
from casebook.play.statement import as_stated, lapsed
from casebook.play.turn import Lapse, Node, Player, Progress, Turn


class Choice(NamedTuple):
    """A card, with the state of mind in which the claiming side plays it."""

    card: Card
    progress: Progress
    beliefs: Beliefs
    ground: Rule | None = None
    allowed: bool = False
    """It is normal only because the director says so."""
    option: Penalties | None = None
    """Then no card is played: this is declarer's choice of lead restriction, and `card` the penalty card."""


class Choices(NamedTuple):
    plays: list[Choice]
    for_claimer: bool
    """The claiming side gets the best of them, and not the worst."""
    removed: dict[Card, Rule]


@dataclass(frozen=True)
class Game:
    """The claiming side aims at `aim` tricks, and takes its worst normal line unless it is `favoured`."""

    claim: Claim
    standard: Standard
    aim: int
    favoured: bool = False
    defence: Defence = Defence.BEST
    sighted: tuple[Seat, ...] = ()
    """Seats of the claiming side that play as if they saw every card."""
    budget: Budget = field(default_factory=Budget, compare=False)

    @cached_property
    def root(self) -> Node:
        return Node(
            self.claim.position,
            0,
            self.claim.voids,
            presumed.at_the_claim(self.claim),
            Progress(),
            penalties=self.claim.penalties,
        )

    @cached_property
    def players(self) -> tuple[Player, ...]:
        """The claimer, and his partner if they defend."""
        seats = [self.claim.by, self.claim.by.partner][: 1 + self.claim.by_defender]
        return tuple(Player(self.claim, seat, self.standard, self.aim, self.budget) for seat in seats)

    def turn(self, node: Node) -> Turn:
        return Turn(self.players[-(node.position.turn is self.claim.by.partner)], node)

    def turn_of_claimer(self, node: Node) -> Turn:
        """How the claimer sees things, whoever is to play."""
        return Turn(self.players[0], node)

    def is_ours(self, node: Node) -> bool:
        return node.position.turn.side is self.claim.by.side

    def choices(self, node: Node) -> Choices:
        position, ours, for_declarer = node.position, self.is_ours(node), not self.claim.by_defender
        if options := node.penalties.options(position):
            card = min(node.penalties.major & position.hands[position.turn.partner])
            return Choices(
                [Choice(card, node.progress, node.beliefs, option=each) for each in options], for_declarer, {}
            )
        legal = node.penalties.playable(position)
        if legal[0] in node.penalties.major:
            return Choices([Choice(card, node.progress, node.beliefs) for card in legal], for_declarer, {})
        if ours and position.turn not in self.sighted:
            return self.normal(self.turn(node))
        cards = legal if ours else open_to(position, legal, self.defence)
        plays = [Choice(card, node.progress, node.beliefs) for card in cards]
        return Choices(plays, ours or self.defence is Defence.AUTOMATIC, {})

    def normal(self, turn: Turn) -> Choices:
        legal, rules = turn.node.penalties.playable(turn.position), self.standard.rules
        struck = _named(turn, self.standard.struck_out)
        turns = as_stated(turn) if turn.by_claimer else [turn]
        plays, removed = self._by_the_book(turns, legal, rules)
        for_claimer = self.favoured
        if spared := [play for play in plays if play.card not in struck]:
            plays = spared
        elif others := [card for card in legal if card not in struck]:
            # With his only normal card struck out he thinks again, and is never the worse for it.
            second = self._by_the_book(turns, others, rules - {"no_foresight"})[0]
            plays, for_claimer = second + plays * (not self.favoured), True
        for card in _named(turn, self.standard.allowed).intersection(legal).difference(p.card for p in plays):
            progress = turns[0].progress
            left = Progress(self.claim.steps, progress.lapses) if turns[0].stated else progress
            if for_claimer is self.favoured:
                plays.append(Choice(card, left, turns[0].node.beliefs, allowed=True))
        return Choices(plays, for_claimer, removed)

    def _by_the_book(
        self, turns: list[Turn], cards: list[Card], rules: frozenset[str]
    ) -> tuple[list[Choice], dict[Card, Rule]]:
        plays: list[Choice] = []
        removed: dict[Card, Rule] = {}
        for turn in turns:
            verdict = consult(turn, cards, rules)
            progress = turn.progress
            if self.claim.early and len(cards) > 1 and not self.claim.by_defender:
                progress = progress._replace(resigned=turn.resigned)
            plays += [
                Choice(card, progress, turn.node.beliefs, rule) for card, rule in verdict.normal.items()
            ]
            removed |= verdict.removed
        return plays, removed

    def after(self, node: Node, choice: Choice) -> Node:
        if choice.option:
            return node._replace(penalties=choice.option)
        position, (card, progress, beliefs) = node.position, choice[:3]
        seat, voids, trick, claim = position.turn, node.voids, position.trick, self.claim
        unguarded = node.unguarded
        if trick and card.suit is not trick[0].suit and (claim.by_defender or seat.side is not claim.by.side):
            voids = voids | {(seat, trick[0].suit)}
            if not claim.by_defender and gives_up_a_guard(position, card) and not claim.says(Verb.TECHNIQUE):
                unguarded |= {Placed(card, seat)} if card not in beliefs.forgotten else set()
        # A forgotten card that falls under his own upsets nothing.
        upsets = card in beliefs.forgotten and (not trick or position.beats(card, position.winning[1]))
        if upsets and progress.step < claim.steps:
            number = claim.position.tricks_left - position.tricks_left + 1
            progress = lapsed(claim, progress, number, Lapse.SURPRISE)
        if not trick and claim.early:
            progress = progress._replace(running=card.suit if seat.side is claim.by.side else None)
        after = position.play(card)
        won = node.won + (not after.trick and after.leader.side is claim.by.side)
        return Node(after, won, voids, beliefs, progress, unguarded, node.penalties.after(position, after))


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
