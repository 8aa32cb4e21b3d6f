"""Reading and writing case files."""

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from os import PathLike
from pathlib import Path

import chardet
from ruamel.yaml import YAML, events
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from casebook.cases.case import Case
from casebook.cases.names import named
from casebook.language import CallError, CaseError

MAX_BYTES = 100_000
MAX_DEPTH = 10

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1253")
_WORD_BEYOND_ASCII = re.compile(rb"(?<!\w)\w*+[\x80-\xff][\w\x80-\xff]*+")


class _Constructor(SafeConstructor):
    """Law 70E1 is not the number 700, and no field is a date."""

    def text(self, node: ScalarNode) -> str:
        """JSON escapes an emoji as two halves. One half alone could be neither printed nor saved."""
        return str(self.construct_scalar(node)).encode("utf-16", "surrogatepass").decode("utf-16")


for _tag in ("str", "float", "timestamp"):
    _Constructor.add_constructor(f"tag:yaml.org,2002:{_tag}", _Constructor.text)


def load(case: str | PathLike[str]) -> Case:
    """Open a shipped case or one of the course's own by name, or a case file by path."""
    if not isinstance(case, str | PathLike):
        raise CallError("course.error.case")
    name, known = str(case), named()
    if isinstance(case, str) and name in known:
        return loads(read_bytes(known[name], MAX_BYTES), name)
    try:
        return loads(read_bytes(Path(case), MAX_BYTES), name)
    except CaseError as error:
        if error.cause.key == "error.no_file" and (close := get_close_matches(name, known, 1)):
            raise CaseError("error.no_case", close=close[0]).at(file=name) from None
        raise


def loads(content: bytes, file: str = "") -> Case:
    """A case from the content of a file, such as an upload."""
    try:
        return Case.from_fields(parse_yaml(text_of(content)), file)
    except CaseError as error:
        raise error.at(file=file) from None


def dumps(case: Case) -> str:
    """The text of a case file."""
    yaml = YAML(pure=True)
    yaml.width = 4096
    text = io.StringIO()
    fields = case.to_fields()
    yaml.dump({name: fields[name] for name in Case.model_fields if name in fields}, text)
    return text.getvalue()


def read_bytes(path: Path, limit: int) -> bytes:
    """Up to one byte past the limit, which is enough to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise CaseError("error.no_file").at(file=str(path)) from None
    except OSError as error:
        raise CaseError("error.unreadable", why=error.strerror).at(file=str(path)) from None
    except ValueError:  # No file can have such a name.
        raise CaseError("error.no_file").at(file=str(path)) from None


def decode(content: bytes) -> str:
    """Unicode, or the Western or Greek code page of Windows."""
    # Among English field names and cards, a short Greek title would pass for Western. So only the
    # words that tell are shown, except in UTF-16, whose bytes cannot be cut into words.
    sample = content if b"\0" in content else b" ".join(_WORD_BEYOND_ASCII.findall(content))
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    return content.decode(encoding or "utf-8", "replace")


def text_of(content: bytes) -> str:
    """A YAML file's text, as it was meant."""
    if len(content) > MAX_BYTES:
        raise CaseError("error.too_big", limit=f"{MAX_BYTES // 1000:,} kB")
    text = re.sub(r"[\x00\x1a]", "", decode(content))  # Padding, and DOS's end of file.
    if re.search(r"[\x01-\x08]", text):
        raise CaseError("error.not_text")
    # The fence comes along when a case is copied from the manual or a chat.
    text = re.sub(r"(?m)^```\w*[ \t]*(?=\r?$)", "", text)
    if not re.search(r"(?m)^\t* ", text):  # Mixed with spaces, a tab's depth would be a guess.
        text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
    return text


def parse_yaml(text: str) -> object:
    # Text pasted from mail or a web page is often indented with no-break spaces.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    try:
        depth = 0
        for event in YAML(typ="safe", pure=True).parse(text):
            if isinstance(event, events.CollectionStartEvent):
                depth += 1
            elif isinstance(event, events.CollectionEndEvent):
                depth -= 1
            if depth > MAX_DEPTH:
                raise CaseError("error.too_deep", limit=MAX_DEPTH)
            if isinstance(event, events.AliasEvent):
                raise CaseError("error.alias", name=event.anchor)
        yaml = YAML(typ="safe", pure=True)
        yaml.Constructor = _Constructor
        return yaml.load(text)
    except CaseError:
        raise
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError, OverflowError) as error:
        if isinstance(error, OverflowError | UnicodeError) or str(error).startswith("chr()"):
            raise _bad_escape(text) from None
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise CaseError("error.yaml", line=mark.line + 1 if mark else "?", why=problem[:200]) from None


def line_of(file: Path, field: Sequence[str | int]) -> int:
    """Where the file has that field, or as much of its path as it has. A number is a place in a list."""
    line = 0
    with suppress(CaseError, YAMLError):
        node = YAML(typ="safe", pure=True).compose(text_of(read_bytes(file, MAX_BYTES)))
        for part in field:
            if isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
            elif isinstance(node, MappingNode):
                for name, value in node.value:
                    if name.value == part:
                        node, line = value, name.start_mark.line
    return line + 1


def _bad_escape(text: str) -> CaseError:
    escape = re.search(r"\\(?:U(?!000|0010)\w{8}|(?:u|U0000)[dD][89a-fA-F]\w\w)", text)
    line = text.count("\n", 0, escape.start()) + 1 if escape else "?"
    return CaseError("error.escape", line=line, text=escape[0] if escape else "?")
