"""The facts that the director finds, as a form: the common ones first."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.bridge.cards import PACK, SEATS, SUITS, Card, holding
from casebook.language import Language, say
from casebook.laws.facts import Facts
from casebook.play.claim import Claim
from casebook.views import markup, wording
from casebook.views.parts import Control, Fold, Part, box, display
from casebook.views.switches import OVERRULES, Changes, switch_for

COMMON = (
    *("disputed_by", "call_made_on_next_board", "round_ended", "cards_shown"),
    *("known_voids", "forgotten", "knew_of_trumps"),
)
FOLDED = {
    "claimer": (
        "trumps_thought_out",
        "thought_good",
        "thought_still_out",
        "thought_master",
        "assumed_to_break",
        "lead_thought_in_other_hand",
        "ruled_out",
        "player_class",
        "guidance",
    ),
    "play_on": (
        "current_trick_only",
        "no_claim_intended",
        "partner_objects_at_once",
        "play_on_asked_by",
        "all_four_agree",
        "director_called",
        "partner_chose_suggested_play",
        "logical_alternative",
        "declarer_damaged",
    ),
    "late": ("correction_period_over", "tricks_already_won", "platform", "online_answer"),
    "revoke": (
        "revoke_by",
        "offenders_played_to_next_trick",
        "revoke_trick_won_by",
        "offenders_won_later_trick",
        "claimer_called_on_next_board",
        "revoke_at_trick_12",
        "revoke_repeated",
        "both_sides_revoked",
        "both_revoked_on_one_trick",
        "tricks_lost_to_revoke",
    ),
}
_DEFAULTS = Facts().model_dump(mode="json")


class Picker:
    """Tick boxes for things in the position. A tick outlasts a moment when its box is not on offer."""

    def __init__(self, fact: str, lang: Language, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._ticked: set[str] = set()
        self._offered: list[str] = []
        self.boxes: dict[str, widgets.Checkbox] = {}
        self._chips = box("cb-chips")
        self.input = box("cb-picker", Part(lang, markup.text(say(f"fact.{fact}", lang) + ":")), self._chips)

    @property
    def value(self) -> list[str]:
        return [name for name in self._offered if name in self._ticked]

    def set(self, names: Iterable[str]) -> None:
        self._ticked = set(names)
        for name, tick in self.boxes.items():
            tick.value = name in self._ticked

    def offer(self, labels: dict[str, str]) -> None:
        for name in labels.keys() - self.boxes.keys():
            tick = widgets.Checkbox(name in self._ticked, description=labels[name], indent=False)
            tick.observe(partial(self._tick, name), "value")
            if labels[name][0] in "♥♦":
                tick.add_class("cb-red-card")
            self.boxes[name] = tick
        self._offered = list(labels)
        self._chips.children = [self.boxes[name] for name in labels]
        display(self.input, bool(labels))

    def _tick(self, name: str, change: Any) -> None:
        (self._ticked.add if change.new else self._ticked.discard)(name)
        self._on_change()


class Findings:
    def __init__(self, lang: Language, on_change: Callable[[], None]) -> None:
        self._lang = lang
        self._overrules: dict[str, Any] = {}
        self.inputs: dict[str, Any] = {
            fact: Picker(fact, lang, on_change)
            if isinstance(_DEFAULTS[fact], list | dict)
            else Control(switch_for(fact, lang), lang, lambda fact, value: on_change())
            for group in (COMMON, *FOLDED.values())
            for fact in group
        }
        self._folds = {
            name: Fold(say(f"bench.fold.{name}", lang), *(self.inputs[fact].input for fact in facts))
            for name, facts in FOLDED.items()
        }
        self.box = box("cb-stack", *(self.inputs[fact].input for fact in COMMON), *self._folds.values())
        self.change({fact: _DEFAULTS[fact] for fact in self.inputs})

    def fields(self) -> dict[str, Any]:
        facts = {fact: each.value for fact, each in self.inputs.items()}
        voids: dict[str, list[str]] = {}
        for seat, suit in facts["known_voids"]:
            voids.setdefault(seat, []).append(suit)
        return facts | {"known_voids": voids} | self._overrules

    def change(self, facts: Changes) -> None:
        """Take values as a case file has them, and unfold any that is out of the ordinary."""
        for fact, value in facts.items():
            if fact in OVERRULES:
                self._overrules[fact] = value
            elif fact == "known_voids":
                self.inputs[fact].set(seat + suit for seat, suits in value.items() for suit in suits)
            elif fact in self.inputs:
                self.inputs[fact].set(value)
        for name, group in FOLDED.items():
            if any(facts[fact] != _DEFAULTS[fact] for fact in group if fact in facts):
                self._folds[name].show(True)

    def forget_overrules(self) -> None:
        self._overrules = {}

    def set(self, claim: Claim, filled: Mapping[Card, Card]) -> None:
        """Offer only the cards and show-outs that this position allows."""
        hands, lang, offender = claim.position.hands, self._lang, self.inputs["revoke_by"].value

        def cards(some: Iterable[Card]) -> dict[str, str]:
            return {repr(card): filled.get(card, card).worded() for card in wording.in_order(some)}

        hidden = [seat for seat in SEATS if seat not in (claim.by, claim.dummy)]
        own = [claim.by] if claim.by_defender else [claim.by, claim.dummy]
        # A claiming defender's own show-outs are known to his partner.
        voids = {
            seat.name + suit.name: say("view.void", lang, seat=seat, suits=suit.symbol)
            for seat in (sorted([*hidden, claim.by]) if claim.by_defender else hidden)
            for suit in SUITS
            if not holding(hands[seat], suit) or seat.name == offender
        }
        self.inputs["known_voids"].offer(voids)
        self.inputs["forgotten"].offer(cards(card for seat in hidden for card in hands[seat]))
        self.inputs["thought_good"].offer(cards(card for seat in own for card in hands[seat]))
        self.inputs["thought_still_out"].offer(cards(PACK.difference(*hands, claim.position.trick)))
        self.inputs["thought_master"].offer(cards(claim.opposing_cards - hands[claim.dummy]))
        self.inputs["ruled_out"].offer(
            {fact: say(f"choice.{fact}", lang) for fact in ("known_voids", "assumed_to_break", "forgotten")}
        )
        self.inputs["assumed_to_break"].offer({suit.name: say(f"suit.{suit.name}", lang) for suit in SUITS})
