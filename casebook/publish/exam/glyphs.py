"""Which characters the exam's font can print."""

import unicodedata
from functools import cache
from pathlib import Path

from matplotlib import get_data_path
from matplotlib.ft2font import FT2Font

from casebook.language import CaseError

FONTS = Path(get_data_path(), "fonts", "ttf")
_MOST_NAMED = 20


def check_printable(text: str) -> None:
    """Typst would print an empty box in silence."""
    missing = [char for char in dict.fromkeys(text) if ord(char) not in _glyphs() and _visible(char)]
    if missing:
        raise CaseError("exam.error.glyphs", characters=missing[:_MOST_NAMED])


@cache
def _glyphs() -> frozenset[int]:
    return frozenset(FT2Font(str(FONTS / "DejaVuSans.ttf")).get_charmap())


def _visible(char: str) -> bool:
    return not char.isspace() and unicodedata.category(char) not in ("Cc", "Cf")
