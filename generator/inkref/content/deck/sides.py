"""Finds the backs that are whole faces: in columns of their own, or in rows of their own."""

import re
from collections.abc import Mapping, Sequence

from inkref.content.deck.bookkeeping import Column
from inkref.content.deck.parts import CardPart
from inkref.content.headings import has_word, words_for, words_of
from inkref.files.tables.headed import HeadedTable

_FRONT, _BACK = words_for("front-side"), words_for("back-side")
_PIECES = re.compile(r"[\s_.:/-]+|(?<=[a-z])(?=[A-Z])")


def sides_of(
    table: HeadedTable, given: Mapping[int, CardPart]
) -> tuple[dict[int, str], dict[int, str]]:
    """The headings of the front's columns and of the back's, without the word for their side.

    One column such as “Back image” is a back by itself. It takes two to make a face.
    """
    headings = {n: heading.text for n, heading in table.headings.items() if table.cells_in(n)}
    fronts = {n: _without(_FRONT, text) or text for n, text in headings.items()}
    backs = {n: rest for n, text in headings.items() if (rest := _without(_BACK, text))}
    backs = {n: rest for n, rest in backs.items() if n not in given or given[n].on_back}
    has_plain_back = any(
        set(words_of(text)) - {"card"} <= _BACK.keys() and words_of(text)
        for text in headings.values()
    )
    if len(backs) < 2 or has_plain_back:
        backs, fronts = {}, headings
    backs |= {
        n: headings[n] for n in headings if n in given and given[n].on_back and n not in backs
    }
    return {n: text for n, text in fronts.items() if n not in backs}, backs


def without_side(heading: str) -> str:
    """“Cost” for “Back cost”."""
    return _without(_BACK, heading) or _without(_FRONT, heading) or heading


def is_side_column(heading: str, texts: Sequence[str]) -> bool:
    """Whether it says of each row that it is a front, or the back of the row before."""
    if not has_word(heading, "side"):
        return False
    backs = [_is(_BACK, text) for text in texts]
    are_sides = all(_is(_BACK, text) or _is(_FRONT, text) for text in texts)
    return are_sides and any(backs) and not all(backs)


def is_back(text: str) -> bool:
    """In a column that is known to give the side."""
    return _is(_BACK, text) or text in ("B", "b")


def pairs_rows(column: Column, names: Column) -> bool:
    """Whether most names stand once beside “A” or “front”, and once beside “B” or “back”."""

    def names_beside(letter: str, side: Mapping[str, int]) -> set[str]:
        marks = {text for text in set(column.values()) if text == letter or _is(side, text)}
        return {names[n] for n in names if column.get(n) in marks}

    pairs = names_beside("A", _FRONT) & names_beside("B", _BACK)
    return len(pairs) > 1 and 4 * len(pairs) > len(names)


def _is(side: Mapping[str, int], text: str) -> bool:
    return " ".join(words_of(text)) in side


def _without(side: Mapping[str, int], heading: str) -> str:
    """The rest of a heading that starts or ends with the side's word, or else nothing."""
    pieces = [piece for piece in _PIECES.split(heading) if piece]
    if len(pieces) < 2 or heading[0] in "#_/":
        return ""
    if _is(side, pieces[0]):
        return " ".join(pieces[1:])
    return " ".join(pieces[:-1]) if _is(side, pieces[-1]) else ""
