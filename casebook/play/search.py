"""The fast search. It must agree with `reference`, and differs from it only in what it skips."""

from typing import NamedTuple

from casebook.bridge.cards import Card, Side, by_suit
from casebook.bridge.position import Position
from casebook.play.claim import ENDING
from casebook.play.game import Choice, Choices, Game
from casebook.play.opponents import Defence, distinct, plausible, stands
from casebook.play.outline import Technique
from casebook.play.picture import Breaks, View
from casebook.play.turn import Node

EXACT = 99
"""A slack that never runs out."""
_HAND_OVER = 3
"""With this many tricks left, a walk-through goes on as the exact search."""
_COST_OF_A_NODE = 8
_KEEP_SURE_TRICKS = {"safe_line", "usual_line", "top_tricks", "even_break"}


class Move(NamedTuple):
    node: Node
    choice: Choice
    choices: Choices


class Search:
    """With a `slack`, it leaves the likeliest card only that many times in a line: a walk-through."""

    def __init__(self, game: Game) -> None:
        self.game = game
        claim, standard = game.claim, game.standard
        self.one_sided = not (
            claim.penalties.major
            or game.favoured
            or game.sighted
            or standard.struck_out
            or game.defence is Defence.AUTOMATIC
        )
        self._side = claim.by.side
        self._overruled = bool(standard.struck_out or standard.allowed)
        self._free_from = claim.position.tricks_left - max(
            (play.trick for play in standard.allowed), default=0
        )
        careless = "blocks_a_suit" in standard.rules and not game.favoured
        self._keeps = standard.rules >= _KEEP_SURE_TRICKS and not careless and not claim.by_defender
        if game.favoured and standard.struck_out:
            self._keeps = False
        self._known: dict[tuple[Node, int], tuple[bool, int]] = {}
        self._replies: dict[tuple[Node, int], tuple[Choice, int]] = {}
        self._choices: dict[object, Choices] = {}

    def reaches(self, node: Node, target: int, slack: int = EXACT) -> bool:
        """Does the claiming side take `target` tricks in all?"""
        position = node.position
        left = position.tricks_left
        if node.won >= target or node.won + left < target:
            return node.won >= target
        if position.trick and node is not self.game.root:
            return self._expand(node, target, slack)
        slack = EXACT if left <= _HAND_OVER else slack
        result, searched = self._known.get((node, target), (True, -1))
        if searched < 0 and (seen := self._at_a_glance(node, target - node.won)) is not None:
            result, searched = seen, EXACT
        if searched < slack and (result or not self.one_sided):
            result, searched = self._expand(node, target, slack), slack
        self._known[node, target] = result, searched
        return result

    def _expand(self, node: Node, target: int, slack: int) -> bool:
        game = self.game
        game.budget.spend(_COST_OF_A_NODE)
        choices = self.choices(node)
        for choice, left in self._within(node, choices, slack):
            if self.reaches(game.after(node, choice), target, left) is choices.for_claimer:
                self._replies[node, target] = choice, left
                return choices.for_claimer
        return not choices.for_claimer

    def _within(self, node: Node, choices: Choices, slack: int) -> list[tuple[Choice, int]]:
        """The plays that the slack allows, each with the slack left after it."""
        first, *others = choices.plays
        if slack == EXACT:
            return [(choice, slack) for choice in choices.plays]
        if others and slack and not first.option and not self.game.is_ours(node):
            cards = plausible(node.position, [choice.card for choice in others])
            others = [choice for choice in others if choice.card in cards]
        return [(first, slack), *((choice, slack - 1) for choice in others if slack)]

    def choices(self, node: Node) -> Choices:
        game, position = self.game, node.position
        pending = node.progress.step < game.claim.steps or node.progress.cashing
        if not pending and len(legal := position.legal()) == 1:
            return Choices([Choice(legal[0], node.progress, node.beliefs)], False, {})
        if game.claim.penalty_cards:
            return game.choices(node)
        if not game.is_ours(node) or position.turn in game.sighted:
            choices = game.choices(node)
            cards = [choice.card for choice in choices.plays]
            # The lower of two equals, when led, leaves him in doubt as to who will win the trick.
            if not game.is_ours(node) and (position.trick or position.tricks_left > ENDING):
                cards = distinct(position, cards, game.claim.singled_out.union(*node.beliefs[:3]))
            return choices._replace(plays=[choice for choice in choices.plays if choice.card in cards])
        turn = game.turn(node)
        if pending or self._overruled:
            return _worst_first(position, game.normal(turn))
        # Many different plays by the opponents leave him with the same decision.
        partners = position.trick[-2:-1]
        key = (
            turn.moment(View(Breaks.ANY)),
            turn.picture.lengths,
            turn.hand,
            turn.opposite,
            partners,
            node.beliefs,
            node.progress,
            node.won,
        )
        if key not in self._choices:
            self._choices[key] = game.normal(turn)
        return _worst_first(position, self._choices[key])

    def _at_a_glance(self, node: Node, need: int) -> bool | None:
        position = node.position
        if master_trumps(position, self._side) >= need:
            return True
        if master_trumps(position, self._side.other) > position.tricks_left - need:
            return False
        return self._keeps_them(node, need) or None

    def _keeps_them(self, node: Node, tricks: int) -> bool:
        """He is sure of the tricks on breaks that are really there, and no rule lets him risk them."""
        game, progress = self.game, node.progress
        if not self._keeps or progress.step < game.claim.steps or progress.cashing:
            return False
        if node.position.tricks_left > self._free_from:
            return False
        turn = game.turn_of_claimer(node)
        picture = turn.picture
        if not picture.holds(Breaks.ANY):
            return False
        ours = frozenset(node.position.trick).union(*(node.position.hands[seat] for seat in turn.player.own))
        may_finesse = not all(map(turn.is_master, game.claim.tenaces & ours))
        if tricks < turn.need:
            hopes = may_finesse or picture.shape(Breaks.EVEN) != picture.shape(Breaks.USUAL)
            resigned = progress.resigned or (game.claim.early and turn.need > turn.left)
            if picture.holds(Breaks.USUAL) and (resigned or not hopes):
                return turn.makes(tricks, View(Breaks.USUAL), technique=Technique.PLAIN)
            breaks = Breaks.USUAL if picture.holds(Breaks.USUAL) else Breaks.ANY
        else:
            fitting = [b for b in (Breaks.EVEN, Breaks.USUAL)[may_finesse:] if picture.holds(b)]
            breaks = fitting[0] if fitting else Breaks.ANY
        return turn.makes(turn.need, View(breaks))

    def telling(self, node: Node, choices: Choices) -> Choice:
        """The claiming side's play that decides the result from here, as far as a short search can tell."""
        game, best = self.game, choices.plays[0]
        slack = 1 if node.position.tricks_left > ENDING else EXACT
        targets = range(node.won + 1, game.aim + 1)
        with game.budget.allowing(game.budget.whole * 0.02):
            for target in targets if choices.for_claimer else reversed(targets):
                if len(choices.plays) == 1 or self._expand(node, target, slack) is not choices.for_claimer:
                    break
                best = self._replies[node, target][0]
        return best

    def line(self, tricks: int, slack: int = EXACT) -> list[Move]:
        """A line on which the claiming side takes no more than `tricks`, if the search finds one."""
        node, moves = self.game.root, []
        while node.position.tricks_left:
            choices = self.choices(node)
            target = tricks + (not choices.for_claimer)
            options = self._within(node, choices, slack)
            if len(options) > 1 and (node, target) not in self._replies:
                self._expand(node, target, slack)
            choice, slack = self._replies.get((node, target), options[0])
            moves.append(Move(node, choice, choices))
            node = self.game.after(node, choice)
        return moves


def _worst_first(position: Position, choices: Choices) -> Choices:
    """Look for trouble first where the cards really hold some: a winner that is none, or a ruff."""
    if choices.for_claimer or len(choices.plays) == 1:
        return choices

    def is_safe(card: Card) -> bool:
        if position.trick:
            return card.suit is not position.trick[0].suit or stands(position, card)
        partners = by_suit(position.hands[position.turn.partner])[card.suit]
        return stands(position, max([card, *partners[:1]]))

    return choices._replace(plays=sorted(choices.plays, key=lambda choice: is_safe(choice.card)))


def master_trumps(position: Position, side: Side) -> int:
    """Tricks that a side cannot lose, even by trying: its top trumps in one hand."""
    if position.trump is None:
        return 0
    trumps = [by_suit(hand)[position.trump] for hand in position.hands]
    on_table = [card for card in position.trick if card.suit is position.trump]
    best = max([card.rank for card in (*trumps[1 - side][:1], *trumps[3 - side][:1], *on_table)], default=0)
    return max([sum([card.rank > best for card in trumps[seat]]) for seat in (side, side + 2)])
