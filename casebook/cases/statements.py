"""The claimer's statement, read from English or Greek words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from casebook.bridge.cards import Card, Suit
from casebook.bridge.notation import fold, parse_card, parse_suit
from casebook.language import CaseError
from casebook.play.claim import Stated, Verb

_LONGEST_STEP = 200
# A suit's name becomes its sign, with a + if it was plural. Trumps are @.
_SUITS = {
    "♠+": "SPADES|ΠΙΚΕΣ", "♥+": "HEARTS|ΚΟΥΠΕΣ", "♦+": "DIAMONDS|(?<=ΤΑ )ΚΑΡΟ|ΚΑΡΑ", "♣+": "CLUBS|ΣΠΑΘΙΑ",
    "♠": "SPADE|ΠΙΚΑΣ?", "♥": "HEART|ΚΟΥΠΑΣ?", "♦": "DIAMOND|ΚΑΡΟ", "♣": "CLUB|ΣΠΑΘΙ",
    "@+": "TRUMPS|(?<=ΤΑ )ΑΤΟΥ", "@": "(?<!^)TRUMP|^TRUMP(?= FINESSE)|ΑΤΟΥ",
}  # fmt: skip
_RANKS = {
    "A": "ACE|ΑΣΣ?ΟΣ?", "K": "KING|ΡΗΓΑΣ?", "Q": "QUEEN|ΝΤΑΜΑ", "J": "JACK|KNAVE|ΒΑΛΕΣ?", "T": "TEN|ΔΕΚΑΡΙ",
}  # fmt: skip
_TIMES = {"TWO": 2, "TWICE": 2, "THREE": 3, "FOUR": 4, "ΔΥΟ": 2, "ΤΡΙΑ": 3, "ΤΡΕΙΣ": 3}
_FILLER = re.compile(
    r"(?<=.)\b(?:(?:IN|FROM) (?:THE |MY )?(?:HAND|DUMMY)|ΣΤΟΝ? (?:ΜΟΡ|ΧΕΡΙ))\b|"
    r"(?<![♠♥♦♣@♤♡♢♧])\b(?:I|WE|WILL|LL|THEN|THE|A|AN|ONE|MY|YOUR|YOU|OF|OUT|OFF|ALL|LAST|REMAINING|OUTSTANDING|IN|"
    r"DUMMY(?= +\S*[♠♥♦♣@])|"
    r"ΘΑ|ΜΕΤΑ|ΚΑΝΩ|ΣΑΣ|Ο|Η|ΟΙ|ΤΟ|ΤΟΝ|ΤΗ|ΤΗΝ|ΤΑ|ΤΙΣ|ΤΟΥΣ|ΜΟΥ|ΜΙΑ|ΕΝΑ|ΕΝΑΝ|ΤΕΛΕΥΤΑΙΟ)\b"
    r"(?![♠♥♦♣♤♡♢♧])"
)
_JOINS = re.compile(r"[,;·]|\b(?:AND|THEN|ΚΑΙ|ΜΕΤΑ)\b")
_HEIGHT = r"(?: (?P<high>HIGH|ΨΗΛΑ|ΜΕ ΜΕΓΑΛΟ)| (?P<low>LOW|SMALL|ΧΑΜΗΛΑ|ΜΕ ΜΙΚΡΟ))?"
_LOSE = r"(?:LOSE|ΧΑΝΩ)"
_GIVE_UP = rf"(?:GIVE(?: UP)?|CONCEDE|KNOCK|ΔΙΝΩ|ΠΑΡΑΧΩΡΩ|{_LOSE})"
_RUFF = r"(?:(?:OVER)?RUFF|TRUMP|(?:ΠΑΝΩ)?ΚΟΒΩ)"
_TRICK = r"(?: TRICKS?| ΛΕΒΕ| ΜΠΑΖΑ)?"
_PLAY = r"(?:PLAY|LEAD|ΠΑΙΖΩ)"
_CASH = r"(?:CASH|TAKE|RUN|PLAY|LEAD|ΕΙΣΠΡΑΤΤΩ|ΤΡΑΒΑ?Ω|ΠΑΙΖΩ)"
_DISCARD = r"(?:DISCARD|THROW|PITCH|ΞΕΣΚΑΡΤΑΡΩ|ΠΕΤΑΩ)"
_PHRASES = [
    (Verb.LEAD, r"(?:DRAW|PLAY) ROUNDS? (?P<what>\S+)"),
    (Verb.DRAW_TRUMPS, r"(?:(?:DRAW|PULL)(?:ING)?|ΜΑΖΕΥΩ|ΤΡΑΒΑ?Ω|ΒΓΑΖΩ) @\+?"),
    (Verb.DUMMY_IS_GOOD, r"(?:DUMMY|TABLE)(?: IS)? (?:GOOD|HIGH)|ΜΟΡ ΕΙΝΑΙ (?:ΚΑΛΟΣ?|ΜΕΤΡ)"),
    (Verb.HAND_IS_GOOD, r"HAND(?: IS)? (?:GOOD|HIGH)|ΧΕΡΙ ΕΙΝΑΙ (?:ΚΑΛΟ|ΜΕΤΡ)"),
    (Verb.TECHNIQUE, r"SQUEEZE|END ?PLAY|THROW|ΣΚΟΥΙΖ|ΕΝΤΠΛΕΙ"),
    (Verb.WINNERS, r"(?:WINNERS|TOP TRICKS|ΚΕΡΔΙΖΟΥΣΕΣ|ΣΙΓΟΥΡΕΣ ΛΕΒΕ)(?: (?P<list>.+))?"),
    (Verb.WINNERS, rf"(?:HAVE )?REST(?: ARE MINE)?|ΟΛ(?:Α|ΕΣ) ΔΙΚ(?:Α|ΕΣ)|{_GIVE_UP} .*(?:AT END|ΣΤΟ ΤΕΛΟΣ)"),
    (Verb.CROSSRUFF, rf"(?:CROSS ?RUFF|ΣΤΑΥΡΩΤΑ ΚΟΨΙΜΑΤΑ|ΚΟΒΩ ΣΤΑΥΡΩΤΑ){_HEIGHT}|(?P<top>HIGH) CROSS ?RUFF"),
    (Verb.CROSSRUFF, rf"{_RUFF} (?P<what>\S)\+{_HEIGHT}"),
    (Verb.RUFF, rf"{_RUFF}(?: (?P<what>\S+))??{_HEIGHT}(?: (?:WITH|ΜΕ) (?P<with>\S+))?"),
    (Verb.FINESSE, r"(?:TAKE )?(?:FINESSE|ΕΜΠΑΣ)(?: AGAINST| WITH| ΜΕ| ΣΤ\w+)? (?P<what>\S+)"),
    (Verb.FINESSE, r"(?:TAKE )?(?P<what>\S+) FINESSE"),
    (Verb.FINESSE, r"(?P<runs>RUN|ΤΡΕΧΩ) (?P<what>\S[^+])"),
    (Verb.PLAY, rf"(?:CROSS TO|{_DISCARD} LOSER ON) (?P<list>.+)"),
    (Verb.DISCARD, rf"{_DISCARD} (?P<thrown>\S+) (?:ON|ΣΤ\w+) (?P<what>\S+)"),
    (Verb.LOSE, rf"{_LOSE}{_TRICK}(?: TO| ΣΤ\w+)?(?: (?!TRICK)(?P<what>\S+))?{_TRICK}"),
    (Verb.GIVE_UP, rf"{_GIVE_UP}{_TRICK}(?: TO| ΣΤ\w+)?(?: (?!TRICK)(?P<what>\S+))?{_TRICK}"),
    (Verb.LEAD, rf"{_PLAY} (?P<what>\S)"),
    (Verb.CASH, rf"{_CASH} (?P<what>\S\+?)(?: FROM TOP| FOR DROP| ΑΠΟ ΠΑΝΩ)?"),
    (Verb.PLAY, rf"(?:{_CASH} )?(?P<list>.+)"),
]  # fmt: skip


def parse_statement(line: Sequence[str], trump: Suit | None = None) -> tuple[Stated, ...]:
    """A step that is not understood is refused by name, never dropped."""
    return tuple(step for words in line for step in _parse_step(words, trump))


@lru_cache(maxsize=1024)
def _parse_step(words: str, trump: Suit | None) -> tuple[Stated, ...]:
    text = fold(words[:_LONGEST_STEP])
    for phrases in ([text], [part.strip() for part in _JOINS.split(text) if part.strip()]):
        parsed = [_parse_phrase(words, _signs(phrase), trump) for phrase in phrases]
        if parsed and all(parsed) and len(words) <= _LONGEST_STEP:
            return tuple(step for steps in parsed for step in steps)
    raise CaseError("error.step", step=words[:_LONGEST_STEP])


def _signs(text: str) -> str:
    """Suits and cards as signs, with the little words gone: "the ace of spades" is ♠A."""
    # A space after a suit sign would leave the ace of "♠ A" to be taken for an article.
    text = re.sub(r"([♠♥♦♣♤♡♢♧]) (?=[AKQJTΑΚΤ\d]\b|10)", r"\1", re.sub(r"['’]S\b|[.,:'’-]", " ", text))
    for sign, names in _SUITS.items():
        text = re.sub(rf"\b(?:{names})\b", sign, text)
    for letter, names in _RANKS.items():
        text = re.sub(rf"\b(?:{names}) (?:OF )?([♠♥♦♣@])\+?", rf"\g<1>{letter}", text)
        text = re.sub(rf"([♠♥♦♣@]) (?:TO (?:THE )?)?(?:{names})\b", rf"\g<1>{letter}", text)
        text = re.sub(rf"\b(WITH|ΜΕ) (?:THE |ΤΟΝ? |ΤΗΝ? )?(?:{names})\b", rf"\1 @{letter}", text)
    return " ".join(_FILLER.sub(" ", text).split())


def _parse_phrase(words: str, text: str, trump: Suit | None) -> tuple[Stated, ...]:
    times = [_TIMES[word] for word in text.split() if word in _TIMES]
    if times:
        text = " ".join(word.rstrip("+") for word in text.split() if word not in _TIMES)
    for verb, phrase in _PHRASES:
        if match := re.fullmatch(phrase, text):
            with suppress(CaseError):
                steps = _steps(words, verb, match.groupdict(), trump)
                # "Cash two spades" is two rounds, and no longer the whole suit.
                if times and verb in (Verb.CASH, Verb.DRAW_TRUMPS):
                    steps = (Stated(words, Verb.LEAD, steps[0].suit if verb is Verb.CASH else trump),)
                return steps * (times[0] if times else 1)
    return ()


def _steps(words: str, verb: Verb, parts: dict[str, str | None], trump: Suit | None) -> tuple[Stated, ...]:
    def named(part: str) -> Card | Suit | None:
        word = parts.get(part)
        return None if word is None else _card_or_suit(word, trump)

    if listed := parts.get("list"):
        return tuple(Stated(words, verb, card=card) for card in _cards(listed, trump))
    what = named("what")
    card, suit = (what, what.suit) if isinstance(what, Card) else (None, what)
    if verb is Verb.RUFF:
        card = _cards(ruffer, trump)[0] if (ruffer := parts.get("with")) else None
    high = True if parts.get("high") or parts.get("top") else False if parts.get("low") else None
    return (Stated(words, verb, suit, card, high, named("thrown"), bool(parts.get("runs"))),)


def _cards(text: str, trump: Suit | None) -> list[Card]:
    """`SA SK`, `AS`, `S A` or `♠AKQ`."""
    with suppress(CaseError):
        return [parse_card(_with_trump(text, trump))]
    cards = []
    for word in _with_trump(text, trump).replace("10", "T").split():
        if word not in ("AND", "ΚΑΙ"):
            cards += [parse_card(word)] if len(word) < 3 else [parse_card(word[0] + r) for r in word[1:]]
    return cards or [parse_card(text)]


def _card_or_suit(word: str, trump: Suit | None) -> Card | Suit:
    word = _with_trump(word, trump).rstrip("+")
    try:
        return parse_card(word)
    except CaseError:
        return parse_suit(word)


def _with_trump(text: str, trump: Suit | None) -> str:
    return text if trump is None else text.replace("@", trump.symbol)
