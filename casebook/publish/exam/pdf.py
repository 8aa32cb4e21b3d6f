"""The paper and the key, set by Typst. All text reaches the template as JSON, so none of it is markup."""

import json
from pathlib import Path

from casebook.course.scheme import PARAGRAPH, REASON, RESULT
from casebook.language import CaseError, Language, paragraph, say
from casebook.publish.exam.glyphs import FONTS, check_printable
from casebook.publish.exam.key import closing, points
from casebook.publish.exam.questions import MARKS_A_PART, Paper, Part, Question
from casebook.views.layout import PLACES, lay_out

_TEMPLATE = Path(__file__).with_name("paper.typ")


def typeset(paper: Paper, *, key: bool) -> bytes:
    try:
        import typst
    except ImportError:
        raise CaseError("exam.error.no_typst") from None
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
        | {"marks": say("exam.marks", lang, n=MARKS_A_PART), "transfer": say("study.transfer", lang)},
        "questions": questions,
    }
    for question, shown in zip(paper.questions, questions, strict=True):
        try:
            check_printable(json.dumps(shown, ensure_ascii=False))
        except CaseError as error:
            raise error.at(file=question.topic) from None  # An instructor's own case goes by its file's name.
    check_printable(json.dumps(data, ensure_ascii=False))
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


def _part(part: Part, lang: Language, key: bool) -> dict[str, object]:
    scheme = part.scheme
    return {
        "letter": part.letter,
        "asks": part.asks,
        "tricks": say("study.tricks", lang, side=scheme.case.claim.by.side),
        "transfer": bool(scheme.transfer_worth),
        "points": [point._asdict() for point in points(scheme, lang)] if key else [],
        "closing": closing(part, lang) if key else "",
    }


def _question(number: int, question: Question, lang: Language, key: bool) -> dict[str, object]:
    layout = lay_out(question.case, lang)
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
    return {
        "heading": " · ".join(filter(None, [say("exam.question", lang, n=number), question.title])),
        "topic": question.topic if key else "",
        "story": question.story,
        "hands": hands,
        "corners": [{"at": cell, "lines": lines} for cell, lines in layout.corners.items()],
        "parts": [_part(part, lang, key) for part in question.parts],
    }
