import pytest
from PIL import ImageChops

from inkref.files.folders import content_folder, layouts_folder
from inkref.kits.catalogue import KITS
from inkref.kits.kit import Job
from inkref.kits.print_run import document_of
from inkref.layout.boxes import Group, Label, Stamp, TextBlock
from inkref.layout.ink import lightness
from inkref.layout.pages.printing import Printing
from inkref.problems import Problems
from tests.printed import ink_cover, page_texts, render


def labels(boxes):
    for box in boxes:
        if isinstance(box, Group | Stamp | TextBlock):
            yield from labels(box.boxes)
        elif isinstance(box, Label):
            yield box


@pytest.mark.slow
def test_saving_ink_keeps_every_word_and_mono_has_no_colour(run):
    covers, texts = {}, set()
    for ink in ("colour", "low", "mono"):
        run("pdf", "--only", "clauses", "--paper", "a4", "--ink", ink, "--out", ink)
        covers[ink] = ink_cover(f"{ink}/zendo-clauses-a4.pdf")
        texts.add(tuple(page_texts(f"{ink}/zendo-clauses-a4.pdf")))
    assert max(covers["low"], covers["mono"]) < covers["colour"] / 2
    assert len(texts) == 1
    for page in render("mono/zendo-clauses-a4.pdf"):
        assert ImageChops.difference(page, page.convert("L").convert("RGB")).getbbox() is None


@pytest.mark.slow
@pytest.mark.parametrize("game", KITS)
def test_no_pale_text_is_left_once_its_dark_ground_is_gone(game):
    job = Job(KITS, content_folder(), layouts_folder(), Problems())
    parts = job.parts(KITS[game])
    kit = document_of(
        KITS[game], parts, job, Printing(backs="fold", ink="low"), with_start_page=True
    )
    assert max(lightness(label.colour) for page in kit.pages for label in labels(page.boxes)) <= 0.6
