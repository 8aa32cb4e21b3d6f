"""The ruling as plain text."""

from casebook.cases.case import Case
from casebook.language import Language, paragraph, say
from casebook.laws.ruling import Ruling, Step
from casebook.views import wording


def ruling_text(case: Case, ruling: Ruling, lang: Language = "en", finished: bool = True) -> str:
    """Pass the case with the facts that were ruled on."""
    telling = [_step(step, lang) for step in ruling.steps if not step.is_routine]
    routine = [_step(step, lang) for step in ruling.steps if step.is_routine]
    blocks = [
        [wording.title(case, lang), wording.claim(case, lang)],
        [
            wording.point(ruling, lang),
            f"{say('view.ruling', lang)}: {ruling.summary.text(lang)}",
            wording.final_result(ruling, lang),
            wording.laws(ruling, lang),
        ],
        [f"  ? {words}" for words in wording.open_questions(ruling, lang, finished)],
        telling,
        _line(case, ruling, lang),
        wording.remarks(case, ruling, lang),
        [f"{wording.announcement_heading(ruling, lang)}: {ruling.announcement.text(lang)}"],
        routine and [f"{say('view.steps.routine', lang)}:", *routine],
    ]
    return "\n\n".join("\n".join(filter(None, block)) for block in blocks if block)


def _step(step: Step, lang: Language) -> str:
    mark, kind = "*" if step.decisive else "-", say(f"view.kind.{step.kind.value}", lang)
    return f"  {mark} {paragraph(step.law, lang)} ({kind}): {step.reason.text(lang)}"


def _line(case: Case, ruling: Ruling, lang: Language) -> list[str]:
    rows = [f"{wording.line_heading(case, ruling, lang)}:"] if ruling.line else []
    tricks, ending = wording.as_far_as_it_matters(case, ruling.line, ruling.point, lang)
    for plays in tricks:
        cards = ", ".join(say("view.played", lang, seat=play.seat, card=play.card) for play in plays)
        rows.append(f"  {wording.trick_number(plays[0].trick, ruling.point)}. {cards}")
        rows += [f"     {play.reason.text(lang)}" for play in plays if play.reason]
    return [*rows, ending and f"  {ending}"]
