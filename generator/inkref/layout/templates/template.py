"""One component's template: its size, and how to draw its front and back."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import groupby

from inkref.files.nodes import Keys, Node
from inkref.layout.boxes import IN_PLACE, Box, Face, Frame, Origin, Shape, Stamp
from inkref.layout.checks.content import lost_content
from inkref.layout.contrast import WHITE
from inkref.layout.outlines import rectangle
from inkref.layout.templates.colours import Colours
from inkref.layout.templates.elements import Compiler
from inkref.layout.templates.fields import Fields
from inkref.layout.templates.pictures import FindPicture, Pictures
from inkref.layout.templates.placing import Draw
from inkref.layout.templates.scope import Scope
from inkref.layout.templates.texts import Texts
from inkref.layout.theme import Theme
from inkref.layout.translation.translation import Translation
from inkref.problems import InputError, Spot, quoted, suggest

MAX_COPIES = 500
SMALLEST_SIDE, LARGEST_SIDE = 5, 1000

_CUT_COLOUR = "#999999"
_KEYS = Keys(
    "a template", "width height front", "format copies corner values colours icons shows back"
)


class Template:
    """`fields` names what the content gives it, and `constants` the sizes that it depends on."""

    def __init__(
        self,
        node: Node,
        fields: Collection[str],
        constants: Mapping[str, float],
        theme: Theme,
        art: dict[str, Node],
        dpi: float,
        translation: Translation,
        find_picture: FindPicture | None = None,
    ) -> None:
        keys = node.fields(_KEYS, theme.problems)
        values = keys["values"].entries() if "values" in keys else {}
        sides = {"width": keys["width"], "height": keys["height"]}
        named = {name: (value, None) for name, value in (values | sides).items()}
        scope = Scope(fields, constants, named, translation, has_cells=find_picture is not None)
        self.width, self.height = (_side(side, scope) for side in sides.values())
        self.spot: Spot = keys["width"].spot
        self.copies = keys["copies"].integer(0, MAX_COPIES) if "copies" in keys else 1
        self.copies_spot: Spot = keys.get("copies", node).spot
        if not keys["front"].items():
            raise keys["front"].refusal(
                "template-empty", "this part’s front is empty", "List what to draw on it."
            )
        self._scope = scope
        self._theme = theme
        self._failures = 0
        self._plain_back: Face | None = None
        self.fields_used, self.constants_used = scope.state.fields_used, scope.state.constants_used
        by_value = keys["colours"].entries() if "colours" in keys else {}
        colours = Colours(theme.palette, by_value, scope.state.choices)
        pictures = Pictures(dpi, theme.problems, find_picture)
        texts = Texts(theme, (self.width, self.height), colours, pictures, {})
        self._compiler = Compiler(texts, art)
        if "icons" in keys:
            self._compiler.name_icons(keys["icons"].entries(), scope)
        self._front = self._layers(keys["front"], scope)
        self._back = self._layers(keys["back"], scope) if "back" in keys else []
        self.corner = (
            keys["corner"].number(0, min(self.width, self.height) / 2) if "corner" in keys else 0
        )
        """The radius of its cut corners."""
        if self.corner:
            trim = _corner_trim(
                Frame(0, 0, self.width, self.height), self.corner, keys["corner"].spot
            )
            self._front.append(trim)
            self._back += [trim] * bool(self._back)
        self._is_whole = not self._failures
        self._front_node = keys["front"]
        self._any_will_do = scope.has_cells and "shows" not in keys
        self._wanted = self._fields_to_show(keys, scope) if self._is_whole else frozenset()
        if self._is_whole:
            self._report_unused(values)
            if not (self.fields_used or scope.has_cells or "shows" in keys):
                spot = keys["front"].key_spot or keys["front"].spot
                theme.checks.fixed_front(self._face(self._front, {}), spot)

    def report_misspellings(self) -> None:
        """Warns of conditions that no card met. Call it once all the cards are drawn."""
        choices = self._scope.state.choices
        self._theme.problems.add(*choices.misspelt(self._theme.blame.is_own, self._scope.has_cells))

    def measure(self, name: str) -> float | None:
        """One of the template's `values`, if it has that one."""
        node, _ = self._scope.values.get(name, (None, None))
        return _side(node, self._scope) if node else None

    def front(self, fields: Fields | None = None) -> Face:
        failures = self._failures
        face = self._checked(self._front, fields or {})
        if fields and self._wanted and self._failures == failures:
            shown, front = self._scope.state.shown, self._front_node
            for lost in lost_content(fields, shown, self._wanted, self._any_will_do, front):
                self._theme.problems.add(lost)
        return face

    def back(self, fields: Fields | None = None) -> Face | None:
        if self._plain_back or not self._back:
            return self._plain_back
        face = self._checked(self._back, fields or {})
        if all(isinstance(layer, Stamp) for layer in self._back):
            self._plain_back = face
        return face

    def _checked(self, layers: list[Stamp | Draw], fields: Fields) -> Face:
        """Returns the face, and checks its looks unless an element failed to draw."""
        failures = self._failures
        face = self._face(layers, fields)
        if self._failures == failures and self._is_whole:
            self._theme.checks.face(face)
        return face

    def _fields_to_show(self, keys: dict[str, Node], scope: Scope) -> frozenset[str]:
        wanted = []
        for node in keys["shows"].one_or_more() if "shows" in keys else []:
            if name := scope.field(node.text()):
                wanted.append(name)
            elif self._theme.blame.is_own(node.spot):
                message = f"this template has no field called {quoted(node.text())}"
                self._theme.problems.error(
                    "name-unknown", message, node.spot, suggest(node.text(), scope.fields)
                )
        return frozenset(scope.fields if self._any_will_do else wanted)

    def _report_unused(self, values: Mapping[str, Node]) -> None:
        used = [name for name in values if values[name].spot in self._scope.state.values_used]
        for name, node in values.items():
            if name not in used and self._theme.blame.is_own(node.spot):
                remedy = suggest(name, [*used, "width", "height"], "Use it, or take it out.")
                message = f"nothing uses the value {quoted(name)}, so it changes nothing"
                self._theme.problems.warn("name-unused", message, node.key_spot, remedy)

    def _fail(self, error: InputError) -> None:
        self._failures += 1
        self._theme.problems.add(*error.problems)

    def _layers(self, elements: Node, scope: Scope) -> list[Stamp | Draw]:
        """Runs of elements that are the same on every card are drawn once, as stamps."""
        compiled: list[tuple[bool, Draw]] = []
        for node in elements.items():
            fields_read = scope.state.fields_read
            try:
                draw = self._compiler.element(node, scope)
                compiled.append((scope.state.fields_read == fields_read, draw))
            except InputError as error:
                self._fail(error)
        layers: list[Stamp | Draw] = []
        for is_fixed, run in groupby(compiled, key=lambda pair: pair[0]):
            draws: list[Stamp | Draw] = [draw for _, draw in run]
            layers += [Stamp(self._face(draws, {}).boxes)] if is_fixed else draws
        return layers

    def _face(self, layers: list[Stamp | Draw], fields: Fields) -> Face:
        self._scope.state.repeats = 0
        self._scope.state.shown.clear()
        boxes: list[Box] = []
        for layer in layers:
            if isinstance(layer, Stamp):
                boxes.append(layer)
                continue
            try:
                boxes += layer(fields, IN_PLACE)
            except InputError as error:
                self._fail(error)
        return Face(self.width, self.height, tuple(boxes))


def _corner_trim(frame: Frame, radius: float, spot: Spot) -> Stamp:
    """Bare paper beyond each corner, and a line for the scissors."""
    origin = Origin(spot, is_checked=False, is_trim=True)
    cut = rectangle(frame, radius)
    waste = Shape((*rectangle(frame), *cut), WHITE, origin=origin)
    return Stamp((waste, Shape(cut, stroke=_CUT_COLOUR, weight=0.15, origin=origin)))


def _side(node: Node, scope: Scope) -> float:
    length = replace(scope, fields=()).number(node)({})
    if not SMALLEST_SIDE <= length <= LARGEST_SIDE:
        message = f"a side of {length:g} mm is not between {SMALLEST_SIDE} and {LARGEST_SIDE:,}"
        raise node.refusal("size-invalid", message, "Give the length in millimetres.")
    return length
