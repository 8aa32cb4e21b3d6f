"""A line of play in words. The reasons are those of the rule book."""

from collections.abc import Callable, Sequence

from casebook import play
from casebook.bridge.cards import Card
from casebook.language import Message
from casebook.laws.ruling import Play, Trial
from casebook.play import Claim, Note, Played


def worded_line(claim: Claim, line: Callable[[], tuple[Played, ...]]) -> tuple[Play, ...]:
    return tuple(_worded(claim, played) for played in line())


def worded_trial(claim: Claim, trial: Callable[[Sequence[Card]], play.Trial], cards: Sequence[Card]) -> Trial:
    line, choices, won = trial(cards)
    return Trial(tuple(_worded(claim, played) for played in line), choices, won)


def _worded(claim: Claim, played: Played) -> Play:
    why, reason = played.why, None
    # Dummy's cards are declarer's choices.
    seat = claim.declarer if played.seat is claim.dummy and not claim.by_defender else played.seat
    if why:
        key = f"play.{why.name.lower()}" if isinstance(why, Note) else f"rule.{why.name}.card"
        reason = Message(key, seat=seat, card=played.card, cards=played.about)
    if played.better and why is not Note.GUESSES_DISCARD:
        cost = Message("play.better", cards=played.better)
        reason = Message("play.both", why=reason, cost=cost) if reason else cost
    note = why if isinstance(why, Note) else None
    return Play(
        played.seat,
        played.card,
        played.trick,
        reason,
        played.also_normal,
        played.refused,
        note,
        played.about,
        played.better,
    )
