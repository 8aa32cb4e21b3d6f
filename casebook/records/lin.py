"""LIN, Bridge Base Online's format: single hands, sessions and vugraph."""

import re
from collections.abc import Iterator

from casebook.bridge.cards import SEATS, Seat
from casebook.records.auction import split_calls
from casebook.records.game import ROOMS, SEAT_LETTERS, Game

SIGN = re.compile(r"\b(?:md|qx|vg|pn|st)\s{0,4}\|", re.IGNORECASE)
_TAG = re.compile(r"(?<![^|])\s*+([a-z]{2})\s*+\|([^|]*+)", re.IGNORECASE)
_DEALERS = dict(zip("1234", (Seat.S, Seat.W, Seat.N, Seat.E), strict=True))


def games(text: str) -> Iterator[Game]:
    game, ahead = Game(), Game()
    summary = _Summary()
    for tag, value in _tags(text):
        if tag == "qx" or (tag == "md" and game.hands and value):
            if game.hands or game.calls or game.cards:
                yield summary.complete(game)
            elif tag == "qx":
                ahead.players = game.players
            game, ahead = ahead if tag == "md" else Game(players=ahead.players), Game()
        if tag in ("sv", "ah"):
            # Once the bidding has begun, a heading is the next board's.
            begun = game.cards or (game.calls and (tag == "ah" or game.vulnerable is not None))
            _read_heading(ahead if begun else game, tag, value)
        elif tag in ("vg", "rs") or (tag == "pn" and value.count(",") >= 7):
            summary.read(tag, value)
        elif tag in ("pn", "dt"):
            again = game.hands and (game.players if tag == "pn" else game.contract)
            _read_heading(ahead if game.cards or game.calls or again else game, tag, value)
        else:
            _read_tag(game, tag, value)
    if game.hands or game.calls or game.cards:
        yield summary.complete(game)


def _tags(text: str) -> Iterator[tuple[str, str]]:
    """A line break means nothing, unless a board starts there. A stray bar in chat is stepped over."""
    text = re.sub(r"(?i)\n(?=(?:pn|qx|md|vg)\||st\|\|)", "|", text).replace("\n", "")
    for match in _TAG.finditer(text):
        yield match[1].lower(), match[2].strip()


def _read_heading(game: Game, tag: str, value: str) -> None:
    if tag == "sv":
        game.read_vulnerable(value or "-")
    elif tag == "pn":
        game.players = _north_first(value.split(","))
    elif tag == "dt":
        if value[:1] in ("P", "p"):
            _read_diagram(game, value[1:])
    elif number := re.match(r"\D{0,20}0*(\d{1,6})\b", value):
        game.number = number[1]


def _read_tag(game: Game, tag: str, value: str) -> None:
    if tag == "qx" and (name := re.match(r"([oc]?)0*(\d{1,6})", value.lower())):
        game.room, game.number = ROOMS.get(name[1], ""), name[2]
    elif tag == "md" and value:
        game.dealer = _DEALERS.get(value[0])
        game.hands = _north_first(value[value[0].isdigit() :].split(","))
    elif tag == "mb":
        read_calls(game, value)
    elif tag == "pc" and value:
        game.cards += split_cards(value)
        game.result, game.ended = "", False  # Play went on, so an earlier claim was rejected.
    elif tag == "mc":
        game.result, game.ended = value, True
    elif tag in ("ub", "up") and re.fullmatch(r"\d{0,3}", value):
        made = game.calls if tag == "ub" else game.cards
        del made[max(0, len(made) - int(value or 1)) :]
        game.result, game.ended = "", False


def _north_first(from_south: list[str]) -> list[str]:
    return [[*from_south, "", "", "", ""][(seat - Seat.S) % 4].strip() for seat in SEATS]


def read_calls(game: Game, text: str) -> None:
    """Calls, or a hyphen and what a diagram says in their place."""
    text = re.sub(r"\([^()]*+\)|\s", "", text)  # Explanations are in brackets.
    if not (text.startswith("-") and _read_diagram(game, text[1:])):
        game.calls += split_calls(text)


def _read_diagram(game: Game, text: str) -> bool:
    """`4SE` is a contract and its declarer. `WH` is West on lead with hearts trumps; `W`, with none."""
    if given := re.fullmatch(r"([1-7](?:NT?|[SHDC])X{0,2})([NESW])", text.upper()):
        game.contract, game.declarer = given[1], SEAT_LETTERS[given[2]]
    elif given := re.fullmatch(r"([NESW])(NT?|[SHDC])?", text.upper()):
        game.leader, game.contract, game.ending = SEAT_LETTERS[given[1]], given[2] or "NT", True
    return bool(given)


def split_cards(text: str) -> list[str]:
    return re.findall(r"[SHDC♠♥♦♣](?:10|[^SHDC♠♥♦♣])?|[^SHDC♠♥♦♣]+", re.sub(r"[\s,.!]", "", text.upper()))


class _Summary:
    """A vugraph file opens with the names and every board's contract and result, open room first."""

    def __init__(self) -> None:
        self.first: int | None = None
        self.results: list[str] = []
        self.heading: list[str] = []
        self.players: list[str] = []

    def read(self, tag: str, value: str) -> None:
        if tag == "rs":
            self.results = value.upper().split(",")
        elif tag == "pn":
            self.players = value.split(",")[:8]
        else:
            self.heading, self.players = value.split(",")[:9], []
            first = re.search(r",[A-Z]?,(\d{1,6}),\d+,", value.upper())
            self.first = int(first[1]) if first else None

    def complete(self, game: Game) -> Game:
        """Supply the names, and the contract of a board whose auction was not recorded."""
        game.event, game.teams = self.heading[:2], self.heading[5:8:2]
        game.players = game.players or _north_first(self.players[4 * (game.room == "closed") :])
        if self.first is None or not game.room or game.calls:
            return game
        place = 2 * (int(game.number) - self.first) + (game.room == "closed")
        entry = self.results[place] if 0 <= place < len(self.results) else ""
        if given := re.fullmatch(r"([1-7][NSHDC])([NESW])(X{0,2})(=|[+-]\d+)?", entry.strip()):
            game.contract, game.declarer = given[1] + given[3], SEAT_LETTERS[given[2]]
            game.result = game.result or given[4] or ""
        return game
