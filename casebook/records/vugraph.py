"""The head of a vugraph file: the names, and every board's contract and result, open room first."""

import re

from casebook.bridge.cards import Seat
from casebook.language import CaseError, Message
from casebook.records.auction import outcome
from casebook.records.game import SEAT_LETTERS, RecordedGame, north_first

_ENTRY = re.compile(
    r"(?P<bid>[1-7][NSHDC])T?(?P<before>X{0,2})(?P<by>[NESW])(?P<after>X{0,2})(?P<made>=|[+-]\d{1,2})?"
)


class Summary:
    def __init__(self) -> None:
        self.first: int | None = None
        self.results: list[str] = []
        self.heading: list[str] = []
        self.players: list[str] = []

    def read(self, tag: str, value: str) -> None:
        if tag == "rs":
            self.results = value.upper().replace(" ", "").split(",")
        elif tag == "pn":
            self.players = value.split(",")[:8]
        else:
            if self.heading:  # Another match, which may have no list of its own.
                self.results = []
            self.heading, self.players = value.split(",")[:9], []
            first = re.search(r",[A-Z]?,(\d{1,6}),\d+,", value.upper().replace(" ", ""))
            self.first = int(first[1]) if first else None

    def complete(self, game: RecordedGame) -> RecordedGame:
        """Supply the names, and what the list says of this board."""
        game.event, game.teams = self.heading[:2], self.heading[5:8:2]
        closed = 1 if game.room == "closed" else 0
        game.players = game.players or north_first(self.players[4 * closed :])
        if self.first is not None and game.room:
            place = 2 * (int(game.number) - self.first) + closed
            if 0 <= place < len(self.results):
                _use_entry(game, self.results[place])
        return game


def _use_entry(game: RecordedGame, entry: str) -> None:
    """A finished auction outranks the list, which is typed separately."""
    given = _ENTRY.fullmatch(entry)
    declarer: Seat | None = None
    if given:
        contract = given["bid"].replace("N", "NT") + (given["before"] or given["after"])
        declarer = SEAT_LETTERS[given["by"]]
    elif entry in ("P", "PASS"):
        contract = "PASS"
    else:
        return
    bid, bidder = _finished_auction(game)
    if not bid:
        game.contract, game.declarer = contract, declarer
    elif bid != contract or (game.dealer is not None and bidder is not declarer):
        game.notes.append(Message("records.listed_contract", text=entry))
        return
    if given and given["made"]:
        game.listed_total = int(contract[0]) + 6 + int(given["made"].replace("=", "0"))


def _finished_auction(game: RecordedGame) -> tuple[str, Seat | None]:
    try:
        return outcome(game.calls, Seat.N if game.dealer is None else game.dealer, played=False)
    except CaseError:
        return "", None
