"""A user's picture, made upright and scaled for the frame that it prints in."""

import io
import warnings
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageDraw, ImageOps

from inkref.files.pictures import PLACEHOLDER, picture_bytes
from inkref.layout.boxes import Frame, Picture
from inkref.layout.text.fonts import MM_PER_INCH
from inkref.problems import InputError, quoted, refusal

PRINT_DPI = 300
COARSE_DPI = 150
# A JPEG can be decoded at a fraction of its size, so it may be larger.
MAX_PIXELS = {"PNG": 36_000_000, "JPEG": 64_000_000}

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_MOST_PIXELS_SEARCHED = 9_000_000
_WHITISH = 235
_TURNED_SIDEWAYS = (5, 6, 7, 8)


def fit_picture(
    path: Path, frame: Frame, cover: bool, dpi: float, beyond: float = 0
) -> tuple[Picture, float]:
    """The picture at no more than `dpi`, and the resolution that its own pixels give.

    What the frame would crop is kept for up to `beyond` millimetres on each side.
    """
    if path == PLACEHOLDER:
        return _placeholder(frame, dpi), PRINT_DPI * dpi
    try:
        with warnings.catch_warnings(action="ignore"):  # Our own limit is the stricter.
            image, is_drawing = _opened(path, frame, cover, dpi)
            picture, own_dpi = _fit(image, frame, cover, dpi, beyond)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError):
        message = f"{quoted(path.name)} is damaged, or is not a PNG, JPEG, WebP, GIF or BMP"
        raise refusal(
            "picture-damaged", message, remedy="Open it, and save it again as a PNG."
        ) from None
    if cover and not beyond:
        wider = partial(fit_picture, path, frame, cover, dpi)
        picture = picture._replace(wider=cache(lambda beyond: wider(beyond)[0]))
    return picture, PRINT_DPI * dpi if is_drawing else own_dpi


class CutOut(NamedTuple):
    is_white: bool
    """Whether it would be lost on a pale ground."""


def as_cut_out(path: Path) -> CutOut | None:
    """None for a picture that has a background, or that cannot be read."""
    with suppress(Exception):
        image, _ = _opened(path, Frame(0, 0, 20, 20), False, PRINT_DPI)
        if image.has_transparency_data and image.width * image.height <= _MOST_PIXELS_SEARCHED:
            grey, alpha = image.convert("RGBA").convert("LA").split()
            if alpha.histogram()[0] > image.width:
                shades = grey.histogram(alpha)
                return CutOut(sum(shades[_WHITISH:]) > 0.97 * sum(shades))
    return None


def _opened(path: Path, frame: Frame, cover: bool, dpi: float) -> tuple[Image.Image, bool]:
    """With whether it is a drawing, which is given just the pixels that the frame needs."""
    data = picture_bytes(path)
    if path.suffix.casefold() != ".svg":
        return Image.open(io.BytesIO(data), formats=_FORMATS), False
    from inkref.layout.svg_pictures import drawn_svg  # Few decks need its libraries.

    width, height = (side * dpi / MM_PER_INCH for side in frame[2:])
    return drawn_svg(data, path.name, (width, height), cover), True


def _fit(
    image: Image.Image, frame: Frame, cover: bool, dpi: float, beyond: float
) -> tuple[Picture, float]:
    kind = "JPEG" if image.format in ("JPEG", "MPO") else "PNG"
    if image.width * image.height > MAX_PIXELS[kind]:
        raise _too_large()
    sideways = image.getexif().get(ExifTags.Base.Orientation) in _TURNED_SIDEWAYS
    across, down = image.size[::-1] if sideways else image.size
    mm_per_pixel = (max if cover else min)(frame.width / across, frame.height / down)
    width = min(frame.width + 2 * beyond, across * mm_per_pixel)
    height = min(frame.height + 2 * beyond, down * mm_per_pixel)
    own_dpi = MM_PER_INCH / mm_per_pixel
    shrink = min(dpi / own_dpi, 1)
    image.draft(None, (round(image.width * shrink) or 1, round(image.height * shrink) or 1))
    ImageOps.exif_transpose(image, in_place=True)
    pixels_per_mm = shrink / mm_per_pixel
    size = round(width * pixels_per_mm) or 1, round(height * pixels_per_mm) or 1
    fitted = ImageOps.fit(_in_colour(image), size, Image.Resampling.LANCZOS)
    if (profile := image.info.get("icc_profile")) or fitted.mode == "CMYK":
        from inkref.layout.colours import in_srgb  # Few pictures need its libraries.

        fitted = in_srgb(fitted, profile)
    fitted.info.clear()
    x, y = frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2
    return Picture(encoded(fitted, kind, quality=92), Frame(x, y, width, height)), own_dpi


def _placeholder(frame: Frame, dpi: float) -> Picture:
    """Pale hills under a sun: the usual sign of a picture that is not there."""
    width, height = (min(round(side * dpi / MM_PER_INCH), 1200) or 1 for side in frame[2:])
    image = Image.new("RGB", (width, height), "#eceef2")
    pen, step = ImageDraw.Draw(image), min(width, height) / 20

    def at(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(width / 2 + x * step, height / 2 + y * step) for x, y in points]

    pen.polygon(at((-6, 4), (-2, -2), (1, 2), (3, 0), (6, 4)), "#b4bac8")
    pen.ellipse(at((2, -4.5), (4.5, -2)), "#b4bac8")
    return Picture(encoded(image, "PNG"), frame)


def in_grey(data: bytes) -> bytes:
    image = Image.open(io.BytesIO(data))
    grey = image.convert("LA" if image.has_transparency_data else "L")
    return encoded(grey, image.format, quality=92)


def encoded(image: Image.Image, kind: str | None, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Converting 16-bit grey directly would clip it to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode in (mode, "CMYK") else image.convert(mode)


def _too_large() -> InputError:
    limits = " and ".join(f"{n // 1_000_000} million in a {kind}" for kind, n in MAX_PIXELS.items())
    message = f"this image has too many pixels: the limits are {limits}"
    return refusal(
        "over-limit", message, remedy="Scale it down. A card needs about 700 pixels a side."
    )
