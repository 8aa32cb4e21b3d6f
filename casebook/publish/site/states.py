"""A case with switches: every state that they can reach, rendered beforehand."""

from contextlib import suppress
from functools import cache
from html import escape
from itertools import product
from typing import Any

from casebook.cases.case import Case
from casebook.cases.files import load
from casebook.course import posing
from casebook.language import CaseError, Language, say
from casebook.laws.ruling import Ruling
from casebook.publish.site.pieces import Pieces
from casebook.views import markup, wording
from casebook.views.arrangement import as_html, compared, picture, ruled
from casebook.views.history import history
from casebook.views.switches import Changes, Switch, Variations, switches, value_of

_Key = tuple[int, ...]
"""For each fact, the place of its value in the list of those that it can take."""


@cache
def variations(name: str) -> Variations:
    """Both languages, and every cell that shows the case, share its rulings."""
    return Variations(load(name))


def slot(name: str, announced: bool = False) -> str:
    role = ' role="status"' if announced else ""
    return f'<div data-slot="{name}"{role}></div>'


class States:
    def __init__(
        self, name: str, facts: Changes, lang: Language, pieces: Pieces, again: bool = False
    ) -> None:
        """A phone folds away the story and the cards of a case that the page shows `again`."""
        self._again = again
        self._variations, self._facts, self._lang, self._pieces = variations(name), facts, lang, pieces
        self._case = self._variations.case.with_facts(**facts)
        self._switches = switches(self._case, lang)
        # Two tick boxes may offer different values of one fact. The lesson's own value comes first.
        self._values: dict[str, list[Any]] = {}
        for switch in self._switches:
            values = self._values.setdefault(switch.fact, [value_of(self._case, switch.fact)])
            values += [value for _, value in switch.options if value not in values]
        self._lines: dict[object, int] = {}
        self._frames: list[list[dict[str, int]]] = []

    def data(self) -> dict[str, object]:
        keys = product(*(range(len(values)) for values in self._values.values()))
        states = {_name(key): self._state(key) for key in keys}
        facts = list(self._values)
        return {
            "shell": self._pieces.add(self._shell()),
            "switches": [
                [facts.index(each.fact), [self._values[each.fact].index(value) for _, value in each.options]]
                for each in self._switches
            ],
            "start": [0] * len(facts),
            "states": states,
            "lines": self._frames,
        }

    def still(self) -> str:
        """To print. A notebook saves a long case before its search has ended."""
        case, ruling = self._variations.rule(self._facts)
        lang, guidances = self._lang, self._variations.disagreement(self._facts, self._lang)
        return picture(case, ruling, self._switches, lang, guidances, True)

    def _changes(self, key: _Key) -> Changes:
        chosen = {fact: values[n] for (fact, values), n in zip(self._values.items(), key, strict=True)}
        return {**self._facts, **chosen}

    def _shell(self) -> str:
        case, lang = self._case, self._lang
        buttons = "".join(
            f'<button type="button" data-step="{name}">{markup.text(say(f"view.{name}", lang))}</button>'
            for name in ("start", "back", "next")
        )
        stepper = (
            '<details class="stepper"><summary data-slot="heading"></summary>'
            f'<div class="buttons">{buttons}</div>{slot("caption", True)}{slot("line")}</details>'
        )
        controls = "".join(_control(switch, n) for n, switch in enumerate(self._switches))
        parts = {name: slot(name) for name in ("diagram", "claim", "questions", "remarks", "guidances")} | {
            "story": markup.box("story", markup.story(case, lang, self._again)),
            "history": history(case, lang),
            "line": stepper,
            "facts": controls and markup.heading("view.facts", lang) + controls,
            "verdict": slot("verdict", True),
            "grounds": slot("grounds", True),
            "reasons": markup.box("why", posing.folded(say("view.fold.why", lang), slot("reasons"))),
            "clock": slot("clock"),
            "afterword": markup.afterword(case, lang),
        }
        return as_html(parts, lang)

    def _state(self, key: _Key) -> dict[str, object]:
        changes, lang = self._changes(key), self._lang
        try:
            case, ruling = self._variations.rule(changes)
        except CaseError as error:
            return self._impossible(changes, error)
        slots = ruled(case, ruling, lang) | {
            "claim": markup.claim(case, lang),
            "heading": markup.text(wording.line_heading(case, ruling, lang)),
            "questions": markup.open_questions(ruling, lang),
            "guidances": markup.remarks([self._variations.disagreement(changes, lang)]),
        }
        for n, switch in enumerate(self._switches):
            slots[f"mark{n}"] = markup.mark(self._variations.effect(changes, switch), lang)
        after = {}
        for other in self._neighbours(key):
            with suppress(CaseError):
                before = self._variations.rule(self._changes(other))[1]
                after[_name(other)] = self._add(compared(case, ruling, lang, before))
        return {"slots": self._add(slots), "after": after, "line": self._line(case, ruling)}

    def _impossible(self, changes: Changes, error: CaseError) -> dict[str, object]:
        case, lang = self._case, self._lang
        with suppress(CaseError):
            case = self._variations.case.with_facts(**changes)
        slots = {
            "diagram": markup.diagram(case, lang),
            "claim": markup.claim(case, lang),
            # The rest of the error names a file on the machine that built the site.
            "verdict": markup.notice(error.cause.text(lang)),
        }
        return {"slots": self._add(slots), "after": {}}

    def _neighbours(self, key: _Key) -> list[_Key]:
        return [
            (*key[:fact], other, *key[fact + 1 :])
            for fact, values in enumerate(self._values.values())
            for other in range(len(values))
            if other != key[fact]
        ]

    def _line(self, case: Case, ruling: Ruling) -> int:
        """The number of its frames: one before the first card, and one after each."""
        lang, line = self._lang, ruling.line
        same = markup.diagram(case, lang, point=ruling.point) + str(ruling.point and ruling.point.trick), line
        if same not in self._lines:
            self._lines[same] = len(self._frames)
            frames = [
                {
                    "diagram": markup.diagram(case, lang, line[:shown], point=ruling.point),
                    "caption": markup.caption(case, line[:shown], lang),
                    "line": markup.line(case, line, lang, shown, ruling.point),
                }
                for shown in range(len(line) + 1)
            ]
            self._frames.append([self._add(frame) for frame in frames])
        return self._lines[same]

    def _add(self, slots: dict[str, str]) -> dict[str, int]:
        return {name: self._pieces.add(html) for name, html in slots.items() if html}


def _name(key: _Key) -> str:
    return ",".join(map(str, key))


def _control(switch: Switch, n: int) -> str:
    words = f"<span>{markup.text(switch.label)}</span>"
    if switch.tick_box:
        label = f'<label><input type="checkbox" data-switch>{words}</label>'
    else:
        label = menu(switch.label, [name for name, _ in switch.options], "data-switch")
    return f'<div class="switch">{label}{slot(f"mark{n}")}</div>'


def menu(label: str, options: list[str], attribute: str) -> str:
    listed = "".join(f"<option>{escape(option)}</option>" for option in options)
    return (
        f'<label class="menu"><span>{markup.text(label)}</span><select {attribute}>{listed}</select></label>'
    )
