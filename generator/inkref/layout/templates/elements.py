"""Compiles the elements of a template into functions from a card's fields to boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from inkref.files.folders import short
from inkref.files.nodes import Keys, Node
from inkref.layout import outlines
from inkref.layout.boxes import Box, Contour, Frame, Origin, Shape, Transform
from inkref.layout.checks.blame import LACK_OF_ROOM
from inkref.layout.codes import Code, drawn_code
from inkref.layout.svg_paths import MAX_PATH, drawn_path
from inkref.layout.templates.fields import Fields, spot_of
from inkref.layout.templates.placing import PLACING_KEYS, Draw, arranged
from inkref.layout.templates.scope import Fixed, Live, Scope, combine
from inkref.layout.templates.texts import PICTURE_NAME, Texts, icon_name
from inkref.layout.text.typeset import ICON_FRAME
from inkref.layout.theme import read_colour
from inkref.problems import InputError, Problem, located_at, quoted, suggest

_ANY = f"{PLACING_KEYS} check"
_PAINTING = f"fill stroke weight dash solid {_ANY}"
_LETTERING = (
    "font size min-size colour align valign leading prefer-one-line markup outline outline-weight"
)
_KINDS = {
    "rect": Keys("a rect", "rect", f"radius {_PAINTING}"),
    "circle": Keys("a circle", "circle", _PAINTING),
    "line": Keys("a line", "line", _PAINTING),
    "path": Keys("a path", "path", f"fill-rule {_PAINTING}"),
    "text": Keys("a text", "text box", f"{_LETTERING} {_ANY}"),
    "image": Keys("an image", "image", f"box fit {_ANY}"),
    "stamp": Keys("a stamp", "stamp", _ANY),
    "group": Keys("a group", "group", _ANY),
    "use": Keys("a use of a drawing", "use", f"with {_ANY}"),
}
_PAINTS = ("fill", "stroke", "colour", "outline", "solid")
_FILL_RULES = ("evenodd", "nonzero")


@dataclass
class Compiler:
    """For one template."""

    texts: Texts
    art: dict[str, Node]

    def element(self, node: Node, scope: Scope) -> Draw:
        outer = scope.state.origin
        origin = scope.state.origin = Origin(node.spot, outer, outer.is_checked)
        try:
            draw = self._element(node, scope)
        except InputError as error:
            raise _traced(error, origin, {}) from None
        finally:
            scope.state.origin = outer

        def traced(fields: Fields, place: Transform) -> Sequence[Box]:
            try:
                return draw(fields, place)
            except InputError as error:
                raise _traced(error, origin, fields) from None

        return traced

    def name_icons(self, icons: Mapping[str, Node], scope: Scope) -> None:
        """Texts that are compiled from now on can hold them. An icon's own texts cannot."""
        self.texts.icons = {icon_name(name): self._icon(icons[name], scope) for name in icons}

    def _icon(self, node: Node, scope: Scope) -> Draw:
        if isinstance(node.value, list):
            return self._group(node, scope)
        if isinstance(node.value, dict):
            return self.element(node, scope)
        keys = {"use": node}
        if PICTURE_NAME.fullmatch(node.text()):
            box = replace(node, value=[replace(node, value=str(n)) for n in ICON_FRAME])
            keys = {"image": node, "box": box, "fit": replace(node, value="contain")}
        return self.element(replace(node, value=keys), scope)

    def _element(self, node: Node, scope: Scope) -> Draw:
        scope.count_step(node)
        kind = next((key.casefold() for key in node.entries() if key.casefold() in _KINDS), None)
        if kind is None:
            first = next(iter(node.entries()), "")
            raise node.refusal(
                "element-invalid", "this element does not say what to draw", suggest(first, _KINDS)
            )
        for key in ("fill", "stroke", "colour", "outline"):
            if (value := node.entries().get(key)) and value.is_blank:
                read_colour(value)  # An unquoted #colour leaves a blank, and this explains it.
        keys = node.fields(_KINDS[kind], self.texts.theme.problems)
        origin = scope.state.origin
        for key in (key for key in keys if key != "group"):
            spots = origin.paints if key in _PAINTS else origin.lines
            spots += (each.spot for each in keys[key].walk())
        origin.lines.append(node.spot)
        if "check" in keys:
            origin.is_checked = keys["check"].flag()
        compile_kind = {
            "text": self.texts.compile,
            "image": self._image,
            "stamp": _stamp,
            "group": lambda keys, scope: self._group(keys["group"], scope),
            "use": self._use,
        }.get(kind, self._shape)
        return arranged(compile_kind(keys, scope), keys, scope)

    def _group(self, elements: Node, scope: Scope) -> Draw:
        draws = [self.element(node, scope) for node in elements.items()]
        return lambda fields, place: [box for draw in draws for box in draw(fields, place)]

    def _use(self, keys: dict[str, Node], scope: Scope) -> Draw:
        name = scope.state.origin.drawing = keys["use"].choice(self.art, "a drawing in art.yaml")
        values = keys["with"].entries() if "with" in keys else {}
        return self._group(self.art[name], scope.with_values(values, keys["use"]))

    def _shape(self, keys: dict[str, Node], scope: Scope) -> Draw:
        unpainted = "fill" not in keys and "stroke" not in keys
        dash = keys["dash"].one_or_more(8) if "dash" in keys else []
        rule = keys["fill-rule"].choice(_FILL_RULES, "a fill rule") if "fill-rule" in keys else ""
        shape = combine(
            Shape,
            _outline(keys, scope),
            self.texts.colours.read(keys.get("fill"), scope, None),
            self.texts.colours.read(keys.get("stroke"), scope, "ink" if unpainted else None),
            scope.positive(keys.get("weight"), 0.25),
            Fixed(tuple(length.number(0.01, 100) for length in dash)),
            Fixed("solid" in keys and keys["solid"].flag()),
            Fixed(rule == "nonzero"),
            Fixed(scope.state.origin),
        )
        return lambda fields, place: [shape(fields)]

    def _image(self, keys: dict[str, Node], scope: Scope) -> Draw:
        pictures, origin = self.texts.pictures, scope.state.origin
        with scope.printing() as printed:
            name = pictures.name(keys["image"], scope)
        cover = "fit" not in keys or keys["fit"].choice(("cover", "contain"), "a fit") == "cover"
        frame = scope.frame(keys["box"]) if "box" in keys else Fixed(Frame(0, 0, *self.texts.size))

        def draw(fields: Fields, place: Transform) -> Sequence[Box]:
            if not (file := name(fields)).text:
                return []
            picture = pictures.fitted(file, frame(fields), cover, place.scale, origin.spot)
            printed(fields)
            return [picture._replace(origin=origin, source=file)]

        return draw


