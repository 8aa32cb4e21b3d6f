"""A page's HTML fragments, stored so that what they share is sent once."""

import json
import re
from collections.abc import Mapping

_JOINT = re.compile('<(?=(?:tr|li|p)[ >]|td[ >]<div|div class="cb-suit)')
STATUS = ' role="status"'


def _cut(html: str) -> list[str]:
    first, *rest = _JOINT.split(html)
    pieces = ["<" + piece for piece in rest]
    return [first, *pieces] if first else pieces


class Pieces:
    def __init__(self) -> None:
        self._pieces: dict[str, int] = {}
        self._fragments: dict[str, int] = {}

    def add(self, html: str) -> int:
        """The fragment's number. A screen reader listens to the slot that it fills, which stays put."""
        return self._fragments.setdefault(html.replace(STATUS, ""), len(self._fragments))

    def packed(self, more: Mapping[str, object]) -> str:
        fragments = [
            [self._pieces.setdefault(piece, len(self._pieces)) for piece in _cut(html)]
            for html in self._fragments
        ]
        data = {"pieces": list(self._pieces), "fragments": fragments, **more}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    def script(self, views: dict[str, object]) -> str:
        # Only these can end a script element early, or keep it from ending.
        safe = self.packed({"views": views}).replace("</", "<\\/").replace("<!", "\\u003c!")
        return f'<script type="application/json" id="states">{safe}</script>'
