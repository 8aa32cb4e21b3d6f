"""The direction of a stated finesse."""

from typing import NamedTuple

from casebook.bridge.cards import Card, Seat, holding
from casebook.play.claim import Claim, Stated
from casebook.play.picture import Picture


class Finesse(NamedTuple):
    """He finesses with `card`, hoping that `against` lies with the second hand to play, `through`."""

    card: Card
    against: Card | None
    through: Seat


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
    return [way for way in ways if not picture.is_void(way.through, step.suit)] or ways


def _turned(ways: list[Finesse]) -> list[Finesse]:
    return [way._replace(through=way.through.partner) for way in ways]


def _next_below(named: Card | None, ours: list[Card], theirs: list[Card]) -> list[Card]:
    """His best card under the one that he finesses against, with its equals."""
    against = named or next((card for card in theirs if ours and card < ours[0]), None)
    lower = [card for card in ours if against and card < against]
    floor = next((card for card in theirs if lower and card < lower[0]), None)
    return [card for card in lower if floor is None or card > floor]
