"""Tells which cutouts differ from those last printed, by fingerprints of their boxes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from inkref.layout.pages.fingerprints import fingerprint, is_unshaped, unshaped_fingerprint
from inkref.layout.pages.parts import Part


class Printed(NamedTuple):
    """A cutout's name, and a fingerprint of each side."""

    name: str
    front: str
    back: str


def fingerprints(part: Part) -> list[Printed]:
    return [
        Printed(cutout.name, fingerprint(cutout.front), fingerprint(cutout.back))
        for cutout in part.cutouts
    ]


def changes_in(
    part: Part, now: Sequence[Printed], before: Sequence[Printed], with_backs: bool
) -> tuple[Part, list[str]]:
    """Returns the part with only what is new, and the names of the cutouts to take out."""

    def look(printed: Printed) -> tuple[str, str]:
        return printed.front, printed.back if with_backs else ""

    before = _brought_up_to_date(before, part)
    in_hand = Counter(map(look, before))

    def take_one(printed: Printed) -> bool:
        found = in_hand[look(printed)] > 0
        in_hand[look(printed)] -= found
        return found

    unchanged = iter([take_one(printed) for printed in now])
    piles = [
        replace(pile, cutouts=[cutout for cutout in pile.cutouts if not next(unchanged)])
        for pile in part.piles
    ]
    left_over = [printed.name for printed in before if take_one(printed)]
    return replace(part, piles=piles, pages=[]), left_over


def _brought_up_to_date(before: Sequence[Printed], part: Part) -> Sequence[Printed]:
    """Returns the log with release 1's fingerprints replaced by today's, where they match."""
    if not any(is_unshaped(printed.front) for printed in before):
        return before
    faces = [face for cutout in part.cutouts for face in (cutout.front, cutout.back) if face]
    now = {unshaped_fingerprint(face): fingerprint(face) for face in faces}
    return [
        Printed(name, now.get(front, front), now.get(back, back)) for name, front, back in before
    ]
