"""The workbench: the parts of the form, and the ruling on what they hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case, in_language
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.views import markup
from casebook.views.parts import Fold, Part, box, button, display, offer, refill
from casebook.views.progress import Work
from casebook.views.switches import Changes
from casebook.views.widget import CaseView
from casebook.views.workbench import papers
from casebook.views.workbench.cards import Cards
from casebook.views.workbench.findings import Findings
from casebook.views.workbench.source import Source
from casebook.views.workbench.statement import Statement, steps_of

_CLAIMERS = {0: "declarer", 1: "defender", 3: "defender"}
"""By how many seats after declarer he sits, so that the choice outlasts a change of declarer."""


class Workbench(widgets.Box):  # type: ignore[misc]
    """Any change to the form takes the ruling away, until it is asked for again."""

    def __init__(self, lang: Language = "en") -> None:
        self._lang = lang
        self._filling = False
        self._position: Case | None = None
        self._recorded = False
        self.view: CaseView | None = None

        self.source = Source(lang, self._take, self._lose_source, self._show_cards)
        self.cards = Cards(lang, self._cards_changed)
        self.by = widgets.Dropdown(description=say("bench.by", lang))
        self.tricks = widgets.Dropdown(description=say("bench.tricks", lang))
        self.statement = Statement(lang, self._changed)
        self.findings = Findings(lang, self._changed)
        self.title = widgets.Text(description=say("bench.title", lang))
        self.notes = widgets.Textarea(description=say("bench.notes", lang), rows=3)
        self.by.observe(self._claimer_changed, "value")
        for each in (self.tricks, self.title, self.notes):
            each.observe(lambda _: self._changed(), "value")
        self.go = button(say("bench.rule", lang), self.rule).add_class("cb-go")
        self.preview, self.said, self.downloads = (Part(lang) for _ in range(3))
        self._holder = box("cb-stack")

        def step(name: str) -> Part:
            return Part(lang, f'<p class="cb-step"><b>{markup.text(say(f"bench.{name}", lang))}</b></p>')

        self._rest = box(
            "cb-stack",
            *(step("claim"), box("cb-row", self.by, self.tricks), self.statement.box),
            *(step("facts"), self.findings.box, Fold(say("bench.fold.notes", lang), self.title, self.notes)),
            *(step("ruling"), box("cb-row", self.go), self.said),
        )
        display(self._rest, False)
        hands = Fold(say("bench.hands", lang), self.cards.box)
        form = box("cb-stack", step("cards"), self.source.box, hands, self.preview, self._rest)
        style = Part(lang, markup.style() + markup.style("workbench"))
        children = [style, form.add_class("cb-form"), self.downloads, self._holder]
        super().__init__(children, _dom_classes=["cb", "cb-live", "cb-bench"])

    def rule(self) -> None:
        self._withdraw()
        lang = self._lang
        words = {"title": self.title.value.strip(), "story": self.notes.value.strip()}
        fields = self.cards.fields() | {name: {lang: text} for name, text in words.items() if text}
        claim = {
            "by": self._claimer(),
            "tricks": self.tricks.value,
            "line": steps_of(self.statement.text.value),
        }
        try:
            case = Case.from_fields(fields | {"claim": claim, "facts": self.findings.fields()})
        except CaseError as error:
            self.said.draw(markup.fault(error.cause.text(lang)))
            return
        self.said.draw("")
        self.view = CaseView(case, lang, self._follow_view, self._offer_papers)
        refill(self._holder, [self.view])

    def _follow_view(self, changed: Changes) -> None:
        """A fact switched beside the ruling is switched in the form too. The statement stays as typed."""
        with self._quietly():
            self.findings.change(changed)
            self._offer_choices()

    def _offer_papers(self, case: Case | None, ruling: Ruling | None, work: Work) -> None:
        lang = self._lang
        self.downloads.draw(papers.downloads(case, ruling, work, lang))
        # The full ruling starts below the foot of a laptop's screen.
        gist = markup.gist(ruling, lang) if ruling else ""
        if ruling and work is Work.UNDER_WAY:
            gist += markup.remarks([say("bench.under_way", lang)])
        elif ruling:
            gist += markup.open_questions(ruling, lang, work is Work.FINISHED)
        self.said.draw(gist)

    def _withdraw(self) -> None:
        if self.view:
            self.view.stop()
            self.view = None
            refill(self._holder, [])
            self.downloads.draw("")
            self.said.draw(markup.remarks([say("bench.changed", self._lang)]))

    def _lose_source(self) -> None:
        """The form keeps what it holds, but out of sight, lest it pass for the record that was just given."""
        self._withdraw()
        self.preview.draw("")
        display(self._rest, False)

    def _take(self, case: Case, same_board: bool) -> None:
        self._withdraw()
        facts = case.facts.model_dump(mode="json")
        with self._quietly():
            self.cards.fill(case)
            self.findings.forget_overrules()
            self.findings.change({"known_voids": facts["known_voids"]} if same_board else facts)
            self._read_cards()
            if not same_board:
                self.by.value = (case.claim.by - case.declarer) % 4
                self.statement.text.value = "\n".join(case.claim.line)
                self.title.value = in_language(case.title, self._lang)
                self.notes.value = in_language(case.story, self._lang)
                self.said.draw("")
            self._offer_choices()
            same_side = bool(self.by.value) == (case.claim.by is not case.declarer)
            self.tricks.value = (
                case.claim.tricks if same_side else case.position.tricks_left - case.claim.tricks
            )
        self._recorded = True

    def _cards_changed(self) -> None:
        if not self._filling:
            self._recorded = False
            self.findings.forget_overrules()
            self._show_cards()

    def _show_cards(self) -> None:
        with self._quietly():
            self._read_cards()
        self._changed()

    def _claimer_changed(self, change: Any) -> None:
        if not self._filling:
            self.findings.forget_overrules()
            if self._recorded and self._position and bool(change.old) != bool(change.new):
                # The result that the record gives stays the same.
                self.tricks.value = self._position.position.tricks_left - self.tricks.value
            self._changed()

    def _changed(self) -> None:
        if not self._filling:
            self._withdraw()
            with self._quietly():
                self._offer_choices()

    def _read_cards(self) -> None:
        lang, fields = self._lang, self.cards.fields()
        try:
            case = Case.from_fields(fields | {"claim": {"by": fields["declarer"], "tricks": 0}})
        except CaseError as error:
            self.preview.draw("" if self.cards.blank else markup.fault(error.cause.text(lang)))
            return
        if self._position and self.tricks.value == self._position.position.tricks_left:
            self.tricks.index = None  # "The rest" stays the rest.
        self._position = case
        self.preview.draw(markup.diagram(case, lang))
        claimers = [
            (say(f"bench.role.{role}", lang, seat=case.declarer.after(turns)), turns)
            for turns, role in _CLAIMERS.items()
        ]
        offer(self.by, claimers, self.by.value)
        display(self._rest, True)

    def _claimer(self) -> Any:
        return self._position and self._position.declarer.after(self.by.value)

    def _offer_choices(self) -> None:
        if (case := self._position) is None:
            return
        said = case.claim.model_copy(update={"by": self._claimer()})
        claim = case.model_copy(update={"claim": said}).as_claim()
        self.statement.set(claim, case.filled)
        self.findings.set(claim, case.filled)
        lang, left, won = self._lang, case.position.tricks_left, case.tricks_won
        options = []
        for n in range(left, -1, -1):
            words = say("bench.tricks.some" if n else "bench.tricks.none", lang, n=n, left=left)
            if won is not None:
                total = n + (13 - left - won if claim.by_defender else won)
                words = say("bench.tricks.total", lang, tricks=words, total=total)
            options.append((words, n))
        offer(self.tricks, options, self.tricks.value)

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """What the program fills in is not a change by the director."""
        before, self._filling = self._filling, True
        try:
            yield
        finally:
            self._filling = before

    def __repr__(self) -> str:
        return say("bench.static", self._lang)

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, Any]:
        page = markup.part(markup.remarks([repr(self)]), self._lang)
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), "text/html": page}
