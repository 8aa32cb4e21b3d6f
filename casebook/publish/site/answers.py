"""A self-test: every answer that its form allows, marked beforehand."""

from itertools import compress, product

from casebook.course import posing, practice
from casebook.course.interview import QUESTIONS
from casebook.course.marking import Answer, mark
from casebook.course.study import PLAY_GOES_ON
from casebook.course.table import AtTheTable
from casebook.language import Language, say
from casebook.publish.site.cell import Call
from casebook.publish.site.pieces import Pieces
from casebook.publish.site.states import States, menu, slot
from casebook.views import markup
from casebook.views.parts import UNCHOSEN, close


def self_test(call: Call, lang: Language, pieces: Pieces) -> dict[str, object]:
    """The form has the notebook's own menus. It joins the question as that was saved."""
    study = getattr(practice, call.function)(call.case, lang, **call.facts)
    case, ruling = study.case, study.ruling
    menus = [study.form.tricks, study.form.transferred, study.form.law]
    feedback: dict[object, int] = {}
    marks: list[int | None] = []
    for tricks, transferred, law in product(*([value for _, value in each.options] for each in menus)):
        if UNCHOSEN in (tricks, law):
            marks.append(None)
            continue
        marked = mark(case, ruling, Answer(None if tricks == PLAY_GOES_ON else tricks, law, transferred))
        if (said := marked[1:]) not in feedback:
            feedback[said] = pieces.add(posing.feedback(case, ruling, marked, lang))
        marks.append(feedback[said])
    form = [
        *(
            menu(each.description, [name for name, _ in each.options], "data-answer")
            for each in menus
            if len(each.options) > 1
        ),
        slot("fault"),
        f'<div class="buttons">{_button("submit", lang)}</div>',
        '<div data-slot="feedback" tabindex="-1"></div>',
    ]
    table = _debriefs(study, lang, pieces) if isinstance(study, AtTheTable) else {}
    close(study)
    return table | {
        "form": pieces.add(f'<div class="answer">{"".join(form)}</div>'),
        "incomplete": pieces.add(markup.fault(say("study.incomplete", lang))),
        "marks": marks,
        "more": pieces.add(f'<div class="buttons explore">{_button("explore", lang)}</div>'),
        "case": States(call.case, call.facts, lang, pieces).data(),
    }


def _debriefs(table: AtTheTable, lang: Language, pieces: Pieces) -> dict[str, object]:
    """One for each choice among the questions that a debrief may speak of: the needed, and the idle."""
    needed = table.missed()
    noticed = [name for name in QUESTIONS if name in needed or not QUESTIONS[name]]
    debriefs = []
    for choice in product((False, True), repeat=len(noticed)):
        asked = list(compress(noticed, choice))
        missed = [name for name in needed if name not in asked]
        debriefs.append(pieces.add(posing.debrief(table.case, missed, asked, lang)))
    return {"noticed": [list(QUESTIONS).index(name) for name in noticed], "debriefs": debriefs}


def _button(name: str, lang: Language) -> str:
    return f'<button type="button" data-{name}>{markup.text(say(f"study.{name}", lang))}</button>'
