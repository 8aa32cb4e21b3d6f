"""The paper and the key, set by Typst. All text reaches the template as JSON, so none of it is markup."""

import json
from pathlib import Path

from casebook.course.generator.evidence import Hearing
from casebook.course.scheme import PARAGRAPH, REASON, RESULT
from casebook.language import CaseError, Language, paragraph, say
from casebook.publish.exam import record
from casebook.publish.exam.glyphs import FONTS, check_printable
from casebook.publish.exam.key import closing, finding, points
from casebook.publish.exam.questions import (
    MARKS_A_FINDING,
    MARKS_A_PART,
    ExamQuestion,
    Paper,
    QuestionPart,
    lettered,
)
from casebook.publish.install import command_for
from casebook.views.layout import PLACES, Layout, as_dealt, lay_out

_TEMPLATE = Path(__file__).with_name("paper.typ")
_UNTIL_FORGOTTEN = 11


def typeset(paper: Paper, *, key: bool) -> bytes:
    try:
        import typst
    except ImportError:
        raise CaseError("exam.error.no_typst", command=command_for("pdf")) from None
    lang, kind = paper.lang, "key" if key else "paper"
    questions = [_question(n, each, lang, key) for n, each in enumerate(paper.questions, 1)]
    data = {
        "lang": lang,
        "key": key,
        "title": say("exam.title", lang),
        "subtitle": say(f"exam.{kind}", lang, version=paragraph(paper.version, lang)),
        "allowance": say("exam.allowance", lang, minutes=paper.minutes, marks=paper.marks),
        "intro": [*(_for_the_examiner(paper) if key else [_for_the_candidate(lang)]), paper.terms],
        "words": {word: say(f"exam.blank.{word}", lang) for word in ("name", "date", "law", "why", "total")}
        | {"deal": say("cards.view.deal", lang), "transfer": say("study.transfer", lang)},
        "questions": questions,
    }
    for question, shown in zip(paper.questions, questions, strict=True):
        try:
            check_printable(json.dumps(shown, ensure_ascii=False))
        except CaseError as error:
            raise error.at(file=question.file or question.topic) from None
    check_printable(json.dumps(data, ensure_ascii=False))
    # Typst keeps the last document's layout until it has gone unused for ten more.
    for _ in range(_UNTIL_FORGOTTEN):
        typst.compile(b"", ignore_system_fonts=True)
    return typst.compile(
        _TEMPLATE,
        font_paths=[FONTS],
        ignore_system_fonts=True,
        sys_inputs={"data": json.dumps(data)},
    )


def _for_the_candidate(lang: Language) -> str:
    return say("exam.paper.intro", lang, result=RESULT, law=PARAGRAPH, why=REASON)


def _for_the_examiner(paper: Paper) -> list[str]:
    """The seed stays off the paper: with it, a candidate could print the key."""
    lang, choices = paper.lang, paper.choices
    difficulty = say(f"exam.difficulty.{choices.difficulty or 'mixed'}", lang)
    return [say("exam.key.intro", lang, seed=paper.seed, difficulty=difficulty), say("exam.key.scheme", lang)]


def _part(part: QuestionPart, lang: Language, key: bool) -> dict[str, object]:
    scheme = part.scheme
    return {
        "letter": part.letter,
        "asks": part.asks,
        "marks": say("exam.marks", lang, n=MARKS_A_PART),
        "tricks": say("study.tricks", lang, side=scheme.case.claim.by.side),
        "transfer": bool(scheme.transfer_worth),
        "points": [point._asdict() for point in points(scheme, lang)] if key else [],
        "closing": closing(part, lang) if key else "",
    }


def _finding(verdict: Hearing, lang: Language, key: bool) -> dict[str, object]:
    return {
        "letter": lettered("a", lang),
        "asks": say("exam.ask.finding", lang),
        "marks": say("exam.marks", lang, n=MARKS_A_FINDING),
        "tricks": None,
        "points": [point._asdict() for point in finding(verdict, lang)] if key else [],
        "closing": "",
    }


def _diagram(layout: Layout) -> dict[str, object]:
    hands = [
        {
            "at": PLACES[seat],
            "name": hand.name,
            "role": hand.role,
            "suits": [(suit.symbol, cards) for suit, cards in hand.suits],
            "letter": hand.letter,
            "played": hand.played.worded() if hand.played else None,
        }
        for seat, hand in layout.hands.items()
    ]
    return {"hands": hands, "corners": [{"at": at, "lines": lines} for at, lines in layout.corners.items()]}


def _question(number: int, question: ExamQuestion, lang: Language, key: bool) -> dict[str, object]:
    case, parts, earlier = question.case, [_part(part, lang, key) for part in question.parts], None
    if question.verdict:
        parts.insert(0, _finding(question.verdict, lang, key))
        tables = [table._asdict() for table in record.tables(case, lang)]
        earlier = {"deal": _diagram(as_dealt(case, lang)), "tables": tables}
    return {
        "heading": " · ".join(filter(None, [say("exam.question", lang, n=number), question.title])),
        "topic": question.topic if key else "",
        "story": question.story,
        "ending": _diagram(lay_out(case, lang)),
        "record": earlier,
        "parts": parts,
    }
