"""The workbench: the parts of the form, and the ruling on what they hold."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]
from traitlets import TraitError

from casebook.bridge.cards import Seat
from casebook.cases.case import Case, in_language
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.views import markup
from casebook.views.parts import Fold, Part, anchor, box, button, display, refill
from casebook.views.progress import Work
from casebook.views.switches import Changes
from casebook.views.widget import CaseView
from casebook.views.workbench import papers
from casebook.views.workbench.adding import Adding
from casebook.views.workbench.cards import CardsForm, build
from casebook.views.workbench.claimed import Claimed
from casebook.views.workbench.draft import Draft
from casebook.views.workbench.drafts import Drafts
from casebook.views.workbench.faults import explain, fault, relabel
from casebook.views.workbench.findings import Findings
from casebook.views.workbench.source import Place, SourceForm, place_of
from casebook.views.workbench.statement import StatementForm, number_said

_UNFINISHED = ("bench.choose", "error.unequal")
"""What is wrong with every position while it is being entered, and so is no cause for alarm."""


class Workbench(widgets.Box):  # type: ignore[misc]
    """Any change to the form takes the ruling away, until it is asked for again."""

    def __init__(self, lang: Language = "en") -> None:
        self._lang = lang
        self._filling = False
        self._position: Case | None = None
        self._recorded = False
        self.view: CaseView | None = None

        self.source = SourceForm(lang, self._take_board, self._take_moment, self._take_draft)
        self.drafts = Drafts(lang, self._draft, self._restore)
        self.cards = CardsForm(lang, self._cards_changed)
        self.claimed = Claimed(lang, self._claimer_changed, self._number_changed)
        self.statement = StatementForm(lang, self._changed)
        self.findings = Findings(lang, self._changed)
        self.adding = Adding(lang)
        self.title = widgets.Text(description=say("bench.title", lang))
        self.notes = widgets.Textarea(description=say("bench.notes", lang), rows=3)
        self._entries = (
            self.cards.entries | self.statement.entries | {"title": self.title, "notes": self.notes}
        )
        self._blank = {name: each.value for name, each in self._entries.items()}
        for each in (self.title, self.notes):
            each.observe(lambda _: self._changed(), "value")
        self.go = button(say("bench.rule", lang), self.rule).add_class("cb-go")
        self.preview, self.left_out, self.said, self.downloads = (Part(lang) for _ in range(4))
        self._holder, self._at_the_ruling = box("cb-stack"), anchor()

        def step(name: str) -> Part:
            return Part(lang, f'<p class="cb-step"><b>{markup.text(say(f"bench.{name}", lang))}</b></p>')

        self._rest = box(
            "cb-stack",
            *(step("claim"), self.claimed.box, self.statement.box),
            *(step("facts"), self.findings.box, Fold(say("bench.fold.notes", lang), self.title, self.notes)),
            box("cb-row", self.go).add_class("cb-in-view"),
        )
        display(self._rest, False)
        self._hands = Fold(say("bench.hands", lang), self.cards.box).add_class("cb-hands")
        self._hands.show(True)
        form = box(
            "cb-stack",
            self.drafts.box,
            step("cards"),
            self.source.box,
            self._hands,
            self.left_out,
            self.preview,
            self.drafts.saving,
            self._rest,
            self._at_the_ruling,
            self.said,
        )
        style = Part(lang, markup.style() + markup.style("workbench", "pad"))
        children = [style, form.add_class("cb-form"), self.downloads, self.adding.box, self._holder]
        super().__init__(children, _dom_classes=["cb", "cb-live", "cb-bench"])
        self.drafts.ask_the_page()

    def rule(self) -> None:
        self._withdraw()
        self.drafts.keep()
        # The button is within reach from anywhere in the form, and the ruling is at its foot.
        self._at_the_ruling.focus()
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
        """A fact switched beside the ruling is switched in the form too."""
        with self._quietly():
            self.findings.change(changed)
            if "line" in changed:
                self.statement.follow(changed["line"])
            self._offer_choices(hear=False)
        self.drafts.keep()

    def _offer_papers(self, case: Case | None, ruling: Ruling | None, work: Work) -> None:
        lang = self._lang
        self.downloads.draw(papers.downloads(case, ruling, work, lang))
        self.adding.offer(case, ruling, work)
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
            self.adding.withdraw()
            self.said.draw(markup.remarks([say("bench.changed", self._lang)]))

    def _take_board(self, case: Case, place: Place) -> None:
        self.drafts.set_aside()
        with self._starting_again(place, case.facts.model_dump(mode="json")):
            self.cards.fill_board(case)
            self.cards.fill_moment(case)
            self.statement.fill(case)
            self.title.value = in_language(case.title, self._lang)
            self.notes.value = in_language(case.story, self._lang)
            self.claimed.wait_with((case.claim.by - case.declarer) % 4, case.claim.tricks)
        self._recorded, self.claimed.number_chosen = True, False
        self._hands.show(False)
        self.drafts.keep(worked_on=False)

    def _take_moment(self, case: Case, place: Place) -> None:
        """The same claim at another card. The record's number gives way to the director's and the words'."""
        worked_on, (by, tricks) = self.drafts.worked_on, self.claimed.entered
        if not self._recorded:
            self.drafts.set_aside()
        self._withdraw()
        self.source.show(place)
        if not self.claimed.number_chosen:
            tricks = case.position.tricks_left - case.claim.tricks if by else case.claim.tricks
        with self._quietly():
            self.cards.fill_moment(case)
            self.findings.forget_overrules()
            self.findings.change({"known_voids": case.facts.model_dump(mode="json")["known_voids"]})
            self.claimed.wait_with(by, tricks)
            self._read_cards()
            if not self.claimed.number_chosen:
                self.claimed.listen_afresh()
            self._offer_choices()
        self._recorded = True
        self.drafts.keep(worked_on)

    def _take_draft(self, draft: Draft) -> None:
        self.drafts.set_aside()
        self._restore(draft, None)
        self.drafts.keep()

    def _draft(self) -> tuple[Draft, Place]:
        entries = {name: each.value for name, each in self._entries.items()}
        draft = Draft(
            origin=self.source.place.origin,
            as_recorded=self._recorded,
            entries={name: value for name, value in entries.items() if value != self._blank[name]},
            claimed=self.claimed.entered,
            number_chosen=self.claimed.number_chosen,
            facts=self.findings.entered(),
        )
        return draft, self.source.place

    def _restore(self, draft: Draft, place: Place | None) -> None:
        display(self._rest, draft.claimed != (None, None))
        with self._starting_again(place or place_of(draft.origin), draft.facts):
            self.statement.forget()
            for name, each in self._entries.items():
                each.value = self._blank[name]
                with suppress(TraitError):  # A file may have been edited.
                    each.value = draft.entries.get(name, self._blank[name])
            self.claimed.wait_with(*draft.claimed)
        self._recorded, self.claimed.number_chosen = draft.as_recorded, draft.number_chosen
        self._hands.show(not draft.as_recorded)

    @contextmanager
    def _starting_again(self, place: Place, facts: Changes) -> Iterator[None]:
        """Around the filling in of another claim, so that nothing of the last one is left."""
        self._withdraw()
        self.said.draw("")
        self.source.show(place)
        with self._quietly():
            self.findings.start_from(facts)
            yield
            self.cards.pad.turn_to(Seat.N)
            self._read_cards()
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

    def _number_changed(self) -> None:
        if not self._filling:
            self.claimed.number_chosen = True
            self._changed()

    def _changed(self) -> None:
        if not self._filling:
            self._withdraw()
            with self._quietly():
                self._offer_choices()
            self.drafts.keep()

    def _read_cards(self) -> None:
        lang = self._lang
        self.cards.pad.draw()
        try:
            fields = self.cards.fields()
            case, left_out = build(fields | {"claim": {"by": fields["declarer"], "tricks": 0}})
        except CaseError as error:
            self._position = None
            self._say_left_out({})
            if self.cards.blank:
                self.preview.draw("")
            elif error.cause.key in _UNFINISHED:
                self.preview.draw(markup.remarks([error.cause.text(lang)]))
            else:
                self.preview.draw(fault(error, lang))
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
        fields = self.cards.fields()
        by = self.claimed.claimer(Seat[fields["declarer"]])
        return fields | {"claim": {"by": by, "tricks": tricks or 0, **self.statement.fields()}}

    def _offer_choices(self, hear: bool = True) -> None:
        """With `hear`, the number claimed follows the words."""
        if (case := self._position) is None:
            self.statement.forget()
            return
        self.claimed.set(case)
        said = case.claim.model_copy(update={"by": self.claimed.claimer(case.declarer)})
        case = case.model_copy(update={"claim": said})
        self.statement.set(case)
        self.findings.set(case)
        try:
            spoken, _ = build(self._with_claim(0))
        except CaseError as error:
            self.statement.refuse(error)
        else:
            number = number_said(spoken)
            self.statement.show(spoken, number)
            if hear:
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
