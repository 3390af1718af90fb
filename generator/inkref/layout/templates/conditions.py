"""The tests of `if` and `unless`."""

import operator
import re
from dataclasses import replace

from inkref.files.nodes import Node
from inkref.layout.templates.fields import FieldValue, Missing
from inkref.layout.templates.scope import Fixed, Live, Scope, combine

_COMPARISONS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}
_NO = ("", "no")
_NO_IN_A_CELL = (*_NO, "0", "false")


def condition(node: Node, scope: Scope) -> Live[bool]:
    """`name`, `name is value`, `name is not one or other`, or two sums with `<` or the like."""
    name, compares, wanted = node.text().partition(" is ")
    if not compares and (sign := re.search("[<>]=?", name)):
        return _comparison(node, sign, scope)
    subject, home = scope.follow(replace(node, value=name))
    is_plain_value = name in scope.values and not home.field(subject.text())
    value = (
        Fixed(subject.text())
        if is_plain_value
        else home.read_field(subject.text(), node, may_be_missing=True)
    )

    def as_text(found: FieldValue) -> str:
        text = "" if isinstance(found, Missing) else str(found)
        return text.casefold() if scope.has_cells else text

    if compares:
        field, choices = home.field(subject.text()) or name, scope.state.choices
        wanted, held = as_text(wanted), choices.held[field]
        choices.wanted[field] += [(word, node.spot) for word in _words(wanted) if word != "empty"]

        def holds(found: FieldValue) -> bool:
            held.add(text := as_text(found))
            return _matches(text, wanted)

        return combine(holds, value)
    noes = _NO_IN_A_CELL if scope.has_cells else _NO
    return combine(lambda found: bool(found) and as_text(found) not in noes, value)


def _matches(text: str, wanted: str) -> bool:
    if text == wanted:
        return True
    choices = _words(wanted)
    return (text in choices or (not text and "empty" in choices)) != wanted.startswith("not ")


def _words(wanted: str) -> list[str]:
    return wanted.removeprefix("not ").split(" or ")


def _comparison(node: Node, sign: re.Match[str], scope: Scope) -> Live[bool]:
    """An empty cell is neither more nor less than anything."""
    sides = [side.strip() for side in (sign.string[: sign.start()], sign.string[sign.end() :])]
    holds = combine(_COMPARISONS[sign[0]], *(scope.number(replace(node, value=s)) for s in sides))
    blanks = [scope.is_blank(replace(node, value=side)) for side in sides]
    return lambda fields: not any(is_blank(fields) for is_blank in blanks) and holds(fields)
