"""One part's entry in the key: a model answer about its own position, and what each point earns."""

from dataclasses import replace
from typing import NamedTuple

from casebook.bridge.cards import Card, Seat
from casebook.course.generator.evidence import Hearing
from casebook.course.generator.procedure import polled
from casebook.course.scheme import EVIDENCE, FINDING, PARAGRAPH, PART, REASON, Scheme, covers
from casebook.language import Language, Message, say
from casebook.laws.finding import about
from casebook.laws.paragraphs import CHOICES, label
from casebook.laws.ruling import Play, PointKind, Stage, Step
from casebook.play import Note
from casebook.publish.exam.questions import QuestionPart
from casebook.views import wording

_ON_THE_CARDS = ("step.68C.prompted", "step.presumed.", "step.doubt.")
_ON_PROCEDURE = (
    "step.16C",
    "step.68D2.called",
    "step.68D2.claimer_asked",
    "step.68D2.refused",
    "step.69A.unanswered",
)
"""Background steps that answer something in this story."""
_IN_THE_POINT = ("step.70A.", "step.69B2.")
_TRICKS_NAMED = 2


class MarkingPoint(NamedTuple):
    name: str
    marks: int
    answer: str
    also: str = ""
    """What earns less, or the line of play, in smaller type."""


def points(scheme: Scheme, lang: Language) -> list[MarkingPoint]:
    def point(name: str, marks: int, answer: str, also: str = "") -> MarkingPoint:
        return MarkingPoint(say(f"exam.point.{name}", lang), marks, answer, also)

    ruling = scheme.ruling
    others = f"{_near_results(scheme, lang)} {_other_view_of_likely(scheme, lang)}".strip()
    found = [point("result", scheme.tricks_worth, _result(scheme, lang), others)]
    if scheme.transfer_worth:
        found.append(point("transfer", scheme.transfer_worth, transfer(scheme, ruling.transferred, lang)))
    full, part = (_cited(scheme, marks, lang) for marks in (PARAGRAPH, PART))
    less = say("exam.key.less", lang, n=PART, answers=part) if part else ""
    found.append(point("law", PARAGRAPH, say("exam.key.any_of", lang, answers=full), less))
    found.append(point("why", REASON - PART, _reason(scheme, lang)))
    if ruling.line and ruling.awarded == ruling.proposed and _play_matters(scheme):
        return [*found, point("play", PART, _play(scheme, lang), _line(scheme, lang))]
    return [*found, point("sequel", PART, ruling.summary.text(lang))]


def finding(verdict: Hearing, lang: Language) -> list[MarkingPoint]:
    also = ""
    if view := verdict.other_view:
        also = say(
            "exam.key.other_view",
            lang,
            finding=verdict.opposite,
            argument=view.argument,
            result=_result(Scheme(view.case, view.ruling), lang),
            laws=_cited(Scheme(view.case, view.ruling), PARAGRAPH, lang),
            n=PART,
        )
    evidence = " ".join(each.text(lang) for each in verdict.evidence)
    return [
        MarkingPoint(say("exam.point.finding", lang), FINDING, verdict.found.text(lang), also),
        MarkingPoint(say("exam.point.evidence", lang), EVIDENCE, evidence),
    ]


def closing(part: QuestionPart, lang: Language) -> str:
    """For the examiner, and for no marks: what qualifies the ruling, and the score."""
    case, ruling = part.scheme.case, part.scheme.ruling
    # A dealt question states all its facts, but an instructor's own may leave one open.
    said = wording.open_questions(ruling, lang) if part.own else []
    if ruling.unread:
        pieces = [Message("quoted", words=piece) for piece in ruling.unread]
        said.insert(0, say("exam.key.unread", lang, pieces=pieces))
    said += wording.remarks(case, replace(ruling, double_dummy=None), lang)
    return " ".join([*said, wording.final_result(ruling, lang)]).strip()


def transfer(scheme: Scheme, moved: int, lang: Language) -> str:
    side = scheme.case.claim.by.side
    if not moved:
        return say("study.transfer.none", lang)
    return say("study.transfer.to", lang, n=abs(moved), side=side if moved > 0 else side.other)


def _cited(scheme: Scheme, marks: int, lang: Language) -> list[str]:
    laws = [each for law in scheme.laws_worth(marks) for each in scheme.on_paper(law)]
    if marks == PART and scheme.for_law("50"):
        laws.append("50")
    return [label(law, lang) for law in dict.fromkeys(laws)]


def _other_view_of_likely(scheme: Scheme, lang: Language) -> str:
    if scheme.arguable is None or scheme.ruling.stage is not Stage.AFTER_AGREEMENT:
        return ""
    result = about(scheme.case.as_claim(), "exam.key.tricks", n=scheme.arguable)
    return say("exam.key.if_likely", lang, result=result)


