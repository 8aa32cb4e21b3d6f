"""Trying an objection: the director plays the opponents' cards, and the program the claiming side's."""

from collections.abc import Callable, Sequence
from functools import partial

from casebook.bridge.cards import Card
from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.laws.ruling import Ruling, Trial
from casebook.views import markup, wording
from casebook.views.layout import RED
from casebook.views.parts import Fold, Part, anchor, box, button, display, refill


class Objection:
    """`trial` is the play so far, while the panel is open. `on_play` is told of each change to it."""

    def __init__(self, case: Case, lang: Language, on_play: Callable[[], None]) -> None:
        self._case, self._lang, self._on_play = case, lang, on_play
        self._ruling: Ruling | None = None
        self._cards: Sequence[Card] = ()
        self.trial: Trial | None = None
        self.said, self.line = Part(lang), Part(lang)
        self.choices = box("cb-row").add_class("cb-cards")
        self.back = button(say("view.back", lang), lambda: self._play(self._cards[:-1]))
        self.again = button(say("view.objection.again", lang), lambda: self._play(()))
        self._anchor = anchor()
        parts = self.said, self._anchor, self.choices, box("cb-row", self.back, self.again), self.line
        self.fold = Fold(
            say("view.objection", lang), *parts, on_open=lambda: self._play(()), on_close=self._put_away
        )

    def set(self, case: Case, ruling: Ruling | None) -> None:
        """The claiming side may play otherwise under another ruling, so a trial does not outlast its own."""
        if ruling is not self._ruling:
            self._case, self._ruling = case, ruling
            self.fold.show(False)
        display(self.fold, bool(ruling and ruling.try_out))

    def _put_away(self) -> None:
        self.trial = None
        self._on_play()

    def _choose(self, cards: Sequence[Card]) -> None:
        self._anchor.focus()
        self._play(cards)

    def _play(self, cards: Sequence[Card]) -> None:
        ruling = self._ruling
        if not (ruling and ruling.try_out):
            return
        trial = ruling.try_out(cards)
        if ruling is not self._ruling:
            return
        self._cards, self.trial = cards, trial
        buttons = []
        for card in wording.in_order(trial.choices):
            buttons.append(button(card.worded(), partial(self._choose, [*cards, card])))
            if card.suit in RED:
                buttons[-1].add_class("cb-red-card")
        refill(self.choices, buttons)
        self.said.draw(f'<div role="status">{self._report(trial, ruling)}</div>')
        # A reason speaks of the best defence, which the director's may not be.
        bare = tuple(play._replace(reason=None) for play in trial.line)
        self.line.draw(markup.line(self._case, bare, self._lang) if bare else "")
        self._on_play()

    def _report(self, trial: Trial, ruling: Ruling) -> str:
        """What has happened since his last card, which the diagram may have cleared away, and what next."""
        case, lang, side = self._case, self._lang, self._case.claim.by.side
        position, said = case.position, [say("view.objection.how", lang, side=side, opponents=side.other)]
        for play in trial.line:
            position = position.play(play.card)
            if play.seat.side is not side:
                said = []
            said.append(say("view.plays", lang, seat=play.seat, card=play.card))
            said += [] if position.trick else [say("view.wins", lang, seat=position.leader)]
        if trial.choices:
            next_up = say("view.objection.choose", lang, seat=position.turn)
        else:
            won = say("view.objection.won", lang, side=side, n=trial.won, left=case.position.tricks_left)
            fewer = trial.won < (ruling.awarded or 0)
            next_up = f"{won} {say('view.objection.fewer' if fewer else 'view.objection.no_fewer', lang)}"
        return f'<p class="cb-caption">{markup.text(" ".join(said))}</p><p><b>{markup.text(next_up)}</b></p>'
