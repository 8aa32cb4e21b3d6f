"""The point of a ruling, in the words that a director would use at the table."""

from casebook.bridge.cards import Card, holding
from casebook.language import Message
from casebook.laws import phrases
from casebook.laws.dangers import sure_trumps, why_safe
from casebook.laws.finding import about
from casebook.laws.manner import MOST_NAMED, manner
from casebook.laws.ruling import Point, PointKind
from casebook.play import Cause, Claim, Inquiry, LineTrick, Play, Story, Why, Winners

_LAST_ROUND_NAMED = 7
_MOST_LOSERS_NAMED = 2
_ABOUT_A_SUIT = (Why.BREAK_STOPS, Why.MISCOUNT, Why.FINESSE_NEEDED)
_NEEDS_THE_COUNT = (*_ABOUT_A_SUIT, Why.TOO_FEW, Why.BEYOND_PLAIN_PLAY, Why.PARTNER, Why.PARTNERS_LEAD)


def point(inquiry: Inquiry, *, certain: bool = False) -> Point:
    """Why the claiming side takes so many tricks. If it is `certain`, they need no benefit of the doubt."""
    claim, story = inquiry.claim, inquiry.story
    if not story.tricks:
        return plain(claim, "no_line", tricks=inquiry.tricks)
    if not story.lost:
        return _sound(inquiry, favoured=inquiry.is_favoured and not certain)
    return _falling_short(inquiry)


def _falling_short(inquiry: Inquiry, *, with_sequel: bool = True) -> Point:
    first, *others = inquiry.causes
    if others:
        sentences = [_with_its_trick(inquiry, cause) for cause in sorted((first, *others), key=_trick)]
    else:
        sentences = [Message("point.now", cause=_cause(inquiry, first))]
        sentences += _sequel(inquiry, first) if with_sequel else []
    words = Message("point.sentences", parts=sentences)
    return Point(PointKind(first.why.kind), tuple(dict.fromkeys(_named(words))), words, _trick(first))


def _trick(cause: Cause) -> int:
    return cause.slip.trick if cause.slip else cause.lost.number


def _with_its_trick(inquiry: Inquiry, cause: Cause) -> Message:
    return Message("point.at", cause=_cause(inquiry, cause), trick=_trick(cause))


def _sequel(inquiry: Inquiry, cause: Cause) -> list[Message]:
    """What follows from it."""
    story = inquiry.story
    if way_out := _unstated_way_out(inquiry, cause):
        return [way_out]
    if _needs_the_count(story, cause):
        return [_all_that_he_makes(story, cause)]
    return _other_tricks_lost(story, cause) if len(story.lost) > 1 else []


def _needs_the_count(story: Story, cause: Cause) -> bool:
    """Where the cause names no trick, or a list of their other tricks would be long or out of order."""
    if cause.why in _NEEDS_THE_COUNT or cause.why.kind == PointKind.BLOCKAGE:
        return True
    if cause.why is Why.OVERLOOKED and not story.slips:
        return True
    if len(story.lost) == 1:
        return False
    more = story.also_lost(cause.lost)
    on_both_sides = more[0].number < cause.lost.number < more[-1].number
    return len(more) > MOST_NAMED or (on_both_sides and not story.cashed_too_soon(cause.lost))


def _unstated_way_out(inquiry: Inquiry, cause: Cause) -> Message | None:
    """What the claimer will say that he would have done, when the cards lie badly."""
    story, is_a_break = inquiry.story, cause.why.kind == PointKind.BREAK
    for card in inquiry.guesses if is_a_break else []:
        if card.suit is not cause.lost.card.suit and story.lies_for_a_finesse(card):
            return about(story.claim, "point.finesse_too", card=card, seat=story.holder(card))
    lies_badly = is_a_break or cause.why in (Why.OFFSIDE, Why.WRONG_FINESSE)
    if lies_badly and len(story.lost) == 1 and (remedy := inquiry.remedy):
        return Message(f"point.{remedy.coup.name.lower()}_too", victim=remedy.victim)
    return None


