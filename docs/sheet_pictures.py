"""The manual's pictures of printed sheets, taken from the PDFs that the commands write."""

import tempfile
from pathlib import Path

import pypdfium2
from click.testing import CliRunner
from PIL import Image

from inkref.cli import inkref

GAP = 14


def sheets_of(command: str, dpi: int) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        words = [*command.split(), "--paper", "a4", "--out", folder]
        assert CliRunner().invoke(inkref, words, catch_exceptions=False).exit_code == 0
        files = [pypdfium2.PdfDocument(f.read_bytes()) for f in sorted(Path(folder).glob("*.pdf"))]
    return [page.render(scale=dpi / 72).to_pil() for file in files for page in file]


def save_rows(rows: list[list[Image.Image]], path: Path) -> None:
    width, height = (side + GAP for side in rows[0][0].size)
    size = max(map(len, rows)) * width + GAP, len(rows) * height + GAP
    table = Image.new("RGB", size, "#ece5d8")
    for down, row in enumerate(rows):
        for across, sheet in enumerate(row):
            table.paste(sheet, (GAP + across * width, GAP + down * height))
    table.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


def draw_sheets(folder: Path) -> None:
    games = "clover", "zendo"
    first = [sheets_of(f"pdf {game} --first-game", 20) for game in games]
    save_rows(first, folder / "first-game.png")
    save_rows([[sheets_of(f"pdf {game}", 85)[0] for game in games]], folder / "opening-pages.png")
    save_rows([sheets_of("pdf --only box", 40)], folder / "boxes.png")
    inks = [f"pdf zendo --only clauses --ink {ink}" for ink in ("colour", "low", "mono")]
    save_rows([[sheets_of(command, 50)[0] for command in inks]], folder / "inks.png")
