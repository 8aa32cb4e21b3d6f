"""A ruling with cards missing: the same however they lie, or else a question about the one that matters."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from casebook.bridge.cards import SEATS, SUITS, Card, Hand, Seat, Suit, holding
from casebook.cases.fillings import Blanks, Filling
from casebook.cases.marks import Small, Supplied, marked_ruling
from casebook.language import CaseError, Message
from casebook.laws.ruling import Kind, Question, Ruling, Stage, Step

RuleOn = Callable[[Filling], Ruling | None]
"""None for a filling that the facts rule out."""
_MOST_FILLINGS = {3: 1200, 4: 400, 6: 200, 8: 32, 13: 16}
"""By the tricks left."""
_MOST_FURTHER = 0.1
_MOST_UNPROVED = 3


def filled_in(blanks: Blanks, filling: Filling) -> dict[Card, Card]:
    small: dict[Card, Card] = {filling.ranks[x]: Small(*filling.ranks[x]) for x in blanks.xs}
    return small | {card: Supplied(*card) for card in filling.added}


def confirm(blanks: Blanks, shown: Filling, ruling: Ruling, rule: RuleOn) -> Ruling:
    """`ruling` is on the filling that the diagram shows."""
    if ruling.stage in (Stage.PLAY_GOES_ON, Stage.CLOSED):
        return marked_ruling(ruling, filled_in(blanks, shown))
    left = len(shown.hands[0])
    most = next(n for tricks, n in _MOST_FILLINGS.items() if left <= tricks)
    seen = {shown.hands}
    telling = list(islice(_fresh(blanks.telling(), seen), most + 1))
    further = list(islice(_fresh(blanks.further(), seen), int(most * _MOST_FURTHER)))
    agreed, unproved = [(shown, ruling)], 0 if ruling.settled else 1
    for filling in telling[:most] + further:
        if unproved >= _MOST_UNPROVED:
            break
        if (other := rule(filling)) is None:
            continue
        if _differ(ruling, other, blanks):
            raise _ask(blanks, [each for each, _ in agreed], ruling, filling, other, rule).at("deal")
        agreed.append((filling, other))
        if not other.settled:
            unproved += 1
    if len(telling) > most or unproved >= _MOST_UNPROVED:
        told = _told(blanks, _proposal(ruling, (0, left)), "some", len(agreed))
    elif unproved:
        told = _told(blanks, _proposal(ruling, _widest_range(agreed)), "some", len(agreed))
    else:
        told = _told(blanks, ruling, "all", len(agreed))
    told = replace(told, find_questions=lambda: _questions(blanks, agreed))
    return marked_ruling(told, filled_in(blanks, shown))


def _fresh(fillings: Iterable[Filling], seen: set[tuple[Hand, ...]]) -> Iterator[Filling]:
    for filling in fillings:
        if filling.hands not in seen:
            seen.add(filling.hands)
            yield filling


def _range(ruling: Ruling) -> tuple[int, int]:
    return ruling.bounds or (ruling.proposed or 0, ruling.proposed or 0)


def _widest_range(agreed: list[tuple[Filling, Ruling]]) -> tuple[int, int]:
    ends = [end for _, ruling in agreed for end in _range(ruling)]
    return min(ends), max(ends)


def _differ(one: Ruling, other: Ruling, blanks: Blanks) -> bool:
    """Two proposals may differ by chance, which is no reason to ask for a spot card."""
    if blanks.gaps or (one.settled and other.settled):
        return (one.proposed, one.transferred) != (other.proposed, other.transferred)
    return _range(one)[0] > _range(other)[1] or _range(other)[0] > _range(one)[1]


def _proposal(ruling: Ruling, bounds: tuple[int, int]) -> Ruling:
    if ruling.settled and ruling.award.key != "summary.own":
        ruling = replace(ruling, tricks=None, award=Message("summary.proposed", ruling=ruling.award))
    return replace(ruling, bounds=bounds)


def _told(blanks: Blanks, ruling: Ruling, tried: str, fillings: int) -> Ruling:
    said, summary = [], ruling.award
    if blanks.xs:
        said.append(Message("cards.step.xs"))
    if blanks.crowded:
        said.append(Message("cards.step.crowded", cards=sorted(blanks.crowded)))
    if blanks.gaps:
        said.append(Message("cards.step.gaps", seats=list(blanks.gaps)))
        summary = Message("cards.summary", ruling=summary, seats=list(blanks.gaps))
    if fillings > 1:
        said.append(Message(f"cards.step.{tried}", n=fillings))
    step = Step(ruling.steps[0].law, Kind.ANALYSIS, Message("cards.step", parts=said))
    return replace(ruling, award=summary, steps=(step, *ruling.steps))


def _questions(blanks: Blanks, agreed: list[tuple[Filling, Ruling]]) -> tuple[Question, ...]:
    """The filling shown has as few trumps as may be, but a gap might hide one that he forgot."""
    asked = agreed[0][1].find_questions()
    if any(question.fact == "forgotten" for question in (*agreed[0][1].undecided, *asked)):
        return asked
    for seat in blanks.gaps:
        trumps = [(len(holding(f.added & f.hands[seat], blanks.trump)), n) for n, (f, _) in enumerate(agreed)]
        if some := [each for each in trumps if each[0]]:
            filling, ruling = agreed[min(some)[1]]
            questions = marked_ruling(ruling, filled_in(blanks, filling)).questions
            if more := tuple(question for question in questions if question.fact == "forgotten"):
                return asked + more
    return asked


def _ask(
    blanks: Blanks, agreed: list[Filling], ruling: Ruling, odd: Filling, other: Ruling, rule: RuleOn
) -> CaseError:
    def longer(one: Filling, than: Filling) -> list[tuple[int, Seat, Suit]]:
        more = (
            (len(holding(one.hands[seat], suit)) - len(holding(than.hands[seat], suit)), seat, suit)
            for seat in SEATS
            for suit in SUITS
        )
        return [each for each in more if each[0] > 0]

    near = min(agreed, key=lambda each: sum(more for more, _, _ in longer(odd, each)))
    results = {"tricks": sorted({(each.proposed or 0) + each.transferred for each in (ruling, other)})}
    if lengths := longer(odd, near):
        _, seat, suit = max(lengths, key=lambda each: (each[2] is blanks.trump, each[0]))
        return CaseError("cards.ask.length", seat=seat, suit=suit, **results)
    # The shapes are the same, so the suits can be changed over one at a time.
    for suit in SUITS:
        before, near = near, _with_suit(near, odd, suit)
        if near.hands != before.hands and (between := rule(near)) and _differ(ruling, between, blanks):
            break
    return _ask_about_ranks(blanks, suit, before, odd, results)


def _ask_about_ranks(
    blanks: Blanks, suit: Suit, before: Filling, odd: Filling, results: dict[str, list[int]]
) -> CaseError:
    smalls = [before.ranks[x] for x in holding(blanks.xs, suit)]
    for card in holding(odd.added, suit):
        if _holder(odd, card) is not _holder(before, card) and all(card > small for small in smalls):
            return CaseError("cards.ask.card", seat=_holder(odd, card), card=card, **results)
    if crowded := [card for card in holding(blanks.crowded, suit) if odd.ranks[card] != card]:
        return CaseError("cards.ask.crowded", suit=suit, card=crowded[-1], **results)
    seats = [seat for seat in SEATS if holding(odd.hands[seat] - blanks.named, suit)]
    return CaseError("cards.ask.xs", suit=suit, seats=seats, **results)


def _holder(filling: Filling, card: Card) -> Seat | None:
    return next((seat for seat in SEATS if card in filling.hands[seat]), None)


def _with_suit(filling: Filling, other: Filling, suit: Suit) -> Filling:
    def mixed(ours: Hand, theirs: Hand) -> Hand:
        return frozenset([*(c for c in ours if c.suit is not suit), *(c for c in theirs if c.suit is suit)])

    ranks = {card: (other if card.suit is suit else filling).ranks[card] for card in filling.ranks}
    return Filling(tuple(map(mixed, filling.hands, other.hands)), ranks, mixed(filling.added, other.added))
