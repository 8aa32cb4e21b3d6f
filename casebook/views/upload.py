"""The button that takes the user's files."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets  # type: ignore[import-untyped]


def upload_button(
    words: str, on_change: Callable[[Any], None], on_lost: Callable[[], None], *, multiple: bool = False
) -> widgets.FileUpload:
    """Our Jupyter extension says when an upload is lost. The button then waits for ever, so replace it."""
    upload = widgets.FileUpload(description=words, tooltip=words, multiple=multiple).add_class("cb-open")
    upload.observe(on_change, "value")
    upload.on_msg(lambda *_: on_lost())
    return upload
