"""What the director takes away: the case file, the write-up and the polls."""

import re
from base64 import b64encode
from html import escape

from casebook.cases.case import Case
from casebook.cases.files import dumps
from casebook.language import Language, say
from casebook.laws.ruling import Ruling
from casebook.views import wording
from casebook.views.printed.appeal import sheet
from casebook.views.printed.poll import poll
from casebook.views.progress import Work
from casebook.views.workbench.course_file import LONGEST_NAME


def file_name(case: Case, lang: Language) -> str:
    return "-".join(re.findall(r"\w+", wording.title(case, lang).lower()))[:LONGEST_NAME] or "claim"


def downloads(case: Case | None, ruling: Ruling | None, work: Work, lang: Language) -> str:
    """Links that hold their own content, so that they need no server and write nothing unasked."""
    if case is None:
        return ""
    name = file_name(case, lang)
    saved, links, polls = dumps(case), [], ""
    if ruling and work is not Work.UNDER_WAY:
        page = sheet(case, ruling, lang, work is Work.FINISHED)
        links.append(link("bench.print", f"{name}.html", "text/html", page, lang))
        polls = _polls(case, lang)
        if case.facts.directors_result is not None:
            saved += f"# {ruling.summary.text(lang)}\n"
    links.insert(0, link("bench.save", f"{name}.yaml", "application/yaml", saved, lang))
    return f'<p class="cb-downloads">{" ".join(links)}</p>{polls}'


def _polls(case: Case, lang: Language) -> str:
    """A file for each seat but dummy. The case's title stays out of its name, since it may name a player."""
    links = [
        link(
            "paper.poll.link", f"poll-{seat.name}.html", "text/html", poll(case, seat, lang), lang, seat=seat
        )
        for seat in (case.declarer.after(turns) for turns in (0, 1, 3))
    ]
    return f'<p class="cb-downloads">{" ".join(links)}</p>'


def link(key: str, file: str, kind: str, content: str, lang: Language, **values: object) -> str:
    address = f"data:{kind};charset=utf-8;base64,{b64encode(content.encode()).decode()}"
    return f'<a download="{escape(file)}" href="{address}">{escape(say(key, lang, **values))}</a>'
