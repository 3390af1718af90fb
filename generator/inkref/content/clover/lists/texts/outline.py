"""Parts the lines of a text that list keywords from its comments, titles and prose."""

import re
from collections.abc import Iterator, Sequence

from inkref.content.clover.lists.cells import (
    is_sentence,
    may_be_heading,
    most,
    parts,
    sample,
    stands_out,
)
from inkref.content.clover.lists.decoration import BULLET
from inkref.content.clover.lists.headings import (
    is_keyword_heading,
    is_plural_heading,
    reads_as_title,
)
from inkref.content.clover.lists.keyword import is_comment
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.sections import blocks_of, is_bulleted, without_headings
from inkref.content.clover.lists.texts.runs import holds_several
from inkref.files.tables.rows import Cell
from inkref.files.text import tidy
from inkref.problems import Spot, counted, quoted, refusal

_RULE = re.compile(r"[-=_*~#─—]{3,}|```\w*|\+[-=+]+\+|[•◦▪]")
_SUBHEADING = re.compile("#{2,6} ")
_FEWEST_COUNTED = 8
_LONGEST_ASIDE = 3
_SPACES_IN_A_SENTENCE = 5
_LONGEST_LINE = 1_000_000
_SMALL_PRINT = re.compile(
    r"#+ (?:licen[cs]e|credits|sources?|contributing|usage|how to use|installation)", re.IGNORECASE
)
_SETTING = re.compile("(?:title|layout|author|date|description|tags):")


def lines_of(text: str, file: str) -> Iterator[Cell]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > _LONGEST_LINE:
            message = f"this line is longer than {_LONGEST_LINE:,} characters"
            raise refusal(
                "list-reading", message, Spot(file, number), "Give each keyword its own line."
            )
        if line and (word := tidy(line)):
            indent = len(line) - len(line.lstrip())
            yield Cell(word, Spot(file, number, indent + 1, len(word), line))


def listing_lines(lines: Sequence[Cell], reading: Reading) -> list[Cell]:
    listing = _without_small_print(_below_front_matter(lines, reading), reading)
    kept = [line for line in listing if not _is_remark(line.text)]
    kept = kept or _headings_as_keywords(listing)
    if comments := len(listing) - len(kept):
        reading.remarks.append(counted(comments, "line is a comment", "lines are comments"))
    signs = (line for line in lines if not line.text[:1].isalnum())
    ruled = {(line.spot.line or 0) - 1 for line in signs if _is_underline(line.text)}
    kept = _without_asides(_without_prose(kept, reading), reading)
    kept = _without_row_numbers(_below_count(kept, reading), reading)
    if not (kept and kept[0].spot.line in ruled):
        kept = _below_title(kept, reading)
    return without_headings(kept, reading, ruled)


def _headings_as_keywords(lines: Sequence[Cell]) -> list[Cell]:
    """For a page that has nothing but headings: those below its title, as in “## Cat”."""
    below_title = [line for line in lines if _SUBHEADING.match(line.text)]
    depth = max((line.text.index(" ") for line in below_title), default=0)
    deepest = (line for line in below_title if line.text.index(" ") == depth)
    return [word for line in deepest for word in parts(line, [line.text[depth:]])]


def _below_count(lines: list[Cell], reading: Reading) -> list[Cell]:
    """Lists for programs may open with the number of lines that follow."""
    if len(lines) <= _FEWEST_COUNTED or lines[0].text != str(len(lines) - 1):
        return lines
    reading.left_out.append(f"the count on line {lines[0].spot.line}")
    return lines[1:]


def _below_front_matter(lines: Sequence[Cell], reading: Reading) -> Sequence[Cell]:
    """A page may open with its settings, such as “title: Party”, between two rules."""
    rules = [index for index, line in enumerate(lines) if line.text == "---"]
    if len(rules) < 2 or rules[0] or not _SETTING.match(lines[1].text):
        return lines
    reading.left_out.append("the front matter")
    return lines[rules[1] + 1 :]


def _without_small_print(lines: Sequence[Cell], reading: Reading) -> list[Cell]:
    """A page's section on its licence or credits lists no keywords."""
    kept, is_small_print = [], False
    for line in lines:
        if is_comment(line.text):
            is_small_print = reading.path.suffix == ".md" and bool(
                _SMALL_PRINT.fullmatch(line.text)
            )
            if is_small_print:
                reading.left_out.append(f"the section {quoted(line.text.lstrip('# '))}")
        if not is_small_print:
            kept.append(line)
    return kept


