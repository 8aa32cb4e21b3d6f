"""The auction of a case, checked against its contract and declarer."""

from collections.abc import Sequence

from casebook.bridge.auction import ALL_PASS, DOUBLE, PASS, REDOUBLE, Auction
from casebook.bridge.cards import Seat, Suit
from casebook.bridge.notation import fold, parse_contract
from casebook.bridge.score import Contract
from casebook.language import CaseError

MOST_CALLS = 320
_SPELLINGS = {
    PASS: ("P", "PASS", "-", "ΠΑΣΟ"),
    DOUBLE: ("X", "Χ", "×", "D", "DBL", "DOUBLE", "ΚΟΝΤΡ"),
    REDOUBLE: ("XX", "ΧΧ", "××", "R", "RDBL", "REDOUBLE", "ΣΥΡΚΟΝΤΡ"),
    ALL_PASS: ("AP",),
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
    auction = Auction()
    for number, call in enumerate(calls, 1):
        if not auction.allows(call):
            raise CaseError("cards.call_out_of_place", call=call, n=number)
        auction.make(call)
    if auction.contract is None:
        raise CaseError("cards.no_bid")
    return auction.contract, auction.declarer_after
