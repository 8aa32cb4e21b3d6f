"""HTML for each part of a case. It reads well without its style sheet, which JupyterLab may strip."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from html import escape
from pathlib import Path

from casebook.bridge.cards import SUITS, Card, Seat, Suit, holding
from casebook.cases.case import Case, in_language
from casebook.language import Language, paragraph, say
from casebook.laws.ruling import Play, Point, Ruling, Stage, Step
from casebook.views import wording
from casebook.views.grid import Grid, Square
from casebook.views.layout import CENTRE, PLACES, GridPlace, HandBox, Layout, faces, lay_out
from casebook.views.switches import Switch, SwitchEffect, value_of

COLUMNS = (Seat.W, Seat.N, Seat.E, Seat.S)
_SHORT_SUIT = 4
_RED = '<span class="cb-red" style="color:#d32f2f">'
_CARD_BACK = '<div class="cb-back"></div>'


@cache
def css(*sheets: str) -> str:
    """The named sheets from `styles/`, or those of a case."""
    folder = Path(__file__).parent / "styles"
    names = ("base", *(sheets or ("diagram", "ruling", "map", "controls")))
    return " ".join("".join((folder / f"{name}.css").read_text(encoding="utf-8") for name in names).split())


def style(*sheets: str) -> str:
    return f"<style>{css(*sheets)}</style>"


def text(words: str) -> str:
    """Escaped, with red suits in red."""
    return escape(words).replace("♥", f"{_RED}♥</span>").replace("♦", f"{_RED}♦</span>")


def part(body: str, lang: Language) -> str:
    """The wrapper that the style sheet needs. It also keeps MathJax off an author's dollar signs."""
    return f'<div class="cb tex2jax_ignore mathjax_ignore" lang="{lang}">{body}</div>'


def box(name: str, *children: str) -> str:
    inside = "\n".join(children)
    return f'<div class="{name}">{inside}</div>'


def heading(key: str, lang: Language) -> str:
    return headed(say(key, lang))


def headed(words: str) -> str:
    return f'<p class="cb-heading"><b>{text(words)}</b></p>'


def small(words: str) -> str:
    return f'<p class="cb-small"><small>{text(words)}</small></p>'


def handle(key: str, lang: Language) -> str:
    """On a phone it folds what follows it in a `cb-detail`. That lies outside, to be redrawn while open."""
    return f'<details class="cb-handle"><summary>{text(say(key, lang))}</summary></details>'


def mark(effect: SwitchEffect | None, lang: Language) -> str:
    """What flipping a switch would do."""
    if effect is None:
        return ""
    star = "★ " if effect is SwitchEffect.MATTERS else ""
    return f'<span class="cb-mark cb-{effect.value}">{star}{text(say(f"view.{effect.value}", lang))}</span>'


def detail(key: str, body: str, lang: Language) -> str:
    """Folded on a phone; open on a wider screen and in print."""
    return body and f'<div class="cb-detail">{handle(key, lang)}<div>{body}</div></div>'


def story(case: Case, lang: Language, again: bool = False) -> str:
    title = f'<p class="cb-title"><b>{text(wording.title(case, lang))}</b></p>'
    told = _paragraphs(in_language(case.story, lang), "cb-story")
    return title + (detail("view.fold.story", told, lang) if again else told)


def claim(case: Case, lang: Language) -> str:
    return f'<p class="cb-claim">{text(wording.claim(case, lang))}</p>'


def unread(pieces: Sequence[str], lang: Language) -> str:
    if not pieces:
        return ""
    marks = " ".join(f"<mark>{text(piece)}</mark>" for piece in pieces)
    return f'<p class="cb-unread"><b>{text(say("bench.read.unread", lang))}</b> {marks}</p>'


def diagram(
    case: Case,
    lang: Language,
    plays: Sequence[Play] = (),
    face_down: bool = False,
    point: Point | None = None,
) -> str:
    """With the cards of the `point` marked."""
    return drawing(lay_out(case, lang, plays, face_down), lang, case.filled, point.cards if point else ())


def drawing(
    layout: Layout, lang: Language, filled: Mapping[Card, Card] | None = None, marked: Sequence[Card] = ()
) -> str:
    cells = {PLACES[seat]: _hand(hand, marked) for seat, hand in layout.hands.items()}
    for cell, (first, *rest) in layout.corners.items():
        cells[cell] = (
            f'<div class="cb-corner">{"<br>".join([f"<b>{text(first)}</b>", *map(text, rest)])}</div>'
        )
    cells[CENTRE] = _compass(layout)
    name, table = escape(say("view.diagram", lang)), _three_by_three(cells, "cb-deal")
    hands = layout.sized_for
    longest = max((len(holding(hand, suit)) for hand in hands.values() for suit in SUITS), default=0)
    long = " cb-long" if longest > _SHORT_SUIT else ""
    # The style sheet shrinks the type until the widest suit of East or West fits on its line.
    widest = max(
        len(faces(hands.get(seat, frozenset()), suit, filled)) for seat in (Seat.E, Seat.W) for suit in SUITS
    )
    looks = f'class="cb-diagram{long}" style="--cb-widest:{widest}"'
    return f'<div {looks} role="group" aria-label="{name}">{table}</div>'