def _stamp(keys: dict[str, Node], scope: Scope) -> Draw:
    """Draws nothing on a part that has no code, as in a run without stamps."""
    origin = scope.state.origin
    origin.is_stamp = True
    square = scope.numbers(keys["stamp"], "x y side")
    read = scope.read_field("stamp", keys["stamp"])

    def draw(fields: Fields, place: Transform) -> Sequence[Box]:
        x, y, side = square(fields)
        code = read(fields)
        return [drawn_code(code, x, y, max(side, 0.1), origin)] if isinstance(code, Code) else []

    return draw


def _traced(error: InputError, origin: Origin, fields: Fields) -> InputError:
    """An element's fault is put down to the cell whose number it took, if it took one."""
    name = next((name for name in origin.numbers if spot_of(fields.get(name))), None)

    def traced(problem: Problem) -> Problem:
        if name and problem.spot in {*origin.lines, *origin.paints, *problem.suspects[1:]}:
            return Problem(
                "cell-unsuitable",
                f"{quoted(str(fields[name]))} will not do for {quoted(name)}: {problem.message}",
                spot_of(fields[name]) or problem.spot,
                f"Change it, or change the template: {short(problem.spot)}.",
            )
        if problem.suspects:
            return problem
        suspects = problem.spot, *origin.suspects()
        return replace(problem, remedy=_with_values(problem, origin), suspects=suspects)

    return InputError(*map(traced, error.problems))


def _with_values(problem: Problem, origin: Origin) -> str:
    """In a template that is all the user's own, no line stands out as the one that changed."""
    values = [
        f"{quoted(name)} (line {spot.line})"
        for name, spot in origin.values.items()
        if spot.file == problem.spot.file
    ]
    if values and problem.kind in LACK_OF_ROOM:
        return f"{problem.remedy}\nIt is worked out from {', '.join(values)}."
    return problem.remedy


def _outline(keys: dict[str, Node], scope: Scope) -> Live[tuple[Contour, ...]]:
    if "rect" in keys:
        radius = scope.number(keys["radius"]) if "radius" in keys else Fixed(0)
        return combine(outlines.rectangle, scope.frame(keys["rect"]), radius)
    if "circle" in keys:
        return combine(lambda at: outlines.circle(*at), scope.numbers(keys["circle"], "x y radius"))
    if "line" in keys:
        points = [scope.numbers(point, "x y") for point in keys["line"].items(1000)]
        if len(points) < 2:
            raise keys["line"].refusal(
                "element-invalid", "a line needs two points", "Write [[x, y], [x, y]]."
            )
        return combine(lambda *ends: outlines.line(ends, closed="fill" in keys), *points)
    path, _ = scope.follow(keys["path"])
    with located_at(path.spot):
        return Fixed(drawn_path(path.text(MAX_PATH)))
