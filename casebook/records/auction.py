"""The contract and the declarer, from the calls."""

import re
from collections.abc import Sequence

from casebook.bridge.auction import ALL_PASS, BIDS, DOUBLE, PASS, REDOUBLE, Auction
from casebook.bridge.cards import Seat
from casebook.language import CaseError

_CALL = re.compile(r"[1-7](?:NT?|[SHDC])|PASS?|AP|REDOUBLE|DOUBLE|RDBL|DBL|XX|[^\s!*,.?+-]")
# From a bracket to the last that closes it before another opens, unless only calls lie between.
_EXPLANATION = re.compile(r"\([^)]{0,1000}+\)(?:(?![1-7NTSHDCPRX!]++\))[^()]*+\))*+", re.IGNORECASE)
_DEEPEST = 5
_SUITS = str.maketrans("♠♥♦♣", "SHDC")
_AS_IN_PBN = {
    **dict.fromkeys(("P", "PAS", "PASS"), PASS),
    **dict.fromkeys(("D", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("R", "RDBL", "REDOUBLE"), REDOUBLE),
    **{f"{level}N": f"{level}NT" for level in range(1, 8)},
}


def split_calls(text: str) -> list[str]:
    """`1Sp2n!d` is 1S, Pass, 2NT and X."""
    return [_AS_IN_PBN.get(call, call) for call in _CALL.findall(text.upper().translate(_SUITS))]


def without_explanations(text: str) -> str:
    """They are in brackets, and may hold more brackets, in pairs or not."""
    bare = text
    for _ in range(_DEEPEST):
        bare = re.sub(r"\([^()]*+\)", "", bare)
    return _EXPLANATION.sub("", text) if "(" in bare or ")" in bare else bare


def written(calls: Sequence[str]) -> tuple[str, ...]:
    """A finished auction as PBN writes it, with exactly the passes that close it."""
    made = [PASS if call == ALL_PASS else call for call in calls]
    while made[-1:] == [PASS]:
        made.pop()
    return (*made, *[PASS] * (3 if made else 4))


def outcome(calls: Sequence[str], dealer: Seat, played: bool) -> tuple[str, Seat | None]:
    """The contract, "PASS", or nothing if the auction is unfinished. Play stands for the last passes."""
    auction = Auction()
    for call in calls:
        doubles_a_bid = call in (DOUBLE, REDOUBLE) and auction.contract
        if not (call in BIDS or call in (PASS, ALL_PASS) or doubles_a_bid):
            raise CaseError("records.call", call=call)
        auction.make(call)
    if auction.contract is None:
        return "PASS" if auction.is_over and not played else "", None
    if auction.is_over or played:
        return repr(auction.contract), dealer.after(auction.declarer_after)
    return "", None
