"""Parts the lines of a text that list keywords from its comments, titles and prose."""

import re
from collections.abc import Iterator, Sequence

from inkref.content.clover.lists.cells import (
    is_sentence,
    may_be_heading,
    most,
    parts,
    piece_count,
    sample,
)
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import is_keyword_heading, is_plural_heading, reads_as_title
from inkref.content.clover.lists.texts.runs import holds_several
from inkref.content.clover.lists.texts.sections import blocks_of, is_bulleted, without_headings
from inkref.files.tables.rows import Cell, is_comment
from inkref.files.text import tidy
from inkref.problems import Spot, counted, quoted, refusal

_RULE = re.compile(r"[-=_*~#─—]{3,}|```\w*|\+[-=+]+\+|[•◦▪#]")
_UNDERLINE = re.compile("={3,}|-{3,}")
_SUBHEADING = re.compile("#{2,6} ")
_SMALL_PRINT = re.compile(
    r"#+ (?:licen[cs]e|credits|sources?|contributing|usage|how to use|installation)", re.IGNORECASE
)
_SETTING = re.compile("(?:title|layout|author|date|description|tags):")
_FEWEST_COUNTED = 8
_FEWEST_TO_BE_SURE_OF_A_COUNT = 100
_LONGEST_ASIDE = 3
_LONGEST_LINE = 1_000_000


def lines_of(text: str, file: str) -> Iterator[Cell]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > _LONGEST_LINE:
            message = f"this line is longer than {_LONGEST_LINE:,} characters"
            raise refusal("over-limit", message, Spot(file, number), "Give each keyword a line.")
        if line and (word := tidy(line)):
            indent = len(line) - len(line.lstrip())
            yield Cell(word, Spot(file, number, indent + 1, len(word), line))


def listing_lines(lines: Sequence[Cell], reading: Reading) -> list[Cell]:
    if reading.is_literal:
        return list(lines)
    listing = _without_small_print(_below_front_matter(lines, reading), reading)
    kept = without_comments(listing, reading) or _headings_as_keywords(listing)
    signs = (line for line in lines if not line.text[:1].isalnum())
    ruled = {(line.spot.line or 0) - 1 for line in signs if _UNDERLINE.fullmatch(line.text)}
    kept = _without_counts(_without_asides(_without_prose(kept, reading), reading), reading)
    if len(kept) > 1 and kept[0].spot.line not in ruled and _has_title(kept, reading):
        kept = kept[1:]
    return without_headings(kept, reading, ruled)


def without_comments(lines: Sequence[Cell], reading: Reading) -> list[Cell]:
    kept = [
        line
        for line in lines
        if line.text[0].isalnum() or not (is_comment(line.text) or _RULE.fullmatch(line.text))
    ]
    comments = len(lines) - len(kept)
    return kept if comments and reading.removes(counted(comments, "comment")) else list(lines)


def _headings_as_keywords(lines: Sequence[Cell]) -> list[Cell]:
    """For a page that has nothing but headings: those below its title, as in “## Cat”."""
    below_title = [line for line in lines if _SUBHEADING.match(line.text)]
    depth = max((line.text.index(" ") for line in below_title), default=0)
    deepest = (line for line in below_title if line.text.index(" ") == depth)
    return [word for line in deepest for word in parts(line, [line.text[depth:]])]


def _below_front_matter(lines: Sequence[Cell], reading: Reading) -> Sequence[Cell]:
    """A page may open with its settings, such as “title: Party”, between two rules."""
    rules = [index for index, line in enumerate(lines) if line.text == "---"]
    has_any = len(rules) > 1 and not rules[0] and _SETTING.match(lines[1].text)
    return lines[rules[1] + 1 :] if has_any and reading.removes("the front matter") else lines


def _without_small_print(lines: Sequence[Cell], reading: Reading) -> Sequence[Cell]:
    """A page's section on its licence or credits lists no keywords."""
    if reading.path.suffix != ".md":
        return lines
    kept, is_small_print = [], False
    for line in lines:
        if is_comment(line.text):
            name = f"the section {quoted(line.text.lstrip('# '))}"
            is_small_print = bool(_SMALL_PRINT.fullmatch(line.text)) and reading.removes(name)
        if not is_small_print:
            kept.append(line)
    return kept


