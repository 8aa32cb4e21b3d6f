"""The auction of a case, checked against its contract and declarer."""

from collections.abc import Sequence

from casebook.bridge.cards import Seat, Suit
from casebook.bridge.notation import fold, parse_contract
from casebook.bridge.score import Contract
from casebook.language import CaseError

PASS = "Pass"
MOST_CALLS = 320
_SPELLINGS = {
    PASS: ("P", "PASS", "-", "ΠΑΣΟ"),
    "X": ("X", "Χ", "×", "D", "DBL", "DOUBLE", "ΚΟΝΤΡ"),
    "XX": ("XX", "ΧΧ", "××", "R", "RDBL", "REDOUBLE", "ΣΥΡΚΟΝΤΡ"),
    "AP": ("AP",),
}


def parse_call(text: str) -> str:
    """As PBN writes it. An alert's mark is dropped."""
    word = fold(text).rstrip("!*")
    for call, spellings in _SPELLINGS.items():
        if word in spellings:
            return call
    try:
        if not (bid := parse_contract(word)).doubles:
            return repr(bid)
    except CaseError:
        pass
    raise CaseError("cards.call", text=text[:60])


def settle(
    calls: Sequence[str], dealer: Seat | None, declarer: Seat, trump: Suit | None, stated: Contract | None
) -> tuple[Contract, Seat]:
    """The contract and the dealer. The last passes may be left out, and an insufficient bid may stand."""
    contract, turns = _outcome(calls)
    if dealer is None:
        dealer = declarer.after(-turns)
    if contract.trump is not trump or stated not in (None, contract) or dealer.after(turns) is not declarer:
        raise CaseError("cards.other_contract", contract=contract, seat=dealer.after(turns))
    return contract, dealer


def _outcome(calls: Sequence[str]) -> tuple[Contract, int]:
    """The contract, and how many turns after the dealer its declarer sits."""
    contract, bidder, passes = None, 0, 0
    first_to_name: dict[tuple[int, Suit | None], int] = {}
    for turn, call in enumerate(calls):
        if call in (PASS, "AP"):
            passes += 1 if call == PASS else 4
            continue
        if passes >= (3 if contract else 4):
            raise CaseError("cards.call_out_of_place", call=call, n=turn + 1)
        passes = 0
        if call not in ("X", "XX"):
            contract = parse_contract(call)
            bidder = first_to_name.setdefault((turn % 2, contract.trump), turn)
        elif contract and contract.doubles == len(call) - 1 and (turn - bidder) % 2 == len(call) % 2:
            contract = contract._replace(doubles=len(call))
        else:
            raise CaseError("cards.call_out_of_place", call=call, n=turn + 1)
    if contract is None:
        raise CaseError("cards.no_bid")
    return contract, bidder
