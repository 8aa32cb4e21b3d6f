"""A mistake in a call, as a sentence in the call's language."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import ParamSpec, TypeVar

from casebook.cases.faults import unknown
from casebook.language import LANGUAGES, CallError, CaseError

P = ParamSpec("P")
T = TypeVar("T")


class NoSuchCallError(CaseError, AttributeError):
    pass


def no_such_call(name: str, names: Iterable[str]) -> NoSuchCallError:
    cause = unknown(name, names).cause
    error = NoSuchCallError(cause.key, **cause.values)
    error.at(f"casebook.{name}")
    return error


def explained(call: Callable[P, T]) -> Callable[P, T]:
    """Arguments that do not fit raise a `CaseError` too, and every such error knows the call's language."""
    form = signature(call)

    @wraps(call)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            _check(call.__name__, form, args, kwargs)
            return call(*args, **kwargs)
        except CaseError as error:
            lang = kwargs.get("lang", dict(zip(form.parameters, args, strict=False)).get("lang"))
            if lang in LANGUAGES:
                error.lang = str(lang)
            raise

    return checked


def _check(name: str, form: Signature, args: Iterable[object], kwargs: Mapping[str, object]) -> None:
    try:
        form.bind(*args, **kwargs)
    except TypeError:
        usage = ", ".join(map(_written, form.parameters.values()))
        raise CallError("course.error.call", usage=f"casebook.{name}({usage})") from None


def _written(parameter: Parameter) -> str:
    if parameter.kind is Parameter.VAR_KEYWORD:
        return "cards_shown=True, …"
    if parameter.default is Parameter.empty:
        return '"example-49"'
    return f"{parameter.name}={parameter.default!r}".replace("'", '"')
