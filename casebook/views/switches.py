"""A case's facts as things to switch, and what each switch would do to the ruling."""

import json
from contextlib import suppress
from enum import Enum
from threading import Lock
from typing import Any, Literal, NamedTuple, get_args, get_origin

from casebook.bridge.cards import Card, Seat
from casebook.cases.case import Case, in_language
from casebook.cases.fields import Toggle
from casebook.cases.marks import marked
from casebook.language import CaseError, Language, Message, say
from casebook.laws.facts import Changes as Changes
from casebook.laws.facts import Facts, Revoke
from casebook.laws.finding import statement
from casebook.laws.ruling import Kind, Ruling
from casebook.play import PlayAt, effort
from casebook.views import wording

OVERRULES = ("struck_out", "allowed", "likely", "directors_result")
"""The facts that are the director's last word, which has a panel of its own."""
NO_LINE = "no line"
_UNSET = {"likely": "choice.proposed", "online_answer": "choice.not_found"}


class Switch(NamedTuple):
    fact: str
    label: str
    options: tuple[tuple[str, Any], ...]
    """Each with its wording, and its value as a case file has it. A tick box has two: off, then on."""
    tick_box: bool


class SwitchEffect(Enum):
    MATTERS = "matters"
    IDLE = "idle"
    IMPOSSIBLE = "impossible"


def value_of(case: Case, fact: str) -> Any:
    if fact == "words":
        return case.claim.words
    return list(case.claim.line) if fact == "line" else case.facts.model_dump(mode="json")[fact]


def switches(case: Case, lang: Language) -> list[Switch]:
    return [_switch(case, toggle, lang) for toggle in case.toggles or _usual_toggles(case)]


def switch_for(fact: str, lang: Language) -> Switch:
    """Every value of a fact that is yes-or-no, a choice, or a number of tricks."""
    choices = _choices(fact)
    options = [(_choice(fact, value, lang), value) for value in choices] or [(str(n), n) for n in range(14)]
    if not choices and Facts.model_fields[fact].default is None:
        options.insert(0, (say("choice.not_found", lang), None))
    return Switch(fact, say(f"fact.{fact}", lang), tuple(options), tick_box=choices == [False, True])


def findings(case: Case, lang: Language) -> list[tuple[str, str]]:
    """What a ruling rests on: the usual questions and whatever is unusual, each with its answer."""
    unusual = case.facts.model_dump(exclude_defaults=True)
    asked = [toggle.fact for toggle in _usual_toggles(case) if toggle.fact in Facts.model_fields]
    rows = []
    for fact in dict.fromkeys([*asked, *unusual]):
        # The details of a revoke may outlast the finding that there was one.
        if fact in Revoke.model_fields and case.facts.revoke_by is None:
            continue
        label, answer = finding(case, fact, lang)
        rows.append((label, answer if fact in unusual else say("choice.presumed", lang, answer=answer)))
    return rows


def finding(case: Case, fact: str, lang: Language) -> tuple[str, str]:
    answer = _choice(fact, value_of(case, fact), lang) if _choices(fact) else _detail(case, fact, lang)
    alleged = fact == "tricks_already_won" and case.facts.cards_mixed_by is not None
    return say(f"fact.{fact}.alleged" if alleged else f"fact.{fact}", lang), answer


def _usual_toggles(case: Case) -> list[Toggle]:
    """What a director asks about any claim, after whatever is unusual in this one."""
    unusual = case.facts.model_dump(mode="json", exclude_defaults=True, exclude=set(OVERRULES))
    usual = ["cards_shown", "call_made_on_next_board", "correction_period_over", "disputed_by"]
    usual += ["partner_objects_at_once"] if case.claim.by is not case.declarer else []
    said = "line" if case.claim.line else "words"
    toggles = [Toggle(fact=said, value=value_of(case, said))] if value_of(case, said) else []
    for fact in dict.fromkeys([*unusual, *usual, "player_class", "guidance"]):
        toggles.append(Toggle(fact=fact, value=None if _choices(fact) else unusual[fact]))
    return toggles


def _choices(fact: str) -> list[Any]:
    """Every value of a fact that has only a few."""

    def values(kind: Any) -> list[Any]:
        if kind is bool:
            return [False, True]
        if kind is type(None):
            return [None]
        if kind is Seat:
            return [seat.name for seat in Seat]
        if get_origin(kind) is Literal:
            return list(get_args(kind))
        if get_origin(kind) in (dict, tuple):
            return []
        return [value for part in get_args(kind) for value in values(part)]

    found = values(Facts.model_fields[fact].annotation) if fact in Facts.model_fields else []
    # A number that may be left out is still a number.
    return [] if found == [None] else sorted(found, key=lambda value: value is not None)


