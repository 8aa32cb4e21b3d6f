"""What the commands print, and what a shell would have done to their arguments."""

import io
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from glob import glob
from os.path import expanduser
from pathlib import Path
from typing import Any

import typer
from typer.core import TyperGroup

from casebook.cli.options import BAD_INPUT
from casebook.language import CaseError, Language, Message

WINDOWS = sys.platform == "win32"
_ERRORS = "backslashreplace"  # A file's name need not be valid Unicode.


class Commands(TyperGroup):
    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        """Windows leaves wildcards to the program, and Typer would take `[1]` in a name for one."""
        args = sys.argv[1:] if args is None else args
        if WINDOWS:
            args = list(_expanded(args))
        return super().main(args, *more, **options)


def _expanded(args: Sequence[str]) -> Iterator[str]:
    for arg in args:
        pattern = str(at_home(arg)).replace("[", "[[]")
        found = glob(pattern, recursive=True) if "*" in arg or "?" in arg else []  # noqa: PTH207
        yield from sorted(found) or [arg]


def at_home(path: Path | str) -> Path:
    """`~nobody` stays as typed, as it does in a shell, where `Path.expanduser` would raise."""
    return Path(expanduser(path))  # noqa: PTH111


def tell(text: str, *, err: bool = False, end_line: bool = True) -> None:
    """In UTF-8: suits and Greek are in no one code page, and a ruling with holes in it would mislead."""
    stream = sys.stderr if err else sys.stdout
    # Windows PowerShell reads what it redirects in the DOS code page, unless a byte order mark comes first.
    encoding = "utf-8-sig" if WINDOWS and not stream.isatty() else "utf-8"
    if isinstance(stream, io.TextIOWrapper) and (stream.encoding, stream.errors) != (encoding, _ERRORS):
        stream.reconfigure(encoding=encoding, errors=_ERRORS)
    typer.echo(text, stream, nl=end_line)


@contextmanager
def progress_line(lang: Language) -> Iterator[Callable[[Message], None]]:
    """On standard error. A terminal has one line, written over and then wiped; a log has them all."""
    width = 0

    def show(progress: Message) -> None:
        nonlocal width
        text = progress.text(lang)
        if sys.stderr.isatty():
            width = max(width, len(text))
            tell(f"\r{text:{width}}", err=True, end_line=False)
        else:
            tell(text, err=True)

    try:
        yield show
    finally:
        if width:
            tell(f"\r{'':{width}}\r", err=True, end_line=False)


def tell_json(fields: object, indent: int | None = None) -> None:
    """In ASCII, which every code page reads, and with no mark to trip a parser."""
    typer.echo(json.dumps(fields, indent=indent))


@contextmanager
def refusals_told(lang: Language) -> Iterator[None]:
    """Bad input ends the command with a sentence."""
    try:
        yield
    except CaseError as error:
        complain(error, lang)
        raise typer.Exit(BAD_INPUT) from None


def complain(error: CaseError, lang: Language) -> None:
    tell(error.text(lang), err=True)
