import pytest

WORDS = ["Anchor", "Fish & chips", "Crab", "Dune", "Ferry"]
ESCAPED = [word.replace("&", "&amp;") for word in WORDS]


def each(pattern):
    return "\n".join(pattern.format(word, number) for number, word in enumerate(ESCAPED))


@pytest.mark.parametrize(
    ("name", "text", "left_out"),
    [
        ("a.xml", f'<?xml version="1.0"?>\n<array name="w">{each("<item>{}</item>")}</array>', ""),
        ("a.txt", f"<ul>\n{each('<li><a href=x>{}</a>')}</ul>", ""),
        (
            "a.html",
            f"<!DOCTYPE html><h1>Sea</h1><script>let a;</script><p>{each('{}<br>')}",
            "<h1>",
        ),
        (
            "a.xml",
            f"<cards>{each('<card><word>{}</word><level>{}</level></card>')}</cards>",
            "level",
        ),
        ("a.html", f"<table><tr><th>No<th>Word{each('<tr><td>{1}<td>{0}')}</table>", "No"),
    ],
)
def test_words_are_found_among_tags(read, name, text, left_out):
    reading = read(name, text)
    assert (reading.words, reading.problems) == (WORDS, [])
    assert left_out in reading.note


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("H<sub>2</sub>O", "H2O"),
        ("10<sup>2</sup>", "10²"),
        ("1<sup>st</sup> aid", "1st aid"),
        ("Snow<wbr>man", "Snowman"),
        ("<mark>Ice</mark> <img src=a.png><small>cream</small>", "Ice cream"),
        ("<b>I</b><i>c</i><em>e</em> <span><a href=x>age</a></span>", "Ice age"),
        ("<span>I</span><span>c</span><span>e</span> <span>age</span>", "Ice age"),
        ("<code>Python</code>", "Python"),
        ("<ruby>黒<rt>くろ</rt>猫<rp>(<rt>ねこ</ruby>", "黒猫"),
        ("<s>Old</s> New", "New"),
        ('Paris<sup class="reference"><a href=#n>[1]</a></sup> Metro', "Paris Metro"),
        ("<p>Walnut<o:p></o:p></p>", "Walnut"),
    ],
)
@pytest.mark.parametrize("item", ["<li>{}</li>", "<tr><td>{}</td></tr>"])
def test_tags_within_a_word_leave_it_whole(read, item, written, meant):
    outcome = read("a.html", f"<h1>Sea</h1>{item.format(written)}{each(item)}")
    assert (outcome.words, outcome.problems) == ([meant, *WORDS], [])


@pytest.mark.parametrize("field", ["sub", "sup", "code", "time", "s", "img/", "link"])
@pytest.mark.parametrize("times", [1, 3])
def test_a_field_of_xml_is_no_part_of_the_word(read, field, times):
    fields = f"<{field}>x</{field}>" * times
    outcome = read("a.xml", f"<all>{each(f'<card><word>{{}}</word>{fields}</card>')}</all>")
    assert (outcome.words, outcome.problems) == (WORDS, [])


def test_a_formula_in_xml_stays_whole(read):
    assert read("a.xml", "<all><w>H<sub>2</sub>O</w><w>Ice</w></all>").words == ["H2O", "Ice"]


@pytest.mark.parametrize("pattern", ["<span>{}</span>", "<a href=x>{}</a>,", "<code>{}</code>"])
def test_words_side_by_side_stay_apart(read, pattern):
    assert read("a.html", f"<h1>Sea</h1><div>{each(pattern)}</div>").words == WORDS


def test_cells_that_span_others_keep_the_columns_in_line(read):
    rows = [
        "<th>No<th>Category<th>Word<th>Hint",
        "<td>1<td rowspan=2>Birds<td>Owl<td>hoots",
        "<td>2<td>Hen<td>clucks",
        "<td colspan='2'>3<td>Cod<td>swims",
        "<td>4<td>Food<td>Ice<br>cream<td>melts",
    ]
    outcome = read("a.html", "<table><tr>" + "<tr>".join(rows))
    assert outcome.words == ["Owl", "Hen", "Cod", "Ice cream"]


def test_an_item_that_gives_no_keyword_is_questioned(read):
    outcome = read("a.html", f"<ul>{each('<li>{}<p>A note</p></li>')}<li>Yak<li><h3>Elm</h3></ul>")
    assert (outcome.words, outcome.kinds) == ([*WORDS, "Yak"], ["part-left-out"])
    assert "“Elm”" in outcome.said


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (each("<li>{}</li>") + "<li>Big <x-note>bad</x-note> wolf", ["part-left-out"]),
        (each("<li><a>{}</a><small>noun</small></li>"), ["keyword-stray"]),
        (each("<li><a>{}</a> <small>noun</small></li>"), []),
        (each("<li><b>x</b>{}<button>Delete</button></li>"), []),
    ],
)
def test_a_word_that_tags_cut_or_join_is_questioned(read, text, kinds):
    assert read("a.html", f"<ul>{text}</ul>").kinds == kinds


def test_deep_nesting_is_refused(read):
    assert "nested more than" in read("a.xml", "<a1>" * 5000).said


@pytest.mark.parametrize("gap", [" ", "|", "\\n"])
def test_a_text_that_a_program_splits_is_split(read, gap):
    text = f'const words = "cat{gap}dog{gap}hen".split("{gap}");\nmodule.exports = words;'
    assert read("words.js", text).words == ["cat", "dog", "hen"]


def test_program_text_of_an_unknown_kind_gets_a_warning(read):
    text = "".join(f"INSERT INTO t VALUES ('{word}');\n" for word in ("Apple", "Bear", "Cat"))
    assert "look like parts of a program" in read("words.sql", text).said


@pytest.mark.parametrize(
    ("pattern", "kinds"),
    [
        ("<h2>{0}</h2><p>Found at sea {1}</p><p>Seen on day {1}</p>", ["reading-tags"]),
        ("<dt>{0}</dt><dd>big {0}</dd><dd>old {0}</dd>", ["reading-tags"]),
        ("<dt>{0}</dt><dd>Found at sea {1}</dd>", []),
        ("<h2>Kind {1}</h2><ul><li>{0}<li>{0}s</ul>", []),
    ],
)
def test_words_that_their_descriptions_outnumber_are_questioned(read, pattern, kinds):
    assert read("a.html", f"<html>{each(pattern)}", read="as-written").kinds == kinds


@pytest.mark.parametrize(
    ("row", "kinds"),
    [
        ("<th>Hint<th>Word", ["headings-moved"]),
        ("<td>Sound<td>word", ["headings-moved"]),
        ("<th>Word<th>Hint", []),
        ("<td>Hint<td>helps", []),
        ("<td>Word<td>is said", []),
    ],
)
def test_a_second_table_in_another_order_is_questioned(read, row, kinds):
    first = "<table><tr><th>Word<th>Hint<tr><td>Owl<td>hoots</table>"
    assert read("a.html", f"{first}<table><tr>{row}<tr><td>clucks<td>Hen</table>").kinds == kinds
