"""The point of a ruling, in the words that a director would use at the table."""

from casebook.bridge.cards import Card, count_above, holding
from casebook.language import Message
from casebook.laws.finding import about
from casebook.laws.manner import MOST_NAMED, manner
from casebook.laws.ruling import Point, PointKind
from casebook.play import Cause, Claim, Inquiry, LineTrick, Story, Verb, Why

_MOST_TOPS_NAMED, _LAST_ROUND_NAMED = 2, 7
_ABOUT_A_SUIT = (Why.BREAK_STOPS, Why.MISCOUNT, Why.FINESSE_NEEDED)
_NEEDS_THE_COUNT = (*_ABOUT_A_SUIT, Why.TOO_FEW, Why.BEYOND_PLAIN_PLAY, Why.PARTNER, Why.PARTNERS_LEAD)


def point(inquiry: Inquiry, *, certain: bool = False) -> Point:
    """Why the claiming side takes so many tricks. If it is `certain`, they need no benefit of the doubt."""
    claim, story = inquiry.claim, inquiry.story
    if not story.tricks:
        return plain(claim, "no_line", tricks=inquiry.tricks)
    if not story.lost:
        return _sound(inquiry, favoured=inquiry.is_favoured and not certain)
    first, *others = inquiry.causes
    if others:
        sentences = [_with_its_trick(inquiry, cause) for cause in sorted((first, *others), key=_trick)]
    else:
        sentences = [Message("point.now", cause=_cause(inquiry, first)), *_sequel(inquiry, first)]
    words = Message("point.sentences", parts=sentences)
    return Point(PointKind(first.why.kind), tuple(dict.fromkeys(_named(words))), words, _trick(first))


def _trick(cause: Cause) -> int:
    return cause.slip.trick if cause.slip else cause.lost.number


def _with_its_trick(inquiry: Inquiry, cause: Cause) -> Message:
    return Message("point.at", cause=_cause(inquiry, cause), trick=_trick(cause))


def _sequel(inquiry: Inquiry, cause: Cause) -> list[Message]:
    """What follows from it."""
    story = inquiry.story
    if cause.why.kind == PointKind.BREAK:
        for card in inquiry.guesses:
            if card.suit is not cause.lost.card.suit and story.lies_for_a_finesse(card):
                return [about(story.claim, "point.finesse_too", card=card, seat=story.holder(card))]
    if cause.why in _NEEDS_THE_COUNT or (cause.why is Why.OVERLOOKED and not story.slips):
        return [_all_that_he_makes(story, cause)]
    return _other_tricks_lost(story, cause)


def _other_tricks_lost(story: Story, cause: Cause) -> list[Message]:
    more = story.also_lost(cause.lost)
    if not more:
        return []
    cards = [trick.card for trick in more]
    taken = Message(
        "point.cards" if len(cards) <= MOST_NAMED else "point.cards.many", cards=cards, n=len(cards)
    )
    for slip in story.slips:
        if (
            story.is_discard(slip)
            and cause.lost.number <= slip.trick < more[-1].number
            and slip != cause.slip
        ):
            thrown = {"player": story.player(slip.seat), "played": slip.card}
            return [about(story.claim, "point.throws_again", taken=taken, **thrown)]
    if cashed := story.cashed_too_soon(cause.lost):
        return [about(story.claim, "point.then.unguarded", taken=taken, cashed=cashed)]
    key = "point.then" if more[0].number > cause.lost.number else "point.besides"
    return [about(story.claim, key, taken=taken)]


def _all_that_he_makes(story: Story, cause: Cause) -> Message:
    tricks = len(story.won)
    if not tricks:
        key = "point.only.none"
    elif len(story.lost) > 1 and len(story.slips) > 1:
        # The cause accounts for one of those tricks, and his other choices for the rest.
        key = "point.only.at_worst"
    elif cause.why is Why.FINESSE_NEEDED:
        key = "point.only.without"
    else:
        key = "point.only.then"
    return about(story.claim, key, tricks=tricks, count=_count(story, tricks))


