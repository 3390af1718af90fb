"""Tuck boxes, sized from a kit's cards and the thickness of the paper."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from inkref.kits.box.net import WHOLE, Net, Size, net_of
from inkref.kits.kit import Job, Kit
from inkref.layout.boxes import CUT_LINE, Frame, Shape
from inkref.layout.design import Design, TemplateSpec
from inkref.layout.outlines import line
from inkref.layout.pages.grids import room_to_cut
from inkref.layout.pages.parts import Cutout, Part, Pile
from inkref.layout.pages.printing import Printing
from inkref.layout.templates.fields import Fields
from inkref.layout.translation.phrases import Phrase
from inkref.problems import Spot, refusal

NAME = "box"
BOX = TemplateSpec(NAME, "title label game tint faces sides lids glued front x y across down")

_PLAY, _SHALLOWEST = 2, 8
"""Millimetres of room round the cards, and the least depth that can be folded."""
_AIR = 1.05
_LOOSE_FACE, _LOOSE_AIR = (90, 60), 4
"""Loose pieces take about four times the room of their paper."""


class Contents(NamedTuple):
    label: Phrase
    size: Size


def boxes(kit: Kit, made: Sequence[Part], job: Job, printing: Printing) -> Part:
    """One for each pile of cards, and one for the loose pieces. `made` saves laying out again."""
    parts = {part.name: part for part in made}
    if lacking := [name for name in (*kit.card_parts, *kit.loose_parts) if name not in parts]:
        parts |= {part.name: part for part in job.parts(kit, list(dict.fromkeys(lacking)))}
    job.problems.raise_errors()
    thickness = printing.thickness * (2 if printing.backs == "fold" else 1)
    spot, piles = Spot(f"--thickness {printing.thickness:g}"), []
    for contents in _contents(kit, parts, thickness):
        nets = _nets(contents, printing, job.design, spot)
        pieces = [_drawn(net, contents, kit, job.design) for net in nets]
        piles.append(Pile("box", pieces, spot))
    return Part(NAME, "Box", piles)


def _contents(kit: Kit, parts: Mapping[str, Part], thickness: float) -> Iterator[Contents]:
    def sized(face: tuple[float, float], stack: float) -> Size:
        return Size(face[0] + _PLAY, face[1] + _PLAY, max(_SHALLOWEST, stack + _PLAY))

    for name in kit.card_parts:
        if name not in kit.loose_parts and (pile := parts[name].piles[0]).cutouts:
            count = len(pile.cutouts)
            size = sized(pile.size, count * thickness * _AIR)
            yield Contents(Phrase.counted(count, pile.noun), size)
    if loose := [cutout.front for name in kit.loose_parts for cutout in parts[name].cutouts]:
        layers = sum(each.width * each.height for each in loose) / _LOOSE_FACE[0] / _LOOSE_FACE[1]
        label = Phrase.joined(", ", *(Phrase(parts[name].title) for name in kit.loose_parts))
        yield Contents(label, sized(_LOOSE_FACE, layers * thickness * _LOOSE_AIR))


def _nets(contents: Contents, printing: Printing, design: Design, spot: Spot) -> list[Net]:
    """The box in one piece if that fits on the paper, and else in two."""
    size, room = contents.size, room_to_cut(design, printing.paper, printing.bleed)

    def fits(net: Net) -> bool:
        return all(a <= b for a, b in zip(sorted(net[:2]), sorted(room), strict=True))

    whole, halves = net_of(size, WHOLE), [net_of(size, [face]) for face in WHOLE]
    if fits(whole):
        return [whole]
    what = f"a box of {size.wide:.0f} × {size.tall:.0f} × {size.deep:.0f} mm for {contents.label}"
    larger = "choose a larger --paper, such as a3"
    if not fits(halves[0]):
        remedy = f"Check --thickness, {larger}, or box the deck in parts."
        raise refusal(
            "box-too-large", f"{what} is too large for the paper, even in two pieces", spot, remedy
        )
    design.problems.warn(
        "box-in-two",
        f"{what} is too large for one sheet, so it comes in two pieces",
        spot,
        f"Glue each piece’s seam inside the other’s side. For one piece, {larger}.",
    )
    return halves


def _drawn(net: Net, contents: Contents, kit: Kit, design: Design) -> Cutout:
    sizes = {"net_width": net.width, "net_height": net.height, **contents.size._asdict()}
    template = design.template(BOX._replace(follows=lambda _: sizes))
    faces = [{**_placed(frame), "front": int(face == "front")} for face, frame in net.faces.items()]
    fields: Fields = {
        "title": Phrase(kit.title),
        "label": contents.label,
        "game": kit.name if kit.has_start_page else "deck",
        "tint": kit.accent,
        "faces": faces,
        **{name: list(map(_placed, getattr(net, name))) for name in ("sides", "lids", "glued")},
    }
    face, palette = template.front(fields), design.theme.palette
    # The outline's own width stays inside the part, which clips what is beyond it.
    outline = Shape(line(net.outline, closed=True), palette[kit.wash], palette["ink"], 2 * CUT_LINE)
    dashes = tuple(contour for fold in net.folds for contour in line(fold))
    folds = Shape(dashes, stroke=palette["muted"], weight=CUT_LINE, dash=(1.6, 1.4))
    return Cutout("box", face._replace(boxes=(outline, folds, *face.boxes)), None)


def _placed(frame: Frame) -> dict[str, float]:
    """By its middle, so that a template can turn it."""
    x, y, across, down = frame
    return {"x": x + across / 2, "y": y + down / 2, "across": across, "down": down}
