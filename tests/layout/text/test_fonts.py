"""Each kind of font file, named in the theme or found on the computer."""

from pathlib import Path

import pymupdf_fonts
import pytest
from PIL import ImageChops

from inkref.layout.boxes import Face, Frame
from inkref.layout.text.fonts import MM_PER_POINT, Font
from inkref.layout.text.installed import font_folders
from inkref.layout.text.typeset import fit_text
from inkref.render.raster import rasterise
from tests.fonts import bar_font

TAMIL = "அஆஇஈ"


def drawn(text, style):
    """At 100 pixels to the size."""
    frame = Frame(0, 0, 400 * MM_PER_POINT, 100 * MM_PER_POINT)
    face = Face(frame.width, frame.height, tuple(fit_text(text, frame, style._replace(size=100))))
    return next(rasterise([face], (400, 100)))


def bars(image):
    """The width of each, in thousandths of the size."""
    row = "".join("#" if image.getpixel((x, 50))[1] < 128 else " " for x in range(image.width))
    return pytest.approx([10 * len(bar) for bar in row.split()], abs=15)


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install_fonts(**files):
        (folder := tmp_path / "fonts" / "deeper").mkdir(parents=True)
        for name, data in files.items():
            (folder / f"{name}.TTF").write_bytes(data)
        monkeypatch.setenv("INKREF_FONTS", str(folder.parent))

    return install_fonts


@pytest.fixture
def lint(run, write):
    def lint_words(words, *options, status=0):
        return run("lint", write("words.txt", "\n".join(words)), *options, "--json", status=status)

    return lint_words


def test_postscript_outlines_print(style_of):
    files = {"a.otf": bar_font("a", 300, postscript=True)}
    assert bars(drawn("aa", style_of(theme="fonts: {keyword: a.otf}", files=files))) == [300, 300]


def test_two_fonts_with_one_name_stay_two_fonts(style_of):
    files = {"a.ttf": bar_font("a", 200), "b.ttf": bar_font("b", 600)}
    style = style_of(theme="fonts: {keyword: a.ttf}\nfallback-fonts: [b.ttf]", files=files)
    assert bars(drawn("aba", style)) == [200, 600, 200]


@pytest.mark.parametrize(
    ("role", "theme", "weight"),
    [
        ("body", "fonts: {body: v.ttf}", 400),
        ("keyword", "fonts: {keyword: v.ttf}", 700),
        ("keyword", "fonts: {keyword: {file: v.ttf, weight: 550}}", 550),
        ("body", "fallback-fonts: [v.ttf]", 400),
        ("title", "fallback-fonts: [v.ttf]", 700),
    ],
)
def test_a_variable_font_takes_the_weight_of_its_job(role, theme, weight, style_of):
    style = style_of(role, theme=theme, files={"v.ttf": bar_font(TAMIL, variable=True)})
    assert bars(drawn(TAMIL[0], style)) == [weight]


def test_a_face_of_a_collection_is_chosen_by_name(print_cards, write, noto, run):
    theme = "fonts: {keyword: {file: ../installed-fonts/NotoSansCJK-Regular.ttc, face: %s}}"
    write("mine/theme.yaml", theme % "Noto Sans CJK KR")
    [page] = print_cards(["猫"], "--layouts", "mine")
    assert page.words[0].font.endswith("+NotoSansCJKkr-Regular")
    write("mine/theme.yaml", theme % "Noto Sans CJK Korean")
    assert "Did you mean “Noto Sans CJK KR”" in run("lint", "mine", status=1).stderr


def test_a_glyph_of_coloured_layers_prints_in_colour(style_of, install):
    install(emoji=bar_font("🍎", 500, red=True))
    image = drawn("🍎", style_of())
    assert image.getpixel((25, 50)) == (255, 0, 0)
    assert ImageChops.invert(image).getbbox() == pytest.approx((0, 15, 50, 85), abs=1)


@pytest.mark.parametrize(("rights", "warnings"), [(0, 0), (2, 1), (4, 0), (8, 0), (0x200, 1)])
def test_a_font_that_forbids_embedding_is_reported_once(rights, warnings, write, run):
    write("mine/theme.yaml", "fonts: {keyword: a.ttf}\nfallback-fonts: [a.ttf]")
    Path("mine/a.ttf").write_bytes(bar_font(TAMIL, rights=rights))
    options = "--keywords", write("words.txt", "\n".join(TAMIL)), "--layouts", "mine", "--json"
    problems = run("pdf", "--only", "cards", *options).json["problems"]
    assert sum("does not allow it to be embedded" in p["message"] for p in problems) == warnings


