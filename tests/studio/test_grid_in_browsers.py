"""A deck's grid in Chromium, against a real `inkref studio`."""

import csv
from contextlib import chdir
from pathlib import Path
from zipfile import ZipFile

import openpyxl
from playwright.sync_api import expect

from tests.table.screen import LAPTOP, SMALL_PHONE

# As a spreadsheet copies them: only the cell with a line break and a tab is in quotes.
COPIED = (
    "Name\tText\tQty\tMana\r\n"
    'Wolf\t"Howls,\nloud\tand ""long"""\t2\t3\r\n'
    '"Owl"\tHoo; hoo\tlots\t1\r\n'
)
ROWS = [
    ["Name", "Text", "Qty", "Mana"],
    ["Wolf", 'Howls,\nloud\tand "long"', "2", "3"],
    ['"Owl"', "Hoo; hoo", "lots", "1"],
]
_PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def paste(screen, text):
    screen.page.locator(".cells textarea").evaluate(_PASTE, text)


def cell(screen, text):
    return screen.page.get_by_role("cell", name=text, exact=True)


def shows_card(screen, name):
    expect(screen.page.get_by_alt_text(name, exact=True)).to_be_visible()


def saved_rows(name="cards.csv", delimiter=","):
    with Path("mine", name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def test_pasted_cells_are_mended_undone_seen_and_printed(start_table, open_screen, run):
    phone = open_screen(start_table("mine", command="studio").address, SMALL_PHONE)
    page, keys = phone.page, phone.page.keyboard
    phone.follow("Any other deck")
    paste(phone, COPIED)
    expect(page.locator("td.error")).to_have_text("lots")
    assert saved_rows() == ROWS
    phone.passes_axe()

    phone.tap("Go to row 3")
    expect(page.get_by_label("Qty, row 3")).to_be_focused()
    keys.type("1")
    phone.sees("3 cards from 2 rows")
    phone.tap("Delete row")
    phone.sees("2 cards from 1 row")
    phone.tap("Undo")
    keys.press("Control+z")
    expect(page.locator("td.error")).to_have_text("lots")
    assert saved_rows() == ROWS
    phone.tap("Redo")
    page.get_by_label("The part of Mana").select_option(label="Not printed")
    phone.sees("“Mana” is not printed")
    cell(phone, "Mana").click()
    keys.press("Delete")
    keys.type("Name of its god", delay=20)
    phone.sees("“Name of its god” is not printed")
    expect(page.get_by_label("The part of Name of its god")).to_have_value("none")

    phone.tap("Enlarge Wolf")
    large = page.get_by_role("dialog").get_by_alt_text("Wolf")
    assert large.bounding_box()["width"] > 0.8 * phone.width
    phone.tap("Close", "See the sheets")
    phone.sees("Page 1 of 1")
    phone.passes_axe()
    phone.tap("Close")
    with page.expect_download() as made:
        phone.tap("Download the PDF")
    with chdir("mine"):
        [own] = run("deck", "cards.csv", "--json").json["files"]
        assert Path(own).read_bytes() == made.value.path().read_bytes()

    cell(phone, "Wolf").click()
    page.get_by_text("For a shop, a cutter").click()
    page.get_by_label("Export only the chosen rows").check()
    with page.expect_download() as made:
        phone.tap("Images for a shop")
    names = [Path(name).stem[-8:] for name in ZipFile(made.value.path()).namelist()]
    assert names == ["001-wolf", "002-wolf", "eck-back"]


def test_an_edit_changes_only_its_cell_and_a_bad_file_nothing(start_table, open_screen, write):
    written = 'name;text\n# Woods\n"Wolf";Howls, loudly.\nOwl; Hoots.\n'
    write("mine/inkref.yaml", "format: 1\n")
    file = write("mine/woods.csv", written)
    laptop = open_screen(start_table("mine", command="studio").address, LAPTOP)
    page, keys = laptop.page, laptop.page.keyboard
    laptop.follow("Any other deck")
    cell(laptop, "Owl").click()
    keys.type("Elk; old")
    shows_card(laptop, "Elk; old")
    assert file.read_text("utf-8-sig") == written.replace("Owl", '"Elk; old"')
    keys.press("Escape")
    shows_card(laptop, "Owl")

    damaged = [write("torn.xlsx", "PK"), write("torn.png", "PNG")]
    page.locator("input[multiple]").set_input_files(damaged)
    expect(page.locator(".feedback")).to_contain_text(["torn.xlsx", "torn.png"])
    assert file.read_text("utf-8-sig") == written

    book = openpyxl.Workbook()
    for title, rows in (("Birds", [["Rook", 1]]), ("Fish", [["Pike", 1], ["Eel", "some"]])):
        sheet = book.create_sheet(title)
        for row in [["Name", "Copies"], *rows]:
            sheet.append(row)
    book.save("wild.xlsx")
    page.locator("input[multiple]").set_input_files("wild.xlsx")
    laptop.tap("Go to row 3")
    expect(page.locator("td.error")).to_have_text("some")
    laptop.passes_axe()
    page.get_by_role("checkbox", name="Fish").uncheck()
    laptop.sees("1 card from 1 row")

    page.locator("input[multiple]").set_input_files(write("gems.csv", "name,amount\nRuby,2"))
    expect(page.locator("td.warning")).to_have_text("amount")
    laptop.tap("Leave it so")
    expect(page.get_by_label("Problems")).to_be_hidden()


def test_a_narrow_column_is_wide_enough_for_its_menu(start_table, open_screen):
    laptop = open_screen(start_table("mine", command="studio").address, LAPTOP)
    laptop.follow("Any other deck")
    paste(
        laptop, "name\ttext\tid\tLair\tFlies\nOwl\tHoot.\t1\tOak\tTRUE\nYak\tEat.\t2\tHill\tFALSE"
    )
    expect(laptop.page.get_by_label("The part of Flies")).to_have_value("tag")
    lacking = """(menus) => menus.map((menu) => {
        const width = menu.offsetWidth;
        menu.style.cssText = "field-sizing: content; width: max-content; max-width: none";
        return Math.max(menu.offsetWidth - width, 0);
    })"""
    assert laptop.page.locator(".cells select").evaluate_all(lacking) == [0] * 5
