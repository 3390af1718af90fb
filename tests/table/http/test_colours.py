import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkref.files.folders import layouts_folder
from inkref.layout.theme import load_theme
from inkref.problems import Problems
from inkref.table.http.colours import contrast, page_colours

PALETTE = load_theme(layouts_folder(), Problems()).palette
any_colour = st.binary(min_size=3, max_size=3).map(lambda levels: f"#{levels.hex()}")


def test_contrast_is_as_wcag_gives_it():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.005)


@given(any_colour, any_colour, any_colour)
def test_text_reads_in_the_dark_on_any_palette(night, forest, red):
    colours = page_colours({**PALETTE, "night": night, "forest": forest, "red": red}, is_dark=True)
    for ground in ("paper", "parchment", "mint"):
        assert contrast(colours[ground], "#000000") < 3
        for text in ("ink", "muted", "night", "forest", "red"):
            assert contrast(colours[f"{text}-text"], colours[ground]) >= 4.5


@given(any_colour, any_colour)
def test_text_reads_on_any_palette(night, gold):
    colours = page_colours({**PALETTE, "night": night, "gold": gold})
    assert contrast(colours["on-night"], night) >= 4.5
    assert contrast(colours["night-text"], PALETTE["parchment"]) >= 4.5
    assert contrast(colours["night-text"], "#ffffff") >= 4.5
    assert contrast(colours["gold-on-night"], colours["night-text"]) >= 4.5
