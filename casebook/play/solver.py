"""The double-dummy result: what a player would do who saw every card."""

from casebook.bridge.cards import Side, Suit
from casebook.bridge.position import Position
from casebook.play.budget import Budget
from casebook.play.outline import Technique
from casebook.play.picture import in_full_view
from casebook.play.sure import NONE, Sure


class Solver:
    def __init__(self, trump: Suit | None, side: Side, budget: Budget) -> None:
        self._sure = Sure(
            NONE if trump is None else int(trump), (int(side), side + 2), (), Technique.FULL, budget
        )

    def makes(self, position: Position, tricks: int) -> bool:
        return self._sure.makes(in_full_view(position), tricks, position.tricks_left)

    def tricks(self, position: Position, guess: int = 0) -> int:
        while not self.makes(position, guess):
            guess -= 1
        while self.makes(position, guess + 1):
            guess += 1
        return guess
