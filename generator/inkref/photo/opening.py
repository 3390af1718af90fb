"""A file's bytes as an upright picture, or a quick refusal."""

import io
import warnings

from PIL import Image, ImageOps

from inkref.problems import InputError, refusal

MAX_PHOTO_BYTES = 40_000_000
MAX_JPEG_PIXELS, MAX_OTHER_PIXELS = 110_000_000, 26_000_000
"""A JPEG can be decoded at a fraction of its size, so it may be larger."""

_MOST_PIXELS_READ = 17_000_000
_LONGEST_SIDE = 16_000
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"mif1", b"msf1")


def open_photo(data: bytes) -> Image.Image:
    """In RGB, turned as its EXIF says. A very large one is scaled down by a whole number."""
    if len(data) > MAX_PHOTO_BYTES:
        raise _too_large()
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        remedy = "Save it as a JPEG. On an iPhone: Settings, Camera, Formats, Most Compatible."
        raise refusal("photo-type", "inkref cannot read a HEIC photo", remedy=remedy)
    try:
        with warnings.catch_warnings(action="ignore"):  # Our own limit is the stricter.
            return _decoded(Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP")))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError):
        message = "this file is damaged, or is not a JPEG, PNG or WebP picture"
        raise refusal("photo-type", message, remedy="Take the photo again.") from None


def _decoded(image: Image.Image) -> Image.Image:
    limit = MAX_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MAX_OTHER_PIXELS
    if image.width * image.height > limit or max(image.size) > _LONGEST_SIDE:
        raise _too_large()
    if image.width * image.height > _MOST_PIXELS_READ:
        image.draft("RGB", (image.width // 2, image.height // 2))
    ImageOps.exif_transpose(image, in_place=True)
    image = image if image.mode == "RGB" else image.convert("RGB")
    return image.reduce(2) if image.width * image.height > _MOST_PIXELS_READ else image


def _too_large() -> InputError:
    message = (
        f"this photo is too large: the limits are {MAX_PHOTO_BYTES // 10**6} MB, "
        f"{_LONGEST_SIDE:,} pixels a side, and {MAX_JPEG_PIXELS // 10**6} megapixels for a JPEG "
        f"or {MAX_OTHER_PIXELS // 10**6} for other kinds"
    )
    return refusal("over-limit", message, remedy="Scale it down. 12 megapixels are plenty.")