def _other_tricks_lost(story: Story, cause: Cause) -> list[Message]:
    more = story.also_lost(cause.lost)
    if [trick.card for trick in more] == [story.master_trump]:
        return [Message("point.master_too", seat=more[0].winner, card=more[0].card)]
    taken = Message("point.cards", cards=[trick.card for trick in more])
    if cause.why is Why.OVERLOOKED and story.runs_out_of_trumps(more[0]):
        return [about(story.claim, "point.then.no_trump", taken=taken)]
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
    return about(story.claim, key, tricks=tricks, count=phrases.count(story, tricks))


def plain(claim: Claim, key: str, **values: object) -> Point:
    """For a ruling on which the cards have no say."""
    return Point(PointKind.SOUND, (), about(claim, f"point.{key}", **values))


def followed_by(first: Point, sentence: Message, cards: tuple[Card, ...] = ()) -> Point:
    words = Message("point.sentences", parts=[first.words, sentence])
    return first._replace(words=words, cards=tuple(dict.fromkeys((*first.cards, *cards))))


def _cause(inquiry: Inquiry, cause: Cause) -> Message:
    """Each sentence takes what it needs of these values."""
    story = inquiry.story
    values = {"aim": _aim(inquiry)} | _of_the_lost_trick(story, cause.lost) | _of_what_they_take(story)
    if cause.slip:
        values |= _of_the_slip(inquiry, cause, cause.slip)
    if cause.cards:
        values |= _of_its_cards(story, cause.cards)
    if cause.earlier:
        values["winner"] = cause.earlier.led
    if cause.why is Why.BREAK_COSTS and (loser := story.loser_left_unruffed):
        values |= {"loser": loser, "ruffer": story.holder(loser).partner}
    if cause.why.kind == PointKind.TECHNIQUE and (remedy := inquiry.remedy):
        values |= {"victim": remedy.victim, "key_card": remedy.card, "suits": remedy.suits}
    return about(story.claim, f"point.why.{cause.why.name.lower()}{manner(story, cause)}", **values)


def _of_the_lost_trick(story: Story, lost: LineTrick) -> dict[str, object]:
    short, long = story.division(lost.card.suit)
    forcing, way_in = story.forced_before(lost), story.way_in(lost)
    return {
        "seat": lost.winner,
        "card": lost.card,
        "loss": phrases.loss(story, lost),
        "beaten": lost.beaten(story.trump),
        "leader": lost.plays[0][0],
        "short_hand": lost.plays[2][0],
        "led": lost.led,
        "suit": lost.led.suit,
        "suit_led": lost.led.suit,
        "its_suit": lost.card.suit,
        "long": long,
        "short": short,
        "round": _round(story, lost),
        "forced_with": forcing.led.suit if forcing else None,
        "way_in": way_in.card if way_in else None,
    }


def _round(story: Story, trick: LineTrick) -> Message:
    return Message(f"point.round.{min(story.round_of(trick), _LAST_ROUND_NAMED)}")


def _of_what_they_take(story: Story) -> dict[str, object]:
    losses = phrases.all_losses(story)
    return {
        "taken": sorted((trick.card for trick in story.taken), key=lambda card: (card.suit, -card.rank)),
        "n": len(story.taken),
        "first": story.taken[0].card,
        "last": story.taken[-1].card,
        "on_lead": story.claim.position.leader,
        "one": losses[0],
        "other": losses[-1],
    }


def _of_the_slip(inquiry: Inquiry, cause: Cause, slip: Play) -> dict[str, object]:
    story = inquiry.story
    values: dict[str, object] = {
        "player": story.player(slip.seat),
        "played": slip.card,
        "wrong": phrases.act(story, slip, slip.card),
        "on": story.tricks[slip.trick - 1].led,
        "its_round": _round(story, story.tricks[slip.trick - 1]),
        "right_suits": sorted({card.suit for card in slip.better}),
    }
    if better := _better(cause):
        values |= {"better": better, "right": phrases.act(story, slip, better)}
        better_line = inquiry.better_line if cause.why in (Why.ORDER, Why.STATED_ORDER) else None
        values["choice"] = phrases.wrong_order(story, better_line, cause, slip, better)
    return values


