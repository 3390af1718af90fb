"""A template's texts, and the icons within them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from inkref.files.folders import IMAGE_ENDINGS, short
from inkref.files.nodes import Node
from inkref.layout.boxes import (
    Bounds,
    Box,
    Frame,
    Group,
    Label,
    Origin,
    Point,
    Shape,
    TextBlock,
    Transform,
)
from inkref.layout.templates.colours import Colours
from inkref.layout.templates.fields import Fields, field_name
from inkref.layout.templates.pictures import Pictures
from inkref.layout.templates.placing import Draw
from inkref.layout.templates.scope import Fixed, Live, Scope, combine
from inkref.layout.text.fallback import NoFontError
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.glyphs import glyph_outline
from inkref.layout.text.markup import NOTHING, read_markup, with_fonts
from inkref.layout.text.style import ALIGNMENTS, VERTICAL_ALIGNMENTS, Style
from inkref.layout.text.typeset import ICON_FRAME, Markup, TooLongError, fit_text, squeeze_text
from inkref.layout.theme import Theme
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import Problem, Spot, closest, quoted

PICTURE_NAME = re.compile(f".+({'|'.join(map(re.escape, IMAGE_ENDINGS))})", re.IGNORECASE)

_ReadMarkup = Callable[[SourcedText, Fields, Transform], tuple[SourcedText, Markup]]


@dataclass
class Texts:
    """For one template, whose component has this size. `icons` are by `icon_name`."""

    theme: Theme
    size: Point
    colours: Colours
    pictures: Pictures
    icons: Mapping[str, Draw]

    def compile(self, keys: dict[str, Node], scope: Scope) -> Draw:
        font = _chosen(keys, "font", list(self.theme.fonts), "body", scope)
        origin = scope.state.origin
        origin.lines.append(self.theme.font_spots[font])
        has_markup = "markup" in keys and keys["markup"].flag()
        read_marks = self._markup_reader(font, scope) if has_markup else None
        with scope.printing() as printed:
            words = scope.words(keys["text"], empty=NOTHING * has_markup)
        style, frame = self._style(keys, font, scope), scope.frame(keys["box"])
        require_inside = lru_cache(maxsize=64)(partial(self._require_inside, keys["box"]))
        in_language = lru_cache(maxsize=64)(lambda style, code: style._replace(language=code))
        more_room = f"For more room, change the layout: {short(keys['box'].spot)}."

        def draw(fields: Fields, place: Transform) -> Sequence[Box]:
            source, box, lettering, markup = words(fields), frame(fields), style(fields), None
            require_inside(box, place)
            if not lettering.colour:  # It is “none”.
                return []
            printed(fields)
            if source.language and source.language != lettering.language:
                lettering = in_language(lettering, source.language)
            spot = source.spot or keys["text"].spot
            # A template's own markup wins over a workbook's bold.
            if source.looks and not (read_marks and {"*", "["} & set(source.text)):
                markup = self._own_looks(source, font, place.around(_icon_place(box, lettering)))
            elif read_marks:
                source = source._replace(spot=spot)
                source, markup = read_marks(
                    source, fields, place.around(_icon_place(box, lettering))
                )
            try:
                blocks = self._set(source, box, lettering, markup, origin, spot)
                return [*map(_outlined, blocks)] if lettering.outline else blocks
            except NoFontError as error:
                self.theme.problems.add(replace(error.problems[0], spot=spot))
            except TooLongError as error:
                [problem] = error.problems
                remedy = f"{problem.remedy}\n{more_room}".strip()
                suspects = (spot, *origin.suspects())
                self.theme.problems.add(
                    replace(problem, spot=spot, remedy=remedy, suspects=suspects)
                )
            return []

        return draw

    def _style(self, keys: dict[str, Node], font: str, scope: Scope) -> Live[Style]:
        align = _chosen(keys, "align", list(ALIGNMENTS), "centre", scope)
        return combine(
            Style,
            Fixed(self.theme.stacks[font]),
            scope.positive(keys.get("size"), 10),
            self.colours.read(keys.get("colour"), scope, "ink"),
            scope.positive(keys["min-size"], 0) if "min-size" in keys else Fixed(None),
            Fixed(scope.translation.aligned(align)),
            Fixed(_chosen(keys, "valign", list(VERTICAL_ALIGNMENTS), "middle", scope)),
            scope.positive(keys.get("leading"), 1.2),
            Fixed("prefer-one-line" in keys and keys["prefer-one-line"].flag()),
            Fixed(self.theme.language),
            self.colours.read(keys.get("outline"), scope, None),
            scope.positive(keys.get("outline-weight"), 0.3),
        )

    def _set(
        self,
        source: SourcedText,
        box: Frame,
        style: Style,
        markup: Markup | None,
        origin: Origin,
        spot: Spot,
    ) -> Sequence[TextBlock]:
        try:
            return [
                TextBlock(*it[:-2], origin, spot)
                for it in fit_text(source.text, box, style, markup)
            ]
        except TooLongError:
            if not source.may_overrun:
                raise
        block = squeeze_text(source.text, box, style, markup)._replace(origin=origin, spot=spot)
        self.theme.problems.add(_squeezed_text(block, spot))
        return [block]

    def _own_looks(self, source: SourcedText, font: str, place: Transform) -> Markup:
        names = (look for look in source.looks if isinstance(look, str))
        icons = {name: self._picture_icon(name, source, place) for name in names}
        return Markup(with_fonts(source.looks, self.theme.stressed(font)), icons)

    def _picture_icon(self, file: str, within: SourcedText, place: Transform) -> Sequence[Box]:
        spot = within.spot or Spot()
        return [self.pictures.fitted(SourcedText(file, spot), ICON_FRAME, False, place.scale, spot)]

    def _markup_reader(self, font: str, scope: Scope) -> _ReadMarkup:
        fonts, icons = self.theme.stressed(font), self.icons
        scope.state.fields_read += bool(icons)  # An icon may show a field.

        def read(
            source: SourcedText, fields: Fields, place: Transform
        ) -> tuple[SourcedText, Markup]:
            drawn: dict[str, Sequence[Box]] = {}

            def is_icon(name: str) -> bool:
                if icon_name(name) in icons:
                    drawn[name] = icons[icon_name(name)](fields, place)
                elif scope.has_cells and PICTURE_NAME.fullmatch(name):
                    drawn[name] = self._picture_icon(name, source, place)
                elif match := closest(name, icons, 0.7):
                    message = f"there is no icon {quoted(name)}, so it prints as typed"
                    remedy = f"Did you mean “[{match}]”? For a plain bracket, write “\\[”."
                    self.theme.problems.warn("icon-unknown", message, source.spot, remedy)
                return name in drawn

            text, looks = read_markup(source.text, fonts, is_icon)
            return source._replace(text=text), Markup(looks, drawn)

        return read

    def _require_inside(self, at: Node, frame: Frame, place: Transform) -> None:
        if Bounds.of(frame, place).clearance(self.size) < -0.01:
            width, height = self.size
            raise at.refusal(
                "box-outside",
                f"this text’s box no longer fits on a part of {width:g} × {height:g} mm",
                "Move or shrink the box, or make the part larger.",
            )


def _outlined(block: TextBlock) -> TextBlock:
    """The outline lies under the letters, so that they keep their shape and stay text."""
    style, edges = block.style, []
    for label in (box for box in block.boxes if isinstance(box, Label)):
        unit = label.unit
        for glyph, right, up in label.run.places():
            contours = glyph_outline(label.run.font, glyph.id)
            closed = tuple(contour._replace(closed=True) for contour in contours)
            edge = Shape(closed, None, style.outline, 2 * style.outline_weight / unit)
            place = Transform(unit, 0, 0, -unit, label.x + right * unit, label.y - up * unit)
            edges.append(Group((edge,), place))
    return block._replace(boxes=(*edges, *block.boxes))


def icon_name(written: str) -> str:
    """Case and spaces do not count, but the sign in “+1” does."""
    return field_name(written) if written.replace(" ", "_").isidentifier() else written.casefold()


def _icon_place(box: Frame, style: Style) -> Transform:
    """Somewhere in the text, and as large as an icon can be there."""
    scale = style.size * MM_PER_POINT / ICON_FRAME.height
    return Transform.of(box.x + box.width / 2, box.y + box.height / 2, scale=scale)


def _chosen(
    keys: dict[str, Node], key: str, choices: Sequence[str], default: str, scope: Scope
) -> str:
    what = "an alignment" if key.endswith("align") else f"a {key}"
    return scope.follow(keys[key])[0].choice(choices, what) if key in keys else default


def _squeezed_text(block: TextBlock, spot: Spot) -> Problem:
    ways, shown = [], quoted(block.text)
    if "".join(block.lines).count("-") > block.text.count("-"):
        shown = quoted(" / ".join(block.lines))
        ways.append(f"broken as {shown}")
    if block.size < block.style.smallest:
        ways.append(f"set at {block.size:g} pt, below the usual {block.style.smallest:g}")
    return Problem(
        "text-squeezed",
        f"{quoted(block.text)} is too long, so it is {' and '.join(ways) or 'broken in two'}",
        spot,
        "To choose the break yourself, put a hyphen or a space there. Or use a shorter word.",
        "warning",
        (spot, *(block.origin.suspects() if block.origin else ())),
        facts={"name": shown},
        cause="length",
    )
