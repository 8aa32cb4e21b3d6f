"""Why the danger that the opponents will have in mind does not defeat a good claim."""

from casebook.bridge.cards import Card, count_above, holding
from casebook.language import Message
from casebook.laws import phrases
from casebook.laws.finding import about
from casebook.play import Inquiry, Note, Story, Verb, Winners

_Remark = tuple[Message, tuple[Card, ...]]
"""A sentence, and the cards that it adds to the point."""


def why_safe(inquiry: Inquiry) -> _Remark | None:
    return (
        _penalty_card(inquiry)
        or sure_trumps(inquiry)
        or _endplay(inquiry)
        or _safe_finesse(inquiry)
        or _no_overruff(inquiry)
        or _squeeze(inquiry)
        or _harmless_card(inquiry)
        or _kind_break(inquiry)
        or _card_already_gone(inquiry)
        or _known_discard(inquiry)
        or _trick_conceded(inquiry)
        or _trumps_can_be_drawn(inquiry)
        or _partners_lead(inquiry)
        or _loser_thrown(inquiry)
    )


def _taken(story: Story) -> set[Card]:
    """The opponents' cards that win a trick."""
    return {trick.card for trick in story.taken}


def _penalty_card(inquiry: Inquiry) -> _Remark | None:
    for play in [] if inquiry.claim.by_defender else inquiry.story.line:
        if play.note is Note.PENALTY_CARD:
            return Message("point.safe.penalty_card", seat=play.seat, card=play.card), (play.card,)
        if play.note in (Note.LEAD_REQUIRED, Note.LEAD_FORBIDDEN):
            card, key = play.about[0], f"point.safe.{play.note.name.lower()}"
            return about(inquiry.claim, key, seat=play.seat, card=card, suit=card.suit), (card,)
    return None


def sure_trumps(inquiry: Inquiry) -> _Remark | None:
    story = inquiry.story
    if trumps := Winners(story, inquiry.tricks).trumps_that_must_score():
        values = {"seat": story.long_hand, "holding": phrases.held(trumps), "tricks": inquiry.tricks}
        return about(inquiry.claim, "point.safe.sure_trumps", **values), (trumps[0],)
    trumps = Winners(story, inquiry.tricks).guarded_trumps()
    if trumps and inquiry.outcome.settled and not inquiry.is_favoured:
        words = Message("point.safe.guarded_trumps", seat=story.long_hand, holding=phrases.held(trumps))
        return words, (trumps[0],)
    return None


def _endplay(inquiry: Inquiry) -> _Remark | None:
    if inquiry.is_favoured or not (trick := inquiry.endplay()):
        return None
    seat = trick.before.leader
    suits = sorted({card.suit for card in trick.before.hands[seat]})
    if trick.number == 1:
        return Message("point.safe.endplayed", seat=seat, suits=suits), ()
    card = inquiry.story.tricks[trick.number - 2].card
    return Message("point.safe.thrown_in", seat=seat, suits=suits, card=card), (card,)


def _no_overruff(inquiry: Inquiry) -> _Remark | None:
    claim, story = inquiry.claim, inquiry.story
    ours, theirs = holding(story.ours, story.trump), holding(claim.opposing_cards, story.trump)
    if claim.says(Verb.CROSSRUFF) and ours and theirs and ours[-1] > theirs[0]:
        return about(claim, "point.safe.no_overruff", card=theirs[0]), (theirs[0],)
    return None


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
    if not inquiry.outcome.settled or inquiry.is_favoured:
        return None
    thrown = Winners(inquiry.story, inquiry.tricks).guard_thrown()
    if thrown is None:
        return None
    return about(inquiry.claim, "point.safe.squeezed", seat=thrown.seat, suit=thrown.card.suit), ()


def _kind_break(inquiry: Inquiry) -> _Remark | None:
    claim, story = inquiry.claim, inquiry.story
    for suit, tricks in Winners(story, inquiry.tricks).suits.items():
        short, long = story.division(suit)
        if not short or suit is story.trump:
            continue
        best = holding(story.theirs, suit)[0]
        if 1 < long <= count_above(best, holding(story.ours, suit)) < min(tricks, short + long):
            return about(claim, "point.safe.breaks", suit=suit, long=long, short=short, card=best), (best,)
    return None


