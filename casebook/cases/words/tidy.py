"""The words that depend on their neighbours.

A word is dropped only in a place where it can mean nothing. Anywhere else it stays, and unless the grammar
has a use for it, its clause goes unread.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from casebook.bridge.notation import latin
from casebook.cases.words.tokens import JOINS, Token

PLAYS = (
    *("DRAW", "DRAW_TRUMPS", "CASH", "PLAY", "RUN", "LET", "RUFF", "CROSSRUFF", "FINESSE", "DISCARD"),
    *("GIVE", "LOSE", "CROSS", "TAKE", "WIN", "KNOCK", "SET_UP", "STRIP", "DROP"),
)
VERBS = (
    *PLAYS,
    "HAVE",
    "GIVE_ME",
    "YOU_TAKE",
    "MAKING",
    "GOES",
    "CARES",
    "ENDPLAY",
    "SQUEEZE",
    "KNOW",
    "RIDE",
)
_CARDS = ("SUIT", "TRUMP", "RANK", "CARD", "HONOURS")
_NOUNS = (
    *_CARDS,
    *(
        "NUMBER",
        "TRICK",
        "ROUND",
        "WINNER",
        "LOSER",
        "REST",
        "LAST",
        "GROUP",
        "DUMMY",
        "HAND",
        "PARTNER",
        "SEAT",
    ),
    *("RUFF", "CROSSRUFF", "FINESSE", "RUFFING_FINESSE", "DROP", "MAKING", "SQUEEZE", "ENDPLAY", "IT"),
    *("ADJECTIVE", "LOSE", "GOOD", "HIGH", "LOW", "THEY"),
)
_PREDICATES = (
    *(
        "GOOD",
        "HIGH",
        "MINE",
        "YOURS",
        "WINNER",
        "LOSER",
        "REST",
        "NUMBER",
        "SPLIT",
        "SCORE",
        "DOWN",
        "PLUS",
        "OFF",
    ),
    *(
        "ONSIDE",
        "OFFSIDE",
        "BREAK",
        "BREAK_BADLY",
        "VOID",
        "ON",
        "WITH",
        "AT",
        "OUT",
        "NOT",
        "PAST",
        "NO_FINESSE",
    ),
)


class Spot(NamedTuple):
    """One token among the others."""

    said: list[Token]
    at: int

    def __call__(self, steps: int = 0) -> Token:
        """The token so many steps on; past either end, a full stop."""
        if 0 <= self.at + steps < len(self.said):
            return self.said[self.at + steps]
        return Token("STOP", "", -2, -2)

    @property
    def before(self) -> str:
        return self(-1).kind

    @property
    def kind(self) -> str:
        return self().kind

    @property
    def next(self) -> str:
        return self(1).kind


Replacement = list[Token] | None
"""What takes the token's place; None leaves it as it is."""


def tidied(found: list[Token]) -> list[Token]:
    said = list(_with_asides_as_chat([token for token in found if token.kind != "FILLER"]))
    for decide in _IN_ORDER:
        changes = [decide(Spot(said, at)) for at in range(len(said))]
        said = [new for old, change in zip(said, changes, strict=True) for new in _or_same(change, old)]
    return said


def _or_same(change: Replacement, token: Token) -> list[Token]:
    return [token] if change is None else change


def _with_asides_as_chat(said: list[Token]) -> Iterator[Token]:
    """ "Whatever you lead" and "however the clubs lie" add nothing."""
    at = 0
    while at < len(said):
        end = _end_of_aside(said, at) if said[at].kind == "WHATEVER" else None
        yield said[at] if end is None else said[at].called("CHAT")
        at = at + 1 if end is None else end


def _end_of_aside(said: list[Token], at: int) -> int | None:
    about, end = ("YOU", "THEY", "SEAT", "SUIT", "TRUMP", "THE", "OF", "RANK", "CARD", "STRAY"), at + 1
    while Spot(said, end).kind in about:
        end += 1
    verb, end = Spot(said, end).kind, end + 1
    if verb not in ("PLAY", "DO", "BREAK", "DISCARD", "HAVE"):
        return None
    while verb == "HAVE" and Spot(said, end).kind in about:
        end += 1
    return end


def _chat(spot: Spot) -> Replacement:
    if spot.kind != "CHAT":
        return None
    edges = (*JOINS, "CHAT", "UNSURE")
    if spot.before in JOINS and spot.next == "UNSURE":
        return []
    return [] if spot.before in edges or spot.next in edges else None


