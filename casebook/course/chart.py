"""The decision chart. Its order and its exits are found by putting every set of answers to the engine."""

from base64 import b64encode
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.laws.paragraphs import FOOTNOTE, ON_CLAIMS, gist, label
from casebook.laws.ruling import Stage
from casebook.views import markup

QUESTIONS: dict[str, dict[str, Any]] = {
    "agreed": {"call_made_on_next_board": True},
    "closed": {"correction_period_over": True},
    "concession": {"disputed_by": "claimer"},
    "current_trick": {"current_trick_only": True},
    "no_claim": {"no_claim_intended": True},
    "partner_objects": {"partner_objects_at_once": True},
    "play_on": {"play_on_asked_by": "opponents", "all_four_agree": True},
}
"""In no order, each with the facts that make its answer yes."""

# A defender claims one trick and concedes the other, so that every question can arise.
_PROBE = {
    "format": 1,
    "deal": "N:2.2.. A.3.. 3.A.. 4.4..",
    "strain": "NT",
    "declarer": "S",
    "leader": "E",
    "claim": {"by": "E", "tricks": 1},
}


class Rung(NamedTuple):
    """A yes to `question` leads to `law`, and a no to the next rung. The last has no question."""

    question: str | None
    law: str
    play_goes_on: bool

    @property
    def whole_law(self) -> list[str]:
        """The paragraphs to go through, where there is a claim or concession to judge."""
        return [] if self.play_goes_on else [law for law in ON_CLAIMS if law[:2] == self.law[:2]]


@cache
def ladder() -> tuple[Rung, ...]:
    probe, exits = Case.from_fields(_PROBE), {}
    for answers in product((False, True), repeat=len(QUESTIONS)):
        yeses = frozenset(question for question, yes in zip(QUESTIONS, answers, strict=True) if yes)
        ruling = probe.rule(**{fact: value for each in yeses for fact, value in QUESTIONS[each].items()})
        exits[yeses] = ruling.laws[-1], ruling.stage is Stage.PLAY_GOES_ON
    rungs = []
    for _ in QUESTIONS:
        # The next question is the one whose yes settles the matter, whatever the remaining answers are.
        after = {each: {found for yeses, found in exits.items() if each in yeses} for each in QUESTIONS}
        (question,) = (each for each in QUESTIONS if len(after[each]) == 1)
        rungs.append(Rung(question, *after[question].pop()))
        exits = {yeses: found for yeses, found in exits.items() if question not in yeses}
    return (*rungs, Rung(None, *exits[frozenset()]))


class Chart:
    def __init__(self, lang: Language) -> None:
        self._lang = lang

    def page(self) -> str:
        """HTML that needs nothing else, and prints on one sheet of A4."""
        return (
            f'<!doctype html><html lang="{self._lang}"><meta charset="utf-8">'
            f"<title>{self._say('title')}</title>{markup.style('sheet', 'chart')}"
            f'<body><button onclick="print()">{markup.text(say("bench.sheet.print", self._lang))}</button>'
            f"{markup.part(self._body(), self._lang)}</body></html>"
        )

    def _repr_html_(self) -> str:
        address = f"data:text/html;charset=utf-8;base64,{b64encode(self.page().encode()).decode()}"
        link = f'<p><a class="cb-get" download="chart.html" href="{address}">{self._say("download")}</a></p>'
        return markup.part(markup.style("chart") + link + self._body(), self._lang)

    def __repr__(self) -> str:
        return "\n".join(
            f"{say(f'chart.ask.{rung.question}', self._lang) if rung.question else '…'} "
            f"→ {self._heading(rung)}"
            for rung in ladder()
        )

    def _body(self) -> str:
        *rungs, last = ladder()
        rows = "".join(
            f'<tr><td><div class="cb-ask"><b>{number}.</b> {self._say(f"ask.{rung.question}")}</div>'
            f'<div class="cb-no">↓ {self._say("no")}</div></td>'
            f'<td class="cb-yes">{self._say("yes")} →</td><td>{self._exit(rung)}</td></tr>'
            for number, rung in enumerate(rungs, 1)
        )
        return (
            f'<div class="cb-chart"><p class="cb-name"><b>{self._say("title")}</b></p>'
            f'<table role="presentation">{rows}</table>{self._exit(last)}'
            f"{markup.small(say('chart.note', self._lang))}</div>"
        )

    def _heading(self, rung: Rung) -> str:
        what = say("view.play_goes_on" if rung.play_goes_on else f"chart.exit.{rung.law[:2]}", self._lang)
        return f"{what} ({rung.law[:2] if rung.whole_law else label(rung.law, self._lang)})"

    def _exit(self, rung: Rung) -> str:
        laws = rung.whole_law or [rung.law]
        if rung.question is None:
            laws.append(FOOTNOTE)
        lines = ""
        for law in laws:
            named = f"<b>{label(law, self._lang)}</b> " if rung.whole_law else ""
            lines += f"<p>{named}{markup.text(gist(law, self._lang))}</p>"
        looks = "cb-exit cb-plays" if rung.play_goes_on else "cb-exit"
        return (
            f'<div class="{looks}">'
            f'<p class="cb-what"><b>{markup.text(self._heading(rung))}</b></p>{lines}</div>'
        )

    def _say(self, key: str) -> str:
        return markup.text(say(f"chart.{key}", self._lang))