def _harmless_card(inquiry: Inquiry) -> _Remark | None:
    """One that he overlooked, or a last trump or two, that can win no trick."""
    claim, story, taken = inquiry.claim, inquiry.story, _taken(inquiry.story)
    trumps = holding(claim.opposing_cards, story.trump)
    if not inquiry.outcome.settled or claim.by_defender:
        return None
    if inquiry.is_favoured and (inquiry.overlooked or not story.draws(trumps)):
        return None
    if others := inquiry.overlooked - taken - set(trumps):
        card = max(others)
        return about(claim, "point.safe.forgotten", card=card, seat=story.holder(card)), (card,)
    if 0 < len(trumps) <= 2 and not taken.intersection(trumps) and len(story.won) == inquiry.tricks:
        return _why_no_trump_trick(inquiry, trumps), tuple(trumps)
    return None


def _why_no_trump_trick(inquiry: Inquiry, trumps: list[Card]) -> Message:
    claim, story = inquiry.claim, inquiry.story
    ours = holding(story.ours, story.trump)
    if not inquiry.overlooked.intersection(trumps):
        return about(claim, f"point.safe.trump.{'drawn' if story.draws(trumps) else 'known'}", cards=trumps)
    if len(trumps) > 1 or not ours or ours[0] < trumps[0]:
        return about(claim, "point.safe.trump", cards=trumps)
    values = {"card": trumps[0], "seat": story.holder(trumps[0]), "top": ours[0].worded()}
    if claim.position.hands[story.long_hand].issubset(ours):
        key = f"point.safe.trump.{_with_only_trumps(story, trumps[0])}"
        return Message(key, long_hand=story.long_hand, **values)
    if story.follows_to_every_side_winner(trumps[0]):
        return about(claim, "point.safe.trump.follows", **values)
    return about(claim, "point.safe.trump", cards=trumps)


def _with_only_trumps(story: Story, trump: Card) -> str:
    if trump < min(story.claim.position.hands[story.long_hand]):
        return "too_low"
    first = story.tricks[0]
    plays_before = story.holder(trump).after() is story.long_hand and first.led.suit is not story.trump
    return "overruffed" if plays_before and trump not in story.claim.position.trick else "from_the_top"


def _card_already_gone(inquiry: Inquiry) -> _Remark | None:
    gone = sorted(inquiry.claim.beliefs.still_out | inquiry.outcome.presumed.still_out, reverse=True)
    return (about(inquiry.claim, "point.safe.gone", cards=gone), ()) if gone else None


def _known_discard(inquiry: Inquiry) -> _Remark | None:
    """He throws a winner on their trick, in a suit that the player who wins it has shown out of."""
    claim, story = inquiry.claim, inquiry.story
    for play in [] if claim.by_defender else story.winners_thrown:
        winner, suit = story.tricks[play.trick - 1].winner, play.card.suit
        if story.is_their_trick(play) and (winner, suit) in claim.voids:
            return about(claim, "point.safe.discard", seat=winner, suit=suit, card=play.card), (play.card,)
    return None


def _loser_thrown(inquiry: Inquiry) -> _Remark | None:
    if inquiry.claim.by_defender or not (found := Winners(inquiry.story, inquiry.tricks).loser_thrown()):
        return None
    return Message("point.safe.loser_thrown", loser=found[0], winner=found[1]), found


def _trick_conceded(inquiry: Inquiry) -> _Remark | None:
    claim, taken = inquiry.claim, _taken(inquiry.story)
    if len(taken) != 1 or len(inquiry.story.won) != claim.tricks or claim.by_defender:
        return None
    trumps = holding(claim.opposing_cards, claim.position.trump)
    has_more_trumps = taken < set(trumps) and inquiry.outcome.settled
    key = "point.safe.conceded.trumps" if has_more_trumps else "point.safe.conceded"
    return about(claim, key, cards=[*taken]), tuple(taken)


def _trumps_can_be_drawn(inquiry: Inquiry) -> _Remark | None:
    """Where more are out than are worth naming, and the line draws them from the top."""
    claim, story = inquiry.claim, inquiry.story
    out = holding(claim.opposing_cards, story.trump)
    if claim.by_defender or len(out) <= 2 or inquiry.overlooked or not story.draws(out):
        return None
    return about(claim, "point.safe.drawn", n=len(out)), ()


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
