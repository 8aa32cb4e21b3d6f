"""Settling a result: by the exact search if the budget allows, and else by walking through the play."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from casebook.play.game import Game
from casebook.play.opponents import Defence
from casebook.play.search import EXACT, Move, Search, master_trumps
from casebook.play.solver import Solver

_MOST_SLACK = 4


class Found(NamedTuple):
    """The claiming side takes from `least` to `most` tricks, and `moves` take `proposed` if there are any."""

    least: int
    most: int
    proposed: int
    moves: list[Move]


def tricks_on(game: Game, moves: list[Move]) -> int:
    return game.after(moves[-1].node, moves[-1].choice).won


@contextmanager
def impatiently(game: Game, share: float) -> Iterator[None]:
    """Let the players give up a count that takes long, so that a line always comes to its end."""
    for player in game.players:
        player.deadline = game.budget.spent + game.budget.whole * share
    try:
        yield
    finally:
        for player in game.players:
            player.deadline = None


class Walk:
    """The bounds only ever close in, so the work can stop at any point."""

    def __init__(self, game: Game, floor: int = 0) -> None:
        """A result below `floor` is of no interest."""
        self.game, self.exact = game, Search(game)
        self.least = min(game.aim, max(floor, master_trumps(game.root.position, game.claim.by.side)))
        self.most = self.proposed = game.aim
        self.moves: list[Move] = []

    def settle(self) -> Found:
        budget = self.game.budget
        with budget.allowing(budget.whole * (0.1 if self.game.claim.early else 0.4)):
            self._from_above()
        if self.least < self.most:
            self.walk_through(0.25)
            with budget.allowing(budget.whole * 0.05):
                self._double_dummy()
            with budget.allowing(budget.whole * 0.3):
                self._from_below()
        return self.found()

    def found(self) -> Found:
        game, least, most = self.game, self.least, self.most
        proposed = max(least, min(most, self.proposed))
        fits = self.moves and min(game.aim, tricks_on(game, self.moves)) == proposed
        return Found(least, most, proposed, self.moves if fits else [])

    def _report(self) -> None:
        budget = self.game.budget
        proposed = self.found().proposed if self.moves else None
        budget.standing = budget.standing._replace(least=self.least, most=self.most, proposed=proposed)

    def _from_above(self) -> None:
        self._report()
        while self.most > self.least and not self.exact.reaches(self.game.root, self.most):
            self.most -= 1
            self._report()
        self.least = self.most

    def _from_below(self) -> None:
        """Most of the work of proving the proposal also proves the numbers under it."""
        root, budget = self.game.root, self.game.budget
        with budget.allowing(budget.whole * 0.15):
            while (target := self.found().proposed) > self.least:
                if self.exact.reaches(root, target):
                    self.least = target
                else:
                    self.most = target - 1
        while self.least < self.most:
            if self.exact.reaches(root, self.least + 1):
                self.least += 1
            else:
                self.most = self.least
            self._report()

    def _double_dummy(self) -> None:
        game = self.game
        solver = Solver(game.root.position.trump, game.claim.by.side, game.budget)
        while game.defence is Defence.BEST and (target := self.found().proposed) > self.least:
            if solver.makes(game.root.position, target):
                return
            self.most = target - 1

    def walk_through(self, share: float) -> None:
        """Follow the likeliest line, then those that leave it once, twice and so on."""
        game, budget = self.game, self.game.budget
        rough = Search(game)
        with impatiently(game, share):
            self._note(rough, rough.line(game.aim, 0))
        if self.least < self.most:
            with impatiently(game, share), budget.allowing(budget.whole * share):
                for slack in range(_MOST_SLACK + 1):
                    tricks = self.proposed
                    while (
                        not rough.one_sided
                        and tricks < game.aim
                        and rough.reaches(game.root, tricks + 1, slack)
                    ):
                        tricks += 1
                    while tricks > self.least and not rough.reaches(game.root, tricks, slack):
                        tricks -= 1
                        if rough.one_sided:
                            self._note(rough, rough.line(tricks, slack))
                            tricks = min(tricks, self.proposed)
                    if tricks != self.proposed:
                        self._note(rough, rough.line(tricks, slack))

    def _note(self, rough: Search, moves: list[Move]) -> None:
        tricks = min(self.game.aim, tricks_on(self.game, moves))
        if not rough.one_sided or tricks <= self.proposed:
            self.proposed, self.moves = tricks, moves
        # A normal line is itself the proof that he can take so few, unless a count along it was guessed.
        if rough.one_sided and not any(player.guesses for player in self.game.players):
            self.most = max(self.least, min(self.most, tricks))
        self._report()

    def line(self, tricks: int) -> list[Move]:
        """A line for that result: the exact search's if it is to be had, and else the likeliest."""
        game, budget = self.game, self.game.budget
        if self.least == self.most < game.aim or not game.claim.early:
            with budget.allowing(budget.whole * 0.1):
                return self.exact.line(tricks, EXACT)
        with impatiently(game, 0.1):
            rough = Search(game)
            moves = rough.line(tricks, 0)
            with budget.allowing(budget.whole * 0.05 * (tricks < game.aim)):
                return rough.line(tricks, 2)
            return moves
