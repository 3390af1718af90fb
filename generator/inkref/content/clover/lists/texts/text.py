"""Reads a keyword list from plain text: a keyword on each line, several, or a table."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from inkref.content.clover.lists.cards import as_cards
from inkref.content.clover.lists.cells import most, parts, piece_count, pieces, sample
from inkref.content.clover.lists.decoration import BULLET, are_bracketed, undecorated
from inkref.content.clover.lists.headings import is_keyword_heading
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.pictures import keyword_in, names_image
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.sections import blocks_of
from inkref.content.clover.lists.tables.table import table_keywords
from inkref.content.clover.lists.texts.outline import lines_of, listing_lines
from inkref.content.clover.lists.texts.runs import with_commas, words_on
from inkref.files.tables.delimited import find_separator, split_rows
from inkref.files.tables.rows import Cell, Row
from inkref.problems import quoted

_PAIRING_SIGN = re.compile(r" [-–—=~] | ?(?:=>|->|→) ?|: |：|(?<=\w)(?:=|——)(?=\w)")
_TIGHT_COLON = re.compile(r"(?<=[^\W\d]):(?=\w)")
_ONLY_SEMICOLON_OR_BAR = re.compile(r"[;|](?![^;|]*[;|])")
_BEFORE_AN_ITEM = re.compile(r" (?=\d+[.)] \S|[•●▪☐] )")
_SPACED_SIGN = re.compile(" [/·] ")
_CELL_RULES = {re.compile(" [-–—+] "): 3, re.compile(r"(?<=[^\W\d])[/:](?=[^\W\d])"): 4}
"""Each with the fewest cells that it must make of a line: “he/she/it” is one keyword."""
_SLASHED = re.compile(r"[^\W\d]+(?:/[^\W\d]+){2,}")
_WIDE_GAP = re.compile(r"(?<=\S)(?: {2}|\u3000)\s*+(?=\S)")
_TABLE_RULE = re.compile(r"^(?=[^\n|]*+\|)(?=[^\n-]*+--)[-|: ]++$", re.MULTILINE)
_LINKING_WORD = re.compile("an?|the|of|to|[io]n|and|is|that|for|with|de|l[ae]|der|die|und|el")
_LONGEST_PHRASE = 6
_SHORTEST_ROW = 4
_LONG_ROW = 8


def text_keywords(text: str, reading: Reading) -> list[Keyword]:
    file = str(reading.path)
    if "|" in text and _TABLE_RULE.search(text):
        return _markdown_table(text, reading)
    # A spreadsheet's “Unicode text” is a table with tabs.
    lines = reading.within_limit(lines_of(text, file))
    separator = find_separator(text, "", is_keyword_heading)
    counts = [piece_count(line) for line in sample(lines)]
    is_even = _is_even(counts) and most([count > 1 for count in counts], 0.5)
    is_parted = any(map(_has_tab, lines[:50])) if separator == "\t" else is_even
    if separator and is_parted and not are_bracketed(lines):
        return table_keywords(split_rows(text, separator, file), reading)
    if most([_has_tab(line) for line in sample(lines)], 0.51):
        return table_keywords(split_rows(text, "\t", file), reading)
    return line_keywords(listing_lines(lines, reading), reading)


def line_keywords(written: Sequence[Cell], reading: Reading) -> list[Keyword]:
    """The keywords on lines that hold nothing else."""
    lines = undecorated(_one_item_each(with_commas(written), reading), reading)
    counts = [piece_count(line) for line in lines]
    if rule := _rule_between_cells(lines):
        return _as_table(lines, (parts(line, rule.split(line.text)) for line in lines), reading)
    for sign in (_PAIRING_SIGN, _TIGHT_COLON, _ONLY_SEMICOLON_OR_BAR):
        if len(lines) > 1 and most([_pair(line, sign) for line in sample(lines)]):
            return _as_table(lines, (_pair(line, sign) or [line] for line in lines), reading)
    if len(lines) > 1 and _is_even(counts) and most([count > 1 for count in counts], 0.7):
        return _as_table(lines, map(pieces, lines), reading)
    if _are_lists(counts):
        reading.remarks.append("a line holds several")
        words = reading.within_limit(word for line in lines for word in words_on(line, reading))
        return [keyword_in(word, reading) for word in undecorated(words, reading)]
    if most([_WIDE_GAP.search(line.spot.line_text) for line in sample(lines)]) and len(lines) > 1:
        return _as_table(lines, map(_between_gaps, lines), reading)
    if _are_spaced_lists(lines, reading):
        reading.remarks.append("spaces part the keywords")
        rows = [[keyword_in(w, reading) for w in parts(line, line.text.split())] for line in lines]
        return as_cards(rows)
    for line, count in zip(lines, counts, strict=True):
        _question(line, count, reading)
    return as_cards([[keyword_in(lines[i], reading) for i in block] for block in blocks_of(lines)])


def _one_item_each(lines: Sequence[Cell], reading: Reading) -> Sequence[Cell]:
    """Parts “1. Cat 2. Dog”, as columns are copied from a page, and “Cat / Dog / Pig”."""
    for gap, fewest in ((_BEFORE_AN_ITEM, 2), (_SPACED_SIGN, 3)):
        if most([len(gap.split(line.text)) >= fewest for line in sample(lines)], 0.6):
            reading.remarks.append("a line holds several")
            items = (item for line in lines for item in parts(line, gap.split(line.text)))
            return reading.within_limit(items)
    return lines


def _rule_between_cells(lines: Sequence[Cell]) -> re.Pattern[str] | None:
    """The sign that parts each line alike, as in “Cat - Dog - Pig”."""
    for rule, fewest in _CELL_RULES.items() if len(lines) > 1 else ():
        counts = [len(rule.split(line.text)) for line in sample(lines)]
        if _is_even(counts) and most([count >= fewest for count in counts]):
            return rule
    return None


def _markdown_table(text: str, reading: Reading) -> list[Keyword]:
    lines = reading.within_limit(lines_of(text, str(reading.path)))
    ruled = {line.spot.line for line in lines if _TABLE_RULE.match(line.text)}
    inside = [line for line in lines if "|" in line.text and line.spot.line not in ruled]
    if outside := [line for line in lines if "|" not in line.text]:
        reading.left_out.append("the text outside the table")
        if listed := next((line for line in outside if BULLET.match(line.text)), None):
            message = f"{quoted(listed.text)} is left out, like all that is outside the table"
            reading.problems.warn(
                "list-reading", message, listed.spot, "Move keywords into the table."
            )
    rows = []
    for line in inside:
        texts = line.text.removeprefix("|").split("|")
        cells = {
            n: cell for n, text in enumerate(texts) for cell in parts(line, [text.strip(" *`")])
        }
        rows += [Row(line.spot.line or 1, cells)] if cells else []
    keywords = table_keywords(rows, reading)
    if top := next((k for k in keywords if (k.spot.line or 0) + 1 in ruled), None):
        reading.problems.warn(
            "list-reading",
            f"{quoted(top.text)} stands where headings do, but is read as a keyword",
            top.spot,
            "If this row is headings, write “keyword” above each column of keywords.",
        )
    return keywords


def _as_table(
    lines: Sequence[Cell], cells: Iterable[Iterable[Cell]], reading: Reading
) -> list[Keyword]:
    rows = (
        Row(line.spot.line or 1, dict(enumerate(reading.within_limit(some))))
        for line, some in zip(lines, cells, strict=True)
    )
    return table_keywords((row for row in rows if row.cells), reading)


def _has_tab(line: Cell) -> bool:
    """One after a bullet is only an indent."""
    front, *rest = line.spot.line_text.strip().split("\t")
    is_bullet = " " not in front and BULLET.match(f"{front} x") is not None
    return len(rest) > is_bullet


def _pair(line: Cell, sign: re.Pattern[str]) -> list[Cell] | None:
    """The two sides of “Cat - a small pet”, “Animals: cat, dog” or “Saying;Easy come, easy go”."""
    sides = sign.split(line.text.replace(":** ", "**: "), maxsplit=1)
    if len(sides) < 2 or not all(sides) or piece_count(line._replace(text=sides[0])) > 1:
        return None
    return list(parts(line, sides))


def _between_gaps(line: Cell) -> Iterable[Cell]:
    raw = _WIDE_GAP.split(line.spot.line_text.strip())
    texts = [" ".join(text.split()) for text in raw]
    return parts(line, [text for text in texts if text in line.text] or [line.text])


def _is_even(counts: Sequence[int]) -> bool:
    """Whether nearly all lines have as many cells. The last may be short."""
    body = counts[:-1] or counts
    return bool(body) and Counter(body).most_common(1)[0][1] >= 0.8 * len(body)


def _are_lists(counts: Sequence[int]) -> bool:
    if len(counts) == 1:
        return counts[0] > 2
    several = [count for count in counts if count > 2]
    holds_most = sum(several) >= 0.7 * sum(counts) and (
        len(several) > 1 or sum(several) >= _LONG_ROW
    )
    return holds_most or most([count > 1 for count in counts], 0.75)


def _are_spaced_lists(lines: Sequence[Cell], reading: Reading) -> bool:
    rows = [line.text.split() for line in sample(lines)]
    words = [word.casefold() for row in rows for word in row]
    lengths = [len(row) for row in rows]
    if not rows or min(lengths[:-1] or lengths) < _SHORTEST_ROW or names_image(lines[0].text):
        return False
    if 10 * sum(bool(_LINKING_WORD.fullmatch(word)) for word in words) > len(words) or 2 * len(
        set(words)
    ) < len(words):
        return False
    if most([length > _LONGEST_PHRASE for length in lengths[:-1] or lengths]):
        return True
    if _is_even(lengths):
        reading.problems.warn(
            "list-reading",
            f"this can be read in two ways: {quoted(lines[0].text)} is taken as "
            f"{lengths[0]} keywords",
            lines[0].spot,
            "If each line is one keyword, save the list as a .csv file.",
        )
    return _is_even(lengths)


def _question(line: Cell, piece_count: int, reading: Reading) -> None:
    if piece_count > 2 or ("/" in line.text and _SLASHED.fullmatch(line.text)):
        remedy = "If these are several, give each its own line."
        reading.problems.warn(
            "list-reading", f"{quoted(line.text)} is read as one keyword", line.spot, remedy
        )
    elif (" " in line.text[:5] and BULLET.match(line.text)) or line.text.endswith(":"):
        remedy = "If it is a heading, put “# ” in front. If it has a bullet, remove that."
        reading.problems.warn(
            "list-reading", f"{quoted(line.text)} prints just as it is written", line.spot, remedy
        )
