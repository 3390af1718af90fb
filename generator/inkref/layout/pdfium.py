"""The one way to PDFium, which must never be called by two threads at once."""

import threading
from collections.abc import Iterator
from contextlib import closing

from PIL import Image

_LOCK = threading.RLock()


def page_images(data: bytes) -> Iterator[Image.Image]:
    """Each page of the PDF in RGB, at a pixel for each point."""
    import pypdfium2

    with _LOCK:
        pdf = pypdfium2.PdfDocument(data)
        count = len(pdf)
    try:
        for number in range(count):
            # What is left open would be closed by whichever thread next collects garbage.
            with _LOCK, closing(pdf[number]) as page, closing(page.render()) as bitmap:
                image = bitmap.to_pil().convert("RGB")
            yield image
    finally:
        with _LOCK:
            pdf.close()
