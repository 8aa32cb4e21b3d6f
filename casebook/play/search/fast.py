"""The fast search. It must agree with `reference`, and differs from it only in what it skips."""

from casebook.bridge.cards import Card, Side, by_suit
from casebook.bridge.position import Position
from casebook.play.book.game import Choice, Choices, Game
from casebook.play.book.node import Node
from casebook.play.book.opponents import Defence, are_equals, stands

EXACT = 99
"""A slack that never runs out."""
_HAND_OVER = 3
"""With this many tricks left, a walk-through goes on as the exact search."""
_COST_OF_A_NODE = 300


class Search:
    """With a `slack`, it leaves the likeliest card only that many times in a line: a walk-through."""

    def __init__(self, game: Game) -> None:
        self.game = game
        claim = game.claim
        self.one_sided = not (
            claim.penalties.major
            or game.favoured
            or game.sighted
            or game.standard.struck_out
            or game.defence is Defence.AUTOMATIC
        )
        """Both sides choose whatever gives him fewest, so any line bounds the result."""
        self.solver_bounds = (
            game.defence is Defence.BEST and not claim.penalty_cards and not game.standard.left_out
        )
        """He takes no more than the solver gives him."""
        self.replies: dict[tuple[Node, int], Choice] = {}
        """The play that settled each question."""
        self._side = claim.by.side
        self._known: dict[tuple[Node, int], tuple[bool, int]] = {}
        self._choices: dict[Node, Choices] = {}

    def reaches(self, node: Node, target: int, slack: int = EXACT) -> bool:
        """Does the claiming side take `target` tricks in all?"""
        position = node.position
        left = position.tricks_left
        if node.won >= target or node.won + left < target:
            return node.won >= target
        if position.trick and node is not self.game.root:
            return self.expand(node, target, slack)
        slack = EXACT if left <= _HAND_OVER else slack
        key = node, target
        result, searched = self._known.get(key, (True, -1))
        if searched < 0 and (seen := self._at_a_glance(node, target - node.won)) is not None:
            result, searched = seen, EXACT
        if searched < slack and (result or not self.one_sided):
            result, searched = self.expand(node, target, slack), slack
        self._known[key] = result, searched
        return result

    def expand(self, node: Node, target: int, slack: int = EXACT) -> bool:
        game = self.game
        game.budget.spend(_COST_OF_A_NODE)
        choices = self.choices(node)
        for nth, choice in enumerate(choices.plays if slack else choices.plays[:1]):
            left = slack - 1 if nth and slack != EXACT else slack
            if self.reaches(game.after(node, choice), target, left) is choices.for_claimer:
                self.replies[node, target] = choice
                return choices.for_claimer
        return not choices.for_claimer

    def has_reached(self, node: Node) -> bool:
        return node in self._choices

    def choices(self, node: Node) -> Choices:
        game, position = self.game, node.position
        if not game.is_bound(node) and len(legal := position.legal()) == 1:
            return Choices([Choice(legal[0], node.progress, node.beliefs)], False, {})
        choices = self._choices.get(node)
        if choices is None:
            choices = game.choices(node)
            if len(choices.plays) > 1 and not game.claim.penalty_cards:
                sighted = not game.is_ours(node) or position.turn in game.sighted
                choices = self._distinct(node, choices) if sighted else _worst_first(position, choices)
            self._choices[node] = choices
        return choices

    def _distinct(self, node: Node, choices: Choices) -> Choices:
        """Less the equals of a card before them, unless he has a belief about either."""
        position, kept = node.position, list[Choice]()
        marked = self.game.claim.singled_out.union(*node.beliefs[:3])
        cards = [choice.card for choice in choices.plays]
        for choice in choices.plays:
            twins = [card for card in cards if _are_alike(position, choice.card, card, marked)]
            if position.trick:
                needed = not any(other.card in twins for other in kept)
            else:
                # The lowest of several, when led, leaves him in doubt as to who will win the trick.
                needed = choice.card in (min(twins), max(twins))
            if needed:
                kept.append(choice)
        return choices._replace(plays=kept)

    def _at_a_glance(self, node: Node, need: int) -> bool | None:
        position = node.position
        if certain_trumps(position, self._side) >= need:
            return True
        if certain_trumps(position, self._side.other) > position.tricks_left - need:
            return False
        if self.game.is_assured(node, need):
            return True
        if self.solver_bounds and not self.game.solver.makes(position, need):
            return False
        return None


def _are_alike(position: Position, card: Card, other: Card, marked: frozenset[Card]) -> bool:
    if card == other:
        return True
    low, high = sorted((card, other))
    return are_equals(position, card, other) and not any(low <= each <= high for each in marked)


def _worst_first(position: Position, choices: Choices) -> Choices:
    """Look for trouble first where the cards really hold some: a winner that is none, or a ruff."""
    if choices.for_claimer:
        return choices

    def is_safe(card: Card) -> bool:
        if position.trick:
            return card.suit is not position.trick[0].suit or stands(position, card)
        partners = by_suit(position.hands[position.turn.partner])[card.suit]
        return stands(position, max([card, *partners[:1]]))

    return choices._replace(plays=sorted(choices.plays, key=lambda choice: is_safe(choice.card)))


def certain_trumps(position: Position, side: Side) -> int:
    """Tricks that a side cannot lose, even by trying: each higher trump beats only one of a hand's own."""
    if position.trump is None:
        return 0
    trumps = [by_suit(hand)[position.trump] for hand in position.hands]
    theirs = [*trumps[1 - side], *trumps[3 - side], *[c for c in position.trick if c.suit is position.trump]]
    best = 0
    for seat in side, side + 2:
        for nth, card in enumerate(trumps[seat], 1):
            best = max(best, nth - len([other for other in theirs if other > card]))
    return best
