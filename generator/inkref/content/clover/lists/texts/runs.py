"""Lines that run through several keywords, or through a keyword and its notes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from inkref.content.clover.lists.cells import (
    HAN_OR_KANA,
    is_sentence,
    most,
    parts,
    piece_count,
    pieces,
    sample,
)
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import Role, reads_as_title, role_of
from inkref.files.pictures import names_image
from inkref.files.tables.rows import Cell

SEVERAL = "several keywords"

_GAPS = {
    re.compile(r" (?:\d+[.)]|[•●▪☐]) "): 2,
    re.compile(f' [/·•] |(?<=") (?=")|(?<={HAN_OR_KANA}) (?={HAN_OR_KANA})'): 3,
    re.compile(" [-–—+] "): 3,
    re.compile(r"(?<=[^\W\d])[/:・](?=[^\W\d])"): 4,
}
"""Each with the fewest items that it must make of a line: “he/she/it” is one keyword."""
_HYPHENED = re.compile(r"(?P<word>[^-]+)(?:-[^- ][^-]*){4,}")
_SPACED_PAIR = re.compile(r" [=~] | ?(?:=>|->|→) ?|(?<=\w)(?:=|——)(?=\w)")
_DASHED_PAIR = re.compile(" [-–—] ")
_COLON_PAIR = re.compile(r": |：|(?<=[^\W\d])(?::|/(?!.*\.))(?=\w)")
_TIGHT_PAIR = re.compile(r"(?:;(?! )|\|)(?![^;|]*[;|])")
_WIDE_GAP = re.compile(r"(?<=\S)(?: {2}|\u3000)\s*+(?=\S)")
_LINED_UP = re.compile(r" {3}|\u3000| {2}\S.* {2}")
_LABELLED = re.compile(r"(?P<label>[^,、，:：]{1,60})(?:: |：)(?P<rest>[^:：]+)")
_AND = "(?:and|und|et|y|e|en|i|a|och|og|ve|и|і|та)"
_LAST_AFTER_A_COMMA = re.compile(", (?:and|und|et|y) (?=[^,]+$)")
_LAST_OF_A_SENTENCE = re.compile(rf"(, [^,]{{1,60}}?) {_AND} (?=[^,]{{1,60}}\.$)")
_LINKING_WORD = re.compile("an?|the|of|to|[io]n|and|is|that|for|with|de|l[ae]|der|die|und|el")
_LONGEST_PHRASE = 6
_SHORTEST_ROW = 4
_MANY = 8

Rows = list[list[Cell]]


def split_lines(lines: Sequence[Cell], reading: Reading) -> Rows | None:
    """The cells on each line; or None if each line is one keyword."""
    if reading.is_literal or not lines or most([c.text.isalpha() for c in sample(lines)], 0.9):
        return None
    for split in (_at_gaps, _before_hints, _in_pairs, _at_commas, _in_columns, _at_spaces):
        if rows := split(lines, reading):
            return rows
    return None


def holds_several(line: Cell) -> bool:
    return piece_count(line) > 1 or any(len(gap.split(line.text)) > 2 for gap in _GAPS)


def is_even(counts: Sequence[int]) -> bool:
    """Whether nearly all lines have as many cells. The last may be short."""
    body = counts[:-1] or counts
    return bool(body) and Counter(body).most_common(1)[0][1] >= 0.8 * len(body)


def _at_gaps(lines: Sequence[Cell], reading: Reading) -> Rows | None:
    """“Cat / Dog / Pig”, or “1. Cat 2. Dog” as columns are copied from a page."""
    if most([piece_count(line) > 1 for line in sample(lines)], 0.3):
        return None
    for gap, fewest in _GAPS.items():
        if most([len(gap.split(line.text)) >= fewest for line in sample(lines)], 0.6):
            if not reading.guesses([c for c in lines if gap.search(c.text)], SEVERAL, is_sure=True):
                return None
            rows = [list(parts(line, gap.split(_after_label(line, reading)))) for line in lines]
            # Numbered items and the words of a category are no row of a table, and so no card.
            is_one_run = fewest == 2 or _LABELLED.fullmatch(lines[0].text)
            return [list(chain(*rows))] if is_one_run else rows
    return None


def _before_hints(lines: Sequence[Cell], reading: Reading) -> Rows | None:
    """“Anchor-ship-iron-chain-harbour”, as Taboo cards are kept."""
    are_hinted = len(lines) > 2 and most([_HYPHENED.fullmatch(c.text) for c in sample(lines)])
    if are_hinted and reading.guesses(lines, "a keyword and its hints", is_sure=True):
        return [list(parts(line, line.text.split("-")[:1])) for line in lines]
    return None


def _in_pairs(lines: Sequence[Cell], reading: Reading) -> Rows | None:
    """“Cat - a small pet”, “Animals: cat, dog” or “Saying;Easy come, easy go”."""
    for sign in (_SPACED_PAIR, _DASHED_PAIR, _COLON_PAIR, _TIGHT_PAIR) if len(lines) > 1 else ():
        pairs = [_pair(line, sign) for line in sample(lines)]
        if not most([len(pair) > 1 for pair in pairs]):
            continue
        sides = [pair[1] for pair in pairs if len(pair) > 1]
        # After a dash or a colon, a capital starts a subtitle: “Tron: Legacy”.
        are_notes = most([not s.text[0].isupper() or s.text[-1] == "." for s in sides])
        are_notes &= sign is _DASHED_PAIR or most([is_sentence(s.text) for s in sides], 0.5)
        is_sure = sign is _SPACED_PAIR or are_notes or most([piece_count(s) > 2 for s in sides])
        if sign is _TIGHT_PAIR or reading.guesses(lines, "two cells of a table", is_sure):
            return [_pair(line, sign) for line in lines]
    return None


def _pair(line: Cell, sign: re.Pattern[str]) -> list[Cell]:
    sides = sign.split(line.text.replace(":** ", "**: "), maxsplit=1)
    if len(sides) < 2 or not all(sides) or piece_count(line._replace(text=sides[0])) > 1:
        return [line]
    return list(parts(line, sides))


def _at_commas(lines: Sequence[Cell], reading: Reading) -> Rows | None:
    counts = [piece_count(line) for line in lines]
    long = [count for count in counts if count > 2]
    is_sure = most([count > 2 for count in counts], 0.51) and (len(long) > 1 or len(lines) == 1)
    is_sure |= sum(long) >= max(_MANY, 0.7 * sum(counts)) and max(counts) > 3
    several = [line for line, count in zip(lines, counts, strict=True) if count > 1]
    if not is_sure and (len(lines) < 2 or len(several) < 0.7 * len(lines)):
        return None
    # A spreadsheet puts no space after its commas, and a writer does.
    are_cells = not is_sure and not any(re.search("[,;] ", line.text) for line in several)
    if (
        all(names_image(line.text) for line in several)
        or are_cells
        or reading.guesses(several, SEVERAL, is_sure)
    ):
        return [reading.within_limit(_words_on(line, reading)) for line in lines]
    return None


def _words_on(line: Cell, reading: Reading) -> Iterable[Cell]:
    """A list may open and close as a sentence does: “Animals: cat, pig, and hen.”"""
    text = _LAST_AFTER_A_COMMA.sub(", ", _after_label(line, reading))
    text = _LAST_OF_A_SENTENCE.sub(r"\1, ", text).removesuffix("。")
    return pieces(line._replace(text=text.removesuffix(".") if text.count(".") == 1 else text))


def _after_label(line: Cell, reading: Reading) -> str:
    if not (found := _LABELLED.fullmatch(line.text)):
        return line.text
    label = found["label"]
    is_sure = role_of(label) in (Role.GROUP, Role.KEYWORD) or reads_as_title(label)
    is_heading = reading.guesses(list(parts(line, [label])), "a heading", is_sure)
    return found["rest"] if is_heading else line.text


def _in_columns(lines: Sequence[Cell], reading: Reading) -> Rows | None:
    """Columns that are lined up with spaces."""
    if len(lines) < 2 or not most([_WIDE_GAP.search(c.spot.line_text) for c in sample(lines)]):
        return None
    is_wide = any(_LINED_UP.search(line.spot.line_text.strip()) for line in sample(lines))
    if not (is_wide or reading.guesses(lines, "two cells of a table")):
        return None
    rows = []
    for line in lines:
        texts = [" ".join(text.split()) for text in _WIDE_GAP.split(line.spot.line_text.strip())]
        rows.append(list(parts(line, [text for text in texts if text in line.text] or [line.text])))
    return rows


def _at_spaces(lines: Sequence[Cell], reading: Reading) -> Rows | None:
    rows = [line.text.split() for line in sample(lines)]
    words = [word.casefold() for row in rows for word in row]
    lengths = [len(row) for row in rows[:-1] or rows]
    links = sum(bool(_LINKING_WORD.fullmatch(word)) for word in words)
    are_phrases = 10 * links > len(words) or 2 * len(set(words)) < len(words)
    if min(lengths) < _SHORTEST_ROW or are_phrases or names_image(lines[0].text):
        return None
    are_long = most([length > _LONGEST_PHRASE for length in lengths])
    is_sure = are_long or (len(lines) >= _MANY and len(set(lengths)) == 1)
    if (are_long or is_even(lengths)) and reading.guesses(lines, SEVERAL, is_sure):
        return [list(parts(line, line.text.split())) for line in lines]
    return None
