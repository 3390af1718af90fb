"""Finds the headings that part a list with one entry on each line or row."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.content.clover.lists.cells import count_from_one, letter_case, most, piece_count
from inkref.content.clover.lists.decoration import BULLET
from inkref.content.clover.lists.headings import Role, role_of
from inkref.content.clover.lists.reading import Reading, names_of
from inkref.content.clover.lists.tables.guess import are_hints
from inkref.files.tables.rows import Cell
from inkref.problems import quoted

_HEADING = re.compile(
    r".*[^\W_].*[:：]|\[[^\[\]]+\]|【.+】|[＜〈].+[＞〉]"
    r"|([-=*_~#])\1+ ?[^-=*_~#].*\1{2,}:?"
)
_LINES_TO_FIRST_ITEM = 10
_TAGGED = re.compile(r"#+\w.*")
_FIRST_PART = re.compile(r"(\D+)1")
_SIGNPOST = re.compile(
    r"(?:[■-➿\U0001f300-\U0001faff]|\d+[.)] |\w{1,2}、).+|.+[(（]\d[^()]{0,20}[)）]"
)
"""As “■ Animals”, “1. Animals” and “Animals (20)” are."""


def without_headings(
    lines: Sequence[Cell], reading: Reading, underlined: Collection[int] = ()
) -> list[Cell]:
    blocks = blocks_of(lines)
    headings = _headings(lines, blocks, underlined)
    if (lone := _set_apart(blocks)) and not headings:
        reading.problems.warn(
            "list-reading",
            f"{quoted(lines[lone[0]].text)} looks like a heading, but is read as a keyword",
            lines[lone[0]].spot,
            "If it is a heading, put “# ” in front of each. If not, remove the empty lines.",
        )
    if headings:
        noun = "heading" if len(headings) == 1 else "headings"
        texts = names_of(lines[index].text for index in sorted(headings))
        reading.remarks.append(
            f"the {noun} {texts} {'does' if len(headings) == 1 else 'do'} not print"
        )
        _question_headings(lines, sorted(headings), reading)
    return [line for index, line in enumerate(lines) if index not in headings]


def blocks_of(lines: Sequence[Cell]) -> list[list[int]]:
    """The indexes of each run of lines that has no gap in it."""
    blocks: list[list[int]] = []
    for index, line in enumerate(lines):
        if not index or (line.spot.line or 0) > (lines[index - 1].spot.line or 0) + 1:
            blocks.append([])
        blocks[-1].append(index)
    return blocks


def _question_headings(lines: Sequence[Cell], headings: Sequence[int], reading: Reading) -> None:
    """On Taboo cards, the heading is the keyword."""
    sizes = [end - start - 1 for start, end in pairwise([*headings, len(lines)])]
    texts = [lines[index].text.strip(":[]") for index in headings]
    if are_hints(texts, sizes) and min(map(len, texts)) > 1:
        reading.problems.warn(
            "list-reading",
            f"this can be read in two ways: {quoted(texts[0])} is taken for a heading, and the "
            "words below it for keywords",
            lines[headings[0]].spot,
            "If it is the keyword, remove the words below each. If not, put “# ” in front of each.",
        )


def _headings(
    lines: Sequence[Cell], blocks: Sequence[Sequence[int]], underlined: Collection[int]
) -> set[int]:
    """The indexes of the lines that head a part of the list."""
    tops = [block[0] for block in blocks if len(block) > 1]
    marked = {i for i, line in enumerate(lines[:-1]) if _is_marked(line.text)}
    if len(marked) == 1 and marked.isdisjoint(tops):
        marked = set()  # A lone “[Redacted]” or “Re:” amid the list is a keyword.
    marked |= {b[0] for b in blocks if len(b) == 1 and lines[b[0]].spot.line in underlined}
    found = marked if 2 * len(marked) <= len(lines) else set()
    rest = [index for index in range(len(lines)) if index not in found]
    for is_item in (is_bulleted, _is_row_of_words, _is_indented):
        if any(map(is_item, lines[:_LINES_TO_FIRST_ITEM])):
            found |= _above_items(lines, rest, [is_item(lines[index]) for index in rest])
    if len(tops) > 1 and (_are_unlike_the_rest(lines, tops) or _are_signposts(lines, tops)):
        found |= set(tops)
    if (lone := _set_apart(blocks)) and _are_unlike_the_rest(lines, lone):
        found |= set(lone)
    return found | _initials(lines) | _tags(lines) | _counted_parts(lines)


def _are_signposts(lines: Sequence[Cell], tops: Sequence[int]) -> bool:
    """Whether just these lines have a mark. On blocks of four, it numbers the cards."""
    if WORDS_ON_A_CARD * len(tops) >= len(lines) or not _SIGNPOST.fullmatch(lines[tops[0]].text):
        return False
    return [index for index, line in enumerate(lines) if _SIGNPOST.fullmatch(line.text)] == tops


def _set_apart(blocks: Sequence[Sequence[int]]) -> list[int]:
    """Lone lines that take turns with longer blocks."""
    lone, long = blocks[::2], blocks[1::2]
    take_turns = all(len(block) == 1 for block in lone) and all(len(block) > 2 for block in long)
    return [block[0] for block in lone] if take_turns and len(lone) == len(long) > 1 else []


def _initials(lines: Sequence[Cell]) -> set[int]:
    """“A”, “B” and “C”, each above the words that start with it."""
    letters = [i for i, line in enumerate(lines[:-1]) if len(line.text) == 1]
    are_initials = all(
        len(below := lines[i + 1].text) > 1 and below[0].upper() == lines[i].text for i in letters
    )
    return set(letters) if len(letters) > 2 and letters[0] == 0 and are_initials else set()


def _counted_parts(lines: Sequence[Cell]) -> set[int]:
    """“Round 1” at the top, then “Round 2” and so on, each above a few keywords."""
    if not lines or not (first := _FIRST_PART.fullmatch(lines[0].text)):
        return set()
    parts = [index for index, line in enumerate(lines) if line.text.startswith(first[1])]
    counts_on = count_from_one([lines[index].text for index in parts])
    have_keywords = all(end - start > 2 for start, end in pairwise([*parts, len(lines)]))
    return set(parts) if len(parts) > 1 and counts_on and have_keywords else set()


def _tags(lines: Sequence[Cell]) -> set[int]:
    """A few lines such as “#Animals”, of which one opens the list and names a kind."""
    if not lines or not lines[0].text.startswith("#"):
        return set()
    tags = {index for index, line in enumerate(lines) if _TAGGED.fullmatch(line.text)}
    return tags if role_of(lines[0].text) == Role.GROUP and 3 * len(tags) < len(lines) else set()


