"""Our print against an independent drawing: Pillow's, with raqm, FriBiDi and FreeType."""

import io
import unicodedata

import pymupdf_fonts
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat, features

from inkref.layout.boxes import Face, Frame
from inkref.layout.text.fonts import MM_PER_POINT, built_in_font
from inkref.layout.text.shaping import is_right_to_left, shape_line
from inkref.layout.text.typeset import fit_text, wrap_text
from inkref.render.raster import rasterise
from tests.needs import skip_without

EM = 100
"""Pixels, each of which is a point."""
CANVAS = 1500, 300
FRAME = Frame(*(pixels * MM_PER_POINT for pixels in (50, 100, 1400, 100)))
ORIGIN = 50, 185
ALIKE = 0.9

REORDERED = [
    "سلام",
    "لا إله",
    "القَمَرُ",
    "می\u200cخواهم",
    "غرفة 101 (أ)",
    "عام ٢٠٢٤ م",
    "جهاز USB 3 جديد",
    "שָׁלוֹם",
    "דירה 25 (ב)",
    "HDMI כבל 2 מטר",
    "כבל (HDMI) 50%",
    "किताब",
    "क्षत्रिय",
    "हिन्दी 123 Hindi",
    "TV कुर्सी",
]
STACKED_OR_KERNED = ["น้ำแข็ง", "ผู้เล่น 2 คน", "ปี่ OK", "Office AVATAR", "q̃ Việt", "საქართველო"]


def ours(text, style):
    boxes = fit_text(text, FRAME, style._replace(align="left", valign="top"))
    face = Face(*(side * MM_PER_POINT for side in CANVAS), tuple(boxes))
    return next(rasterise([face], CANVAS))


def need_raqm():
    if not features.check("raqm"):
        skip_without("FriBiDi", "Run: sudo apt-get install libfribidi0, or: brew install fribidi")


def pillows(text, file, index=0, engine=ImageFont.Layout.RAQM, **options):
    need_raqm()
    # Drawn large, so that rounding each glyph's place to a pixel does not count.
    font = ImageFont.truetype(file, 4 * EM, index, layout_engine=engine)
    image = Image.new("L", [4 * side for side in CANVAS], 255)
    ImageDraw.Draw(image).text([4 * at for at in ORIGIN], text, 0, font, "ls", **options)
    return image.reduce(4)


def firago():
    return io.BytesIO(pymupdf_fonts.myfont("figbo"))


def overlap(first, second):
    """The ink that both have, as a share of the ink that either has."""
    inks = [ImageChops.invert(image.convert("L")) for image in (first, second)]
    both, either = (
        ImageStat.Stat(pick(*inks)).sum[0] for pick in (ImageChops.darker, ImageChops.lighter)
    )
    return both / either


@pytest.mark.parametrize("text", REORDERED + STACKED_OR_KERNED)
def test_the_shipped_font_draws_as_raqm_does(text, style_of):
    assert overlap(ours(text, style_of(size=EM)), pillows(text, firago())) > ALIKE


@pytest.mark.parametrize("text", REORDERED)
def test_the_comparison_would_notice_text_that_was_not_shaped(text, style_of):
    unshaped = pillows(text, firago(), engine=ImageFont.Layout.BASIC)
    assert overlap(ours(text, style_of(size=EM)), unshaped) < ALIKE - 0.1


@pytest.mark.parametrize(
    ("text", "language", "face"),
    [
        ("アイスクリーム", "ja", 0),
        ("𠮷野家の骨", "", 0),
        ("아이스크림 가게", "ko", 1),
        ("骨直", "ja", 0),
        ("骨直", "zh-Hans", 2),
        ("骨直", "zh-Hant", 3),
    ],
)
def test_east_asian_text_takes_its_languages_forms(text, language, face, style_of, noto):
    image = ours(text, style_of(size=EM, language=language))
    assert overlap(image, pillows(text, noto / "NotoSansCJK-Regular.ttc", face)) > ALIKE


def test_a_named_font_gives_the_languages_forms_if_it_has_them(style_of, noto):
    file = noto / "NotoSansCJK-Regular.ttc"
    style = style_of(size=EM, theme=f"fonts: {{keyword: {file}}}", language="zh-Hans")
    japanese, chinese = (
        overlap(ours("骨直", style), pillows("骨直", file, face)) for face in (0, 2)
    )
    assert japanese < ALIKE < chinese


