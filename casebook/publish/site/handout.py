"""The answer to a self-test, as a printed chapter has it at its end."""

from casebook.course import posing
from casebook.course.lessons import Call
from casebook.language import Language, say
from casebook.publish.site.pieces import STATUS
from casebook.publish.site.states import variations
from casebook.views import markup, wording


def printed_answer(call: Call, number: int, lang: Language) -> str:
    case, ruling = variations(call.case).rule(call.facts)
    heading = f"{say('site.question', lang)} {number}"
    title = f"<h3>{markup.text(f'{heading}: {wording.title(case, lang)}')}</h3>"
    columns = posing.columns(markup.rulings_line(case, ruling, lang), posing.reasons(case, ruling, lang))
    return markup.part(title + columns + markup.lesson(case, lang), lang).replace(STATUS, "")
