"""The colours of the built-in card: from its colour column, or else one for each type."""

import math
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache

from inkref.content.deck.colours import colour_in, colour_name
from inkref.layout.contrast import BLACK, WHITE, channels, readable_on
from inkref.layout.ink import mixed

_TINTS = {
    "#1f6f78": "teal",
    "#a3352b": "red fire attack weapon hearts enemy monster",
    "#2f6b3c": "green nature forest plant beast poison",
    "#27559b": "blue water ice sea defence defense",
    "#6b3f8f": "purple violet magic spell curse",
    "#9a5412": "orange brown earth item treasure",
    "#9c3565": "pink",
    "#3d4759": "black grey gray dark shadow spades neutral",
    "#e0a526": "yellow gold light",
    "#33357a": "night",
}
_PRINTABLE = {"black": "#33363f", "white": "#ddd6c3", "purple": "#6b3f8f", "orange": "#e07b26"}
_SUGGESTED = {word: tint for tint, words in _TINTS.items() for word in words.split()}
_SUGGESTED["white"] = _PRINTABLE["white"]


PLAIN, BACK = "#1f6f78", "#2b2d5c"


def tints_for(kinds: Iterable[str]) -> dict[str, str]:
    """Each has its own while they last. It goes by the word, so a new row seldom changes others."""
    names = list(dict.fromkeys(kind.casefold() for kind in kinds))
    tints = {name: _SUGGESTED[name] for name in names if name in _SUGGESTED}
    wheel = list(_TINTS)
    for name in names:
        start = zlib.crc32(name.encode()) % len(wheel)
        taken = set(tints.values()) if len(tints) < len(wheel) else ()
        free = (tint for tint in wheel[start:] + wheel[:start] if tint not in taken)
        tints.setdefault(name, next(free, wheel[start]))
    return tints


@lru_cache(maxsize=256)
def emblem_of(tint: str) -> int:
    """Which of the template's emblems goes with it, so that a grey print tells types apart."""
    distances = [math.dist(channels(tint), channels(each)) for each in _TINTS]
    return distances.index(min(distances))


def tint_named(text: str, palette: Mapping[str, str]) -> str | None:
    """A plain name such as “red” takes the theme's shade, which prints better than a screen's."""
    name = colour_name(text)
    return palette.get(name) or _PRINTABLE.get(name) or colour_in(text)


@lru_cache(maxsize=256)
def shades_of(tint: str) -> dict[str, str]:
    is_pale = readable_on(tint) != WHITE
    return {
        "tint": tint,
        "on_tint": readable_on(tint, WHITE, mixed(tint, BLACK, 0.85)),
        "deep": mixed(tint, BLACK, 0.62 if is_pale else 0.42),
        "glow": mixed(tint, WHITE, 0.2),
        # So pale that they are left white when ink is being saved.
        "haze": mixed(tint, WHITE, 0.83),
        "wash": mixed(tint, WHITE, 0.92),
    }
