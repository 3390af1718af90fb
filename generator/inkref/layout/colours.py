"""A picture's colours as sRGB, which is what the rest of a page is in."""

import io
from contextlib import suppress
from itertools import product

from PIL import Image, ImageChops, ImageCms

from inkref.layout.pdfium import page_images

_UNSEEN = 2
"""Levels, of 255, by which a profile may differ from sRGB and still be taken for it."""


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """From RGB, RGBA or CMYK. A profile that is damaged, or is of other inks, is ignored."""
    if profile:
        with suppress(OSError, ImageCms.PyCMSError):
            return _through(image, ImageCms.ImageCmsProfile(io.BytesIO(profile)))
    return _as_printed(image) if image.mode == "CMYK" else image


def _through(image: Image.Image, profile: ImageCms.ImageCmsProfile) -> Image.Image:
    mode = {"CMYK": "CMYK", "GRAY": "L"}.get(profile.profile.xcolor_space.strip(), "RGB")
    if (mode == "CMYK") != (image.mode == "CMYK"):
        raise ImageCms.PyCMSError("the profile is of other inks than the picture")
    transform = ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB")
    if mode != "CMYK":
        # Rounding would otherwise change the pixels, and so report a printed card as changed.
        probe = _probe().convert(mode)
        change = ImageChops.difference(transform.apply(probe), probe.convert("RGB"))
        if max(change.tobytes()) <= _UNSEEN:
            return image
    converted = transform.apply(image.convert(mode))
    if image.mode == "RGBA":
        converted.putalpha(image.getchannel("A"))
    return converted


def _probe() -> Image.Image:
    colours = list(product(range(0, 256, 51), repeat=3))
    return Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))


def _as_printed(image: Image.Image) -> Image.Image:
    """Inks with no profile, as a PDF viewer shows them: it knows how a press mixes them."""
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfgen.canvas import Canvas

    file = io.BytesIO()
    canvas = Canvas(file, pagesize=image.size)
    canvas.drawImage(ImageReader(image), 0, 0, *image.size)
    canvas.save()
    [shown] = page_images(file.getvalue())
    return shown
