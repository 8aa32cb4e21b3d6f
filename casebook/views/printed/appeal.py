"""The write-up that an appeals committee needs, after the contents of the EBU's form (White Book 7.5)."""

from casebook.cases.case import Case
from casebook.language import Language, say
from casebook.laws.ruling import Ruling
from casebook.views import history, layout, markup, wording
from casebook.views.printed import form
from casebook.views.switches import findings


def sheet(case: Case, ruling: Ruling, lang: Language, finished: bool = True) -> str:
    """The ruling comes first, with whatever qualifies it, so that no reader can miss a warning."""
    found = "".join(
        f"<li>{markup.text(fact)}: <b>{markup.text(answer)}</b></li>" for fact, answer in findings(case, lang)
    )
    parts = [
        markup.heading("bench.sheet", lang),
        markup.qualified_verdict(case, ruling, lang, finished),
        form.fields(lang, "event", "board", "scoring"),
        form.fields(lang, "north_south", "east_west"),
        form.fields(lang, "systems"),
        form.board(case, lang),
        _cards(case, lang),
        markup.story(case, lang) if case.title or case.story else "",
        markup.claim(case, lang),
        markup.unread(ruling.unread, lang),
        form.block(markup.heading("paper.facts", lang), f'<ul class="cb-found">{found}</ul>'),
        markup.steps(ruling, lang, folded=False),
        form.block(markup.rulings_line(case, ruling, lang)),
        *(form.room(name, 3, lang) for name in ("poll_results", "grounds", "comments", "reasons")),
        form.block(form.fields(lang, "director", "chair", "date"), markup.small(say("paper.caveat", lang))),
    ]
    return form.page(wording.title(case, lang), "".join(parts), lang)


def _cards(case: Case, lang: Language) -> str:
    tables = history.tables(case, lang)
    deal = markup.heading("paper.deal", lang) + markup.drawing(layout.as_dealt(case, lang), lang)
    ending = markup.heading("paper.ending", lang) + markup.diagram(case, lang)
    play = tables.get("tricks") or ("" if case.history.whole else form.room("play", 4, lang))
    auction = tables.get("auction") or history.blank_auction(lang)
    return form.side_by_side(deal, ending) + form.side_by_side(auction, play)
