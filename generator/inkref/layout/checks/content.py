"""Warns when a template leaves out a field that its cards must show, such as a keyword."""

from collections.abc import Collection, Iterator

from inkref.files.nodes import Node
from inkref.layout.templates.fields import Fields, FieldValue, Missing, spot_of
from inkref.problems import Problem, quoted


def lost_content(
    fields: Fields, shown: Collection[int], wanted: frozenset[str], any_will_do: bool, front: Node
) -> Iterator[Problem]:
    """`shown` has the `id` of each value that was printed, and `wanted` is the template's `shows`.

    With `any_will_do`, one field on the card is enough.
    """
    values: list[tuple[str, FieldValue]] = []
    _gather(fields, wanted, values)
    lost = [pair for pair in values if id(pair[1]) not in shown and _is_content(pair[1])]
    if lost and any_will_do:
        shows_some = any(id(value) in shown and _is_content(value) for _, value in values)
        lost = [] if shows_some else [pair for pair in lost if spot_of(pair[1])][:1]
    for name, value in lost:
        message = f"the front no longer shows its {name}, {quoted(str(value))}"
        remedy = f"Give it a text with “{{{name}}}”. If it is meant, take “{name}” out of “shows”."
        if any_will_do:
            message = f"the card for {quoted(str(value))} shows nothing of its row"
            remedy = f"Give it a text with “{{{name}}}”. If it is meant, add “shows: []”."
        spot = front.key_spot or front.spot
        suspects = (spot, *(element.spot for element in front.items()))
        yield Problem("content-not-shown", message, spot, remedy, "warning", suspects, cause=spot)


def _gather(fields: Fields, wanted: frozenset[str], values: list[tuple[str, FieldValue]]) -> None:
    """A card's own `name` is meant, if it has one, and not those of the items in its lists."""
    for name, value in fields.items():
        if type(value) is list:
            inner = wanted if wanted.isdisjoint(fields) else wanted.difference(fields)
            for item in value:
                _gather(item, inner, values)
        elif name in wanted:
            values.append((name, value))


def _is_content(value: FieldValue) -> bool:
    return not isinstance(value, Missing) and bool(str(value))
