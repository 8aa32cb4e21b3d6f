"""What one of Laws 69, 70 and 71 finds, and the steps that they have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from casebook.bridge.cards import Suit, holding
from casebook.language import Message
from casebook.laws.facts import Judgments
from casebook.laws.ruling import Kind, Point, PointKind, Step
from casebook.play import Beliefs, Claim, Inquiry, Outcome, Stated, Tally, Verb

_WORTH_COUNTING = 7
"""With fewer tricks left, the diagram shows the count at a glance."""


@dataclass(frozen=True)
class Finding:
    steps: list[Step]
    outcome: Outcome
    point: Callable[[], Point]
    borderline: int | None = None
    given_away: int = 0
    """Conceded tricks that no normal play could lose."""


def step(
    law: str, kind: Kind, key: str, claim: Claim, /, *, decisive: bool = False, **values: object
) -> Step:
    return Step(law, kind, about(claim, key, **values), decisive)


def about(claim: Claim, key: str, /, **values: object) -> Message:
    """A message that may speak of any party to the claim."""
    parties = {
        "claimer": claim.by,
        "partner": claim.by.partner,
        "declarer": claim.declarer,
        "side": claim.by.side,
        "opponents": claim.by.side.other,
        "claimed": claim.tricks,
        "left": claim.position.tricks_left,
    }
    return Message(key, **parties | values)


def as_agreed(claim: Claim, steps: list[Step], why: str) -> Finding:
    """The cards have no say."""
    point = Point(PointKind.SOUND, (), about(claim, f"point.{why}"))
    return Finding(steps, Outcome(claim.tricks, claim.tricks, claim.tricks), lambda: point)


def analysis(law: str, inquiry: Inquiry) -> list[Step]:
    """What the cards show under any of the three laws: the count, the statement's fate, what is proved."""
    claim, outcome, steps = inquiry.claim, inquiry.outcome, []
    count = inquiry.tally() if claim.position.tricks_left >= _WORTH_COUNTING else None
    if count:
        mistaken = claim.beliefs != Beliefs() or outcome.presumed != Beliefs()
        kind, key = (Kind.JUDGMENT, "step.count.his") if mistaken else (Kind.ANALYSIS, "step.count")
        steps.append(step(law, kind, key, claim, parts=_counted(claim, count, outcome.tricks)))
    for name, what in outcome.presumed._asdict().items():
        if what:
            steps.append(step(law, Kind.JUDGMENT, f"step.presumed.{name}", claim, what=sorted(what)[::-1]))
    for number, trick, why in outcome.lapses:
        words = worded(claim.statement[number])
        steps.append(
            step(law, Kind.JUDGMENT, f"step.lapse.{why.name.lower()}", claim, words=words, trick=trick)
        )
    if not outcome.settled:
        values = {"least": outcome.least, "most": outcome.most, "places": _trouble(claim, count)}
        steps.append(step(law, Kind.ANALYSIS, "step.unproved", claim, decisive=False, **values))
    return steps


def _counted(claim: Claim, count: Tally, awarded: int) -> list[Message]:
    def by_suit(tricks: dict[Suit, int]) -> list[Message]:
        return [Message("count.in_suit", n=n, suit=suit) for suit, n in tricks.items()]

    short = count.sure is None or count.sure < claim.tricks
    # A low count, with no break or finesse to account for the rest, would seem to contradict the award.
    fits = count.sure is not None and bool(count.sure >= awarded or count.breaks or count.finesses)
    parts: dict[str, object] = {
        "winners": by_suit(count.winners),
        "developed": by_suit(count.developed),
    }
    if fits:
        parts["sure"] = [count.sure]
    if short:
        parts |= {"breaks": count.breaks, "finesses": count.finesses, "entries": count.blocked}
    return [Message(f"count.part.{name}", what=what) for name, what in parts.items() if what]


def _trouble(claim: Claim, count: Tally | None) -> list[Message]:
    places = {
        "trumps": holding(claim.opposing_cards, claim.position.trump),
        "breaks": count and count.bad_breaks,
        "finesses": count and count.finesses,
        "entries": count and count.blocked,
    }
    return [
        *(Message(f"trouble.{name}", what=what) for name, what in places.items() if what),
        Message("trouble.order"),
    ]


def worded(stated: Stated) -> Message:
    """A step of the statement as it was understood, in whichever language it was said."""
    key = "run" if stated.runs else stated.verb.name.lower()
    what = stated.card if stated.card and stated.verb is not Verb.RUFF else stated.suit
    if what is not None:
        key += ".what"
    if stated.number is not None and not stated.card:
        key += ".number"
    key = "give_up.card" if stated.verb is Verb.GIVE_UP and stated.card else key
    words = Message(f"stated.{key}", what=what, thrown=stated.thrown, n=stated.number)
    if stated.verb is Verb.RUFF and stated.card:
        return Message("stated.with", step=words, card=stated.card)
    if stated.through is not None:
        return Message("stated.through", step=words, seat=stated.through)
    return (
        words if stated.high is None else Message("stated.high" if stated.high else "stated.low", step=words)
    )


def statement(claim: Claim) -> Message:
    """The whole statement."""
    said = [worded(stated) for stated in claim.statement]
    return Message(
        "stated.all", steps=[words for n, words in enumerate(said) if not _repeats(n, said, claim)]
    )


def _repeats(n: int, said: list[Message], claim: Claim) -> bool:
    """Two ruffs are two steps, but a count is said once."""
    return claim.statement[n].verb in (Verb.WINNERS, Verb.TECHNIQUE) and said[n] in said[:n]


def overrides(law: str, claim: Claim, facts: Judgments) -> list[Step]:
    """The director's own view of single plays, on the record."""
    return [
        step(law, Kind.JUDGMENT, key, claim, decisive=True, card=play.card, trick=play.trick)
        for key, plays in (("step.struck_out", facts.struck_out), ("step.allowed", facts.allowed))
        for play in plays
    ]
