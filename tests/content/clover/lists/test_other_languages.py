"""Lists as they are typed in other languages than English."""

import pytest

GERMAN = ["Igel", "Wal", "Ente", "Fuchs", "Brot", "Quark", "Senf", "Apfel"]
CHINESE = ["刺猬", "鲸鱼", "鸭子", "狐狸", "面包", "豆腐", "饺子", "苹果"]


def lines(pattern, words):
    return "".join(pattern.format(word=word, n=n) + "\n" for n, word in enumerate(words, 1))


def halves(first, second, gap, words):
    return f"{first}{gap.join(words[:4])}\n{second}{gap.join(words[4:])}\n"


@pytest.mark.parametrize(
    "pattern",
    [
        "{n}- {word}", "{n}.- {word}", "{n}-{word}", "{n}/ {word}", "[{n}] {word}", "{n}．{word}",
        "（{n}）{word}", "①{word}", "◎{word}", "🔹{word}", "-> {word}", "「{word}」", "《{word}》",
        "»{word}«", "{word}。", "{word}\\", "{word}（名）", "{word}(名)", "{word} [名]",
        "{word} ~ 名", "**{word}:** 这是大家每天都能见到的东西",
    ],
)  # fmt: skip
def test_marks_on_every_line_are_removed(read, pattern):
    outcome = read("a.txt", lines(pattern, CHINESE))
    assert (outcome.words, outcome.doubts) == (CHINESE, "")


@pytest.mark.parametrize("pattern", ["§{word}", "{word} ¶", '"{word},ein Ding"'])
def test_marks_that_stay_on_every_line_are_questioned(read, pattern):
    assert "prints as written" in read("a.csv", lines(pattern, GERMAN)).said


@pytest.mark.parametrize(
    "words",
    [
        ["Wer?", "Wo?", "Was?", "Wann?"],
        ["$1", "$5", "$10", "$20"],
        ["アン・リー", "レオナルド・ダ・ヴィンチ", "ジョン・スミス", "猫"],
        ["山田 太郎", "鈴木 花子", "佐藤 一郎", "田中 愛"],
        ["1. FC Hafen", *GERMAN, "2. Liga", "Uhr"],
        ["Ні", "Її", "Рис", "Сіль"],
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_what_only_resembles_a_mark_stays(read, name, words):
    assert read(name, "\n".join(words)).words == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (", ".join(GERMAN[:-1]) + " und Apfel.", GERMAN),
        ("Liste der Wörter: " + ", ".join(GERMAN), GERMAN),
        (halves("- **Tiere:** ", "- **Essen:** ", ", ", GERMAN), GERMAN),
        (halves("Tiere: ", "Essen: ", " / ", GERMAN), GERMAN),
        (halves("## Tiere\n\n", "\n## Essen\n\n", " • ", GERMAN), GERMAN),
        (" - ".join(GERMAN), GERMAN),
        ("/".join(GERMAN), GERMAN),
        ("؛ ".join(GERMAN), GERMAN),
        ("、".join(CHINESE) + "。", CHINESE),
        ("・".join(CHINESE), CHINESE),
        (halves("动物：", "食物：", " ", CHINESE), CHINESE),
    ],
)
def test_several_on_a_line(read, text, words):
    outcome = read("a.txt", text)
    assert (outcome.words, outcome.doubts) == (words, "")


def test_a_last_keyword_keeps_its_and_unless_a_sentence_ends(read):
    assert read("a.txt", "Igel, Wal, Ente, Salz und Senf").words[-1] == "Salz und Senf"


def test_an_unknown_label_is_questioned(read):
    outcome = read("a.txt", "Zeit: aus, Igel, Wal, Ente")
    assert outcome.words[0] == "Zeit: aus" and "“Zeit” looks like a heading" in outcome.said


def test_a_few_words_between_slashes_are_questioned(read):
    assert read("a.txt", "Igel/Wal/Ente\nFuchs\nBrot\n").problems == [("warning", 1)]


