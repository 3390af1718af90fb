"""Lines that run through several keywords: what parts them, and what opens and closes them."""

import re
from collections.abc import Iterable, Sequence

from inkref.content.clover.lists.cells import HAN_OR_KANA, most, piece_count, pieces, sample
from inkref.content.clover.lists.headings import Role, reads_as_title, role_of
from inkref.content.clover.lists.reading import Reading
from inkref.files.tables.rows import Cell
from inkref.problems import quoted

_PLAIN_GAP = re.compile(f' [/·•] |(?<=") (?=")|(?<={HAN_OR_KANA}) (?={HAN_OR_KANA})')
_DOUBTFUL_GAP = re.compile(r" [-–—] |(?<=\w)[/・](?=\w)")
"""These also stand inside a keyword, or before its note."""
_LONG_RUN = 7
_LABELLED = re.compile(r"(?P<label>[^,、，:：]{1,60})(?:: |：)(?P<rest>[^:：]+)")
_AND = "(?:and|und|et|y|e|en|i|a|och|og|ve|и|і|та)"
_LAST_AFTER_A_COMMA = re.compile(", (?:and|und|et|y) (?=[^,]+$)")
_LAST_OF_A_SENTENCE = re.compile(rf"(, [^,]{{1,60}}?) {_AND} (?=[^,]{{1,60}}\.$)")


def with_commas(lines: Sequence[Cell]) -> Sequence[Cell]:
    """“Cat / Dog / Pig” as “Cat, Dog, Pig”, so that it is read just as that would be."""
    some = sample(lines)
    if most([piece_count(line) > 1 for line in some], 0.3):
        return lines
    for gap, longest in ((_PLAIN_GAP, 3), (_DOUBTFUL_GAP, _LONG_RUN)):
        counts = [len(gap.split(line.text)) for line in some]
        if most([count > 2 for count in counts], 0.6) and max(counts) >= longest:
            return [line._replace(text=gap.sub(", ", line.text)) for line in lines]
    return lines


def holds_several(line: Cell) -> bool:
    return piece_count(with_commas([line])[0]) > 1


def words_on(line: Cell, reading: Reading) -> Iterable[Cell]:
    """A list may open and close as a sentence does: “Animals: cat, pig, and hen.”"""
    text = _LAST_AFTER_A_COMMA.sub(", ", _after_label(line, reading))
    text = _LAST_OF_A_SENTENCE.sub(r"\1, ", text).removesuffix("。")
    return pieces(line._replace(text=text.removesuffix(".") if text.count(".") == 1 else text))


def _after_label(line: Cell, reading: Reading) -> str:
    if not (found := _LABELLED.fullmatch(line.text)):
        return line.text
    label = found["label"]
    if role_of(label) in (Role.GROUP, Role.KEYWORD) or reads_as_title(label):
        reading.left_out.append(f"the heading {quoted(label)}")
        return found["rest"]
    reading.problems.warn(
        "list-reading",
        f"{quoted(label)} looks like a heading, but prints as part of a keyword",
        line.spot,
        "If it is a heading, give it its own line. If not, move the keyword along the line.",
    )
    return line.text