@pytest.mark.parametrize("text", ["🐈", "👩\u200d🚀", "🇫🇷", "❤️", "1️⃣", "👍🏽", "⚽🍎"])
def test_emoji_are_the_fonts_own_pictures(text, style_of, noto_with_emoji):
    need_raqm()
    size = 109  # The one size that this font's pictures have.
    frame = FRAME._replace(y=(ORIGIN[1] - 0.85 * size) * MM_PER_POINT, height=size)
    boxes = fit_text(text, frame, style_of(size=size, valign="top"))
    [image] = rasterise([Face(*(side * MM_PER_POINT for side in CANVAS), tuple(boxes))], CANVAS)
    expected = Image.new("RGB", CANVAS, "white")
    font = ImageFont.truetype(noto_with_emoji / "NotoColorEmoji.ttf", size)
    ImageDraw.Draw(expected).text(ORIGIN, text, font=font, anchor="ls", embedded_color=True)
    assert overlap(image, expected) > ALIKE
    colours = [ImageStat.Stat(each.crop((50, 80, 190, 210))).mean for each in (image, expected)]
    assert colours[0] == pytest.approx(colours[1], abs=5)


def test_each_line_keeps_its_paragraphs_direction(style_of):
    style = style_of(size=EM)
    _, second = wrap_text("ברוכים הבאים למשחק Clover! שלנו", 1000 * MM_PER_POINT, style)
    assert second.endswith("Clover! שלנו")
    expected = pillows("Clover! שלנו", firago(), direction="rtl")
    assert overlap(ours(second, style), expected) > ALIKE


def test_running_text_starts_on_its_own_side(style_of):
    [[hebrew], [english]] = (fit_text(text, FRAME, style_of())[0].boxes for text in ("כן", "Yes"))
    assert english.x == FRAME.x
    assert hebrew.x + hebrew.run.width * hebrew.size == pytest.approx(FRAME.x + FRAME.width)


@pytest.mark.parametrize("text", ["कृपया दूर कुर्सी ऊँची हैं", "ผู้รู้ดูปูผู้รู้ดูปู น้ำที่นี่ที่นี่ที่นี่"])
def test_marks_do_not_run_into_the_next_line(text, style_of):
    style = style_of(size=EM, leading=1.1, align="left")
    [block] = fit_text(text, Frame(5, 5, 560 * MM_PER_POINT, 250 * MM_PER_POINT), style)
    size = [side * MM_PER_POINT for side in CANVAS]
    first, second = rasterise([Face(*size, (line,)) for line in block.boxes], CANVAS)
    assert overlap(first, second) < 0.001


@given(st.text("aA1 (.)-لاَمשָׁकि्रน้ำq̃\u200c\u200d\u202e\u2067\u2069\u00a0", min_size=1, max_size=12))
def test_any_mixture_keeps_its_letters_and_has_no_missing_glyph(text):
    def letters(characters):
        return sorted(filter(str.isalnum, unicodedata.normalize("NFD", "".join(characters))))

    runs = shape_line(text, [built_in_font("FiraGO")], "", is_right_to_left(text))
    glyphs = [glyph for run in runs for glyph in run.glyphs]
    assert all(glyph.id for glyph in glyphs)
    assert letters(glyph.text for glyph in glyphs) == letters(text)


@pytest.mark.parametrize("language", ["", "en", "th"])
def test_a_thai_tone_mark_stands_clear_of_its_vowel_whatever_the_language(language):
    font = built_in_font("FiraGO")
    for syllable in "ที่", "ผึ้ง", "ญี่":
        [run] = shape_line(syllable, [font], language, right_to_left=False)
        vowel, tone = [glyph for glyph in run.glyphs if not glyph.advance]
        below, above = (font.shaper.get_glyph_extents(glyph.id) for glyph in (vowel, tone))
        assert tone.up + above.y_bearing + above.height > vowel.up + below.y_bearing


@pytest.mark.parametrize("name", ["FiraGO", "FiraGO Bold"])
def test_the_marks_of_every_thai_consonant_stand_above_it(name):
    font = built_in_font(name)
    for consonant in map(chr, range(ord("ก"), ord("ฮ") + 1)):
        for marks in "\u0e35\u0e48", "\u0e48", "\u0e31", "\u0e49\u0e33":
            [run] = shape_line(f"ใน{consonant}{marks}", [font], "th", right_to_left=False)
            for mark in (glyph for glyph in run.glyphs if not glyph.advance):
                ink = font.shaper.get_glyph_extents(mark.id)
                assert mark.up + ink.y_bearing + ink.height > font.units_per_em / 2, consonant