def _without_prose(lines: list[Cell], reading: Reading) -> list[Cell]:
    """A page may have sentences around its bulleted list."""
    if not most([is_bulleted(line) for line in sample(lines)], 0.5):
        return lines
    return [
        line
        for line in lines
        if is_bulleted(line)
        or not (_is_wordy(line) and (line.text[-1] in ".。।" or line.text.count(" ") > 4))
        or not reading.removes(f"the sentence on line {line.spot.line}")
    ]


def _without_asides(lines: list[Cell], reading: Reading) -> list[Cell]:
    """A list that was pasted from a message may have a greeting or a signature, set apart."""
    blocks = blocks_of(lines)
    ends = [
        block
        for block in (blocks[:1] + blocks[1:][-1:])
        if len(block) <= _LONGEST_ASIDE and any(_is_wordy(lines[index]) for index in block)
    ]
    body = [block for block in blocks if block not in ends] if ends else []
    rest = sample([lines[index] for block in body for index in block])
    is_double_spaced = len(body) > 1 and all(len(block) == 1 for block in body)
    if is_double_spaced or not most([not _is_wordy(line) for line in rest], 0.9):
        return lines
    asides = [lines[index] for block in ends for index in block]
    if ends[0] == [0] and reads_as_title(lines[0].text) and not _is_long_sentence(lines[0].text):
        del asides[0]  # A title is dealt with later.
    for is_sure in (True, False):
        some = [line for line in asides if _is_long_sentence(line.text) == is_sure]
        if reading.guesses(sorted(some, key=_is_wordy, reverse=True), "a remark", is_sure):
            lines = [line for line in lines if line not in some]
    return lines


def _is_wordy(line: Cell) -> bool:
    is_a_list = holds_several(line) and not (piece_count(line) == 2 and line.text[-1] in ".!?:")
    return is_sentence(line.text) and not is_a_list and not is_bulleted(line)


def _is_long_sentence(text: str) -> bool:
    """A title has capitals, and a saying is short."""
    words = text.split()
    is_closed = text[-1] in ".!?:。।：" and (len(words) > 5 or not text.isascii())
    small = [not word[0].isupper() for word in words[1:] if is_closed or len(word) > 3]
    return (is_closed or len(words) > 6) and (not small or most(small, 0.6))


def _without_counts(lines: list[Cell], reading: Reading) -> list[Cell]:
    """A program's list may open with its length, and a copied table has a line for each number."""
    if len(lines) > _FEWEST_COUNTED and lines[0].text == str(len(lines) - 1):
        is_sure = len(lines) > _FEWEST_TO_BE_SURE_OF_A_COUNT
        return lines[reading.guesses(lines[:1], "the count of the lines", is_sure) :]
    numbers, words = lines[::2], lines[1::2]
    count_up = all(line.text.rstrip(".") == str(n) for n, line in enumerate(numbers, 1))
    are_numbered = count_up and len(numbers) == len(words) >= _FEWEST_COUNTED
    return words if are_numbered and reading.removes("the number above each") else lines


def _has_title(lines: Sequence[Cell], reading: Reading) -> bool:
    first, below = lines[0], lines[1:]
    if holds_several(first) or is_bulleted(first):
        return False
    is_apart = len(blocks_of(lines[:3])[0]) == 1 and len(blocks_of(below[:2])) == 1
    is_title, is_heading = reads_as_title(first.text), is_keyword_heading(first.text)
    is_sure = is_plural_heading(first.text) or first.text.casefold().rstrip(":") == "keyword"
    is_sure |= is_title and (is_apart or " " not in first.text)
    may_be = (
        is_title or is_heading or may_be_heading(first, below) or (is_apart and " " in first.text)
    )
    return (is_sure or may_be) and reading.guesses([first], "a heading", is_sure)