def plain(claim: Claim, key: str, **values: object) -> Point:
    """For a ruling on which the cards have no say."""
    return Point(PointKind.SOUND, (), about(claim, f"point.{key}", **values))


def followed_by(first: Point, sentence: Message, cards: tuple[Card, ...] = ()) -> Point:
    words = Message("point.sentences", parts=[first.words, sentence])
    return first._replace(words=words, cards=tuple(dict.fromkeys((*first.cards, *cards))))


def _cause(inquiry: Inquiry, cause: Cause) -> Message:
    story, (why, lost, slip, cards) = inquiry.story, cause
    values: dict[str, object] = {"seat": lost.winner, "card": lost.card, "cards": cards}
    values |= {"beaten": lost.beaten(story.trump), "suit": cards[0].suit if cards else lost.led.suit}
    values |= {
        "leader": lost.plays[0][0],
        "suit_led": lost.led.suit,
        "short_hand": lost.plays[2][0],
        "led": lost.led,
        "how": _by_ruffing(lost),
    }
    beaten = lost.beaten(story.trump)
    values["ours"] = Message("point.ours", card=beaten) if beaten else Message("point.ours.none")
    values["aim"] = _aim(inquiry)
    values["taken"] = sorted((trick.card for trick in story.taken), key=lambda card: (card.suit, -card.rank))
    if slip:
        better = _better(cause)
        values["right_suits"] = sorted({card.suit for card in slip.better})
        values |= {"player": story.player(slip.seat), "played": slip.card, "better": better}
        values["on"] = story.tricks[slip.trick - 1].led
    if cards:
        holder = story.holder(cards[0])
        others = holding(story.claim.dealt[holder.partner], cards[0].suit)
        values |= {"holder": holder, "long": len(cards), "short": len(others), "others": others}
    if why is Why.BREAK_COSTS and (loser := story.loser_left_unruffed):
        values |= {"loser": loser, "ruffer": story.holder(loser).partner}
    if forcing := story.forced_before(lost):
        values["forced_with"] = forcing.led.suit
    values["round"] = Message(f"point.round.{min(story.round_of(lost), _LAST_ROUND_NAMED)}")
    return about(story.claim, f"point.why.{why.name.lower()}{manner(story, cause)}", **values)


def _by_ruffing(lost: LineTrick) -> Message | str:
    if not lost.is_ruffed:
        return ""
    return Message("point.by_ruffing", one=Message(f"point.count.{lost.led.suit.name}.one"))


def _aim(inquiry: Inquiry) -> Message:
    """A better play gains a trick, but the claim may be beyond any play."""
    story, claimed = inquiry.story, inquiry.claim.tricks
    if story.aim != claimed:
        return Message("point.aim.more")
    if len(story.lost) == 1 or (inquiry.outcome.double_dummy or 0) >= claimed:
        return Message("point.aim.claim")
    return Message("point.aim.better")


def _better(cause: Cause) -> Card | None:
    """Of the same suit for choice, and else of the suit that he loses."""
    if cause.slip is None or not cause.slip.better:
        return None
    suits = cause.slip.card.suit, cause.lost.card.suit
    return min(cause.slip.better, key=lambda card: (*(card.suit is not suit for suit in suits), -card.rank))


def _named(words: Message) -> list[Card]:
    found = []
    for value in words.said():
        for each in value if isinstance(value, list | tuple) and not isinstance(value, Card) else [value]:
            if isinstance(each, Message):
                found += _named(each)
            elif isinstance(each, Card):
                found.append(each)
    return found


def _count(story: Story, tricks: int) -> list[Message]:
    suits, ruffs = story.count(tricks)
    counted = []
    for suit, n in suits.items():
        if n <= _MOST_TOPS_NAMED and (tops := story.top_cards(suit, n)):
            # As text, since the point does not turn on them.
            counted.append(Message("point.count.tops", cards=" ".join(card.worded() for card in tops)))
        else:
            counted.append(Message(f"point.count.{suit.name}.{_number(n)}", n=n))
    return counted + [Message(f"point.ruffs.{_number(n)}", n=n, suit=suit) for suit, n in ruffs.items()]


