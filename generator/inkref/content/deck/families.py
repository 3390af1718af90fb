"""Finds the columns that describe one thing together, such as “Ability name” and “Ability text”."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from inkref.content.deck.headings import LOOSE, Purpose, names_icons, purpose_of
from inkref.content.headings import words_for, words_of

_GAP = re.compile(r"[\s_]+|(?<=[^\W\d])(?=\d+$)")
_JOINT = re.compile(r"_+|(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])[-.]?(?=\d)|(?<=\w)[-.](?=[^\W\d])"
                    r"|(?<=\d)(?=[^\W\d])")  # fmt: skip
"""Where a heading without spaces has them, as in “slot1Type”."""
_IN_SERIES = re.compile(r"(.*?)(?:\d|(?<![^\W_])[A-Fa-f])( \w+)?")
_MAY_JOIN = (Purpose.TEXT, Purpose.DETAIL, Purpose.FIGURE, Purpose.KIND, Purpose.ICON)


class Member(NamedTuple):
    family: str
    """Such as “Ability 2”."""
    role: str
    """Such as “cooldown”."""

    @property
    def purpose(self) -> Purpose | None:
        """Within its family. None if the role says more, as “bonus text” does."""
        purpose, rank = purpose_of(self.role)
        return purpose if rank <= LOOSE and not re.search(r"\d", self.role) else None

    def is_beside(self, other: "Member") -> bool:
        return self.family.casefold() == other.family.casefold()


def families_in(headings: Mapping[int, str], purposes: Mapping[int, Purpose]) -> dict[int, Member]:
    """A lone “Effect type” and “Effect text” are the card's own, and so is “Spell name”."""
    alike: dict[str, dict[int, Member]] = defaultdict(dict)
    for n in purposes:
        if (member := _member(headings[n])).family:
            alike[member.family.casefold()][n] = member
    families = []
    for members in alike.values():
        joining = {n: member for n, member in members.items() if purposes[n] in _MAY_JOIN}
        if all(purposes[n] != Purpose.NAME for n in members) and _is_family(joining, purposes):
            families.append(joining)
    found = {n: member for family in families for n, member in family.items()}
    roles = {member.purpose for member in found.values()}
    is_sure = len(families) > 1 or roles >= {Purpose.NAME, Purpose.TEXT}
    return found if is_sure and len(found) > 1 else {}


def series_in(headings: Mapping[int, str]) -> set[int]:
    """Such as “Option A” and “Option B”, or “A” and “B”."""
    stems = {n: found[1] for n, text in headings.items() if (found := _IN_SERIES.fullmatch(text))}
    return {n for n in stems if [*stems.values()].count(stems[n]) > 1}


def _is_family(members: Mapping[int, Member], purposes: Mapping[int, Purpose]) -> bool:
    has_text = any(member.purpose == Purpose.TEXT for member in members.values())
    if len(members) < 2:  # “Day text” beside “Night text” must say which it is.
        labels = [member.family for member in members.values()]
        return has_text and not (labels[0][0].isdigit() or purpose_of(labels[0])[0] == Purpose.TEXT)
    is_marked = any(
        _is_number(m.family.split()[-1]) or names_icons(m.role) or m.purpose == Purpose.NAME
        for m in members.values()
    )
    return has_text or (is_marked and any(purposes[n] == Purpose.DETAIL for n in members))


def _member(heading: str) -> Member:
    """For “Ability 2 text”, “Ability text 2” or “ValueL”. Any other has no family."""
    heading = heading.strip(":")
    pieces = [*filter(None, (_GAP if " " in heading else _JOINT).split(heading))]
    number = next((at for at in range(1, len(pieces)) if _is_number(pieces[at])), None)
    if number is None:
        family, role = pieces[:-1], pieces[-1:]
    elif number < len(pieces) - 1:
        family, role = pieces[: number + 1], pieces[number + 1 :]
    else:
        family, role = [*pieces[:-2], pieces[-1]], pieces[-2:-1]
    words = set(words_of(" ".join(family)))
    is_the_card = words and words <= words_for("filler", "whole-card", "flavour").keys()
    return Member("" if is_the_card else " ".join(family), " ".join(role))


def _is_number(piece: str) -> bool:
    return piece.isdecimal() or piece in ("A", "B", "C", "L", "R")
