"""Settles what each column of a table is for, by its heading and by what it holds."""

import re
from collections.abc import Collection, Mapping, Sequence
from statistics import mean

from inkref.content.deck.bookkeeping import (
    SLUG,
    bookkeeping_in,
    column_of,
    is_box,
    mostly,
    side_tables_in,
)
from inkref.content.deck.colours import colour_in
from inkref.content.deck.families import series_in
from inkref.content.deck.headings import LOOSE, VAGUE_COPIES, Purpose, counts_cards, purpose_of
from inkref.content.deck.parts import ONE_COLUMN_EACH, CardPart
from inkref.content.deck.picture_names import ADDRESS
from inkref.content.deck.sides import is_side_column, sides_of
from inkref.content.headings import has_word, words_for, words_of
from inkref.files.pictures import PictureFinder, looks_like_picture
from inkref.files.tables.headed import HeadedTable

COPIES = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]00?)? ?[x×]?", re.IGNORECASE)

_FILE_STEM = re.compile(r"[a-z]\S*[-_/\\\d]\S*|[A-Z][a-z]+(-[a-z]+)+")
_LETTER = re.compile(r"[^\W\d]")
_A_WORD_OR_TWO = re.compile(r"[\w'’-]{1,16}( [\w'’-]{1,16})?")
UNSEEN = (Purpose.NOTE, Purpose.COPIES, Purpose.BACK, Purpose.COLOUR, Purpose.FOOTNOTE)
_LONGEST = {Purpose.COST: 14, Purpose.KIND: 45, Purpose.FOOTNOTE: 40}
_LABELLED = (Purpose.DETAIL, Purpose.FIGURE)
_FEWEST_CROSSED = 3
_LONGEST_FIGURE = 6
_FEW_TYPES = 6
_MOST_VAGUE_COPIES = 20
_NEARLY_ALL = 0.8
_USUAL_NAME = 28
_USUAL_TEXT = 18


def parts_in(
    table: HeadedTable, given: Mapping[int, CardPart], pictures: PictureFinder
) -> dict[int, CardPart]:
    """By column, for those that hold anything. `given` has those that the user settled."""
    parts: dict[int, CardPart] = {}
    aside = {n for side in side_tables_in(table) for n in side}
    for on_back, headings in enumerate(sides_of(table, given)):
        columns = {n: found for n in headings if (found := column_of(table, n))}
        texts = {n: list(column.values()) for n, column in columns.items()}
        unseen = {n for n in columns if table.headings[n].is_hidden}
        unseen = {n for n in unseen if purpose_of(headings[n])[0] != Purpose.COPIES}
        unseen |= bookkeeping_in(headings, {n: c for n, c in columns.items() if n not in unseen})
        settled = dict.fromkeys(unseen | (aside & columns.keys()), Purpose.NOTE)
        settled |= {n: given[n].purpose for n in texts if n in given}
        purposes = _purposes(headings, texts, settled, len(table.records), pictures)
        ticked = [] if on_back else _ticked(table, purposes, texts)
        purposes |= {n: Purpose.TAG for n in ticked if n not in given}
        parts |= {n: CardPart(p, bool(on_back) and p != Purpose.NOTE) for n, p in purposes.items()}
    for n, part in parts.items():
        if part.purpose == Purpose.BACK and any(each.on_back for each in parts.values()):
            parts[n] = _on_a_whole_back(
                table.headings[n].text, column_of(table, n).values(), parts.values()
            )
    return dict(sorted(parts.items()))


def _on_a_whole_back(
    heading: str, texts: Collection[str], others: Collection[CardPart]
) -> CardPart:
    """An answer stays on the back when another column joins it there."""
    if mostly(looks_like_picture, texts):
        wanted = CardPart(Purpose.PICTURE, True)
    elif not has_word(heading, "answer") and mostly(colour_in, texts):
        wanted = CardPart(Purpose.COLOUR, True)
    else:
        wanted = CardPart(
            Purpose.NAME if max(map(len, texts)) <= _USUAL_NAME else Purpose.TEXT, True
        )
    return CardPart(Purpose.DETAIL, True) if wanted in others else wanted