def test_a_font_file_that_is_cut_short_is_refused(write, run):
    write("mine/theme.yaml", "fonts: {keyword: half.ttf}")
    Path("mine/half.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu")[:100_000])
    errors = run("lint", "--layouts", "mine", status=1).stderr
    assert "theme.yaml:1" in errors and "cut short" in errors


def test_the_nearest_weight_that_may_be_embedded_is_taken(style_of, install):
    install(
        broken=b"not a font",
        garbled=bar_font(TAMIL).replace(b"post", b"p\xd8st"),
        boxes=bar_font(TAMIL, 100, ".LastResort", 700),
        closed=bar_font(TAMIL, 200, "Closed", 700, rights=2),
        light=bar_font(TAMIL, 300, "Light", 300),
        heavy=bar_font(TAMIL, 800, "Heavy", 800),
    )
    assert bars(drawn(TAMIL[0], style_of("body"))) == [300]
    assert bars(drawn(TAMIL[0], style_of("keyword"))) == [800]


def test_a_word_with_one_rare_letter_is_not_torn_between_fonts(style_of, install):
    word = "با\u0750"  # FiraGO has the first two, which must join the third.
    install(arabic=bar_font(word, 300))
    assert bars(drawn(word, style_of())) == [300] * 3


def test_a_named_font_comes_before_an_installed_one(style_of, noto_with_emoji):
    style = style_of(theme="fallback-fonts: [a.ttf]", files={"a.ttf": bar_font("猫🐈", 300)})
    assert bars(drawn("猫🐈", style)) == [300, 300]


def test_borrowed_fonts_are_named_in_one_note(lint, noto_with_emoji):
    answer = lint(["猫", "いぬ", "🐈", "Fox"]).json
    assert answer["problems"] == []
    assert [note["message"] for note in answer["notes"] if "Noto" in note["message"]] == [
        "Fonts taken from this computer: Noto Color Emoji, Noto Sans CJK JP."
    ]


def test_the_built_in_kits_borrow_no_font(run, noto_with_emoji):
    assert "Noto" not in run("lint").output


def test_each_script_that_cannot_print_gives_one_error(lint):
    han = [chr(0x4E00 + number) for number in range(1000)]
    problems = lint(["Sun", *han, "ねこ", *TAMIL, "🐈", "🐕"], status=1).json["problems"]
    errors = sorted(
        (p["line"], p["message"], p["remedy"]) for p in problems if p["severity"] == "error"
    )
    assert [line for line, *_ in errors] == [2, 1003, 1007]
    assert "1,000 more like it" in errors[0][1]
    for (*_, remedy), font in zip(errors, ("Noto Sans CJK", "Tamil", "Color Emoji"), strict=True):
        assert font in remedy


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        ("linux", {"/usr/share/fonts", "/home/ann/.local/share/fonts", "/home/ann/.fonts"}),
        ("darwin", {"/System/Library/Fonts", "/Library/Fonts", "/home/ann/Library/Fonts"}),
        ("win32", {"D:/Win/Fonts", "D:/Ann/Microsoft/Windows/Fonts"}),
    ],
)
def test_each_system_has_its_font_folders(platform, expected, monkeypatch):
    for name in ("INKREF_FONTS", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"HOME": "/home/ann", "WINDIR": "D:/Win", "LOCALAPPDATA": "D:/Ann"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("sys.platform", platform)
    assert expected <= {folder.as_posix() for folder in font_folders()}


def test_a_built_in_font_is_whole_whatever_is_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
    whole = pymupdf_fonts.myfont("figo")
    blocked = tmp_path / "inkref"
    blocked.touch()
    assert Font("FiraGO").data == whole
    blocked.unlink()
    assert Font("FiraGO").data == whole
    [copy] = blocked.rglob("*.ttf")
    copy.write_bytes(whole[:100])
    assert Font("FiraGO").data == whole
    monkeypatch.delattr(pymupdf_fonts, "myfont")
    assert Font("FiraGO").data == whole
