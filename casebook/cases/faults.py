"""Pydantic's findings, put as a message that names the field and the cause."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError

from casebook.language import CaseError
from casebook.laws.facts import Fields

_KINDS = {
    "missing": "missing",
    "bool": "expected_yes_or_no",
    "int": "expected_number",
    "greater": "expected_number",
    "less": "expected_number",
    "string": "expected_text",
    "tuple": "expected_list",
    "too": "too_many",
    "dict": "expected_fields",
    "model": "expected_fields",
}


def explain(error: ValidationError, names: Iterable[str] = ()) -> CaseError:
    """A misspelling is looked for among `names`, or else among all the fields of a case."""
    faults = error.errors()
    # A misspelt name is also a missing one, and the misspelling is the cause.
    fault = next(
        (fault for fault in faults if fault["type"] in ("extra_forbidden", "invalid_key")), faults[0]
    )
    field = ".".join(str(part)[:60] for part in fault["loc"] if isinstance(part, str) and part != "[key]")
    context = fault.get("ctx", {})
    if isinstance(context.get("error"), CaseError):
        cause: CaseError = context["error"]
    elif fault["type"] in ("extra_forbidden", "invalid_key"):
        known = names or {name for part in Fields.__subclasses__() for name in part.model_fields}
        cause = unknown(str(fault["loc"][-1]), known)
    elif fault["type"] == "literal_error":
        cause = CaseError("error.choice", choices=context["expected"].replace(" or ", ", "))
    else:
        cause = CaseError(f"error.{_KINDS.get(fault['type'].partition('_')[0], 'invalid')}")
    return cause.at(field)


def unknown(name: str, names: Iterable[str]) -> CaseError:
    names = sorted(names)
    if name in names:
        return CaseError("error.misplaced", name=name)
    if len(name.split()) > 2:
        return CaseError("error.unquoted", name=name)
    close = get_close_matches(name.lower(), names, 1)
    return (
        CaseError("error.misspelt", name=name, close=close[0])
        if close
        else CaseError("error.unknown", name=name)
    )
