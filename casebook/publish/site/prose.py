"""A lesson's Markdown as a plain page shows it."""

import re
from html import escape, unescape
from typing import Any

import mistune
from mistune.util import striptags

from casebook.course.lessons import heading_anchor
from casebook.language import Language, say
from casebook.views import markup

_ABOUT_JUPYTER = re.compile(r"^.*<!-- Jupyter only -->$\n?", re.M)


class _Renderer(mistune.HTMLRenderer):
    def __init__(self, verbs: dict[str, str]) -> None:
        super().__init__(escape=False)
        self._verbs = verbs

    def text(self, text: str) -> str:
        html = markup.text(unescape(text))
        return (
            re.sub(rf"\b({'|'.join(self._verbs)})\b", self._both, html, flags=re.I) if self._verbs else html
        )

    def _both(self, verb: re.Match[str]) -> str:
        other = self._verbs[verb[0].lower()]
        other = other.capitalize() if verb[0][0].isupper() else other
        return f'<span class="scripted-only">{verb[0]}</span><span class="unscripted">{other}</span>'

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return super().link(text, re.sub(r"^([^:?#]*)\.ipynb(?=#|$)", r"\1.html", url), title)

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        anchor = escape(heading_anchor(unescape(striptags(text))))
        return f'<h{level} id="{anchor}">{text}</h{level}>\n'


def prose(markdown: str, lang: Language, *, with_cases: bool) -> str:
    """Beside cases, there is another verb for "tick" wherever there is nothing to tick."""
    verbs = (
        dict(pair.split(": ") for pair in say("site.unscripted_verbs", lang).split(", "))
        if with_cases
        else {}
    )
    html = mistune.create_markdown(renderer=_Renderer(verbs), plugins=["table", "strikethrough", "url"])
    return str(html(_ABOUT_JUPYTER.sub("", markdown)))
