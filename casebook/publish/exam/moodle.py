"""A quiz in Moodle XML: an embedded-answers (cloze) question for each diagram."""

import re
from base64 import b64encode
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from casebook.course.marking import Answer, mark
from casebook.language import Language, paragraph, say
from casebook.laws.paragraphs import CHOICES
from casebook.publish.exam.questions import Paper, Part, Question
from casebook.views import figures
from casebook.views.layout import Layout, lay_out

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def quiz(paper: Paper) -> bytes:
    lang, root = paper.lang, Element("quiz")
    name = f"{say('exam.title', lang)} {paragraph(paper.version, lang)}"
    _field(SubElement(root, "question", type="category"), "category", f"$course$/top/{name}")
    for number, question in enumerate(paper.questions, 1):
        element, layout = SubElement(root, "question", type="cloze"), lay_out(question.case, lang)
        picture = f"diagram-{number}.png"
        _field(element, "name", f"{name} {number:02}")
        text = _field(element, "questiontext", _asked(question, layout, picture, lang), format="html")
        content = figures.render(figures.diagram(layout), "png")
        SubElement(text, "file", name=picture, path="/", encoding="base64").text = b64encode(content).decode()
        _field(element, "generalfeedback", _feedback(question, lang), format="html")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _field(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    field = SubElement(parent, tag, attributes)
    SubElement(field, "text").text = text
    return field


def _plain(words: str) -> str:
    """Safe from HTML, and from Moodle's own syntax for answers, filters and files."""
    return re.sub(r"[{}\[\]\\$@]", lambda sign: f"&#{ord(sign[0])};", escape(_NOT_XML.sub(" ", words)))


def _unfiltered(html: str) -> str:
    return f'<span class="nolink tex2jax_ignore mathjax_ignore">{html}</span>'


def _paragraph(words: str, lead: str = "") -> str:
    return f"<p>{_unfiltered((lead and f'<b>{_plain(lead)}</b> ') + _plain(words))}</p>"


def _asked(question: Question, layout: Layout, picture: str, lang: Language) -> str:
    hands = [
        " ".join([f"{hand.name}:", *(suit.symbol + cards for suit, cards in hand.suits)])
        + (f" ({say('exam.played', lang, card=hand.played)})" if hand.played else "")
        for hand in layout.hands.values()
    ]
    spoken = ". ".join([*hands, *(" ".join(lines) for lines in layout.corners.values())])
    return "".join(
        [
            _paragraph("", question.title) if question.title else "",
            f'<p><img src="@@PLUGINFILE@@/{picture}" alt="{_plain(spoken)}" width="420"></p>',
            *map(_paragraph, question.story),
            *(_paragraph(part.asks, part.letter) + _blanks(part, lang) for part in question.parts),
        ]
    )


def _blanks(part: Part, lang: Language) -> str:
    ruling, case = part.ruling, part.case
    tricks = [
        (say("view.tricks", lang, n=n), n == ruling.tricks) for n in range(case.position.tricks_left + 1)
    ]
    tricks.append((say("view.play_goes_on", lang), ruling.tricks is None))
    laws = [
        (paragraph(law, lang), mark(case, ruling, Answer(ruling.tricks, law)).law_right) for law in CHOICES
    ]
    side = case.claim.by.side
    blanks = [(say("exam.moodle.tricks", lang, side=side), _menu(tricks))]
    if ruling.transferred or case.facts.revoke_by is not None:
        blanks.append((say("exam.moodle.moved", lang, side=side), f"{{1:NUMERICAL:={ruling.transferred}:0}}"))
    blanks.append((say("exam.blank.law", lang), _menu(laws)))
    return "".join(f"<p>{_plain(label)}: {blank}</p>" for label, blank in blanks)


def _menu(options: list[tuple[str, bool]]) -> str:
    return "{1:MULTICHOICE:" + "~".join("=" * right + words for words, right in options) + "}"


def _feedback(question: Question, lang: Language) -> str:
    html = ""
    for part in question.parts:
        verdict, reasons = part.answer(lang)
        html += _paragraph("", f"{part.letter} {verdict}".strip()) + "".join(map(_paragraph, reasons))
    return html
