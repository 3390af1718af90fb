"""What becomes of each column of a table: as the user says, and otherwise as guessed."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from inkref.content.deck.columns import UNSEEN, parts_in
from inkref.content.deck.families import Member, families_in
from inkref.content.deck.headings import Purpose, is_heading
from inkref.content.deck.parts import ONE_COLUMN_EACH, PARTS, CardPart
from inkref.files.choices import ReadingChoices
from inkref.files.pictures import PictureFinder
from inkref.files.tables.headed import HeadedTable, Heading

_NAME, _PICTURE = CardPart(Purpose.NAME), CardPart(Purpose.PICTURE)


class Plan(NamedTuple):
    """Each by column."""

    parts: dict[int, CardPart]
    given: dict[int, CardPart]
    """Those that the user settled."""
    members: dict[int, Member]
    captions: dict[int, str]
    """Where the heading is not the one to print."""
    names_pictures: bool
    """Whether the cards' names are also those of their pictures."""


def plan_for(table: HeadedTable, choices: ReadingChoices, pictures: PictureFinder) -> Plan:
    given = given_parts(table, choices.parts)
    both = _both_name_and_picture(table, given, pictures)
    parts = parts_in(table, given | dict.fromkeys(both, _NAME), pictures)
    for column in parts.keys() - given.keys():
        parts[column] = _as_chosen(parts[column], table.headings[column], choices.columns)
    members = _families(table, parts, given)
    parts |= {n: _as_member(member) for n, member in members.items()}
    return Plan(parts, given, members, _without_indexes(table), bool(both))


def names_of(heading: Heading) -> set[str]:
    return {heading.text.casefold(), heading.letter.casefold()}


def given_parts(table: HeadedTable, parts: Sequence[tuple[str, str]]) -> dict[int, CardPart]:
    given: dict[int, CardPart] = {}
    for name, written in parts:
        part, headings = PARTS[written], table.headings
        columns = [n for n in headings if headings[n].text.casefold() == name.casefold()]
        columns = columns or [n for n in headings if name.casefold() in names_of(headings[n])]
        if columns and part.purpose in ONE_COLUMN_EACH:
            given, columns = {n: each for n, each in given.items() if each != part}, columns[:1]
        given |= dict.fromkeys(columns, part)
    return given


def _both_name_and_picture(
    table: HeadedTable, given: Mapping[int, CardPart], pictures: PictureFinder
) -> list[int]:
    """Names that the user makes the picture stay names. Files' names alone are the whole card."""
    at = next((n for n in given if given[n] == _PICTURE), None)
    if at is None:
        return []
    guessed = parts_in(table, {n: part for n, part in given.items() if n != at}, pictures)
    is_alone = sum(part.purpose not in UNSEEN for part in guessed.values()) == 1
    are_files = all(cell.text.islower() and " " not in cell.text for cell in table.cells_in(at))
    return [at] if guessed.get(at) == _NAME and not (is_alone and are_files) else []


def _as_chosen(part: CardPart, heading: Heading, chosen: Sequence[str]) -> CardPart:
    if not chosen or part.purpose in (Purpose.COPIES, Purpose.BACK, Purpose.COLOUR, Purpose.SIDE):
        return part
    if names_of(heading).isdisjoint(map(str.casefold, chosen)):
        return CardPart(Purpose.NOTE)
    return CardPart(Purpose.DETAIL) if part.purpose == Purpose.NOTE else part


def _families(
    table: HeadedTable, parts: Mapping[int, CardPart], given: Collection[int]
) -> dict[int, Member]:
    """A column to which the user gave a part stands alone."""
    if any(part.on_back for part in parts.values()):
        return {}
    purposes = {
        n: p.purpose for n, p in parts.items() if n not in given or p.purpose == Purpose.NAME
    }
    return families_in({n: table.headings[n].text for n in purposes}, purposes)


def _without_indexes(table: HeadedTable) -> dict[int, str]:
    """For a script, each heading may start with its column's number, as “0 Name” does."""
    parted = {n: heading.text.partition(" ") for n, heading in table.headings.items()}
    count_up = (all(p[0] == str(n + first) for n, p in parted.items()) for first in (0, 1))
    is_indexed = any(count_up) and any(is_heading(p[2]) for p in parted.values() if p[2])
    rest = {n: p[2] for n, p in parted.items()}
    return rest if is_indexed and len(set(rest.values())) == len(rest) else {}


def _as_member(member: Member) -> CardPart:
    return CardPart(Purpose.TEXT if member.purpose == Purpose.TEXT else Purpose.DETAIL)