def _holding(suit: Suit, cards: str, marked: Sequence[Card]) -> str:
    named = {card.face for card in marked if card.suit is suit} - {"x"}
    return " ".join(f'<b class="cb-key">{face}</b>' if face in named else face for face in cards.split(" "))


def _hand(hand: HandBox, marked: Sequence[Card]) -> str:
    role = f' <small class="cb-role">{text(hand.role)}</small>' if hand.role else ""
    suits = "".join(
        f'<div class="cb-suit"><span>{text(suit.symbol)}</span> '
        f"<span>{_holding(suit, cards, marked)}</span></div>"
        for suit, cards in hand.suits
    )
    unseen = " cb-unseen" if hand.unseen else ""
    return (
        f'<div class="cb-hand{unseen}" style="text-align:left">'
        f'<div class="cb-seat"><b>{text(hand.name)}</b>{role}</div>{suits or _CARD_BACK}</div>'
    )


def _compass(layout: Layout) -> str:
    cells = {}
    for seat, hand in layout.hands.items():
        if hand.played:
            card = hand.played.worded()
            name = escape(f"{hand.name} {card}")
            last = " cb-last" if seat is layout.last else ""
            cells[PLACES[seat]] = f'<b class="cb-card{last}" role="img" aria-label="{name}">{text(card)}</b>'
        else:
            cells[PLACES[seat]] = f'<span aria-hidden="true">{hand.letter}</span>'
    return _three_by_three(cells, "cb-compass")


def _three_by_three(cells: dict[GridPlace, str], name: str) -> str:
    rows = ("".join(f"<td>{cells.get((row, column), '')}</td>" for column in range(3)) for row in range(3))
    return f'<table class="{name}" role="presentation">{_each("tr", rows)}</table>'


def facts(case: Case, offered: Sequence[Switch], lang: Language) -> str:
    """The switches as they stand, for a page that cannot flip them."""
    items = []
    for switch in offered:
        now = value_of(case, switch.fact)
        answer = next((name for name, value in switch.options if value == now), switch.options[0][0])
        items.append(f"{text(switch.label)}: <b>{text(answer)}</b>")
    return f"{heading('view.facts', lang)}<ul>{_each('li', items)}</ul>"


def verdict(case: Case, ruling: Ruling, lang: Language, before: Ruling | None = None) -> str:
    """The result, set against the one `before` the last change. It stays in view, so it must be small."""
    change, changed = "", False
    if before is not None:
        was = {"outcome": wording.outcome(before, lang), "laws": wording.laws(before, lang)}
        changed = was["outcome"] != wording.outcome(ruling, lang)
        same = "view.same.other_law" if before.laws and before.laws != ruling.laws else "view.same"
        change = f'<p class="cb-change">{text(say("view.was" if changed else same, lang, **was))}</p>'
    return _verdict_box(case, ruling, lang, change, changed)


def _verdict_box(case: Case, ruling: Ruling, lang: Language, below: str, changed: bool = False) -> str:
    share = say("view.for_side", lang, side=case.claim.by.side, left=case.position.tricks_left)
    looks = _looks_of(ruling)
    if changed:
        looks += " cb-changed"
    return (
        f'<div class="cb-verdict{looks}" role="status">'
        f'<p class="cb-result"><b class="cb-outcome">{text(wording.headline(ruling, lang))}</b> '
        f"<span>{'' if ruling.awarded is None else text(share)}</span> "
        f'<b class="cb-laws">{text(wording.laws(ruling, lang)) if ruling.laws else ""}</b></p>'
        f"{below}</div>"
    )


def _looks_of(ruling: Ruling) -> str:
    return " cb-proposed" if wording.only_proposed(ruling) else ""


def grounds(ruling: Ruling, lang: Language) -> str:
    """What follows the `verdict`, and scrolls with the page."""
    return f'<div class="cb-grounds" role="status">{_in_sentences(ruling, lang)}</div>'


def _in_sentences(ruling: Ruling, lang: Language) -> str:
    summary = f'<p class="cb-summary">{text(ruling.summary.text(lang))}</p>'
    return point(ruling, lang) + summary + _final(ruling, lang)


