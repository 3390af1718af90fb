"""Looks at each face that a template draws, and warns of what would print broken."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from pathlib import PurePath

from inkref.layout.boxes import Box, Face, Group, Label, Origin, Picture, Shape, TextBlock
from inkref.layout.checks.faults import (
    LEAST_CONTRAST,
    SMALLEST_SIZE,
    Fault,
    Layer,
    Text,
    fault_of,
    grounds_of,
    has_clear_frame,
    is_checked,
    is_outlined,
    layers_of,
)
from inkref.layout.checks.hidden_art import Drawings, cover_of_picture, is_blank, is_mostly_off
from inkref.layout.checks.paint import Painted
from inkref.layout.checks.stamps import stamp_faults
from inkref.layout.contrast import WHITE, contrast
from inkref.layout.ink import Inker
from inkref.layout.text.markup import ICON
from inkref.problems import Problems, Spot, quoted

_IF_MEANT = "If it is meant, give the element “check: no”."


class Checks:
    """`palette` has the lines that give each colour."""

    def __init__(self, problems: Problems, palette: Mapping[str, Sequence[Spot]]) -> None:
        self._problems = problems
        self._palette = palette
        self._sound: set[Hashable] = set()
        self._pairs: dict[Hashable, tuple[Text, Painted | None]] = {}
        """A sound text for each pair of its colour and its ground, to be tried in other inks."""
        self._drawings = Drawings()
        self._covers: set[Origin | None] = set()
        """What is already reported for covering a text."""

    def face(self, face: Face) -> None:
        """Cards that differ only in their words are checked once, if their frames are clear."""
        plan = face.width, face.height, _plan(face.boxes)
        if plan in self._sound:
            return
        layers, size, is_clear = list(layers_of(face.boxes)), face[:2], True
        for number, layer in enumerate(layers):
            if isinstance(layer, Text) and is_checked(layer):
                below, above = layers[:number], layers[number + 1 :]
                is_clear = is_clear and has_clear_frame(layer, below, above, size)
                self._text(layer, below, above, size)
            elif (
                isinstance(layer, Painted) and isinstance(layer.box, Picture) and is_checked(layer)
            ):
                cover = cover_of_picture(layer, layers[number + 1 :], size)
                if cover or is_mostly_off(layer, size):
                    self._hidden_picture(layer.box, cover)
                    is_clear = False
        self._problems.add(*stamp_faults(layers, size))
        self._drawings.look_at(layers, size)
        if is_clear:
            self._sound.add(plan)

    def fixed_front(self, face: Face, spot: Spot) -> None:
        """Warns if a front that has no fields, such as a token's, is blank."""
        layers = list(layers_of(face.boxes))
        if is_blank(layers, face[:2]):
            lines = [at for it in layers if it.box.origin for at in it.box.origin.suspects()]
            remedy = "Draw something there. If it is meant, add “shows: []”."
            message = "the front has no text, and nothing in its middle"
            self._warn("front-blank", message, spot, remedy, (spot, *lines))

    def finish(self) -> None:
        """Warns of drawings that no card showed. Call it once all the cards are drawn."""
        for origin, cover in self._drawings.never_seen():
            if not cover or cover.box.origin not in self._covers:
                drawing = origin.whole.drawing
                name = f"the drawing {quoted(drawing)}" if drawing else "a shape"
                self._hidden(name, "drawing", origin, cover)

    def page(self, page: Face) -> None:
        """The colours of a page's running text. What templates drew on it is checked already."""
        layers = list(layers_of(page.boxes))
        for number, text in enumerate(layers):
            if isinstance(text, Text) and text.box.origin is None:
                [ground, *others] = grounds_of(text.bounds, layers[:number])
                if not others:
                    self._pair(text, ground, Inker("colour", ""), "")

    def in_ink(self, inker: Inker, ink: str) -> None:
        """Warns of texts that become hard to read when ink is saved."""
        for text, ground in self._pairs.values():
            self._pair(text, ground, inker, f" in {ink} ink")

    def _text(
        self, text: Text, below: Sequence[Layer], above: Sequence[Layer], size: tuple[float, float]
    ) -> None:
        if fault := fault_of(text, below, above, size):
            self._report(text, fault, text.box.style.colour)
        elif not is_outlined(text) and len(grounds := grounds_of(text.bounds, below)) == 1:
            under = grounds[0].box if grounds[0] else None
            key = text.box.origin, text.box.style.colour, under and under.origin, _fill(under)
            self._pairs.setdefault(key, (text, grounds[0]))

    def _pair(self, text: Text, ground: Painted | None, inker: Inker, when: str) -> None:
        for label in inker.redraw(text.labels[:1]):
            fill = _fill(*inker.redraw([ground.box])) if ground else WHITE
            if isinstance(label, Label) and contrast(label.colour, fill) < LEAST_CONTRAST:
                in_colour = contrast(text.box.style.colour, _fill(ground.box if ground else None))
                if not when or in_colour >= LEAST_CONTRAST:
                    self._report(text, Fault("contrast", ground, fill), label.colour, when)

    def _report(self, text: Text, fault: Fault, colour: str, when: str = "") -> None:
        own, other = text.box.origin, fault.other and fault.other.box.origin
        words = _quoted(text.box)
        places = [*(other.suspects() if other else ()), *(own.suspects() if own else ())]
        paints = [spot for origin in (own, other) if origin for spot in origin.paints]
        spot = own.spot if own else Spot()
        match fault.kind:
            case "small":
                message = f"{words} prints at {text.size:.1f} pt, which is too small to read"
                remedy = f"Keep it at {SMALLEST_SIZE} pt or more, with “scale” counted in."
            case "outside":
                message, remedy = f"{words} runs off the edge", "Move it further in."
            case "covered":
                spot = other.spot if other else spot
                self._covers.add(fault.other.box.origin if fault.other else None)
                is_picture = fault.other and isinstance(fault.other.box, Picture)
                message = f"{words} is covered by a {'picture' if is_picture else 'shape'}"
                remedy = "Make room for both, or list the text later: elements are drawn in order."
            case "overlap":
                assert isinstance(fault.other, Text)
                message = f"{words} and {_quoted(fault.other.box)} print over each other"
                remedy = "Give each a box of its own, or make more room."
            case "astride":
                message = f"{words} lies across the edge of a shape"
                remedy = "Move one of them, or make the shape larger or smaller."
            case "contrast":
                ratio = int(10 * contrast(colour, fault.ground)) / 10
                message = f"{words} is hard to read{when}: {colour} on {fault.ground}"
                message += f" has a contrast of {ratio} to 1"
                remedy = (
                    f"Make one lighter or darker, to {LEAST_CONTRAST} to 1 or more, or move it."
                )
                named = [at for c in (colour, fault.ground) for at in self._palette.get(c, ())]
                places = [*paints, *named, *places]
                spot = spot if own or not named else named[0]
        suspects = (*places, *paints, *filter(None, [text.box.spot]))
        remedy += f"\n{_IF_MEANT * bool(own)}"
        self._warn(f"text-{fault.kind}", message, spot, remedy, suspects)

    def _hidden_picture(self, picture: Picture, cover: Painted | None) -> None:
        if picture.origin and picture.source:
            name = quoted(PurePath(picture.source.text).name)
            self._hidden(name, "picture", picture.origin, cover)

    def _hidden(self, name: str, noun: str, origin: Origin, cover: Painted | None) -> None:
        if other := cover and cover.box.origin:
            spot, suspects = other.spot, (*other.suspects(), *origin.suspects(), *other.paints)
            why, remedy = "is covered", "List it later: elements are drawn in order."
        else:
            spot, suspects = origin.whole.spot, origin.suspects()
            why, remedy = "is off the edge", "Move it further in."
            why = "is mostly off the edge" if noun == "picture" else why
        message = f"{name} cannot be seen: it {why}"
        self._warn("art-hidden", message, spot, f"{remedy}\n{_IF_MEANT}", suspects)

    def _warn(self, kind: str, text: str, at: Spot, remedy: str, suspects: Sequence[Spot]) -> None:
        """Those at one line are reported as one."""
        self._problems.warn(kind, text, at, remedy, suspects=tuple(suspects), cause=at)


def _plan(boxes: Iterable[Box]) -> tuple[Hashable, ...]:
    """Returns a key that is equal for faces that differ only in their words."""
    plan: list[Hashable] = []
    for box in boxes:
        if type(box) is Group:
            plan.append((box.transform, box.opacity, _plan(box.boxes)))
        elif type(box) is TextBlock:
            plan.append(
                (box.frame, box.style, box.origin, box.size < box.style.smallest and box.size)
            )
        else:
            plan.append(box)
    return tuple(plan)


def _fill(box: Box | None) -> str:
    return (box.fill if isinstance(box, Shape) else None) or WHITE


def _quoted(block: TextBlock) -> str:
    text = " ".join(block.text.replace(ICON, "•").split())
    return quoted(text if len(text) <= 40 else f"{text[:37]}…")
