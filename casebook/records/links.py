"""Handviewer links, which carry the whole board in the address. Nothing is fetched."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from casebook.bridge.cards import SEATS
from casebook.language import Message
from casebook.records import lin
from casebook.records.game import SEAT_LETTERS, Game

SIGN = re.compile(
    r"https?://|handviewer\.html|\blin=|\b(?:pn|md|qx|st)%(?:25)?7C|[?&][nesw]=[shdc]", re.IGNORECASE
)
_START = re.compile(
    r"(?=https?://\S{0,80}?handviewer)|^(?=[ \t]*+(?:https?://|www\.|[\w./]{0,80}?handviewer))",
    re.IGNORECASE | re.MULTILINE,
)
_PARAMETER = re.compile(r'(?:^|[?&])([a-z]|[nesw]n)=([^&"<>#)\]]*)', re.IGNORECASE)


def games(text: str) -> Iterator[Game]:
    for link in _START.split(text):
        if SIGN.search(link):
            yield from _games(link.strip().replace("&amp;", "&"))


def _games(link: str) -> Iterator[Game]:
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
        yield _from_parameters(plain)
    elif re.match(r"(?i)https?://|www\.", link):
        yield Game(fault=Message("records.link_only"))


def _from_parameters(link: str) -> Game:
    # Comments are in braces, and explanations of calls in brackets.
    bare = re.sub(r"\{[^{}]*+\}|\([^()]*+\)|\n", "", link)
    given = {
        name.lower(): value.replace("+", " ").strip(" .,;")
        for name, value in reversed(_PARAMETER.findall(bare))  # The viewer takes the first of a name.
    }
    claim = re.match("[0-9]+|.*", given.get("c", ""))
    game = Game(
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
