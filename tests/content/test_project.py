import openpyxl
import pytest

from tests.printed import read_pdf


@pytest.mark.parametrize("ending", ["xlsx", "xlsm", "XLSM"])
def test_a_list_that_can_be_named_is_also_found_in_the_content_folder(run, tmp_path, ending):
    book = openpyxl.Workbook()
    for word in ("keyword", "Sun", "Sand", "Bee", "Toast"):
        book.active.append([word])
    (tmp_path / "content").mkdir()
    book.save(path := tmp_path / f"content/keywords.{ending}")
    named = run("lint", "--keywords", path, "--json").json["keywords"]
    assert named == ["Sun", "Sand", "Bee", "Toast"]
    [file] = run("pdf", "--only", "cards", "--paper", "a4", "--content", "content", "--json").json[
        "files"
    ]
    assert sorted(word.text for word in read_pdf(file)[0].words) == sorted(named)
