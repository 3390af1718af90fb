"""The files that cells mean when they name a picture in a tag, by an address or by its card."""

import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import unquote

from inkref.content.deck.bookkeeping import column_of, mostly
from inkref.content.deck.headings import Purpose, purpose_of
from inkref.content.deck.parts import CardPart
from inkref.files.pictures import PictureFinder, looks_like_picture, names_image
from inkref.files.tables.headed import HeadedTable
from inkref.files.tables.rows import Cell
from inkref.languages import without_accents

ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)

_WRAPPED_PICTURE = re.compile(
    r"\{\{ *([^{}]+?\.\w+)(?:[ @][\w -]*)?\}\}"
    r"""|<img [^>]*src=["']([^"']+)["'][^>]*>"""
    r"|!\[[^]]*\]\(([^\[\]]+)\)"
    r"|res://(.+)"
)


def with_bare_pictures(
    table: HeadedTable, given: Mapping[int, CardPart], pictures: PictureFinder
) -> HeadedTable:
    """Other tools want a column of pictures in tags, such as `<img src="wolf.png">`, or online."""
    texts = {n: column_of(table, n).values() for n in table.headings}
    names = {n: {t: _in_a_tag(t) for t in texts[n]} for n in texts if mostly(_in_a_tag, texts[n])}
    for n in _pictures_online(table, given):
        saved = {text: name for text in texts[n] if (name := _ending_an_address(text))}
        are_distinct = len({name.casefold() for name in saved.values()}) == len(saved)
        if saved and are_distinct and (n in given or mostly(pictures.search, saved.values())):
            names[n] = saved
    if not names:
        return table

    def bare(at: int, cell: Cell) -> Cell:
        return cell._replace(text=names.get(at, {}).get(cell.text) or cell.text)

    records = [r._replace(cells={n: bare(n, c) for n, c in r.cells.items()}) for r in table.records]
    return replace(table, records=records)


def picture_called(name: str, pictures: PictureFinder) -> str:
    """How a card's name is spelt in its picture's, such as “snow_owl”. Empty if it has none."""
    words = re.findall(r"\w+", without_accents(re.sub("['’]", "", name)))
    spellings = dict.fromkeys([name, *(gap.join(words) for gap in ("_", "-", "", " "))])
    found = ((each, pictures.search(each)) for each in spellings if words)
    return next((each for each, path in found if path and names_image(path.name)), "")


def _pictures_online(table: HeadedTable, given: Mapping[int, CardPart]) -> list[int]:
    """Those that may be. Beside other pictures, an address only says where one came from."""
    headed = [n for n, h in table.headings.items() if purpose_of(h.text)[0] == Purpose.PICTURE]
    chosen = [n for n in given if given[n].purpose in (Purpose.PICTURE, Purpose.ICON)]
    return chosen or [n for n in headed if len(headed) == 1 and n not in given]


def _in_a_tag(text: str) -> str:
    """Empty unless the whole text is one picture's tag."""
    found = _WRAPPED_PICTURE.fullmatch(text)
    name = next(filter(None, found.groups())) if found else ""
    return name if looks_like_picture(name) else ""


def _ending_an_address(text: str) -> str:
    """The name under which a browser would save the picture. Empty for any other text."""
    if not ADDRESS.fullmatch(text):
        return ""
    name = re.split(r"[/\\]", unquote(re.split("[?#]", text)[0]))[-1]
    return name if names_image(name) else ""
