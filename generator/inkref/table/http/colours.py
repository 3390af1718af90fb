"""The palette's colours, and for each some more that keep the pages readable on any palette."""

from collections.abc import Mapping

from inkref.layout.contrast import BLACK, WHITE, contrast, readable_on
from inkref.layout.ink import mixed

READABLE = 4.6
"""A little over the contrast that WCAG AA asks of small text."""

_GROUNDS = ("paper", "parchment", "mint")
_WASH = 0.14
_AFTER_DARK = {
    "paper": ("ink", "#262626", 0.55),
    "ink": ("ink", WHITE, 0.92),
    "muted": ("muted", WHITE, 0.4),
    "rule": ("muted", BLACK, 0.3),
    "parchment": ("night", "#0c0c0c", 0.75),
    "sand": ("night", "#707070", 0.35),
    "night": ("night", "#d0d0ff", 0.9),
    "mint": ("forest", "#0c0c0c", 0.8),
    "sprout": ("forest", "#707070", 0.25),
    "forest": ("sprout", WHITE, 0.1),
}
"""The colours that dark mode changes: each becomes this one of the palette, mixed with that."""


def colour_sheet(palette: Mapping[str, str]) -> str:
    """CSS variables that follow the device's dark mode, except within `.daylit` and `.guide`."""
    light, dark = (
        " ".join(f"--{name}: {colour};" for name, colour in page_colours(palette, is_dark).items())
        for is_dark in (False, True)
    )
    return (
        f":root, .daylit, .guide {{ color-scheme: light; {light} }}\n"
        f"@media (prefers-color-scheme: dark) {{ :root {{ color-scheme: dark; {dark} }} }}"
    )


def page_colours(palette: Mapping[str, str], is_dark: bool = False) -> dict[str, str]:
    """For `red`: `red`; `on-red`, to write on it; `red-wash`, a faint ground; and `red-text`.

    The last is the colour itself, darkened (in the dark, lightened) if need be until it reads on
    the pages' grounds and the paper's colour reads on it.
    """
    blank, full = (BLACK, WHITE) if is_dark else (WHITE, BLACK)
    if is_dark:
        changed = {name: mixed(palette[a], b, share) for name, (a, b, share) in _AFTER_DARK.items()}
        palette = {**palette, **changed}
    paper, ink = palette["paper"], palette["ink"]
    washes = {name: mixed(paper, colour, _WASH) for name, colour in palette.items()}
    grounds = [blank, *(palette[name] for name in _GROUNDS), washes["gold"]]
    dullest = min(
        (ground for ground in grounds if contrast(ground, full) > READABLE),
        key=lambda ground: contrast(ground, full),
    )
    colours = {}
    for name, colour in palette.items():
        if name.isidentifier():
            colours[name] = colour
            colours[f"on-{name}"] = readable_on(colour, paper, ink)
            colours[f"{name}-wash"] = washes[name]
            colours[f"{name}-text"] = _until_readable(colour, dullest, towards=full)
    for bright, deep in (("gold", "night"), ("sprout", "forest")):
        ground = colours[f"{deep}-text"]
        colours[f"{bright}-on-{deep}"] = _until_readable(palette[bright], ground, towards=blank)
    return colours


def _until_readable(colour: str, ground: str, towards: str) -> str:
    shades = (mixed(colour, towards, step / 50) for step in range(50))
    return next((shade for shade in shades if contrast(shade, ground) >= READABLE), towards)