def _switch(case: Case, toggle: Toggle, lang: Language) -> Switch:
    fact, choices = toggle.fact, _choices(toggle.fact)
    label = say(f"fact.{fact}", lang)
    if choices == [False, True]:
        off, on = choices
    elif toggle.value is None:
        options = tuple((_choice(fact, value, lang), value) for value in choices)
        return Switch(fact, in_language(toggle.label, lang) or label, options, tick_box=False)
    else:
        changed = case.with_facts(**{fact: toggle.value})
        off, on = value_of(case, fact), value_of(changed, fact)
        if off == on:
            off = (Facts().model_dump(mode="json") | {"line": [], "words": ""})[fact]
        worded = _choice(fact, on, lang) if choices else _detail(changed, fact, lang)
        label = f"{label}: {worded}"
    if fact == "words" and not case.toggles:
        # In a real claim they were said, and stay on the record. The switch only sets their line aside.
        fact, off, on = "line", [NO_LINE], []
    options = ((say("choice.false", lang), off), (say("choice.true", lang), on))
    return Switch(fact, in_language(toggle.label, lang) or label, options, tick_box=True)


def _choice(fact: str, value: object, lang: Language) -> str:
    if value is None and fact in _UNSET:
        return say(_UNSET[fact], lang)
    if value in Seat.__members__:
        return say("view.seat", lang, seat=Seat[str(value)])
    return say(f"choice.{str(value).lower()}", lang)


def _detail(case: Case, fact: str, lang: Language) -> str:
    def word(item: object) -> str:
        if isinstance(item, PlayAt):
            return say("view.play_at", lang, card=item.card, n=item.trick)
        if item is None or isinstance(item, str):
            return say(f"choice.{item or 'not_found'}", lang)
        return item.worded() if isinstance(item, Card) else say("view.value", lang, value=item)

    if fact == "line":
        steps: Message = marked(statement(case.as_claim()), case.filled)
        return steps.text(lang) if case.claim.line else say("view.nothing", lang)
    if fact == "words":
        return say("quoted", lang, words=case.words) if case.claim.words else say("view.nothing", lang)
    value = getattr(case.facts, fact)
    if fact == "penalty_cards":
        value = tuple(
            Message("view.minor", card=c) if minor else c for cards in value.values() for c, minor in cards
        )
    elif isinstance(value, dict):
        value = tuple(Message("view.void", seat=seat, suits=suits) for seat, suits in value.items())
    items = marked(value if isinstance(value, tuple) else [value], case.filled)
    return ", ".join(map(word, items)) or say("view.nothing", lang)


class Variations:
    """The rulings on one case as its facts change, each worked out once."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self._known: dict[str, tuple[Case, Ruling]] = {}
        self._one_search_at_a_time = Lock()

    def rule(self, changes: Changes, share: float = 1) -> tuple[Case, Ruling]:
        """A ruling on a `share` of the usual effort is never kept, and gives way to one that has been."""
        changes = {fact: value for fact, value in changes.items() if value != value_of(self.case, fact)}
        key = json.dumps(changes, sort_keys=True)
        if key not in self._known:
            with self._one_search_at_a_time:
                if key not in self._known:
                    case = self.case.with_facts(**changes)
                    with effort(share):
                        ruling = case.rule()
                    if share < 1:
                        return case, ruling
                    self._known[key] = case, ruling
        return self._known[key]

    def along(self, changes: Changes, fact: str, values: list[Any]) -> list[Ruling]:
        """The ruling for each value that fits the other facts."""
        rulings = []
        for value in values:
            with suppress(CaseError):
                rulings.append(self.rule({**changes, fact: value})[1])
        return rulings

    def effect(self, changes: Changes, switch: Switch) -> SwitchEffect | None:
        """None when switching would change only the reasons, or when the search cannot tell."""
        case, now = self.rule(changes)
        others = self.along(changes, switch.fact, _other_values(switch, value_of(case, switch.fact)))
        if not others:
            return SwitchEffect.IMPOSSIBLE
        if any(result(other) != result(now) for other in others):
            return SwitchEffect.MATTERS
        decided = [[s for s in r.steps if s.decisive or s.kind is Kind.JUDGMENT] for r in (now, *others)]
        return SwitchEffect.IDLE if now.settled and all(steps == decided[0] for steps in decided) else None

    def disagreement(self, changes: Changes, lang: Language) -> str:
        """What each guidance gives, if they differ."""
        if not any(step.kind is not Kind.FACT for step in self.rule(changes)[1].steps):
            return ""
        rulings = {
            name: ruling
            for name in _choices("guidance")
            for ruling in self.along(changes, "guidance", [name])
        }
        if len({(ruling.tricks, ruling.transferred) for ruling in rulings.values() if ruling.settled}) < 2:
            return ""
        results = [
            f"{say(f'choice.{name}', lang)}: {wording.outcome(r, lang)}" for name, r in rulings.items()
        ]
        return say("view.guidances", lang, results=" · ".join(results))


def result(ruling: Ruling) -> tuple[object, ...]:
    return ruling.awarded, ruling.transferred, wording.only_proposed(ruling)


def _other_values(switch: Switch, current: object) -> list[Any]:
    """Those that one click can give."""
    values = [value for _, value in switch.options]
    if switch.tick_box:
        unticked, ticked = values
        values = [unticked if current == ticked else ticked]
    return [value for value in values if value != current]
