"""A plain natural auction, in which the defenders are silent."""

from collections.abc import Sequence

from casebook.bridge.auction import PASS
from casebook.bridge.cards import RANKS, SUITS, TEN, Hand, Seat, Suit, holding
from casebook.bridge.score import Contract
from casebook.course.generator.layout import require

GAMES = {None: 3, Suit.S: 4, Suit.H: 4, Suit.D: 5, Suit.C: 5}
_STRAINS = (Suit.C, Suit.D, Suit.H, Suit.S, None)
_MAJORS = (Suit.S, Suit.H)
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
        require(not _would_compete(defender))
    if trump not in _MAJORS:
        require(all(len(holding(hand | dummy, major)) < 8 for major in _MAJORS))
    opener = declarer if _points(hand) >= _OPENS else declarer.partner
    require(_points(deal[opener]) >= _OPENS)
    if opener is not declarer:
        bids = _dummy_opens(hand, dummy, trump)
    elif trump is None:
        bids = _towards_no_trumps(hand, dummy)
    else:
        bids = _towards_a_suit(hand, dummy, trump)
    if bids[:2] == [Contract(1, Suit.S), Contract(2, Suit.H)]:
        require(len(holding(deal[opener.partner], Suit.H)) >= 5)
    _to_the_contract(bids, deal[opener], deal[opener.partner], trump)
    named = next(turn for turn, bid in enumerate(bids) if bid.trump is trump)
    require(opener.after(2 * named) is declarer)
    return opener, [*(call for bid in bids for call in (repr(bid), PASS)), PASS, PASS], bids[-1]


def _to_the_contract(bids: _Bids, opener: Hand, responder: Hand, trump: Suit | None) -> None:
    """A slam in a suit goes by way of Blackwood."""
    strength = _points(opener | responder) + (0 if trump is None else 2)
    level = 6 if strength >= _SLAM else GAMES[trump] if strength >= _GAME else 1
    if level == 6 and trump is not None:
        answers = opener if len(bids) % 2 else responder
        bids.bid(None, 4)
        bids.bid(_STRAINS[len([card for card in answers if card.rank == RANKS["A"]]) % 4])
    if bids[-1].trump is not trump or bids[-1].level < level:
        bids.bid(trump, level)


def _would_compete(hand: Hand) -> bool:
    """With an overcall, a weak jump or a double."""
    longest = _longest(hand)
    length, in_the_suit = len(holding(hand, longest)), _points(frozenset(holding(hand, longest)))
    if length > 5:
        return _points(hand) >= _INVITES - 1 or in_the_suit >= 5
    if length == 5:
        good = in_the_suit >= 6 or _lengths(hand)[-2] == 5
        return _points(hand) >= (_INVITES - 1 if good else _INVITES + 1)
    return _points(hand) >= 14


def _opening(hand: Hand) -> Suit:
    """A major promises five cards."""
    longest = _longest(hand)
    if len(holding(hand, longest)) >= 5:
        return longest
    return max((Suit.C, Suit.D), key=lambda minor: len(holding(hand, minor)))


def _opens_one_no_trump(hand: Hand) -> bool:
    return _lengths(hand)[0] >= 2 and _lengths(hand)[1] >= 3 and 15 <= _points(hand) <= 17


def _supports(hand: Hand, trump: Suit | None) -> bool:
    return len(holding(hand, trump)) >= (3 if trump in _MAJORS else 4)


def _major_to_show(hand: Hand, opening: Suit) -> Suit | None:
    """One that responder can bid at the one level: the longer, or hearts with four of each."""
    above = [major for major in _MAJORS if _STRAINS.index(major) > _STRAINS.index(opening)]
    held = [major for major in reversed(above) if len(holding(hand, major)) >= 4]
    return max(held, key=lambda major: len(holding(hand, major)), default=None)


def _response(hand: Hand, opening: Suit) -> Suit:
    major = _major_to_show(hand, opening)
    return _longest(hand, but=opening) if major is None else major


def _towards_a_suit(hand: Hand, dummy: Hand, trump: Suit) -> _Bids:
    require(_opening(hand) is trump)
    bids, points = _Bids(), _points(dummy)
    if _points(hand) >= _STRONG:
        bids += [Contract(2, Suit.C), Contract(2, Suit.D)]
        bids.bid(trump)
        return bids
    require(points >= _RESPONDS - 1 and (trump in _MAJORS or not _opens_one_no_trump(hand)))
    bids.bid(trump)
    raises = _supports(dummy, trump) and points <= _OPENS
    if (major := _major_to_show(dummy, trump)) is not None and not (raises and trump in _MAJORS):
        # Opener would show a major of his own next.
        require(_major_to_show(hand, major) is None)
        bids.bid(major)
        bids.bid(trump, 3 if _points(hand) >= 16 else 2)
    elif raises:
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
    bids.bid(_opening(hand))
    bids.bid(_response(dummy, _opening(hand)))
    require(bids[-1].level == 1 or _points(dummy) >= _INVITES)
    bids.bid(None, bids[-1].level + 1 if points >= 18 else 1)
    return bids


def _dummy_opens(hand: Hand, dummy: Hand, trump: Suit | None) -> _Bids:
    require(_points(dummy) < _STRONG and _points(hand) >= _RESPONDS)
    bids, opening = _Bids(), _opening(dummy)
    require(opening is not trump and not _opens_one_no_trump(dummy))
    bids.bid(opening)
    bids.bid(_response(hand, opening))
    require(trump in (None, bids[-1].trump))
    require(bids[-1].level == 1 or _points(hand) >= _INVITES)
    if _supports(dummy, trump):
        require(_points(dummy) < 16 or len(holding(dummy, trump)) >= 4)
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
