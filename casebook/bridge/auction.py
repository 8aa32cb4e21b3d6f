"""The auction, with calls as PBN writes them."""

from casebook.bridge.cards import SUITS, Suit
from casebook.bridge.score import Contract

PASS, ALL_PASS, DOUBLE, REDOUBLE = "Pass", "AP", "X", "XX"
BIDS = {repr(bid): bid for level in range(1, 8) for bid in (Contract(level, s) for s in (*SUITS, None))}


class Auction:
    """As it stands after the calls made so far. An insufficient bid stands."""

    def __init__(self) -> None:
        self.contract: Contract | None = None
        self.declarer_after = 0
        """How many turns after the dealer the declarer sits."""
        self._turn = self._passes = 0
        self._first_to_name: dict[tuple[int, Suit | None], int] = {}

    @property
    def is_over(self) -> bool:
        return self._passes >= (3 if self.contract else 4)

    def allows(self, call: str) -> bool:
        """Laws 19 and 39. Passes may run on past the end."""
        if call in (PASS, ALL_PASS):
            return True
        if self.is_over:
            return False
        if call in BIDS:
            return True
        if self.contract is None:
            return False
        by_declarers_side = (self._turn - self.declarer_after) % 2 == 0
        if call == DOUBLE:
            return self.contract.doubles == 0 and not by_declarers_side
        return self.contract.doubles == 1 and by_declarers_side

    def make(self, call: str) -> None:
        """Whether or not it is allowed, since a record gives what happened."""
        if call in (PASS, ALL_PASS):
            self._passes += 1 if call == PASS else 4
        elif call in BIDS:
            self.contract, self._passes = BIDS[call], 0
            side = self._turn % 2
            self.declarer_after = self._first_to_name.setdefault((side, self.contract.trump), self._turn)
        elif self.contract:
            self.contract, self._passes = self.contract._replace(doubles=1 if call == DOUBLE else 2), 0
        self._turn += 1
