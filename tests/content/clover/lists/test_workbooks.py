import datetime
import zipfile

import openpyxl
import pytest

from inkref.files.tables import workbook_size


def save(**sheets):
    """Each sheet is a column of values, or of (value, number format)."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, values in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row, value in enumerate(values, 1):
            cell = sheet.cell(row, 1, value[0] if isinstance(value, tuple) else value)
            if isinstance(value, tuple):
                cell.number_format = value[1]
    book.save("list.xlsx")
    return "list.xlsx"


def edited(path, change):
    with (
        zipfile.ZipFile(path) as old,
        zipfile.ZipFile("new.xlsx", "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return "new.xlsx"


def test_cells_read_as_the_spreadsheet_shows_them(read):
    values = [1984, 2.5, (7, "000"), (1.5, "0.00"), (0.5, "0%"), True, datetime.time(12, 30)]
    reading = read(save(Words=values))
    assert reading.words == ["1984", "2.5", "007", "1.50", "50%", "TRUE", "12:30"]
    assert reading.problems == []


@pytest.mark.parametrize(
    ("value", "severity", "said"),
    [
        (datetime.date(2020, 1, 2), "error", "made a date"),
        ("=A1&A1", "error", "no saved result"),
        ("#N/A", "error", "shows the error #N/A"),
        ((0.5, "0.0E+00"), "warning", "without its format"),
    ],
)
def test_a_cell_that_is_no_plain_word_is_reported(read, value, severity, said):
    reading = read(save(Words=["Sun", value, "Moon"]))
    assert reading.problems == [(severity, 2)]
    assert said in reading.said and "cell A2" in reading.said


def test_a_formula_gives_its_saved_result(read):
    def with_result(xml):
        return xml.replace(b"<v></v>", b"<v>42</v>").replace(b"<v />", b"<v>42</v>")

    assert read(edited(save(Words=["Sun", "=6*7"]), with_result)).words == ["Sun", "42"]


def test_each_sheet_with_the_header_is_read_and_the_others_are_named(read):
    sheets = {"Notes": ["Hello"], "Sky": ["Word", "Sun"], "Sea": ["Word", "Fish"], "Empty": []}
    reading = read(save(**sheets, Hidden=["Word", "Old"]))
    assert reading.words == ["Sun", "Fish"]
    assert len(reading.problems) == 2
    assert "sheet “Notes” is left out" in reading.said and "hidden sheet “Hidden”" in reading.said


def test_a_wrongly_stated_size_loses_no_rows(read):
    path = edited(save(Words=["Sun", "Moon"]), lambda xml: xml.replace(b"A1:A2", b"A1:A1"))
    assert read(path).words == ["Sun", "Moon"]


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: xml + b" " * workbook_size.MAX_UNPACKED_BYTES,
        lambda xml: xml.replace(b"</row>", b"<c/>" * 100_001 + b"</row>"),
        lambda xml: xml.replace(b"</row>", b"</row>" + b"<row><c><v>1</v></c></row>" * 102_000),
        lambda xml: b'<!DOCTYPE x [<!ENTITY a "aaaa">]>' + xml,
    ],
    ids=["unpacked size", "wide row", "many rows", "entities"],
)
def test_a_huge_workbook_is_refused_before_it_is_loaded(read, monkeypatch, change):
    path = edited(save(Words=["Sun"]), change)
    monkeypatch.delattr(openpyxl, "load_workbook")
    assert "holds too much" in read(path).said


def test_a_damaged_workbook_gets_a_remedy(read):
    assert "save it again" in read("text.xlsx", "Sun\n").said
    assert "save it again" in read(edited(save(Words=["Sun"]), lambda xml: xml[:-40])).said


def test_a_half_is_rounded_away_from_zero(read):
    values = [(2.5, "0"), (-0.5, "0"), (1.005, "0.00"), (0.125, "0%"), (1234.5, "#,##0")]
    assert read(save(Words=values)).words == ["3", "-1", "1.01", "13%", "1,235"]


def test_without_headings_each_sheet_that_is_a_list_is_read(read):
    farm, sky = ["Cat", "Dog", "Pig", "Hen"], ["Sun", "Moon", "Star", "Cloud"]
    outcome = read(save(Farm=farm, Notes=["Print", "Cut", "Sort", "Play"], Sky=sky))
    assert outcome.words == farm + sky
    assert "the sheet “Notes” is left out" in outcome.note


def test_the_language_picks_among_sheets_named_after_languages(read):
    assert read(save(English=["Cat"], Deutsch=["Katze"]), language="de").words == ["Katze"]
