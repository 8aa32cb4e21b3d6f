"""The director's last word: plays struck out or allowed, his own view of "likely", and his own result."""

from collections.abc import Callable
from functools import partial

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.laws.ruling import Ruling, Stage
from casebook.play import Play, PlayAt
from casebook.views import markup, wording
from casebook.views.parts import Control, Fold, Part, box, button, display, offer, refill
from casebook.views.switches import Changes, switch_for

_OPPOSITE = {"struck_out": "allowed", "allowed": "struck_out"}


class LastWord:
    def __init__(self, case: Case, lang: Language, on_change: Callable[[Changes], None]) -> None:
        self._case, self._lang, self._on_change = case, lang, on_change
        self._ruling: Ruling | None = None
        self.play = widgets.Dropdown(description=say("view.word.play", lang))
        self.play.observe(lambda _: self._draw_choices(), "value")
        self.choices, self.made = box("cb-row"), box("cb-stack")
        self._in_line = box("cb-stack", self.play, self.choices)

        self.card = widgets.Dropdown(description=say("view.word.card", lang))
        tricks = range(1, case.position.tricks_left + 1)
        self.trick = widgets.Dropdown(description=say("view.word.trick", lang), options=tricks)
        self.allow = button(
            say("view.word.allow_it", lang),
            lambda: self._add("allowed", PlayAt(self.card.value, self.trick.value)),
        )
        side = case.claim.by.side
        held = wording.in_order(
            card for seat in (case.claim.by, case.claim.by.partner) for card in case.position.hands[seat]
        )
        offer(self.card, [(case.filled.get(card, card).worded(), card) for card in held], None)
        hint = Part(lang, markup.small(say("view.word.no_line", lang, side=side)))
        self._any_play = box("cb-stack", hint, box("cb-row", self.card, self.trick, self.allow))

        self.likely = Control(switch_for("likely", lang), lang, lambda fact, value: on_change({fact: value}))
        left = case.position.tricks_left
        self.result = widgets.Dropdown(
            description=say("view.word.result", lang, side=side, left=left),
            options=[(say("view.tricks", lang, n=n), n) for n in range(left + 1)],
        )
        self.award = button(
            say("view.word.award", lang), lambda: on_change({"directors_result": self.result.value})
        )
        self._own = box("cb-row", self.result, self.award).add_class("cb-own")
        parts = self._in_line, self._any_play, self.likely.input, self._own, self.made
        self.fold = Fold(say("view.word", lang), *parts, on_open=self._draw)
        self.fold.show(self._overruled())

    def set(self, case: Case, ruling: Ruling | None) -> None:
        """With no ruling, what was overruled can still be undone."""
        self._case, self._ruling = case, ruling
        display(self.fold, self._judged() or self._overruled())
        # Making buttons is the slowest part of a redraw, so it waits until they can be seen.
        if self.fold.is_open:
            self._draw()

    def _judged(self) -> bool:
        return bool(self._ruling and self._ruling.stage in (Stage.BEFORE_AGREEMENT, Stage.AFTER_AGREEMENT))

    def _draw(self) -> None:
        case, ruling, lang = self._case, self._ruling, self._lang
        stage = ruling and ruling.stage
        by_likelihood = stage is Stage.AFTER_AGREEMENT and case.facts.disputed_by == "opponents"
        plays = self._plays_to_judge()
        options = [
            (say("view.word.option", lang, n=play.trick, seat=play.seat, card=play.card), n)
            for n, play in plays.items()
        ]
        offer(self.play, options, next((n for n, play in plays.items() if play.reason), None))
        self._draw_choices()
        self._draw_made()
        self.likely.set(case.facts.likely)
        if ruling and ruling.awarded is not None:
            self.result.value = ruling.awarded
        display(self._own, self._judged())
        display(self._in_line, bool(plays))
        display(self._any_play, self._judged() and not by_likelihood and not plays)
        display(self.likely.input, by_likelihood or case.facts.likely is not None)

    def _plays_to_judge(self) -> dict[int, Play]:
        """Those of a losing line where he had a choice, by their place in it."""
        if not self._ruling or wording.loses_nothing(self._case, self._ruling):
            return {}
        return {n: play for n, play in enumerate(self._ruling.line) if play.also_normal or play.refused}

    def follow(self, index: int) -> None:
        """Keep up with the card that has just been played on the diagram."""
        if self.fold.is_open and index in [each for _, each in self.play.options]:
            self.play.value = index

    def _overruled(self) -> bool:
        facts = self._case.facts
        on_a_play = bool(facts.struck_out or facts.allowed)
        return on_a_play or facts.likely is not None or facts.directors_result is not None

    def _draw_choices(self) -> None:
        buttons = []
        if self._ruling and self.play.value is not None:
            play = self._ruling.line[self.play.value]
            for fact, cards in (("struck_out", [play.card]), ("allowed", wording.in_order(play.refused))):
                for card in cards:
                    words = say(f"view.word.{fact}", self._lang, card=card)
                    buttons.append(button(words, partial(self._add, fact, PlayAt(card, play.trick))))
        refill(self.choices, buttons)

    def _draw_made(self) -> None:
        rows, lang = [], self._lang
        for fact in _OPPOSITE:
            for play in getattr(self._case.facts, fact):
                card = self._case.filled.get(play.card, play.card)
                words = f"{say(f'fact.{fact}', lang)}: {say('view.play_at', lang, card=card, n=play.trick)}"
                undo = button(say("view.word.undo", lang), partial(self._undo, fact, play))
                rows.append(box("cb-made", Part(lang, markup.text(words)), undo))
        if (own := self._case.facts.directors_result) is not None:
            words = say("view.word.own", lang, side=self._case.claim.by.side, n=own)
            undo = button(say("view.word.undo", lang), partial(self._on_change, {"directors_result": None}))
            rows.append(box("cb-made", Part(lang, markup.text(words)), undo))
        refill(self.made, rows)

    def _without(self, fact: str, play: PlayAt) -> list[str]:
        return [repr(other) for other in getattr(self._case.facts, fact) if other != play]

    def _add(self, fact: str, play: PlayAt) -> None:
        opposite = _OPPOSITE[fact]
        self._on_change(
            {fact: [*self._without(fact, play), repr(play)], opposite: self._without(opposite, play)}
        )

    def _undo(self, fact: str, play: PlayAt) -> None:
        self._on_change({fact: self._without(fact, play)})