def test_a_list_in_square_brackets_is_no_note(read):
    assert read("a.txt", lines('"{word}" = ["{word}a", "x", "y"]', GERMAN)).words == GERMAN


def test_columns_of_a_japanese_grid_are_no_translations(read):
    assert len(read("a.csv", "山,うさぎ,海,ケーキ\n空,きつね,森,パン\n").words) == 8


def test_kinds_beside_words_without_commas_are_questioned(read):
    assert read("a.txt", halves("Tiere: ", "Essen: ", " ", GERMAN)).kinds == ["reading-kept"]


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("a.txt", "动物\n", "食物\n"),
        ("a.txt", "■农场", "■厨房"),
        ("a.txt", "一、农场", "二、厨房"),
        ("a.txt", "＜农场＞", "＜厨房＞"),
        ("a.txt", "农场 (4)", "厨房 (4)"),
        ("a.csv", "农场：", "厨房："),
    ],
)
def test_the_headings_of_sections_do_not_print(read, name, first, second):
    outcome = read(name, halves(f"{first}\n", f"\n{second}\n", "\n", CHINESE))
    assert (outcome.words, outcome.doubts) == (CHINESE, "")
    assert f"“{first.strip()}”" in outcome.note


def test_unknown_lines_that_stand_apart_print_with_a_warning(read):
    outcome = read("a.txt", halves("农场\n\n", "\n厨房\n\n", "\n", CHINESE))
    assert (len(outcome.words), outcome.problems) == (10, [("warning", 1)])


@pytest.mark.parametrize("title", ["Список слов", "猜词题库", "単語リスト", "Kelime listesi"])
def test_a_title_does_not_print(read, title):
    outcome = read("a.txt", f"{title}\n\n" + lines("{word}", GERMAN))
    assert (outcome.words, outcome.doubts) == (GERMAN, "")


def test_a_short_sentence_above_bullets_does_not_print(read):
    outcome = read("a.md", "Das sind unsere liebsten.\n\n" + lines("- {word}", GERMAN))
    assert (outcome.words, outcome.doubts) == (GERMAN, "")


@pytest.mark.parametrize(
    "text",
    [
        "简单,中等,困难\n刺猬,鲸鱼,鸭子\n狐狸,面包,豆腐\n饺子,苹果\n",
        halves("1,2,3,4\n", "", ",", CHINESE),
        halves(",A,B,C,D\n1,", "2,", ",", CHINESE),
        halves("动物,", "食物,", ",", CHINESE),
        halves("分类,词语\n动物,", "食物,", "、", CHINESE),
        "ردیف,واژه\n" + lines("{n},{word}", CHINESE),
        lines("{word},这是大家每天都能见到的{word}", CHINESE),
    ],
)
def test_tables(read, text):
    outcome = read("a.csv", text)
    assert (outcome.words, outcome.doubts) == (CHINESE, "")


def test_keywords_in_the_top_row_of_a_markdown_table_are_questioned(read):
    outcome = read("a.md", "Hof|Herd|See\n---|---|---\nIgel|Brot|Wal\nFuchs|Senf|Ente\n")
    assert (len(outcome.words), outcome.problems) == (9, [("warning", 1)])


@pytest.mark.parametrize("around", ["{}", "[\n{}]", "{{\n{}}}", '{{"words": [\n{}]}}'])
def test_json_that_is_really_bare_lines(read, around):
    words = [f"{a}{b}{c}" for a in GERMAN for b in GERMAN for c in GERMAN] + ["Zeit: aus"]
    outcome = read("a.json", around.format(lines("{word}", words)), language="de")
    assert (outcome.words, outcome.doubts) == (words, "")
    assert outcome.keywords[0].spot.line == 1 + around.count("\n")


@pytest.mark.parametrize(("saved_as", "opened_as"), [("cp1251", "cp1252"), ("utf-8", "cp1251")])
def test_garbled_cyrillic_is_noticed(read, saved_as, opened_as):
    text = "ворона\nбелка\nрыба\nлето\n".encode(saved_as).decode(opened_as)
    assert "looks garbled" in read("a.txt", text).said
