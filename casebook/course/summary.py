"""What a learner takes away from the drill: the score by paragraph, and the questions that he missed."""

from collections.abc import Iterable
from datetime import date

from casebook.cases.case import in_language
from casebook.course import posing
from casebook.course.sitting import Attempt, PracticeQuestion, Sitting
from casebook.language import Language, paragraph, say
from casebook.laws.paragraphs import CHOICES
from casebook.views import markup, wording


def label(question: PracticeQuestion, lang: Language) -> str:
    if not question.part:
        return say("drill.question", lang, n=question.number)
    return say("drill.question.part", lang, n=question.number, part=question.part)


def opening(question: PracticeQuestion, lang: Language) -> str:
    """Under its number, since the name of its theme would hint at the paragraph."""
    story = in_language((question.first or question.case).story, lang)
    body = f'<p class="cb-title"><b>{markup.text(label(question, lang))}</b></p>'
    body += f'<p class="cb-story">{markup.text(story)}</p>'
    if question.first:
        instead = say("drill.instead", lang, difference=in_language(question.case.story, lang))
        body += f'<p class="cb-story cb-instead"><b>{markup.text(instead)}</b></p>'
    return body


def score(sitting: Sitting, lang: Language) -> str:
    right = [result for result in sitting.results.values() if result.right]
    return say("drill.score", lang, right=len(right), asked=len(sitting.results))


def results(sitting: Sitting, lang: Language) -> str:
    rows = []
    for law, right, asked in sitting.tally():
        advice = "mended" if right < asked else "sound"
        if law in sitting.owed:
            advice = "revise"
        rows.append(_row("td", (_topic(law, lang), f"{right} / {asked}", say(f"drill.{advice}", lang))))
    return _tally(markup.text(score(sitting, lang)), rows, lang)


def blank_results(lang: Language) -> str:
    """For a plain page, where `pool.js` fills in the rows that apply."""
    advice = "".join(
        f'<span data-advice="{each}">{markup.text(say(f"drill.{each}", lang))}</span>'
        for each in ("revise", "mended", "sound")
    )
    rows = [
        f'<tr data-law="{law}"><td>{markup.text(_topic(law, lang))}</td><td></td><td>{advice}</td></tr>'
        for law in CHOICES
    ]
    return _tally("", rows, lang)


def _topic(law: str, lang: Language) -> str:
    return f"{paragraph(law, lang)}: {say(f'study.paragraph.{law}', lang)}"


def _tally(total: str, rows: list[str], lang: Language) -> str:
    head = _row("th", (say(key, lang) for key in ("study.law", "drill.right", "drill.advice")))
    return (
        f'<p class="cb-title"><b>{markup.text(say("drill.summary", lang))}</b></p>'
        f'<p>{total}</p><table class="cb-tally">{head}{"".join(rows)}</table>'
    )


def sheet(sitting: Sitting, lang: Language) -> str:
    """A page of HTML that needs nothing else."""
    missed = "".join(_missed(attempt, lang) for attempt in sitting.attempts if not attempt.marked.right)
    note = markup.small(f"{date.today().isoformat()}. {say('drill.caveat', lang)}")
    return (
        f'<!doctype html><html lang="{lang}"><meta charset="utf-8">'
        f"<title>{markup.text(say('drill.summary', lang))}</title>"
        f"{markup.style('diagram', 'ruling', 'study')}"
        f'<body style="max-width:66em;margin:1em auto;padding:0 1em">'
        f"{markup.part(results(sitting, lang) + note + missed, lang)}</body></html>"
    )


def _missed(attempt: Attempt, lang: Language) -> str:
    question, ruling, marked = attempt
    case, answer = question.case, marked.answer
    tricks = say("view.play_goes_on" if answer.tricks is None else "view.tricks", lang, n=answer.tricks)
    said = [say("drill.you_ruled", lang, tricks=tricks, law=answer.law)]
    said += [comment.words.text(lang) for comment in marked.comments]
    left = markup.diagram(case, lang) + markup.small(wording.claim(case, lang))
    columns = posing.columns(
        left + markup.rulings_line(case, ruling, lang),
        markup.remarks(said) + posing.reasons(case, ruling, lang),
    )
    return f'<section class="cb-missed">{opening(question, lang)}{columns}</section>'


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{markup.text(cell)}</{tag}>' for cell in cells)}</tr>"
