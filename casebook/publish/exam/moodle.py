"""A quiz in Moodle XML: an embedded-answers (cloze) question for each diagram."""

import re
from collections.abc import Iterable
from hashlib import sha256
from xml.dom.minidom import Document, Element

from casebook.course.generator.evidence import Hearing
from casebook.course.scheme import FINDING, GENERAL, PARAGRAPH, PART, Scheme
from casebook.language import Language, paragraph, say
from casebook.laws.paragraphs import CHOICES, label
from casebook.publish.exam import key, record
from casebook.publish.exam.questions import ExamQuestion, Paper, lettered
from casebook.views.layout import CENTRE, PLACES, RED, HandBox, Layout, as_dealt, lay_out

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_TRANSFERRED = 3
_PADDED = "padding:.1em .6em"

_NUMBERS = [law[:2] for law in CHOICES]
_MENU = sorted(CHOICES, key=lambda law: (_NUMBERS.index(law[:2]), law in GENERAL))
"""On review Moodle names only the first right option, so a general paragraph comes last in its law."""


def quiz(paper: Paper) -> bytes:
    document, lang = Document(), paper.lang
    root = document.appendChild(document.createElement("quiz"))

    def add(parent: Element, tag: str, text: str | None = None, **attributes: str) -> Element:
        element = parent.appendChild(document.createElement(tag))
        for name, value in attributes.items():
            element.setAttribute(name, value)
        if text is not None:
            # Outside CDATA, Moodle's parser drops a space that stands between two entities.
            add(element, "text").appendChild(document.createCDATASection(text))
        return element

    asked = [_asked(question, paper) for question in paper.questions]
    # It tells one exam from another by what a candidate sees anyway, and so says nothing of the seed.
    code = sha256("".join(asked).encode()).hexdigest()[:6]
    name = f"{say('exam.title', lang)} {paragraph(paper.version, lang)} {code}"
    # With no context and no "top", Moodle files it at the top of whichever bank it is imported into.
    add(add(root, "question", type="category"), "category", name.replace("/", "//"))
    for number, (question, text) in enumerate(zip(paper.questions, asked, strict=True), 1):
        element = add(root, "question", type="cloze")
        add(element, "name", f"{name} {number:02}")
        add(element, "questiontext", text, format="html")
        add(element, "generalfeedback", _feedback(question, lang), format="html")
    return document.toprettyxml("  ", encoding="UTF-8")


def _plain(words: str) -> str:
    """Safe from HTML and CDATA, and from Moodle's own syntax for answers, filters and files."""
    return re.sub(r"""[&<>"'{}\[\]\\$@~#]""", lambda sign: f"&#{ord(sign[0])};", _NOT_XML.sub(" ", words))


def _unfiltered(html: str) -> str:
    return f'<span class="nolink tex2jax_ignore mathjax_ignore">{html}</span>'


def _paragraph(words: str, lead: str = "") -> str:
    return f"<p>{_unfiltered((lead and f'<b>{_plain(lead)}</b> ') + _plain(words))}</p>"


def _asked(question: ExamQuestion, paper: Paper) -> str:
    """Each question carries the paper's terms, since a quiz may draw it from the bank alone."""
    lang = paper.lang
    return "".join(
        [
            _paragraph("", question.title) if question.title else "",
            _record(question, lang) if question.verdict else "",
            _diagram(lay_out(question.case, lang), lang),
            *map(_paragraph, question.story),
            f"<p><small>{_unfiltered(_plain(paper.terms))}</small></p>",
            _finding(question.verdict, lang) if question.verdict else "",
            *(_paragraph(part.asks, part.letter) + _blanks(part.scheme, lang) for part in question.parts),
        ]
    )


def _record(question: ExamQuestion, lang: Language) -> str:
    html = _paragraph("", say("cards.view.deal", lang)) + _diagram(as_dealt(question.case, lang), lang)
    for caption, head, rows in record.tables(question.case, lang):
        lines = ["".join(f'<th scope="col" style="{_PADDED}">{_plain(name)}</th>' for name in head)]
        lines += ["".join(map(_cell, row)) for row in rows]
        html += _paragraph("", caption)
        html += f'<table style="margin-bottom:1em"><tr>{"</tr><tr>".join(lines)}</tr></table>'
    return html


