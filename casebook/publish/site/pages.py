"""The pages to read: a front page, and each notebook as it was saved. They need no script."""

import json
import re
from html import escape, unescape
from pathlib import Path
from typing import Any

import mistune

from casebook.cases.files import load
from casebook.course.lessons import FIRST, NOTEBOOKS
from casebook.language import LANGUAGES, Language, say
from casebook.views import markup

LIVE = "live"
_NOTHING_TO_READ = ("practice", "workbench")
_TOOLS = (*_NOTHING_TO_READ, "chart", "index", "instructors")
_STYLE = re.compile("<style>(.*?)</style>", re.S)
_STATUS = ' role="status"'
_STILL = re.compile(r"casebook\.(diagram|ruling_map|chart|index)\(")
_ICON = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E"
    "%3Ctext y='14' font-size='18' fill='%231f6048'%3E♠%3C/text%3E%3C/svg%3E"
)


class _Prose(mistune.HTMLRenderer):
    def text(self, text: str) -> str:
        return markup.text(unescape(text))


_markdown = mistune.create_markdown(renderer=_Prose(escape=False), plugins=["table"])


class Lesson:
    def __init__(self, path: Path, lang: Language) -> None:
        self.name, self.lang = path.stem, lang
        self.cells: list[dict[str, Any]] = json.loads(path.read_bytes())["cells"]
        heading = str(_markdown("".join(self.cells[0]["source"]).splitlines()[0]))
        self.title = unescape(re.sub("<.*?>", "", heading)).strip()

    @property
    def address(self) -> str:
        return f"{self.lang}/{self.name}.html"

    @property
    def live(self) -> str:
        return f"{LIVE}/notebooks/index.html?path={self.lang}/{self.name}.ipynb"


def write_pages(site: Path, course: Path = NOTEBOOKS) -> None:
    lessons = {
        lang: {path.stem: Lesson(path, lang) for path in sorted((course / lang).glob("*.ipynb"))}
        for lang in LANGUAGES
    }
    for lang in LANGUAGES:
        (site / lang).mkdir(parents=True)
        for lesson in lessons[lang].values():
            (site / lesson.address).write_text(_lesson_page(lesson), "utf-8")
        (site / _front(lang)).write_text(_front_page(lessons[lang], lang), "utf-8")
    _write_styles(site)


def _front(lang: Language) -> str:
    return "index.html" if lang == LANGUAGES[0] else f"{lang}.html"


def _write_styles(site: Path) -> None:
    """The views' own styles. Their dark palette follows the reader's system here, and never prints."""
    (views,) = _STYLE.findall(markup.style("diagram", "ruling", "map", "controls", "study"))
    dark = re.findall(r"\.cb-dark \.cb (\{.*?\})", views)[0]
    own = Path(__file__).with_name("site.css").read_text("utf-8")
    (site / "cases.css").write_text(views, "utf-8")
    (site / "site.css").write_text(
        f"@media screen and (prefers-color-scheme: dark) {{ html .cb {dark} }}\n{own}", "utf-8"
    )


def _page(title: str, main: str, lang: Language, root: str, twins: dict[Language, str]) -> str:
    # Every saved picture brings its own copy of a style sheet.
    styles = "".join(f"<style>{css}</style>" for css in dict.fromkeys(_STYLE.findall(main)))
    others = "".join(
        f'<a href="{root}{address}" lang="{other}" hreflang="{other}">{_say("language", other)}</a>'
        for other, address in twins.items()
        if other != lang
    )
    return f"""<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="{_say("pitch", lang)}">
<title>{escape(title)}</title>
<link rel="icon" href="{_ICON}">
<link rel="stylesheet" href="{root}cases.css">
{styles}<link rel="stylesheet" href="{root}site.css">
</head>
<body class="cb">
<header><nav><a class="home" href="{root}{_front(lang)}">{_say("home", lang)}</a>{others}</nav></header>
<main>
{_STYLE.sub("", main)}
</main>
<footer><p>{_say("trust", lang)}</p></footer>
</body>
</html>
"""


def _front_page(lessons: dict[str, Lesson], lang: Language) -> str:
    start = lessons[Path(FIRST).stem]
    calls = "".join("".join(cell["source"]) for cell in start.cells if cell["cell_type"] == "code")
    case = load(re.findall(r'\("([\w-]+)"', calls)[0])
    cover = markup.part(markup.diagram(case, lang) + markup.claim(case, lang), lang)
    chapters = "".join(
        f'<li><a class="name" href="{lesson.address}">{escape(lesson.title)}</a> '
        f'<a href="{lesson.live}" aria-label="{_say("live", lang)}: {escape(lesson.title)}">'
        f"{_say('live', lang)}</a></li>"
        for name, lesson in lessons.items()
        if name[0].isdigit() and lesson is not start
    )
    tools = "".join(
        f'<li><a href="{lessons[name].live if name in _NOTHING_TO_READ else lessons[name].address}">'
        f"{escape(lessons[name].title)}</a><p>{_say(f'tool.{name}', lang)}</p></li>"
        for name in _TOOLS
    )
    main = f"""<div class="cover"><div>
<p class="suits" aria-hidden="true">{markup.text("♠ ♥ ♦ ♣")}</p>
<h1>{_say("title", lang)}</h1><p class="pitch">{_say("pitch", lang)}</p>
<p class="actions"><a class="button" href="{start.address}">{_say("read", lang)}</a>
<a class="button quiet" href="{start.live}">{_say("try", lang)}</a></p>
</div><figure>{cover}<figcaption>{_say("cover", lang)}</figcaption></figure></div>
<h2>{_say("chapters", lang)}</h2><p>{_say("two_ways", lang)}</p><ul class="chapters">{chapters}</ul>
<h2>{_say("tools", lang)}</h2><ul class="tools">{tools}</ul>"""
    return _page(say("site.title", lang), main, lang, "", {each: _front(each) for each in LANGUAGES})


def _lesson_page(lesson: Lesson) -> str:
    lang = lesson.lang
    body = "\n".join(_cell(lesson, cell) for cell in lesson.cells)
    if 'class="go-live"' in body:
        offer = f'<p>{_say("reading", lang)}</p><a class="button" href="../{lesson.live}">'
    else:
        offer = f'<a href="../{lesson.live}">'
    body = body.replace("</h1>", f'</h1><div class="offer">{offer}{_say("open", lang)}</a></div>', 1)
    body = re.sub(r'(href="[^":?]*)\.ipynb(?=["#])', r"\1.html", body)
    return _page(lesson.title, body, lang, "../", {each: f"{each}/{lesson.name}.html" for each in LANGUAGES})


def _cell(lesson: Lesson, cell: dict[str, Any]) -> str:
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        return f'<div class="prose">{_markdown(source)}</div>'
    if source.startswith("casebook.exam_form("):
        return markup.part(markup.remarks([say("exam.form.not_here", lesson.lang)]), lesson.lang)
    saved = "".join("".join(output.get("data", {}).get("text/html", "")) for output in cell["outputs"])
    if not saved or _STILL.match(source):
        return saved and f'<div class="picture">{saved}</div>'
    link = f'<a href="../{lesson.live}&amp;cell={escape(cell["id"])}">{_say("this", lesson.lang)}</a>'
    # A live ruling announces itself to a screen reader; a printed one has no news.
    return f'<div class="case">{saved.replace(_STATUS, "")}<p class="go-live">{link}</p></div>'


def _say(key: str, lang: Language) -> str:
    return escape(say(f"site.{key}", lang))
