"""A template's colours: from the palette, written out, or chosen by a field."""

from collections.abc import Mapping
from dataclasses import replace

from inkref.files.nodes import Node
from inkref.layout.checks.misspellings import Choices
from inkref.layout.contrast import WHITE, readable_on
from inkref.layout.templates.fields import FieldValue, field_name, spot_of
from inkref.layout.templates.scope import Fixed, Live, Scope, combine
from inkref.layout.theme import HEX_COLOUR, read_colour
from inkref.problems import quoted, refusal, suggest

_OTHER = "other"
_ANY_FIELD = ""


class Colours:
    """`by_value` is the template's `colours`: what a field may hold, and the colour of each."""

    def __init__(
        self, palette: Mapping[str, str], by_value: Mapping[str, Node], choices: Choices
    ) -> None:
        self._held = choices.held[_ANY_FIELD]
        choices.wanted[_ANY_FIELD] = [
            (field_name(name) or name, node.spot)
            for name, node in by_value.items()
            if field_name(name) != _OTHER
        ]
        self._palette = palette
        self._values = list(by_value)
        self._by_name: dict[str, str | None] = {
            **{field_name(name): colour for name, colour in palette.items()},
            **{field_name(name) or name: self._fixed(node) for name, node in by_value.items()},
        }

    def read(self, node: Node | None, scope: Scope, default: str | None) -> Live[str | None]:
        if node is None:
            return Fixed(default and self._palette[default])
        node, scope = scope.follow(node)
        name = node.text()
        # A deck may well have a column “gold”, which must not repaint the coin.
        if name.startswith("#") or (scope.has_cells and name in self._palette):
            return Fixed(self._fixed(node))
        if scope.field(name):
            return combine(lambda value: self._of(value, node), scope.read_field(name, node))
        if "{" in name:
            return combine(lambda value: self._of(value, node), scope.name(node))
        if name.startswith("on ") and name not in self._palette:
            ground = self.read(replace(node, value=name.removeprefix("on ")), scope, None)
            inks = self._palette["ink"], self._palette["paper"]
            return combine(lambda colour: readable_on(colour or WHITE, *inks), ground)
        return Fixed(self._fixed(node, *(scope.fields if scope.has_cells else ())))

    def _fixed(self, node: Node, *fields: str) -> str | None:
        if node.text().startswith("#") or not node.text():
            return read_colour(node)
        choices = [*self._palette, "none", *(f for f in fields if f not in self._palette)]
        return self._palette.get(node.choice(choices, "a colour in the palette"))

    def _of(self, value: FieldValue, at: Node) -> str | None:
        text = str(value)
        self._held.add(name := field_name(text) or text)
        if name in self._by_name and not text.startswith("#"):
            return self._by_name[name]
        if HEX_COLOUR.fullmatch(text):
            return read_colour(replace(at, value=text))
        if name == "none" or (_OTHER in self._by_name and not text.startswith("#")):
            return None if name == "none" else self._by_name[_OTHER]
        names = self._values or list(self._palette)
        how = f"Write a colour like #3f9d5a, or one of: {', '.join(names[:40])}."
        message = f"{quoted(text)} is not a colour" if text else f"{quoted(at.text())} is empty"
        raise refusal(
            "colour-invalid",
            message if text else f"{message}, and the template takes a colour from it",
            spot_of(value) or at.spot,
            suggest(text, names, how),
        )
