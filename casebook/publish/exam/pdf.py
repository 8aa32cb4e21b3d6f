"""The paper and the key, set by Typst. All text reaches the template as JSON, so none of it is markup."""

import json
from pathlib import Path

from matplotlib import get_data_path

from casebook.language import CaseError, Language, paragraph, say
from casebook.publish.exam.questions import Paper, Question
from casebook.views.layout import PLACES, lay_out

_TEMPLATE = Path(__file__).with_name("paper.typ")


def typeset(paper: Paper, *, key: bool) -> bytes:
    try:
        import typst
    except ImportError:
        raise CaseError("exam.error.no_typst") from None
    lang, kind = paper.lang, "key" if key else "paper"
    data = {
        "lang": lang,
        "key": key,
        "title": say("exam.title", lang),
        "subtitle": say(f"exam.{kind}", lang, version=paragraph(paper.version, lang)),
        # The seed stays off the paper: with it, a candidate could print the key.
        "intro": say(f"exam.{kind}.intro", lang, seed=paper.seed),
        "words": {word: say(f"exam.blank.{word}", lang) for word in ("name", "date", "tricks", "law", "why")},
        "questions": [_question(n, each, lang, key) for n, each in enumerate(paper.questions, 1)],
    }
    return typst.compile(
        _TEMPLATE,
        font_paths=[Path(get_data_path(), "fonts", "ttf")],
        ignore_system_fonts=True,
        sys_inputs={"data": json.dumps(data)},
    )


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
        "parts": [
            {"letter": part.letter, "asks": part.asks, "answer": part.answer(lang) if key else None}
            for part in question.parts
        ],
    }
