from pathlib import Path

import pytest

from inkref.files.text import MAX_FILE_BYTES, read_text, tidy
from inkref.problems import InputError, Problems


def read(data):
    path, problems = Path("file.txt"), Problems()
    path.write_bytes(data)
    return read_text(path, problems), list(problems)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_usual_encodings_and_line_ends(encoding, line_end):
    text = "Crème\nŒuf\nStraße\n"
    assert read(text.replace("\n", line_end).encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Crème\nŒuf\nStraße\n"),
        ("cp1252", "Menu\nCollar\nPiñata\nCrow\nYoga\n"),
        ("cp1252", "Lens\nShrimp\nCafé\nStitch\n"),
        ("utf-16-le", "Crème\nŒuf\nStraße\n"),
        ("cp1250", "Żółw\nŁódź\nGęś\n"),
        ("cp1250", "Řeřicha\nKůň\nČaj\nŠťáva\n"),
        ("cp1254", "ışık\ndağ\nşeker\nçiçek\nbalık\nkapı\ngüneş\nyıldız\nkaşık\nyağmur\n"),
        ("cp1257", "ąžuolas\nšuo\nkatė\nupė\n"),
        ("cp1251", "Солнце\nЛуна\nЁжик\n"),
        ("cp1253", "Ήλιος\nΘάλασσα\nΓάτα\nΣκύλος\n"),
        ("iso8859_2", "Śnieg\nGęś\nWąż\nŹrebak\nKsiążka\nŚwieca\nPająk\nMiłość\n"),
        ("koi8_r", "Солнце\nЛуна\nКорова\nРадуга\n"),
        ("cp866", "Солнце\nЛуна\nКорова\nРадуга\n"),
        ("cp1255", "שמש\nירח\nחתול\nמלון\nתמונה\n"),
        ("cp1256", "شمس\nقمر\nمدرسة\nكتاب\nحليب\n"),
        ("cp874", "แมว\nทะเล\nดอกไม้\nรองเท้า\n"),
        ("gbk", "太阳\n月亮\n熊猫\n雨伞\n"),
        ("cp950", "太陽\n月亮\n熊貓\n雨傘\n"),
        ("cp932", "太陽\nうさぎ\nケーキ\n電車\n"),
        ("euc_jp", "太陽\nうさぎ\nケーキ\n電車\n"),
        ("cp949", "태양\n토끼\n우산\n기차\n"),
        ("mac_roman", "Café\nCrème\nPiñata\n"),
    ],
)
def test_other_encodings_are_guessed_with_a_warning(encoding, text):
    found, [warning] = read(text.encode(encoding))
    assert found == text
    assert warning.kind == "encoding-guessed" and "--encoding" in warning.remedy
    assert next(word for word in text.split() if not word.isascii()) in warning.message


@pytest.mark.parametrize(
    ("data", "said", "line"),
    [
        (b"Sun\nMo\x00on\n", "control code U+0000", 2),
        (b"x" * (MAX_FILE_BYTES + 1), "larger than the limit", None),
    ],
    ids=["binary", "huge"],
)
def test_what_is_not_text_is_refused(data, said, line):
    with pytest.raises(InputError) as refused:
        read(data)
    [problem] = refused.value.problems
    assert said in problem.message and problem.spot.line == line


def test_tidy_removes_what_cannot_be_seen_and_composes_accents():
    assert tidy("\ufeff Cafe\u0301\u200b\u00a0 au\u00ad\tlait\u200d ") == "Café au lait"
    assert tidy("می\u200cروم") == "می\u200cروم"


@pytest.mark.parametrize(
    ("written", "prose"),
    [
        (" Vite\u00a0!  «\u202fOui\u202f»\u00a0", "Vite\u00a0! «\u202fOui\u202f»"),
        ("5\u00a0kg", "5\u00a0kg"),
        ("one\u00a0 two", "one two"),
        ("pasted\u00a0from\u00a0a\u00a0web\u00a0page", "pasted from a web page"),
    ],
)
def test_only_prose_keeps_a_no_break_space(written, prose):
    assert tidy(written, prose=True) == prose
    assert tidy(written) == " ".join(written.split())