def _cell(cell: record.TableCell) -> str:
    words = f"<u>{_plain(cell.words)}</u>" if cell.led else _plain(cell.words)
    return f'<td style="{_PADDED}">{words}</td>'


def _finding(verdict: Hearing, lang: Language) -> str:
    """In the order of their keys, which does not tell which is right."""
    marks = {verdict.found: FINDING, verdict.opposite: PART if verdict.other_view else 0}
    options = [(each.text(lang), marks[each]) for each in sorted(marks, key=lambda each: each.key)]
    asks = _paragraph(say("exam.moodle.finding", lang), lettered("a", lang))
    return f"{asks}<p>{_menu(FINDING, options)}</p>"


def _diagram(layout: Layout, lang: Language) -> str:
    """A table and not a picture: it is far smaller, and a screen reader can read it."""
    cells = {cell: "<br>".join(map(_plain, lines)) for cell, lines in layout.corners.items()}
    cells |= {PLACES[seat]: _hand(hand, lang) for seat, hand in layout.hands.items()}
    style = "padding:.3em .6em;vertical-align:top"
    styles = {CENTRE: f"{style};border:1px solid #1f6048;background-color:#eef5f1"}
    rows = (
        "".join(
            f'<td style="{styles.get((row, column), style)}">{_unfiltered(cells.get((row, column), ""))}</td>'
            for column in range(3)
        )
        for row in range(3)
    )
    return f'<table role="presentation" style="margin-bottom:1em"><tr>{"</tr><tr>".join(rows)}</tr></table>'


def _hand(hand: HandBox, lang: Language) -> str:
    role = f" <small>{_plain(hand.role)}</small>" if hand.role else ""
    lines = [f"<b>{_plain(hand.name)}</b>{role}"]
    for suit, cards in hand.suits:
        symbol = f'<span style="color:#c62828">{suit.symbol}</span>' if suit in RED else suit.symbol
        lines.append(f'<span style="white-space:nowrap">{symbol} {_plain(cards)}</span>')
    if hand.played:
        lines.append(f"<i>{_plain(say('exam.played', lang, card=hand.played))}</i>")
    return "<br>".join(lines)


def _blanks(scheme: Scheme, lang: Language) -> str:
    case = scheme.case
    tricks = [(say("view.tricks", lang, n=n), n) for n in range(case.position.tricks_left + 1)]
    tricks_menu = _menu(
        scheme.tricks_worth,
        [(words, scheme.for_tricks(n)) for words, n in [*tricks, (say("view.play_goes_on", lang), None)]],
    )
    blanks = {say("exam.moodle.tricks", lang, side=case.claim.by.side): tricks_menu}
    if scheme.transfer_worth:
        most = max(_MOST_TRANSFERRED, abs(scheme.ruling.transferred))
        moves = [(key.transfer(scheme, n, lang), scheme.for_transfer(n)) for n in range(-most, most + 1)]
        blanks[say("study.transfer", lang)] = _menu(scheme.transfer_worth, moves)
    laws = [(label(law, lang), scheme.for_law(law)) for law in _MENU]
    blanks[say("exam.blank.law", lang)] = _menu(PARAGRAPH, laws)
    return "".join(f"<p>{_plain(name)}: {menu}</p>" for name, menu in blanks.items())


def _menu(worth: int, options: Iterable[tuple[str, int]]) -> str:
    """A share has all the decimals that Moodle keeps, since 33% of three marks is 0.99."""
    shares = {0: "", worth: "="}
    listed = (shares.get(marks, f"%{100 * marks / worth:.7g}%") + _plain(words) for words, marks in options)
    return f"{{{worth}:MULTICHOICE:{'~'.join(listed)}}}"


def _feedback(question: ExamQuestion, lang: Language) -> str:
    html = _answers(lettered("a", lang), key.finding(question.verdict, lang)) if question.verdict else ""
    for part in question.parts:
        html += _answers(part.letter, key.points(part.scheme, lang))
        html += _paragraph(closing) if (closing := key.closing(part, lang)) else ""
    return html


def _answers(letter: str, points: list[key.MarkingPoint]) -> str:
    html = _paragraph("", letter) if letter else ""
    for point in points:
        html += _paragraph(f"{point.answer} ({point.also})" if point.also else point.answer, f"{point.name}:")
    return html
