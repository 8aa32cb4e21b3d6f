"""What the printed pages share: the page itself, and fields to write in."""

from html import escape

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.views import layout, markup


def page(title: str, body: str, lang: Language) -> str:
    """HTML that needs nothing else, and prints on A4."""
    return (
        f'<!doctype html><html lang="{lang}"><meta charset="utf-8">'
        f"<title>{escape(title)}</title>{markup.style('diagram', 'ruling', 'sheet', 'printed')}"
        f'<body><button onclick="print()">{escape(say("bench.sheet.print", lang))}</button>'
        f"{markup.part(body, lang)}</body></html>"
    )


def fields(lang: Language, /, *blank: str, **known: str) -> str:
    """A row of ruled fields. One with no value is left for the pen."""
    cells = "".join(
        f'<p class="cb-field">{markup.text(say(f"paper.{name}", lang))}: <b>{markup.text(value)}</b></p>'
        for name, value in (dict.fromkeys(blank, "") | known).items()
    )
    return f'<div class="cb-fields">{cells}</div>'


def board(case: Case, lang: Language) -> str:
    """The dealer, the vulnerability, the contract and the lead, as far as the case gives them."""
    history = case.history
    played = history.tricks[0].cards if history.tricks else history.trick
    dealer, vulnerable = case.named_dealer, case.vulnerable
    return fields(
        lang,
        dealer="" if dealer is None else say("view.seat", lang, seat=dealer),
        vulnerable="" if vulnerable is None else say(f"choice.{str(vulnerable).lower()}", lang),
        contract=layout.contract(case, lang) if case.contract else "",
        lead=played[0].worded() if history.whole and played else "",
    )


def room(name: str, lines: int, lang: Language) -> str:
    return block(markup.heading(f"paper.{name}", lang), '<div class="cb-ruled"></div>' * lines)


def block(*parts: str) -> str:
    """Kept on one page."""
    return f"<section>{''.join(parts)}</section>"


def side_by_side(left: str, right: str) -> str:
    return f'<div class="cb-pair"><div>{left}</div><div>{right}</div></div>'
