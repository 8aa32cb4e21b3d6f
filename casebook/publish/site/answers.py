"""A self-test: every answer that its form allows, marked beforehand."""

from itertools import compress, product

from casebook.course import posing, practice
from casebook.course.interview import QUESTIONS
from casebook.course.lessons import Call
from casebook.course.marking import Answer, Marker, deciding
from casebook.course.record import after_an_answer, marked_again
from casebook.course.study import PLAY_GOES_ON, Study
from casebook.course.table import AtTheTable
from casebook.language import Language, say
from casebook.publish.site.pieces import Pieces
from casebook.publish.site.states import States, menu, slot
from casebook.views import markup
from casebook.views.parts import UNCHOSEN, close


def self_test(call: Call, lang: Language, pieces: Pieces) -> dict[str, object]:
    study = getattr(practice, call.function)(call.case, lang, **call.facts)
    more = f'<div class="buttons explore">{button("record.again", lang)}{button("study.explore", lang)}</div>'
    return _marked_form(study, lang, pieces) | {
        "more": pieces.add(more),
        "case": States(call.case, call.facts, lang, pieces).data(),
    }


def question_script(study: Study, lang: Language) -> str:
    """One of a pool, fetched in its turn. A script and not JSON, which a page on a disk may not fetch."""
    pieces = Pieces()
    page = pieces.add(f'<div class="saved">{study.page()}</div>')
    return f"arrive({pieces.packed({'view': _marked_form(study, lang, pieces) | {'page': page}})});\n"


def not_arrived(lang: Language) -> str:
    return f'<p data-lost role="alert" hidden>{markup.text(say("series.lost", lang))}</p>'


def _marked_form(study: Study, lang: Language, pieces: Pieces) -> dict[str, object]:
    """The form has the notebook's own menus. It joins the question as that was saved."""
    case, ruling = study.case, study.ruling
    menus = [study.form.tricks, study.form.transferred, study.form.law]
    values = [[value for _, value in each.options] for each in menus]
    feedback: dict[object, int] = {}
    marks: list[int | None] = []
    right, marker, words = set(), Marker(case, ruling), posing.Feedback(case, ruling, lang)
    for tricks, transferred, law in product(*values):
        if UNCHOSEN in (tricks, law):
            marks.append(None)
            continue
        marked = marker.mark(Answer(None if tricks == PLAY_GOES_ON else tricks, law, transferred))
        if (said := marked[1:]) not in feedback:
            feedback[said] = pieces.add(words.on(marked))
        marks.append(feedback[said])
        if marked.right:
            right.add(feedback[said])
    offered = {
        field: (each, [None if value == PLAY_GOES_ON else value for value in options])
        for field, each, options in zip(("tricks", "transferred", "law"), menus, values, strict=True)
        if len(options) > 1
    }
    form = [
        *(
            menu(each.description, [name for name, _ in each.options], "data-answer")
            for each, _ in offered.values()
        ),
        slot("fault"),
        f'<div class="buttons">{button("study.submit", lang)}</div>',
        '<div data-slot="feedback" tabindex="-1"></div>',
    ]
    table = _debriefs(study, lang, pieces) if isinstance(study, AtTheTable) else {}
    close(study)
    return table | {
        "name": study.name,
        "paragraph": deciding(ruling)[0],
        "form": pieces.add(f'<div class="answer">{"".join(form)}</div>'),
        "menus": [[field, options] for field, (_, options) in offered.items()],
        "incomplete": pieces.add(markup.fault(say("study.incomplete", lang))),
        "unsaved": pieces.add(after_an_answer(lang)),
        "corrected": pieces.add(marked_again(lang)),
        "marks": marks,
        "right": sorted(right),
    }


def _debriefs(table: AtTheTable, lang: Language, pieces: Pieces) -> dict[str, object]:
    """One for each choice among the questions that a debrief may speak of: the needed, and the idle."""
    needed = {name: posing.unasked(table.case, name, lang) for name in table.missed()}
    noticed = [name for name in QUESTIONS if name in needed or not QUESTIONS[name]]
    debriefs = []
    for choice in product((False, True), repeat=len(noticed)):
        asked = list(compress(noticed, choice))
        missed = [html for name, html in needed.items() if name not in asked]
        debriefs.append(pieces.add(posing.debrief(missed, asked, lang)))
    return {"asks": list(QUESTIONS), "noticed": noticed, "debriefs": debriefs}


def button(key: str, lang: Language) -> str:
    """The script finds it by the last word of its key."""
    return f'<button type="button" data-{key.split(".")[-1]}>{markup.text(say(key, lang))}</button>'
