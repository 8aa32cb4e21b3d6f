"""Messages as data, put into a language from the catalogues in `locale/`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Any, Literal

import polib

_LOCALE, ENGLISH = Path(__file__).parent / "locale", "en"
LANGUAGES = (ENGLISH, *sorted({file.parent.name for file in _LOCALE.glob("*/*.po")} - {ENGLISH}))
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]


@cache
def catalogue(lang: Language) -> dict[str, str]:
    """English stands in for whatever is missing, empty or marked fuzzy, bar the language's own name."""
    files = [polib.pofile(str(file)) for file in sorted((_LOCALE / lang).glob("*.po"))]
    own = {entry.msgid: entry.msgstr for file in files for entry in file.translated_entries()}
    return own if lang == ENGLISH else catalogue(ENGLISH) | {"site.language": lang} | own


class Message:
    """A catalogue key and the values for its blanks.

    In a catalogue, `{seat}` words a seat, side, suit or card, `{seat:of}` picks another form of the word,
    `{n:trick}` counts a noun, `{law:law}` letters a paragraph, and `{cards:or}`,
    `{cards:commas}` or `{parts:sentences}` joins a list.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values
        self._texts: dict[Language, str] = {}

    def text(self, lang: Language = "en") -> str:
        """Plain text, to be escaped by whatever puts it on a page."""
        if lang not in self._texts:
            self._texts[lang] = _filled_in(catalogue(lang)[self.key], self.values, lang)
        return self._texts[lang]

    def said(self) -> list[object]:
        """The values that its wording uses."""
        return [self.values[name] for _, name, _ in _parts(catalogue(ENGLISH)[self.key]) if name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.text()!r})"


class Spoken(str):
    """A player's words. A message quotes them in its own language, if they have been put into it."""

    translations: Mapping[Language, str] = {}


def say(key: str, lang: Language, /, **values: object) -> str:
    return _filled_in(catalogue(lang)[key], values, lang)


@cache
def paragraph(law: str, lang: Language) -> str:
    """A paragraph as that language's law book letters it: 70C is 70Γ in Greek."""
    return re.sub("[A-Ea-e]", lambda letter: catalogue(lang)[f"letter.{letter[0]}"], law)


@cache
def _parts(template: str) -> list[tuple[str, str | None, str]]:
    """Each run of words, with the name and the form of the blank that follows it."""
    return [(words, name, form or "") for words, name, form, _ in Formatter().parse(template)]


def _filled_in(template: str, values: Mapping[str, object], lang: Language) -> str:
    text = ""
    for words, name, form in _parts(template):
        text += words if name is None else words + _worded(values[name], form, lang)
    # Greek names start with an article, which needs a capital at the head of a sentence.
    if template.startswith("{") and template.endswith("."):
        return text[:1].upper() + text[1:]
    return text


def _worded(value: Any, form: str, lang: Language) -> str:
    if isinstance(value, Message):
        return value.text(lang)
    if isinstance(value, Spoken):
        return value.translations.get(lang, value)
    if hasattr(value, "worded"):
        return _worded(value.worded(form), "", lang)
    if isinstance(value, list | tuple):
        return _listed([_worded(item, "", lang) for item in value], form, lang)
    if form == "law":
        return paragraph(value, lang)
    if form:
        return catalogue(lang)[f"count.{form}.{'one' if value == 1 else 'many'}"].format(n=value)
    return str(value)


def _listed(items: list[str], form: str, lang: Language) -> str:
    *most, last = items or ["–"]
    if form in ("commas", "sentences"):
        return (", " if form == "commas" else " ").join([*most, last])
    joint = catalogue(lang)["list.or" if form == "or" else "list.and"]
    return f"{', '.join(most)} {joint} {last}" if most else last


class CaseError(ValueError):
    """Bad input. The text names the file, the field and the cause."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.cause = Message(key, **values)
        self.file = ""
        self.field = ""
        self.lang: Language = ENGLISH
        """That of the call that failed."""

    def at(self, field: str = "", *, file: str = "") -> "CaseError":
        """Say where the fault lies, unless a closer look already has."""
        self.field = self.field or field
        self.file = self.file or file
        return self

    def text(self, lang: Language = "en") -> str:
        return ": ".join(part for part in (self.file, self.field, self.cause.text(lang)) if part)

    def __str__(self) -> str:
        return self.text()

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of the traceback."""
        return [self.text(self.lang)]


class CallError(CaseError, TypeError):
    """Arguments that do not fit the function."""
