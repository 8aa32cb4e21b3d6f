"""The start page's account of a learner's work. Every row is here; `progress.js` shows those that apply."""

import json
from html import escape

from casebook.cases.case import in_language
from casebook.course.lessons import SELF_TESTS, Address, Call, Lesson, chapters, contents, notebook_address
from casebook.course.record import not_saving
from casebook.language import Language, paragraph, say
from casebook.laws.paragraphs import CHOICES
from casebook.views import markup

MAX_NAME = 100
_OUTCOMES = ("loaded", "refused", "newer", "cleared", "not_cleared")


class Progress:
    def __init__(self, lang: Language, address: Address = notebook_address) -> None:
        self._lang, self._address, self._chapters = lang, address, chapters(lang)

    def _repr_html_(self) -> str:
        """With no script to fill it in, only the first line shows."""
        lang = self._lang
        notes = "".join(f'<p data-note="{note}" hidden>{self._say(note)}</p>' for note in _OUTCOMES)
        notebook = self._section("notes", "<ul data-notes></ul>")
        body = (
            f"{not_saving(lang)}<div data-damaged hidden><p>{self._say('damaged')}</p>"
            f"{self._button('replace')}</div>"
            f"<p data-empty>{self._say('empty')}</p>{self._carry_on()}{self._corrected()}{self._by_chapter()}"
            f"{self._by_paragraph()}{self._missed()}{notebook}{self._name()}{self._actions()}"
            f'<div role="status">{notes}</div>{markup.small(say("record.where", lang))}'
        )
        # Where Jupyter does not trust a notebook it strips `hidden` and the style sheet, but not this.
        body = f'<div style="display:none">{body}</div>'
        keys = escape(json.dumps(contents().keys, separators=(",", ":")), quote=False).replace("'", "&#39;")
        marks = f"""data-begun="{self._say("begun")}" data-keys='{keys}' hidden"""
        panel = f"<p>{self._say('static')}</p><casebook-progress {marks}>{body}</casebook-progress>"
        return markup.part(f'{markup.style("record")}<div class="cb-progress">{panel}</div>', lang)

    def _actions(self) -> str:
        usual = "".join(map(self._button, ("download", "load", "clear")))
        choices = (
            self._button("download", "download_first") + self._button("clear_now") + self._button("keep")
        )
        return (
            f'<div class="cb-actions">{usual}</div><div data-sure role="alert" hidden>'
            f'<p>{self._say("sure")}</p><div class="cb-actions">{choices}</div></div>'
        )

    def _button(self, action: str, words: str = "") -> str:
        return f'<button type="button" data-do="{action}">{self._say(words or action)}</button>'

    def _carry_on(self) -> str:
        """The page puts the one that applies at its top."""
        return "".join(
            f'<p data-latest="{escape(each.name)}" hidden><a data-place="{escape(each.name)}" '
            f'href="{self._address(each.name)}">{self._say("carry_on", chapter=each.title)}</a></p>'
            for each in self._chapters
        )

    def _by_chapter(self) -> str:
        rows = "".join(
            f'<tr data-questions="{escape(json.dumps(list(_questions(each).values())))}"><th scope="row">'
            f'<a data-place="{escape(each.name)}" href="{self._address(each.name)}">{escape(each.title)}</a>'
            "</th><td></td></tr>"
            for each in self._chapters
        )
        rows += "".join(
            f'<tr data-{kind}><th scope="row"><a href="{self._address("practice")}">{self._say(kind)}</a>'
            "</th><td></td></tr>"
            for kind in ("practice", "series")
        )
        return self._section("by_chapter", f"<table>{rows}</table>")

    def _by_paragraph(self) -> str:
        lang = self._lang
        rows = "".join(
            f'<tr data-paragraph="{law}"><th scope="row">{paragraph(law, lang)}: '
            f"{markup.text(say(f'study.paragraph.{law}', lang))}</th><td></td></tr>"
            for law in CHOICES
        )
        return self._section("by_paragraph", f"<table>{rows}</table>")

    def _self_tests(self) -> list[tuple[str, str]]:
        """Each question, with a link. It goes by number, since a case's title would give its facts away."""
        return [
            (question, f'<a href="{self._address(each.name)}#{cell}">{self._numbered(each, n)}</a>')
            for each in self._chapters
            for n, (cell, question) in enumerate(_questions(each).items(), 1)
        ]

    def _numbered(self, chapter: Lesson, n: int) -> str:
        return self._say("question", chapter=chapter.title, n=n)

    def _corrected(self) -> str:
        names = {
            Call("at_the_table", name, {}).question: self._say(
                "call", title=in_language(card["title"], self._lang)
            )
            for name, card in contents().cards.items()
        }
        marks = (
            f'<span data-right="true">{self._say("now_right")}</span>'
            f'<span data-right="false">{self._say("now_wrong")}</span>'
        )
        items = "".join(
            f'<li data-corrected="{escape(question)}">{name}<br>{marks}</li>'
            for question, name in (names | dict(self._self_tests())).items()
        )
        return self._section("corrected", f"<ul>{items}</ul>")

    def _missed(self) -> str:
        items = "".join(
            f'<li data-missed="{escape(question)}">{link}</li>' for question, link in self._self_tests()
        )
        for kind, place in (("practice", "missed"), ("series", "table")):
            link = f'<a href="{self._address("practice")}#{place}">{self._say(f"missed_{kind}")}</a>'
            items += f"<li data-missed-{kind}>{link}</li>"
        return self._section("missed", f"<ul>{items}</ul>")

    def _name(self) -> str:
        # Jupyter would take the letters that he types for its shortcuts.
        field = f'<input data-name maxlength="{MAX_NAME}" autocomplete="name" data-lm-suppress-shortcuts>'
        return f'<label class="cb-learner">{escape(say("report.your_name", self._lang))}{field}</label>'

    def _section(self, name: str, body: str) -> str:
        return f'<details data-section="{name}" open><summary>{self._say(name)}</summary>{body}</details>'

    def _say(self, key: str, **values: object) -> str:
        return escape(say(f"record.{key}", self._lang, **values))

    def __repr__(self) -> str:
        return say("record.static", self._lang)


def _questions(lesson: Lesson) -> dict[str, str]:
    return {cell: call.question for cell, call in lesson.calls.items() if call.function in SELF_TESTS}
