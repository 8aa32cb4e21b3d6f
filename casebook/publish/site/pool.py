"""Practice on a plain page: a pool of questions, dealt and marked beforehand."""

from itertools import cycle, islice
from math import ceil
from pathlib import Path
from random import Random

from casebook.course import generator, summary
from casebook.course.drill import Dealt
from casebook.course.lessons import contents
from casebook.course.plan import read_plan
from casebook.course.sitting import PracticeQuestion, question_name
from casebook.language import Language, say
from casebook.publish.site.answers import button, not_arrived, question_script
from casebook.publish.site.pieces import Pieces
from casebook.publish.site.states import menu
from casebook.views import markup

_FOLDER = "dealt"
_FOR_A_CHAPTER = 13


def seeds(theme: str) -> list[str]:
    """Of each difficulty in turn. They are the same in every language and build, as a record needs."""
    plan, difficulties = read_plan(), generator.DIFFICULTIES
    # A short course that draws on every theme should still be quick to build.
    share = ceil(_FOR_A_CHAPTER * len(plan.chapters) / len(plan.themes))
    wanted = max(len(difficulties), min(share, _FOR_A_CHAPTER))
    dice = {difficulty: Random(0) for difficulty in difficulties}
    return [generator.seed_for(theme, each, dice[each]) for each in islice(cycle(difficulties), wanted)]


def write_dealt(site: Path, theme: str) -> None:
    themes = read_plan().themes
    for turn, seed in enumerate(seeds(theme)):
        number = turn * len(themes) + themes.index(theme) + 1
        question = PracticeQuestion(number, theme, seed, generator.question(theme, seed))
        for lang in contents().languages:
            file = site / _script(theme, seed, lang)
            file.parent.mkdir(exist_ok=True)
            file.write_text(question_script(Dealt(question, lang, lambda marked: None), lang), "utf-8")


def _script(theme: str, seed: str, lang: Language) -> str:
    return f"{lang}/{_FOLDER}/{theme}-{seed}.js"


def drill(lang: Language, pieces: Pieces) -> dict[str, object]:
    taught = read_plan().themes
    questions = [
        {"name": question_name(theme, seed), "theme": theme, "script": f"../{_script(theme, seed, lang)}"}
        for theme in taught
        for seed in seeds(theme)
    ]
    themes = [say("drill.mixed", lang), *(say(f"theme.{theme}", lang) for theme in taught)]
    score = say("drill.score", lang, right="<span data-right></span>", asked="<span data-asked></span>")
    onward = "".join(button(f"drill.{name}", lang) for name in ("retry", "next"))
    finish = button("drill.finish", lang) + button("drill.carry_on", lang)
    elsewhere = markup.text(say("record.missed_elsewhere", lang))
    shell = (
        f'<div class="cb-pool">{menu(say("drill.theme", lang), themes, "data-theme")}'
        f'<p class="cb-score">{score}</p></div><p data-elsewhere hidden><a>{elsewhere}</a></p>'
        f'<div data-question tabindex="-1"></div>{not_arrived(lang)}'
        f'<div data-summary tabindex="-1" hidden>{summary.blank_results(lang)}</div>'
        f"<p data-seen hidden>{markup.text(say('drill.all_seen', lang))}</p>"
        f'<div class="buttons">{onward}</div><div class="buttons">{finish}</div>'
    )
    return {"shell": pieces.add(markup.part(shell, lang)), "themes": taught, "questions": questions}
