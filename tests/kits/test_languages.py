"""The kits in other languages, read back from their PDFs."""

import json
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
import yaml
from click.testing import CliRunner

from inkref.camera.zendo.pieces import TRANSLATED_LETTERS
from inkref.cli import inkref
from inkref.clover import check_clue
from inkref.files.folders import content_folder, layouts_folder
from inkref.kits.catalogue import KITS
from inkref.kits.kit import Job
from inkref.layout.checks.faults import layers_of
from inkref.layout.checks.stamps import stamps_in
from inkref.layout.translation.reading import load_translation
from inkref.problems import Problems
from tests.places import DATA, ROOT
from tests.printed import page_texts, read_pdf

SHIPPED = sorted(path.name for path in (ROOT / "content/languages").iterdir())
LATIN = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "абсдефгнійкгмпорцятгиуэхуз"
TO_CYRILLIC = str.maketrans(LATIN + LATIN.upper(), CYRILLIC + CYRILLIC.upper())


def read_yaml(path):
    return yaml.load(Path(path).read_text("utf-8"), yaml.BaseLoader)


def texts_file(language, project="."):
    return Path(project, "content/languages", language, "texts.yaml")


def translate(path, change):
    """Fills in a file as a translator would, on the line under each English text."""

    def filled(found):
        english = re.sub(r" \{#.*?\}", "", json.loads(found[1]))
        parts = re.split(r"(\{.*?\})", english)
        text = "".join(part if part.startswith("{") else change(part) for part in parts)
        return found[0].replace('""', json.dumps(text, ensure_ascii=False))

    entry = re.compile(r'^  (".*"):\n(?:    .*\n)+', re.MULTILINE)
    path.write_text(entry.sub(filled, path.read_text("utf-8")), "utf-8")


def zendo_in(language):
    content, problems = content_folder(), Problems()
    translation = load_translation(language, content, problems)
    return Job(KITS, content, layouts_folder(), problems, translation=translation)


def stamps_on(face):
    """The place and the outlines of each stamp's paper and of its code."""
    layers = list(layers_of(face.boxes))
    places = [stamp.place for stamp, _ in stamps_in(layers)]
    return [(each.place, each.box.contours) for each in layers if each.place in places]


def words_in(path):
    """Those on the pages, in the bookmarks and in the title."""
    pdf = pypdfium2.PdfDocument(path)
    marks = [mark.get_title() for mark in pdf.get_toc()]
    return " ".join([*page_texts(path), pdf.get_metadata_value("Title"), *marks])


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """A new project with an empty translation of the built-in kits."""
    folder = tmp_path_factory.mktemp("started")
    command = ["init", str(folder), "--language", "xx"]
    assert CliRunner().invoke(inkref, command, catch_exceptions=False).exit_code == 0
    return folder


@pytest.fixture(scope="module")
def english_parts():
    return zendo_in("en").parts(KITS["zendo"])


@pytest.mark.parametrize("is_stored", [False, True], ids=["built-in", "stored in format 1"])
def test_every_printed_word_comes_from_the_languages_file(is_stored, started, run, write):
    shutil.copytree(DATA / "format-1/project" if is_stored else started, ".", dirs_exist_ok=True)
    if is_stored:
        run("init", "--language", "xx")
    translate(texts_file("xx"), lambda text: text.translate(TO_CYRILLIC))
    words = write("words.txt", "Кот\nДом\nЛес\nМяч")
    commands = [
        ["pdf", "--keywords", words, "--backs", "duplex", "--flip", "short"],
        ["pdf", "--keywords", words, "--backs", "fold"],
        ["calibrate"],
    ]
    rules = read_yaml((Path() if is_stored else ROOT) / "content/official-rules.yaml")["rules"]
    ids = [rule["id"] for rule in rules]
    # What is typed into commands stays as it is typed: ids, spaces and a command itself.
    typed = "|".join(
        [*sorted(ids, key=len, reverse=True), "inkref calibrate --save", "[a-e][1-5]?"]
    )
    for command in commands:
        answer = run(*command, "--language", "xx", "--paper", "a4", "--json").json
        assert answer["problems"] == []
        for file in answer["files"]:
            printed = words_in(file)
            assert "page 2".translate(TO_CYRILLIC) in printed
            assert set(re.findall("[A-Za-z]+", re.sub(rf"\b({typed})\b", "", printed))) == set()


def test_texts_that_are_not_translated_print_in_english_with_one_warning(run, short_rules):
    short_rules("content")
    run("init", "--language", "it")
    path = texts_file("it")
    text = path.read_text("utf-8").replace('"Tokens":\n    ""', '"Tokens":\n    "Gettoni"')
    path.write_text(text, "utf-8")
    answer = run("pdf", "--only", "tokens", "--language", "it", "--json").json
    [problem] = answer["problems"]
    assert problem["message"].startswith("3 texts are not translated into Italian")
    assert (Path(problem["file"]), problem["severity"]) == (path, "warning")
    assert text.splitlines()[problem["line"] - 1] == '  "sheet {number} of {total}":'
    assert "VogonZendo · Gettoni · sheet 1 of 1" in words_in(answer["files"][0])


