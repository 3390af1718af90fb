"""A deck's parts, sheets, style and the like, which the project remembers for the commands too."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from inkref.content.deck.cards import tables_in
from inkref.content.deck.headings import is_heading
from inkref.content.deck.parts import AUTO, PARTS
from inkref.content.deck.remembered import STYLES, keys_of, with_parts, with_remembered
from inkref.files.choices import NO_CHOICES, WAYS_TO_READ, ReadingChoices
from inkref.files.folders import PROJECT_FILE
from inkref.files.tables.headed import WORKBOOK_ENDINGS, HeadedTable, TableReader
from inkref.files.tables.rows import column_letter
from inkref.problems import InputError, Problems
from inkref.studio.project import Project
from inkref.table.session.form import Form, Json


def remembered(deck: Path) -> ReadingChoices:
    with suppress(InputError):  # The preview says what is wrong.
        return with_remembered(NO_CHOICES, deck, Problems())
    return NO_CHOICES


def choices_of(deck: Path) -> Json:
    choices = remembered(deck)
    reader = TableReader(is_heading, Problems(), choices)
    if deck.suffix.casefold() in WORKBOOK_ENDINGS:
        with suppress(InputError):
            tables_in(deck, reader)
    return {
        "parts": [(name, part.phrase) for name, part in PARTS.items()],
        "sheets": [{"name": name, "isTaken": taken} for name, taken in reader.sheets.items()],
        "hasChosen": bool(choices.parts or choices.sheets or choices.read),
        "styles": STYLES,
        "style": choices.style,
        "draft": choices.draft,
        "markup": choices.markup,
        "read": choices.read,
    }


def choose(project: Project, deck: Path, wish: Form) -> None:
    if wish.has("column"):
        remember_parts(project, deck, [(wish.text("column"), wish.choice("part", [*PARTS, AUTO]))])
    elif wish.has("sheets"):
        remember(project, deck, {"sheets": wish.items("sheets", str)})
    elif wish.has("style"):
        remember(project, deck, {"style": wish.choice("style", STYLES)})
    elif wish.has("read"):
        remember(project, deck, {"read": wish.choice("read", ["", *WAYS_TO_READ])})
    elif switch := next(filter(wish.has, ("draft", "markup")), None):
        remember(project, deck, {switch: wish.flag(switch)})
    elif wish.flag("forget"):
        remember(project, deck, {"as": {}, "sheets": [], "read": ""})


def column_key(table: HeadedTable, at: int) -> str:
    """What a column's part is remembered by: its heading if no other has that, or its letter."""
    own, every = table.headings.get(at), [each.text.casefold() for each in table.headings.values()]
    return own.text if own and every.count(own.text.casefold()) == 1 else column_letter(at)


def remember_parts(project: Project, deck: Path, parts: Sequence[tuple[str, str]]) -> None:
    file = project.root / PROJECT_FILE
    with project.changing:
        text, digest = project.read(file)
        project.save_text(file, with_parts(text, file, deck, parts), digest)


def remember(project: Project, deck: Path, values: Json) -> None:
    file = project.root / PROJECT_FILE
    for key, value in values.items():
        project.set_value(file, (*keys_of(deck, file), key), value)