def _number(n: int) -> str:
    return "one" if n == 1 else "many"


def _sound(inquiry: Inquiry, *, favoured: bool) -> Point:
    if not inquiry.tricks:
        return plain(inquiry.claim, "nothing_claimed")
    found = _counted(inquiry, "sound.favoured" if favoured else _how_sure(inquiry))
    remark = _why_safe(inquiry)
    return followed_by(found, *remark) if remark else found


def _counted(inquiry: Inquiry, key: str) -> Point:
    return plain(inquiry.claim, key, tricks=inquiry.tricks, count=_count(inquiry.story, inquiry.tricks))


def _how_sure(inquiry: Inquiry) -> str:
    if not inquiry.outcome.settled:
        return "sound.proposed"
    return "sound.varies" if inquiry.story.count_may_vary(inquiry.tricks) else "sound"


_Remark = tuple[Message, tuple[Card, ...]]
"""A sentence, and the cards that it adds to the point."""


def _why_safe(inquiry: Inquiry) -> _Remark | None:
    """The danger that the opponents will have in mind."""
    return (
        _safe_finesse(inquiry)
        or _squeeze(inquiry)
        or _kind_break(inquiry)
        or _harmless_card(inquiry)
        or _card_already_gone(inquiry)
        or _trick_conceded(inquiry)
        or _partners_lead(inquiry)
    )


def _taken(story: Story) -> set[Card]:
    """The opponents' cards that win a trick."""
    return {trick.card for trick in story.taken}


def _safe_finesse(inquiry: Inquiry) -> _Remark | None:
    claim, story = inquiry.claim, inquiry.story
    for card in [] if inquiry.is_favoured else inquiry.marked_finesses():
        seat, suit = story.holder(card), card.suit
        key = "marked" if (seat.partner, suit) in claim.voids else "will_show"
        if card not in _taken(story) and not holding(claim.dealt[seat.partner], suit):
            words = about(claim, f"point.safe.{key}", card=card, seat=seat, other=seat.partner, suit=suit)
            return words, (card,)
    for card in inquiry.stated_finesses(onside=True):
        return about(claim, "point.safe.onside", card=card, seat=story.holder(card)), (card,)
    for card in [] if inquiry.is_favoured else story.finessed_after_a_show_out():
        if card not in _taken(story):
            other = story.holder(card).partner
            return about(claim, "point.safe.will_show", card=card, other=other, suit=card.suit), (card,)
    return None


def _squeeze(inquiry: Inquiry) -> _Remark | None:
    thrown = inquiry.story.guard_thrown(inquiry.tricks)
    if thrown is None or not inquiry.outcome.settled or inquiry.is_favoured:
        return None
    return about(inquiry.claim, "point.safe.squeezed", seat=thrown.seat, suit=thrown.card.suit), ()


def _kind_break(inquiry: Inquiry) -> _Remark | None:
    claim, story = inquiry.claim, inquiry.story
    for suit, tricks in story.count(inquiry.tricks).suits.items():
        short, long = sorted(len(holding(claim.dealt[claim.by.after(n)], suit)) for n in (1, 3))
        if not short or suit is story.trump:
            continue
        best = holding(story.theirs, suit)[0]
        if 1 < long <= count_above(best, holding(story.ours, suit)) < min(tricks, short + long):
            return about(claim, "point.safe.breaks", suit=suit, long=long, short=short, card=best), (best,)
    return None


def _harmless_card(inquiry: Inquiry) -> _Remark | None:
    """One that he overlooked, or a last trump or two, that can win no trick."""
    claim, story, taken = inquiry.claim, inquiry.story, _taken(inquiry.story)
    if not inquiry.outcome.settled or inquiry.is_favoured or claim.by_defender:
        return None
    trumps = holding(claim.opposing_cards, story.trump)
    if others := inquiry.overlooked - taken - set(trumps):
        card = max(others)
        return about(claim, "point.safe.forgotten", card=card, seat=story.holder(card)), (card,)
    if 0 < len(trumps) <= 2 and not taken and inquiry.tricks == len(story.tricks):
        return _why_no_trump_trick(inquiry, trumps), tuple(trumps)
    return None


