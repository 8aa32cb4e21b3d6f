"""The series of calls to the table on a plain page. Each case is a script, fetched when its turn comes."""

from pathlib import Path
from urllib.parse import quote

from casebook.cases.files import load
from casebook.course.lessons import contents, taught
from casebook.course.series import question
from casebook.course.table import AtTheTable
from casebook.language import Language, say
from casebook.publish.site.answers import button, not_arrived, question_script
from casebook.publish.site.pieces import Pieces
from casebook.publish.site.states import menu
from casebook.views import markup, wording

FOLDER = "tables"
Titles = dict[str, dict[Language, str]]
"""Of the cases that have a script, by name and language."""


def write_table(site: Path, name: str) -> Titles:
    """In every language, unless it has no proved ruling to ask for."""
    case = load(name)
    if wording.only_proposed(case.rule()):
        return {}
    for lang in contents().languages:
        script = question_script(AtTheTable(case, lang, name=question(name)), lang)
        (site / lang / FOLDER / f"{name}.js").write_text(script, "utf-8")
    return {name: {lang: wording.title(case, lang) for lang in contents().languages}}


def series(lang: Language, pieces: Pieces, tables: Titles) -> dict[str, object]:
    cases = {name: lesson for name, lesson in taught(lang).items() if name in tables}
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
            "title": tables[name][lang],
            "script": f"../{lang}/{FOLDER}/{quote(name)}.js",
        }
        for name, lesson in cases.items()
    ]
    themes = [chapter.name for chapter in chapters]
    return {"shell": pieces.add(markup.part(shell, lang)), "themes": themes, "questions": questions}