def point(ruling: Ruling, lang: Language) -> str:
    words = wording.point(ruling, lang)
    return words and f'<p class="cb-point"><b>{text(words)}</b></p>'


def _final(ruling: Ruling, lang: Language) -> str:
    result = wording.final_result(ruling, lang)
    return result and f'<p class="cb-final"><b>{text(result)}</b></p>'


def gist(ruling: Ruling, lang: Language) -> str:
    laws = f" {wording.laws(ruling, lang)}." if ruling.laws else ""
    more = f"{laws} {wording.final_result(ruling, lang)}".rstrip()
    looks = _looks_of(ruling)
    told = f"{text(wording.point(ruling, lang))} <b>{text(ruling.summary.text(lang))}</b>{text(more)}"
    return f'<p class="cb-verdict{looks}">{told.lstrip()}</p>'


def notice(words: str) -> str:
    """What stands in for the verdict: a search under way, or facts that cannot all be true."""
    return f'<div class="cb-verdict cb-notice" role="status"><p>{text(words)}</p></div>'


def question(words: str, lang: Language) -> str:
    return f'<p class="cb-open-question"><b>{text(say("view.question", lang))}</b> {text(words)}</p>'


def open_questions(ruling: Ruling, lang: Language, finished: bool = True) -> str:
    said = wording.open_questions(ruling, lang, finished)
    return "".join(question(words, lang) for words in said) if finished else warning(said[0])


def warning(words: str) -> str:
    return f'<p class="cb-open-question"><b>{text(words)}</b></p>'


def qualified_verdict(case: Case, ruling: Ruling, lang: Language, finished: bool = True) -> str:
    """The top of a ruling that has nothing to click: the verdict, and all that qualifies it."""
    qualified = open_questions(ruling, lang, finished) + remarks(wording.remarks(case, ruling, lang))
    return _verdict_box(case, ruling, lang, _in_sentences(ruling, lang)) + qualified


def fault(words: str) -> str:
    return f'<p class="cb-fault" role="alert">{text(words)}</p>'


def remarks(said: Iterable[str]) -> str:
    return "".join(f'<p class="cb-remark">{text(remark)}</p>' for remark in said if remark)


def steps(ruling: Ruling, lang: Language, before: Ruling | None = None, *, folded: bool = True) -> str:
    """Those that go the same way in every claim are `folded` away, unless one has just changed."""
    new = [] if before is None else [step for step in ruling.steps if step not in before.steps]
    routine = [step for step in ruling.steps if folded and step.is_routine and step not in new]
    telling = [step for step in ruling.steps if step not in routine]
    overruled = ruling.awarded != ruling.proposed
    html = heading("view.steps.overruled" if overruled else "view.steps", lang) + _step_list(
        telling, new, lang
    )
    if routine:
        title = text(say("view.steps.routine", lang))
        html += (
            f'<details class="cb-routine"><summary>{title}</summary>{_step_list(routine, [], lang)}</details>'
        )
    return html


def _step_list(listed: list[Step], new: list[Step], lang: Language) -> str:
    items = []
    for step in listed:
        looks, strong = ("cb-decisive", "b") if step.decisive else ("cb-background", "span")
        flag = ""
        if step in new:
            looks, flag = f"{looks} cb-new", f' <b class="cb-flag">{say("view.new", lang)}</b>'
        items.append(
            f'<li class="{looks}">'
            f'<span class="cb-cite"><{strong}>{escape(paragraph(step.law, lang))}</{strong}> '
            f'<i class="cb-kind cb-{step.kind.value}">{say(f"view.kind.{step.kind.value}", lang)}</i></span> '
            f"<span>{text(step.reason.text(lang))}{flag}</span></li>"
        )
    return f'<ol class="cb-steps">{"".join(items)}</ol>'


def presumptions(ruling: Ruling, lang: Language) -> str:
    """What must stay in sight while the steps are folded away."""
    said = remarks(wording.presumptions(ruling, lang))
    return said and f'<div class="cb-presumed">{said}</div>'


def announcement(ruling: Ruling, lang: Language) -> str:
    words = text(ruling.announcement.text(lang))
    return f'{headed(wording.announcement_heading(ruling, lang))}<p class="cb-speech"><i>{words}</i></p>'


def caption(case: Case, plays: Sequence[Play], lang: Language) -> str:
    """What the last of `plays` was, and why."""
    said = [say("view.step_through", lang)]
    if plays:
        play, after = plays[-1], case.position.replay([play.card for play in plays])
        said = [say("view.plays", lang, seat=play.seat, card=play.card)]
        said += [play.reason.text(lang)] if play.reason else []
        said += [say("view.also_normal", lang, cards=play.also_normal)] if play.also_normal else []
        said += [] if after.trick else [say("view.wins", lang, seat=after.leader)]
    return f'<p class="cb-caption" role="status">{text(" ".join(said))}</p>'