def _split(spot: Spot) -> Replacement:
    """Two numbers in a row are a break."""

    def opens(first: Token, second: Token) -> bool:
        return first.kind == second.kind == "NUMBER" and not first.value == second.value == "1"

    if opens(spot(), spot(1)):
        return []
    return [spot().called("SPLIT", f"{spot(-1).value}-{spot().value}")] if opens(spot(-1), spot()) else None


def _rank(spot: Spot) -> Replacement:
    """The nine of clubs, the club nine and "with the nine", but not nine clubs."""
    if spot.kind != "NUMBER" or not 2 <= int(spot().value) <= 10 or not _is_a_rank(spot):
        return None
    if spot(-2).kind == "HAVE" and spot.before in ("MY", "YOUR") and spot.next in JOINS:
        # "I make my nine" may be a card or a contract.
        return [spot().called("UNKNOWN")]
    return [spot().called("RANK", latin(spot().value))]


def _is_a_rank(spot: Spot) -> bool:
    counted = ("TRICK", "ROUND", "RUFF", "LOSER", "WINNER", "FINESSE")
    if spot.next == "OF":
        return spot(2).kind in ("SUIT", "TRUMP")
    if spot.next == "SUIT":
        return spot(1).value.endswith(" one") and spot(2).kind not in counted
    if spot.next in (
        *counted,
        *_CARDS,
        "HIGH",
        "LOW",
        "PLUS",
        "DOWN",
        "OFF",
        "MORE",
        "ADJECTIVE",
        "GROUP",
        "LAST",
    ):
        return spot.next == "RANK" and spot.before == "RANK"
    if spot.before == "SUIT":
        return not spot(-1).value.endswith("many")
    if spot.before in ("THE", "MY", "YOUR"):
        return True
    return spot.before in ("RANK", "TO", "WITH", "FINESSE", "RUN", "AT")


def _determiner(spot: Spot) -> Replacement:
    if spot.kind in ("THE", "MY", "ADJECTIVE") and spot.next in (*_NOUNS, "THE", "OUT"):
        return []
    if (spot.before, spot.kind, spot.next) == ("THE", "ADJECTIVE", "CARES"):
        return []
    if (spot.before, spot.kind, spot.next) == ("THE", "ADJECTIVE", "IS"):
        # "The other" is one trick.
        return [spot().called("NUMBER", "1")]
    return [] if _only_describes(spot) or _says_whose(spot) else None


def _only_describes(spot: Spot) -> bool:
    """As in "the outstanding trump" and "my losing club"."""
    if spot.kind == "OUT":
        return spot.before in ("THE", "YOUR") and spot.next in _CARDS
    return spot.kind == "LOSE" and spot.before in ("THE", "MY", "NUMBER") and spot.next in ("SUIT", "TRUMP")


def _says_whose(spot: Spot) -> bool:
    """In "dummy's ace", the 's may have been taken for "is"."""
    if spot.kind == "POSSESSIVE":
        return spot.before in _NOUNS
    if (spot.kind, spot.next) == ("DUMMY", "IS"):
        return spot(2).kind in (*_CARDS, "ADJECTIVE")
    return spot.before in ("DUMMY", "CROSS") and spot.kind == "IS" and spot.next in (*_CARDS, "ADJECTIVE")


def _idle_word(spot: Spot) -> Replacement:
    if spot.kind == "ALL":
        return _all(spot)
    if spot.kind == "TO" and spot.next in PLAYS and spot.before in ("CROSS", "DUMMY", "HAND"):
        return [spot().called("THEN")]
    return [] if _adds_nothing(spot) else None


def _adds_nothing(spot: Spot) -> bool:
    match spot.kind:
        case "OF":
            return spot.before in _NOUNS and spot.next in _NOUNS
        case "IT":
            return spot.next in ("SUIT", "TRUMP", "LOW") and spot.before not in JOINS
        case "NUMBER":
            # To draw their last two trumps is to draw trumps, in however many rounds.
            draws_the_last = spot(-2).kind == "DRAW" and spot.before in ("LAST", "YOUR")
            return draws_the_last and spot.next == "SUIT" and spot(1).value.startswith("trumps")
        case "LAST":
            return spot.next in _CARDS or spot(2).kind in ("SUIT", "TRUMP")
        case "LEFT":
            return spot.before in (*_CARDS, "WINNER", "LOSER", "REST") and spot(-2).kind != "NOT"
        case "OUT":
            return spot.before in ("DRAW", "RUFF", "KNOCK") or spot(-2).kind in ("RUFF", "KNOCK")
    return False


