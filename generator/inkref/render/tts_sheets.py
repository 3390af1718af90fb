"""The images that Tabletop Simulator cuts cards from, and lays on tiles."""

from collections.abc import Callable, Sequence
from math import ceil

from PIL import Image

from inkref.layout.boxes import Face
from inkref.layout.images import encoded
from inkref.layout.pages.fingerprints import fingerprint
from inkref.layout.pages.parts import Cutout
from inkref.render.raster import pixel_size, rasterise

MOST_COLUMNS, MOST_ROWS = 10, 7
LONGEST_SIDE = 4096
CARDS_ON_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1
"""The last cell is the hidden face."""

_SHARPEST_DPI = 300
_LONGEST_TILE = 2048


def deck_sheet(
    name: str, cutouts: Sequence[Cutout], address: Callable[[str, bytes], str]
) -> dict[str, object]:
    """As the game describes one. Its backs are one image for all, or a sheet like the faces'."""
    cells = len(cutouts) + 1
    rows = max(2, ceil(cells / MOST_COLUMNS))
    columns = max(2, ceil(cells / rows))
    cell = _within(cutouts[0].front, LONGEST_SIDE // columns, LONGEST_SIDE // rows)
    backs = [cutout.back or cutout.front._replace(boxes=()) for cutout in cutouts]
    unique = len(set(map(fingerprint, backs))) > 1
    hidden = backs[0]._replace(boxes=()) if unique else backs[0]
    faces = _grid([cutout.front for cutout in cutouts], hidden, columns, rows, cell)
    back = _grid(backs, hidden, columns, rows, cell) if unique else _grid([], hidden, 1, 1, cell)
    return {
        "FaceURL": address(name, faces),
        "BackURL": address(f"{name}-back", back),
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": False,
        "UniqueBack": unique,
        "Type": 0,
    }


def tile_image(face: Face) -> bytes:
    return _grid([], face, 1, 1, _within(face, _LONGEST_TILE, _LONGEST_TILE))


def _within(face: Face, most_across: int, most_down: int) -> tuple[int, int]:
    width, height = pixel_size(face, _SHARPEST_DPI)
    shrink = min(1, most_across / width, most_down / height)
    return int(width * shrink), int(height * shrink)


def _grid(faces: list[Face], last: Face, columns: int, rows: int, cell: tuple[int, int]) -> bytes:
    sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
    positions = [*range(len(faces)), columns * rows - 1]
    for position, image in zip(positions, rasterise([*faces, last], cell), strict=True):
        sheet.paste(image, (position % columns * cell[0], position // columns * cell[1]))
    return encoded(sheet, "PNG", compress_level=3)
