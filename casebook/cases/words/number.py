"""The number of tricks that the words claim. They give one only if all of them were read, and they agree."""

from collections.abc import Sequence

from casebook.bridge.cards import holding
from casebook.cases.words.fit import pieces
from casebook.cases.words.phrases import ALL_HIS, Counted, Phrase, Result, Thing
from casebook.language import CaseError
from casebook.laws import Scoring
from casebook.play import Claim, Verb

_QUOTED = 200
_COUNTS = (Verb.WINNERS, Counted.RUFFS)
_CONCESSIONS = (Verb.LOSE, Verb.GIVE_UP)


def tricks_claimed(claim: Claim, words: str, line: Sequence[str], scoring: Scoring | None) -> int:
    """A result if he gave one; else all but what he conceded; else the tricks that he counted."""
    if claim.unread:
        raise CaseError("error.how_many_unread", words=" … ".join(claim.unread)[:_QUOTED]).at("claim.tricks")
    phrases = _all_read(claim, words, line)
    totals = _totals(phrases, claim, scoring) or _implied(phrases, claim)
    tricks = totals.pop() if len(totals) == 1 else None
    if tricks is None or not 0 <= tricks <= claim.position.tricks_left:
        raise CaseError("error.how_many").at("claim.tricks")
    return tricks


def other_number_said(claim: Claim, scoring: Scoring | None) -> int | None:
    """The number that the words give, if it is plainly not the one entered."""
    phrases, left = _all_read(claim, claim.words, ()), claim.position.tricks_left
    totals = _totals(phrases, claim, scoring)
    if not totals and (most := _all_but_the_conceded(phrases, claim)) is not None and most < claim.tricks:
        totals = {most}
    said = totals.pop() if len(totals) == 1 else None
    return said if said is not None and said != claim.tricks and 0 <= said <= left else None


def _all_read(claim: Claim, words: str, line: Sequence[str]) -> list[Phrase]:
    """No phrases, unless every piece was read and no trick hangs on a condition."""
    found = pieces(words, line, claim.position.trump)
    phrases = [phrase for piece in found for phrase in piece.phrases or ()]
    if claim.unread or any(piece.phrases is None for piece in found):
        return []
    if any(p.condition and (not p.is_played or p.verb is Verb.GIVE_UP or p.for_the_rest) for p in phrases):
        return []
    return phrases


def _totals(phrases: list[Phrase], claim: Claim, scoring: Scoring | None) -> set[int | None]:
    """Every total that he states. None is for one that cannot be worked out."""
    results = _results(phrases)
    totals = {_result(phrase, claim, scoring) for phrase in results}
    most = _all_but_the_conceded(phrases, claim)
    if any(phrase.verb in ALL_HIS or phrase.for_the_rest for phrase in phrases):
        # Plays before "the rest" may cost tricks that he does not name, so then a result overrules it.
        if not totals or not any(phrase.is_played for phrase in phrases):
            totals.add(most)
    elif totals and not _leaves_room(totals, most, results, claim):
        totals.add(most)
    if any(phrase.verb is Result.NONE for phrase in phrases) and not results:
        totals.add(_sum_of(phrases, claim))
    return totals


def _results(phrases: list[Phrase]) -> list[Phrase]:
    results = [p for p in phrases if isinstance(p.verb, Result) and p.number is not None]
    # "Making, with an overtrick" is one result.
    if any(p.verb is not Result.OVERTRICKS or (p.number or 0) > 0 for p in results):
        return [p for p in results if (p.verb, p.number) != (Result.OVERTRICKS, 0)]
    return results


def _leaves_room(totals: set[int | None], most: int | None, results: list[Phrase], claim: Claim) -> bool:
    """For the tricks that he conceded: of those left, or as in "ten for me, three for you" of the deal."""
    if most is None or all(total is None or total <= most for total in totals):
        return True
    return most >= 0 and (results[0].number or 0) + claim.position.tricks_left - most == 13


def _implied(phrases: list[Phrase], claim: Claim) -> set[int | None]:
    if any(phrase.verb in _CONCESSIONS for phrase in phrases):
        most = _all_but_the_conceded(phrases, claim)
        counted = [phrase for phrase in phrases if phrase.verb in _COUNTS and not phrase.among_others]
        return {most, _sum_of(counted, claim)} if counted else {most}
    if phrases and all(phrase.verb in _COUNTS and not phrase.among_others for phrase in phrases):
        return {_sum_of(phrases, claim)}
    return set()


def _all_but_the_conceded(phrases: list[Phrase], claim: Claim) -> int | None:
    conceded = [phrase for phrase in phrases if phrase.verb in _CONCESSIONS]
    lost = [phrase.number if phrase.verb is Verb.LOSE else 1 for phrase in conceded]
    if None in lost:
        return None
    numbers = [number or 0 for number in lost]
    plain = [n for n, phrase in zip(numbers, conceded, strict=True) if phrase.what == Thing()]
    if not plain or len(numbers) == 1:
        return claim.position.tricks_left - sum(numbers)
    # "Two tricks, a club and a diamond" names the same tricks twice. "A club and a trick" may do so.
    named_twice = len(numbers) > 2 and sum(numbers) == 2 * plain[0]
    return claim.position.tricks_left - plain[0] if named_twice else None


def _sum_of(phrases: list[Phrase], claim: Claim) -> int | None:
    """His own tricks, as he lists them."""
    counted = [_counted(p, claim) for p in phrases if p.verb in _COUNTS or p.is_played]
    return None if None in counted else sum(filter(None, counted))


def _counted(phrase: Phrase, claim: Claim) -> int | None:
    if phrase.verb not in (*_COUNTS, Verb.PLAY):
        return None
    if phrase.what.rank:
        return 1
    if phrase.number is not None or phrase.what.suit is None:
        return phrase.number
    return max(len(holding(claim.dealt[seat], phrase.what.suit)) for seat in (claim.by, claim.by.partner))


def _result(phrase: Phrase, claim: Claim, scoring: Scoring | None) -> int | None:
    left, number = claim.position.tricks_left, phrase.number or 0
    if phrase.verb is Result.LAST_TRICKS or (phrase.verb is Result.TRICKS and scoring is None):
        return number
    if scoring is None:
        return None
    if phrase.verb is Result.TRICKS:
        return _of_those_left(number, claim, scoring)
    totals = _for_declarer(phrase, left, scoring)
    if len(totals) != 1:
        return None
    to_come = totals[0] - scoring.tricks_won
    return left - to_come if claim.by_defender else to_come


def _of_those_left(number: int, claim: Claim, scoring: Scoring) -> int | None:
    """ "Ten tricks" is his total for the board; "three tricks" is of those left."""
    left = claim.position.tricks_left
    before = 13 - left - scoring.tricks_won if claim.by_defender else scoring.tricks_won
    if number > left or not before:
        return number - before
    if number < max(7, before):
        return number
    # Near the contract he means the total. Far below it, he may mean either.
    return number - before if number >= scoring.contract.level + 5 else None


def _for_declarer(phrase: Phrase, left: int, scoring: Scoring) -> list[int]:
    """The totals for the board that a result can mean."""
    contract, won = scoring.contract, scoring.tricks_won
    number = phrase.number or 0
    if phrase.verb is Result.OVERTRICKS:
        return [contract.level + 6 + number]
    if phrase.verb is Result.MAKING:
        # "Making two" in four spades may be two tricks, or two over.
        return [6 + number] if number >= contract.level else []
    return [total for total in range(won, won + left + 1) if number in map(abs, scoring.scores(total))]
