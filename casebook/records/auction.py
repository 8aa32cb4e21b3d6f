"""The contract and the declarer, from the calls."""

import re
from collections.abc import Sequence

from casebook.bridge.cards import Seat
from casebook.language import CaseError

_CALL = re.compile(r"[1-7](?:NT?|[SHDC])|PASS?|AP|REDOUBLE|DOUBLE|RDBL|DBL|XX|[^\s!*,.?+-]")
# From a bracket to the last that closes it before another opens, unless only calls lie between.
_EXPLANATION = re.compile(r"\([^)]{0,1000}+\)(?:(?![1-7NTSHDCPRX!]++\))[^()]*+\))*+", re.IGNORECASE)
_DEEPEST = 5
_SUITS = str.maketrans("♠♥♦♣", "SHDC")
_PLAIN = {
    "PASS": "P",
    "PAS": "P",
    "DOUBLE": "X",
    "DBL": "X",
    "D": "X",
    "REDOUBLE": "XX",
    "RDBL": "XX",
    "R": "XX",
}


def split_calls(text: str) -> list[str]:
    """`1Sp2n!d` is 1S, P, 2N and X."""
    calls = _CALL.findall(text.upper().translate(_SUITS))
    return [_PLAIN.get(call, call.removesuffix("T")) for call in calls]


def without_explanations(text: str) -> str:
    """They are in brackets, and may hold more brackets, in pairs or not."""
    bare = text
    for _ in range(_DEEPEST):
        bare = re.sub(r"\([^()]*+\)", "", bare)
    return _EXPLANATION.sub("", text) if "(" in bare or ")" in bare else bare


def written(calls: Sequence[str]) -> tuple[str, ...]:
    """A finished auction as PBN writes it, with exactly the passes that close it."""
    made = ["Pass" if call in ("P", "AP") else call.replace("N", "NT") for call in calls]
    while made[-1:] == ["Pass"]:
        made.pop()
    return (*made, *["Pass"] * (3 if made else 4))


def outcome(calls: Sequence[str], dealer: Seat, played: bool) -> tuple[str, Seat | None]:
    """The contract, "PASS", or nothing if the auction is unfinished. Play stands for the last passes."""
    bid, doubles, declarer, passes = "", "", None, 0
    first_to_name: dict[object, Seat] = {}
    for turns, call in enumerate(calls):
        seat = dealer.after(turns)
        if call in ("P", "AP"):
            passes += 1 if call == "P" else 4
            continue
        passes = 0
        if call in ("X", "XX") and bid:
            doubles = call
        elif re.fullmatch("[1-7][NSHDC]", call):
            bid, doubles, declarer = call, "", first_to_name.setdefault((seat.side, call[1]), seat)
        else:
            raise CaseError("records.call", call=call)
    if not bid:
        return "PASS" if passes >= 4 and not played else "", None
    return (bid + doubles, declarer) if passes >= 3 or played else ("", None)