def test_a_language_with_no_file_says_how_to_start_one(run):
    [problem] = run("pdf", "--only", "tokens", "--language", "pl", "--json").json["problems"]
    assert Path(problem["file"]) == texts_file("pl")
    assert "inkref init --language pl" in problem["remedy"]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ('"page {number}": "pagina {numero}"', "not a placeholder"),
        (f"SCORE: {'Punteggio' * 9}", "does not fit"),
        (f'"page {{number}}": "{"pagina" * 30} {{number}}"', "does not fit"),
        (
            '"Sun, Pencil, Robot, Rain {# the example’s top left card, clockwise from the top}":'
            " Sole, Matita",
            "needs four words",
        ),
    ],
)
def test_a_faulty_translation_is_an_error_at_its_line_and_prints_nothing(entry, words, run, write):
    path = write(texts_file("it", "mine"), f"language: it\ntexts:\n  {entry}\n")
    command = "pdf", "--only", "rules", "clover", "--language", "it", "--content", "mine"
    [problem] = run(*command, "--json", status=1).json["problems"]
    assert (Path(problem["file"]), problem["line"], words in problem["message"]) == (path, 3, True)
    assert not Path("output").exists()


def test_lint_checks_each_translation_of_a_project_unasked(run, write, short_rules):
    short_rules("mine/content")
    write(texts_file("it", "mine"), "texts:\n  Rules: Regole\n  Start her: Inizia qui\n")
    write("mine/content/languages/polish.yaml", "texts: {Rules: Zasady}")
    stray, lacking, changed = run("lint", "mine", "--json").json["problems"]
    assert "not translated into Italian" in lacking["message"]
    assert (changed["line"], "“Start here”" in changed["remedy"]) == (3, True)
    assert Path(stray["file"]).name == "polish.yaml"


def test_lint_knows_a_translation_from_a_keyword_list(run, write, short_rules):
    path = write("mine.yaml", 'language: it\ntexts:\n  "page {number}": pagina\n')
    errors = run("lint", path, "--content", short_rules("short"), status=1).stderr
    assert "leaves out “{number}”" in errors


def test_update_adds_a_projects_new_texts_and_loses_nothing(run, write, short_rules):
    short_rules("content")
    old = "# Mine\ntexts:\n  Rules: Regole\n  Gone: Sparito\n"
    path = write(texts_file("it"), old)
    write("content/clauses.yaml", "add: [{name: Warm, colours: [red, yellow]}]")
    assert str(path) in run("init", "--language", "it", "--json").json["kept"]
    assert path.read_text("utf-8") == old
    [backup] = run("init", "--language", "it", "--update", "--json").json["kept"]
    texts = read_yaml(path)["texts"]
    assert [texts[english] for english in ("Rules", "Gone", "Warm")] == ["Regole", "Sparito", ""]
    assert Path(backup).read_text("utf-8") == old


def test_a_right_to_left_rulebook_hangs_from_the_right(run, write):
    write("mine/content/clover-rulebook.yaml", "rules: [{steps: [One, Three or four]}, Two]")
    texts = "direction: right-to-left\ntexts: {One: Один, Three or four: Три или четыре, Two: Два}"
    write(texts_file("xx", "mine"), texts)
    command = "pdf", "clover", "--only", "rules", "--language", "xx", "--content", "mine"
    page = read_pdf(run(*command, "--paper", "a4", "--json").json["files"][0])[0]
    lines = {}
    for each in page.runs:
        if re.search("[а-я]", each.text):
            lines.setdefault((round(each.box[1]), each.box[0] > 105), []).append(each.box[2])
    # The page's text ends at 200 mm, a step is indented by 6, and the second column ends at 101.
    assert sorted(round(max(ends)) for ends in lines.values()) == [101, 194, 194]
    assert all(each.box[0] > 194 for each in page.runs if each.text in ("1", "2"))