def _result(scheme: Scheme, lang: Language) -> str:
    case, tricks = scheme.case, scheme.ruling.tricks
    if tricks is None:
        return say("view.play_goes_on", lang)
    return about(case.as_claim(), "exam.key.tricks", n=tricks).text(lang)


def _near_results(scheme: Scheme, lang: Language) -> str:
    earns = {n: scheme.for_tricks(n) for n in range(scheme.case.position.tricks_left + 1)}
    return " ".join(
        say(
            "exam.key.less",
            lang,
            n=marks,
            answers=[Message("view.tricks", n=n) for n in earns if earns[n] == marks],
        )
        for marks in sorted({*earns.values()} - {0, scheme.tricks_worth}, reverse=True)
    )


def _play_matters(scheme: Scheme) -> bool:
    """Not when it is too late to ask, or when only the earlier tricks are in dispute."""
    only_earlier = scheme.transfer_worth and scheme.ruling.tricks == scheme.case.claim.tricks
    return scheme.ruling.stage is not Stage.CLOSED and not only_earlier


def _reason(scheme: Scheme, lang: Language) -> str:
    """The point, with its cards, and then the steps of law that turn it into the ruling."""
    if (own := scheme.ruling.point) and own.is_authors:
        return own.text(lang)
    point = "" if scheme.ruling.stage is Stage.CLOSED else wording.point(scheme.ruling, lang)
    grounds = [step for step in scheme.ruling.steps if _is_a_ground(step, scheme)]
    if point:
        grounds = [step for step in grounds if not _repeats_the_point(step, scheme)]
    reasons = [*_in_brief(grounds, scheme), *_on_the_story(scheme, lang)]
    return " ".join(filter(None, [point, *(each.text(lang) for each in reasons)]))


def _in_brief(grounds: list[Step], scheme: Scheme) -> list[Message]:
    """The point has named the trump, so the three conditions of 70C take one sentence."""
    if not any(step.reason.key == "step.70C3" for step in grounds):
        return [step.reason for step in grounds]
    others = [step.reason for step in grounds if not step.law.startswith("70C")]
    return [*others, about(scheme.case.as_claim(), "exam.key.70C")]


def _on_the_story(scheme: Scheme, lang: Language) -> list[Message]:
    """What the story raises and the ruling's own steps pass over."""
    case, said = scheme.case, []
    for law in scheme.raised:
        if law in ("68A", "68B1"):
            said.append(Message(f"exam.key.raised.{law}", seat=case.claim.by))
        elif law == "69A" and not case.facts.online_answer:
            said.append(Message("exam.key.in_time", side=case.claim.by.side.other))
    if polled(case) and scheme.ruling.stage is Stage.AFTER_AGREEMENT:
        said.append(Message("exam.key.poll.likely" if case.facts.likely else "exam.key.poll.unlikely"))
    if scheme.time_limits:
        (law,) = scheme.on_paper(scheme.time_limits[0])
        said.append(Message("exam.key.time_limit", law=label(law, lang)))
    return said


def _is_a_ground(step: Step, scheme: Scheme) -> bool:
    """A deciding step, bar the generalities of Law 70, or one that is peculiar to the case."""
    full, key = scheme.laws_worth(PARAGRAPH), step.reason.key
    choice = next((each for each in CHOICES if covers(each, step.law)), None)
    if key == "step.winners":
        # In the order spoken, the winners might have drawn the trump.
        return "70C" in full and not wording.loses_nothing(scheme.case, scheme.ruling)
    if not step.decisive:
        particular = key.startswith(_ON_PROCEDURE) or (
            _play_matters(scheme) and key.startswith(_ON_THE_CARDS)
        )
        return particular or (choice in ("70C", "70E2") and choice in full)
    # The director's own findings are filed under 70A.
    return choice in (None, "70A", *full) or not step.law.startswith("70")


def _repeats_the_point(step: Step, scheme: Scheme) -> bool:
    point, key = scheme.ruling.point, step.reason.key
    if point and key.startswith("step.70E1"):
        return point.kind is PointKind.GUESS or step.reason.values.get("card") in point.cards
    if point and key in ("step.70C1", "step.70C.mentioned") and point.kind is PointKind.SOUND:
        return bool(point.cards)
    if point and key == "step.70D2":
        return point.kind is PointKind.PARTNER
    return key.startswith(_IN_THE_POINT)


def _play(scheme: Scheme, lang: Language) -> str:
    """The turning point and the tricks lost; or, when nothing is lost, the cards that win."""
    case, ruling, side = scheme.case, scheme.ruling, scheme.case.claim.by.side
    won = [card for seat, card in _winners(scheme) if seat.side is side]
    # Without it, a penalty card that stays unplayed would look like a fault in the line.
    leads = [play for play in ruling.line if play.note in (Note.LEAD_REQUIRED, Note.LEAD_FORBIDDEN)]
    said = [Message("exam.key.at", n=play.trick, why=play.reason) for play in leads]
    said += _ruffs_given(scheme)[:1]
    if won and (wording.loses_nothing(case, ruling) or not any(play.better for play in ruling.line)):
        said.append(Message("exam.key.wins", side=side, cards=won))
    if not wording.loses_nothing(case, ruling):
        said += _slips(scheme)[:2]
    return " ".join(each.text(lang) for each in said + _tricks_lost(scheme))


