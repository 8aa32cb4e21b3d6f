"""What a lesson's cell asks for, read without running it."""

import ast
from typing import Any, NamedTuple

from casebook.cases.files import shipped


class Call(NamedTuple):
    function: str
    case: str
    facts: dict[str, Any]


def call_in(source: str) -> Call | None:
    """Nothing, unless the cell is one call on a shipped case, with its facts written out."""
    try:
        match ast.parse(source, mode="eval").body:
            case ast.Call(
                ast.Attribute(ast.Name("casebook"), function), [ast.Constant(str(case))], keywords
            ) if case in shipped():
                facts = {str(each.arg): ast.literal_eval(each.value) for each in keywords}
                facts.pop("lang", None)
                return Call(function, case, facts)
    except (SyntaxError, ValueError):
        pass
    return None
