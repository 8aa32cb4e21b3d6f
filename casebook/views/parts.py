"""The widgets that the case and the workbench are both built from."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]

from casebook.language import Language
from casebook.views import markup
from casebook.views.switches import Switch, SwitchEffect

UNCHOSEN = ""
"""The value of a menu's "nothing" option. A menu shows no words at all while its value is None."""


def box(name: str, *children: widgets.Widget) -> widgets.Box:
    return widgets.Box(children, _dom_classes=[name])


def display(widget: widgets.Widget, visible: bool) -> None:
    # Not None, which JupyterLite drops on its way to the page.
    widget.layout.display = "" if visible else "none"


def button(words: str, on_click: Callable[[], None]) -> widgets.Button:
    made = widgets.Button(description=words)
    made.on_click(lambda _: on_click())
    return made


def anchor() -> widgets.Label:
    """An empty spot whose `focus()` brings the keyboard, and the screen, to it. A box cannot take focus."""
    return widgets.Label(tabbable=False, _dom_classes=["cb-anchor"])


def offer(menu: widgets.Dropdown, options: Sequence[tuple[str, Any]], value: object) -> None:
    """New options, with `value` picked if it is among them and the first if not."""
    if tuple(options) != tuple(menu.options):
        menu.options = tuple(options)
    values = [each for _, each in options]
    if values:
        menu.index = values.index(value) if value in values else 0


def close(widget: widgets.Widget) -> None:
    """Free a widget and all that it holds: the kernel and the browser keep each one until it is closed."""
    for child in getattr(widget, "children", ()):
        close(child)
    for each in (widget, widget.layout, getattr(widget, "style", None)):
        if each is not None:
            each.close()


def refill(holder: widgets.Box, children: Sequence[widgets.Widget]) -> None:
    old, holder.children = holder.children, tuple(children)
    for child in old:
        close(child)


class Part(widgets.HTML):  # type: ignore[misc]
    """A piece of the page."""

    def __init__(self, lang: Language, body: str = "") -> None:
        super().__init__(markup.part(body, lang), _dom_classes=["cb-part"])
        self._lang = lang

    def draw(self, body: str) -> None:
        self.value = markup.part(body, self._lang)


class Fold(widgets.Box):  # type: ignore[misc]
    """Something tucked away behind a button. Unlike an accordion, it opens from the keyboard."""

    def __init__(
        self,
        title: str,
        *children: widgets.Widget,
        on_open: Callable[[], None] = lambda: None,
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        self._title, self._on_open, self.is_open = title, on_open, False
        self._on_close = on_close
        self._button = button(title, lambda: self.show(not self.is_open))
        self._body = box("cb-stack", *children)
        super().__init__([self._button, self._body], _dom_classes=["cb-stack", "cb-fold"])
        self.show(False)

    def show(self, is_open: bool) -> None:
        was_open, self.is_open = self.is_open, is_open
        if is_open:
            self._on_open()
        elif was_open:
            self._on_close()
        self._button.description = f"{'▾' if is_open else '▸'} {self._title}"
        display(self._body, is_open)


def detail(key: str, lang: Language, *children: widgets.Widget) -> widgets.Box:
    """As `markup.detail`. The browser opens it alone, so it answers while the kernel is busy."""
    return box("cb-stack", Part(lang, markup.handle(key, lang)), *children).add_class("cb-detail")


def _label(words: str) -> dict[str, object]:
    """Plain wherever it can be, since a tick box shows its description as its tooltip, markup and all."""
    if "$" not in words and "\\" not in words:
        return {"description": words, "tooltip": words}
    # A plain description goes through MathJax, which would typeset an author's dollar signs.
    safe = escape(words).replace("$", "&#36;").replace("\\", "&#92;")
    marked = f'<span class="cb-label tex2jax_ignore mathjax_ignore" title="{safe}">{safe}</span>'
    # The span covers its holder's tooltip with its own. Given a `tooltip`, the box would keep the markup too.
    return {"description": marked, "description_allow_html": True}


class Control:
    """One fact, and the mark that says what switching it would do."""

    def __init__(self, switch: Switch, lang: Language, on_switch: Callable[[str, Any], None]) -> None:
        self.switch, self._lang, self._on_switch = switch, lang, on_switch
        label = _label(switch.label)
        if switch.tick_box:
            self.input = widgets.Checkbox(**label, indent=False)
        else:
            options = [(name, index) for index, (name, _) in enumerate(switch.options)]
            self.input = widgets.Dropdown(**label, options=options)
        self.effect: SwitchEffect | None = None
        self._mark = Part(lang)
        self._setting = False
        self.row = box("cb-switch", self.input, self._mark)
        self.input.observe(self._switched, "value")

    @property
    def value(self) -> Any:
        return self.switch.options[self.input.value][1]

    def set(self, value: object) -> None:
        """Follow the facts: two tick boxes may offer different values of the same one."""
        values = [option for _, option in self.switch.options]
        self._setting = True
        self.input.value = value == values[1] if self.switch.tick_box else values.index(value)
        self._setting = False

    def mark(self, effect: SwitchEffect | None) -> None:
        self.effect = effect
        self._mark.draw(markup.mark(effect, self._lang))

    def _switched(self, change: Any) -> None:
        if not self._setting:
            self._on_switch(self.switch.fact, self.value)