def is_nothing(text: str) -> bool:
    """Such as “none” or “-”."""
    return text.casefold() in words_for("nothing")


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
    names = [n for n in texts if said[n][0] == Purpose.NAME and said[n][1] < LOOSE]
    # An id makes a poor name, and so does a display name that only a few cards have.
    poor = {n for n in names if _are_slugs(texts[n])}
    poor |= {n for n in names if said[n][1] < 0 and len(texts[n]) < _NEARLY_ALL * rows}
    words = [n for n in series_in(headings) if n in names and has_word(headings[n], "word")]
    others = {said[n][0] for n in said.keys() - words}
    if words[2:] and others.isdisjoint((Purpose.NAME, Purpose.TEXT)):
        said |= dict.fromkeys(words, (Purpose.TEXT, LOOSE))  # None of them is the title.
    said |= {n: (None, 0) for n in said if _is_one_of_several(n, headings)}
    for column in sorted(texts, key=lambda column: (column in poor, said[column][1])):
        purpose, rank = said[column]
        has_rivals = rank > LOOSE and [p for p, _ in said.values()].count(purpose) > 1
        is_taken = purpose in ONE_COLUMN_EACH and (has_rivals or purpose in purposes.values())
        heading = headings[column]
        if purpose == Purpose.PICTURE and _are_elsewhere(texts[column], pictures):
            purposes[column] = Purpose.NOTE
        elif purpose and not is_taken and _suits(purpose, heading, texts[column], pictures):
            purposes[column] = purpose
        elif purpose == Purpose.NAME and rank < LOOSE and is_taken and _are_slugs(texts[column]):
            purposes[column] = Purpose.NOTE
        elif purpose == Purpose.PICTURE and not _are_figures(texts[column]):
            purposes[column] = _other_than_the_picture(heading, texts[column], pictures)
        elif purpose == Purpose.COLOUR and rank < LOOSE and not is_taken:
            is_short = _suits(Purpose.KIND, heading, texts[column], pictures)
            purposes[column] = Purpose.KIND if is_short else Purpose.DETAIL
    for column in texts:
        if column not in purposes:
            purposes[column] = _by_content(texts[column], Purpose.PICTURE in purposes.values())
    # None of a question's options is its name.
    series = series_in(headings)
    options = series if Purpose.TEXT in purposes.values() else ()
    _fill_name_and_text(purposes, texts, rows, options, series)
    if set(purposes.values()) <= {Purpose.NAME, *UNSEEN}:
        # With only a name beside it, a card's number is what is played.
        numbers = (n for n in texts if headings[n].casefold() == "number")
        purposes |= {n: Purpose.FIGURE for n in numbers if purposes[n] == Purpose.FOOTNOTE}
    return purposes


def _is_one_of_several(at: int, headings: Mapping[int, str]) -> bool:
    """“Cost type” beside “Type” is not the card's type, and “Answer 1” is not its back."""
    words, purpose = words_of(headings[at]), purpose_of(headings[at])[0]
    if purpose == Purpose.BACK:
        return has_word(headings[at], "answer") and at in series_in(headings)
    has_plain = any(words_of(each) in (["type"], ["card", "type"]) for each in headings.values())
    return has_plain and words[1:] == ["type"] and words[0] in words_for("cost", "stat")


def _suits(purpose: Purpose, heading: str, texts: Sequence[str], pictures: PictureFinder) -> bool:
    match purpose:
        case Purpose.PICTURE:
            return _are_pictures(texts, pictures)
        case Purpose.COLOUR:
            return mostly(colour_in, texts)
        case Purpose.COPIES:
            is_vague = heading.casefold() in VAGUE_COPIES or counts_cards(heading)
            is_money = heading.casefold() == "amount" and _are_denominations(texts)
            return not is_vague or (mostly(is_a_few, texts) and not is_money)
        case Purpose.BACK | Purpose.NOTE:
            return True
        case Purpose.FOOTNOTE if heading.casefold() in (
            "#",
            "no",
            "nr",
            "num",
            "number",
            "numero",
            "número",
        ):
            return len(set(texts)) == len(texts)  # Numbers that recur are part of the game.
    is_short_enough = max(map(len, texts)) <= _LONGEST.get(purpose, 1_000_000)
    return is_short_enough and not mostly(looks_like_picture, texts)


def _other_than_the_picture(heading: str, texts: Sequence[str], pictures: PictureFinder) -> Purpose:
    """In English, “Art” may head notes to the artist. In German it heads the type."""
    if _are_pictures(texts, pictures):
        return Purpose.ICON
    are_few = len(set(texts)) <= max(len(texts) / 2, _FEW_TYPES)
    are_types = are_few and mostly(str.isalpha, texts) and not any(map(_FILE_STEM.fullmatch, texts))
    is_plain = heading.casefold() in ("image", "img", "picture", "illustration", "photo")
    return Purpose.KIND if are_types and not is_plain else Purpose.NOTE


def _by_content(texts: Sequence[str], has_picture: bool) -> Purpose:
    if mostly(ADDRESS.fullmatch, texts):
        return Purpose.NOTE
    if mostly(looks_like_picture, texts):
        return Purpose.ICON if has_picture else Purpose.PICTURE
    return Purpose.FIGURE if _are_figures(texts) else Purpose.DETAIL


