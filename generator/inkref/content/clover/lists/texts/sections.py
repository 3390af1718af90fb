"""Finds the headings that part a list with one entry on each line or row."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.content.clover.lists.cells import count_from_one, letter_case, most, piece_count
from inkref.content.clover.lists.marks import BULLET
from inkref.content.clover.lists.reading import Reading, names_of
from inkref.content.clover.lists.roles import Role, names_a_section, role_of
from inkref.files.tables.rows import Cell

Blocks = Sequence[Sequence[int]]

_LABEL = re.compile(r".*[^\W_].*[:：]|【.+】|[＜〈].+[＞〉]|([-=*_~#])\1+ ?[^-=*_~#].*\1{2,}:?")
_BRACKETED = re.compile(r"\[[^\[\]]+\]")
_SIGNPOST = re.compile(r"(?:[■-➿]|\d+[.)] |\w{1,2}、).+")
"""As “■ Animals” and “1. Animals” are."""
_BANNER = re.compile(r"[\U0001f300-\U0001faff].+|.+[(（]\d{1,3}(?: \D{1,20})?[)）]")
"""As “🐾 Animals” and “Animals (20)” are."""
_TAG = re.compile(r"#+\w.*")
_FIRST_PART = re.compile(r"(\D+)1")
_LINES_TO_FIRST_ITEM = 10


def without_headings(
    lines: Sequence[Cell], reading: Reading, underlined: Collection[int] = ()
) -> list[Cell]:
    if not lines or reading.is_literal:
        return list(lines)
    blocks = blocks_of(lines)
    headings = _marked(lines, blocks, underlined)
    if headings:
        reading.removes(f"the headings {names_of(lines[i].text for i in sorted(headings))}")
    for indexes, is_sure in _looking_like_headings(lines, blocks):
        new = [index for index in indexes if index not in headings]
        if reading.guesses([lines[index] for index in new], "a heading", is_sure):
            headings.update(new)
        else:
            reading.kept_headings.update(lines[index].spot for index in new)
    return [line for index, line in enumerate(lines) if index not in headings]


def blocks_of(lines: Sequence[Cell]) -> list[list[int]]:
    """The indexes of each run of lines that has no gap in it."""
    numbers = [line.spot.line or 0 for line in lines]
    starts = [at for at in range(len(lines)) if not at or numbers[at] > numbers[at - 1] + 1]
    return [list(range(start, end)) for start, end in pairwise([*starts, len(lines)])]


def is_bulleted(line: Cell) -> bool:
    return BULLET.match(line.text) is not None


def _marked(lines: Sequence[Cell], blocks: Blocks, underlined: Collection[int]) -> set[int]:
    """The indexes of the lines that the text's syntax shows to be headings."""
    tops = [block[0] for block in blocks if len(block) > 1]
    found = {
        block[0] for block in blocks if lines[block[0]].spot.line in underlined and not block[1:]
    }
    labels, bracketed = _having(_LABEL, lines[:-1]), _having(_BRACKETED, lines[:-1])
    for marked in (labels, bracketed):
        named = [i for i in marked if role_of(lines[i].text) != Role.UNKNOWN]
        # A lone “Re:” or “[Redacted]” is a keyword.
        is_each_top = marked == tops and (
            len(tops) > 1 or (marked is labels and len(lines[0].text) > 4)
        )
        opens = marked[:1] == [0] and len(marked) > (1 if marked is labels else 2)
        is_apart = marked is labels and len(marked) > 1 and not set(marked).isdisjoint(tops)
        found.update(marked if is_each_top or opens or is_apart else named)
    if 2 * len(found) > len(lines):
        found = set()
    rest = [index for index in range(len(lines)) if index not in found]
    for is_item in (is_bulleted, _is_row_of_words, _is_indented):
        if any(map(is_item, lines[:_LINES_TO_FIRST_ITEM])):
            found |= _above_items(lines, rest, [is_item(lines[index]) for index in rest])
    return found | set(_only_at_the_tops(_SIGNPOST, lines, tops))


