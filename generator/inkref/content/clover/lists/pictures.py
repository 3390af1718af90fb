"""Keywords that are pictures. A list names an image by its path from the list's own folder."""

import re
from dataclasses import replace
from pathlib import Path

from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.files.pictures import names_image
from inkref.files.tables.rows import Cell
from inkref.files.text import tidy
from inkref.problems import quoted

PATH_REMEDY = "Give its path from the folder that the list is in, such as pictures/cat.png."

_GAP = re.compile(r"\s*[,;|=:]\s*|\s+[-–]\s+|\s+")


def picture_alone(keyword: Keyword, path: Path) -> Keyword:
    return replace(keyword, text=tidy(path.stem), picture=path, shows_text=False)


def keyword_in(cell: Cell, reading: Reading, language: str = "") -> Keyword:
    """`Cat` is a word, `cat.png` is a picture, and `Cat, cat.png` is a picture with a word."""
    text = cell.text
    keyword = Keyword(text, cell.spot, language=language)
    if not names_image(text) or len(text) > 1000:
        return keyword
    if path := reading.pictures.search(text):
        return picture_alone(keyword, path)
    for gap in _GAP.finditer(text, 1):
        if path := reading.pictures.search(text[gap.end() :]):
            return replace(keyword, text=text[: gap.start()], picture=path)
    message = f"there is no picture {quoted(text)}, so its name prints as a word"
    reading.problems.warn("picture-missing", message, keyword.spot, PATH_REMEDY)
    return keyword
