"""How well one colour reads on another, as WCAG 2 measures it."""

from functools import lru_cache

WHITE, BLACK = "#ffffff", "#000000"

_COMFORTABLE = 4.5


def contrast(first: str, second: str) -> float:
    """From 1, for the same lightness, to 21 for black and white."""
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=4096)
def luminance(colour: str) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def readable_on(ground: str, *preferred: str) -> str:
    """The first of the colours that reads well there, or else white or black."""
    inks = (*preferred, WHITE)
    return next((ink for ink in inks if contrast(ink, ground) >= _COMFORTABLE), BLACK)


def channels(colour: str) -> tuple[float, float, float]:
    """The red, green and blue of `#rrggbb`, each from 0 to 1."""
    red, green, blue = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    return red, green, blue
