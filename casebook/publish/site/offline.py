"""What keeps a visited site for use without a connection: the list of its files, and the service worker."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from casebook.language import LANGUAGES
from casebook.publish.site.addresses import DOWNLOAD, LIVE
from casebook.publish.site.scripts import write_script

_WORKER, _LIST = "offline-worker.js", "offline.json"
_SILENCE = 20_000
"""The milliseconds for which the worker waits on a host that sends nothing, when it has no copy to offer."""
# Jupyter's icon fonts come in five formats, and a browser that has service workers asks only for WOFF2.
_NEVER_ASKED_FOR = tuple(f"{LIVE}/build/fa-*.{kind}" for kind in ("eot", "svg", "ttf", "woff"))
_NOT_KEPT = (*_NEVER_ASKED_FOR, f"{DOWNLOAD}/*")


def write_offline(site: Path) -> None:
    """The last step of a build, since it lists whatever the others wrote."""
    write_script("framed.js", site, ("framed", "show", "close"))
    (site / _LIST).unlink(missing_ok=True)
    own = sorted(path.name for path in site.iterdir() if path.name != _WORKER)
    write_script(_WORKER, site, ("not_kept", "home"), OWN=own, SILENCE=_SILENCE)
    parts: dict[str, dict[str, str]] = {}
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site)
        hidden = any(step.startswith(".") for step in name.parts)  # Many hosts do not serve these.
        if path.is_file() and not hidden and not any(map(name.match, _NOT_KEPT)):
            part = name.parts[0] if name.parts[0] in (*LANGUAGES, LIVE) else "common"
            parts.setdefault(part, {})[name.as_posix()] = _integrity(path.read_bytes())
    edition = sha256(json.dumps(parts).encode()).hexdigest()
    (site / _LIST).write_text(json.dumps({"edition": edition, "parts": parts}), "utf-8")


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