def _of_its_cards(story: Story, cards: tuple[Card, ...]) -> dict[str, object]:
    holder, suit = story.holder(cards[0]), cards[0].suit
    others = holding(story.claim.dealt[holder.partner], suit)
    return {
        "cards": cards,
        "suit": suit,
        "holder": holder,
        "holding": phrases.held(cards),
        "where": phrases.where(story, cards),
        "others": others,
        "long": len(cards),
        "short": len(others),
    }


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


def _sound(inquiry: Inquiry, *, favoured: bool) -> Point:
    if not inquiry.tricks:
        return plain(inquiry.claim, "nothing_claimed")
    found = _counted(inquiry, "sound.favoured" if favoured else _how_sure(inquiry))
    remark = why_safe(inquiry)
    return followed_by(found, *remark) if remark else found


def _counted(inquiry: Inquiry, key: str) -> Point:
    return plain(
        inquiry.claim, key, tricks=inquiry.tricks, count=phrases.count(inquiry.story, inquiry.tricks)
    )


def _how_sure(inquiry: Inquiry) -> str:
    if not inquiry.outcome.settled:
        return "sound.proposed"
    return "sound.varies" if Winners(inquiry.story, inquiry.tricks).may_vary() else "sound"


def likely(inquiry: Inquiry, key: str) -> Point:
    """69B2: the point of the line, and the play in it that the opponents would or would not have found."""
    claim, stands = inquiry.claim, key in ("shown", "far_fetched", "overruled_no")
    if not inquiry.story.lost:
        return point(inquiry, certain=key == "no_trick")
    found = _falling_short(inquiry, with_sequel=not stands and len(inquiry.story.lost) > 1)
    if stands:
        # The line that the ruling shows is another, which makes the claim.
        found = found._replace(words=about(claim, "point.at_worst", point=found.words), trick=None)
    if key != "any_defence" and (play := inquiry.key_defence()):
        seat, card, how = play
        needed = about(claim, f"point.needs.{how}", seat=seat, card=card)
        sentence = about(claim, f"point.69B.{key}", needed=needed)
        return followed_by(found, sentence, (card,))
    return followed_by(found, about(claim, f"point.69B.{key}.plain"))


def far_fetched(probable: Inquiry, worst: Inquiry) -> Point:
    """69B2, where only the worst normal line loses a trick."""
    if not worst.story.lost or not probable.story.tricks or worst.key_defence():
        return likely(worst, "far_fetched")
    claim, story, cause = worst.claim, worst.story, worst.causes[0]
    lost, slip = cause.lost, cause.slip
    values = {"seat": lost.winner, "card": lost.card}
    if slip:
        wrong = phrases.act(story, slip, slip.card)
        possible = about(
            claim, "point.69B.only_possible.slip", player=story.player(slip.seat), wrong=wrong, **values
        )
    else:
        possible = about(claim, "point.69B.only_possible", **values)
    return followed_by(_counted(probable, "sound.likely"), possible, tuple(_named(possible)))


def conceded(inquiry: Inquiry) -> Point:
    """71B: the normal play that loses the trick, or that there is none."""
    claim, story, tricks = inquiry.claim, inquiry.story, inquiry.tricks
    if not story.lost or tricks == claim.tricks:
        return point(inquiry)
    kept, cards = _counted(inquiry, _how_sure(inquiry)), [trick.card for trick in story.lost]
    if remark := sure_trumps(inquiry):
        return followed_by(kept, *remark)
    if len(cards) > _MOST_LOSERS_NAMED:
        return kept
    return followed_by(kept, about(claim, "point.71.lost", cards=cards), tuple(cards))
