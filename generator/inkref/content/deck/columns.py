"""Settles what each column of a table is for, by its heading and by what it holds."""

import re
from collections.abc import Callable, Mapping, Sequence
from statistics import mean

from inkref.content.deck.colours import colour_in
from inkref.content.deck.headings import LOOSE, Purpose, purpose_of
from inkref.content.deck.parts import ONE_COLUMN_EACH, CardPart
from inkref.content.deck.sides import is_side_column, sides_of
from inkref.files.pictures import PictureFinder, looks_like_picture
from inkref.files.tables.headed import HeadedTable

COPIES = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]00?)? ?[x×]?", re.IGNORECASE)

_FILE_STEM = re.compile(r"[a-z]\S*[-_/\\\d]\S*")
_LONGEST = {Purpose.COST: 14, Purpose.KIND: 45, Purpose.FOOTNOTE: 40}
_LONGEST_FIGURE = 6
_MOST_VAGUE_COPIES = 20
_USUAL_NAME = 28
_USUAL_TEXT = 18


def parts_in(
    table: HeadedTable, given: Mapping[int, CardPart], pictures: PictureFinder
) -> dict[int, CardPart]:
    """By column, for those that hold anything. `given` has those that the user settled."""
    parts: dict[int, CardPart] = {}
    for on_back, headings in enumerate(sides_of(table, given)):
        texts = {n: found for n in headings if (found := [c.text for c in table.cells_in(n)])}
        settled = {n: given[n].purpose for n in texts if n in given}
        purposes = _purposes(headings, texts, settled, len(table.records), pictures)
        parts |= {n: CardPart(p, bool(on_back) and p != Purpose.NOTE) for n, p in purposes.items()}
    return dict(sorted(parts.items()))


def _purposes(
    headings: Mapping[int, str],
    all_texts: Mapping[int, list[str]],
    settled: Mapping[int, Purpose],
    rows: int,
    pictures: PictureFinder,
) -> dict[int, Purpose]:
    purposes = {n: Purpose.SIDE for n in all_texts if is_side_column(headings[n], all_texts[n])}
    purposes |= settled
    texts = {column: each for column, each in all_texts.items() if column not in purposes}
    said = {column: purpose_of(headings[column]) for column in texts}
    for column in sorted(texts, key=lambda column: said[column][1]):
        purpose, rank = said[column]
        has_rivals = rank > LOOSE and [p for p, _ in said.values()].count(purpose) > 1
        is_taken = purpose in ONE_COLUMN_EACH and (has_rivals or purpose in purposes.values())
        heading = headings[column]
        if purpose and not is_taken and _suits(purpose, heading, texts[column], pictures):
            purposes[column] = purpose
        elif purpose == Purpose.PICTURE and not _are_figures(texts[column]):
            purposes[column] = _other_than_the_picture(texts[column], pictures)
        elif purpose == Purpose.COLOUR and rank < LOOSE and not is_taken:
            is_short = _suits(Purpose.KIND, heading, texts[column], pictures)
            purposes[column] = Purpose.KIND if is_short else Purpose.DETAIL
    for column in texts:
        if column not in purposes:
            purposes[column] = _by_content(texts[column], Purpose.PICTURE in purposes.values())
    _fill_name_and_text(purposes, texts, rows)
    return purposes


def _suits(purpose: Purpose, heading: str, texts: Sequence[str], pictures: PictureFinder) -> bool:
    match purpose:
        case Purpose.PICTURE:
            return _are_pictures(texts, pictures)
        case Purpose.COLOUR:
            return _mostly(colour_in, texts)
        case Purpose.COPIES:
            is_vague = heading.casefold() in ("count", "amount", "copy")
            return not is_vague or _mostly(_is_a_few, texts)  # An amount of 200 is money.
        case Purpose.BACK | Purpose.NOTE:
            return True
        case Purpose.FOOTNOTE if heading.casefold() in ("#", "no", "nr", "num", "number"):
            return len(set(texts)) == len(texts)  # Numbers that recur are part of the game.
    is_short_enough = max(map(len, texts)) <= _LONGEST.get(purpose, 1_000_000)
    return is_short_enough and not _mostly(looks_like_picture, texts)


def _other_than_the_picture(texts: Sequence[str], pictures: PictureFinder) -> Purpose:
    """In English, “Art” may head notes to the artist. In German it heads the type."""
    if _are_pictures(texts, pictures):
        return Purpose.ICON
    return Purpose.KIND if _mostly(str.isalpha, texts) else Purpose.NOTE


def _by_content(texts: Sequence[str], has_picture: bool) -> Purpose:
    if _mostly(lambda text: re.fullmatch(r"#([0-9a-f]{2}){3,4}|https?://\S+", text, re.I), texts):
        return Purpose.NOTE
    if _mostly(looks_like_picture, texts):
        return Purpose.ICON if has_picture else Purpose.PICTURE
    return Purpose.FIGURE if _are_figures(texts) else Purpose.DETAIL


def _fill_name_and_text(
    purposes: dict[int, Purpose], texts: dict[int, list[str]], rows: int
) -> None:
    """Where no heading says so, the first short words are the name, and the longest the text."""
    lengths = {n: mean(map(len, texts[n])) for n in texts if purposes[n] == Purpose.DETAIL}
    if Purpose.NAME not in purposes.values():
        varied = (n for n in lengths if 2 * len(set(texts[n])) > rows or len(texts) == 1)
        name = next((column for column in varied if lengths[column] <= _USUAL_NAME), None)
        if not lengths and {Purpose.TEXT, Purpose.PICTURE}.isdisjoint(purposes.values()):
            # With nothing else to show, a rank or a suit is the name.
            next_best = Purpose.FIGURE, Purpose.KIND, Purpose.FOOTNOTE
            name = next((n for each in next_best for n in texts if purposes[n] == each), None)
        if name is not None:
            purposes[name] = Purpose.NAME
    wordy = [n for n in lengths if purposes[n] == Purpose.DETAIL and lengths[n] >= _USUAL_TEXT]
    if len(wordy) == 1 and Purpose.TEXT not in purposes.values():
        purposes[wordy[0]] = Purpose.TEXT


def _is_a_few(text: str) -> bool:
    return text.isdecimal() and len(text) < 3 and int(text) <= _MOST_VAGUE_COPIES


def _are_pictures(texts: Sequence[str], pictures: PictureFinder) -> bool:
    if _mostly(_FILE_STEM.fullmatch, texts):
        return True
    return any(looks_like_picture(t) or "://" in t or pictures.search(t) for t in set(texts))


def _are_figures(texts: Sequence[str]) -> bool:
    """Such as “3”, “+1”, “2d6”, “X” or “★★”."""
    is_short = max(map(len, texts)) <= _LONGEST_FIGURE
    return is_short and _mostly(lambda text: not re.search(r"[^\W\d]{3}", text), texts)


def _mostly(test: Callable[[str], object], texts: Sequence[str]) -> bool:
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)