def _fill_name_and_text(
    purposes: dict[int, Purpose],
    texts: dict[int, list[str]],
    rows: int,
    options: Collection[int],
    series: Collection[int],
) -> None:
    """Where no heading says so, the first short words are the name, and the longest the text."""
    lengths = {n: mean(map(len, texts[n])) for n in texts if purposes[n] == Purpose.DETAIL}
    if Purpose.NAME not in purposes.values():
        # A card may have a row for each suit: then there are as many names as texts.
        kinds = {n: len(set(texts[n])) for n in lengths}
        of_texts = {kinds[n] for n in lengths if lengths[n] > _USUAL_NAME} - {1, 2}
        varied = (
            n for n in kinds if 2 * kinds[n] > rows or kinds[n] in of_texts or len(texts) == 1
        )
        short = (
            n for n in varied if lengths[n] <= _USUAL_NAME and mostly(_LETTER.search, texts[n])
        )
        name = min(sorted({*short} - {*options}), key=lambda n: _are_codes(texts[n]), default=None)
        if name is None and {Purpose.TEXT, Purpose.PICTURE}.isdisjoint(purposes.values()):
            name = next((n for n in lengths if max(lengths.values()) < _USUAL_TEXT), None)
        shown = [n for n in purposes if purposes[n] not in UNSEEN]
        if len(shown) == 1 and shown[0] in texts and purposes[shown[0]] == Purpose.TEXT:
            name = shown[0] if all(map(_A_WORD_OR_TWO.fullmatch, texts[shown[0]])) else None
        if not lengths and {Purpose.TEXT, Purpose.PICTURE}.isdisjoint(purposes.values()):
            # With nothing else to show, a rank or a suit is the name.
            next_best = Purpose.FIGURE, Purpose.KIND, Purpose.FOOTNOTE
            name = next((n for each in next_best for n in texts if purposes[n] == each), None)
            figures = [n for n in texts if purposes[n] == Purpose.FIGURE]
            if name in figures and figures[2:] and (len(texts[name]) < rows or name in series):
                # One of a series, or one that some cards lack, needs its heading as the others do.
                purposes |= dict.fromkeys(figures, Purpose.DETAIL)
                return
        if name is not None:
            purposes[name] = Purpose.NAME
    wordy = [n for n in lengths if purposes[n] == Purpose.DETAIL and lengths[n] >= _USUAL_TEXT]
    if len(wordy) == 1 and Purpose.TEXT not in purposes.values():
        purposes[wordy[0]] = Purpose.TEXT


def _ticked(
    table: HeadedTable, purposes: Mapping[int, Purpose], texts: Mapping[int, list[str]]
) -> list[int]:
    """Tick boxes, and several columns of crosses. In a quiz, “false” must be seen."""
    headings = {n: table.headings[n] for n in texts if purposes[n] not in UNSEEN}
    is_quiz = any(has_word(h.text, "question", "answer", "claim") for h in headings.values())
    has_words = not {Purpose.NAME, Purpose.TEXT}.isdisjoint(purposes.values())
    if is_quiz or not has_words or len(headings) <= 2:
        return []
    labelled = [n for n in headings if purposes[n] in _LABELLED and headings[n].is_written]
    crosses = [n for n in labelled if set(texts[n]) == {"x"}]
    # An attack of “x” is a number that varies.
    crosses = [n for n in crosses if not has_word(headings[n].text, "stat")]
    boxes = [n for n in labelled if mostly(is_box, texts[n])]
    if len(boxes) == 1 and headings[boxes[0]].text.endswith("?"):
        return []
    return boxes + (crosses if len(crosses) >= _FEWEST_CROSSED else [])


def _are_denominations(texts: Sequence[str]) -> bool:
    return len(set(texts)) == len(texts) > 2 and any(len(text) > 1 for text in texts)


def _are_codes(texts: Sequence[str]) -> bool:
    """Such as “SPELL”, on several rows."""
    return len(set(texts)) < _NEARLY_ALL * len(texts) and all(map(str.isupper, texts))


def _are_slugs(texts: Sequence[str]) -> bool:
    """Such as “red_sloop_01”."""
    return all(map(SLUG.fullmatch, texts)) and mostly(re.compile(r"_|^[a-z]").search, texts)


def _are_elsewhere(texts: Sequence[str], pictures: PictureFinder) -> bool:
    """Addresses, or names that another tool looks up, such as “ninja-mask”."""
    are_names = mostly(_FILE_STEM.fullmatch, texts) and not any(map(looks_like_picture, texts))
    return (are_names or mostly(ADDRESS.fullmatch, texts)) and not any(map(pictures.search, texts))


def is_a_few(text: str) -> bool:
    found = COPIES.fullmatch(text)
    return found is not None and int(found[1]) <= _MOST_VAGUE_COPIES


def _are_pictures(texts: Sequence[str], pictures: PictureFinder) -> bool:
    if mostly(_FILE_STEM.fullmatch, texts):
        return True
    return any(looks_like_picture(t) or "://" in t or pictures.search(t) for t in set(texts))


def _are_figures(texts: Sequence[str]) -> bool:
    """Such as “3”, “+1”, “2d6”, “X” or “★★”."""
    is_short = max(map(len, texts)) <= _LONGEST_FIGURE
    return is_short and mostly(lambda text: not re.search(r"[^\W\d]{3}", text), texts)
