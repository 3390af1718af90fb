"""Everything in the layouts folder: the theme, the papers and each template."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from inkref.files.folders import Folder
from inkref.files.nodes import Keys, Node
from inkref.layout.boxes import Frame, Point
from inkref.layout.checks.misspellings import unused_names
from inkref.layout.images import PRINT_DPI
from inkref.layout.sizes import CardSize, as_given
from inkref.layout.templates.pictures import FindPicture
from inkref.layout.templates.template import LARGEST_SIDE, Template
from inkref.layout.text.style import Style
from inkref.layout.theme import load_theme
from inkref.layout.translation.translation import Translation
from inkref.problems import Problems, Spot, located_at

PAPERS = ("a4", "letter")
"""A run prints on these unless it is told otherwise."""
SHEET_PAPERS = (*PAPERS, "a3", "legal", "tabloid")
CARD_PAPER = "card"
"""Each page is one card, of that card's size."""
ALL_PAPERS = (*SHEET_PAPERS, CARD_PAPER)

_PAPER_KEYS = Keys("papers.yaml", "papers area margin footer marks rulebook", "format")
_SIZE_KEYS = Keys("the papers", " ".join(SHEET_PAPERS))
_MARK_KEYS = Keys("the cut marks", "shortest longest gap weight")
_TYPE_LIMITS = {"size": (6, 16), "heading-size": (6, 24), "leading": (1, 2), "gutter": (2, 30)}
_RULEBOOK_KEYS = Keys("the rulebook’s type", " ".join(_TYPE_LIMITS))
_ART_KEYS = Keys("art.yaml", "drawings", "format")


@dataclass(frozen=True)
class Marks:
    """A mark takes from `shortest` to `longest` of room, its `gap` from the card included."""

    shortest: float
    longest: float
    gap: float
    weight: float


@dataclass(frozen=True)
class Typography:
    size: float
    heading_size: float
    leading: float
    gutter: float


class TemplateSpec(NamedTuple):
    """A template's file, the fields that it is given, and any sizes that it follows."""

    name: str
    fields: str = ""
    follows: Callable[["Design"], Mapping[str, float]] = lambda _: {}
    sized: Callable[[CardSize], Point] | None = None
    """For a card: its width and height when a run asks for a size."""


class Dimensions(NamedTuple):
    """What a run asks for that templates follow. With no size, each card has its template's."""

    size: CardSize | None = None
    papers: Sequence[str] = PAPERS
    bleed: float = 0
    stamps: bool = True

    @property
    def bleed_spot(self) -> Spot | None:
        return Spot(f"--bleed {self.bleed:g}") if self.bleed else None


