"""The manual's pictures of single cards: its own template, and the kits in each language."""

import re
import tempfile
from pathlib import Path

from click.testing import CliRunner
from PIL import Image

from inkref.cli import inkref

GAP = 16
ROWS = """Name,Type,Cost,Rank,Text
Second Wind,Spell,2,1,"Draw a card, or pay [gold] to draw *two*."
Loose Plank,Trap,,3,The next player to cross loses [gold] [gold].
Old Lantern,Item,0,2,Look at the top card of **any** pile.
"""


def cards_of(*options: str, dpi: int, named: str = "") -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        words = ["export", "png", *options, "--dpi", str(dpi), "--out", folder]
        assert CliRunner().invoke(inkref, words, catch_exceptions=False).exit_code == 0
        files = sorted(Path(folder).rglob(f"*-[0-9][0-9][0-9]-{named}*.png"))
        return [Image.open(file).convert("RGB") for file in files]


def save_columns(columns: list[list[Image.Image]], path: Path) -> None:
    width = columns[0][0].width + GAP
    height = sum(card.height + GAP for card in columns[0])
    table = Image.new("RGB", (len(columns) * width + GAP, height + GAP), "#d9cfbc")
    for across, column in enumerate(columns):
        top = GAP
        for card in column:
            table.paste(card, (across * width + (width + GAP - card.width) // 2, top))
            top += card.height + GAP
    table.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


def draw_template(path: Path) -> None:
    page = Path(__file__).with_name("templates.md").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        deck, template = Path(folder, "cards.csv"), Path(folder, "card.yaml")
        deck.write_text(ROWS, "utf-8")
        template.write_text(re.findall("```yaml\n(.*?)```", page, re.DOTALL)[0], "utf-8")
        cards = cards_of("--deck", str(deck), "--template", str(template), dpi=90)
    save_columns([[card] for card in cards], path)


def draw_languages(path: Path) -> None:
    columns = []
    for code in ("en", "de", "fr", "es"):
        keywords = cards_of("clover", "--language", code, dpi=90)
        clauses = cards_of("--only", "clauses", "--language", code, dpi=120, named="adjacent")
        columns.append([keywords[0], clauses[0]])
    save_columns(columns, path)


def draw(folder: Path) -> None:
    draw_template(folder / "template.png")
    draw_languages(folder / "languages.png")
