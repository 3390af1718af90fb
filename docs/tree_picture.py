"""The manual's picture of trees and what they forbid, taken from the VogonZendo rulebook."""

import tempfile
from pathlib import Path

import pypdfium2
from click.testing import CliRunner
from PIL import Image

from inkref.cli import inkref

MARGINS = 10, 88, 10, 36
"""Points cut from the left, bottom, right and top of the page."""


def draw(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as out:
        words = ["pdf", "zendo", "--only", "rules", "--paper", "a4", "--out", out]
        assert CliRunner().invoke(inkref, words, catch_exceptions=False).exit_code == 0
        rulebook = pypdfium2.PdfDocument(Path(out, "zendo-rules-a4.pdf").read_bytes())
    page = next(p for p in rulebook if "What a tree forbids" in p.get_textpage().get_text_range())
    picture = page.render(scale=1.4, crop=MARGINS).to_pil()
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(folder / "trees.png", optimize=True)
