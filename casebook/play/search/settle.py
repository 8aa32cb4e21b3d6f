"""Settling a result: by the exact search if the budget allows, and else by walking through the play."""

from typing import NamedTuple

from casebook.play.book.game import Game
from casebook.play.budget import NODES
from casebook.play.search.fast import EXACT, Search, certain_trumps
from casebook.play.search.line import Move, line, tricks_on

_FOR_A_LINE = 5
"""The budgets that one line may cost. Only a squeeze stated at the first tricks comes near it."""


class Found(NamedTuple):
    """The claiming side takes from `least` to `most` tricks, and `moves` take `proposed` if there are any."""

    least: int
    most: int
    proposed: int
    moves: list[Move]


class Settlement:
    """The bounds only ever close in, so each stage can stop where its share of the budget ends."""

    def __init__(self, game: Game, floor: int = 0) -> None:
        """A result below `floor` is of no interest."""
        self.game, self.search = game, Search(game)
        self.least = min(game.aim, max(floor, certain_trumps(game.root.position, game.claim.by.side)))
        self.most = game.aim
        self._moves: list[Move] = []
        self._double_dummy = game.aim
        """The proposal, if no line can be had."""

    def settle(self) -> Found:
        budget = self.game.budget
        with budget.allowing(budget.whole * 0.05):
            self._from_above(EXACT)
        if self.least < self.most:
            self.walk_through()
        with budget.allowing(budget.whole * 0.97 - budget.spent):
            self._from_above(EXACT)
        with budget.allowing(budget.whole - budget.spent):
            self._from_below()
        if self.least < self.most and self._moves and not self.found().moves:
            # The budget ended between a bound and the line that shows it.
            self._note(self.line(self.most, proved=False))
        return self.found()

    def walk_through(self) -> None:
        """Follow the likeliest line, then those that leave it once, twice and so on."""
        budget = self.game.budget
        self._note(self.line(self.most, proved=False))
        if not self._moves and not self.game.claim.penalty_cards:
            self._double_dummy = self.game.solver.tricks(self.game.root.position, self.most)
        with budget.allowing(budget.whole * 0.15):
            for slack in range(4) if self.search.one_sided else ():
                self._from_above(slack)

    def found(self) -> Found:
        game, least, most = self.game, self.least, self.most
        on_the_line = min(game.aim, tricks_on(game, self._moves) if self._moves else self._double_dummy)
        proposed = max(least, min(most, on_the_line))
        return Found(least, most, proposed, self._moves if on_the_line == proposed else [])

    def line(self, tricks: int, *, proved: bool) -> list[Move]:
        budget = self.game.budget
        if proved:
            with budget.allowing(budget.whole * 0.15):
                return line(self.search, tricks, proved=True)
        # One who is favoured must weigh every plan at each card, which may never end.
        with budget.allowing(NODES * _FOR_A_LINE if self.search.one_sided else budget.whole * 0.5):
            return line(self.search, tricks, proved=False)
        return []

    def _from_above(self, slack: int) -> None:
        search = self.search
        while self.least < self.most:
            self._report()
            if search.reaches(self.game.root, self.most, slack):
                if slack == EXACT:
                    self.least = self.most
                return
            self.most -= 1
            if search.one_sided:
                self._note(line(search, self.most, proved=False))

    def _from_below(self) -> None:
        while self.least < self.most:
            self._report()
            if self.search.reaches(self.game.root, self.least + 1):
                self.least += 1
            else:
                self.most = self.least

    def _note(self, moves: list[Move]) -> None:
        if not moves:
            return
        tricks = tricks_on(self.game, moves)
        if self.search.one_sided:
            # A normal line is itself the proof that he can take so few.
            self.most = max(self.least, min(self.most, tricks))
        if not self._moves or tricks < tricks_on(self.game, self._moves):
            self._moves = moves
        self._report()

    def _report(self) -> None:
        budget = self.game.budget
        proposed = self.found().proposed if self._moves else None
        budget.standing = budget.standing._replace(least=self.least, most=self.most, proposed=proposed)
