"""Keywords that are pictures. A list names an image by its path from the list's own folder."""

import os
import re
from dataclasses import replace
from pathlib import Path

from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.files.confinement import is_within_reach
from inkref.files.folders import IMAGE_ENDINGS
from inkref.files.tables.rows import Cell
from inkref.files.text import tidy
from inkref.problems import quoted

_GAP = re.compile(r"\s*[,;|=:]\s*|\s+[-–]\s+|\s+")
_REMEDY = "Give its path from the folder that the list is in, such as pictures/cat.png."


def names_image(text: str) -> bool:
    return text.casefold().endswith(IMAGE_ENDINGS) and "://" not in text


def image_named(text: str, reading: Reading) -> Path | None:
    """The image file of this name, if there is one."""
    if not names_image(text):
        return None
    path = reading.path.parent / text.replace("\\", "/")
    exists = is_within_reach(path) and os.path.isfile(path)  # noqa: PTH113 (Long names raise.)
    return path if exists else None


def required_image(cell: Cell, reading: Reading) -> Path | None:
    path = image_named(cell.text, reading)
    if path is None:
        message = f"there is no picture {quoted(cell.text)}"
        remedy = _REMEDY if names_image(cell.text) else f"Name a {', '.join(IMAGE_ENDINGS)} file."
        reading.problems.error("list-reading", message, cell.spot, remedy)
    return path


def picture_alone(keyword: Keyword, path: Path) -> Keyword:
    return replace(keyword, text=tidy(path.stem), picture=path, shows_text=False)


def keyword_in(cell: Cell, reading: Reading, language: str = "") -> Keyword:
    """`Cat` is a word, `cat.png` is a picture, and `Cat, cat.png` is a picture with a word."""
    text = cell.text
    keyword = Keyword(text, cell.spot, language=language)
    if not names_image(text) or len(text) > 1000:
        return keyword
    if path := image_named(text, reading):
        return picture_alone(keyword, path)
    for gap in _GAP.finditer(text, 1):
        if path := image_named(text[gap.end() :], reading):
            return replace(keyword, text=text[: gap.start()], picture=path)
    message = f"there is no picture {quoted(text)}, so its name prints as a word"
    reading.problems.warn("list-reading", message, keyword.spot, _REMEDY)
    return keyword
