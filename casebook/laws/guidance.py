"""Regional guidance (70E2) and class of player (the footnote to Laws 70 and 71), as settings of the book."""

from casebook.laws.facts import Facts
from casebook.play import Setting, Standard

GUIDANCE = {"default": (), "ebu": (Setting.EBU,), "acbl": (Setting.ACBL,)}
CLASSES = {"beginner": (Setting.BEGINNER,), "club": (), "expert": (Setting.EXPERT,)}


def standard(facts: Facts) -> Standard:
    last_word = Standard(struck_out=facts.struck_out, allowed=facts.allowed)
    return last_word.given(*GUIDANCE[facts.guidance], *CLASSES[facts.player_class])


def with_the_benefit_of_the_doubt(facts: Facts) -> Standard:
    return standard(facts).given(Setting.CAREFUL, Setting.FAVOURED)
