"""One image for each card, for a print shop."""

import re
import unicodedata
from collections.abc import Iterator

from inkref.layout.bleed import enlarged
from inkref.layout.images import encoded
from inkref.layout.pages.fingerprints import fingerprint
from inkref.layout.pages.parts import Pile
from inkref.render.raster import pixel_size, rasterise

_LONGEST_NAME = 40


def card_images(pile: Pile, prefix: str, dpi: float, bleed: float) -> Iterator[tuple[str, bytes]]:
    """File names and their bytes: each card's front, then one back, or else each card's back."""
    names = [
        "-".join(filter(None, (prefix, f"{number:03}", file_word(cutout.name))))
        for number, cutout in enumerate(pile.cutouts, 1)
    ]
    faces = {name: cutout.front for name, cutout in zip(names, pile.cutouts, strict=True)}
    backs = {f"{name}-back": c.back for name, c in zip(names, pile.cutouts, strict=True) if c.back}
    looks = {fingerprint(back): back for back in backs.values()}
    faces |= {f"{prefix}-back": back for back in looks.values()} if len(looks) == 1 else backs
    bled = [enlarged(face, bleed) for face in faces.values()]
    # The whole length is rounded once: 2.75 inches at 300 dpi is 825 pixels, not 38 + 750 + 38.
    for name, image in zip(faces, rasterise(bled, pixel_size(bled[0], dpi)), strict=True):
        yield f"{name}.png", encoded(image, "PNG", compress_level=3, dpi=(dpi, dpi))


def file_word(text: str) -> str:
    """The text's plain letters and digits, which are safe in a file name on any system."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_NAME].rstrip("-")
