"""This very installation: its files, and the command that adds an extra. casebook is in no registry."""

import json
import re
import sys
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from jupyter_core.paths import jupyter_path

from casebook.language import CaseError


def command_for(extra: str) -> str:
    # uv forgets whatever a tool's last install did not name, so this names every extra.
    if Path(sys.prefix, "uv-receipt.toml").is_file() and (source := _source()):
        return f'uv tool install --reinstall "casebook[course] @ {source}"'
    needs = [need for need in distribution("casebook").requires or () if re.search(f"== .{extra}.$", need)]
    names = " ".join(f'"{need.partition(";")[0].strip()}"' for need in needs)
    if find_spec("pip"):
        return f"{python()} -m pip install {names}"
    return f"uv pip install --python {python()} {names}"


def python() -> str:
    """As it is typed. After `uv tool install` there may be none on the PATH."""
    return sys.executable if re.fullmatch(r"[\w/\\:.-]+", sys.executable) else f'"{sys.executable}"'


def installed(name: str) -> Path:
    """Among Jupyter's data files."""
    for folder in jupyter_path():
        if Path(folder, name).exists():
            return Path(folder, name)
    raise CaseError("site.error.no_extra", command=command_for("site"))


def _source() -> str | None:
    """Where casebook was installed from, unless that is unknown or gone."""
    origin = json.loads(distribution("casebook").read_text("direct_url.json") or "{}")
    url: str = origin.get("url", "")
    if not url or origin.get("dir_info", {}).get("editable"):
        return None
    if url.startswith("file:") and not Path(url2pathname(urlsplit(url).path)).exists():
        return None
    if control := origin.get("vcs_info"):
        url = f"{control['vcs']}+{url}"
        if revision := control.get("requested_revision"):
            url += f"@{revision}"
    if folder := origin.get("subdirectory"):
        url += f"#subdirectory={folder}"
    return url
