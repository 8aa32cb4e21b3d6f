"""How the ending arose: the deal, the auction and the earlier tricks."""

from collections.abc import Iterable, Sequence

from casebook.bridge.cards import SEATS, SUITS, Hand, Seat
from casebook.bridge.notation import parse_contract
from casebook.cases.case import Case
from casebook.cases.history import Trick
from casebook.language import Language, say
from casebook.views.layout import faces
from casebook.views.markup import COLUMNS, text


def history(case: Case, lang: Language, folded: bool = True) -> str:
    """Nothing, for a case that has only its ending. A printed page wants it not `folded`."""
    body = "".join(tables(case, lang).values())
    if not body:
        return ""
    title = f"<b>{text(say('cards.view.history', lang))}</b>"
    if folded:
        return f'<details class="cb-history"><summary>{title}</summary>{body}</details>'
    return f'<div class="cb-history"><p class="cb-heading">{title}</p>{body}</div>'


def tables(case: Case, lang: Language) -> dict[str, str]:
    """Those of `deal`, `auction` and `tricks` that the case has."""
    parts = {}
    if tricks := case.history.tricks:
        parts["deal"] = _deal(case.history.deal, lang)
    if case.auction and case.dealer is not None:
        parts["auction"] = _auction(case.auction, case.dealer, lang)
    if tricks:
        parts["tricks"] = _tricks(tricks, lang)
    return {name: _table(name, rows, lang) for name, rows in parts.items()}


def blank_auction(lang: Language) -> str:
    return _table("auction", _head(seat_letters(lang)) + _row(["&nbsp;"] * 4) * 4, lang)


def _table(name: str, rows: str, lang: Language) -> str:
    return f'<table class="cb-line"><caption>{text(say(f"cards.view.{name}", lang))}</caption>{rows}</table>'


def _deal(deal: Sequence[Hand], lang: Language) -> str:
    size, rows = max(map(len, deal)), _head(["", *(suit.symbol for suit in SUITS)])
    for seat in SEATS:
        suits = [faces(deal[seat], suit) for suit in SUITS]
        if len(deal[seat]) < size:
            suits = [f"{cards.strip('—')} …" for cards in suits]
        rows += _row(suits, say("view.seat", lang, seat=seat))
    return rows


def _auction(calls: Sequence[str], dealer: Seat, lang: Language) -> str:
    return _head(seat_letters(lang)) + "".join(_row(map(text, each)) for each in rounds(calls, dealer, lang))


def rounds(calls: Sequence[str], dealer: Seat, lang: Language) -> list[list[str]]:
    """The auction as plain text, in rows that start with West."""
    cells = [""] * COLUMNS.index(dealer) + [_call(call, lang) for call in calls]
    cells += [""] * (-len(cells) % 4)
    return [cells[n : n + 4] for n in range(0, len(cells), 4)]


def _call(call: str, lang: Language) -> str:
    if call[0].isdigit():
        return parse_contract(call).worded("").text(lang)
    return say(f"cards.call.{call.lower()}", lang)


def _tricks(tricks: Sequence[Trick], lang: Language) -> str:
    rows = _head([say("view.trick", lang), *seat_letters(lang), say("view.won_by", lang)])
    for number, (leader, cards, winner) in enumerate(tricks, 1):
        cells = {seat: text(cards[(seat - leader) % 4].worded()) for seat in COLUMNS}
        cells[leader] = f"<u>{cells[leader]}</u>"
        rows += _row([*cells.values(), f"<b>{say('view.letter', lang, seat=winner)}</b>"], str(number))
    return rows


def seat_letters(lang: Language) -> list[str]:
    return [say("view.letter", lang, seat=seat) for seat in COLUMNS]


def _head(names: Iterable[str]) -> str:
    cells = (f'<th scope="col">{text(name)}</th>' if name else "<td></td>" for name in names)
    return f"<tr>{''.join(cells)}</tr>"


def _row(cells: Iterable[str], name: str = "") -> str:
    head = name and f'<th scope="row">{text(name)}</th>'
    return f"<tr>{head}{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
