"""What a candidate must find for himself, from the play so far and from what each side says."""

from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, Suit
from casebook.cases.case import Case
from casebook.cases.history import Trick
from casebook.course.generator.layout import NoRoomError, require
from casebook.course.generator.sense import plays
from casebook.language import Message
from casebook.laws.ruling import Ruling
from casebook.play import double_dummy


class OtherView(NamedTuple):
    """The finding that another director could defend."""

    argument: Message
    case: Case
    ruling: Ruling


class Hearing(NamedTuple):
    heard: list[Message]
    """What each side tells the director."""
    found: Message
    evidence: list[Message]
    opposite: Message
    other_view: OtherView | None = None


def verdict(case: Case, ruling: Ruling) -> Hearing:
    """A `NoRoomError` unless there is something to find that changes the result."""
    facts = case.facts
    if facts.forgotten:
        card = facts.forgotten[0]
        return _forgot(case, ruling, card) if card.suit is case.strain else _overlooked(case, ruling, card)
    if facts.knew_of_trumps:
        return _knew(case, ruling)
    for reason in (step.reason for step in ruling.steps):
        match reason.key, reason.values:
            case "step.70E1", {"cards": [Card() as card]}:
                return _unmarked(case, card)
            case "step.70E1.marked", {"card": Card() as card}:
                return _marked(case, card)
    raise NoRoomError


def _forgot(case: Case, ruling: Ruling, card: Card) -> Hearing:
    knew = case.with_facts(forgotten=[], knew_of_trumps=True)
    otherwise = _differing(knew, ruling)
    leads = _leads(case)
    last = max(n for n, suit in leads.items() if suit is card.suit)
    # After a round that the defenders led, his own last trump lead says little about his count.
    # Nor does it if he left trumps in order to ruff.
    require(all(each.suit is not card.suit for trick in case.history.tricks[last:] for each in trick.cards))
    evidence, argument = [_say(case, "evidence.unmentioned", card)], None
    if last < max(leads):
        evidence.append(_say(case, "evidence.left_trumps", card, n=last))
    if last == len(case.history.tricks):
        argument = _say(case, "evidence.drawing", card, n=last)
    elif shown := _show_out(case, card):
        argument = _say(case, "argue.easy_count", card, n=shown)
    return Hearing(
        [_say(case, "heard.trump", card), _say(case, f"heard.forgot.{card.rank % 2}", card)],
        _say(case, "found.forgot", card),
        evidence,
        _say(case, "found.knew", card),
        OtherView(argument, knew, otherwise) if argument else None,
    )


def _knew(case: Case, ruling: Ruling) -> Hearing:
    trumps = [card for card in case.as_claim().opposing_cards if card.suit is case.strain]
    last = len(case.history.tricks)
    require(len(trumps) == 1 and _leads(case).get(last) is case.strain)
    card = trumps[0]
    forgot = case.with_facts(forgotten=trumps, knew_of_trumps=False)
    return Hearing(
        [_say(case, "heard.asked", card), _say(case, "heard.unsaid", card)],
        _say(case, "found.knew", card),
        [_say(case, "evidence.drawing", card, n=last), _say(case, "evidence.counted", card)],
        _say(case, "found.forgot", card),
        OtherView(_say(case, "argue.reminded", card), forgot, _differing(forgot, ruling)),
    )


def _overlooked(case: Case, ruling: Ruling, card: Card) -> Hearing:
    # If the tricks are there without that card, the claim is no sign that he overlooked it.
    require(double_dummy(case.position, case.claim.by) < case.claim.tricks)
    # After a show-out he might be held to have known, and the key would have to argue that.
    require(not _show_out(case, card))
    _differing(case.with_facts(forgotten=[], ruled_out=[*case.facts.ruled_out, "forgotten"]), ruling)
    return Hearing(
        [_say(case, "heard.card", card), _say(case, "heard.overlooked", card)],
        _say(case, "found.forgot", card),
        [_say(case, "evidence.claimed_all", card), _say(case, "evidence.unmentioned", card)],
        _say(case, "found.allowed_for", card),
    )


def _unmarked(case: Case, card: Card) -> Hearing:
    require(not _show_out(case, card))
    rounds = [trick for trick in case.history.tricks if trick.cards[0].suit is card.suit]
    # A lower card that won a round, or forced out a higher one, all but places it.
    require(all(_won_from_the_top(case, trick, card) for trick in rounds))
    return Hearing(
        [_say(case, "heard.card", card), _say(case, "heard.finesse", card)],
        _say(case, "found.unmarked", card),
        [
            _say(case, "evidence.followed" if rounds else "evidence.never_led", card),
            _say(case, "evidence.afterthought", card),
        ],
        _say(case, "found.marked", card),
    )


def _won_from_the_top(case: Case, trick: Trick, card: Card) -> bool:
    ours = [each for seat, each in plays(trick) if seat.side is case.claim.by.side]
    return any(each.suit is card.suit and each > card for each in ours)


def _marked(case: Case, card: Card) -> Hearing:
    require(shown := _show_out(case, card))
    return Hearing(
        [_say(case, "heard.card", card), _say(case, "heard.finesse", card)],
        _say(case, "found.marked", card),
        [_say(case, "evidence.showed_out", card, n=shown)],
        _say(case, "found.unmarked", card),
    )


def _differing(other: Case, ruling: Ruling) -> Ruling:
    otherwise = other.rule()
    require(otherwise.settled and otherwise.tricks != ruling.tricks)
    return otherwise


def _leads(case: Case) -> dict[int, Suit]:
    """The suits that the claiming side led, by the number of the trick."""
    tricks = enumerate(case.history.tricks, 1)
    return {n: trick.cards[0].suit for n, trick in tricks if trick.leader.side is case.claim.by.side}


def _show_out(case: Case, card: Card) -> int | None:
    """The trick at which the partner of its holder first failed to follow to its suit."""
    other = _holder(case, card).partner
    for n, trick in enumerate(case.history.tricks, 1):
        if trick.cards[0].suit is card.suit and dict(plays(trick))[other].suit is not card.suit:
            return n
    return None


def _holder(case: Case, card: Card) -> Seat:
    return next(seat for seat in Seat if card in case.deal[seat])


def _say(case: Case, key: str, card: Card, **values: object) -> Message:
    holder = _holder(case, card)
    seats = {"seat": case.claim.by, "holder": holder, "other": holder.partner}
    return Message(key, card=card, suit=card.suit, **seats, **values)
