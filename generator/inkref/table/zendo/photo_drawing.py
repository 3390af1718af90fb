"""For a page: a photo cut to one thing and set upright, and its reading."""

from base64 import b64encode
from collections.abc import Iterator
from math import ceil

from PIL import Image, ImageOps

from inkref.camera.zendo.reading import Outline, SeenBoard, SeenTree
from inkref.layout.images import encoded
from inkref.table.session.form import Json
from inkref.table.zendo.drawing import draw_plays
from inkref.zendo.board import GRIDS
from inkref.zendo.cards import VICE_VERSA

_TREE_PIXELS, _SPACE_PIXELS = 900, 150


def draw_seen_tree(tree: SeenTree, photo: Image.Image) -> Json:
    """`row` is as the builder takes it, with a blank for a card that is missing or does not fit.

    A box is left, top, width and height, as shares of the picture's.
    """
    places = list(_places(tree, 0))
    marks = [each for p in tree.problems if isinstance(each := p.facts["outline"], tuple)]
    frame = _Frame([*(card.outline for card in tree.cards), *marks])
    return {
        "status": tree.status,
        "sentence": tree.summary and tree.summary.sentence,
        "row": [
            "" if index is None or is_out else tree.cards[index].name for index, is_out in places
        ],
        "picture": _address(frame.cut_from(photo)),
        "shape": frame.size.real / frame.size.imag,
        "cards": [
            {"name": tree.cards[index].name, "at": at, "box": frame.box(tree.cards[index].outline)}
            for at, (index, _) in enumerate(places)
            if index is not None
        ],
        "problems": [
            {"message": problem.message, "remedy": problem.remedy, "box": frame.box(mark)}
            for problem, mark in zip(tree.problems, marks, strict=True)
        ],
    }


def draw_seen_board(seen: SeenBoard, photo: Image.Image) -> Json:
    """The picture has each space as a square, north up, to lie under the page's own board."""
    shrink, side, size = ceil(max(photo.size) / 2500), seen.board.side, _SPACE_PIXELS
    mesh = []
    for down, row in enumerate(GRIDS[side].rows_from_north):
        for across, space in enumerate(row):
            corners = seen.spaces[space]
            anticlockwise = [at / shrink for corner in (0, 3, 2, 1) for at in corners[corner]]
            square = across * size, down * size, (across + 1) * size, (down + 1) * size
            mesh.append((square, anticlockwise))
    picture = photo.reduce(shrink).transform(
        (side * size, side * size), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR
    )
    pieces = draw_plays(seen.board.pieces())
    return {"side": side, "pieces": pieces, "unsure": seen.unsure, "picture": _address(picture)}


def _places(tree: SeenTree, index: int | None) -> Iterator[tuple[int | None, bool]]:
    """For each place in the row, root first: the card that lies there, and whether it must go."""
    if index is None:
        yield None, True
        return
    seen = tree.cards[index]
    is_misplaced = any(
        p.kind == "card-misplaced" and p.facts["card"] == index for p in tree.problems
    )
    is_out = seen.card is None or (is_misplaced and seen.card != VICE_VERSA)
    yield index, is_out
    for part in () if is_out else seen.parts:
        yield from _places(tree, part)


class _Frame:
    """A part of the photo, turned so that the outlines stand upright. Points are complex."""

    def __init__(self, outlines: list[Outline]) -> None:
        tops = [complex(*outline[1]) - complex(*outline[0]) for outline in outlines]
        along = sum(tops[1:], tops[0])
        self._turn, margin = along / abs(along), max(map(abs, tops))
        points = [complex(*corner) / self._turn for outline in outlines for corner in outline]
        across, down = [point.real for point in points], [point.imag for point in points]
        # More table shows above, where a card that was missed would change the whole tree.
        self._corner = complex(min(across) - margin / 4, min(down) - margin * 0.6)
        self.size = complex(max(across) + margin / 4, max(down) + margin / 8) - self._corner

    def box(self, outline: Outline) -> list[float]:
        points = [complex(*corner) / self._turn - self._corner for corner in outline]
        across = sorted(point.real / self.size.real for point in points)
        down = sorted(point.imag / self.size.imag for point in points)
        left, right, top, foot = (
            sum(two) / 2 for two in (across[:2], across[2:], down[:2], down[2:])
        )
        return [left, top, right - left, foot - top]

    def cut_from(self, photo: Image.Image) -> Image.Image:
        step = max(self.size.real, self.size.imag) / _TREE_PIXELS
        shrink = max(int(step), 1)
        right, start = self._turn * step / shrink, self._corner * self._turn / shrink
        return photo.reduce(shrink).transform(
            (ceil(self.size.real / step), ceil(self.size.imag / step)),
            Image.Transform.AFFINE,
            (right.real, -right.imag, start.real, right.imag, right.real, start.imag),
            Image.Resampling.BILINEAR,
            fillcolor="#444",
        )


def _address(picture: Image.Image) -> str:
    brightened = ImageOps.autocontrast(picture, cutoff=(0, 0.5), preserve_tone=True)
    return f"data:image/jpeg;base64,{b64encode(encoded(brightened, 'JPEG', quality=80)).decode()}"
