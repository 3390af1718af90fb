"""Makes players' names fit to print, so that one odd name cannot hold up the whole Record."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from inkref.clover.legends import Legend
from inkref.kits.clover.parts import legends
from inkref.kits.kit import Job
from inkref.problems import Problems, quoted


def with_printable_names(games: Sequence[Legend], job: Job) -> list[Legend]:
    """Characters that no font has are left out, and names too long for their row are cut."""
    trial = replace(job, problems=Problems())

    def can_print(rows: Sequence[Legend]) -> bool:
        trial.problems.clear()
        legends(trial, rows)
        return not trial.problems.has_errors

    if can_print(games) or not can_print([]):  # A broken layout is not the names' fault.
        return list(games)

    @cache
    def fits(*names: str) -> bool:
        return can_print([replace(games[0], names=names)])

    @cache
    def printable(names: tuple[str, ...]) -> tuple[str, ...]:
        if fits(*names):
            return names
        drawn = [" ".join("".join(filter(fits, name)).split()) or "?" for name in names]
        longest = max(map(len, drawn), default=0)
        while longest > 1 and not fits(*(_cut(name, longest) for name in drawn)):
            longest = longest * 3 // 4
        return tuple(_cut(name, longest) for name in drawn)

    for names in dict.fromkeys(game.names for game in games):
        for name, printed in zip(names, printable(names), strict=True):
            if printed != name:
                message = (
                    f"{quoted(name)} cannot be printed whole, and is shown as {quoted(printed)}"
                )
                job.problems.warn(
                    "name-shortened", message, remedy="The Record itself keeps the whole name."
                )
    return [replace(game, names=printable(game.names)) for game in games]


def _cut(name: str, longest: int) -> str:
    return name if len(name) <= longest else f"{name[:longest]}…"
