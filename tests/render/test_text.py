"""Shaped text in each kind of file."""

import io
import unicodedata
from pathlib import Path

import pdfplumber
import pypdfium2
from PIL import Image, ImageChops, ImageStat

from inkref.content.clover.lists.keyword import Keyword
from inkref.files.folders import layouts_folder
from inkref.kits.clover.keyword_cards import keyword_pile
from inkref.layout.design import Design
from inkref.problems import Problems, Spot
from inkref.render.raster import rasterise
from inkref.render.svg import render_svg

PDF = Path("output/clover-cards-a4.pdf")
RIGHT_TO_LEFT = ["سلام", "لا إله", "القَمَرُ", "می\u200cخواهم", "שלום", "שָׁלוֹם", "בית ספר", "مدرسة"]
LEFT_TO_RIGHT = [
    *("Office", "AVATAR", "q̃", "किताब", "क्षत्रिय", "कुर्सी", "हिन्दी 123", "น้ำแข็ง"),
    *("𠮷野家", "アイスクリーム", "아이스크림 가게", "🐈", "👩\u200d🚀", "🇫🇷", "❤️", "1️⃣"),
]


def test_each_word_can_be_found_and_copied_as_it_was_typed(print_cards, noto_with_emoji):
    words = [unicodedata.normalize("NFC", word) for word in RIGHT_TO_LEFT + LEFT_TO_RIGHT]
    print_cards(words)
    copied = pypdfium2.PdfDocument(PDF.read_bytes())[0].get_textpage().get_text_range()
    assert [word for word in words if word not in unicodedata.normalize("NFC", copied)] == []
    with pdfplumber.open(PDF) as pdf:
        # This reader gives characters from left to right, in any script.
        seen = "".join(character["text"] for character in pdf.pages[0].chars)
    expected = [word[::-1] for word in words[: len(RIGHT_TO_LEFT)]] + LEFT_TO_RIGHT
    assert [word for word in expected if word not in seen] == []


def test_a_glyph_is_stored_once_however_often_it_prints(print_cards, noto_with_emoji):
    def objects(count):
        print_cards([f"猫犬🐈 น้ำ {'1' * (n // 3)}{'.' * (n % 3)}" for n in range(4, 4 + count)])
        data = PDF.read_bytes()
        assert data.count(b"/Subtype /Image") == 2  # The cat, and its transparency.
        return data.count(b"endobj")

    assert objects(4) == objects(12)


def test_more_glyphs_than_one_font_of_the_pdf_holds_all_print(print_cards, noto):
    words = ["".join(chr(0x4E00 + 6 * word + n) for n in range(6)) for word in range(48)]
    [page] = print_cards(words)
    assert sorted(run.text for run in page.words) == words


def test_the_same_words_give_the_same_bytes_after_other_words(print_cards, noto_with_emoji):
    print_cards(RIGHT_TO_LEFT + LEFT_TO_RIGHT)
    first = PDF.read_bytes()
    print_cards(["犬", "🐕", "قطة"])
    print_cards(RIGHT_TO_LEFT + LEFT_TO_RIGHT)
    assert PDF.read_bytes() == first


def in_chromium(svg, browser):
    with browser.new_page(viewport={"width": 900, "height": 900}) as page:
        page.set_content(f"<style>*{{margin:0}} svg{{width:900px;height:900px}}</style>{svg}")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def test_a_browser_draws_the_svg_as_the_pdf_prints(noto_with_emoji, browser):
    def face(*words):
        card = [Keyword(word, Spot()) for word in words]
        return keyword_pile([card], Design(layouts_folder(), Problems())).cutouts[0].front

    card = face("القَمَرُ 12", "कुर्सी น้ำ", "猫と🐈", "AVATAR")
    other = face("القمر 12", "कुर्सी น้ำ", "猫と🐈", "AVATAR")
    shown = in_chromium(render_svg(card), browser)
    same, different = (
        ImageStat.Stat(ImageChops.difference(shown, image).convert("L").reduce(6)).extrema[0][1]
        for image in rasterise([card, other], (900, 900))
    )
    assert same < 70 < different
