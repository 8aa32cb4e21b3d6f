"""LIN, Bridge Base Online's format: single hands, sessions and vugraph."""

import re
from collections.abc import Iterator

from casebook.bridge.cards import Seat
from casebook.records.auction import split_calls, without_explanations
from casebook.records.game import ROOMS, SEAT_LETTERS, RecordedGame, north_first
from casebook.records.vugraph import Summary

SIGN = re.compile(r"\b(?:md|qx|vg|pn|st)\s{0,4}\|", re.IGNORECASE)
_TAG = re.compile(r"(?<![^|])\s*+([a-z]{2})\s*+\|([^|]*+)", re.IGNORECASE)
_BOARD = re.compile(
    r"\b(?:board|bd|deal|hand|διανομ[ηή])\W{0,3}(?:n[or]\W{0,2})?0*(\d{1,6})\b", re.IGNORECASE
)
_OTHER_NUMBER = re.compile(
    r"\b(?:round|rd?|table|session|segment|set|match|day|week|γύρος|τραπέζι)\W{0,3}\d+", re.IGNORECASE
)
# The word for a board may be in any language.
_LONE_NUMBER = re.compile(r"\D{0,20}0*(\d{1,3})\b\D*")
_DEALERS = dict(zip("1234", (Seat.S, Seat.W, Seat.N, Seat.E), strict=True))


def games(text: str) -> Iterator[RecordedGame]:
    reader = _Reader()
    for tag, value in _tags(text):
        yield from reader.read(tag, value)
    yield from reader.finish()


class _Reader:
    """Nothing ends a board in LIN, and the next one's heading may come before its deal."""

    def __init__(self) -> None:
        self._game, self._ahead, self._summary = RecordedGame(), RecordedGame(), Summary()
        self._next_begun = False

    def read(self, tag: str, value: str) -> Iterator[RecordedGame]:
        """Gives the game that this tag ends, if it ends one."""
        if tag == "qx" or (tag == "md" and self._game.hands and value):
            yield from self.finish()
            self._start_a_board(tag)
        elif tag == "vg" and self._has_a_board:
            yield from self.finish()
            self._game, self._ahead = RecordedGame(), RecordedGame()
        if tag in ("pn", "st", "md", "mb", "pc", "mc"):
            self._next_begun = tag in ("pn", "st")
        if tag in ("vg", "rs") or (tag == "pn" and value.count(",") >= 7):
            self._summary.read(tag, value)
        elif tag in ("sv", "ah"):
            self._read_number_or_vulnerability(tag, value)
        elif tag in ("pn", "dt"):
            self._read_players_or_contract(tag, value)
        else:
            _read_tag(self._game, tag, value)

    def finish(self) -> Iterator[RecordedGame]:
        if self._has_a_board:
            yield self._summary.complete(self._game)

    @property
    def _has_a_board(self) -> bool:
        return bool(self._game.hands) or self._bidding_has_begun

    @property
    def _bidding_has_begun(self) -> bool:
        return bool(self._game.calls or self._game.cards)

    def _start_a_board(self, tag: str) -> None:
        if tag == "md":
            self._game = self._ahead
        else:
            self._game = RecordedGame(
                players=self._ahead.players if self._has_a_board else self._game.players
            )
        self._ahead = RecordedGame()

    def _read_number_or_vulnerability(self, tag: str, value: str) -> None:
        """After the bidding has begun, a heading is this board's only if it still lacks one."""
        has_one = self._game.vulnerable is not None if tag == "sv" else bool(self._game.number)
        if self._bidding_has_begun and (has_one or self._next_begun):
            self._next_begun = True
            _read_heading(self._ahead, tag, value)
        else:
            _read_heading(self._game, tag, value)

    def _read_players_or_contract(self, tag: str, value: str) -> None:
        game = self._game
        again = game.hands and (game.players if tag == "pn" else game.contract)
        _read_heading(self._ahead if self._bidding_has_begun or again else game, tag, value)


def _tags(text: str) -> Iterator[tuple[str, str]]:
    """A line break means nothing, unless a board starts there. A stray bar in chat is stepped over."""
    text = re.sub(r"(?i)\n(?=(?:(?:sv|ah|rh)\|[^|\n]*+\|){1,3}(?:md|pn)\|)", "\nst||", text)
    text = re.sub(r"(?i)\n(?=(?:pn|qx|md|vg)\||st\|\|)", "|", text).replace("\n", "")
    for match in _TAG.finditer(text):
        yield match[1].lower(), match[2].strip()


def _read_heading(game: RecordedGame, tag: str, value: str) -> None:
    if tag == "sv":
        game.read_vulnerable(value or "-")
    elif tag == "pn":
        game.players = north_first(value.split(","))
    elif tag == "dt":
        if value[:1] in ("P", "p"):
            _read_diagram(game, value[1:])
    elif number := _BOARD.search(value) or _LONE_NUMBER.fullmatch(_OTHER_NUMBER.sub("", value)):
        game.number = number[1]


def _read_tag(game: RecordedGame, tag: str, value: str) -> None:
    if tag == "qx" and (name := re.match(r"([oc]?)0*(\d{1,6})", value.lower())):
        game.room, game.number = ROOMS.get(name[1], ""), name[2]
    elif tag == "md" and value:
        game.dealer = _DEALERS.get(value[0])
        hands = value[1:] if value[0].isdigit() else value
        game.hands = north_first(hands.split(","))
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


def read_calls(game: RecordedGame, text: str) -> None:
    """Calls, or a hyphen and what a diagram says in their place."""
    text = "".join(without_explanations(text).split())
    if not (text.startswith("-") and _read_diagram(game, text[1:])):
        game.calls += split_calls(text)


def _read_diagram(game: RecordedGame, text: str) -> bool:
    """`4SE` is a contract and its declarer. `WH` is West on lead with hearts trumps; `W`, with none."""
    if given := re.fullmatch(r"([1-7](?:NT?|[SHDC])X{0,2})([NESW])", text.upper()):
        game.contract, game.declarer = given[1], SEAT_LETTERS[given[2]]
    elif given := re.fullmatch(r"([NESW])(NT?|[SHDC])?", text.upper()):
        game.leader, game.contract, game.ending = SEAT_LETTERS[given[1]], given[2] or "NT", True
    return bool(given)


def split_cards(text: str) -> list[str]:
    return re.findall(r"[SHDC♠♥♦♣](?:10|[^SHDC♠♥♦♣])?|[^SHDC♠♥♦♣]+", re.sub(r"[\s,.!]", "", text.upper()))
