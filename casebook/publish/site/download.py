"""casebook itself, for an instructor who has only the site: exams are set on her own computer."""

from pathlib import Path

from casebook.publish.site.addresses import DOWNLOAD
from casebook.publish.wheel import whole_casebook


def write_download(site: Path) -> None:
    name, wheel = whole_casebook()
    (site / DOWNLOAD).mkdir()
    (site / DOWNLOAD / name).write_bytes(wheel)
