"""What every view says about a case and its ruling, as plain text."""

from collections.abc import Iterable
from itertools import groupby

from casebook.bridge.cards import Card
from casebook.cases.case import Case, in_language
from casebook.cases.marks import marked
from casebook.language import Language, say
from casebook.laws.finding import statement
from casebook.laws.law68 import wants_concession_back
from casebook.laws.ruling import Play, Point, Ruling
from casebook.laws.scoring import signed


def title(case: Case, lang: Language) -> str:
    return in_language(case.title, lang) or say("view.untitled", lang)


def claim(case: Case, lang: Language) -> str:
    """Who claimed what, and his statement."""
    left = case.position.tricks_left
    if case.facts.current_trick_only or case.facts.no_claim_intended:
        return say("view.speaks", lang, seat=case.claim.by)
    if case.claim.tricks:
        made = say("view.claims", lang, seat=case.claim.by, n=case.claim.tricks, left=left)
    else:
        made = say("view.concedes", lang, seat=case.claim.by, left=left)
    as_claim = case.as_claim()
    said = [made, case.claim.words and say("view.words", lang, words=case.words)]
    if as_claim.statement:
        said.append(say("view.statement", lang, line=marked(statement(as_claim), case.filled)))
    return " ".join(filter(None, said))


def source(case: Case, lang: Language) -> str:
    if case.source is None:
        return ""
    published = in_language(case.source.published, lang).rstrip(".")
    parts = [
        published and say("view.published", lang, where=published),
        say("view.model_labelled", lang) if case.source.model_labelled else "",
        in_language(case.source.note, lang),
    ]
    return " ".join(filter(None, parts))


def laws(ruling: Ruling, lang: Language) -> str:
    from_book = ", ".join(say("view.paragraph", lang, law=law) for law in ruling.laws)
    return say("view.law" if len(ruling.laws) == 1 else "view.laws", lang, laws=from_book)


def outcome(ruling: Ruling, lang: Language) -> str:
    """The result in two or three words."""
    if ruling.awarded is None:
        return say("view.play_goes_on", lang)
    tricks = say("view.tricks", lang, n=ruling.awarded)
    if ruling.transferred:
        tricks += f" ({signed(ruling.transferred)})"
    return say("view.proposed", lang, tricks=tricks) if only_proposed(ruling) else tricks


def headline(ruling: Ruling, lang: Language) -> str:
    """With the other result too, while the director has yet to find whether a trump was forgotten."""
    words = outcome(ruling, lang)
    for question in ruling.undecided:
        words = say("view.or", lang, outcome=words, n=question.otherwise)
    return words


def point(ruling: Ruling, lang: Language) -> str:
    """Nothing where play goes on, or where the director has set the program's number aside."""
    return ruling.reason.text(lang) if ruling.reason else ""


def final_result(ruling: Ruling, lang: Language) -> str:
    """Nothing, unless the contract and the tricks won are known."""
    if ruling.result is None:
        return ""
    return say("view.result.proposed" if only_proposed(ruling) else "view.result", lang, result=ruling.result)


def only_proposed(ruling: Ruling) -> bool:
    """Its number is neither proved nor the director's own."""
    return ruling.tricks != ruling.awarded


def open_questions(ruling: Ruling, lang: Language, finished: bool = True) -> list[str]:
    """Until the work is `finished` there is a warning in their place, lest none be thought open."""
    if not finished:
        return [say("view.unfinished", lang)]
    caveat = "" if ruling.settled else " " + say("view.question.proposed", lang)
    return [question.text(lang) + caveat for question in ruling.questions]


def loses_nothing(case: Case, ruling: Ruling) -> bool:
    """The program gives the claiming side all that it asks for, so the line only shows how."""
    wants_more = wants_concession_back(case.as_claim(), case.facts)
    return ruling.proposed == (case.position.tricks_left if wants_more else case.claim.tricks)


def line_heading(case: Case, ruling: Ruling, lang: Language) -> str:
    if not ruling.settled or ruling.awarded != ruling.proposed:
        return say("view.line.proposed", lang)
    if not loses_nothing(case, ruling):
        return say("view.line", lang)
    if ruling.proposed != case.claim.tricks:
        return say("view.line.takes_all", lang)
    return say("view.line.makes" if case.claim.tricks else "view.line.any", lang)


def announcement_heading(ruling: Ruling, lang: Language) -> str:
    return say("view.announcement.proposed" if only_proposed(ruling) else "view.announcement", lang)


def remarks(case: Case, ruling: Ruling, lang: Language) -> list[str]:
    """What qualifies the ruling or follows from it."""
    side = case.claim.by.side
    said = []
    if ruling.bounds:
        said.append(say("view.bounds", lang, side=side, least=ruling.bounds[0], most=ruling.bounds[1]))
    if ruling.borderline is not None and case.facts.directors_result is None:
        said.append(say("view.borderline", lang, side=side, n=ruling.borderline))
    if ruling.double_dummy is not None and ruling.awarded not in (None, ruling.double_dummy):
        said.append(say("view.double_dummy", lang, side=side, n=ruling.double_dummy))
    return said


def presumptions(ruling: Ruling, lang: Language) -> list[str]:
    """The steps that say, in their English wording, that something is presumed."""
    return [step.reason.text(lang) for step in ruling.steps if "presum" in step.reason.text("en")]


def tricks_of(line: tuple[Play, ...]) -> list[list[Play]]:
    return [list(plays) for _, plays in groupby(line, lambda play: play.trick)]


def as_far_as_it_matters(
    case: Case, line: tuple[Play, ...], point: Point | None, lang: Language, shown: int = 0
) -> tuple[list[list[Play]], str]:
    """A losing line up to where one side has all the rest, or to card `shown`; and the words that say so."""
    tricks, position, winners = tricks_of(line), case.position, []
    if point is None or point.trick is None:
        return tricks, ""
    for plays in tricks:
        position = position.replay([play.card for play in plays])
        winners.append(position.leader.side)
    changes = [n + 1 for n, side in enumerate(winners) if side is not winners[-1]]
    last = max(changes, default=0) + (0 if winners[-1] is case.claim.by.side else 1)
    slips = [play.trick for play in line if play.better]
    last = max(last, point.trick, *slips, line[shown - 1].trick if shown else 0)
    if last + 2 > len(tricks):
        return tricks, ""
    return tricks[:last], say("view.line.rest", lang, side=winners[-1])


def trick_number(trick: int, point: Point | None) -> str:
    return f"▶ {trick}" if point and point.trick == trick else str(trick)


def in_order(cards: Iterable[Card]) -> list[Card]:
    """As a hand is printed: by suit, from the top."""
    return sorted(cards, key=lambda card: (card.suit, -card.rank))