@pytest.mark.parametrize("language", SHIPPED)
class TestShipped:
    def test_its_texts_are_those_that_the_kit_prints_now(self, language, started):
        """If not, see “For programmers” in docs/languages.md."""
        shipped = read_yaml(texts_file(language, ROOT))["texts"]
        # It also keeps the texts of earlier releases, which users' own rulebooks still hold.
        assert read_yaml(texts_file("xx", started))["texts"].keys() - shipped.keys() == set()
        for english, wording in shipped.items():
            assert all(wording.values() if isinstance(wording, dict) else [wording]), english

    def test_its_keywords_fill_cards_and_draw_no_warning(self, language, run):
        answer = run("lint", texts_file(language, ROOT).with_name("keywords.yaml"), "--json").json
        assert answer["problems"] == []
        assert len(answer["keywords"]) >= 440 and len(answer["keywords"]) % 4 == 0

    def test_it_prints_its_own_keywords_and_as_many_pages_of_rules(self, language, run):
        command = "pdf", "clover", "--paper", "a4", "--json"
        answer = run(*command, "--language", language).json
        printed = words_in(answer["files"][0])
        listed = read_yaml(texts_file(language, ROOT).with_name("keywords.yaml"))["keywords"]
        assert answer["problems"] == []
        assert [word for word in listed if word not in printed] == []
        _, rules, *_ = pypdfium2.PdfDocument(Path(answer["files"][0]).read_bytes()).get_toc()
        assert rules.get_dest().get_index() == 1
        lengths = set()
        for each in (language, "en"):
            [file] = run(*command, "--only", "rules", "--language", each).json["files"]
            lengths.add(len(pypdfium2.PdfDocument(Path(file).read_bytes())))
        assert len(lengths) == 1

    @pytest.mark.slow
    def test_vogonzendo_fits_its_pages_and_keeps_its_stamps(self, language, english_parts):
        job = zendo_in(language)
        for own, usual in zip(job.parts(KITS["zendo"]), english_parts, strict=True):
            assert len(own.pages) == len(usual.pages)
            for one, other in zip(own.cutouts, usual.cutouts, strict=True):
                assert stamps_on(one.front) == stamps_on(other.front)
        assert (list(job.problems), job.translation.lacking) == ([], {})

    def test_each_colour_and_each_socket_has_a_letter_of_its_own(self, language):
        texts = read_yaml(texts_file(language, ROOT))["texts"]
        letters = [texts[key] for key in texts if "{# the letter on" in key]
        colours = [texts[colour] for colour in ("Red", "Yellow", "Green", "Blue")]
        assert len(set(letters)) == 4 and all(map(str.startswith, colours, letters))
        known = {*"RYGB", *(each for some in TRANSLATED_LETTERS.values() for each in some)}
        assert set(letters) <= known, "a camera would misread these pieces in mono"
        assert not {texts["A"], texts["Z"]} & {colour[0] for colour in colours}

    def test_the_rulebook_reads_its_first_tree_in_the_words_of_the_cards(self, language):
        texts = read_yaml(texts_file(language, ROOT))["texts"]
        [reading] = (texts[key] for key in texts if key.startswith("Read from the top"))
        assert "{not} ({Red} {Adjacent to} {Blue})".format_map(texts) in reading

    def test_the_clues_of_its_example_are_allowed(self, language):
        texts = read_yaml(texts_file(language, ROOT))["texts"]
        clues, *cards = (texts[key].split(", ") for key in texts if "{# the example’s" in key)
        for edge, clue in enumerate(clues):
            pair = cards[edge][edge], cards[(edge + 1) % 4][edge]
            assert check_clue(clue, *pair, language=language).verdict == "allowed"


def test_the_manuals_file_prints_and_its_keyword_counts_are_true(run, write, short_rules):
    short_rules("mine/content")
    page = (ROOT / "docs/languages.md").read_text("utf-8")
    write(texts_file("pl", "mine"), re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    command = "pdf", "zendo", "--language", "pl", "--content", "mine", "--paper", "a4", "--json"
    assert "Zacznij tutaj · arkusz 1 z 1" in words_in(run(*command).json["files"][0])
    for language in SHIPPED:
        listed = read_yaml(texts_file(language, ROOT).with_name("keywords.yaml"))["keywords"]
        assert re.search(rf"`{language}`, \w+ \| {len(listed)} \|", page)


def test_a_hebrew_footer_that_opens_with_a_latin_title_runs_from_the_right(run, write):
    texts = 'texts: {Tokens: אסימונים, "page {number}": "עמוד {number}"}'
    write(texts_file("he", "mine"), texts)
    command = "pdf", "--only", "tokens", "--language", "he", "--content", "mine", "--paper", "a4"
    [page] = read_pdf(run(*command, "--json").json["files"][0])
    [title] = [each for each in page.runs if "VogonZendo" in each.text]
    assert title.text.endswith("VogonZendo")
    assert title.box[2] == pytest.approx(200, abs=0.2)


def test_a_script_with_no_font_is_one_error_for_a_whole_translation(run, short_rules):
    short_rules("content")
    run("init", "--language", "am")
    translate(texts_file("am"), lambda text: "ሰ" * bool(text.strip()))
    errors = [p for p in run("lint", "--json", status=1).json["problems"] if "font" in p["message"]]
    assert [Path(problem["file"]) for problem in errors] == [texts_file("am")]


def test_keywords_beside_a_translation_print_in_that_language(run, write):
    write(texts_file("it", "mine").with_name("keywords.txt"), "Sole\nMare\nPesca\nCalcio")
    command = "pdf", "--only", "cards", "--language", "it", "--content", "mine", "--json"
    assert "Calcio" in words_in(run(*command).json["files"][0])
