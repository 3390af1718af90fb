"""Faces as pixels. They are drawn as a PDF first, so that an image always matches the print."""

from collections.abc import Iterator, Sequence

from PIL import Image

from inkref.layout.boxes import Document, Face, Group, Page, Transform
from inkref.layout.pdfium import page_images
from inkref.layout.text.fonts import MM_PER_INCH, MM_PER_POINT
from inkref.problems import refusal
from inkref.render.pdf import render_pdf

MAX_PIXELS = 40_000_000


def pixel_size(face: Face, dpi: float) -> tuple[int, int]:
    return round(face.width * dpi / MM_PER_INCH), round(face.height * dpi / MM_PER_INCH)


def rasterise(faces: Sequence[Face], size: tuple[int, int]) -> Iterator[Image.Image]:
    """Faces of one shape, each filling an RGB image of exactly this size."""
    if size[0] * size[1] > MAX_PIXELS:
        message = f"an image of {size[0]} × {size[1]} is over the limit of {MAX_PIXELS:,} pixels"
        raise refusal("image-too-large", message, remedy="Choose a lower --dpi.")
    # A point for each pixel, and a hair less, since the renderer rounds a page's size up.
    width, height = ((side - 0.01) * MM_PER_POINT for side in size)
    pages = [
        Page((Group(face.boxes, Transform(a=width / face.width, d=height / face.height)),))
        for face in faces
    ]
    return page_images(render_pdf(Document("", (width, height), pages), (width, height)))
