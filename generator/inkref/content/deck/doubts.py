"""Warns of the guesses at columns whose being wrong would not show on any one card."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from inkref.content.deck.answers import giveaways_in, years_in
from inkref.content.deck.bookkeeping import (
    column_of,
    is_switch,
    may_drop_rows,
    mostly,
    side_tables_in,
    translations_in,
)
from inkref.content.deck.columns import is_a_few
from inkref.content.deck.headings import LOOSE, Purpose, counts_cards, purpose_of
from inkref.content.deck.parts import CardPart
from inkref.content.deck.picture_names import picture_called
from inkref.content.deck.sides import is_back, pairs_rows
from inkref.content.headings import has_word, words_for, words_of
from inkref.files.pictures import PictureFinder, looks_like_picture
from inkref.files.tables.headed import HeadedTable
from inkref.problems import Problems, quoted

_TIMES = re.compile(r"[x×]\d+|\d+[x×]")
_CODE = re.compile(r"[A-Za-z][A-Za-z\d-]+(_[A-Za-z\d]+)+|[a-z][a-z-]+[:=][^\s.]+")
_MOST_COUNTS = 3
_MOST_LIKE_COPIES = 2
_FEWEST_TO_TELL = 5
_NEARLY_FULL = 0.9
_NAMES_TRIED = 6


class _Doubt(NamedTuple):
    """Its finding follows the column's name. In its remedy, “@” stands for the column's heading."""

    column: int
    kind: str
    finding: str
    remedy: str


def report_doubts(
    table: HeadedTable,
    parts: Mapping[int, CardPart],
    given: Collection[int],
    pictures: PictureFinder,
    problems: Problems,
) -> None:
    """A column gets at most one warning, and none of a guess if the user has `given` its part."""
    reading, first = _Reading(table, parts), dict[int, _Doubt]()
    for doubt in chain(
        reading.other_tables(),
        reading.answers(),
        reading.copies(),
        reading.rows_cut(),
        reading.left_out(),
        reading.names(pictures),
        reading.sides(),
        reading.codes(),
    ):
        first.setdefault(doubt.column, doubt)
    for n in (n for n in given if n in parts and parts[n].purpose == Purpose.SIDE):
        if not any(map(is_back, column_of(table, n).values())):
            heading = table.headings[n]
            message = f"{heading.named} marks no row as a back, so each row is a card"
            remedy, facts = "Write “back” in it beside each back.", {"column": heading.text}
            problems.warn("side-unused", message, heading.spot, remedy, facts=facts)
    for column in sorted(first.keys() - set(given)):
        (_, kind, finding, remedy), heading = first[column], table.headings[column]
        is_alone = [each.text for each in table.headings.values()].count(heading.text) == 1
        remedy = remedy.replace("@", heading.text if is_alone else heading.letter)
        facts = {"column": heading.text}
        problems.warn(kind, f"{heading.named} {finding}", heading.spot, remedy, facts=facts)


class _Reading:
    """One table's columns, and the parts that they were given."""

    def __init__(self, table: HeadedTable, parts: Mapping[int, CardPart]) -> None:
        self._table, self._parts = table, parts
        self._headings = {n: heading.text for n, heading in table.headings.items()}
        self._columns = {n: column_of(table, n) for n in parts}

    def other_tables(self) -> Iterator[_Doubt]:
        for side in side_tables_in(self._table):
            # The copies matter most, and no template would show that they are lost.
            counts = (n for n in side if purpose_of(self._headings[n])[0] == Purpose.COPIES)
            if (n := min(counts, default=min(side))) in self._taken_as(Purpose.NOTE):
                remedy = (
                    "If that has more cards, move them below the others. If it is about these, "
                    'delete the empty column before it. If neither, --as "@=none" says so.'
                )
                yield _Doubt(
                    n, "side-table", "seems to be of another table, which is not printed", remedy
                )
        words = self._taken_as(Purpose.NAME, Purpose.TEXT, Purpose.DETAIL)
        if len(words) == len(self._parts) == 2 and self._are_lists(*words):
            finding = "may be a list of its own, but shares its cards with the column before it"
            remedy = 'To print one list alone, add --column "@".'
            remedy += f' If this is right, --as "@={self._parts[words[1]].name}" says so.'
            yield _Doubt(words[1], "lists-joined", finding, remedy)

    def answers(self) -> Iterator[_Doubt]:
        shown = giveaways_in(self._table, self._parts)
        if wrong := [n for n in shown if has_word(self._headings[n], "wrong")]:
            finding = "and the like are offered on the front, without the right answer"
            remedy = "Mix the right one in with them, under headings such as A, B and C."
            yield _Doubt(wrong[0], "answer-lacking", finding, f'{remedy} Or add --as "@=none".')
            shown = [n for n in shown if n not in wrong]
        has_back = self._taken_as(Purpose.BACK) or any(p.on_back for p in self._parts.values())
        hidden = "back-text" if has_back or shown[1:] else "back"
        for n in () if has_back else years_in(self._table, self._parts):
            remedy = 'If players are to guess it, add --as "@=back". If not, --as "@=figure".'
            yield _Doubt(n, "answer-shown", "is printed on the front", remedy)
        for n in shown:
            remedy = f'To hide it, add --as "@={hidden}".'
            remedy += f' If this is right, --as "@={self._parts[n].name}".'
            yield _Doubt(n, "answer-shown", "is printed on the front, with the question", remedy)

    def copies(self) -> Iterator[_Doubt]:
        for n in self._taken_as(Purpose.COPIES):
            is_amount = words_of(self._headings[n]) in (["amount"], ["amounts"])
            is_of_another = has_word(self._headings[n], "text") and " per " not in self._headings[n]
            is_vague = is_amount or is_of_another or counts_cards(self._headings[n])
            if is_vague and not mostly(_TIMES.fullmatch, self._texts(n)):
                finding = "is taken as the copies, and is not printed"
                remedy = (
                    'To print it, add --as "@=figure". If this is right, --as "@=copies" says so.'
                )
                yield _Doubt(n, "copies-guessed", finding, remedy)
        # Many columns such as “Gold count” count things in the game.
        counts = [n for n in self._parts if "count" in words_of(self._headings[n])]
        has_copies = self._taken_as(Purpose.COPIES) or len(counts) > _MOST_COUNTS
        figures = self._taken_as(Purpose.FIGURE)
        unnamed = _like_copies(self._table, figures)
        for at, n in enumerate(figures):
            if not has_copies and (n in unnamed or _may_count(self._headings[n], self._texts(n))):
                remedy = (
                    'If it is the copies, add --as "@=copies". If not, --as "@=figure" says so.'
                )
                yield _Doubt(
                    n, "copies-guessed", "is printed as a figure, once for each row", remedy
                )
            before = (m for m in figures[:at] if self._parts[m] == self._parts[n])
            if self._headings[n] in map(self._headings.get, before):
                remedy = 'Give it a heading of its own. If this is right, --as "@=figure" says so.'
                yield _Doubt(n, "heading-twice", "heads two figures, which look alike", remedy)

    def rows_cut(self) -> Iterator[_Doubt]:
        copies = next((self._columns[n] for n in self._taken_as(Purpose.COPIES)), {})
        for n, column in self._columns.items():
            printed = {row: text for row, text in column.items() if copies.get(row) != "0"}
            is_unheeded = n in self._taken_as(Purpose.NOTE) and is_switch(self._headings[n], column)
            if is_unheeded or (printed and may_drop_rows(self._headings[n], printed)):
                remedy = 'To leave a row out, give it 0 copies. --as "@=none" ends this warning.'
                yield _Doubt(n, "column-unheeded", "is not heeded, so every row is printed", remedy)

    def left_out(self) -> Iterator[_Doubt]:
        translation = min(translations_in({n: self._headings[n] for n in self._parts}), default=-1)
        if_right = 'If this is right, --as "@=none" says so.'
        for n in self._taken_as(Purpose.NOTE):
            heading, is_seen = self._headings[n], not self._table.headings[n].is_hidden
            if is_seen and _name_pictures(heading, self._texts(n)):
                finding = f"names no picture on this computer, such as {quoted(self._texts(n)[0])}"
                part = "icon" if self._taken_as(Purpose.PICTURE) else "picture"
                remedy = (
                    "inkref fetches nothing. Put the files beside this one, under the names in "
                    f'the cells, and add --as "@={part}". Or add --as "@=none".'
                )
                yield _Doubt(n, "pictures-left-out", finding, remedy)
            if n == 0 and _is_only_name(heading, self._table):
                remedy = f'To print it, add --as "@=name". {if_right}'
                yield _Doubt(n, "name-left-out", "starts with “#”, so it is not printed", remedy)
            # Some designers keep a card's rules under “Comments” or “Notes”.
            may_be_rules = is_seen and heading.casefold() in words_for("perhaps-text")
            if may_be_rules and not self._taken_as(Purpose.TEXT):
                remedy = f'To print it, add --as "@=text". {if_right}'
                yield _Doubt(
                    n, "text-left-out", "is not printed, and the cards have no text", remedy
                )
            if n == translation:
                finding = "and other translations are not printed"
                remedy = (
                    'To print one, give it a part, such as --as "@=name". Or add --as "@=none".'
                )
                yield _Doubt(n, "translation-left-out", finding, remedy)

    def names(self, pictures: PictureFinder) -> Iterator[_Doubt]:
        for n in self._taken_as(Purpose.NAME)[:1]:
            first = min(self._parts)
            if purpose_of(self._headings[n])[1] > LOOSE and self._may_be_names(first):
                remedy = 'If it is, add --as "@=name". If not, --as "@=line" says so.'
                yield _Doubt(first, "name-guessed", "is not taken as the cards’ name", remedy)
            names = [] if self._taken_as(Purpose.PICTURE) else self._texts(n)
            some = names[:: len(names) // _NAMES_TRIED + 1]
            if 3 * sum(bool(picture_called(name, pictures)) for name in some) > len(some):
                remedy = 'To print them, add --as "@=picture". If not, --as "@=name" says so.'
                yield _Doubt(
                    n, "pictures-unused", "also names pictures, which are not printed", remedy
                )

    def sides(self) -> Iterator[_Doubt]:
        names = next((self._columns[n] for n in self._taken_as(Purpose.NAME)), {})
        for n in self._taken_as(Purpose.FIGURE, Purpose.DETAIL, Purpose.KIND):
            if not self._taken_as(Purpose.SIDE) and pairs_rows(self._columns[n], names):
                finding = "may tell fronts from backs, but each row is printed as a card"
                remedy = f'If it does, add --as "@=side". If not, --as "@={self._parts[n].name}".'
                yield _Doubt(n, "sides-unpaired", finding, remedy)

    def codes(self) -> Iterator[_Doubt]:
        for n in self._taken_as(Purpose.TEXT, Purpose.DETAIL):
            if mostly(_CODE.fullmatch, self._texts(n)):
                code = quoted(next(filter(_CODE.fullmatch, self._texts(n))))
                remedy = f'To hide it, add --as "@=none". If not, --as "@={self._parts[n].name}".'
                yield _Doubt(n, "code-printed", f"prints what looks like code: {code}", remedy)

    def _taken_as(self, *purposes: Purpose) -> list[int]:
        return [n for n, part in self._parts.items() if part.purpose in purposes]

    def _texts(self, column: int) -> list[str]:
        return list(self._columns[column].values())

    def _may_be_names(self, column: int) -> bool:
        texts = self._texts(column)
        are_distinct = len(set(texts)) == len(self._table.records) > 2
        is_line = self._parts[column] == CardPart(Purpose.DETAIL)
        return is_line and are_distinct and not any(map(str.isupper, texts))

    def _are_lists(self, left: int, right: int) -> bool:
        """The first ends well before the second, or both have headings such as “Black cards”."""
        are_cards = all(words_of(self._headings[n])[1:] == ["cards"] for n in (left, right))
        return are_cards or max(self._columns[left]) + 1 < max(self._columns[right])


def _like_copies(table: HeadedTable, figures: Sequence[int]) -> list[int]:
    """Small numbers that recur, on nearly every row, under a heading that says nothing known."""
    found = []
    for n in figures:
        texts = [cell.text for cell in table.cells_in(n)]
        are_counts = all(text.isdecimal() and text[0] != "0" for text in texts)
        least = max(_NEARLY_FULL * len(table.records), _FEWEST_TO_TELL)
        is_full = len(set(texts)) < len(texts) >= least
        if are_counts and is_full and mostly(is_a_few, texts):
            found.append(n)
    if len(found) > _MOST_LIKE_COPIES:  # They are what the game is played with.
        return []
    return [n for n in found if not has_word(table.headings[n].text, "stat")]


def _may_count(heading: str, texts: list[str]) -> bool:
    words = words_of(heading)
    if mostly(_TIMES.fullmatch, texts) or counts_cards(heading):
        return True
    if has_word(heading, "copies"):
        return mostly(str.isdecimal, texts)
    is_vague = heading == "#" or not words_for("perhaps-copies").keys().isdisjoint(words[:1])
    is_vague = is_vague or words[-1:] == ["deck"]
    return is_vague and mostly(is_a_few, texts)


def _is_only_name(heading: str, table: HeadedTable) -> bool:
    """Some tools want a “#” before the whole row of headings."""
    others = (purpose_of(each.text)[0] for each in table.headings.values())
    is_name = heading.startswith("#") and purpose_of(heading.lstrip("# "))[0] == Purpose.NAME
    return is_name and Purpose.NAME not in others


def _name_pictures(heading: str, texts: list[str]) -> bool:
    """Notes to an artist do not."""
    are_names = mostly(lambda text: " " not in text or looks_like_picture(text), texts)
    return are_names and purpose_of(heading)[0] == Purpose.PICTURE