class Design:
    """Templates are compiled when first asked for. Their faults go to `problems`."""

    def __init__(
        self,
        layouts: Folder,
        problems: Problems,
        dpi: float = PRINT_DPI,
        translation: Translation | None = None,
    ) -> None:
        self.problems = problems
        self.translation = translation or Translation()
        self._layouts = layouts
        self._dpi = dpi
        self._templates: dict[TemplateSpec, Template] = {}
        self._compiled: list[Template] = []
        self.dimensions = Dimensions()
        layouts.report_strays(problems)
        self.theme = load_theme(layouts, problems, self.translation.language)
        self._art = layouts.read("art", problems).fields(_ART_KEYS, problems)["drawings"].entries()
        keys = layouts.read("papers", problems).fields(_PAPER_KEYS, problems)
        sizes = keys["papers"].fields(_SIZE_KEYS, problems)
        self.papers = {name: _size(node) for name, node in sizes.items()}
        self.area = _size(keys["area"])
        self._area_node = keys["area"]
        self._margin = keys["margin"].number(0, 30)
        self.footer = keys["footer"].number(2.5, 20)
        marks = keys["marks"].fields(_MARK_KEYS, problems)
        # A user's file may give just one of the two, and the built-in other then gives way.
        longest = marks["longest"].number(1, 20)
        shortest = min(marks["shortest"].number(1, 20), longest)
        self.marks = Marks(
            shortest,
            longest,
            marks["gap"].number(0, shortest / 2),
            marks["weight"].number(0.05, 1),
        )
        lettering = keys["rulebook"].fields(_RULEBOOK_KEYS, problems)
        numbers = (lettering[key].number(*limits) for key, limits in _TYPE_LIMITS.items())
        self.typography = Typography(*numbers)
        for paper in PAPERS:
            self.paper_size(paper)

    @property
    def room(self) -> Point:
        """The printed area above the footer."""
        return self.area[0], self.area[1] - self.footer

    def paper_size(self, paper: str) -> Point:
        width, height = self.papers[paper]
        if self.area[0] > width or self.area[1] > height:
            message = f"the printed area is larger than the {paper} paper"
            raise self._area_node.refusal("area-too-large", message, "Make the area smaller.")
        return width, height

    def printable(self, paper: str | None) -> Frame:
        """The most that may be printed on, from the area's top left. None is A4 and Letter."""
        sizes = [self.paper_size(each) for each in ([paper] if paper else PAPERS)]
        width, height = (
            max(min(sides) - 2 * self._margin, least)
            for sides, least in zip(zip(*sizes, strict=True), self.area, strict=True)
        )
        # Someone who made the area smaller did so because their printer needs it.
        is_narrowed = any(
            own < usual for own, usual in zip(self.area, self._built_in.area, strict=True)
        )
        if is_narrowed and paper in (None, *PAPERS):
            width, height = self.area
        return Frame((self.area[0] - width) / 2, (self.area[1] - height) / 2, width, height)

    def keeps_to_area(self, sizes: Collection[Point], paper: str | None) -> bool:
        """Whether these are a kit's cards at their built-in size, or its other parts at any."""

        def is_kept(spec: TemplateSpec, size: Point) -> bool:
            if _size_of(self._templates[spec]) != size:
                return False
            return spec.sized is None or _size_of(self._built_in.template(spec)) == size

        are_kept = (any(is_kept(spec, size) for spec in self._templates) for size in sizes)
        return paper in (None, *PAPERS) and all(are_kept)

    @cached_property
    def _built_in(self) -> "Design":
        """The design with no user's layouts and no other size."""
        if not self._layouts.own_yaml() and self.dimensions.size is None:
            return self
        return Design(Folder(self._layouts.built_in), Problems(), self._dpi)

    @property
    def sheet_side(self) -> float:
        """Of the largest square that each of the run's papers holds."""
        papers, bleed = self.dimensions.papers, self.dimensions.bleed
        limits = [self.printable(paper) for paper in papers if paper != CARD_PAPER]
        sides = (min(limit.width, limit.height - 2 * self.footer) - 2 * bleed for limit in limits)
        return min(sides, default=LARGEST_SIDE)

    def mirrored(self, frame: Frame, width: float) -> Frame:
        """Where a frame goes within this width: on the other side, if text runs from the right."""
        if self.translation.right_to_left:
            return frame._replace(x=width - frame.x - frame.width)
        return frame

    def aligned(self, style: Style, side: str) -> Style:
        """`side` is the one that English would take."""
        return style._replace(align=self.translation.aligned(side))

    @contextmanager
    def setting_text_from(self, spot: Spot | None) -> Iterator[None]:
        """Notes why a text cannot be set, and carries on. A missing font is reported once."""
        with self.problems.collecting(), located_at(spot or Spot()):
            yield

    def resize(self, dimensions: Dimensions) -> None:
        self.dimensions = dimensions
        self.theme.blame.bleed = dimensions.bleed_spot
        self._templates.clear()
        self._compiled.clear()
        vars(self).pop("_built_in", None)

    def at_size(self, template: Node, sized: Callable[[CardSize], Point] = as_given) -> Node:
        """The template with the size that the run asks for, if it asks for one."""
        if (size := self.dimensions.size) is None:
            return template
        self.theme.blame.size = size.spot
        sides = {
            side: Node(f"{length:.10g}", size.spot)
            for side, length in zip(("width", "height"), sized(size), strict=True)
        }
        return replace(template, value=sides).laid_over(template)

    def report_unused_size(self) -> None:
        if self.dimensions.size and not self.theme.blame.size:
            self.problems.warn(
                "size-unused",
                "this changes nothing here, since it sets only the size of cards",
                self.dimensions.size.spot,
                "For other parts, change “width” in their layout files.",
            )

    def template(self, spec: TemplateSpec) -> Template:
        if spec not in self._templates:
            follows = spec.follows(self)
            node = self._layouts.read(spec.name, self.problems)
            node = self.at_size(node, spec.sized) if spec.sized else node
            self._templates[spec] = self.compile(node, spec.fields.split(), follows)
        return self._templates[spec]

    def compile(
        self,
        node: Node,
        fields: Collection[str],
        follows: Mapping[str, float],
        find_picture: FindPicture | None = None,
    ) -> Template:
        """A template from any file, with this design's theme and drawings."""
        page = {"page_width": self.room[0], "page_height": self.room[1]}
        direction = {"right_to_left": int(self.translation.right_to_left)}
        template = Template(
            node,
            fields,
            {**page, **direction, **follows},
            self.theme,
            self._art,
            self._dpi,
            self.translation,
            find_picture,
        )
        self._compiled.append(template)
        return template

    def finish(self, sources: Iterable[Path]) -> None:
        """Warns of what shows only once a kit is drawn. `sources` are the kit's own files."""
        self.theme.checks.finish()
        for template in self._compiled:
            template.report_misspellings()
        self.problems.add(*unused_names(self._layouts, sources))


def _size_of(template: Template) -> Point:
    return template.width, template.height


def _size(node: Node) -> Point:
    sides = [side.number(100, 1000) for side in node.items()]
    if len(sides) != 2:
        raise node.refusal(
            "value-shape", "expected two numbers here", "Write [width, height], in millimetres."
        )
    return sides[0], sides[1]
