"""Practice on a plain page: a pool of questions, dealt and marked beforehand."""

from functools import cache
from itertools import product
from random import Random

from casebook.course import generator, summary
from casebook.course.drill import Dealt
from casebook.course.plan import read_plan
from casebook.course.sitting import Question
from casebook.language import Language, say
from casebook.publish.site.answers import button, marked_form
from casebook.publish.site.pieces import Pieces
from casebook.publish.site.states import menu
from casebook.views import markup


@cache
def pool(themes: tuple[str, ...]) -> list[Question]:
    """One of each difficulty on each theme, the same in every language and build, as a record needs."""
    seeds = (
        (theme, generator.seed_for(theme, difficulty, Random(0)))
        for difficulty, theme in product(generator.DIFFICULTIES, themes)
    )
    return [
        Question(n, theme, seed, generator.question(theme, seed)) for n, (theme, seed) in enumerate(seeds, 1)
    ]


def drill(lang: Language, pieces: Pieces) -> dict[str, object]:
    questions, taught = [], read_plan().themes
    for question in pool(taught):
        dealt = Dealt(question, lang, lambda marked: None)
        page = pieces.add(f'<div class="saved">{dealt.page()}</div>')
        questions.append(marked_form(dealt, lang, pieces) | {"page": page, "theme": question.theme})
    themes = [say("drill.mixed", lang), *(say(f"theme.{theme}", lang) for theme in taught)]
    score = say("drill.score", lang, right="<span data-right></span>", asked="<span data-asked></span>")
    onward = "".join(button(f"drill.{name}", lang) for name in ("retry", "next"))
    finish = button("drill.finish", lang) + button("drill.carry_on", lang)
    elsewhere = markup.text(say("record.missed_elsewhere", lang))
    shell = (
        f'<div class="cb-pool">{menu(say("drill.theme", lang), themes, "data-theme")}'
        f'<p class="cb-score">{score}</p></div><p data-elsewhere hidden><a>{elsewhere}</a></p>'
        f'<div data-question tabindex="-1"></div>'
        f'<div data-summary tabindex="-1" hidden>{summary.blank_results(lang)}</div>'
        f"<p data-seen hidden>{markup.text(say('drill.all_seen', lang))}</p>"
        f'<div class="buttons">{onward}</div><div class="buttons">{finish}</div>'
    )
    return {"shell": pieces.add(markup.part(shell, lang)), "themes": taught, "questions": questions}
