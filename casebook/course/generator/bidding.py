"""A plain natural auction, in which the defenders are silent."""

from collections.abc import Sequence

from casebook.bridge.cards import RANKS, SUITS, TEN, Hand, Seat, Suit, holding
from casebook.bridge.score import Contract
from casebook.cases.auction import PASS
from casebook.course.generator.layout import require

GAMES = {None: 3, Suit.S: 4, Suit.H: 4, Suit.D: 5, Suit.C: 5}
_STRAINS = (Suit.C, Suit.D, Suit.H, Suit.S, None)
_RESPONDS, _INVITES, _OPENS, _STRONG, _GAME, _SLAM = 6, 10, 12, 22, 25, 33


class _Bids(list[Contract]):
    """The partners' bids, in turn."""

    def bid(self, strain: Suit | None, at_least: int = 1) -> None:
        level = self[-1].level if self else 1
        if self and _STRAINS.index(strain) <= _STRAINS.index(self[-1].trump):
            level += 1
        self.append(Contract(max(level, at_least), strain))


def auction(deal: Sequence[Hand], declarer: Seat, trump: Suit | None) -> tuple[Seat, list[str], Contract]:
    """The dealer, the calls and the contract; or a `NoRoomError` if the hands would not be bid so."""
    hand, dummy = deal[declarer], deal[declarer.partner]
    for defender in (deal[declarer.after()], deal[declarer.after(3)]):
        require(_points(defender) < (_INVITES if _lengths(defender)[-1] > 5 else 14))
    opener = declarer if _points(hand) >= _OPENS else declarer.partner
    require(_points(deal[opener]) >= _OPENS)
    if opener is not declarer:
        bids = _dummy_opens(hand, dummy, trump)
    elif trump is None:
        bids = _towards_no_trumps(hand, dummy)
    else:
        bids = _towards_a_suit(hand, dummy, trump)
    strength = _points(hand | dummy) + (0 if trump is None else 2)
    level = 6 if strength >= _SLAM else GAMES[trump] if strength >= _GAME else 1
    if level == 6 and trump is not None:
        answers = deal[opener] if len(bids) % 2 else deal[opener.partner]
        bids.bid(None, 4)
        bids.bid(_STRAINS[len([card for card in answers if card.rank == RANKS["A"]]) % 4])
    if bids[-1].trump is not trump or bids[-1].level < level:
        bids.bid(trump, level)
    named = next(turn for turn, bid in enumerate(bids) if bid.trump is trump)
    require(opener.after(2 * named) is declarer)
    return opener, [*(call for bid in bids for call in (repr(bid), PASS)), PASS, PASS], bids[-1]


def _towards_a_suit(hand: Hand, dummy: Hand, trump: Suit) -> _Bids:
    require(len(holding(hand, trump)) == _lengths(hand)[-1])
    bids, points = _Bids(), _points(dummy)
    if _points(hand) >= _STRONG:
        bids += [Contract(2, Suit.C), Contract(2, Suit.D)]
        bids.bid(trump)
        return bids
    require(points >= _RESPONDS - 1)
    bids.bid(trump)
    if len(holding(dummy, trump)) >= 3 and points <= _OPENS:
        bids.bid(trump, 3 if points >= _INVITES else 2)
    else:
        bids.bid(_longest(dummy, but=trump) if points >= _INVITES else None)
        bids.bid(trump, 3 if _points(hand) >= 16 else 2)
    return bids


def _towards_no_trumps(hand: Hand, dummy: Hand) -> _Bids:
    require(_lengths(hand)[0] and _points(dummy) >= _RESPONDS - 1)
    bids, points = _Bids(), _points(hand)
    if _lengths(hand)[0] >= 2 and (15 <= points <= 17 or points >= 20):
        if points > _STRONG:
            bids += [Contract(2, Suit.C), Contract(2, Suit.D)]
        bids.bid(None, 2 if points >= 20 else 1)
        return bids
    bids.bid(_longest(hand))
    bids.bid(_longest(dummy, but=bids[0].trump))
    require(bids[-1].level == 1 or _points(dummy) >= _INVITES)
    bids.bid(None, bids[-1].level + 1 if points >= 18 else 1)
    return bids


def _dummy_opens(hand: Hand, dummy: Hand, trump: Suit | None) -> _Bids:
    require(_points(dummy) < _STRONG and _points(hand) >= _RESPONDS)
    bids, opening = _Bids(), _longest(dummy, but=trump)
    bids.bid(opening)
    bids.bid(_longest(hand, but=opening) if trump is None else trump)
    require(bids[-1].level == 1 or _points(hand) >= _INVITES)
    if len(holding(dummy, trump)) >= 3:
        bids.bid(trump, 3 if _points(dummy) >= 16 else 2)
    else:
        require(len(holding(dummy, opening)) >= 5)
        bids.bid(opening, 3 if _points(dummy) >= 16 else 2)
    return bids


def _points(hand: Hand) -> int:
    return sum(card.rank - TEN for card in hand if card.rank > TEN)


def _lengths(hand: Hand) -> list[int]:
    return sorted(len(holding(hand, suit)) for suit in SUITS)


def _longest(hand: Hand, but: Suit | None = None) -> Suit:
    longest = max((suit for suit in SUITS if suit is not but), key=lambda suit: len(holding(hand, suit)))
    require(len(holding(hand, longest)) >= 4)
    return longest
