"""Writes a deck as one keyword list, with all that is known of each keyword."""

import csv
import io
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from inkref.content.clover.keywords import read_keywords
from inkref.content.clover.lists.cards import groups_of
from inkref.content.clover.lists.keyword import Keyword
from inkref.files.nodes import FORMAT
from inkref.files.yaml_file import dump_yaml
from inkref.problems import Problems, Spot, quoted, refusal
from inkref.storage import scratch_path, write_safely

_FORMULA_SIGNS = ("=", "+", "-", "@")
_USE_A_RICHER_KIND = "Give the file a name that ends in .xlsx or .yaml."


def without(deck: Sequence[Keyword], dropped: Iterable[str]) -> list[Keyword]:
    """A card of four that loses a keyword falls apart, and the rest are dealt singly."""
    gone = set(dropped)
    kept = (keyword for keyword in deck if keyword.text not in gone)
    return [k if gone.isdisjoint(k.card) else replace(k, card=()) for k in kept]


def list_bytes(deck: Sequence[Keyword], path: Path) -> bytes:
    """The file that `path` would hold. Pictures are named from its folder."""
    spot = Spot(str(path))
    if not deck:
        raise refusal("list-empty", "no keyword is left to write", spot, "Drop fewer.")
    if not (writer := _WRITERS.get(path.suffix.casefold())):
        remedy = f"Give it a name that ends in one of {', '.join(_WRITERS)}."
        raise refusal("file-type", "inkref cannot write a list of this kind", spot, remedy)
    return writer(deck, path)


def write_list(path: Path, deck: Sequence[Keyword]) -> None:
    """Refuses to replace a file, or to write one that would not read back as this deck."""
    if os.path.lexists(path):
        raise refusal(
            "file-exists",
            "this file exists, and was left as it is",
            Spot(str(path)),
            "Give a new name.",
        )
    data = list_bytes(deck, path)
    try:
        with scratch_path(path.parent, path.suffix) as trial:
            write_safely(trial, data)
            require_same(deck, read_keywords([trial], Problems()), path)
            trial.rename(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def require_same(deck: Sequence[Keyword], read_back: Sequence[Keyword], path: Path) -> None:
    found = {keyword.text: _facts(keyword) for keyword in read_back}
    for keyword in deck:
        back = found.get(keyword.text, {})
        if lost := [name for name, fact in _facts(keyword).items() if back.get(name) != fact]:
            message = f"a {path.suffix} file would lose the {lost[0]} of {quoted(keyword.text)}"
            remedy = "Give the file a name that ends in .yaml."
            raise refusal("list-not-written", message, Spot(str(path)), remedy)


def _facts(keyword: Keyword) -> dict[str, object]:
    return {
        "spelling": keyword.text,
        "translations": keyword.translations,
        "picture": (keyword.picture and keyword.picture.resolve(), keyword.shows_text),
        "card": keyword.card,
        "language": keyword.language,
    }


def _entries(deck: Sequence[Keyword], path: Path) -> Iterator[dict[str, Any]]:
    """The four keywords of a card come together and in its order. Loose ones have no number."""
    by_text, numbers = {keyword.text: keyword for keyword in deck}, count(1)
    for group in groups_of(deck):
        number = next(numbers) if len(group) > 1 else ""
        for keyword in (by_text[text] for text in group):
            yield {
                "keyword": keyword.text if keyword.shows_text else "",
                "translations": list(keyword.translations),
                "picture": _picture_name(keyword, path),
                "card": number,
                "language": keyword.language,
            }


def _picture_name(keyword: Keyword, path: Path) -> str:
    if keyword.picture is None:
        return ""
    try:
        return Path(os.path.relpath(keyword.picture.resolve(), path.resolve().parent)).as_posix()
    except ValueError:  # Windows has no way from one drive to another.
        return keyword.picture.resolve().as_posix()


def _yaml(deck: Sequence[Keyword], path: Path) -> bytes:
    language, items = deck[0].language, []
    for entry in _entries(deck, path):
        if entry["language"] == language:
            del entry["language"]
        filled = {key: value for key, value in entry.items() if value}
        items.append(filled["keyword"] if list(filled) == ["keyword"] else filled)
    return dump_yaml({"format": FORMAT, "language": language, "keywords": items}).encode()


def _rows(deck: Sequence[Keyword], path: Path) -> list[tuple[str, ...]]:
    """A header and the keywords, with no empty column."""
    entries = [e | {"translations": "; ".join(e["translations"])} for e in _entries(deck, path)]
    columns = ([key, *(str(entry[key]) for entry in entries)] for key in entries[0])
    return list(zip(*(column for column in columns if any(column[1:])), strict=True))


def _workbook(deck: Sequence[Keyword], path: Path) -> bytes:
    from openpyxl import Workbook  # Only workbooks pay for this import.

    workbook, data = Workbook(), io.BytesIO()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes, sheet.column_dimensions["A"].width = "Keywords", "A2", 28
    for row, texts in enumerate(_rows(deck, path), 1):
        for column, text in enumerate(texts, 1):
            if text:
                # Typed as text, so that “=1+1” is no formula and “007” no number.
                cell = sheet.cell(row, column, text.replace("_x", "_x005F_x"))
                cell.data_type, cell.number_format = "s", "@"
    workbook.save(data)
    return data.getvalue()


def _delimited(deck: Sequence[Keyword], path: Path) -> bytes:
    rows, text = _rows(deck, path), io.StringIO()
    if risky := next((c for row in rows for c in row if c.startswith(_FORMULA_SIGNS)), None):
        message = f"in a {path.suffix} file, a spreadsheet would take {quoted(risky)} for a formula"
        raise refusal("list-not-written", message, Spot(str(path)), _USE_A_RICHER_KIND)
    csv.writer(text, delimiter="\t" if path.suffix.casefold() == ".tsv" else ",").writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _plain_text(deck: Sequence[Keyword], _path: Path) -> bytes:
    return "".join(f"{keyword.text}\n" for keyword in deck).encode()


_WRITERS: dict[str, Callable[[Sequence[Keyword], Path], bytes]] = {
    ".yaml": _yaml,
    ".yml": _yaml,
    ".xlsx": _workbook,
    ".csv": _delimited,
    ".tsv": _delimited,
    ".txt": _plain_text,
}
