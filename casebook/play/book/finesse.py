"""Which cards can be finessed, and in which direction."""

from itertools import chain
from typing import NamedTuple

from casebook.bridge.cards import SUITS, Card, Hand, Seat, count_above, holding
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
        if len(out) < 2 or count_above(out[0], ours) >= len(out):
            continue
        for card in ours:
            higher = count_above(card, out)
            if 0 < higher < min(4, longest) and (higher < len(out) or higher <= 2):
                cards.append(card)
    return frozenset(cards)


def tenaces(claim: Claim) -> Hand:
    """His cards that a finesse might turn into tricks."""
    return finessing_cards.apply(claim)


def ways_to_finesse(step: Stated, claim: Claim, picture: Picture | None = None) -> list[Finesse]:
    """Each finesse that the words may mean. A show-out leaves only the one that it marks."""
    towards, runs = _both_kinds(step, claim)
    if step.through is not None:
        # To lead his own card through the opponent is as good a way as any.
        return [way for way in towards + runs + _turned(towards) if way.through is step.through][:1]
    ways = towards or runs
    if step.suit is None or picture is None or len(ways) < 2:
        return ways
    shown_out = [seat for seat in picture.unseen if picture.is_void(seat, step.suit)]
    return [way for way in ways if way.through not in shown_out] or ways


def _both_kinds(step: Stated, claim: Claim) -> tuple[list[Finesse], list[Finesse]]:
    """The finesses that lead towards his card, and those that run it."""
    seats = [claim.by] if claim.by_defender else [claim.by, claim.dummy]
    held = {seat: holding(claim.dealt[seat], step.suit) for seat in seats}
    ours = sorted(chain(*held.values()), reverse=True)
    theirs = holding(claim.opposing_cards | claim.beliefs.still_out, step.suit)
    cards = [step.card] if step.card and step.card in ours else _next_below(step.card, ours, theirs)
    towards, runs = [], []
    for seat in seats:
        for card in [card for card in held[seat] if card in cards][:1]:
            against = next((other for other in theirs[::-1] if other > card), None)
            if not step.runs and _is_led_towards(seat, held, against or card):
                towards.append(Finesse(card, against, seat.after(3)))
            else:
                runs.append(Finesse(card, against, seat.after()))
    return towards, runs


def _is_led_towards(seat: Seat, held: dict[Seat, list[Card]], to_beat: Card) -> bool:
    """Not if partner has no card to lead, or has the only one that could take theirs."""
    if seat.partner in held and not held[seat.partner]:
        return False
    can_take_it = [each for each, cards in held.items() if cards and cards[0] > to_beat]
    return seat in can_take_it or not can_take_it


def _turned(ways: list[Finesse]) -> list[Finesse]:
    return [way._replace(through=way.through.partner) for way in ways]


def _next_below(named: Card | None, ours: list[Card], theirs: list[Card]) -> list[Card]:
    """His best card under the one that he finesses against, with its equals."""
    against = named or next((card for card in theirs if ours and card < ours[0]), None)
    lower = [card for card in ours if against and card < against]
    floor = next((card for card in theirs if lower and card < lower[0]), None)
    return [card for card in lower if floor is None or card > floor]
