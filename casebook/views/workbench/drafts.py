"""Typed work that the form no longer shows, and the button that brings it back."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from casebook.language import Language, say
from casebook.views import markup
from casebook.views.parts import Part, box, button, display
from casebook.views.workbench.source import Place

_KEPT = 20


class Draft(NamedTuple):
    """The form as it stood, whether or not that made a case."""

    name: str
    place: Place
    entries: list[Any]
    claimed: tuple[int | None, int | None]
    facts: dict[str, Any]


class Drafts:
    _latest: ClassVar["Drafts | None"] = None
    """A reloaded page makes a new workbench in the same kernel, and that one inherits from the last."""

    def __init__(self, lang: Language, take: Callable[[], Draft], restore: Callable[[Draft], None]) -> None:
        self._lang, self._take, self._restore = lang, take, restore
        self.typed = False
        """The form holds work that no draft has."""
        earlier, Drafts._latest = Drafts._latest, self
        self._kept: list[Draft] = earlier._with_the_form() if earlier else []
        self.back = button(say("bench.back", lang), self._bring_back)
        self._what = Part(lang)
        self.box = box("cb-row", self.back, self._what).add_class("cb-set-aside")
        self._draw()

    def set_aside(self) -> None:
        """Call before the form is overwritten."""
        self._kept, self.typed = self._with_the_form(), False
        self._draw()

    def _with_the_form(self) -> list[Draft]:
        return [*self._kept, self._take()][-_KEPT:] if self.typed else list(self._kept)

    def _bring_back(self) -> None:
        """What it displaces goes to the far end, so that pressing again comes round to every draft."""
        if self._kept:
            draft = self._kept.pop()
            if self.typed:
                self._kept.insert(0, self._take())
            self._restore(draft)
            self.typed = True
            self._draw()

    def _draw(self) -> None:
        display(self.box, bool(self._kept))
        if self._kept:
            self._what.draw(markup.small(say("bench.back.what", self._lang, name=self._kept[-1].name)))
