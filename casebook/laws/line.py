"""A line of play in words. The reasons are those of the rule book."""

from collections.abc import Callable, Sequence

from casebook.bridge.cards import Card
from casebook.language import Message
from casebook.play import Claim, Note, Play, Trial


def worded_line(claim: Claim, line: Callable[[], tuple[Play, ...]]) -> tuple[Play, ...]:
    return _worded(claim, line())


def worded_trial(claim: Claim, try_out: Callable[[Sequence[Card]], Trial], cards: Sequence[Card]) -> Trial:
    trial = try_out(cards)
    return trial._replace(line=_worded(claim, trial.line))


def _worded(claim: Claim, line: tuple[Play, ...]) -> tuple[Play, ...]:
    return tuple(play._replace(reason=_reason(claim, play)) for play in line)


def _reason(claim: Claim, play: Play) -> Message | None:
    why, reason = play.why, None
    # Dummy's cards are declarer's choices.
    seat = claim.declarer if play.seat is claim.dummy and not claim.by_defender else play.seat
    if why:
        key = f"play.{why.name.lower()}" if isinstance(why, Note) else f"rule.{why.name}.card"
        reason = Message(key, seat=seat, card=play.card, cards=play.about)
    if play.better and why is not Note.GUESSES_DISCARD:
        cost = Message("play.better", cards=play.better)
        return Message("play.both", why=reason, cost=cost) if reason else cost
    return reason
