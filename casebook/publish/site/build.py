"""Build the site beside its folder, and swap it in only when it is whole."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from casebook.language import CaseError, Message
from casebook.publish.site.addresses import LIVE
from casebook.publish.site.lite import build_lite
from casebook.publish.site.offline import write_offline
from casebook.publish.site.pages import write_pages

_RECORD = ".casebook-site"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def check_ready(folder: Path) -> None:
    try:
        _check_ours(folder.resolve())
    except OSError as error:
        raise CaseError("site.error.unwritable", why=error.strerror).at(file=str(folder)) from None
    except CaseError as error:
        raise error.at(file=str(folder)) from None


def build_site(folder: Path, progress: Callable[[Message], None]) -> int:
    """Of the course that is open, from its saved notebooks. Returns the site's size in bytes."""
    try:
        target = folder.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".casebook-", dir=target.parent) as scratch:
            site, work = Path(scratch, "site"), Path(scratch, "work")
            site.mkdir()
            # The live pages mostly wait for downloads and other programs.
            with ThreadPoolExecutor() as beside:
                live = beside.submit(build_lite, site / LIVE, work)
                write_pages(site, progress)
                progress(Message("site.making_live"))
                live.result()
            write_offline(site)
            (site / ".nojekyll").touch()
            (site / _RECORD).write_text("\n".join(sorted(_files(site))), "utf-8")
            _check_ours(target)
            _swap(site, target, Path(scratch, "old"))
        return sum((target / name).stat().st_size for name in _files(target))
    except OSError as error:
        raise CaseError("site.error.unwritable", why=error.strerror).at(file=str(folder)) from None
    except CaseError as error:
        raise error.at(file=str(folder)) from None


def _files(folder: Path) -> set[str]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in found if path.name not in _LITTER}


def _check_ours(folder: Path) -> None:
    """Only files that an earlier build recorded may be replaced."""
    if not folder.exists():
        return
    record = folder / _RECORD
    if record.is_file():
        others = _files(folder) - {_RECORD, *record.read_text("utf-8", "replace").splitlines()}
    else:
        others = {path.name for path in folder.iterdir()} - _LITTER
    if others:
        raise CaseError("site.error.not_ours", name=min(others))


def _swap(site: Path, folder: Path, old: Path) -> None:
    """The contents move and the folder stays, since a shell or a web server may be standing in it."""
    folder.mkdir(exist_ok=True)
    old.mkdir()
    for source, destination in ((folder, old), (site, folder)):
        # The record leaves last and arrives first, so that an interrupted swap can be built over.
        for path in sorted(source.iterdir(), key=lambda path: (path.name == _RECORD) == (source is folder)):
            path.rename(destination / path.name)
