"""A printed page's cut lines, as SVG for a cutting machine."""

import base64
from collections.abc import Mapping

from inkref.layout.boxes import Face, Group, Page, Point, Transform
from inkref.layout.images import encoded
from inkref.render.raster import pixel_size, rasterise
from inkref.render.svg import figures

_PAINT = 'fill="none" stroke="#ff0000" stroke-width="0.1"'


def cut_lines(
    page: Page, area: Point, paper: Point, corners: Mapping[Point, float], art_dpi: float | None
) -> str:
    """It is the size of the paper, so that each line lies where the PDF has that card's edge.

    `corners` has the radius for each size of cutout, by `sides_of`.
    """
    left, top = (paper[0] - area[0]) / 2, (paper[1] - area[1]) / 2
    lines = art = ""
    for x, y, width, height in page.trims:
        corner = corners.get(sides_of(width, height), 0)
        rounding = f' rx="{figures(corner)}" ry="{figures(corner)}"' * bool(corner)
        lines += (
            f'<rect x="{figures(left + x)}" y="{figures(top + y)}" '
            f'width="{figures(width)}" height="{figures(height)}"{rounding} {_PAINT}/>'
        )
    if art_dpi:
        art = _picture_of(Face(*paper, (Group(page.boxes, Transform(x=left, y=top)),)), art_dpi)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{figures(paper[0])}mm" height="{figures(paper[1])}mm" '
        f'viewBox="{figures(0, 0, *paper)}">{art}<g id="cut">{lines}</g></svg>'
    )


def sides_of(width: float, height: float) -> Point:
    """The same for a cutout that lies on its side."""
    return round(min(width, height), 2), round(max(width, height), 2)


def _picture_of(face: Face, dpi: float) -> str:
    """One picture, since cutters' programs take no clip paths, and would cut round each shape."""
    [image] = rasterise([face], pixel_size(face, dpi))
    data = base64.b64encode(encoded(image, "PNG", compress_level=3)).decode()
    return (
        f'<image width="{figures(face.width)}" height="{figures(face.height)}" '
        f'preserveAspectRatio="none" xlink:href="data:image/png;base64,{data}"/>'
    )
