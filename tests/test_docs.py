"""The manual's examples run, its links lead somewhere, and its reference is complete."""

import importlib
import pkgutil
import re
import shlex
import shutil
from pathlib import Path

import pymupdf_fonts
import pytest
from click.testing import CliRunner
from PIL import Image

import inkref
from inkref.cli import inkref as command
from inkref.content.deck.remembered import STYLES
from inkref.files.folders import layouts_folder
from inkref.files.nodes import Keys
from inkref.kits import box, rulebook, start_page
from inkref.kits.catalogue import KITS
from inkref.kits.clover import templates as clover_templates
from inkref.kits.zendo import templates as zendo_templates
from inkref.layout.design import TemplateSpec
from inkref.layout.text.fonts import BUILT_IN_FONTS
from inkref.layout.theme import load_theme
from inkref.problems import Problems
from inkref.table.clover import art as clover_art
from tests.places import ROOT

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)


def pages_with(language):
    found = sorted(page for page in PAGES if blocks(page, language))
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


def in_backticks(text):
    return set(re.findall(r"`([^`\n]+)`", text))


@pages_with("console")
def test_commands_print_what_the_page_shows(page):
    shutil.copytree(ROOT / "examples", "examples")
    for example in "".join(blocks(page, "console")).split("$ inkref ")[1:]:
        typed, *shown = example.splitlines()
        result = CliRunner().invoke(command, shlex.split(typed), catch_exceptions=False)
        pattern = "".join("(.*\n)*" if line == "..." else re.escape(line) + "\n" for line in shown)
        assert re.fullmatch(pattern, result.output), f"inkref {typed}\n{result.output}"


@pages_with("sh")
def test_other_commands_name_real_options(page):
    for line in "".join(blocks(page, "sh")).splitlines():
        words = shlex.split(line, comments=True)
        if words[:1] == ["inkref"]:
            result = CliRunner().invoke(command, [*words[1:], "--help"])
            assert result.exit_code == 0, f"{line}\n{result.output}"


@pages_with("python")
def test_python_examples_hold(page):
    for example in blocks(page, "python"):
        assert "assert" in example
        exec(example, {})


def test_the_files_in_the_walk_through_make_a_project(run, write):
    for example in blocks(ROOT / "docs/studio.md", "yaml"):
        write(Path("mine", re.match(r"# (\S+):", example)[1]), example)
    Image.new("RGB", (800, 800)).save("mine/layouts/my-back.jpg")
    Path("mine/layouts/my-font.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    assert run("lint", "mine", "--json").json["problems"] == []


def test_links_lead_to_files_and_headings():
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / file).resolve() if file else page
            assert target.exists(), f"{page.name}: {file}"
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
            assert not anchor or anchor in slugs, f"{page.name}: {file}#{anchor}"


def test_the_keys_of_every_kind_of_mapping_are_together_on_a_page():
    for module in pkgutil.walk_packages(inkref.__path__, "inkref."):
        importlib.import_module(module.name)
    assert len(Keys.all) > 25
    named = [in_backticks(text) for text in PAGES.values()]
    for keys in Keys.all:
        missing = min((set(keys.names) - {"format"} - page for page in named), key=len)
        assert not missing, keys.what


def test_the_reference_has_every_template_field_colour_and_font():
    reference = in_backticks(PAGES[ROOT / "docs/reference.md"])
    theme = load_theme(layouts_folder(), Problems())
    modules = clover_templates, zendo_templates, box, rulebook, start_page, clover_art
    specs = [v for module in modules for v in vars(module).values() if isinstance(v, TemplateSpec)]
    specs += [spec for kit in KITS.values() for spec in (kit.cover, kit.header)]
    names = [spec.name for spec in specs]
    fields = " ".join(spec.fields for spec in specs).split()
    assert {*names, *fields, *theme.palette, *theme.fonts, *BUILT_IN_FONTS} <= reference
    files = {path.stem for path in (ROOT / "layouts").glob("*.yaml")}
    styles = ["", *(f"-{style}" for style in STYLES[1:])]
    decks = {f"deck-{side}{style}" for side in ("card", "back") for style in styles}
    assert files == {*names, *decks, "art", "papers", "theme", "expansion-mark"}


def test_the_code_map_names_every_folder_and_only_files_that_exist():
    source = ROOT / "generator/inkref"
    section = PAGES[ROOT / "docs/programming.md"].split("## The code")[1].split("\n## ")[0]
    rows = [row.split("|")[1:3] for row in section.splitlines() if re.match(r"\| `\w+/`", row)]
    mapped = {name for top, _ in rows for name in in_backticks(top)}
    mapped |= {
        folder + room
        for top, job in rows
        for folder in in_backticks(top)
        for room in in_backticks(job)
        if room.endswith("/")
    }
    packages = (path.parent.relative_to(source) for path in source.glob("*/**/__init__.py"))
    folders = {f"{path.as_posix()}/" for path in packages if len(path.parts) <= 2}
    assert mapped - {"table/web/", "studio/web/"} == folders
    assert all((source / name).exists() for name in in_backticks(section) if name.endswith(".py"))
