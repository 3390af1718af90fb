"""`make pictures`: the picture of the kit, and with it every other picture in the manual."""

from pathlib import Path

from PIL import Image, ImageFilter

from docs import card_pictures, tree_picture
from docs.deck_picture import draw_deck
from docs.screenshot import take_dispute_screenshots, take_screenshot, take_studio_screenshot
from docs.sheet_pictures import draw_sheets
from inkref.files.folders import content_folder, layouts_folder
from inkref.files.nodes import Node
from inkref.kits.catalogue import KITS
from inkref.kits.clover.parts import clover_figure
from inkref.kits.kit import Job
from inkref.layout.boxes import Face
from inkref.problems import Problems
from inkref.render.raster import pixel_size, rasterise

IMAGES = Path(__file__).with_name("images")
TABLE_MM = 620, 270
PIXELS_PER_MM = 5
WIDTH = 1500


def draw_kit(path: Path) -> None:
    job = Job(KITS, content_folder(), layouts_folder(), Problems())
    table = Image.new("RGBA", [side * PIXELS_PER_MM for side in TABLE_MM], "#ece5d8")

    def faces(game: str, part: str, pile: int = 0, side: str = "front") -> dict[str, Face]:
        cutouts = KITS[game].parts[part](job).piles[pile].cutouts
        return {cutout.name: getattr(cutout, side) for cutout in cutouts}

    def lay(face: Face, x: float, y: float, turn: float = 0) -> None:
        [image] = rasterise([face], pixel_size(face, PIXELS_PER_MM * 25.4))
        image = image.convert("RGBA").rotate(-turn, Image.Resampling.BICUBIC, expand=True)
        left, top = x * PIXELS_PER_MM - image.width / 2, y * PIXELS_PER_MM - image.height / 2
        shade = Image.new("L", (image.width + 60, image.height + 60))
        shade.paste(image.getchannel("A").point(lambda level: level // 3), (32, 35))
        table.paste("black", (int(left) - 30, int(top) - 30), shade.filter(ImageFilter.BoxBlur(6)))
        table.paste(image, (int(left), int(top)), image)

    blocks = job.rulebook("clover").rules
    example: Node = next(block.body for block in blocks if block.kind == "clover")
    lay(clover_figure(example, job), 108, 108, -3)
    cards = list(faces("clover", "cards").values())
    lay(next(iter(faces("clover", "cards", side="back").values())), 52, 231, -9)
    lay(cards[0], 108, 232, 5)
    lay(cards[1], 172, 228, -6)

    lay(faces("zendo", "board")["board"], 315, 106)
    pieces, antis = faces("zendo", "pieces"), faces("zendo", "pieces", 1)
    for colour, column, row in (
        ("red", 0, 0),
        ("yellow", 1, -1),
        ("blue", -2, 1),
        ("green", -1, -2),
    ):
        lay(pieces[f"{colour} piece"], 315 + 34 * column, 106 + 34 * row, 4 * row + 2)
    lay(antis["blue anti-piece"], 343, 110, -8)
    lay(antis["green anti-piece"], 321, 67, 6)
    lay(faces("zendo", "official")["Rival Colours"], 275, 233, -3)
    lay(faces("zendo", "official")["Red Needs Three"], 372, 232, 2)

    clauses = faces("zendo", "clauses")
    lay(faces("zendo", "glue")["not"], 480, 32)
    lay(clauses["Adjacent to"], 480, 74)
    lay(clauses["Red"], 456.5, 137)
    lay(clauses["Blue"], 503.5, 137)
    for number, name in enumerate(("Exactly", "2", "and vice-versa")):
        lay(clauses[name], 470 + 47 * number, 224 - 5 * (number == 1), 8 * number - 8)
    lay(faces("zendo", "clauses", side="back")["Red"], 574, 62, 9)
    for x, y, turn in ((562, 130, 10), (586, 142, -15), (566, 157, 30)):
        lay(faces("zendo", "tokens")["token"], x, y, turn)

    height = WIDTH * table.height // table.width
    picture = table.convert("RGB").resize((WIDTH, height), Image.Resampling.LANCZOS)
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    draw_kit(IMAGES / "kit.png")
    take_screenshot(IMAGES / "table.png")
    take_studio_screenshot(IMAGES / "studio.png")
    take_dispute_screenshots(IMAGES / "dispute.png")
    draw_deck(IMAGES / "deck.png")
    draw_sheets(IMAGES)
    card_pictures.draw(IMAGES)
    tree_picture.draw(IMAGES)
