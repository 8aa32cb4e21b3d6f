"""What the director takes away: the case file, and the ruling on one page."""

import re
from base64 import b64encode
from html import escape

from casebook.cases.case import Case
from casebook.cases.files import dumps
from casebook.language import Language, say
from casebook.laws.ruling import Ruling
from casebook.views import markup, wording
from casebook.views.progress import Work
from casebook.views.switches import findings

# The sheet has the size of the printed area on screen too, so what fits here fits on paper.
_SHRINK_TO_FIT = """
const sheet = document.querySelector(".cb");
for (let size = 11; size >= 6; size -= 0.25) {
  sheet.style.fontSize = size + "pt";
  if (sheet.scrollHeight <= sheet.clientHeight) break;
}
"""


def sheet(case: Case, ruling: Ruling, lang: Language, finished: bool = True) -> str:
    """A page of HTML that needs nothing else, and prints on one sheet of A4."""
    found = "".join(
        f"<li>{markup.text(fact)}: <b>{markup.text(answer)}</b></li>" for fact, answer in findings(case, lang)
    )
    left = [markup.diagram(case, lang), markup.claim(case, lang), markup.rulings_line(case, ruling, lang)]
    right = [
        markup.qualified_verdict(case, ruling, lang, finished),
        f"{markup.heading('view.facts', lang)}<ul>{found}</ul>",
        markup.steps(ruling, lang),
    ]
    blanks = "".join(
        f"<span>{escape(say(f'bench.sheet.{name}', lang))}</span>" for name in ("director", "date")
    )
    body = (
        f"{markup.heading('bench.sheet', lang)}{markup.story(case, lang)}"
        f'<div class="cb-columns"><div class="cb-left">{"".join(left)}</div>'
        f'<div class="cb-right">{"".join(right)}</div></div>'
        f"{markup.announcement(ruling, lang)}"
        f'<div class="cb-sign">{blanks}</div>{markup.small(say("bench.sheet.caveat", lang))}'
    )
    return (
        f'<!doctype html><html lang="{lang}"><meta charset="utf-8">'
        f"<title>{escape(wording.title(case, lang))}</title>{markup.style('diagram', 'ruling', 'sheet')}"
        f'<body><button onclick="print()">{escape(say("bench.sheet.print", lang))}</button>'
        f"{markup.part(body, lang)}<script>{_SHRINK_TO_FIT}</script></body></html>"
    )


def downloads(case: Case | None, ruling: Ruling | None, work: Work, lang: Language) -> str:
    """Links that hold their own content, so that they need no server and write nothing unasked."""
    if case is None:
        return ""
    name = "-".join(re.findall(r"\w+", wording.title(case, lang).lower()))[:60] or "claim"
    saved, links = dumps(case), []
    if ruling and work is not Work.UNDER_WAY:
        page = sheet(case, ruling, lang, work is Work.FINISHED)
        links.append(link("bench.print", f"{name}.html", "text/html", page, lang))
        if case.facts.directors_result is not None:
            saved += f"# {ruling.summary.text(lang)}\n"
    links.insert(0, link("bench.save", f"{name}.yaml", "application/yaml", saved, lang))
    return f'<p class="cb-downloads">{" ".join(links)}</p>'


def link(key: str, file: str, kind: str, content: str, lang: Language) -> str:
    address = f"data:{kind};charset=utf-8;base64,{b64encode(content.encode()).decode()}"
    return f'<a download="{escape(file)}" href="{address}">{escape(say(key, lang))}</a>'
