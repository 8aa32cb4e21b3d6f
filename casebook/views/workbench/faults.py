"""What is wrong with a case, in the form's own labels."""

from casebook.language import CaseError, Language, catalogue, say
from casebook.views import markup

_LABELS = {
    "deal": "bench.deal",
    "play": "bench.earlier_play",
    "contract": "bench.contract",
    "story": "bench.notes",
}


def explain(error: CaseError, lang: Language) -> str:
    return ": ".join(
        filter(None, (error.file, _label(error.field, lang), relabel(error.cause.text(lang), lang)))
    )


def fault(error: CaseError, lang: Language) -> str:
    return markup.fault(explain(error, lang))


def relabel(words: str, lang: Language) -> str:
    """The one fact that a message names in its text."""
    return words.replace("revoke_by", say("quoted", lang, words=say("fact.revoke_by", lang)))


def _label(field: str, lang: Language) -> str:
    """A part of a file that the form does not have keeps its name."""
    name = field.removeprefix("facts.").removeprefix("claim.").partition(".")[0]
    key = f"fact.{name}" if field.startswith("facts.") else _LABELS.get(name, f"bench.{name}")
    if field in ("claim", "facts") or key not in catalogue(lang):
        return field.removeprefix("facts.")
    return say("quoted", lang, words=say(key, lang))
