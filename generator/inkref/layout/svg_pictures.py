"""Draws a user's SVG as pixels. It can make us fetch nothing, and read no other file."""

import base64
import io
import json
import math
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

import resvg_py
from PIL import Image

from inkref.layout.boxes import Point
from inkref.layout.text.fonts import built_in_font
from inkref.problems import InputError, quoted, refusal

MAX_BYTES = 10_000_000
MAX_ELEMENTS = 50_000
"""With each `use` counted as all that it repeats."""
MAX_DEPTH = 60
MAX_SIDE = 4000
MAX_EMBEDDED_PIXELS = 36_000_000
MAX_SECONDS = 20

_SVG = "{http://www.w3.org/2000/svg}"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,(.*)", re.DOTALL)
_REFERENCE = re.compile(r"""(?:^#|url\(\s*["']?#)([^\s"')]+)""")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_FONTS = ("FiraGO", "FiraGO Bold")
_TRIAL_SIDE = 256
# One such effect can take hours, and only a process of its own can be stopped.
_MAY_BE_SLOW = re.compile("filter|dasharray")
_DRAW = (
    "import json, sys, resvg_py; "
    "sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"
)
_too_slow: set[int] = set()
"""Hashes, so that a picture on many cards is waited for once."""


def drawn_svg(data: bytes, name: str, room: Point, cover: bool) -> Image.Image:
    """Large enough to cover so many pixels, or else to fit within them."""
    try:
        root = _checked(data, name)
        text = tostring(root, encoding="unicode")  # The renderer sees only what was checked.
        with TemporaryDirectory() as fonts:
            for font in _FONTS if _has_words(root, name) else ():
                Path(fonts, f"{font}.ttf").write_bytes(built_in_font(font).data)
            trial = _drawn(text, _TRIAL_SIDE, fonts)
            scale = (max if cover else min)(room[0] / trial.width, room[1] / trial.height)
            return _drawn(text, min(math.ceil(max(trial.size) * scale * 1.01), MAX_SIDE), fonts)
    except InputError:
        raise
    except subprocess.TimeoutExpired:
        _too_slow.add(hash(text))
        message = f"the effects in {quoted(name)} take more than {MAX_SECONDS} seconds to draw"
        raise refusal("over-limit", message, remedy="Save it as a PNG.") from None
    except (ParseError, ValueError, LookupError, OSError, subprocess.CalledProcessError):
        message = f"{quoted(name)} is damaged, or is not an SVG"
        remedy = "Open it, and save it again as a plain SVG or a PNG."
        raise refusal("picture-damaged", message, remedy=remedy) from None


def _drawn(text: str, side: int, fonts: str) -> Image.Image:
    how: dict[str, Any] = {f"{kind}_family": _FONTS[0] for kind in _FAMILIES}
    how |= {"svg_string": text, "width": side, "height": side, "dpi": 96}
    how |= {"skip_system_fonts": True, "font_dirs": [fonts]}
    if not _MAY_BE_SLOW.search(text):
        return Image.open(io.BytesIO(resvg_py.svg_to_bytes(**how)))
    done = subprocess.run(
        [sys.executable, "-P", "-c", _DRAW],
        input=json.dumps(how).encode(),
        capture_output=True,
        check=True,
        timeout=0 if hash(text) in _too_slow else MAX_SECONDS,
    )
    return Image.open(io.BytesIO(done.stdout))


def _checked(data: bytes, name: str) -> Element:
    if len(data) > MAX_BYTES:
        raise _too_much(name)
    root = fromstring(data)
    for element in root.iter():
        element.tag = element.tag if element.tag.startswith("{") else _SVG + element.tag
        for key, target in element.items():
            if key.rpartition("}")[2] == "href" and element.tag != f"{_SVG}a":
                _require_inside(target, element, name)
    named = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    _weight(root, named, 0, name)
    return root


def _has_words(root: Element, name: str) -> bool:
    """Refuses those that would be lost: in a script that our font lacks, or in Inkscape's flows."""
    words, flowed = (
        "".join(word for each in root.iter(_SVG + tag) for word in "".join(each.itertext()).split())
        for tag in ("text", "flowPara")
    )
    if flowed or (words and not built_in_font(_FONTS[0]).has(words)):
        message = f"the text in {quoted(name)} cannot be drawn"
        raise refusal("picture-text", message, remedy="Turn it into paths, or save it as a PNG.")
    return bool(words)


def _require_inside(target: str, element: Element, name: str) -> None:
    if embedded := _EMBEDDED.fullmatch(target):
        with Image.open(io.BytesIO(base64.b64decode(embedded[1]))) as image:
            if image.width * image.height > MAX_EMBEDDED_PIXELS:
                raise _too_much(name)
    # To the renderer, even “#a” is a file's name where a picture is expected.
    elif not target.startswith("#") or element.tag.endswith(("}image", "}feImage")):
        message = f"{quoted(name)} links to {quoted(target)}, and inkref follows no links"
        remedy = "Embed that picture as a PNG or a JPEG, or save the whole as a PNG."
        raise refusal("picture-linked", message, remedy=remedy)


def _weight(element: Element, named: Mapping[str, Element], depth: int, name: str) -> int:
    """How many elements it takes to draw this one."""
    ids = (found for value in element.attrib.values() for found in _REFERENCE.findall(value))
    used = [named[each] for each in ids if each in named]
    weight = 1
    for inner in (*element, *(each for each in used if not each.tag.endswith("Gradient"))):
        if (
            depth >= MAX_DEPTH
            or (weight := weight + _weight(inner, named, depth + 1, name)) > MAX_ELEMENTS
        ):
            raise _too_much(name)
    return weight


def _too_much(name: str) -> InputError:
    limits = f"{MAX_BYTES // 1_000_000} MB, {MAX_ELEMENTS:,} elements and {MAX_DEPTH} levels"
    message = f"{quoted(name)} holds too much: the limits for an SVG are {limits}"
    return refusal("over-limit", message, remedy="Save it as a PNG.")
