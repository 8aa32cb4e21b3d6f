"""The number of tricks that the words claim."""

from collections.abc import Sequence

from casebook.bridge.cards import holding
from casebook.cases.words.fit import pieces, selects
from casebook.cases.words.phrases import Phrase, Result, Tally
from casebook.language import CaseError
from casebook.laws import Scoring
from casebook.play import Claim, Verb

_COUNTS = {Verb.WINNERS, Tally.RUFFS}


def tricks_claimed(claim: Claim, words: str, line: Sequence[str], scoring: Scoring | None) -> int:
    """A result if he gave one; else all but what he conceded; else the tricks that he counted."""
    left, found = claim.position.tricks_left, pieces(words, line, claim.position.trump)
    said = [(phrase, piece.text) for piece in found for phrase in piece.phrases or ()]
    try:
        phrases = [p for p, text in said if not p.condition or selects(p.condition, claim, text)]
    except CaseError:
        raise CaseError("error.how_many").at("claim.tricks") from None
    results = [phrase for phrase in phrases if isinstance(phrase.verb, Result) and phrase.number is not None]
    verbs = {phrase.verb for phrase in phrases}
    lost = [p.number if p.verb is Verb.LOSE else 1 for p in phrases if p.verb in (Verb.LOSE, Verb.GIVE_UP)]
    counted = [_counted(p, claim) for p in phrases if p.verb in (*_COUNTS, Verb.PLAY, Verb.LEAD, Verb.CASH)]
    unsaid = len(said) > len(phrases) or any(piece.phrases is None for piece in found)
    if results:
        tricks = _result(max(reversed(results), key=lambda phrase: bool(phrase.condition)), claim, scoring)
    elif Result.NONE in verbs:
        tricks = None if None in counted else sum(filter(None, counted))
    elif lost or verbs & {Result.REST, Verb.ALL_GOOD, Verb.DUMMY_IS_GOOD, Verb.HAND_IS_GOOD}:
        tricks = None if None in lost or unsaid else left - sum(filter(None, lost))
    else:
        tricks = (
            sum(filter(None, counted))
            if verbs and verbs <= _COUNTS and None not in counted and not unsaid
            else None
        )
    if tricks is None or not 0 <= tricks <= left:
        raise CaseError("error.how_many").at("claim.tricks")
    return tricks


def _counted(phrase: Phrase, claim: Claim) -> int | None:
    if phrase.what.rank or phrase.verb is Verb.LEAD:
        return 1
    if phrase.number or phrase.what.suit is None or phrase.verb is Verb.CASH:
        return phrase.number
    return max(len(holding(claim.dealt[seat], phrase.what.suit)) for seat in (claim.by, claim.by.partner))


def _result(phrase: Phrase, claim: Claim, scoring: Scoring | None) -> int | None:
    left, number = claim.position.tricks_left, phrase.number or 0
    if phrase.verb is Result.LAST_TRICKS or (phrase.verb is Result.TRICKS and scoring is None):
        return number
    if scoring is None:
        return None
    contract, vulnerable, won = scoring
    if phrase.verb is Result.TRICKS:
        before = 13 - left - won if claim.by_defender else won
        # "Ten tricks" is his total for the board; "three tricks" is more likely of those left.
        return number - before if number > left or number >= max(7, before) else number
    totals = {
        Result.OVERTRICKS: [contract.level + 6 + number],
        Result.MAKING: [6 + number],
        Result.SCORE: [
            total for total in range(won, won + left + 1) if abs(contract.score(total, vulnerable)) == number
        ],
    }[Result(phrase.verb)]
    if len(totals) != 1:
        return None
    return left - (totals[0] - won) if claim.by_defender else totals[0] - won
