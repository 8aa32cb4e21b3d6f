"""Portable Bridge Notation 2.1, in its loose import format."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from casebook.bridge.cards import SEATS, Seat
from casebook.language import CaseError, Message
from casebook.records.auction import outcome, split_calls
from casebook.records.game import ROOMS, SEAT_LETTERS, Game

SIGN = re.compile(r'\[\s*(?:Deal|Board|Event|Dealer|Contract)\s*"', re.IGNORECASE)
_TOKEN = re.compile(
    r"""
      (?P<tag> \[ \s*+ (?P<name>\w++) \s*+
        (?: " (?P<value>[^\n]{0,1000}?) " \s*+ \] | "? (?P<loose>[^\n\]"]*+) "? \]? ) )
    | (?P<comment> ^[ \t]*+%[^\n]* | ;[^\n]* | \{[^{}]*+\} | \{ (?: (?!\n[ \t]*+\n\[) [^}] )*+ \} )
    | (?P<unclosed> \{ (?: (?!\n[ \t]*+\n\[) [^}] )*+ )
    | (?P<gap> \n [ \t]*+ (?=\n) )
    | (?P<text> "[^"\n]*+" | [^\[{;"\n]++ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_HEADINGS = {"event", "board", "dealer", "vulnerable", "deal"}
_PLAYERS, _TEAMS = ("north", "east", "south", "west"), ("hometeam", "visitteam")
_DETAILS = {"table", "round", "section", "stage", "pairns", "pairew", *_PLAYERS, *_TEAMS}
_USED = _HEADINGS | _DETAILS | {"room", "declarer", "contract", "result", "termination", "auction", "play"}
_CUT_SHORT = {
    "abandoned",
    "adjudication",
    "death",
    "emergency",
    "rules infraction",
    "time forfeit",
    "unterminated",
}
_CARDS = re.compile(r"(?:\^[RL]|[SHDC♠♥♦♣] ?(?:10|[2-9TJQKA])|[-+*,\s])++")
_CALLS = re.compile(r"(?:\^[IS]|[1-7](?:NT?|[SHDC♠♥♦♣])|PASS?|AP|(?:RE)?DOUBLE|R?DBL|[-+*,\sPXDR])++")
_PLAY_WORD = re.compile(r"\^[RL]|[SHDC♠♥♦♣] ?(?:10|[2-9TJQKA])|-+|\+|[^\s,]+")
_ANNOTATION = re.compile(r"=\d+=|\$\d+|[!?]")


@dataclass
class _Tags:
    """The tags of one game, and the text under each."""

    values: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[str]] = field(default_factory=dict)

    def ended_by(self, name: str) -> bool:
        """With no empty line between games, a heading that comes again starts the next."""
        again = name in _HEADINGS and name in self.values
        return again and not self.values.keys().isdisjoint({"deal", "contract", "play"})

    def continued_by(self, more: "_Tags") -> bool:
        """A stray empty line does not end a game."""
        begun = self.values.keys() & {"deal", "auction", "play"}
        return self.values.keys().isdisjoint(more.values) and not (
            begun and more.values.keys() & {"event", "board", "deal"}
        )


def games(text: str) -> Iterator[Game]:
    previous: dict[str, str] = {}
    standing: dict[str, str] = {}
    for tags in _join(_paragraphs(text)):
        for name, value in tags.values.items():
            if value in ("#", "##"):
                tags.values[name] = previous.get(name, "")
            elif value.startswith("##"):
                tags.values[name] = standing[name] = value[2:]
            elif name in standing and name in _DETAILS | {"event"}:
                standing[name] = value
        values = standing | tags.values
        previous |= values
        if tags.values.keys() & {"board", "deal", "play"}:
            yield _game({name: value for name, value in values.items() if value != "?"}, tags.sections)


def _paragraphs(text: str) -> Iterator[_Tags]:
    tags, section, gap = _Tags(), list[str](), False
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "gap":
            gap = True
        elif token.lastgroup == "unclosed":
            section.append("{")
        elif token.lastgroup == "text":
            section.append("\n" * (text[token.start() - 1] == "\n") + token[0])
        elif token.lastgroup == "tag":
            name = token["name"].lower()
            if gap or tags.ended_by(name):
                yield tags
                tags, gap = _Tags(), False
            if name != "note":
                section = []
            if name in _USED and name not in tags.values:
                tags.values[name] = (token["value"] or token["loose"] or "").strip()
                tags.sections[name] = section
    yield tags


def _join(paragraphs: Iterator[_Tags]) -> Iterator[_Tags]:
    game = _Tags()
    for tags in paragraphs:
        if game.continued_by(tags):
            game.values |= tags.values
            game.sections |= tags.sections
        else:
            yield game
            game = tags
    yield game