def rulings_line(case: Case, ruling: Ruling, lang: Language) -> str:
    if not ruling.line:
        return ""
    return headed(wording.line_heading(case, ruling, lang)) + line(
        case, ruling.line, lang, point=ruling.point
    )


def line(
    case: Case, whole: tuple[Play, ...], lang: Language, shown: int = 0, point: Point | None = None
) -> str:
    """The line trick by trick, with its reasons; or, once `shown` cards are played, with the last marked."""
    names = [say("view.letter", lang, seat=seat) for seat in COLUMNS]
    head = [say("view.trick", lang), *names, say("view.won_by", lang)]
    rows = ["".join(f'<th scope="col">{text(name)}</th>' for name in head)]
    position, current = case.position, whole[shown - 1].card if shown else None
    filled = case.filled
    tricks, ending = wording.as_far_as_it_matters(case, whole, point, lang, shown)
    for plays in tricks:
        leader, cards = position.leader, dict(position.played) | {play.seat: play.card for play in plays}
        position = position.replay([play.card for play in plays])
        row = f'<th scope="row">{text(wording.trick_number(plays[0].trick, point))}</th>'
        for seat in COLUMNS:
            card = text(filled.get(cards[seat], cards[seat]).worded()) if seat in cards else ""
            now = ' class="cb-now"' if current is not None and cards.get(seat) == current else ""
            row += f"<td{now}>{f'<u>{card}</u>' if seat is leader else card}</td>"
        winner = "" if position.trick else say("view.letter", lang, seat=position.leader)
        rows.append(f"{row}<td><b>{winner}</b></td>")
        if not shown and (why := " ".join(play.reason.text(lang) for play in plays if play.reason)):
            rows.append(f'<td class="cb-why" colspan="6" style="text-align:left">{text(why)}</td>')
    if ending:
        rows.append(f'<td class="cb-why" colspan="6" style="text-align:left">{text(ending)}</td>')
    key = small(say("view.line.key.point" if point and point.trick else "view.line.key", lang))
    return f'<table class="cb-line">{_each("tr", rows)}</table>{key}'


def timeline(stage: Stage, lang: Language) -> str:
    items = []
    for each in Stage:
        here = f' <b class="cb-here">▲ {text(say("view.here", lang))}</b>' if each is stage else ""
        current = ' class="cb-current" aria-current="step"' if each is stage else ""
        items.append(
            f"<li{current}><b>{text(say(f'view.stage.{each.value}', lang))}</b>{here}<br>"
            f"<span>{text(say(f'view.stage.{each.value}.law', lang))}</span></li>"
        )
    return f'{heading("view.clock", lang)}<ol class="cb-timeline">{"".join(items)}</ol>'


def lesson(case: Case, lang: Language) -> str:
    taught, source = in_language(case.lesson, lang), wording.source(case, lang)
    return (taught and heading("view.lesson", lang) + _paragraphs(taught, "cb-lesson")) + (
        source and f'<p class="cb-small cb-source"><small>{text(source)}</small></p>'
    )


def afterword(case: Case, lang: Language) -> str:
    return detail("view.fold.lesson" if case.lesson else "view.fold.source", lesson(case, lang), lang)


def ruling_map(grid: Grid, lang: Language) -> str:
    top = "".join(f'<th scope="col" rowspan="2">{text(label)}</th>' for label in grid.down)
    rows = [
        f'{top}<th scope="colgroup" colspan="{len(grid.columns)}">{text(grid.across)}</th>',
        "".join(f'<th scope="col">{text(name)}</th>' for name in grid.columns),
    ]
    for names, squares in grid.rows:
        row = "".join(f'<th scope="row">{text(name)}</th>' for name in names)
        rows.append(row + "".join(_square(square, lang) for square in squares))
    note = small(grid.note)
    return f'{heading("view.map", lang)}<table class="cb-map">{_each("tr", rows)}</table>{note}'


def _square(square: Square, lang: Language) -> str:
    looks, star, told = "", "", ""
    if square.differs:
        looks, star = "cb-differs", "★ "
    if square.as_told:
        looks, told = "cb-told", f"<br><i>{text(say('view.map.as_told', lang))}</i>"
    return f'<td class="{looks}"><b>{star}{text(square.outcome)}</b><br>{text(square.laws)}{told}</td>'


def _each(tag: str, items: Iterable[str]) -> str:
    return "".join(f"<{tag}>{item}</{tag}>" for item in items)


def _paragraphs(words: str, name: str) -> str:
    return "".join(
        f'<p class="{name}">{text(each.strip())}</p>' for each in words.split("\n\n") if each.strip()
    )
