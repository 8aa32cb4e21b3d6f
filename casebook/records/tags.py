"""The text of a PBN file, cut into the tags of each game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from casebook.language import Message

_TOKEN = re.compile(
    r"""
      (?P<tag> \[ \s*+ (?P<name>\w++) \s*+
        (?: " (?P<value>[^\n]{0,1000}?) " \s*+ \] | "? (?P<loose>[^\n\]"]*+) "? \]? ) )
    | (?P<remark> ^[ \t]*+%[^\n]* | ;[^\n]* )
    | (?P<comment> \{[^{}]*+\} | \{ (?: (?!\n[ \t]*+\n\[) [^}] )*+ \} )
    | (?P<unclosed> \{ (?: (?!\n[ \t]*+\n\[) [^}] )*+ )
    | (?P<gap> \n [ \t]*+ (?=\n) )
    | (?P<text> "[^"\n]*+" | [^\[{;"\n]++ )
    """,
    re.VERBOSE | re.MULTILINE,
)
PLAYERS, TEAMS = ("north", "east", "south", "west"), ("hometeam", "visitteam")
_HEADINGS = {"event", "board", "dealer", "vulnerable", "deal"}
_OUTCOME = {"declarer", "contract", "result", "auction", "play"}
_FACTS = (_HEADINGS | _OUTCOME) - {"event"}
_DETAILS = {"table", "round", "section", "stage", "pairns", "pairew", *PLAYERS, *TEAMS}
_USED = _HEADINGS | _OUTCOME | _DETAILS | {"room", "termination"}


@dataclass
class Tags:
    """The tags of one game, and the text under each."""

    after_gap: bool = True
    values: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[str]] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)

    def add(self, name: str, value: str, section: list[str]) -> None:
        """A tag that comes again is ignored (PBN 2.1, section 3.4)."""
        if name not in self.values:
            self.values[name], self.sections[name] = value, section
        elif name in ("auction", "play") or (name in _FACTS and value != self.values[name]):
            self.note(Message("records.repeated_tag", tag=name.title()))

    def note(self, note: Message) -> None:
        if note not in self.notes[-20:]:
            self.notes.append(note)

    def may_end_at(self, name: str) -> bool:
        """With no empty line between games, a heading that comes again may start the next."""
        again = name in _HEADINGS and name in self.values
        return again and not self.values.keys().isdisjoint({"deal", "contract", "auction", "play"})

    def continued_by(self, more: "Tags") -> bool:
        again = self.values.keys() & more.values.keys()
        if more.after_gap:  # A stray empty line does not end a game.
            begun = self.values.keys() & {"deal", "auction", "play"}
            return not again and not (begun and more.values.keys() & {"event", "board", "deal"})
        if "play" in again or len(again & _OUTCOME) > 1:
            return False
        changed = {name for name in again if self.values[name] != more.values[name]}
        only_deals = _OUTCOME.isdisjoint(self.values | more.values)
        return not ("deal" in changed and ("board" in changed or only_deals))


def of_each_game(text: str) -> Iterator[Tags]:
    return _inherit(_join(_paragraphs(text)))


class _Paragraphs:
    """The tags, cut wherever a game may end."""

    def __init__(self) -> None:
        self.found = [Tags()]
        self._section: list[str] = []
        self._gap = False

    def read(self, token: re.Match[str]) -> None:
        match token.lastgroup:
            case "gap":
                self._gap = True
            case "comment":
                self._comment(token[0])
            case "unclosed":
                self._section.append("{")
                self._comment(token[0])
            case "text":
                starts_a_line = token.string[token.start() - 1] == "\n"
                self._section.append(f"\n{token[0]}" if starts_a_line else token[0])
            case "tag":
                self._tag(token["name"].lower(), token["value"] or (token["loose"] or "").strip(" '‘’"))

    def _comment(self, comment: str) -> None:
        in_play = self._section is self.found[-1].sections.get("play") and not self._gap
        if note := _overrun(comment, in_play):
            if self._gap:
                self._cut()
            self.found[-1].note(note)

    def _tag(self, name: str, value: str) -> None:
        if self._gap or self.found[-1].may_end_at(name):
            self._cut()
        if name != "note":
            self._section = []
        if name in _USED:
            self.found[-1].add(name, value.strip(), self._section)

    def _cut(self) -> None:
        self.found.append(Tags(after_gap=self._gap))
        self._gap = False


def _paragraphs(text: str) -> Iterator[Tags]:
    paragraphs = _Paragraphs()
    for token in _TOKEN.finditer(text):
        paragraphs.read(token)
        if len(paragraphs.found) > 1:
            yield paragraphs.found.pop(0)
    yield from paragraphs.found


def _overrun(comment: str, in_play: bool) -> Message | None:
    """A comment that has lost its closing brace runs on to the end of the next one."""
    unclosed = "{" in comment[1:] or not comment.endswith("}")
    names = re.findall(r'\[\s*+(\w++)\s*+"' if unclosed else r'\n[ \t]*+\[\s*+(\w++)\s*+"', comment)
    if hidden := list(dict.fromkeys(name.title() for name in names if name.lower() in _FACTS)):
        return Message("records.hidden_tags", tags=hidden)
    return Message("records.hidden_cards") if unclosed and in_play else None


def _join(paragraphs: Iterator[Tags]) -> Iterator[Tags]:
    game = Tags()
    for tags in paragraphs:
        if game.continued_by(tags):
            for name, value in tags.values.items():
                game.add(name, value, tags.sections[name])
            game.notes += tags.notes
        else:
            yield game
            game = tags
    yield game


def _inherit(games: Iterator[Tags]) -> Iterator[Tags]:
    """`#` is the last value; `##` makes a value stand until the tag is given again (section 4.8)."""
    previous: dict[str, str] = {}
    standing: dict[str, str] = {}
    for tags in games:
        is_game = bool(tags.values.keys() & {"board", "deal", "play"})
        for name, value in tags.values.items():
            if value == "#":
                tags.values[name] = previous.get(name, "")
            elif value.startswith("##") or name in standing:
                tags.values[name] = standing[name] = value.removeprefix("##")
        tags.values = standing | tags.values
        previous |= tags.values
        if is_game:
            yield tags
