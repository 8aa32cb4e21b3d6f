"""The position at the claim, as a form. A record or a saved case fills it in."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import SEATS, SUITS, holding
from casebook.cases.case import Case
from casebook.language import CaseError, Language, Message, say
from casebook.views import markup
from casebook.views.parts import UNCHOSEN, Fold, Part, box
from casebook.views.workbench.pad import Pad

_ASKED = ("strain", "declarer", "leader")
"""No position can do without them, and none has a default."""


def build(fields: dict[str, Any]) -> tuple[Case, dict[str, CaseError]]:
    """The case, less an auction or earlier play that the rest of the form contradicts; and why they went."""
    left_out: dict[str, CaseError] = {}
    while True:
        try:
            return Case.from_fields(fields), left_out
        except CaseError as error:
            part = "earlier_play" if error.cause.key == "cards.other_tricks_won" else error.field
            if part not in ("auction", "earlier_play") or part in left_out:
                raise
            left_out[part] = error
            fields = fields | {part: None}


class CardsForm:
    def __init__(self, lang: Language, on_change: Callable[[bool], None]) -> None:
        """`on_change` is told whether the position changed, and not only its score or its past."""

        def menu(name: str, options: list[tuple[str, Any]]) -> widgets.Dropdown:
            return widgets.Dropdown(description=say(f"bench.{name}", lang), options=options)

        def choice(name: str, options: list[tuple[str, str]]) -> widgets.RadioButtons:
            """One tap. The style sheet hides the first option, which stands for no choice yet."""
            looks = ["cb-choice", f"cb-{name}"]
            return widgets.RadioButtons(
                description=say(f"bench.{name}", lang), options=[unknown, *options], _dom_classes=looks
            )

        seats = [(say("view.seat", lang, seat=seat), seat.name) for seat in SEATS]
        unknown = (say("bench.unknown", lang), UNCHOSEN)
        no, yes = say("choice.false", lang), say("choice.true", lang)
        self.hands = {
            seat: [widgets.Text(description=suit.symbol, _dom_classes=[f"cb-{suit.name}"]) for suit in SUITS]
            for seat in SEATS
        }
        strains = [(suit.symbol, suit.name) for suit in SUITS]
        self.strain = choice("strain", [*strains, (say("strain.NT", lang), "NT")])
        self.declarer, self.leader = choice("declarer", seats), choice("leader", seats)
        self.trick = widgets.Text(description=say("bench.trick", lang), placeholder="SK S3")
        self.level = menu("level", [unknown, *((str(n), n) for n in range(1, 8))])
        self.doubles = menu("doubles", [(no, 0), ("×", 1), ("××", 2)])
        self.vulnerable = menu("vulnerable", [unknown, (no, False), (yes, True)])
        self.tricks_won = menu("tricks_won", [unknown, *((str(n), n) for n in range(13))])
        self.dealer = menu("dealer", [unknown, *seats])
        self.auction = widgets.Text(description=say("bench.auction", lang), placeholder="1NT Pass 3NT AP")
        self.earlier_play = widgets.Textarea(description=say("bench.earlier_play", lang), rows=3)
        self.pad = Pad(lang, self.hands, self.trick, self.earlier_play)

        position = {seat.name + suit.name: self.hands[seat][suit] for seat in SEATS for suit in SUITS}
        position |= {name: getattr(self, name) for name in (*_ASKED, "trick")}
        others = ("level", "doubles", "vulnerable", "tricks_won", "dealer", "auction", "earlier_play")
        self.entries = position | {name: getattr(self, name) for name in others}
        for each in self.entries.values():
            each.observe(lambda change: on_change(change.owner in position.values()), "value")
        typed = [
            box("cb-entry", Part(lang, f"<b>{markup.text(name)}</b>"), *self.hands[seat]).add_class(
                f"cb-at-{seat.name}"
            )
            for (name, _), seat in zip(seats, SEATS, strict=True)
        ]
        self.box = box(
            "cb-stack",
            box("cb-asked", self.strain, self.declarer, self.leader),
            Part(lang, markup.small(say("bench.pad.hint", lang))),
            self.pad.box,
            Fold(
                say("bench.fold.typed", lang),
                Part(lang, markup.small(say("bench.hands.hint", lang))),
                box("cb-seats", *typed),
                self.trick,
            ),
            Fold(
                say("bench.fold.board", lang),
                Part(lang, markup.small(say("bench.score.hint", lang))),
                box("cb-row", self.level, self.doubles, self.vulnerable, self.tricks_won),
                Part(lang, markup.small(say("bench.past.hint", lang))),
                self.dealer,
                self.auction,
                self.earlier_play,
            ),
        )

    @property
    def blank(self) -> bool:
        return not any(suit.value.strip() for hand in self.hands.values() for suit in hand)

    def fields(self) -> dict[str, Any]:
        if missing := [name for name in _ASKED if self.entries[name].value == UNCHOSEN]:
            labels = [Message("quoted", words=Message(f"bench.{name}")) for name in missing]
            raise CaseError("bench.choose", what=labels)
        level, strain = self.level.value or None, self.strain.value
        return {
            "format": 1,
            "deal": {seat.name: ".".join(suit.value for suit in hand) for seat, hand in self.hands.items()},
            "strain": strain,
            "declarer": self.declarer.value,
            "leader": self.leader.value,
            "trick": self.trick.value.replace(",", " ").split(),
            "earlier_play": self.earlier_play.value,
            "dealer": self.dealer.value or None,
            "auction": self.auction.value,
            "contract": level and f"{level}{strain}{'X' * self.doubles.value}",
            "vulnerable": None if self.vulnerable.value == UNCHOSEN else self.vulnerable.value,
            "tricks_won": None if self.tricks_won.value == UNCHOSEN else self.tricks_won.value,
        }

    def fill_board(self, case: Case) -> None:
        """What is the same at every moment of the play."""
        self.strain.value = "NT" if case.strain is None else case.strain.name
        self.declarer.value = case.declarer.name
        self.level.index = case.contract.level if case.contract else 0
        self.doubles.value = case.contract.doubles if case.contract else 0
        self.vulnerable.value = UNCHOSEN if case.vulnerable is None else case.vulnerable
        self.dealer.value = UNCHOSEN if case.named_dealer is None else case.named_dealer.name
        self.auction.value = " ".join(case.auction)

    def fill_moment(self, case: Case) -> None:
        for seat, hand in self.hands.items():
            for suit, entry in zip(SUITS, hand, strict=True):
                entry.value = " ".join(card.face for card in holding(case.history.ending[seat], suit))
        self.leader.value = case.leader.name
        self.trick.value = " ".join(card.worded() for card in case.history.trick)
        self.tricks_won.index = 0 if case.tricks_won is None else case.tricks_won + 1
        tricks = (" ".join(card.worded() for card in trick.cards) for trick in case.history.tricks)
        self.earlier_play.value = ", ".join(tricks)
