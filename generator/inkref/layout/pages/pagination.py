"""Puts parts in order as pages, with footers, and with backs where they belong."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inkref.layout.boxes import Box, Document, Frame, Group, Page, Transform
from inkref.layout.design import Design
from inkref.layout.ink import Inker
from inkref.layout.pages.parts import Part
from inkref.layout.pages.printing import Printing
from inkref.layout.pages.sheets import Sheet, impose, turn_over
from inkref.layout.text.typeset import fit_text
from inkref.layout.translation.phrases import Phrase, SourcedText

_FOOTER_SIZE = 6.5
_CLEAR_OF_CORNERS = 8
_OF_BACKS = Phrase("backs {# of cards}", {})


class Footer(NamedTuple):
    """A strip of this length, placed by its top left."""

    place: Transform
    length: float


class Side(NamedTuple):
    """A page before it is numbered. `cutouts` are those of its part that this sheet holds."""

    boxes: tuple[Box, ...]
    caption: str | Phrase
    cutouts: range = range(0)
    is_filler: bool = False
    footer: Footer | None = None
    """By default, along the foot of the printed area."""
    late_back: "Side | None" = None
    """Its other side, if that prints after all the fronts."""
    frames: tuple[Frame, ...] = ()
    """On a front: where each of its cutouts is cut."""
    leaves_area: bool = False


def sides_of(part: Part, design: Design, printing: Printing) -> list[Side]:
    """Returns the part's pages. For duplex they are even in number, so each part starts a sheet."""
    duplex = printing.backs == "duplex"
    sheets = impose(part.piles, design, printing)
    for page in part.pages:
        design.theme.checks.page(page)
    total = len(part.pages) + len(sheets)
    captions = (_caption(part, number, total) for number in range(1, total + 1))
    sides = [Side((page.centred(design.room[0]),), next(captions)) for page in part.pages]
    if duplex and len(sides) % 2:
        sides.append(_filler(sides[-1].caption))
    placed = range(0)
    for sheet, caption in zip(sheets, captions, strict=True):
        frames = tuple(sheet.trims())
        placed = range(placed.stop, placed.stop + len(frames))
        notes = [Phrase("fold on the dashed line, glue, then cut")] * bool(sheet.fold)
        front = Side(
            tuple(sheet.front()),
            _dotted(caption, *notes),
            placed,
            footer=_strip(sheet),
            frames=frames,
            leaves_area=sheet.leaves_area,
        )
        back = None
        if sheet.has_backs and printing.is_two_sided:
            back = _back_of(sheet, caption, printing)._replace(cutouts=placed)
        if duplex:
            sides += front, back or _filler(caption)._replace(cutouts=placed)
        else:
            sides.append(front._replace(late_back=back))
    return sides


def paginate(
    title: str, chapters: Sequence[tuple[str, list[Side]]], design: Design, printing: Printing
) -> Document:
    """Each chapter is a bookmark and its sides. The title and the bookmarks are in English."""
    say = design.translation.say
    runs = [(Phrase(name), run) for name, run in chapters]
    runs.append((_OF_BACKS, [side.late_back for _, run in runs for side in run if side.late_back]))
    sides = [(None if n else name, side) for name, run in runs for n, side in enumerate(run)]
    if sides and sides[-1][1].is_filler:
        sides.pop()
    usual = Footer(Transform(y=design.room[1]), design.room[0])
    pages = []
    for number, (bookmark, side) in enumerate(sides, 1):
        caption = say(_dotted(Phrase(title), side.caption))
        place, length = side.footer or usual
        footer = Group(tuple(_footer(caption, number, length, design)), place)
        name = say(bookmark).text if bookmark else None
        page = Page((*side.boxes, footer), name, trims=side.frames, leaves_area=side.leaves_area)
        pages.append(page._replace(has_late_back=bool(side.late_back)))
    return inked_document(title, pages, design, printing)


def inked_document(title: str, pages: list[Page], design: Design, printing: Printing) -> Document:
    """The pages in the ink that was asked for. The title is in English."""
    inker = Inker(printing.ink, design.theme.palette["ink"])
    design.theme.checks.in_ink(inker, printing.ink)
    pages = [page._replace(boxes=inker.redraw(page.boxes)) for page in pages]
    flip = printing.flip if printing.backs == "duplex" else None
    return Document(design.translation.say(Phrase(title)).text, design.area, pages, flip)


def _back_of(sheet: Sheet, caption: Phrase, printing: Printing) -> Side:
    place = Transform.of(*printing.offset).around(turn_over(sheet.design.area, printing.flip))
    strip = _strip(sheet, from_behind=True)
    footer = strip._replace(place=place.around(strip.place))
    return Side((Group(tuple(sheet.backs()), place),), _dotted(caption, _OF_BACKS), footer=footer)


def _strip(sheet: Sheet, from_behind: bool = False) -> Footer:
    """Returns where the sheet's footer goes, with the feet of its letters towards the edge."""
    (left, top), _, (right, bottom), _ = sheet.usable.limit.corners()
    depth = sheet.design.footer
    if not sheet.usable.has_footer_at_side:
        return Footer(Transform(x=left, y=bottom - depth), right - left)
    top, bottom = top + _CLEAR_OF_CORNERS, bottom - _CLEAR_OF_CORNERS
    if from_behind:
        return Footer(Transform.of(right - depth, bottom, 270), bottom - top)
    return Footer(Transform.of(left + depth, top, 90), bottom - top)


def _caption(part: Part, number: int, total: int) -> Phrase:
    sheet = Phrase("sheet {number} of {total}", {"number": number, "total": total})
    return _dotted(Phrase(part.title), sheet)


def _dotted(*parts: str | Phrase) -> Phrase:
    return Phrase.joined(" · ", *parts)


def _filler(caption: str | Phrase) -> Side:
    return Side((), _dotted(caption, Phrase("this side has nothing on it")), is_filler=True)


def _footer(caption: SourcedText, number: int, length: float, design: Design) -> Iterator[Box]:
    style = design.theme.style("body", _FOOTER_SIZE, "muted")._replace(min_size=4)
    top = 0.3  # As far from the cut marks as the descenders allow.
    height = design.footer - top
    page = design.translation.say(Phrase("page {number}", {"number": number}))
    for words, frame, side in (
        (caption, Frame(0.1, top, length * 0.85, height), "left"),
        (page, Frame(length * 0.85, top, length * 0.15 - 0.1, height), "right"),
    ):
        with design.setting_text_from(words.spot):
            yield from fit_text(
                words.text, design.mirrored(frame, length), design.aligned(style, side)
            )
