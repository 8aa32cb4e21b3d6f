"""Which cards can be finessed, and in which direction."""

from typing import NamedTuple

from casebook.bridge.cards import SUITS, Card, Hand, Seat, holding
from casebook.play.book.picture import Picture
from casebook.play.book.rule import Effect, Example, rule
from casebook.play.claim import Claim, Stated


class Finesse(NamedTuple):
    """He finesses with `card`, hoping that `against` lies with the second hand to play, `through`."""

    card: Card
    against: Card | None
    through: Seat


@rule(
    Effect.SEES, "Law 70E1; the limits are ours", Example("..4.AQ ..98.K ..A.54 9...87", tricks=1, without=3)
)
def finessing_cards(claim: Claim) -> Hand:
    """Declarer thinks of a finesse only with a card that has at most three higher ones out against it, in a
    suit that his top cards will not clear."""
    if claim.by_defender:
        return frozenset()
    hands, cards = (claim.dealt[claim.by], claim.dealt[claim.by.partner]), []
    for suit in SUITS:
        longest = max(len(holding(hand, suit)) for hand in hands)
        ours = holding(hands[0] | hands[1], suit)[:longest]
        out = holding(claim.opposing_cards | claim.beliefs.still_out, suit)
        if len(out) < 2 or sum(card > out[0] for card in ours) >= len(out):
            continue
        for card in ours:
            higher = sum(other > card for other in out)
            if 0 < higher < min(4, longest) and (higher < len(out) or higher <= 2):
                cards.append(card)
    return frozenset(cards)


def tenaces(claim: Claim) -> Hand:
    """His cards that a finesse might turn into tricks."""
    return finessing_cards.apply(claim)


def ways_to_finesse(step: Stated, claim: Claim, picture: Picture | None = None) -> list[Finesse]:
    """Each finesse that the words may mean. A show-out leaves only the one that it marks."""
    seats = [claim.by] if claim.by_defender else [claim.by, claim.dummy]
    held = {seat: holding(claim.dealt[seat], step.suit) for seat in seats}
    ours = sorted((card for cards in held.values() for card in cards), reverse=True)
    theirs = holding(claim.opposing_cards | claim.beliefs.still_out, step.suit)
    cards = [step.card] if step.card and step.card in ours else _next_below(step.card, ours, theirs)
    towards, runs = [], []
    for seat in seats:
        for card in [card for card in held[seat] if card in cards][:1]:
            against = next((other for other in theirs[::-1] if other > card), None)
            tops = {each: any(c > (against or card) for c in held[each]) for each in seats}
            if not step.runs and held.get(seat.partner, True) and (tops[seat] or not any(tops.values())):
                towards.append(Finesse(card, against, seat.after(3)))
            else:
                runs.append(Finesse(card, against, seat.after()))
    if step.through is not None:
        # To lead his own card through the opponent is as good a way as any.
        return [way for way in towards + runs + _turned(towards) if way.through is step.through][:1]
    ways = towards or runs
    if step.suit is None or picture is None or len(ways) < 2:
        return ways
    return [
        way
        for way in ways
        if way.through not in picture.unseen or not picture.is_void(way.through, step.suit)
    ] or ways


def _turned(ways: list[Finesse]) -> list[Finesse]:
    return [way._replace(through=way.through.partner) for way in ways]


def _next_below(named: Card | None, ours: list[Card], theirs: list[Card]) -> list[Card]:
    """His best card under the one that he finesses against, with its equals."""
    against = named or next((card for card in theirs if ours and card < ours[0]), None)
    lower = [card for card in ours if against and card < against]
    floor = next((card for card in theirs if lower and card < lower[0]), None)
    return [card for card in lower if floor is None or card > floor]
