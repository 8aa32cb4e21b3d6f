"""One line of play, from what the search has found and else from the solver."""

from collections.abc import Iterator
from typing import NamedTuple

from casebook.play.book.game import Choice, Choices, Game
from casebook.play.book.node import Node
from casebook.play.search.fast import EXACT, Search
from casebook.play.search.oddness import oddness, plainness

_A_SHORT_SEARCH = 0.02
"""Its share of the budget."""


class Move(NamedTuple):
    node: Node
    choice: Choice
    choices: Choices


def tricks_on(game: Game, moves: list[Move]) -> int:
    return game.after(moves[-1].node, moves[-1].choice).won


def line(search: Search, tricks: int, *, proved: bool, start: Node | None = None) -> list[Move]:
    """A normal line for that result, against a defence that the solver cannot better.

    If the result is not `proved`, the line may show that he takes fewer.
    """
    game, node, moves = search.game, start or search.game.root, []
    while node.position.tricks_left:
        choices = search.choices(node) if proved or search.has_reached(node) else _first_plan(search, node)
        if proved and game.is_ours(node):
            choices = _plainest_first(node, choices)
        if len(choices.plays) == 1:
            choice = choices.plays[0]
        elif search.one_sided and search.solver_bounds:
            choice, tricks = _holding_him(search, node, choices, tricks)
        else:
            choice = _deciding(search, node, choices, tricks, proved=proved)
        moves.append(Move(node, choice, choices))
        node = game.after(node, choice)
    return moves


def _plainest_first(node: Node, choices: Choices) -> Choices:
    return choices._replace(plays=sorted(choices.plays, key=lambda play: plainness(node.position, play.card)))


def plainer(search: Search, moves: list[Move]) -> list[Move]:
    """A losing line with fewer odd plays, if a short search finds one that ends in the same way."""
    game = search.game
    with game.budget.allowing(game.budget.whole * _A_SHORT_SEARCH):
        for nth in range(len(moves)):
            others = (other for other in _less_odd_at(search, moves, nth) if _is_no_odder(game, other, moves))
            moves = next(others, moves)
    return moves


def _less_odd_at(search: Search, moves: list[Move], nth: int) -> Iterator[list[Move]]:
    game, (node, played, choices) = search.game, moves[nth]
    if not game.is_ours(node):
        return
    tricks, position = tricks_on(game, moves), node.position
    for choice in _plainest_first(node, choices).plays:
        if oddness(position, choice.card) >= oddness(position, played.card):
            continue
        after = game.after(node, choice)
        if not search.reaches(after, tricks + 1):
            yield [*moves[:nth], Move(node, choice, choices), *line(search, tricks, proved=True, start=after)]


def _is_no_odder(game: Game, other: list[Move], moves: list[Move]) -> bool:
    """The ruling's steps tell of the first line's beliefs and lapses, so the other must have the same."""

    def ending(line: list[Move]) -> tuple[object, ...]:
        last = line[-1].choice
        return len(line), tricks_on(game, line), last.beliefs, last.progress.lapses

    def odd_plays(line: list[Move]) -> int:
        return sum(oddness(node.position, choice.card) for node, choice, _ in line if game.is_ours(node))

    return ending(other) == ending(moves) and odd_plays(other) <= odd_plays(moves)


def _first_plan(search: Search, node: Node) -> Choices:
    """One normal line is enough, and the counts for all the others may be long."""
    game = search.game
    if search.one_sided and game.is_ours(node) and len(node.position.legal()) > 1:
        return game.choices(node, every_plan=False)
    return search.choices(node)


def _holding_him(search: Search, node: Node, choices: Choices, tricks: int) -> tuple[Choice, int]:
    """With the most that he can then take."""
    solver, position = search.game.solver, node.position
    cards = list(dict.fromkeys(choice.card for choice in choices.plays))
    held = solver.tricks(position, tricks - node.won)
    if node.won + held > tricks and (reply := search.replies.get((node, tricks + 1))):
        # A slip that settles it at once is plainer than the same slip after other winners.
        reaching = (
            solver.reaching(position, cards, tricks + 1 - node.won) if search.game.is_ours(node) else cards
        )
        at_once = [choice for choice in choices.plays if choice.card not in reaching]
        return (reply if reply in at_once or not at_once else at_once[0]), tricks
    tricks = min(tricks, node.won + held)
    for target in tricks, tricks + 1:
        reaching = solver.reaching(position, cards, target - node.won)
        if short := [choice for choice in choices.plays if choice.card not in reaching]:
            return short[0], target - 1
    return choices.plays[0], tricks


def _deciding(search: Search, node: Node, choices: Choices, tricks: int, *, proved: bool) -> Choice:
    target = tricks if choices.for_claimer else tricks + 1
    if proved and (node, target) not in search.replies:
        search.expand(node, target)
    if reply := search.replies.get((node, target)):
        return reply
    if proved or search.game.claim.penalty_cards:
        return choices.plays[0]
    cards = list(dict.fromkeys(choice.card for choice in choices.plays))
    best = search.game.solver.best(node.position, cards, tricks - node.won).cards
    does_his_best = choices.for_claimer is search.game.is_ours(node)
    fitting = [choice for choice in choices.plays if (choice.card in best) is does_his_best]
    return (fitting or choices.plays)[0]


def telling(search: Search, node: Node, choices: Choices) -> Choice:
    """The claiming side's play that decides the result from here, as far as a short search can tell."""
    game, best = search.game, choices.plays[0]
    targets = range(node.won + 1, game.aim + 1)
    for slack in () if len(choices.plays) == 1 else (1, EXACT):
        with game.budget.allowing(game.budget.whole * _A_SHORT_SEARCH):
            found = choices.plays[0]
            for target in targets if choices.for_claimer else reversed(targets):
                if search.expand(node, target, slack) is not choices.for_claimer:
                    break
                found = search.replies[node, target]
            best = found
    return best
