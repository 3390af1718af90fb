"""`make pictures`: the example deck, for docs/decks.md."""

from pathlib import Path

from PIL import Image

from inkref.files.folders import content_folder, example_folder, layouts_folder
from inkref.kits.deck import deck_kit
from inkref.kits.kit import Job
from inkref.problems import Problems
from inkref.render.raster import pixel_size, rasterise

SHOWN = "Gannet Point", "Red Sloop", "Sheet Anchor", "Harbour Gossip"
DPI, GAP = 110, 16


def draw_deck(path: Path) -> None:
    kit = deck_kit(example_folder("lighthouse") / "lighthouse.csv")
    [part] = Job({kit.name: kit}, content_folder(), layouts_folder(), Problems()).parts(kit)
    cards = {cutout.name: cutout for cutout in part.piles[0].cutouts}
    faces = [*(cards[name].front for name in SHOWN), cards[SHOWN[0]].back]
    width, height = pixel_size(faces[0], DPI)
    row = Image.new("RGB", (len(faces) * (width + GAP) + GAP, height + 2 * GAP), "#ece5d8")
    for number, image in enumerate(rasterise(faces, (width, height))):
        row.paste(image, (GAP + number * (width + GAP), GAP))
    row.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
