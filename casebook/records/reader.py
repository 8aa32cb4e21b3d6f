"""From a file's bytes or pasted text to boards, whatever the format."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from casebook.cases.files import decode
from casebook.language import CaseError
from casebook.records import lin, links, pbn
from casebook.records.board import Board
from casebook.records.game import RecordedGame
from casebook.records.replay import replay

MAX_BYTES = 100_000_000
MAX_BOARDS = 50_000


def read(content: bytes | str, file: str = "") -> list[Board]:
    """Every board, damaged ones included. A `CaseError` means that there is none, or too many."""
    if len(content) > MAX_BYTES:
        raise _too_big(file)
    games = list(islice(_share_deals(_games(_text(content))), MAX_BOARDS + 1))
    if len(games) > MAX_BOARDS:
        raise _too_big(file)
    if not games:
        raise CaseError("records.none").at(file=file)
    return [replay(game, place) for place, game in enumerate(games, 1)]


def _share_deals(games: Iterable[RecordedGame]) -> Iterator[RecordedGame]:
    """A later table often leaves the deal out. Unless it follows the first, its play must prove the match."""
    first: dict[str, RecordedGame] = {}
    previous = RecordedGame()
    for game in games:
        table = first.get(game.number) if game.number else previous
        follows = game.number and game.number == previous.number
        if game.hands or game.fault:
            first[game.number] = RecordedGame(
                hands=game.hands, dealer=game.dealer, vulnerable=game.vulnerable
            )
        elif table and (follows or game.played):
            game.hands = table.hands
            game.dealer = table.dealer if game.dealer is None else game.dealer
            game.vulnerable = table.vulnerable if game.vulnerable is None else game.vulnerable
        previous = game
        yield game


def _too_big(file: str) -> CaseError:
    return CaseError("records.too_big", megabytes=MAX_BYTES // 10**6, boards=MAX_BOARDS).at(file=file)


def _text(content: bytes | str) -> str:
    """Less what editors and mail add: control marks, odd spaces, curly quotes and line ends."""
    if isinstance(content, bytes):
        content = decode(content)
    text = re.sub(r"[\x00-\x08\x0e-\x1f\u200b\ufeff]", "", content.replace("\xa0", " "))
    return re.sub("\r\r?\n|\r", "\n", re.sub("[“”„]", '"', text))


def _games(text: str) -> Iterable[RecordedGame]:
    if _is_pbn(text):
        return pbn.games(text)
    # A link may hold LIN, and the chat in LIN may hold a link.
    link, tag = links.SIGN.search(text), lin.SIGN.search(text)
    if link and not (tag and tag.start() < link.start()):
        return links.games(text)
    return lin.games(text) if tag else ()


def _is_pbn(text: str) -> bool:
    """A tag that is only quoted, in LIN's chat or in a link, does not make it so."""
    if not (tag := pbn.SIGN.search(text)):
        return False
    before = re.sub(r"(?m)^[ \t]*+[%;].*|\{[^}]*+\}?|^[ \t]*+\[.*", "", text[: tag.start()])
    line = before.rpartition("\n")[2]
    return not (lin.SIGN.search(before) or links.SIGN.search(line) or re.search(r"\b[a-z]{2}\|", line))