def _game(values: dict[str, str], sections: dict[str, list[str]]) -> Game:
    game = Game(
        number=re.sub("^0+(?=[0-9])", "", values.get("board", "")),
        room=ROOMS.get(values.get("room", "")[:1].lower(), ""),
        contract=values.get("contract", ""),
        declarer=_seat(values.get("declarer", "")),
        leader=_seat(values.get("play", "")),
        result=values.get("result", ""),
        by_trick=True,
        table=values.get("table", ""),
        round=values.get("round", ""),
        teams=_names(values, *_TEAMS),
        players=_names(values, *_PLAYERS) or _names(values, "pairns", "pairew"),
        event=_names(values, "event", "stage", "section"),
    )
    game.read_vulnerable(values.get("vulnerable", ""))
    game.swapped = values.get("declarer", "").startswith("^")
    if deal := values.get("deal"):
        _read_deal(game, deal, _seat(values.get("dealer", "")))
    calls = _section(game, sections.get("auction", []), _CALLS)
    _read_auction(game, values.get("auction") or values.get("dealer", ""), calls)
    _read_play(game, _section(game, sections.get("play", []), _CARDS))
    if (why := values.get("termination", "").lower()) in _CUT_SHORT and game.played:
        game.ended = False
        game.notes.append(Message("records.no_claim.cut_short", text=why))
    return game


def _names(values: dict[str, str], *tags: str) -> list[str]:
    return [re.sub(r'\\(["\\])', r"\1", values[tag]) for tag in tags if values.get(tag)]


def _section(game: Game, pieces: list[str], proper: re.Pattern[str]) -> str:
    """The calls or cards, less any text after them. Text among them is damage, and stays to be reported."""
    section, star, after = " ".join(pieces).partition("*")
    lines = section.split("\n")
    bare = [_ANNOTATION.sub(" ", line).upper().strip() for line in lines]
    end = len(lines)
    for place in reversed(range(end if not star else 0)):
        words = bare[place].split()
        if words and proper.fullmatch(bare[place]) and bare[place].strip("-+*, "):
            break
        if words and not proper.fullmatch(words[0]) and re.search(r"[^\W\d]{3}", bare[place]):
            end = place
    if re.search(r"\w", stray := _ANNOTATION.sub("", after) or " ".join(lines[end:])):
        game.notes.append(Message("records.stray_text", text=" ".join(stray.split())[:60]))
    return " ".join(bare[:end]) + star


def _seat(text: str) -> Seat | None:
    return SEAT_LETTERS.get(text.lstrip("^")[:1].upper())


def _read_deal(game: Game, deal: str, dealer: Seat | None) -> None:
    seat, colon, rest = deal.rpartition(":")
    first = SEAT_LETTERS.get(seat.strip().upper()) if colon else dealer
    hands = [hand if hand != "-" else "" for hand in rest.split()]
    if first is None or not 1 <= len(hands) <= 4:
        game.fault = Message("records.deal", text=deal[:100])
        return
    hands += [""] * 3
    game.hands = [hands[(seat - first) % 4] for seat in SEATS]


def _read_auction(game: Game, first: str, section: str) -> None:
    # ^S is a turn skipped by a call out of rotation, and ^I marks an insufficient bid that stood.
    calls = section.partition("*")[0].replace("^S", " P ").replace("^I", " ")
    skipped = calls[: len(calls) - len(calls.lstrip("- \t\n"))].count("-")
    if (seat := _seat(first)) is not None:
        game.dealer = seat.after(skipped)
    game.calls = split_calls(calls)


def _read_play(game: Game, section: str) -> None:
    words = _PLAY_WORD.findall(section.partition("*")[0])
    cards = ["-" if word[0] in "+-" else word for word in words if word != "^R"]
    # Hyphens may stand for the seats before the opening leader. Any other hyphen is an unknown card.
    skipped = next((place for place, card in enumerate(cards[:4]) if card != "-"), 0)
    if skipped and game.leader is not None and game.leader.after(skipped + 3) is _declarer(game):
        game.leader, cards = game.leader.after(skipped), cards[skipped:]
    game.cards = cards
    if "^L" in game.cards:
        del game.cards[game.cards.index("^L") // 4 * 4 :]
        game.fault = game.fault or Message("records.lead_out_of_turn")
    game.ended = "+" not in words and game.played
    game.maybe_partial = "*" not in section and len(cards) < 52


def _declarer(game: Game) -> Seat | None:
    if game.declarer is None and game.dealer is not None:
        with suppress(CaseError):
            return outcome(game.calls, game.dealer, played=True)[1]
    return game.declarer
