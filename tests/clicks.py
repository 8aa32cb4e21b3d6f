"""Using widgets without a browser."""

import re
from base64 import b64decode


def press(holder, words):
    """The first button with those words, at any depth."""

    def within(widget):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from within(child)

    next(each for each in within(holder) if getattr(each, "description", "") == words).click()


def downloads(bench):
    links = re.findall(r'download="[^"]*\.(\w+)" href="[^"]*base64,([^"]*)"', bench.downloads.value)
    # The first of each kind: the ruling comes before the polls.
    return {kind: b64decode(content) for kind, content in reversed(links)}
