"""The facts that the director finds, as a form: the common ones first."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from casebook.bridge.cards import PACK, SEATS, SUITS, Card, Seat, holding
from casebook.cases.case import Case
from casebook.cases.marks import Supplied
from casebook.language import Language, say
from casebook.laws.facts import Asked, Facts
from casebook.views import wording
from casebook.views.parts import Control, Fold, box
from casebook.views.switches import OVERRULES, Changes, switch_for
from casebook.views.workbench.pickers import PenaltyPicker, Picker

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
        "partner_suggested_line",
        "partner_objects_at_once",
        "play_on_asked_by",
        "all_four_agree",
        "director_called",
        "partner_chose_suggested_play",
        "logical_alternative",
        "declarer_damaged",
    ),
    "late": ("correction_period_over", "tricks_already_won", "cards_mixed_by", "platform", "online_answer"),
    "penalty": ("penalty_cards", "tricks_gained_by_penalty_card"),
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


def _input(fact: str, lang: Language, on_change: Callable[[], None]) -> Picker | PenaltyPicker | Control:
    if fact == "penalty_cards":
        return PenaltyPicker(lang, on_change)
    if isinstance(_DEFAULTS[fact], list | dict):
        return Picker(f"fact.{fact}", lang, on_change)
    return Control(switch_for(fact, lang), lang, lambda fact, value: on_change())


class _Whereabouts:
    """Where the cards are as the director entered them, whatever the program has filled in."""

    def __init__(self, case: Case) -> None:
        supplied = {card for card, marked in case.filled.items() if isinstance(marked, Supplied)}
        self._case = case
        self._xs = {card: marked for card, marked in case.filled.items() if card not in supplied}
        self.hands = [hand - supplied for hand in case.position.hands]
        self.absent = PACK.difference(*self.hands, case.position.trick)

    def may_be_with(self, *seats: Seat) -> set[Card]:
        """A short hand may have any card that is not accounted for."""
        history = self._case.history
        cards = {card for seat in seats for card in self.hands[seat]}
        if any(len(history.ending[seat]) < len(history.ending[self._case.declarer]) for seat in seats):
            cards |= self.absent.difference(*(trick.cards for trick in history.tricks))
        return cards

    def as_written(self, cards: Iterable[Card]) -> list[Card]:
        return [self._xs.get(card, card) for card in wording.in_order(cards)]

    def labels(self, cards: Iterable[Card]) -> dict[str, str]:
        return {repr(card): card.worded() for card in self.as_written(cards)}


class Findings:
    def __init__(self, lang: Language, on_change: Callable[[], None]) -> None:
        self._lang = lang
        self._overrules: dict[str, Any] = {}
        self.inputs: dict[str, Any] = {
            fact: _input(fact, lang, on_change) for group in (COMMON, *FOLDED.values()) for fact in group
        }
        self._folds = {
            name: Fold(say(f"bench.fold.{name}", lang), *(self.inputs[fact].input for fact in facts))
            for name, facts in FOLDED.items()
        }
        self.box = box("cb-stack", *(self.inputs[fact].input for fact in COMMON), *self._folds.values())
        self.start_from({})

    def fields(self) -> dict[str, Any]:
        return self._as_in_a_file({fact: each.value for fact, each in self.inputs.items()})

    def entered(self) -> dict[str, Any]:
        """With the ticks that the cards, as they now stand, leave no box for."""
        facts = self.inputs.items()
        return self._as_in_a_file(
            {fact: each.value if isinstance(each, Control) else each.ticked for fact, each in facts}
        )

    def start_from(self, facts: Changes) -> None:
        """Leave nothing of the claim before."""
        for fold in self._folds.values():
            fold.show(False)
        for each in self.inputs.values():
            if not isinstance(each, Control):
                each.offer({})
        self.change(_DEFAULTS | dict(facts))

    def _as_in_a_file(self, facts: dict[str, Any]) -> dict[str, Any]:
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

    def set(self, case: Case) -> None:
        """Offer only the cards and show-outs that this position allows."""
        claim, lang, inputs, cards = case.as_claim(), self._lang, self.inputs, _Whereabouts(case)
        hidden = [seat for seat in SEATS if seat not in (claim.by, claim.dummy)]
        own = [claim.by] if claim.by_defender else [claim.by, claim.dummy]
        opponents = [seat for seat in hidden if seat.side is not claim.by.side]
        # A claiming defender's own show-outs are known to his partner.
        self._offer_show_outs(sorted([*hidden, claim.by]) if claim.by_defender else hidden, cards)
        inputs["forgotten"].offer(cards.labels(cards.may_be_with(*hidden)))
        inputs["thought_good"].offer(cards.labels(card for seat in own for card in cards.hands[seat]))
        inputs["thought_still_out"].offer(cards.labels(cards.absent))
        inputs["thought_master"].offer(cards.labels(cards.may_be_with(*opponents)))
        defenders = sorted([claim.declarer.after(1), claim.declarer.after(3)])
        inputs["penalty_cards"].offer({seat: cards.as_written(cards.may_be_with(seat)) for seat in defenders})
        inputs["ruled_out"].offer({fact: say(f"choice.{fact}", lang) for fact in get_args(Asked)})
        inputs["assumed_to_break"].offer({suit.name: say(f"suit.{suit.name}", lang) for suit in SUITS})

    def _offer_show_outs(self, seats: list[Seat], cards: _Whereabouts) -> None:
        offender = self.inputs["revoke_by"].value
        voids = {
            seat.name + suit.name: say("view.void", self._lang, seat=seat, suits=suit.symbol)
            for seat in seats
            for suit in SUITS
            if not holding(cards.hands[seat], suit) or seat.name == offender
        }
        self.inputs["known_voids"].offer(voids)