def _why_no_trump_trick(inquiry: Inquiry, trumps: list[Card]) -> Message:
    claim, story = inquiry.claim, inquiry.story
    ours = holding(story.ours, story.trump)
    if claim.says(Verb.CROSSRUFF) and ours and ours[-1] > trumps[0]:
        return about(claim, "point.safe.trump.too_low", cards=trumps)
    if not inquiry.overlooked.intersection(trumps):
        return about(claim, "point.safe.trump.known", cards=trumps)
    if len(trumps) == 1 and ours and ours[0] > trumps[0] and story.follows_to_every_side_winner(trumps[0]):
        seat = story.holder(trumps[0])
        return about(claim, "point.safe.trump.follows", card=trumps[0], seat=seat, top=ours[0].worded())
    return about(claim, "point.safe.trump", cards=trumps)


def _card_already_gone(inquiry: Inquiry) -> _Remark | None:
    gone = sorted(inquiry.claim.beliefs.still_out | inquiry.outcome.presumed.still_out, reverse=True)
    return (about(inquiry.claim, "point.safe.gone", cards=gone), ()) if gone else None


def _trick_conceded(inquiry: Inquiry) -> _Remark | None:
    claim, taken = inquiry.claim, _taken(inquiry.story)
    if len(taken) != 1 or len(inquiry.story.won) != claim.tricks or claim.by_defender:
        return None
    trumps = holding(claim.opposing_cards, claim.position.trump)
    if taken < set(trumps) and len(trumps) <= MOST_NAMED and inquiry.outcome.settled:
        return about(claim, "point.safe.conceded.trumps", cards=trumps), tuple(trumps)
    return about(claim, "point.safe.conceded", cards=[*taken]), tuple(taken)


def _partners_lead(inquiry: Inquiry) -> _Remark | None:
    """70D2: a defender's claim must not depend on it."""
    claim, position = inquiry.claim, inquiry.claim.position
    if not claim.by_defender or position.trick or position.leader is not claim.by.partner:
        return None
    suits = {card.suit for card in position.legal()}
    if len(suits) == 1:
        return about(claim, "point.safe.one_lead", suit=suits.pop()), ()
    if inquiry.outcome.settled and not inquiry.is_favoured and not claim.penalty_cards:
        return about(claim, "point.safe.any_lead"), ()
    return None


def likely(inquiry: Inquiry, key: str) -> Point:
    """69B2: the point of the line, and the play in it that the opponents would or would not have found."""
    claim, found = inquiry.claim, point(inquiry, certain=key == "no_trick")
    if not inquiry.story.lost:
        return found
    if key in ("shown", "far_fetched", "overruled_no"):
        # The line that the ruling shows is another, which makes the claim.
        found = found._replace(words=about(claim, "point.at_worst", point=found.words), trick=None)
    if key != "any_defence" and (play := inquiry.key_defence()):
        seat, card, how = play
        needed = about(claim, f"point.needs.{how}", seat=seat, card=card)
        sentence = about(claim, f"point.69B.{key}", needed=needed)
        return followed_by(found, sentence, (card,))
    return followed_by(found, about(claim, f"point.69B.{key}.plain"))


def conceded(inquiry: Inquiry) -> Point:
    """71B: the normal play that loses the trick, or that there is none."""
    claim, story, tricks = inquiry.claim, inquiry.story, inquiry.tricks
    if not story.lost or tricks == claim.tricks:
        return point(inquiry)
    kept, cards = _counted(inquiry, _how_sure(inquiry)), [trick.card for trick in story.lost]
    return followed_by(kept, about(claim, "point.71.lost", cards=cards), tuple(cards))
