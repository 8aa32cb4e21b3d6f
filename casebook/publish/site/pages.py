"""The plain pages: a front page, and each notebook as it was saved, with states for a script to swap."""

import gc
import re
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from functools import cache, partial
from importlib.metadata import version
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined

from casebook.cases.case import in_language
from casebook.cases.files import load
from casebook.course.lessons import START, TOOLS, Lesson, chapters, contents, lessons, taught
from casebook.course.plan import read_plan
from casebook.course.progress import Progress
from casebook.language import Language, Message, say
from casebook.laws import remembering
from casebook.publish.install import installed
from casebook.publish.site.addresses import DOWNLOAD, HOME, front_page, live_page, page_beside, plain_page
from casebook.publish.site.cells import Cells
from casebook.publish.site.download import write_download
from casebook.publish.site.pieces import Pieces
from casebook.publish.site.pool import write_dealt
from casebook.publish.site.saved import copy_attachments
from casebook.publish.site.tables import FOLDER, Titles, write_table
from casebook.publish.wheel import wheel_name
from casebook.views import markup

T = TypeVar("T")
_SHARED_SCRIPTS = ("catalogue", "record", "stores", "progress", "notes", "linked")


def write_pages(site: Path, progress: Callable[[Message], None] = lambda _: None) -> None:
    languages = contents().languages
    for lang in languages:
        (site / lang / FOLDER).mkdir(parents=True)
        (site / front_page(lang)).write_text(_front_page(lang), "utf-8")
    if not (site / HOME).exists():
        shutil.copyfile(site / front_page(languages[0]), site / HOME)
    _write_rulings(site, progress)
    _write_styles(site)
    write_download(site)
    shared, own = installed("labextensions/casebook/static"), Path(__file__).parent
    scripts = [shared / f"{name}.js" for name in _SHARED_SCRIPTS]
    scripts += [own / "site.js", own / "pool.js", own / "way.js"]
    (site / "site.js").write_bytes(b"".join(script.read_bytes() for script in scripts))
    shutil.copyfile(own / "offline.js", site / "offline.js")


def _write_rulings(site: Path, progress: Callable[[Message], None]) -> None:
    """The tables, the pool and the lessons. The lesson that lists the tables has to wait for them."""
    languages, themes = contents().languages, read_plan().themes
    cases = dict.fromkeys(name for lang in languages for name in taught(lang))
    pages = lessons(languages[0])
    total, done = len(cases) + len(themes) + len(pages), count(1)

    def results(jobs: list[Future[T]]) -> Iterator[T]:
        for job in as_completed(jobs):
            yield job.result()
            progress(Message("site.making_page", n=next(done), total=total))

    # Spawned, since a fork would inherit the caller's threads.
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=_collect_seldom) as workers:
        at_the_table = [workers.submit(_ruling_once, write_table, site, name) for name in cases]
        jobs = [workers.submit(_ruling_once, write_dealt, site, theme) for theme in themes]
        tables = {name: titles for each in results(at_the_table) for name, titles in each.items()}
        jobs += [workers.submit(_ruling_once, _write_lesson, site, name, tables) for name in pages]
        list(results(jobs))


def _collect_seldom() -> None:
    """A search keeps most of what it makes, so the usual hunt for garbage wastes a sixth of the time."""
    gc.set_threshold(100_000)


def _ruling_once(write: Callable[..., T], *arguments: object) -> T:
    """The languages of a page share its rulings."""
    with remembering():
        return write(*arguments)


def _write_lesson(site: Path, name: str, tables: Titles) -> None:
    for lang, each in contents().lessons.items():
        (site / lang / f"{name}.html").write_text(_lesson_page(each[name], tables), "utf-8")
        copy_attachments(each[name], site / lang)


def _write_styles(site: Path) -> None:
    """The views' own styles. Their dark palette follows the reader's system here, and never prints."""
    views = markup.css("diagram", "ruling", "map", "controls", "study", "record")
    dark = re.findall(r"\.cb-dark \.cb (\{.*?\})", views)[0]
    own = Path(__file__).with_name("site.css").read_text("utf-8")
    own += (installed("labextensions/casebook/static") / "learner.css").read_text("utf-8")
    (site / "cases.css").write_text(views, "utf-8")
    (site / "site.css").write_text(
        f"@media screen and (prefers-color-scheme: dark) {{ html .cb {dark} }}\n{own}", "utf-8"
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.globals |= {"front_page": front_page, "plain_page": plain_page, "live_page": live_page}
    templates.globals |= {"version": version("casebook"), "download": DOWNLOAD, "wheel": wheel_name()}
    return templates


def _page(template: str, lang: Language, twins: dict[Language, str], **values: object) -> str:
    plan = read_plan()
    course = {"title": in_language(plan.title, lang), "about": in_language(plan.about, lang)}
    others = {other: address for other, address in twins.items() if other != lang}
    page = _templates().get_template(template)
    return page.render(values, lang=lang, course=course, twins=others, say=partial(_say, lang=lang))


def _say(key: str, lang: Language) -> str:
    return say(f"site.{key}", lang)


def _front_page(lang: Language) -> str:
    course = lessons(lang)
    shown = (
        (lesson, call.case)
        for lesson in course.values()
        for call in lesson.calls.values()
        if call.function == "show"
    )
    cover = None
    for lesson, name in shown:
        case = load(name)
        picture = markup.part(markup.diagram(case, lang) + markup.claim(case, lang), lang)
        cover = {"lesson": lesson, "case": name, "picture": picture}
        break
    return _page(
        "front.html",
        lang,
        {each: front_page(each) for each in contents().languages},
        root="",
        start=course[START],
        cover=cover,
        suits=markup.text("♠ ♥ ♦ ♣"),
        chapters=chapters(lang),
        tools=[course[name] for name in TOOLS],
        progress=Progress(lang, lambda name: f"{lang}/{page_beside(name)}")._repr_html_(),
        states=Pieces().script({}),
    )


def _lesson_page(lesson: Lesson, tables: Titles) -> str:
    cells = Cells(lesson, tables)
    twins = {lang: plain_page(each[lesson.name]) for lang, each in contents().lessons.items()}
    states = cells.pieces.script(cells.views)
    return _page("lesson.html", lesson.lang, twins, root="../", lesson=lesson, cells=cells, states=states)
