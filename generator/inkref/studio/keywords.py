"""The project's keyword lists: taking in a file of any kind, and dropping a keyword."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

from inkref.content.clover.keywords import read_keywords
from inkref.content.clover.list_writer import list_bytes, require_same, without
from inkref.content.clover.lists.formats import is_keyword_list_name
from inkref.content.clover.lists.keyword import Keyword
from inkref.files.choices import GUESSES, NO_CHOICES, WAYS_TO_READ, ReadingChoices
from inkref.files.tables.headed import WORKBOOK_ENDINGS
from inkref.files.text import read_bytes
from inkref.problems import InputError, Problems, quoted, refusal
from inkref.studio.project import CSV_ENDINGS, MAX_UPLOAD_BYTES, Project, safe_name
from inkref.studio.proofs import account_of
from inkref.studio.settings import read_settings
from inkref.table.session.form import Json

FIRST_LIST = "content/keywords.txt"

_KEYWORDS_SHOWN = 40
_LONGEST_ENTRY = 6
"""In lines, for a keyword in YAML or JSON with all that it may have."""


def list_files(project: Project) -> list[Path]:
    return list(filter(is_keyword_list_name, project.content.own_files()))


def try_list(project: Project, name: str, data: bytes, choices: ReadingChoices) -> Json:
    """How a file would be read. Nothing is kept."""
    problems = Problems()
    deck = _read(project, name, data, choices, problems)
    account = account_of(problems, project)
    for problem in account["problems"]:
        problem["file"] = name
    has_guess = any(problem.kind in GUESSES for problem in problems)
    readings = _both_readings(project, name, data, choices) if has_guess else []
    shown = [keyword.text for keyword in deck[:_KEYWORDS_SHOWN]]
    return account | {"total": len(deck), "keywords": shown, "readings": readings}


def _both_readings(project: Project, name: str, data: bytes, choices: ReadingChoices) -> list[Json]:
    """Each way to read it, with the keywords that the other way lacks."""
    first, second = (
        {k.text: None for k in _read(project, name, data, replace(choices, read=way), Problems())}
        for way in WAYS_TO_READ
    )
    return [
        {
            "way": way,
            "total": len(own),
            "only": [t for t in own if t not in other][:_KEYWORDS_SHOWN],
        }
        for way, own, other in zip(WAYS_TO_READ, (first, second), (second, first), strict=True)
    ]


def take_list(
    project: Project, name: str, data: bytes, choices: ReadingChoices, replaces: Path | None
) -> Path:
    """Writes it as a plain list, which needs no choice of columns. The original goes to history."""
    problems = Problems()
    deck = _read(project, name, data, choices, problems)
    problems.raise_errors()
    with project.changing:
        ending, plain = _plainest(project, deck)
        project.keep_in_history(safe_name(name), data)
        if replaces is None:
            stem = (
                f"keywords-{Path(safe_name(name)).stem[:40]}" if list_files(project) else "keywords"
            )
            return project.add_file("content", stem + ending, plain)
        return _replaced(project, replaces, ending, plain)


def copy_list(project: Project, path: Path, choices: ReadingChoices, problems: Problems) -> None:
    """Takes in a list that was named on the command line, with its pictures, unless it is there."""
    language = read_settings(project, "")["language"]
    deck = read_keywords([path], problems, choices.in_language(language))
    problems.raise_errors()
    stem = safe_name(f"keywords-{path.stem[:40]}")
    if there := [own for own in list_files(project) if own.stem == stem or own.samefile(path)]:
        problems.note(str(path), f"the project has this list already, as {there[0].name}")
        return

    def with_own_picture(keyword: Keyword) -> Keyword:
        if (picture := keyword.picture) is None:
            return keyword
        data = read_bytes(picture, MAX_UPLOAD_BYTES)
        return replace(keyword, picture=project.add_file("content/pictures", picture.name, data))

    ending, plain = _plainest(project, list(map(with_own_picture, deck)))
    project.add_file("content", stem + ending, plain)


def drop_keyword(project: Project, word: str, choices: ReadingChoices) -> list[Json]:
    """Takes it out of each list that has it. Returns what would put each back."""
    undoing = []
    with project.changing:
        for path in list_files(project):
            deck = read_keywords([path], Problems(), choices)
            if any(keyword.text == word for keyword in deck):
                undoing.append(_drop(project, path, deck, word, choices))
    if not undoing:
        raise refusal("keyword-unknown", f"{quoted(word)} is not in this project’s lists")
    return undoing


def _drop(
    project: Project, path: Path, deck: list[Keyword], word: str, choices: ReadingChoices
) -> Json:
    rest = without(deck, [word])
    if path.suffix.casefold() in WORKBOOK_ENDINGS:
        message = "the studio does not change a workbook"
        raise refusal("file-not-editable", message, remedy="Tap “Edit it as a plain list” first.")
    text, digest = project.read(path)
    for shorter in _texts_without(text, next(k for k in deck if k.text == word), path):
        problems = Problems()
        left = _read(project, path.name, shorter.encode(), choices, problems)
        if not problems.has_errors and _essence(left) == _essence(rest):
            project.save_text(path, shorter, digest)
            return {"name": project.name_of(path), "before": text, "after": shorter}
    message = f"{quoted(word)} cannot be taken out without changing how the rest is read"
    raise refusal(
        "file-not-editable",
        message,
        remedy="Delete it in the list, or tap “Pick the columns” first.",
    )


def put_back(project: Project, path: Path, before: str, after: str) -> None:
    """Undoes a drop, which made `after` of `before`, and keeps what has been typed since."""
    with project.changing:
        text, digest = project.read(path)
        lines = _restored(*(each.split("\n") for each in (before, after, text)))
        project.save_text(path, "\n".join(lines), digest)


def _restored(before: Sequence[str], after: Sequence[str], now: Sequence[str]) -> list[str]:
    """`now`, with what `after` lacks of `before`. These are lines, or the letters of one."""
    same = SequenceMatcher(None, after, now).get_matching_blocks()[:-1]
    result = list(now)
    for change, start, _, first, end in reversed(
        SequenceMatcher(None, after, before).get_opcodes()
    ):
        old, new, size = max((run for run in same if run.a <= start), default=(0, 0, 0))
        at = new + min(start - old, size)
        if change == "replace" and at < len(now) and len(before[first]) > 1:
            result[at] = "".join(_restored(before[first], after[start], now[at]))
        elif change in ("insert", "replace"):
            result[at:at] = before[first:end]
    return result


def _essence(deck: Sequence[Keyword]) -> list[object]:
    return [(keyword.text, keyword.translations, keyword.picture) for keyword in deck]


def _texts_without(text: str, keyword: Keyword, path: Path) -> Iterator[str]:
    """Ways to take it out that leave all else as it was written. The caller sees which is right."""
    lines, at = text.split("\n"), (keyword.spot.line or 1) - 1
    before, line, after = lines[:at], lines[at], lines[at + 1 :]
    for more in range(_LONGEST_ENTRY):
        yield "\n".join(before + after[more:])
    word = rf"""(?<!\w)(["']?){re.escape(keyword.text)}\1(?!\w)"""
    with_comma = rf"{word} *[,;|、] *", rf" *[,;|、] *{word}"
    is_table = path.suffix.casefold() in CSV_ENDINGS  # Its cells must keep their columns.
    for pattern in (word, *with_comma) if is_table else (*with_comma, word):
        for found in re.finditer(pattern, line):
            yield "\n".join([*before, line[: found.start()] + line[found.end() :], *after])
    yield "\n".join(own for own in lines if own.strip().casefold() != keyword.text.casefold())


def _read(
    project: Project, name: str, data: bytes, choices: ReadingChoices, problems: Problems
) -> list[Keyword]:
    with project.on_trial("content", name, data) as trial:
        return read_keywords([trial], problems, choices)


def _plainest(project: Project, deck: Sequence[Keyword]) -> tuple[str, bytes]:
    """One keyword to a line, or else a table, unless that would lose something."""
    lines = project.path(FIRST_LIST)
    table, unmarked = lines.with_suffix(".csv"), [keyword.in_language("") for keyword in deck]
    for path, heading, written in (
        (lines, b"", deck),
        (lines, b"keyword\n", deck),  # The heading settles what would otherwise be a guess.
        (table, b"", unmarked),
        (table, b"", deck),
    ):
        with suppress(InputError):
            data, problems = heading + list_bytes(written, path), Problems()
            require_same(deck, _read(project, path.name, data, NO_CHOICES, problems), path)
            if not any(problem.kind in GUESSES for problem in problems):
                return path.suffix, data
    return ".yaml", list_bytes(deck, lines.with_suffix(".yaml"))


def _replaced(project: Project, old: Path, ending: str, data: bytes) -> Path:
    if old.suffix == ending:
        project.replace_file(old, data)
        return old
    new = project.add_file("content", old.stem + ending, data)
    project.replace_file(old, b"")
    return new
