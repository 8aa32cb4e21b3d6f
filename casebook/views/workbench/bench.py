"""The workbench: the parts of the form, and the ruling on what they hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import Seat
from casebook.cases.case import Case, in_language
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.views import markup
from casebook.views.parts import Fold, Part, box, button, display, refill
from casebook.views.progress import Work
from casebook.views.switches import Changes
from casebook.views.widget import CaseView
from casebook.views.workbench import papers
from casebook.views.workbench.cards import Cards, build
from casebook.views.workbench.claimed import Claimed
from casebook.views.workbench.drafts import Draft, Drafts
from casebook.views.workbench.faults import explain, fault, relabel
from casebook.views.workbench.findings import Findings
from casebook.views.workbench.source import Source
from casebook.views.workbench.statement import Statement, number_said


class Workbench(widgets.Box):  # type: ignore[misc]
    """Any change to the form takes the ruling away, until it is asked for again."""

    def __init__(self, lang: Language = "en") -> None:
        self._lang = lang
        self._filling = False
        self._position: Case | None = None
        self._recorded = False
        self.view: CaseView | None = None

        self.source = Source(lang, self._take)
        self.drafts = Drafts(lang, self._draft, self._restore)
        self.cards = Cards(lang, self._cards_changed)
        self.claimed = Claimed(lang, self._claimer_changed, self._changed)
        self.statement = Statement(lang, self._changed)
        self.findings = Findings(lang, self._changed)
        self.title = widgets.Text(description=say("bench.title", lang))
        self.notes = widgets.Textarea(description=say("bench.notes", lang), rows=3)
        self._entries = (*self.cards.inputs, *self.statement.inputs, self.title, self.notes)
        for each in (self.title, self.notes):
            each.observe(lambda _: self._changed(), "value")
        self.go = button(say("bench.rule", lang), self.rule).add_class("cb-go")
        self.preview, self.left_out, self.said, self.downloads = (Part(lang) for _ in range(4))
        self._holder = box("cb-stack")

        def step(name: str) -> Part:
            return Part(lang, f'<p class="cb-step"><b>{markup.text(say(f"bench.{name}", lang))}</b></p>')

        self._rest = box(
            "cb-stack",
            *(step("claim"), self.claimed.box, self.statement.box),
            *(step("facts"), self.findings.box, Fold(say("bench.fold.notes", lang), self.title, self.notes)),
            *(step("ruling"), box("cb-row", self.go), self.said),
        )
        display(self._rest, False)
        self._hands = Fold(say("bench.hands", lang), self.cards.box)
        form = box(
            "cb-stack",
            step("cards"),
            self.source.box,
            self.drafts.box,
            self._hands,
            self.left_out,
            self.preview,
            self._rest,
        )
        style = Part(lang, markup.style() + markup.style("workbench"))
        children = [style, form.add_class("cb-form"), self.downloads, self._holder]
        super().__init__(children, _dom_classes=["cb", "cb-live", "cb-bench"])

    def rule(self) -> None:
        self._withdraw()
        lang = self._lang
        words = {"title": self.title.value.strip(), "story": self.notes.value.strip()}
        fields = {name: {lang: text} for name, text in words.items() if text}
        try:
            case, left_out = build(
                fields | self._with_claim(self.claimed.tricks.value) | {"facts": self.findings.fields()}
            )
        except CaseError as error:
            self.said.draw(fault(error, lang))
            return
        self._say_left_out(left_out)
        self.said.draw("")
        self.view = CaseView(case, lang, self._follow_view, self._offer_papers, explain)
        refill(self._holder, [self.view])

    def _follow_view(self, changed: Changes) -> None:
        """A fact switched beside the ruling is switched in the form too. The statement stays as typed."""
        self.drafts.typed = True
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

    def _take(self, case: Case, same_board: bool) -> None:
        self.drafts.set_aside()
        self._withdraw()
        facts = case.facts.model_dump(mode="json")
        by = self.claimed.by.value if same_board else (case.claim.by - case.declarer) % 4
        same_side = bool(by) == (case.claim.by is not case.declarer)
        tricks = case.claim.tricks if same_side else case.position.tricks_left - case.claim.tricks
        with self._quietly():
            self.cards.fill(case)
            self.findings.forget_overrules()
            self.findings.change({"known_voids": facts["known_voids"]} if same_board else facts)
            if not same_board:
                self.statement.fill(case)
                self.title.value = in_language(case.title, self._lang)
                self.notes.value = in_language(case.story, self._lang)
                self.said.draw("")
            self._settle(by, tricks)
        self._recorded = True

    def _draft(self) -> Draft:
        name = self.title.value.strip() or say("view.untitled", self._lang)
        if words := self.statement.words.value.strip():
            name += " · " + say("quoted", self._lang, words=words[:60] + "…" * (len(words) > 60))
        claimed = self.claimed.by.value, self.claimed.tricks.value
        entries = [each.value for each in self._entries]
        return Draft(name, self.source.place, entries, claimed, self.findings.fields())

    def _restore(self, draft: Draft) -> None:
        self._withdraw()
        self.source.show(draft.place)
        with self._quietly():
            for each, value in zip(self._entries, draft.entries, strict=True):
                each.value = value
            self.findings.forget_overrules()
            self.findings.change(draft.facts)
            self._settle(*draft.claimed)
        self._recorded = False
        if not draft.place.file and not draft.place.pasted:
            self._hands.show(True)

    def _settle(self, by: int | None, tricks: int | None) -> None:
        """Bring the rest of the form into line with entries that the program has made."""
        self._read_cards()
        self.claimed.choose(by, tricks)
        self._offer_choices()

    def _cards_changed(self, position_changed: bool) -> None:
        if not self._filling:
            if position_changed:
                self._recorded = False
                self.findings.forget_overrules()
            with self._quietly():
                self._read_cards()
            self._changed()

    def _claimer_changed(self, change: Any) -> None:
        if not self._filling:
            self.findings.forget_overrules()
            if self._recorded and bool(change.old) != bool(change.new):
                with self._quietly():
                    self.claimed.change_sides()
            self._changed()

    def _changed(self) -> None:
        if not self._filling:
            self.drafts.typed = True
            self._withdraw()
            with self._quietly():
                self._offer_choices()

    def _read_cards(self) -> None:
        lang, fields = self._lang, self.cards.fields()
        try:
            case, left_out = build(fields | {"claim": {"by": fields["declarer"], "tricks": 0}})
        except CaseError as error:
            self._position = None
            self._say_left_out({})
            self.preview.draw("" if self.cards.blank else fault(error, lang))
            return
        self._position = case
        self._say_left_out(left_out)
        self.preview.draw(markup.diagram(case, lang))
        self.claimed.set(case)
        display(self._rest, True)

    def _say_left_out(self, parts: dict[str, CaseError]) -> None:
        lang = self._lang
        said = (
            say(f"bench.left_out.{part}", lang, why=relabel(error.cause.text(lang), lang))
            for part, error in parts.items()
        )
        self.left_out.draw(markup.remarks(said))

    def _with_claim(self, tricks: int | None) -> dict[str, Any]:
        by = self.claimed.claimer(Seat[self.cards.declarer.value])
        return self.cards.fields() | {"claim": {"by": by, "tricks": tricks or 0, **self.statement.fields()}}

    def _offer_choices(self) -> None:
        if (case := self._position) is None:
            self.statement.reading.draw("")
            return
        self.claimed.set(case)
        said = case.claim.model_copy(update={"by": self.claimed.claimer(case.declarer)})
        case = case.model_copy(update={"claim": said})
        self.statement.steps.set(case.as_claim(), case.filled)
        self.findings.set(case)
        try:
            spoken, _ = build(self._with_claim(0))
        except CaseError as error:
            self.statement.refuse(error)
        else:
            number = number_said(spoken)
            self.statement.show(spoken, number)
            self.claimed.hear(number)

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
