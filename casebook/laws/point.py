"""The point of a ruling, in the words that a director would use at the table."""

from casebook.bridge.cards import Card, holding
from casebook.language import Message
from casebook.laws.dangers import why_safe
from casebook.laws.finding import about
from casebook.laws.manner import MOST_NAMED, manner
from casebook.laws.ruling import Point, PointKind
from casebook.play import Cause, Claim, Inquiry, LineTrick, Story, Why, Winners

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
    winners, counted = Winners(story, tricks), []
    for suit, n in winners.suits.items():
        if n <= _MOST_TOPS_NAMED and (tops := winners.top_cards(suit)):
            # As text, since the point does not turn on them.
            counted.append(Message("point.count.tops", cards=" ".join(card.worded() for card in tops)))
        else:
            counted.append(Message(f"point.count.{suit.name}.{_number(n)}", n=n))
    for suit, n in winners.ruffs.items():
        counted.append(Message(f"point.ruffs.{_number(n)}", n=n, suit=suit))
    return counted


def _number(n: int) -> str:
    return "one" if n == 1 else "many"


def _sound(inquiry: Inquiry, *, favoured: bool) -> Point:
    if not inquiry.tricks:
        return plain(inquiry.claim, "nothing_claimed")
    found = _counted(inquiry, "sound.favoured" if favoured else _how_sure(inquiry))
    remark = why_safe(inquiry)
    return followed_by(found, *remark) if remark else found


def _counted(inquiry: Inquiry, key: str) -> Point:
    return plain(inquiry.claim, key, tricks=inquiry.tricks, count=_count(inquiry.story, inquiry.tricks))


def _how_sure(inquiry: Inquiry) -> str:
    if not inquiry.outcome.settled:
        return "sound.proposed"
    return "sound.varies" if Winners(inquiry.story, inquiry.tricks).may_vary() else "sound"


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
