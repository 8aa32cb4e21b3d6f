"""The parts that a point's sentences are made of: a trick lost, a card played, a holding, a count."""

from collections.abc import Sequence

from casebook.bridge.cards import Card, holding
from casebook.language import Message
from casebook.play import LineTrick, Play, Story, Winners

_MOST_TOPS_NAMED = 2


def loss(story: Story, trick: LineTrick) -> Message:
    """How the opponents win that trick."""
    beaten, one = trick.beaten(story.trump), Message(f"point.count.{trick.led.suit.name}.one")
    key = f"point.loss.{_kind_of_loss(story, trick)}"
    return Message(key, seat=trick.winner, card=trick.card, beaten=beaten, one=one)


def _kind_of_loss(story: Story, trick: LineTrick) -> str:
    beaten = trick.beaten(story.trump)
    if trick.card in story.claim.position.trick:
        return "this_trick"
    if trick.is_ruffed and beaten and beaten.suit is story.trump:
        return "overruff"
    if trick.is_ruffed:
        return "winner_ruffed" if story.ruffs_a_winner(trick) else "ruff"
    return "beaten" if story.is_our_lead(trick) else "cashed"


def certain_loss(story: Story, trick: LineTrick) -> Message:
    """The same, where no play would have saved it."""
    is_the_master = trick.card in holding(story.ours | story.theirs, story.trump)[:1]
    if is_the_master and trick.card not in story.claim.position.trick:
        return Message("point.loss.master", seat=trick.winner, card=trick.card)
    return loss(story, trick)


def act(story: Story, slip: Play, card: Card) -> Message:
    """To play that card at the slip's turn."""
    trick = story.tricks[slip.trick - 1]
    if story.is_lead(slip):
        verb = "lead"
    elif card.suit is not trick.led.suit:
        verb = "ruff" if card.suit is story.trump else "throw"
    else:
        verb = "overtake" if trick.winner is slip.seat.partner and card > trick.card else "play"
    return Message(f"point.act.{verb}", card=card)


def in_place_of(played: Card, better: Card) -> Message:
    key = "point.instead" if played.suit is better.suit else "point.before"
    return Message(key, played=played, better=better)


def where(story: Story, cards: Sequence[Card]) -> Message:
    """Declarer's cards, with the hand that has them."""
    key = "point.in_dummy" if story.holder(cards[0]) is story.claim.dummy else "point.in_hand"
    return Message(key, cards=list(cards))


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