def _is_marked(text: str) -> bool:
    return not text[-1:].isalnum() and _HEADING.fullmatch(text) is not None


def _above_items(
    lines: Sequence[Cell], indexes: Sequence[int], is_item: Sequence[bool]
) -> set[int]:
    """Where all other lines are of one kind, a plain line above one of them is its heading."""
    plain = [at for at, flag in enumerate(is_item) if not flag]
    if not plain or plain[0] != 0 or not most(is_item, 0.5):
        return set()
    heads = [at for at in plain if any(is_item[at + 1 : at + 3])]
    is_alone = len(plain) == 1 and not _could_head(lines[indexes[0]], lines[indexes[1]])
    return set() if is_alone or len(heads) < len(plain) else {indexes[at] for at in heads}


def _could_head(line: Cell, below: Cell) -> bool:
    """One plain line at the top may just as well be a keyword that has lost its bullet."""
    is_apart = len(blocks_of([line, below])) > 1
    return is_apart or line.text.count(" ") > 1 or role_of(line.text) == Role.GROUP


def is_bulleted(line: Cell) -> bool:
    return BULLET.match(line.text) is not None


def _is_row_of_words(line: Cell) -> bool:
    return piece_count(line) > 2


def _is_indented(line: Cell) -> bool:
    return (line.spot.column or 1) > 2 or line.spot.line_text.startswith("\t")


def _are_unlike_the_rest(lines: Sequence[Cell], tops: Sequence[int]) -> bool:
    heads = [lines[index].text for index in tops]
    others = [lines[index].text for index in sorted(set(range(len(lines))) - set(tops))]
    if all(map(_TAGGED.fullmatch, heads)):
        return not any(map(_TAGGED.fullmatch, others))
    cases = set(map(letter_case, heads))
    is_odd = cases in ({"upper"}, {"title"}) and most(
        [letter_case(t) not in cases for t in others], 0.9
    )
    return is_odd or most([role_of(text) == Role.GROUP for text in heads], 0.6)