def _looking_like_headings(
    lines: Sequence[Cell], blocks: Blocks
) -> Iterator[tuple[list[int], bool]]:
    """Each set of lines that may be headings, and whether that is nearly certain."""
    tops = [block[0] for block in blocks if len(block) > 1]
    yield _initials(lines), True
    banners = _only_at_the_tops(_BANNER, lines, tops)
    yield banners, lines[0].text[-1] in ")）" or _are_kinds(lines, banners)
    yield _counted_parts(lines), names_a_section(lines[0].text)
    for mark in (_BRACKETED, _TAG):
        marked = _having(mark, lines)
        if marked[:1] == [0] and 3 * len(marked) <= len(lines):
            are_names = len(marked) > 1 and all(lines[i].text[1].isupper() for i in marked)
            yield marked, are_names if mark is _BRACKETED else _are_kinds(lines, marked)
    if len(tops) > 1:
        signs = _differ_in_case(lines, tops), _are_kinds(lines, tops)
        yield tops if any(signs) else [], all(signs) and lines[tops[0]].text.isupper()
    lone = [block[0] for block in blocks[::2] if len(block) == 1]
    if 2 * len(lone) == len(blocks) > 2 and all(len(block) > 2 for block in blocks[1::2]):
        yield lone, _are_kinds(lines, lone)


def _having(mark: re.Pattern[str], lines: Sequence[Cell]) -> list[int]:
    return [
        i for i, line in enumerate(lines) if not line.text.isalpha() and mark.fullmatch(line.text)
    ]


def _only_at_the_tops(mark: re.Pattern[str], lines: Sequence[Cell], tops: list[int]) -> list[int]:
    """The tops of the blocks, if just they have the mark. On blocks of four, it numbers cards."""
    are_sections = len(tops) > 1 and WORDS_ON_A_CARD * len(tops) < len(lines)
    return tops if are_sections and _having(mark, lines) == tops else []


def _initials(lines: Sequence[Cell]) -> list[int]:
    """“A”, “B” and “C”, each above the words that start with it."""
    letters = [i for i, line in enumerate(lines[:-1]) if len(line.text) == 1]
    are_initials = all(
        len(below := lines[i + 1].text) > 1 and below[0].upper() == lines[i].text for i in letters
    )
    return letters if len(letters) > 2 and letters[0] == 0 and are_initials else []


def _counted_parts(lines: Sequence[Cell]) -> list[int]:
    """“Round 1” at the top, then “Round 2” and so on, each above a few keywords."""
    if not (first := _FIRST_PART.fullmatch(lines[0].text)):
        return []
    parts = [index for index, line in enumerate(lines) if line.text.startswith(first[1])]
    counts_on = count_from_one([lines[index].text for index in parts])
    have_keywords = all(end - start > 2 for start, end in pairwise([*parts, len(lines)]))
    return parts if len(parts) > 1 and counts_on and have_keywords else []


def _above_items(lines: Sequence[Cell], indexes: list[int], is_item: list[bool]) -> set[int]:
    """Where all other lines are of one kind, a plain line above one of them is its heading."""
    plain = [at for at, flag in enumerate(is_item) if not flag]
    if not plain or plain[0] != 0 or not most(is_item, 0.6):
        return set()
    heads = [at for at in plain if any(is_item[at + 1 : at + 3])]
    first, second = lines[indexes[0]], lines[indexes[1]]
    # One plain line at the top may just as well be a keyword that has lost its bullet.
    could_head = len(plain) > 1 or len(blocks_of([first, second])) > 1
    could_head |= first.text.count(" ") > 1 or role_of(first.text) == Role.GROUP
    return {indexes[at] for at in heads} if could_head and heads == plain else set()


def _is_row_of_words(line: Cell) -> bool:
    return piece_count(line) > 2


def _is_indented(line: Cell) -> bool:
    return (line.spot.column or 1) > 2 or line.spot.line_text.startswith("\t")


def _differ_in_case(lines: Sequence[Cell], tops: Sequence[int]) -> bool:
    cases = {letter_case(lines[index].text) for index in tops}
    others = (letter_case(lines[index].text) for index in set(range(len(lines))) - set(tops))
    return cases in ({"upper"}, {"title"}) and most([case not in cases for case in others], 0.9)


def _are_kinds(lines: Sequence[Cell], indexes: Sequence[int]) -> bool:
    return most([role_of(lines[index].text) == Role.GROUP for index in indexes], 0.6)
