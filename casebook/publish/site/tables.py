"""The series of calls to the table on a plain page. Each case is a script, fetched when its turn comes."""

from urllib.parse import quote

from casebook.cases.files import load
from casebook.course.lessons import taught
from casebook.course.series import can_be_set, question
from casebook.course.table import AtTheTable
from casebook.language import Language, say
from casebook.publish.site.answers import button, not_arrived, question_script
from casebook.publish.site.pieces import Pieces
from casebook.publish.site.states import menu
from casebook.views import markup, wording

FOLDER = "tables"


def table_script(name: str, lang: Language) -> str:
    return question_script(AtTheTable(load(name), lang, name=question(name)), lang)


def series(lang: Language, pieces: Pieces) -> dict[str, object]:
    cases = {name: lesson for name, lesson in taught(lang).items() if can_be_set(name)}
    chapters = list(dict.fromkeys(cases.values()))
    score = say("drill.score", lang, right="<span data-right></span>", asked="<span data-asked></span>")
    shell = (
        '<div class="cb-pool">'
        + menu(
            say("series.chapter", lang), [say("series.all", lang), *(c.title for c in chapters)], "data-theme"
        )
        + menu(say("series.case", lang), [say("series.any", lang)], "data-pick")
        + f'<p class="cb-score">{score}</p></div><div data-question tabindex="-1"></div>'
        + not_arrived(lang)
        + f'<div class="buttons">{button("drill.retry", lang)}{button("series.next", lang)}</div>'
    )
    questions = [
        {
            "name": question(name),
            "theme": lesson.name,
            "title": wording.title(load(name), lang),
            "script": f"../{lang}/{FOLDER}/{quote(name)}.js",
        }
        for name, lesson in cases.items()
    ]
    themes = [chapter.name for chapter in chapters]
    return {"shell": pieces.add(markup.part(shell, lang)), "themes": themes, "questions": questions}
