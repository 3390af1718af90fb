"""A template's images: named in it, or by a card's fields."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from inkref.files.confinement import require_within_reach
from inkref.files.nodes import Node
from inkref.layout.boxes import Frame, Picture
from inkref.layout.images import COARSE_DPI, PRINT_DPI, fit_picture
from inkref.layout.templates.scope import Fixed, Live, Scope
from inkref.layout.theme import file_beside
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import InputError, Problems, Spot, located_at, quoted

FindPicture = Callable[[SourcedText], Path]
"""From a picture's name, as it was written, to its file."""


def _fit_for_a_screen(path: Path, *how: Any) -> tuple[Picture, float]:
    """A preview lays the same few cards out again at each keystroke."""
    require_within_reach(path)
    try:
        state = path.stat()
    except OSError:
        return fit_picture(path, *how)  # It says what is wrong.
    return _fit_lately(path.absolute(), (state.st_mtime_ns, state.st_size), *how)


@lru_cache(maxsize=64)
def _fit_lately(path: Path, _version: object, *how: Any) -> tuple[Picture, float]:
    return fit_picture(path, *how)


class Pictures:
    """Each file is decoded once for each size at which it prints."""

    def __init__(self, dpi: float, problems: Problems, find: FindPicture | None) -> None:
        self._dpi = dpi
        self._problems = problems
        self._find = find
        self._fit = cache(fit_picture if dpi >= PRINT_DPI else _fit_for_a_screen)

    def name(self, node: Node, scope: Scope) -> Live[SourcedText]:
        """It is empty for a card that has no picture."""
        node, scope = scope.follow(node)
        if scope.field(node.text()):
            return scope.name(replace(node, value=f"{{{node.text()}}}"))
        if not scope.names_a_field(node):
            return Fixed(
                SourcedText(node.text() if self._find else str(file_beside(node)), node.spot)
            )
        name = scope.name(node)
        if self._find:
            return name

        def beside_the_template(written: SourcedText) -> SourcedText:
            is_path = not written.text or Path(written.text).is_file()
            path = written.text if is_path else file_beside(replace(node, value=written.text))
            return written._replace(text=str(path))

        return lambda fields: beside_the_template(name(fields))

    def fitted(
        self, name: SourcedText, frame: Frame, cover: bool, scale: float, element: Spot
    ) -> Picture:
        spot, scale = name.spot or element, round(scale, 6)
        with located_at(spot):
            path = self._find(name) if self._find else Path(name.text)
        try:
            picture, own_dpi = self._fit(path, frame, cover, self._dpi * scale)
        except InputError as error:
            raise InputError(replace(error.problems[0], spot=spot, cause=path)) from None
        if (dpi := own_dpi / scale) < COARSE_DPI:
            self._problems.warn(
                "picture-coarse",
                f"{quoted(path.name)} is too coarse: it prints at {dpi:.0f} dpi",
                spot,
                f"For a sharp {PRINT_DPI} dpi, use one {PRINT_DPI / dpi:.1f} times as wide.",
                facts={"name": quoted(path.name)},
                cause=element,
            )
        return picture
