"""The keys that any element may have: where it goes, whether it is drawn, and how often."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from inkref.files.nodes import Node
from inkref.layout.boxes import Box, Group, Point, Transform
from inkref.layout.templates.conditions import condition
from inkref.layout.templates.fields import Fields
from inkref.layout.templates.scope import Fixed, Live, Scope, combine
from inkref.problems import quoted

MAX_REPEATS = 20_000
PLACING_KEYS = "at turn scale opacity if unless each repeat"

Draw = Callable[[Fields, Transform], Sequence[Box]]
"""The transform says where on the component the boxes will land."""


def arranged(draw: Draw, keys: dict[str, Node], scope: Scope) -> Draw:
    draw = _placed(_faded(draw, keys, scope), keys, scope)
    return _repeated(_conditional(draw, keys, scope), keys, scope)


def _faded(draw: Draw, keys: dict[str, Node], scope: Scope) -> Draw:
    if "opacity" not in keys:
        return draw
    opacity = scope.number(keys["opacity"])

    def fade(box: Box, share: float) -> Group:
        if not isinstance(box, Group):
            return Group((box,), opacity=share)
        if box.opacity < 1:
            return box._replace(opacity=box.opacity * share)
        return box._replace(boxes=tuple(fade(inner, share) for inner in box.boxes))

    def faded(fields: Fields, place: Transform) -> Sequence[Box]:
        if not 0 <= (share := opacity(fields)) <= 1:
            message = f"an opacity of {share:g} is not between 0 and 1"
            raise keys["opacity"].refusal("opacity-invalid", message, "For half, write 0.5.")
        return [fade(box, share) for box in draw(fields, place)]

    return faded


def _repeated(draw: Draw, keys: dict[str, Node], scope: Scope) -> Draw:
    if "each" in keys and "repeat" in keys:
        raise keys["repeat"].refusal(
            "element-invalid", "this has both “each” and “repeat”", "Nest two groups."
        )
    if (at := keys.get("each") or keys.get("repeat")) is None:
        return draw
    name, home = scope.follow(at)
    source = home.read_field(name.text(), name) if "each" in keys else scope.number(at)
    is_blank = scope.is_blank(at)

    def rounds(fields: Fields) -> Iterator[Fields]:
        items = [] if is_blank(fields) else source(fields)
        if isinstance(items, int | float) and "repeat" in keys:
            items = [{}] * int(items)
        if not isinstance(items, list):
            raise at.refusal(
                "value-shape", f"{quoted(at.text())} is not a list", "Use “repeat” for a number."
            )
        scope.state.repeats += len(items)
        if scope.state.repeats > MAX_REPEATS:
            message = f"this makes more than {MAX_REPEATS:,} repeats on one part"
            raise at.refusal("over-limit", message, "Repeat it fewer times.")
        return ({**fields, **item, "index": index} for index, item in enumerate(items))

    return lambda fields, place: [box for each in rounds(fields) for box in draw(each, place)]


def _placed(draw: Draw, keys: dict[str, Node], scope: Scope) -> Draw:
    if not keys.keys() & {"at", "turn", "scale"}:
        return draw
    fields_read = scope.state.origin.numbers
    earlier = len(fields_read)
    transform = combine(
        _transform,
        scope.numbers(keys["at"], "x y") if "at" in keys else Fixed((0, 0)),
        scope.number(keys["turn"]) if "turn" in keys else Fixed(0),
        scope.positive(keys.get("scale"), 1),
    )
    if not isinstance(transform, Fixed):
        transform = _remembered(transform, fields_read[earlier:])

    def placed(fields: Fields, place: Transform) -> Sequence[Box]:
        inner = transform(fields)
        return [Group(tuple(draw(fields, _around(place, inner))), inner)]

    return placed


def _remembered(transform: Live[Transform], names: Sequence[str]) -> Live[Transform]:
    """A deck puts its words in the same few places, so each is worked out once.

    `names` are the fields that the transform's sums read.
    """
    known: dict[str, Transform] = {}

    def remembered(fields: Fields) -> Transform:
        key = repr(list(map(fields.get, names)))
        if key not in known:
            known[key] = transform(fields)
        return known[key]

    return remembered


_around = lru_cache(maxsize=256)(Transform.around)


def _transform(at: Point, turn: float, scale: float) -> Transform:
    """Not cached: a cache takes 0 for 0.0, and a print log's fingerprints tell them apart."""
    return Transform.of(*at, turn, scale)


def _conditional(draw: Draw, keys: dict[str, Node], scope: Scope) -> Draw:
    tests = [(condition(keys[key], scope), key == "if") for key in ("if", "unless") if key in keys]
    if not tests:
        return draw

    def conditional(fields: Fields, place: Transform) -> Sequence[Box]:
        return draw(fields, place) if all(test(fields) == want for test, want in tests) else []

    return conditional
