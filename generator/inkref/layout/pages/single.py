"""One cutout to a page of its own size, as print shops ask."""

from collections.abc import Sequence

from inkref.layout.bleed import enlarged
from inkref.layout.boxes import Document, Face, Frame, Group, Page
from inkref.layout.design import Design
from inkref.layout.pages.pagination import inked_document
from inkref.layout.pages.parts import Part
from inkref.layout.pages.printing import Printing
from inkref.layout.pages.sheets import turn_over
from inkref.layout.translation.phrases import Phrase
from inkref.problems import refusal


def single_pages(title: str, parts: Sequence[Part], design: Design, printing: Printing) -> Document:
    """There are no marks and no footers, and no printer's offset, since the file may go away."""
    if printing.backs == "fold":
        raise refusal(
            "fold-impossible",
            "a page that holds one card has no room to fold its back beside it",
            remedy="With --paper card, use --backs duplex or --backs manual.",
        )
    bleed = printing.bleed

    def page(face: Face, is_back: bool = False) -> Page:
        width, height, boxes = enlarged(face, bleed)
        size = width, height
        turned = Group(boxes, turn_over(size, printing.flip if is_back else "long"))
        trims = () if is_back else (Frame(bleed, bleed, face.width, face.height),)
        return Page((turned,), size=size, bleed=bleed, trims=trims)

    pages: list[Page] = []
    late: list[Page] = []
    for part in parts:
        first = len(pages)
        sides: list[tuple[Face, Face | None]] = [(face, None) for face in part.pages]
        sides += [(cutout.front, cutout.back) for cutout in part.cutouts]
        for front, back in sides:
            pages.append(page(front))
            if printing.backs != "none":
                backs = pages if printing.backs == "duplex" else late
                backs.append(page(back or front._replace(boxes=()), is_back=True))
        if sides:
            bookmark = design.translation.say(Phrase(part.title)).text
            pages[first] = pages[first]._replace(bookmark=bookmark)
    return inked_document(title, pages + late, design, printing)
