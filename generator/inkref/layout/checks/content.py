"""Warns when a template leaves out a field that its cards must show, such as a keyword."""

from collections.abc import Collection, Iterable

from inkref.files.nodes import Node
from inkref.layout.templates.fields import Fields, FieldValue, Missing, spot_of
from inkref.problems import Problems, Spot, quoted


class ContentCheck:
    """`wanted` is the template's `shows`. With `any_will_do`, one field on the card is enough."""

    def __init__(
        self,
        wanted: Collection[str],
        any_will_do: bool,
        front: Node,
        suspects: Iterable[Spot],
        problems: Problems,
    ) -> None:
        self._wanted = frozenset(wanted)
        self._any_will_do = any_will_do
        self._spot = front.key_spot or front.spot
        self._suspects = (self._spot, *suspects)
        self._problems = problems

    def check(self, fields: Fields, shown: Collection[int]) -> None:
        """`shown` has the `id` of each value that was printed."""
        values: list[tuple[str, FieldValue]] = []
        _gather(fields, self._wanted, values)
        lost = [(name, value) for name, value in values if id(value) not in shown]
        if not lost:
            return
        lost = [pair for pair in lost if _is_content(pair[1])]
        if self._any_will_do:
            shows_some = any(id(value) in shown and _is_content(value) for _, value in values)
            lost = [] if shows_some else [pair for pair in lost if spot_of(pair[1])][:1]
        for name, value in lost:
            self._report(name, value)

    def _report(self, name: str, value: FieldValue) -> None:
        message = f"the front no longer shows its {name}, {quoted(str(value))}"
        remedy = f"Give it a text with “{{{name}}}”. If it is meant, take “{name}” out of “shows”."
        if self._any_will_do:
            message = f"the card for {quoted(str(value))} shows nothing of its row"
            remedy = f"Give it a text with “{{{name}}}”. If it is meant, add “shows: []”."
        self._problems.warn(
            "content-not-shown",
            message,
            self._spot,
            remedy,
            suspects=self._suspects,
            cause=self._spot,
        )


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
