"""Moves a problem from the built-in line where it shows to the user's line that caused it."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path, PurePath

from inkref.files.folders import Folder, short
from inkref.layout.checks.edits import Edit, edits_of
from inkref.problems import InputError, Problem, Spot, as_one

LACK_OF_ROOM = ("no-room", "box-outside", "part-too-large", "pile-too-large", "board-too-large")
_MISFITS = (*LACK_OF_ROOM, "text-too-long", "card-overfull", "pieces-too-large", "clues-cramped")
_UNRELATED = 5
"""The `_distance` from which an edit is blamed only to spare a built-in file."""
_DATED = _UNRELATED - 0.5
"""A suspect line that an earlier release wrote comes after any likely edit."""
_PAINTS = {"palette", "fill", "stroke", "colour"}


class Blame:
    def __init__(self, layouts: Folder) -> None:
        self._layouts = layouts
        self._content = layouts.built_in.with_name("content")
        self.size: Spot | None = None
        self.bleed: Spot | None = None
        """The options that set the size of cards and their bleed, once they take effect."""
        self._installed = cache(self._is_installed)
        self._lines_of = cache(self._built_in_lines)

    def add_copy(self, file: Path, role: str) -> None:
        """Registers a file outside the layouts folder as an edited copy of a built-in one."""
        self._copies[str(file)] = role
        for name in ("_compared", "_edited"):
            vars(self).pop(name, None)

    def retold(self, problems: Iterable[Problem]) -> list[Problem]:
        """Returns the problems moved to their causes, with those of one line merged into one."""
        blamed = [(problem, self._cause(problem)) for problem in problems]
        shared = {
            (_line(spot), problem.severity)
            for problem, spot in blamed
            if _line(spot) != _line(problem.spot)
            or (problem.suspects and problem.severity == "warning")
        }
        causes: dict[object, dict[Problem, None]] = {}
        for problem, spot in blamed:
            key = _line(spot), problem.severity
            same = causes.setdefault(key if key in shared else problem, {})
            if _line(spot) != _line(problem.spot):
                same[self._moved(problem, spot)] = None
            else:  # One that names the line itself explains the most.
                causes[key if key in shared else problem] = {problem: None} | same
        return [as_one(list(same)) for same in causes.values()]

    def is_own(self, spot: Spot) -> bool:
        """Whether the user wrote it. A line that `init` copied is not theirs until it changes."""
        if not spot.file or self._installed(spot.file):
            return False
        if spot.file in self._copies:
            return spot in self._edited
        return spot.line_text not in self._lines_of(spot.file)

    def _cause(self, problem: Problem) -> Spot:
        if own := next(filter(self.is_own, problem.suspects), None):
            return self._gap_behind(problem, own) or own
        file = problem.spot.file or ""
        is_layout = self._installed(file) and Path(file).parent == self._layouts.built_in
        # Any other problem at a stock line is a layout’s fault only if it is one of room.
        is_stock = self._installed(file) or (file in self._copies and not self.is_own(problem.spot))
        lacks_room = is_stock and problem.kind in _MISFITS
        is_open = problem.suspects and not self.is_own(problem.spot)
        if (is_layout or lacks_room or is_open) and (ranked := self._ranked(problem)):
            # Among equals, the one that is written nearest.
            distance, spot = min(ranked, key=lambda pair: (pair[0], _apart(pair[1], problem.spot)))
            if distance < _UNRELATED or self._installed(file):
                return spot
        return problem.spot

    def _gap_behind(self, problem: Problem, own: Spot) -> Spot | None:
        """Returns where an element was deleted, if that and not the user's content is to blame."""
        if own.file in self._copies or problem.spot.file not in self._copies:
            return None
        gaps = (e.spot for e in self._compared[0] if e.is_gap and e.spot.file == problem.spot.file)
        return min(gaps, key=lambda gap: _apart(gap, problem.spot), default=None)

    def _ranked(self, problem: Problem) -> list[tuple[float, Spot]]:
        """Returns each edit with its distance: the lower, the likelier it is the cause."""
        edits, dated = self._compared
        roles = {self._role(spot) for spot in (problem.spot, *problem.suspects)}
        ranked: list[tuple[float, Spot]] = [(_distance(edit, roles), edit.spot) for edit in edits]
        for edit in dated:
            is_suspect = edit.spot in problem.suspects
            ranked.append(
                (_DATED if is_suspect else _UNRELATED + _distance(edit, roles), edit.spot)
            )
        if self.size:
            ranked.append((2, self.size))
        if self.bleed:
            ranked.append((1 if problem.facts.get("bleed") else _UNRELATED, self.bleed))
        return ranked

    def _role(self, spot: Spot) -> str:
        return self._copies.get(spot.file or "") or PurePath(spot.file or "").stem

    def _moved(self, problem: Problem, spot: Spot) -> Problem:
        was = problem.spot
        if not was.line or self.is_own(was):
            return replace(problem, spot=spot, suspects=())
        advice = problem.remedy.splitlines()[:1] * (not self._is_content(was))
        is_gap = not self.is_own(spot) and any(e.spot == spot for e in self._compared[0])
        change = "what was taken out next to this line" if is_gap else "this change"
        remedy = "\n".join([*advice, f"It follows from {change}, and shows at {short(was)}."])
        return replace(problem, spot=spot, remedy=remedy, suspects=())

    def _is_content(self, spot: Spot) -> bool:
        return not self._layouts.has(self._role(spot))

    def _is_installed(self, file: str) -> bool:
        return any(map(Path(file).is_relative_to, (self._layouts.built_in, self._content)))

    def _built_in_lines(self, file: str) -> frozenset[str]:
        twin = self._content / PurePath(file).name
        return frozenset(twin.read_text("utf-8").splitlines() if twin.is_file() else ())

    @cached_property
    def _copies(self) -> dict[str, str]:
        """The role of each file of the user's that is laid over a built-in one."""
        return {
            str(path): role for role, path in self._layouts.own_yaml() if self._layouts.has(role)
        }

    @cached_property
    def _compared(self) -> tuple[list[Edit], list[Edit]]:
        """The user's edits, and where their copies are dated."""
        edits: list[Edit] = []
        dated: list[Edit] = []
        for file, role in self._copies.items():
            with suppress(InputError):  # Whatever needs the file reports that.
                own, old = edits_of(Path(file), role, self._layouts)
                edits += own
                dated += old
        return edits, dated

    @cached_property
    def _edited(self) -> set[Spot]:
        return {edit.spot for edit in self._compared[0] if not edit.is_gap}


def _distance(edit: Edit, roles: set[str]) -> int:
    """For a problem that none of its known suspects explains, such as a board's that follows the
    cards' size: how far-fetched this edit is as its cause."""
    role, keys = edit.path[0], set(edit.path[1:])
    is_size = edit.path[1:] in (("width",), ("height",))
    is_kin = role.split("-")[0] in {other.split("-")[0] for other in roles}
    is_paint = bool(keys & _PAINTS)
    ranks = (
        role in roles and (is_size or edit.is_gap),
        role in roles and not is_paint,
        is_size and is_kin,
        role == "papers",
        "fonts" in keys,
        not is_paint,
        True,
    )
    return ranks.index(True)


def _apart(spot: Spot, other: Spot) -> float:
    return abs((spot.line or 0) - (other.line or 0)) if spot.file == other.file else math.inf


def _line(spot: Spot) -> tuple[str | None, int | None]:
    return spot.file, spot.line
