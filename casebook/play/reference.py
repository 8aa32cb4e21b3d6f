"""The definition of a result: plain minimax over the rule book. It is good for four or five tricks."""

from casebook.play.game import Game
from casebook.play.turn import Node


def result(game: Game) -> int:
    """The tricks that the claiming side takes, up to its aim."""
    return min(game.aim, _tricks(game, game.root))


def _tricks(game: Game, node: Node) -> int:
    if not node.position.tricks_left:
        return node.won
    choices = game.choices(node)
    results = [_tricks(game, game.after(node, choice)) for choice in choices.plays]
    return max(results) if choices.for_claimer else min(results)
