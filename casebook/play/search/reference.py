"""The definition of a result: plain minimax over the rule book. It is good for four or five tricks."""

from casebook.play.book.game import Game
from casebook.play.book.node import Node


def result(game: Game, node: Node) -> int:
    """The tricks that the claiming side takes in all from that point, up to its aim."""
    return min(game.aim, _tricks(game, node))


def _tricks(game: Game, node: Node) -> int:
    if not node.position.tricks_left:
        return node.won
    choices = game.choices(node)
    results = [_tricks(game, game.after(node, choice)) for choice in choices.plays]
    return max(results) if choices.for_claimer else min(results)