def _is_remark(text: str) -> bool:
    if text[:1].isalnum():
        return False
    return is_comment(text) or text.startswith("// ") or _RULE.fullmatch(text) is not None


def _is_underline(text: str) -> bool:
    return len(text) > 2 and set(text) in ({"="}, {"-"})


def _without_prose(lines: list[Cell], reading: Reading) -> list[Cell]:
    """A page may have sentences around its bulleted list."""
    if not most([is_bulleted(line) for line in sample(lines)], 0.5):
        return lines
    kept = []
    for line in lines:
        if _is_prose(line.text) and not is_bulleted(line):
            reading.left_out.append(f"the sentence on line {line.spot.line}")
        else:
            kept.append(line)
    return kept


def _without_asides(lines: list[Cell], reading: Reading) -> list[Cell]:
    """A list that was pasted from a message may have a greeting or a signature, set apart."""
    left_out: set[int] = set()
    for block in _asides(lines):
        first = lines[block[0]]
        if block == [0] and reads_as_title(first.text):
            continue
        remedy = "Remove it; or if it is a keyword, remove the empty line that sets it apart."
        message = f"{quoted(first.text)} looks like a remark, but is read as a keyword"
        if any(_is_prose(lines[index].text) for index in block):
            left_out.update(block)
            others = " with the lines next to it" * (len(block) > 1)
            message = f"{quoted(first.text)} is taken for a remark{others}, and does not print"
        reading.problems.warn("list-reading", message, first.spot, remedy)
    return [line for index, line in enumerate(lines) if index not in left_out]


def _asides(lines: Sequence[Cell]) -> list[list[int]]:
    """A short first or last block with a sentence in it, if the list between has hardly any."""
    blocks = blocks_of(lines)
    ends = [
        block
        for block in (blocks[:1] + blocks[1:][-1:])
        if len(block) <= _LONGEST_ASIDE and any(_is_wordy(lines[index]) for index in block)
    ]
    body = [block for block in blocks if block not in ends] if ends else []
    is_double_spaced = len(body) > 1 and all(len(block) == 1 for block in body)
    rest = sample([lines[index] for block in body for index in block])
    return (
        ends if most([not _is_wordy(line) for line in rest], 0.9) and not is_double_spaced else []
    )


def _is_wordy(line: Cell) -> bool:
    return is_sentence(line.text) and not holds_several(line) and not is_bulleted(line)


def _without_row_numbers(lines: list[Cell], reading: Reading) -> list[Cell]:
    """A numbered table that is copied from a page gives each cell its own line."""
    numbers, words = lines[::2], lines[1::2]
    counts = all(line.text.rstrip(".") == str(n) for n, line in enumerate(numbers, 1))
    if not (counts and len(numbers) == len(words) >= _FEWEST_COUNTED):
        return lines
    reading.left_out.append("the number above each")
    return words


def _is_prose(text: str) -> bool:
    return text.count(" ") >= _SPACES_IN_A_SENTENCE or (text[-1] in ".。।" and is_sentence(text))


def _below_title(lines: list[Cell], reading: Reading) -> list[Cell]:
    if len(lines) < 2 or holds_several(lines[0]) or BULLET.match(lines[0].text):
        return lines
    first, below = lines[0], lines[1:]
    is_apart = len(blocks_of(lines[:3])[0]) == 1 and len(blocks_of(below[:2])) == 1
    is_odd = stands_out(first, below)
    is_title = reads_as_title(first.text)
    if (
        (is_plural_heading(first.text) and not (is_title and is_apart))
        or (is_keyword_heading(first.text) and is_odd)
        or (first.text.casefold().rstrip(":") == "keyword")
    ):
        message = f"{quoted(first.text)} is taken for a heading, and does not print"
        reading.problems.warn(
            "list-reading", message, first.spot, "Remove it; or if it is a keyword, move it down."
        )
    elif not (is_title and (is_apart or is_odd or first.text.count(" ") > 1)):
        is_unlike = may_be_heading(first, below) or is_title
        if is_keyword_heading(first.text) or is_unlike or (is_apart and " " in first.text):
            reading.problems.warn(
                "list-reading",
                f"{quoted(first.text)} looks like a heading, but is read as a keyword",
                first.spot,
                "If it is a heading, put “# ” in front. If not, move it down.",
            )
        return lines
    reading.left_out.append(f"the title {quoted(first.text)}")
    return below
