"""The parts that a point's sentences are made of: a trick lost, a card played, a holding, a count."""

from collections.abc import Sequence

from casebook.bridge.cards import Card
from casebook.language import Message
from casebook.play import Cause, LineTrick, Play, Story, Winners

_MOST_TOPS_NAMED = 2


def loss(story: Story, trick: LineTrick) -> Message:
    """How the opponents win that trick."""
    beaten, one = trick.beaten(story.trump), Message(f"point.count.{trick.led.suit.name}.one")
    key = f"point.loss.{_kind_of_loss(story, trick)}"
    thrown = story.thrown_in_order_to_ruff(trick)
    return Message(key, seat=trick.winner, card=trick.card, beaten=beaten, one=one, thrown=thrown)


def _kind_of_loss(story: Story, trick: LineTrick) -> str:
    beaten = trick.beaten(story.trump)
    if trick.card in story.claim.position.trick:
        return "this_trick"
    if trick.is_ruffed and beaten and beaten.suit is story.trump:
        return "overruff"
    if story.ruffs_a_winner(trick):
        return "throws_and_ruffs" if story.thrown_in_order_to_ruff(trick) else "winner_ruffed"
    if trick.is_ruffed:
        return "ruff"
    return "beaten" if story.is_our_lead(trick) else "cashed"


def all_losses(story: Story) -> list[Message]:
    """Each trick that they take, where no play would have saved it."""
    first, *others = story.taken
    if first.card == story.master_trump and not others and first.card not in story.claim.position.trick:
        return [Message("point.loss.master", seat=first.winner, card=first.card)]
    return [loss(story, trick) for trick in story.taken]


def act(story: Story, slip: Play, card: Card) -> Message:
    """To play that card at the slip's turn."""
    trick = story.tricks[slip.trick - 1]
    if story.is_lead(slip):
        verb = "lead"
    elif card.suit is not trick.led.suit:
        verb = "ruff" if card.suit is story.trump else "throw"
    else:
        verb = _way_of_following(trick, slip, card)
    return Message(f"point.act.{verb}", card=card)


def _way_of_following(trick: LineTrick, slip: Play, card: Card) -> str:
    seats = [seat for seat, _ in trick.plays]
    partner_is_winning = trick.winner is slip.seat.partner and seats.index(trick.winner) < seats.index(
        slip.seat
    )
    if not partner_is_winning or card <= slip.card:
        return "play"
    return "overtake" if card > trick.card else "unblock"


def wrong_order(story: Story, better_line: Story | None, cause: Cause, slip: Play, better: Card) -> Message:
    """The card that he leads, and what should have come first."""
    played, lost = slip.card, cause.lost
    if played.suit is better.suit:
        return Message("point.instead", played=played, better=better)
    thrown = Winners(better_line, len(better_line.won)).loser_thrown() if better_line else None
    if thrown and any(trick.card.suit is thrown[0].suit for trick in story.lost):
        return Message("point.before_discarding", played=played, loser=thrown[0], winner=thrown[1])
    at_stake = {lost.led.suit, lost.card.suit, *(card.suit for card in cause.cards)}
    if better.suit in at_stake or len({card.suit for card in slip.better}) == 1:
        return Message("point.before", played=played, better=better)
    return Message("point.too_soon", played=played)


def where(story: Story, cards: Sequence[Card]) -> Message:
    """Cards of the claiming side, with the hand that has them."""
    claim, holder = story.claim, story.holder(cards[0])
    if claim.by_defender:
        return Message("point.with_defender", cards=list(cards), seat=holder)
    return Message("point.in_dummy" if holder is claim.dummy else "point.in_hand", cards=list(cards))


def held(cards: Sequence[Card]) -> Message:
    """A holding in one suit, as a bridge book prints it."""
    return Message("point.holding", top=cards[0], rest="".join(f" {card.face}" for card in cards[1:]))


def count(story: Story, tricks: int) -> list[Message]:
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