def _tricks_lost(scheme: Scheme) -> list[Message]:
    opponents = scheme.case.claim.by.side.other
    lost = [(n, seat, card) for n, (seat, card) in enumerate(_winners(scheme), 1) if seat.side is opponents]
    if len(lost) > _TRICKS_NAMED:
        return [Message("exam.key.wins", side=opponents, cards=[card for _, _, card in lost])]
    tricks = [Message("exam.key.trick", n=n, seat=seat, card=card) for n, seat, card in lost]
    return [Message("exam.key.loses", side=opponents, tricks=tricks)] if tricks else []


def _slips(scheme: Scheme) -> list[Message]:
    """Those that the point is about. A solver may blame another card, such as a discard on the same trick."""
    ruling = scheme.ruling
    slips = [play for play in ruling.line if play.better or (play.refused and play.note)]
    if ruffed := _lead_ruffed(scheme):
        lead, trump = ruffed
        why = Message("exam.key.ruffed", seat=scheme.case.claim.by, card=lead.card, trump=trump)
        later = [(play.trick, _as_played(scheme, play)) for play in slips if play.trick > lead.trick]
        return [Message("exam.key.at", n=n, why=each) for n, each in [(lead.trick, why), *later]]
    named = [play for play in slips if ruling.point and play.card in ruling.point.cards]
    return [Message("exam.key.at", n=play.trick, why=_as_played(scheme, play)) for play in named or slips]


def _as_played(scheme: Scheme, play: Play) -> Message:
    """The card alone. What a solver would rather play is no part of a candidate's answer."""
    case = scheme.case
    cards = [each.card for each in scheme.ruling.line if each.trick == play.trick]
    led = case.trick[0] if play.trick == 1 and case.trick else cards[0]
    if play.is_stated:
        how = "stated"
    elif play.card == led:
        how = "lead"
    else:
        how = "play" if play.card.suit in (led.suit, case.strain) else "throw"
    if play.seat is case.declarer.partner:
        return Message(
            f"exam.key.may.{how}", seat=case.declarer, card=Message("exam.key.dummys", card=play.card)
        )
    return Message(f"exam.key.may.{how}", seat=play.seat, card=Message("exam.key.own", card=play.card))


def _lead_ruffed(scheme: Scheme) -> tuple[Play, Card] | None:
    """The claimer's lead and the trump that ruffs it, where the point names both."""
    case, point, by = scheme.case, scheme.ruling.point, scheme.case.claim.by
    if point is None or point.kind is not PointKind.TRUMP:
        return None
    hands = (by, by.partner) if by is case.declarer else (by,)
    for lead, trump in _their_ruffs(scheme):
        if lead.seat in hands and {lead.card, trump} <= set(point.cards):
            return lead, trump
    return None


def _ruffs_given(scheme: Scheme) -> list[Message]:
    """Where an opponent's lead finds the ruff, there is no slip of the claimer's to name."""
    said = []
    for lead, trump in _their_ruffs(scheme):
        if lead.seat.side is not scheme.case.claim.by.side:
            why = Message("exam.key.ruff_given", seat=lead.seat, card=lead.card, trump=trump)
            said.append(Message("exam.key.at", n=lead.trick, why=why))
    return said


def _their_ruffs(scheme: Scheme) -> list[tuple[Play, Card]]:
    """Each lead of the line that an opponent wins by ruffing, with his trump."""
    case = scheme.case
    leads = {play.trick: play for play in scheme.ruling.line[-len(case.trick) % 4 :: 4]}
    return [
        (leads[n], card)
        for n, (seat, card) in enumerate(_winners(scheme), 1)
        if n in leads and seat.side is not case.claim.by.side and card.suit is not leads[n].card.suit
    ]


def _winners(scheme: Scheme) -> list[tuple[Seat, Card]]:
    position, winners = scheme.case.position, []
    for play in scheme.ruling.line:
        if len(position.trick) == 3:
            winners.append(position._replace(trick=(*position.trick, play.card)).winning)
        position = position.play(play.card)
    return winners


def _line(scheme: Scheme, lang: Language) -> str:
    case, ruling = scheme.case, scheme.ruling
    shown, rest = wording.as_far_as_it_matters(case, ruling.line, ruling.point, lang)
    tricks = (
        f"({n})\N{NO-BREAK SPACE}" + ",\N{NO-BREAK SPACE}".join(play.card.worded() for play in plays)
        for n, plays in enumerate(shown, 1)
    )
    heading = wording.line_heading(case, ruling, lang)
    line = say("exam.line", lang, heading=heading, seat=ruling.line[0].seat, tricks=" · ".join(tricks))
    return f"{line} {rest}".strip()
