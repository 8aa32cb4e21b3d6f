"""Portable Bridge Notation 2.1, in its loose import format."""

import re
from collections.abc import Iterator
from contextlib import suppress

from casebook.bridge.cards import SEATS, Seat
from casebook.language import CaseError, Message
from casebook.records.auction import outcome, split_calls
from casebook.records.game import ROOMS, SEAT_LETTERS, RecordedGame
from casebook.records.tags import PLAYERS, TEAMS, Tags, of_each_game

SIGN = re.compile(
    r"""\[\s*+(?:(?:Deal|Board|Event|Dealer|Contract)\s*+"|Deal\s++['‘]?[NESW] ?:)""", re.IGNORECASE
)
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


def games(text: str) -> Iterator[RecordedGame]:
    return map(_game, of_each_game(text))


def _game(tags: Tags) -> RecordedGame:
    values, sections = {name: value for name, value in tags.values.items() if value != "?"}, tags.sections
    game = RecordedGame(
        number=re.sub("^0+(?=[0-9])", "", values.get("board", "")),
        room=ROOMS.get(values.get("room", "")[:1].lower(), ""),
        contract=values.get("contract", ""),
        declarer=_seat(values.get("declarer", "")),
        leader=_seat(values.get("play", "")),
        result=values.get("result", ""),
        by_trick=True,
        notes=tags.notes,
        table=values.get("table", ""),
        round=values.get("round", ""),
        teams=_names(values, *TEAMS),
        players=_names(values, *PLAYERS) or _names(values, "pairns", "pairew"),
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


def _section(game: RecordedGame, pieces: list[str], proper: re.Pattern[str]) -> str:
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


def _read_deal(game: RecordedGame, deal: str, dealer: Seat | None) -> None:
    seat, colon, rest = deal.rpartition(":")
    first = SEAT_LETTERS.get(seat.strip().upper()) if colon else dealer
    hands = [hand if hand != "-" else "" for hand in rest.split()]
    if first is None or not 1 <= len(hands) <= 4:
        game.fault = Message("records.deal", text=deal[:100])
        return
    hands += [""] * 3
    game.hands = [hands[(seat - first) % 4] for seat in SEATS]


def _read_auction(game: RecordedGame, first: str, section: str) -> None:
    # ^S is a turn skipped by a call out of rotation, and ^I marks an insufficient bid that stood.
    calls = section.partition("*")[0].replace("^S", " P ").replace("^I", " ")
    skipped = calls[: len(calls) - len(calls.lstrip("- \t\n"))].count("-")
    if (seat := _seat(first)) is not None:
        game.dealer = seat.after(skipped)
    game.calls = split_calls(calls)


def _read_play(game: RecordedGame, section: str) -> None:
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


def _declarer(game: RecordedGame) -> Seat | None:
    if game.declarer is None and game.dealer is not None:
        with suppress(CaseError):
            return outcome(game.calls, game.dealer, played=True)[1]
    return game.declarer
