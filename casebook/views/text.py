"""The ruling as plain text."""

from casebook.cases.case import Case
from casebook.language import Language, paragraph, say
from casebook.laws.ruling import Ruling
from casebook.views import wording


def ruling_text(case: Case, ruling: Ruling, lang: Language = "en", finished: bool = True) -> str:
    """Pass the case with the facts that were ruled on."""
    steps = [
        f"  {'*' if step.decisive else '-'} {paragraph(step.law, lang)} "
        f"({say(f'view.kind.{step.kind.value}', lang)}): {step.reason.text(lang)}"
        for step in ruling.steps
    ]
    blocks = [
        [wording.title(case, lang), wording.claim(case, lang)],
        [
            f"{say('view.ruling', lang)}: {ruling.summary.text(lang)}",
            wording.final_result(ruling, lang),
            wording.laws(ruling, lang),
        ],
        [f"  ? {words}" for words in wording.open_questions(ruling, lang, finished)],
        steps,
        _line(case, ruling, lang),
        wording.remarks(case, ruling, lang),
        [f"{wording.announcement_heading(ruling, lang)}: {ruling.announcement.text(lang)}"],
    ]
    return "\n\n".join("\n".join(filter(None, block)) for block in blocks if block)


def _line(case: Case, ruling: Ruling, lang: Language) -> list[str]:
    rows = [f"{wording.line_heading(case, ruling, lang)}:"] if ruling.line else []
    for plays in wording.tricks_of(ruling.line):
        cards = ", ".join(say("view.played", lang, seat=play.seat, card=play.card) for play in plays)
        rows.append(f"  {plays[0].trick}. {cards}")
        rows += [f"     {play.reason.text(lang)}" for play in plays if play.reason]
    return rows