def _all(spot: Spot) -> Replacement:
    if spot.next == "OUT":
        return [] if spot.before == "IS" else [spot().called("IS")]
    if spot.next in ("PAST", "WINNER", *_CARDS):
        return []
    if spot.next in ("GOOD", "HIGH") and spot.before not in JOINS:
        return []
    return [spot().called("LAST" if spot.next == "NUMBER" else "REST")]


def _trump(spot: Spot) -> Replacement:
    if spot.kind != "TRUMP":
        return None
    starts = spot.before in (*JOINS, "ME", "WILL")
    is_verb = starts and spot.next in (*_CARDS, "NUMBER", "IT", "HIGH", "LOW", "WITH", "THE", "MY")
    if is_verb or len(spot.said) == 1:
        return [spot().called("RUFF")]
    return [spot().called("SUIT", "trumps one")]


def _any_honour(spot: Spot) -> Replacement:
    """In "two aces and a king", the king is of no suit in particular."""
    if spot.kind != "RANK" or spot().value not in "AKQJ" or spot(-1)[:2] != ("NUMBER", "1"):
        return None
    has_suit = spot.next in ("SUIT", "RANK") or (spot.next, spot(2).kind) == ("AT", "SUIT")
    return None if has_suit else [spot().called("HONOURS")]


def _auxiliary(spot: Spot) -> Replacement:
    """The future is how players speak of their line. The past and the conditional stay."""
    if spot.kind == "WILL" and spot.next in (*VERBS, "WILL", "IS", "NO_FINESSE", "CLITIC"):
        return []
    if spot.kind in ("PERFECT", "HAVE") and spot.next == "PAST":
        return []
    if spot.kind == "PERFECT":
        return [] if spot.next == "HAVE" else [spot().called("HAVE", "holds")]
    if spot.kind == "IS" and (spot.next in (*VERBS, *_PREDICATES, "WILL") or spot.before == "GOOD"):
        return []
    if spot.kind == "IS" and spot.before in ("MINE", "YOURS") and spot.next in JOINS:
        return []
    if (spot.before, spot()[:2]) == ("IS", ("OUT", "")):
        return [spot().called("OUT", "are")]
    return None


def _join(spot: Spot) -> Replacement:
    token, mid_clause = spot(), spot.before not in JOINS
    here = token._replace(end=token.start)
    if _means_except(spot):
        return [here.called("COMMA"), token.called("EXCEPT")]
    if token.kind == "EXCEPT" and mid_clause:
        return [here.called("COMMA"), token]
    if token.kind == "BEFORE" and mid_clause and spot.next not in (*JOINS, "IT"):
        return [token.called("THEN")]
    if token.kind in ("AFTER", "INSTEAD_OF") and mid_clause:
        return [here.called("COMMA", "unspoken"), token]
    if token.kind == "PLUS" and spot.before in _CARDS and spot.next not in JOINS:
        return [token.called("AND")]
    return [] if token.kind in ("COMMA", "AND") and spot.next == "RANK" and _is_listing_ranks(spot) else None


def _means_except(spot: Spot) -> bool:
    """As in "all but one" and "the rest minus one"."""
    if spot.kind == "BUT":
        follows_a_claim = spot.before in ("REST", "MINE", "YOURS", "GOOD")
        return follows_a_claim and spot.next in (*_CARDS, "NUMBER", "LOW", "LAST")
    return spot.kind == "DOWN" and spot.before == "REST"


def _is_listing_ranks(spot: Spot) -> bool:
    """The ace, king and queen of a suit are one clause; a heart to the ace and the king of clubs are two."""
    back = -1
    while spot(back).kind == "RANK" or (
        spot(back).kind in ("COMMA", "AND") and spot(back - 1).kind == "RANK"
    ):
        back -= 1
    return spot.before == "RANK" and spot(back).kind not in ("SUIT", "TO", "AT", "ON", "WITH", "FOR")


def _imperative(spot: Spot) -> Replacement:
    """With no subject, "take the rest" may be said to the opponents."""
    said_to_them = spot()[:2] == ("TAKE", "") and spot.before in ("STOP", "COMMA", "THEN")
    if said_to_them and spot.next in ("REST", "NUMBER", "LAST") and spot(2).kind not in ("FINESSE", "RUFF"):
        return [spot().called("UNKNOWN")]
    return None


_IN_ORDER: tuple[Callable[[Spot], Replacement], ...] = (
    _chat,
    _split,
    _rank,
    _trump,
    _determiner,
    _idle_word,
    _any_honour,
    _auxiliary,
    _join,
    _imperative,
)
