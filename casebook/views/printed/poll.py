"""The position as one player saw it, to put to his peers (White Book 8.16.6).

It is made without the ruling, the claim, the title and the notes, since any of them may tell of a hidden
card, the answer or a name.
"""

from casebook.bridge.cards import SEATS, SUITS, Seat
from casebook.cases.case import Case
from casebook.language import Language, Message, say
from casebook.views import history, layout, markup
from casebook.views.printed import form
from casebook.views.switches import finding

_PLAYERS = 5


def poll(case: Case, seat: Seat, lang: Language) -> str:
    seen, tables = layout.in_view(case, seat), history.tables(case, lang)
    position = layout.as_seen(layout.lay_out(case, lang), case, seen, lang)
    left = markup.heading("paper.position", lang) + markup.drawing(position, lang, case.filled)
    role = "declarer" if seat is case.declarer else "defender"
    title = say("paper.poll", lang)
    parts = [
        f'<p class="cb-title"><b>{markup.text(title)}</b></p>',
        form.fields(lang, "board", "scoring"),
        form.board(case, lang),
        form.side_by_side(
            left + _known(case, seen, lang), tables.get("auction", "") + tables.get("tricks", "")
        ),
        markup.warning(say(f"paper.ask.{role}", lang, seat=seat)),
        form.fields(lang, "own_question"),
        _answers(lang),
        markup.small(say("paper.poll.note", lang)),
    ]
    return form.page(title, "".join(parts), lang)


def _known(case: Case, seen: tuple[Seat, ...], lang: Language) -> str:
    """What the table has seen of the hidden hands."""
    voids = {(seat, suit) for seat, suits in case.facts.known_voids.items() for suit in suits}
    voids |= case.history.voids
    said = [
        Message("paper.showed_out", seat=seat, suits=suits).text(lang)
        for seat in SEATS
        if seat not in seen and (suits := [suit for suit in SUITS if (seat, suit) in voids])
    ]
    if case.facts.penalty_cards:
        said.append("{}: {}.".format(*finding(case, "penalty_cards", lang)))
    return markup.remarks(said)


def _answers(lang: Language) -> str:
    names = (markup.text(say(f"paper.{name}", lang)) for name in ("player", "choice", "alternatives"))
    head = "".join(f'<th scope="col">{name}</th>' for name in names)
    rows = "".join(f'<tr><th scope="row">{n + 1}</th><td></td><td></td></tr>' for n in range(_PLAYERS))
    return form.block(f'<table class="cb-answers"><tr>{head}</tr>{rows}</table>')
