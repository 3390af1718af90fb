"""Pictures, drawings and shapes that a template draws and nobody will see."""

from collections.abc import Iterator, Sequence

from inkref.layout.boxes import Bounds, Origin, Picture, Point
from inkref.layout.checks.faults import Layer, Text, is_checked, points_in
from inkref.layout.checks.paint import Painted

_LEAST_SHARE = 1 / 3
"""Of a picture, or of the part if that is smaller. Less than this is no longer a crop."""
_RIM = 0.05
"""The share of a side, at each end, in which a line is only a border."""


class Drawings:
    """Tracks which drawings and shapes show on no card. One may rightly be hidden on some."""

    def __init__(self) -> None:
        self._seen: set[Origin] = set()
        self._hidden: dict[Origin, tuple[Origin, Painted | None]] = {}

    def look_at(self, layers: Sequence[Layer], size: Point) -> None:
        part = Bounds(0, 0, *size)
        for number, layer in enumerate(layers):
            if not (origin := layer.box.origin) or (whole := origin.whole) in self._seen:
                continue
            # Texts and pictures have checks of their own.
            if isinstance(layer, Text) or isinstance(layer.box, Picture) or not is_checked(layer):
                self._seen.add(whole)
            elif not layer.bounds.meets(part):
                self._hidden.setdefault(whole, (origin, None))
            elif whole.drawing and (cover := _cover_of(layer, layers[number + 1 :])):
                self._hidden[whole] = origin, cover
            else:
                self._seen.add(whole)

    def never_seen(self) -> Iterator[tuple[Origin, Painted | None]]:
        """One shape of each, with what covers it unless it is off the part."""
        return (found for whole, found in self._hidden.items() if whole not in self._seen)


def is_mostly_off(picture: Painted, size: Point) -> bool:
    left, top, right, bottom = picture.bounds
    most = min(right - left, size[0]) * min(bottom - top, size[1])
    return picture.bounds.overlap(Bounds(0, 0, *size)) < _LEAST_SHARE * most


def cover_of_picture(picture: Painted, above: Sequence[Layer], size: Point) -> Painted | None:
    """If next to nothing of it shows, what hides the most of it."""
    assert isinstance(picture.box, Picture)
    near = [p for p in above if isinstance(p, Painted) and p.bounds.meets(picture.bounds)]
    covers = []
    for x, y in points_in(picture.box.frame, picture.place):
        if 0 <= x <= size[0] and 0 <= y <= size[1]:
            if not (cover := next((p for p in reversed(near) if p.colour_at((x, y))), None)):
                return None
            covers.append(cover)
    return max(covers, key=covers.count, default=None)


def is_blank(layers: Sequence[Layer], size: Point) -> bool:
    """Whether it has no text, and whatever it has but a border is all to one side."""
    if any(isinstance(layer, Text) or not is_checked(layer) for layer in layers):
        return False
    width, height = size
    inner = Bounds(_RIM * width, _RIM * height, (1 - _RIM) * width, (1 - _RIM) * height)
    marks = [p.bounds for p in layers if isinstance(p, Painted) and p.share_of(inner) != "none"]
    corners = [corner for mark in marks for corner in (mark[:2], mark[2:])]
    return not marks or not Bounds.around(corners).meets(Bounds(*(width / 2, height / 2) * 2))


def _cover_of(shape: Painted, above: Sequence[Layer]) -> Painted | None:
    """Not a picture: a drawing is often put under one, for the cards that have none."""
    patches = (
        layer for layer in reversed(above) if isinstance(layer, Painted) and is_checked(layer)
    )
    return next((patch for patch in patches if patch.share_of(shape.bounds) == "all"), None)
