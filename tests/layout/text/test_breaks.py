import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkref.files.yaml_file import parse_yaml
from inkref.layout.boxes import Frame
from inkref.layout.text.breaks import phrases, syllables, word_parts
from inkref.layout.text.characters import clusters, han_language
from inkref.layout.text.fonts import MM_PER_POINT
from inkref.layout.text.typeset import fit_text, wrap_text
from inkref.layout.translation.phrases import Phrase
from inkref.problems import Problems

EDGE = Frame(0, 0, 37, 8.5)


@pytest.mark.parametrize(
    "cut",
    [
        "merry-|go-|round |at |-40",
        "crème-|brûlée |à |-40",
        "wait—|then |go |— |now",
        "—Hola |—dijo |él—, |ven",
        "Prêt\u00a0? |«\u202fOui\u202f»",
        "東京|スカイツリー|展望台",
        "赤い|林檎を|食べる。|「はい」",
        "아이스크림 |가게",
    ],
)
def test_phrases(cut):
    assert phrases(cut.replace("|", "")) == cut.split("|")


@pytest.mark.parametrize(
    "cut",
    ["チョ|コ|レー|ト|ケー|キ", "他|说：|“你|好|吗？”|再|见", "โรง|เรียนประ|จำ|ไทย", "วิ|เคราะห์|ใหม่"],
)
def test_closing_marks_small_kana_and_thai_vowels_stay_with_their_syllable(cut):
    assert syllables(cut.replace("|", "")) == cut.split("|")


@pytest.mark.parametrize(
    "dictionary",
    [
        "Do-nau-dampf-schiff-fahrts-ge-sell-schaft",
        "Ei-er-scha-len-soll-bruch-stel-len",
        "до-сто-при-ме-ча-тель-ность",
        "elec-tro-en-ce-fa-lo-gra-fis-ta",
        "an-ti-cons-ti-tu-tion-nel-le-ment",
    ],
)
def test_a_word_is_broken_only_between_syllables(dictionary):
    def cuts(parts):
        return {len("".join(parts[:count])) for count in range(1, len(parts))}

    found = cuts(word_parts(dictionary.replace("-", "")))
    assert found
    assert found <= cuts(dictionary.split("-"))


@pytest.mark.slow
@given(st.text("ab -.アーッ。「猫の가เกะ่\u0301\u200d🇫", max_size=20))
def test_no_way_of_cutting_loses_a_character(text):
    for cut in (clusters, phrases, syllables):
        assert "".join(cut(text)) == text
    assert not text or "".join(word_parts(text)) == text


def test_a_keyword_in_two_lines_has_no_lone_character(style_of, noto):
    style = style_of(min_size=11, leading=1.1, prefer_one_line=True)
    [block] = fit_text("サウスカリフォルニア", EDGE, style)
    assert [len(line) for line in block.lines] == [5, 5]


def test_running_japanese_fills_its_lines(style_of, noto):
    text = "わたしたちはまいにちこうえんであそびます。たのしいね"
    lines = wrap_text(text, 105 * MM_PER_POINT, style_of("body", 10))
    assert lines == ["わたしたちはまいにち", "こうえんであそびま", "す。たのしいね"]
    assert wrap_text(text[:11], 105 * MM_PER_POINT, style_of("body", 10))[1] == "ちこ"


def test_a_no_break_space_prints_as_a_space_in_a_font_without_one(style_of):
    style = style_of("title")
    [label] = fit_text("Oui\u202f!", EDGE, style)[0].boxes
    assert label.run.font.name == "Fredoka One"
    assert all(glyph.id and glyph.advance for glyph in label.run.glyphs)


@pytest.mark.parametrize(
    ("words", "stated", "language"),
    [
        ("骨 ねこ", "en", "ja"),
        ("骨 고양이", "", "ko"),
        ("骨 电话", "zh", "zh-Hans"),
        ("骨 電話", "zh", "zh-Hant"),
        ("骨 電話", "ja", "ja"),
    ],
)
def test_a_list_shows_whose_han_characters_it_has(words, stated, language):
    assert han_language(words.split(), stated) == language


@pytest.mark.parametrize("width", range(12, 36, 3))
def test_a_french_mark_in_a_yaml_text_never_starts_a_line(width, style_of):
    node = parse_yaml("Allez\u00a0! Jouez vite\u00a0! Fini\u202f?", "rules.yaml", Problems())
    lines = wrap_text(Phrase.of(node).english, width, style_of(size=10))
    assert len(lines) > 1 and all(line[0].isalpha() for line in lines)
