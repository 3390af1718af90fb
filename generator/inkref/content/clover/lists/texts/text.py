"""Reads a keyword list from plain text: a keyword on each line, several, or a table."""

import re
from collections.abc import Iterable, Sequence

from inkref.content.clover.lists.cards import as_cards
from inkref.content.clover.lists.cells import most, parts, piece_count, pieces, sample
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.marks import BULLET, are_bracketed, without_bullets, without_marks
from inkref.content.clover.lists.pictures import keyword_in
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import is_keyword_heading
from inkref.content.clover.lists.texts.outline import lines_of, listing_lines, without_comments
from inkref.content.clover.lists.texts.runs import SEVERAL, is_even, split_lines
from inkref.content.clover.lists.texts.sections import blocks_of, is_bulleted
from inkref.files.tables.delimited import find_separator, split_rows
from inkref.files.tables.rows import Cell, Row
from inkref.problems import quoted

_TABLE_RULE = re.compile(r"^(?=[^\n|]*+\|)(?=[^\n-]*+--)[-|: ]++$", re.MULTILINE)
_STRESSED = re.compile(r"^([*`]{1,4})(.*[^*`])[*`]{1,4}$")
_WIDEST_TABLE = 12


def text_keywords(text: str, reading: Reading) -> list[Keyword]:
    file = str(reading.path)
    lines = reading.within_limit(lines_of(text, file))
    if "|" in text and _TABLE_RULE.search(text):
        return _markdown_table(lines, reading)
    # A spreadsheet's “Unicode text” is a table with tabs.
    separator = find_separator(text, "", is_keyword_heading)
    counts = [piece_count(line) for line in sample(lines)]
    has_columns = is_even(counts) and most([count > 1 for count in counts], 0.5)
    is_parted = any(map(_has_tab, lines[:50])) if separator == "\t" else has_columns
    if separator and is_parted and not are_bracketed(lines):
        return _as_table(split_rows(text, separator, file, reading.problems), reading)
    if most([_has_tab(line) for line in sample(lines)], 0.51):
        return _as_table(split_rows(text, "\t", file, reading.problems), reading)
    if len(lines) > 1 and lines[0].text == "keyword":
        reading.remarks.append(f"line {lines[0].spot.line} is the heading")
        return _in_blocks(without_bullets(without_comments(lines[1:], reading), reading), reading)
    return line_keywords(listing_lines(lines, reading), reading)


def line_keywords(written: Sequence[Cell], reading: Reading) -> list[Keyword]:
    """The keywords on lines that hold nothing else."""
    lines = without_marks(written, reading)
    if (split := split_lines(lines, reading)) is None:
        return _in_blocks(_with_odd_lines_mended(lines, reading), reading)
    counts = list(map(len, split))
    if len(split) > 1 and is_even(counts) and 1 < max(counts) <= _WIDEST_TABLE:
        rows = (Row(cells[0].spot.line or 1, dict(enumerate(cells))) for cells in split if cells)
        return _as_table(rows, reading)
    words = reading.within_limit(word for cells in split for word in cells)
    return [keyword_in(word, reading) for word in without_marks(words, reading)]


def _as_table(rows: Iterable[Row], reading: Reading) -> list[Keyword]:
    from inkref.content.clover.lists.tables.table import table_keywords  # Most texts are no table.

    return table_keywords(rows, reading)


def _in_blocks(lines: Sequence[Cell], reading: Reading) -> list[Keyword]:
    blocks = [[keyword_in(lines[i], reading) for i in block] for block in blocks_of(lines)]
    # Three words under what may be their heading are no card of four.
    may_be_headed = bool(lines) and lines[0].spot in reading.kept_headings
    return [keyword for block in blocks for keyword in block] if may_be_headed else as_cards(blocks)


def _with_odd_lines_mended(lines: list[Cell], reading: Reading) -> list[Cell]:
    """A few lines may have what the others lack: a bullet, a closing colon, or several words."""
    odd = [line for line in lines if not line.text.isalpha()]
    mended: dict[Cell, list[Cell]] = {}
    if reading.guesses(some := [line for line in odd if piece_count(line) > 2], SEVERAL):
        mended |= {line: list(pieces(line)) for line in some}
    if reading.guesses(some := [line for line in odd if line.text.endswith(":")], "a heading"):
        mended |= {line: [] for line in some}
    bullets = {c: m["word"] for c in odd if " " in c.text[:5] and (m := BULLET.match(c.text))}
    if reading.guesses(list(bullets), "a bullet and a keyword"):
        mended |= {line: list(parts(line, [word])) for line, word in bullets.items()}
    return [cell for line in lines for cell in mended.get(line, [line])] if mended else lines


def _markdown_table(lines: Sequence[Cell], reading: Reading) -> list[Keyword]:
    ruled = {line.spot.line for line in lines if _TABLE_RULE.match(line.text)}
    if outside := [line for line in lines if "|" not in line.text]:
        reading.left_out.append("the text outside the table")
        if item := next(filter(is_bulleted, outside), None):
            message = f"{quoted(item.text)} is left out, like all that is outside the table"
            reading.problems.warn(
                "part-left-out", message, item.spot, "Move keywords into the table."
            )
    rows = []
    for line in lines:
        texts = re.split(r"(?<!\\)\|", line.text.removeprefix("|"))
        bare = (_STRESSED.sub(r"\2", text.strip()).replace("\\|", "|") for text in texts)
        cells = {n: cell for n, text in enumerate(bare) for cell in parts(line, [text])}
        if cells and "|" in line.text and line.spot.line not in ruled:
            rows.append(Row(line.spot.line or 1, cells))
    keywords = _as_table(rows, reading)
    if top := next((k for k in keywords if (k.spot.line or 0) + 1 in ruled), None):
        remedy = "If this row is headings, write “keyword” above each column of keywords."
        reading.doubts_columns(f"{quoted(top.text)} is taken as a keyword", top.spot, remedy)
    return keywords


def _has_tab(line: Cell) -> bool:
    """One after a bullet is only an indent."""
    front, *rest = line.spot.line_text.strip().split("\t")
    is_bullet = " " not in front and BULLET.match(f"{front} x") is not None
    return len(rest) > is_bullet
