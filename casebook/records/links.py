"""Handviewer and Bridge Solver links, which carry the whole board in the address. Nothing is fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from casebook.bridge.cards import SEATS
from casebook.language import Message
from casebook.records import lin
from casebook.records.auction import without_explanations
from casebook.records.deal import with_four_suits
from casebook.records.game import SEAT_LETTERS, RecordedGame

SIGN = re.compile(
    r"https?://|handviewer\.html|\blin=|\b(?:pn|md|qx|st)%(?:25)?7C|[?&](?:[nesw]=[shdc]|north=)",
    re.IGNORECASE,
)
_START = re.compile(
    r"(?=https?://\S{0,80}?handviewer)|^(?=[ \t]*+(?:https?://|www\.|[\w./]{0,80}?handviewer))",
    re.IGNORECASE | re.MULTILINE,
)
_PARAMETER = re.compile(r'(?:^|[?&])([a-z]++)=([^&"<>#)\]]*)', re.IGNORECASE)
_AUCTION = re.compile(r"(?<=[?&]a=).*?(?=&[a-z]++=|$)", re.IGNORECASE)
_SOLVER_HANDS = ("north", "east", "south", "west")


def games(text: str) -> Iterator[RecordedGame]:
    for link in _START.split(text):
        if SIGN.search(link):
            yield from _games(link.strip().replace("&amp;", "&"))


def _games(link: str) -> Iterator[RecordedGame]:
    # Mail programs break a long link into lines, and link checkers encode it once more.
    link = link.partition("\n\n")[0] if SIGN.match(link) else link
    plain = unquote(unquote(link.replace("\n", "") if "%" in link else link))
    if start := lin.SIGN.search(plain):
        record = re.split(r"(?i)\blin=", plain, maxsplit=1)
        tags, bar, last = (record[1] if record[1:] else plain[start.start() :]).rpartition("|")
        # With no closing bar, the last value runs on into the next parameter or the text round the link.
        last = re.split(r'[&#"<>)\]]', last)[0].rstrip(" .,;")
        yield from lin.games((tags + bar + last).replace("+", " "))
    elif re.search(r"(?i)(?:^|[?&])[nesw]=", plain):
        yield _from_handviewer(plain)
    elif re.search(r"(?i)[?&](?:north|east|south|west)=", plain):
        yield _from_solver(plain)
    elif re.match(r"(?i)https?://|www\.", link):
        yield RecordedGame(fault=Message("records.link_only"))


def _parameters(link: str) -> dict[str, str]:
    # Comments are in braces.
    bare = re.sub(r"\{[^{}]*+\}|\n", "", link)
    bare = _AUCTION.sub(lambda calls: without_explanations(calls[0]), bare)
    bare = re.sub(r"\([^()&]*+\)", "", bare)
    # The viewer takes the first of a name.
    return {
        name.lower(): value.replace("+", " ").strip().rstrip(" .,;")
        for name, value in reversed(_PARAMETER.findall(bare))
    }


def _from_solver(link: str) -> RecordedGame:
    given = _parameters(link)
    game = RecordedGame(
        number=re.sub("^0+(?=[0-9])", "", given.get("board", "")),
        # A hand has no spaces, so whatever follows one is the text round the link.
        hands=[
            with_four_suits(given.get(name, "").partition(" ")[0].rstrip(".,;")) for name in _SOLVER_HANDS
        ],
        dealer=SEAT_LETTERS.get(given.get("dealer", "")[:1].upper()),
        contract=given.get("contract", ""),
        declarer=SEAT_LETTERS.get(given.get("declarer", "")[:1].upper()),
    )
    game.read_vulnerable(given.get("vul", ""))
    # The rank comes first, as in JC.
    if lead := given.get("lead", "").upper().replace("10", "T").strip("-?"):
        game.cards = [lead[::-1] if lead[-1] in "SHDC" else lead]
    return game


def _from_handviewer(link: str) -> RecordedGame:
    given = _parameters(link)
    claim = re.match("[0-9]+|.*", given.get("c", ""))
    game = RecordedGame(
        number=re.sub("^0+(?=[0-9])", "", given.get("b", "")),
        hands=[given.get(seat.name.lower(), "") for seat in SEATS],
        players=[given.get(f"{seat.name.lower()}n", "") for seat in SEATS],
        dealer=SEAT_LETTERS.get(given.get("d", "")[:1].upper()),
        cards=lin.split_cards(given.get("p", "")),
        result=claim[0] if claim else "",
        ended="c" in given,
    )
    game.read_vulnerable(given.get("v", ""))
    lin.read_calls(game, given.get("a", ""))
    return game
