"""What a column holds, judged by its cells alone."""

from collections.abc import Sequence
from enum import StrEnum

from inkref.content.clover.lists.cells import is_number, is_sentence, most, piece_count, sample
from inkref.content.clover.lists.marks import BULLET
from inkref.files.pictures import names_image
from inkref.files.tables.rows import Cell

_FEWEST_IN_A_LIST = 3


class Kind(StrEnum):
    """As the account of a reading calls it."""

    WORDS = "words"
    LISTS = "lists of words"
    NUMBERS = "numbers"
    MARKS = "marks"
    PICTURES = "pictures"
    CATEGORIES = "categories"
    NOTES = "notes"


def kind_of(cells: Sequence[Cell]) -> Kind:
    some = sample(cells)
    texts = [cell.text for cell in some]
    if most([is_number(text) or _is_code(text) for text in texts]) or _are_labels(texts):
        return Kind.NUMBERS
    if all(len(text) == 1 and (text.isascii() or BULLET.match(f"{text} x")) for text in texts):
        return Kind.MARKS
    if most([names_image(text) for text in texts], 0.6):
        return Kind.PICTURES
    if len(texts) > 2 and 2 * len(set(texts)) <= len(texts):
        return Kind.CATEGORIES
    if most([_is_list(cell) for cell in some], 0.6):
        return Kind.LISTS
    if most([is_sentence(text) or "://" in text for text in texts], 0.5):
        return Kind.NOTES
    return Kind.WORDS


def _is_code(text: str) -> bool:
    """A date or an id, such as 2031-12-31 or c001."""
    return 2 * sum(map(str.isdecimal, text)) > len(text)


def _are_labels(texts: Sequence[str]) -> bool:
    """As “word1”, “word2” and “word3” are."""
    stems = {text.rstrip("0123456789") for text in texts}
    return len(set(texts)) > 2 and len(stems) == 1 and " " not in texts[0]


def _is_list(cell: Cell) -> bool:
    count = piece_count(cell)
    return count >= _FEWEST_IN_A_LIST and len(cell.text.split()) < 2.5 * count
