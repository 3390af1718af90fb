"""The print settings. The flags, the studio's form and `studio.yaml` all come from `Printing`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, get_type_hints

from inkref.layout.bleed import MAX_BLEED, SHOP_BLEED
from inkref.layout.boxes import Point
from inkref.layout.design import ALL_PAPERS, CARD_PAPER, PAPERS, Dimensions
from inkref.layout.pages.grids import MAX_GAP, Edge
from inkref.layout.sizes import NAMED_SIZES, CardSize

MAX_OFFSET = 8


@dataclass(frozen=True)
class Setting:
    """How people are asked for one field of `Printing`."""

    help: str
    """For its flag."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The studio's inputs for it, by their keys in `studio.yaml`. A pair of numbers has two."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each value, and its label in the studio. The first is the studio's default."""
    limits: tuple[float, float] | None = None
    """For a length: the least and the most, in millimetres."""
    usual: float | None = None
    """For a length: what its flag means with no number."""
    is_for_two_sides: bool = False


@dataclass(frozen=True, kw_only=True)
class Printing:
    """How to print. Each field is a flag of the same name, and they are in the studio's order."""

    size: Annotated[
        CardSize | None,
        Setting(f"The cards’ size: {', '.join(NAMED_SIZES)}; or such as 63x88 (mm) or 2.5x3.5in."),
    ] = None
    """With none, each card has its template's."""
    paper: Annotated[
        str | None,
        Setting(
            "The default is both a4 and letter. With card, each page is one card.",
            {"paper": "Paper"},
            {name: name.capitalize() for name in ALL_PAPERS} | {CARD_PAPER: "One card a page"},
        ),
    ] = None
    """With none, the pages suit both A4 and Letter."""
    ink: Annotated[
        str,
        Setting(
            "Save ink with low or mono.",
            {"ink": "Ink"},
            {"colour": "Full colour", "low": "Less ink", "mono": "Black and white"},
        ),
    ] = "colour"
    backs: Annotated[
        str,
        Setting(
            "Print card backs: on the other side (duplex), after all the fronts (manual), "
            "or beside the fronts (fold).",
            {"backs": "Backs"},
            {
                "none": "No backs",
                "duplex": "On the other side",
                "manual": "All fronts, then all backs",
                "fold": "Beside the fronts, to fold",
            },
        ),
    ] = "none"
    bleed: Annotated[
        float,
        Setting(
            "Carry each card’s edge outwards by this much. With no number, 1/8 inch.",
            {"bleed": "Bleed, in mm"},
            limits=(0, MAX_BLEED),
            usual=SHOP_BLEED,
        ),
    ] = 0
    gap: Annotated[
        float,
        Setting(
            "Leave this much between cards, besides their bleed.",
            {"gap": "Gap between cards, in mm"},
            limits=(0, MAX_GAP),
        ),
    ] = 0
    flip: Annotated[
        Edge,
        Setting(
            "The edge on which your printer turns the sheet. The default is long.",
            {"flip": "The sheet turns on its"},
            {"long": "Long edge", "short": "Short edge"},
            is_for_two_sides=True,
        ),
    ] = "long"
    offset: Annotated[
        Point,
        Setting(
            "Move backs by these mm. The default is what “inkref calibrate” saved.",
            {"right": "Move the backs right, in mm", "down": "Move the backs down, in mm"},
            limits=(-MAX_OFFSET, MAX_OFFSET),
            is_for_two_sides=True,
        ),
    ] = (0, 0)
    stamps: Annotated[
        bool,
        Setting(
            "Whether VogonZendo’s cards and board have the stamps that a camera reads.",
            {"stamps": "VogonZendo’s stamps"},
            {"yes": "Stamped, for the camera", "no": "No stamps"},
        ),
    ] = True
    thickness: Annotated[
        float,
        Setting(
            "Of one card, for a box: 0.1 for plain paper, 0.22 (the default) for 160 gsm card.",
            {"thickness": "Card thickness, in mm"},
            limits=(0.05, 5),
        ),
    ] = 0.22

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Printing":
        """From the values that name a setting. One that is missing or None keeps its default."""
        return cls(**{name: values[name] for name in SETTINGS if values.get(name) is not None})

    @property
    def papers(self) -> Sequence[str]:
        return [self.paper] if self.paper else PAPERS

    @property
    def dimensions(self) -> Dimensions:
        return Dimensions(self.size, self.papers, self.bleed, self.stamps)

    @property
    def is_two_sided(self) -> bool:
        return self.backs in ("duplex", "manual")


SETTINGS: Mapping[str, Setting] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(Printing, include_extras=True).items()
}
