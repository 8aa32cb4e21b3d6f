"""The claim in hand and the earlier ones. The page stores them: see `claims.js`."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from secrets import token_hex
from typing import Any, ClassVar

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.language import CaseError, Language, say
from casebook.views import markup
from casebook.views.parts import UNCHOSEN, Part, box, button, offer
from casebook.views.workbench.draft import Draft
from casebook.views.workbench.papers import link
from casebook.views.workbench.source import Place

_OFFERED = 20


class Drafts:
    _writers: ClassVar[dict[str, "Drafts"]] = {}
    """Who may write each claim. Any other workbench changes a copy, so that no tab undoes another's work."""

    def __init__(
        self,
        lang: Language,
        take: Callable[[], tuple[Draft, Place]],
        restore: Callable[[Draft, Place | None], None],
    ) -> None:
        self._lang, self._take, self._restore = lang, take, restore
        self._kept: dict[str, Draft] = {}
        self._places: dict[str, Place] = {}
        """An opened file is too big to store, but its boards can be offered while this workbench lasts."""
        self._open = self._new_key()
        self._keeping, self._offering = False, False
        self._from_utc = datetime.now().astimezone().utcoffset() or timedelta()
        self.new = button(say("bench.new", lang), self._start_afresh)
        self.earlier = widgets.Dropdown(description=say("bench.earlier", lang))
        self.earlier.observe(lambda _: self._picked(), "value")
        self._resumed, self.saving = Part(lang), Part(lang)
        self.box = box(
            "cb-stack", box("cb-row", self.new, self.earlier).add_class("cb-claims"), self._resumed
        )
        self.box.on_msg(lambda _, message, buffers: self.hear(message))
        self._draw()

    def ask_the_page(self) -> None:
        """Call once the form is ready to be filled."""
        self.box.send({"casebook": "claims"})

    def hear(self, message: dict[str, Any]) -> None:
        """The page says whether it can store claims. Its first answer has those stored, and the tab's own."""
        self._keeping = message["keeping"]
        if "claims" in message:
            self._from_utc = timedelta(minutes=message["minutes_from_utc"])
            begun = self._open in self._kept
            for key, text in message["claims"].items():
                with suppress(CaseError):
                    self._kept.setdefault(key, Draft.from_text(text))
            self._writers.update(dict.fromkeys(message["own"], self))
            key = message["open"] or next(iter(self._newest_first()), "")
            if key in self._kept and not begun:
                self._resume(key)
        self._draw()

    def keep(self, worked_on: bool = True) -> None:
        """Call after any change to the form."""
        draft, place = self._take()
        draft.worked_on = worked_on
        if before := self._kept.get(self._open):
            draft.at = before.at
            if draft == before:
                return
        if self._writers.get(self._open) is not self:
            self._open = self._new_key()
        # Later than all the others, even if another device's clock ran fast.
        draft.at = max([int(time.time() * 1000), *(each.at + 1 for each in self._kept.values())])
        self._kept[self._open], self._places[self._open] = draft, place
        self._tell_the_page(text=draft.text())
        self._draw()

    @property
    def worked_on(self) -> bool:
        return self._open in self._kept and self._kept[self._open].worked_on

    def set_aside(self) -> None:
        """Call before the form is overwritten. Boards that were only looked at do not crowd out real work."""
        if self.worked_on:
            self._open = self._new_key()
        self._resumed.draw("")

    def _new_key(self) -> str:
        key = token_hex(8)
        self._writers[key] = self
        return key

    def _start_afresh(self) -> None:
        self._open = self._new_key()
        self._restore(Draft(), None)
        self._resumed.draw("")
        self._tell_the_page()
        self._draw()

    def _picked(self) -> None:
        if not self._offering and self.earlier.value != UNCHOSEN:
            self._resume(self.earlier.value)
            self._draw()

    def _resume(self, key: str) -> None:
        self._open, draft = key, self._kept[key]
        self._restore(draft, self._places.get(key))
        self._resumed.draw(markup.remarks([say("bench.resumed", self._lang, when=self._when(draft))]))
        self._tell_the_page()

    def _tell_the_page(self, text: str = "") -> None:
        own = [key for key in self._kept if self._writers.get(key) is self]
        self.box.send({"casebook": "claim", "open": self._open, "own": own, "text": text})

    def _newest_first(self) -> list[str]:
        return sorted(self._kept, key=lambda key: -self._kept[key].at)

    def _when(self, draft: Draft) -> str:
        moment = datetime.fromtimestamp(draft.at / 1000, UTC) + self._from_utc
        return f"{moment:%Y-%m-%d %H:%M}"

    def _draw(self) -> None:
        lang = self._lang
        others = {key: self._kept[key] for key in self._newest_first()[:_OFFERED] if key != self._open}
        options = [(f"{draft.name(lang)} · {self._when(draft)}", key) for key, draft in others.items()]
        first = say("bench.earlier.some", lang, n=len(others)) if others else say("bench.earlier.none", lang)
        self._offering = True
        offer(self.earlier, [(first, UNCHOSEN), *options], UNCHOSEN)
        self._offering = False
        self.saving.draw(self._saving(self._kept[self._open]) if self._open in self._kept else "")

    def _saving(self, draft: Draft) -> str:
        lang = self._lang
        file = link("bench.draft.save", "unfinished-claim.json", "application/json", draft.text(), lang)
        if self._keeping:
            return f'<p class="cb-kept">{markup.text(say("bench.kept", lang))} {file}</p>'
        return f'<p class="cb-kept cb-open-question">{markup.text(say("bench.not_kept", lang))} {file}</p>'
