"""The point of a ruling, in the words that a director would use at the table."""

from casebook.bridge.cards import Card, holding
from casebook.language import Message
from casebook.laws.finding import about
from casebook.laws.ruling import Point, PointKind
from casebook.play import Cause, Claim, Inquiry, Story, Why

_MOST_NAMED, _MOST_TOPS_NAMED, _LAST_ROUND_NAMED = 4, 2, 7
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
    more = story.also_lost(cause.lost)
    if not more:
        return []
    cards = [trick.card for trick in more]
    taken = Message(
        "point.cards" if len(cards) <= _MOST_NAMED else "point.cards.many", cards=cards, n=len(cards)
    )
    for slip in story.slips:
        if (
            story.is_discard(slip)
            and cause.lost.number <= slip.trick < more[-1].number
            and slip != cause.slip
        ):
            thrown = {"player": story.player(slip.seat), "played": slip.card}
            return [about(story.claim, "point.throws_again", taken=taken, **thrown)]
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
        "how": Message("point.by_ruffing") if lost.is_ruffed else "",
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
    values["round"] = Message(f"point.round.{min(story.round_of(lost), _LAST_ROUND_NAMED)}")
    return about(story.claim, f"point.why.{why.name.lower()}{_manner(story, cause)}", **values)


def _aim(inquiry: Inquiry) -> Message:
    """A better play gains a trick, but the claim may be beyond any play."""
    story, claimed = inquiry.story, inquiry.claim.tricks
    if story.aim != claimed:
        return Message("point.aim.more")
    if len(story.lost) == 1 or (inquiry.outcome.double_dummy or 0) >= claimed:
        return Message("point.aim.claim")
    return Message("point.aim.better")


def _manner(story: Story, cause: Cause) -> str:
    """Where the cards allow a plainer sentence than the one that fits every such cause."""
    why, lost = cause.why, cause.lost
    held = len(holding(story.claim.dealt[lost.winner], lost.led.suit))
    if why is Why.FORGOTTEN_RUFFS and held >= story.round_of(lost):
        return ".discarding"
    if why is Why.TOO_FEW and 1 < len(story.taken) <= _MOST_NAMED:
        return ".all"
    if why is Why.BREAK_COSTS and story.loser_left_unruffed:
        return ".no_ruff"
    if why is Why.OVERRUFF and cause.cards:
        return ".after_high"
    if why in (Why.FORGOTTEN_RUFFS, Why.OVERRUFF) and story.round_of(lost) > 1:
        return ".later"
    if why is Why.DRAWS_HIS_RUFF and cause.cards:
        return ".thrown"
    if why is Why.OVERLOOKED and lost.is_ruffed:
        return ".ruff"
    if why is Why.FORGOTTEN_RUFFS and lost.beaten(story.trump) != lost.led:
        return ".suit"
    if why is Why.BREAK and not lost.is_ruffed and story.round_of(lost) > 2:
        return ".round"
    if why is Why.NO_FINESSE and story.lies_for_a_finesse(lost.card):
        return ".onside"
    if why is Why.FINESSE_NEEDED and story.lies_for_a_finesse(cause.cards[0]):
        return ".onside"
    return ""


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
    claim, story, tricks = inquiry.claim, inquiry.story, inquiry.tricks
    if not tricks:
        return plain(claim, "nothing_claimed")
    key = "sound" if inquiry.outcome.settled else "sound.proposed"
    found = plain(claim, "sound.favoured" if favoured else key, tricks=tricks, count=_count(story, tricks))
    remark = _why_safe(inquiry)
    return followed_by(found, *remark) if remark else found


def _why_safe(inquiry: Inquiry) -> tuple[Message, tuple[Card, ...]] | None:
    """The danger that the opponents will have in mind."""
    claim, story = inquiry.claim, inquiry.story
    taken = {trick.card for trick in story.taken}
    for card in [] if inquiry.is_favoured else inquiry.marked_finesses():
        seat = story.holder(card)
        key = "marked" if (seat.partner, card.suit) in claim.voids else "will_show"
        if card not in taken and not holding(claim.dealt[seat.partner], card.suit):
            return about(
                claim, f"point.safe.{key}", card=card, seat=seat, other=seat.partner, suit=card.suit
            ), (card,)
    for card in inquiry.stated_finesses(onside=True):
        return about(claim, "point.safe.onside", card=card, seat=story.holder(card)), (card,)
    for card in [] if inquiry.is_favoured else story.finessed_after_a_show_out():
        if card not in taken:
            other = story.holder(card).partner
            return about(claim, "point.safe.will_show", card=card, other=other, suit=card.suit), (card,)
    for suit, tricks in story.count(inquiry.tricks).suits.items():
        short, long = sorted((holding(claim.dealt[claim.by.after(n)], suit) for n in (1, 3)), key=len)
        out = holding(story.theirs, suit)
        tops = len([card for card in holding(story.ours, suit) if out and card > out[0]])
        if short and 1 < len(long) <= tops < min(tricks, len(out)) and suit is not story.trump:
            return about(
                claim, "point.safe.breaks", suit=suit, long=len(long), short=len(short), card=out[0]
            ), (out[0],)
    trumps = holding(claim.opposing_cards, story.trump)
    is_certain = inquiry.outcome.settled and not inquiry.is_favoured and not claim.by_defender
    others = sorted(inquiry.overlooked - taken - set(trumps), reverse=True)
    if others and is_certain:
        return about(claim, "point.safe.forgotten", card=others[0], seat=story.holder(others[0])), (
            others[0],
        )
    if 0 < len(trumps) <= 2 and not taken and is_certain and inquiry.tricks == len(story.tricks):
        key = "point.safe.trump" if inquiry.overlooked.intersection(trumps) else "point.safe.trump.known"
        return about(claim, key, cards=trumps), tuple(trumps)
    if gone := sorted(claim.beliefs.still_out | inquiry.outcome.presumed.still_out, reverse=True):
        return about(claim, "point.safe.gone", cards=gone), ()
    if len(taken) == 1 and len(story.won) == claim.tricks and not claim.by_defender:
        return about(claim, "point.safe.conceded", cards=[*taken]), tuple(taken)
    return None


def likely(inquiry: Inquiry, key: str) -> Point:
    """69B2: the point of the line, and the play in it that the opponents would or would not have found."""
    claim, found = inquiry.claim, point(inquiry, certain=key == "no_trick")
    if not inquiry.story.lost:
        return found
    if key in ("shown", "far_fetched"):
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
    key = "sound" if inquiry.outcome.settled else "sound.proposed"
    kept, cards = plain(claim, key, tricks=tricks, count=_count(story, tricks)), [t.card for t in story.lost]
    return followed_by(kept, about(claim, "point.71.lost", cards=cards), tuple(cards))
