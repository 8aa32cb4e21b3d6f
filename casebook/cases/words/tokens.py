"""Text as tokens of the grammar, by each language's vocabulary."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from casebook.bridge.notation import fold, latin

_LOCALE = Path(__file__).parents[2] / "locale"
_SIGNS = dict(zip("♠♥♦♣", "SHDC", strict=True))
_SIGN, _RANK = "[♠♥♦♣♤♡♢♧]\ufe0f?", "(?:10|[AKQJT2-9ΑΚΤ])"
_CONTRACT = rf"[1-7](?:NT|ΧΑ|[SHDCN]|{_SIGN})X{{0,2}}"
_RESULT = rf"(?<![\w+])(?:{_CONTRACT}[ ]?=|(?:{_CONTRACT}[ ]?|(?<!\d[ ]))[+\-−–]\d+(?![ ]?{_SIGN}|\w))"
_WORD = re.compile(
    rf"""(?i)(?P<result>{_RESULT})
    | {_SIGN}(?:{_RANK}+|[ ]{_RANK}|[ ](?-i:{_RANK}+))(?!\w) | {_RANK}{_SIGN}
    | ['’]?[\w\u0300-\u036f]+ | [ ][-–][ ] | \n | \.\.+
    | [^\s"“”„«»‘’'()\[\]\-–\ufe0f\u200b\ufeff]""",
    re.VERBOSE,
)
# BBO's chat writes ♠ as !s.
_CHAT_SIGN = re.compile(r"(?i)(?<!\w)!(?=[shdc](?:10|[akqjt2-9])*\b)")
_STOPS = {**dict.fromkeys(".!;;··\n", "STOP"), **dict.fromkeys(",:—-–&+", "COMMA")}
JOINS = ("STOP", "COMMA", "AND", "BUT", "SINCE", "THEN", "OTHERWISE")


class Token(NamedTuple):
    """`start` and `end` are places in the text."""

    kind: str
    value: str
    start: int
    end: int

    def called(self, kind: str, value: str | None = None) -> "Token":
        return self._replace(kind=kind, value=self.value if value is None else value)


def _key(word: str) -> str:
    return fold(word).replace("’", "'") or word


@cache
def _vocabulary() -> dict[tuple[str, ...], tuple[str, str]]:
    """Every language at once, since players mix them. English and Greek come last, so their meanings stay."""
    table = {}
    for file in sorted(_LOCALE.glob("*/words.yaml"), key=lambda f: (f.parent.name in ("el", "en"), f)):
        for kind, entry in YAML(typ="safe", pure=True).load(file).items():
            for value, phrases in entry.items() if isinstance(entry, dict) else [("", entry)]:
                for phrase in phrases.split(", "):
                    # Only its accent tells the Greek for "or" from "the".
                    words = (phrase,) if kind == "OR" else tuple(_key(w[0]) for w in _WORD.finditer(phrase))
                    table[words] = kind, str(value)
    return table


def tokens(text: str) -> Iterator[Token]:
    words, at = list(_WORD.finditer(_CHAT_SIGN.sub(" ", text))), 0
    keys, longest = [_key(word[0]) for word in words], max(map(len, _vocabulary()))
    while at < len(words):
        found, size = _rank_letter(words, at), 1
        if not found:
            found, size = _listed(words[at][0], keys[at : at + longest])
        for kind, value in found or _unlisted(words[at]):
            yield Token(kind, value, words[at].start(), words[at + size - 1].end())
        at += size


def _listed(word: str, keys: list[str]) -> tuple[list[tuple[str, str]], int]:
    """The longest phrase of the vocabulary that starts here, and its length in words."""
    vocabulary = _vocabulary()
    if vocabulary.get((word.lower(),)) == ("OR", ""):
        return [("OR", "")], 1
    for length in range(len(keys), 0, -1):
        if entry := vocabulary.get(tuple(keys[:length])):
            return [entry], length
    return [], 1


def _rank_letter(words: list[re.Match[str]], at: int) -> list[tuple[str, str]]:
    """A rank's letter in "S A" or "the A of spades", where it would otherwise be a word."""
    before, word, after = (latin(words[n][0]) if 0 <= n < len(words) else "" for n in (at - 1, at, at + 1))
    is_rank = word in ("A", "K", "Q", "J", "T") and (before in _SIGNS.values() or after == "OF")
    return [("RANK", word)] if is_rank else []


def _unlisted(match: re.Match[str]) -> list[tuple[str, str]]:
    word = match[0]
    if match["result"]:
        return _signed(word)
    if word in ("?", "…") or word.startswith(".."):
        return [("UNSURE", ""), ("STOP", "")]
    if word.strip() in _STOPS or word == "\n":
        return [(_STOPS[word.strip() or word], "")]
    if word.isascii() and word.isdigit() and len(word) < 5:
        return [_figure(word)]
    return _cards(word) or [("UNKNOWN", "")]


def _figure(digits: str) -> tuple[str, str]:
    return "NUMBER" if int(digits) <= 13 else "SCORE", str(int(digits))


def _signed(result: str) -> list[tuple[str, str]]:
    """As a score sheet has it: +1, 4S-2, 3NT=."""
    if found := re.search(r"(\D)([0-9]{1,4})$", result):
        return [("PLUS" if found[1] == "+" else "DOWN", ""), _figure(found[2])]
    return [("MAKING" if result.endswith("=") else "UNKNOWN", "")]


def _cards(word: str) -> list[tuple[str, str]]:
    code = latin(word)
    if code in _SIGNS:
        return [("SUIT", f"{_SIGNS[code]} any")]
    code = code.replace(" ", "").translate(str.maketrans(_SIGNS))
    # "As", "hat" and "sat" are words.
    is_code = word.upper() == word or not word.isalpha()
    if re.fullmatch("[SHDC][AKQJT2-9]+", code) and (is_code or len(code) == 2):
        return [("CARD", code[0] + rank) for rank in code[1:]]
    if re.fullmatch("[2-7][SHDC]", code):
        # 3S may be a card, three spade tricks or a contract.
        return [("CARD_OR_COUNT", code[::-1])]
    if re.fullmatch("[AKQJT89][SHDC]", code) and (is_code or code[0] != "A"):
        return [("CARD", code[::-1])]
    if re.fullmatch("[AKQJT2-9]+", code) and (is_code or len(code) == 1):
        return [("RANK", rank) for rank in code]
    return []
