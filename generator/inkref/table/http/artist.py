"""Draws a game's components for the pages, from the templates that print them."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace

from flask import Response

from inkref.files.folders import Folder
from inkref.layout.boxes import CUT_LINE, Face
from inkref.layout.design import Design, TemplateSpec
from inkref.problems import Problems
from inkref.render.svg import render_svg
from inkref.table.http.pages import A_YEAR

SCREEN_DPI = 200
_POLICY = "default-src 'none'; img-src data:; sandbox"


class Artist:
    """Draws faces as SVG. If the user's templates have a fault, the built-in ones stand in."""

    def __init__(self, layouts: Folder, specs: Iterable[TemplateSpec], problems: Problems) -> None:
        self._drawing = threading.Lock()
        self._faults = Problems()
        with self._faults.collecting():
            self.design = Design(layouts, self._faults, SCREEN_DPI)
            for spec in specs:
                self.design.template(spec)
        problems.add(*(replace(fault, severity="warning") for fault in self._faults))
        if self._faults.has_errors:
            remedy = "Mend the layouts, and start the table again."
            problems.warn(
                "layouts-unused", "the table shows the built-in cards and pieces", remedy=remedy
            )
            self.design = Design(Folder(layouts.built_in), self._faults, SCREEN_DPI)

    def svg(self, draw: Callable[[Design], Face]) -> Response:
        """What would not print is refused, and the page then shows its words instead."""
        with self._drawing:
            self._faults.clear()
            face = draw(self.design)
            self._faults.raise_errors()
            picture = render_svg(face, trim=CUT_LINE)
        # A browser may keep it, as its address holds the `edition` of the table that drew it.
        headers = {
            "Content-Security-Policy": _POLICY,
            "Cache-Control": f"private, max-age={A_YEAR}",
        }
        return Response(picture, headers=headers, mimetype="image/svg+xml")
