"""Tells a deck from a keyword list or a template, where a command takes any of them."""

from contextlib import suppress
from pathlib import Path

from inkref.content.clover.lists.formats import is_keyword_list_name
from inkref.content.clover.lists.roles import is_keyword_heading
from inkref.content.deck.cards import tables_in
from inkref.content.deck.headings import Purpose, is_heading, purpose_of
from inkref.files.folders import YAML_ENDINGS
from inkref.files.tables.headed import TableReader
from inkref.files.yaml_file import read_yaml
from inkref.problems import InputError, Problems

_ALSO_IN_LISTS = ("description", "desc", "count", "amount", "answer", "question", "prompt")
_ONLY_IN_DECKS = {Purpose.COST, Purpose.COPIES, Purpose.BACK, Purpose.FLAVOUR}


def is_deck(path: Path) -> bool:
    """Only if its headings leave little doubt."""
    try:
        _, tables = tables_in(path, TableReader(is_heading, Problems()))
    except InputError:
        return False
    found = (heading for table in tables for heading in table.headings.values())
    # A bare list in YAML is given headings, which say nothing of what it is.
    is_tree = path.suffix.casefold() in (*YAML_ENDINGS, ".json")
    headings = {h.text.casefold() for h in found if not is_tree or h.text in h.spot.line_text}
    if is_keyword_list_name(path) or any(map(is_keyword_heading, headings)):
        return False
    purposes = {purpose_of(heading)[0] for heading in headings.difference(_ALSO_IN_LISTS)}
    has_name_and_text = purposes >= {Purpose.NAME, Purpose.TEXT}
    return has_name_and_text or (len(headings) > 1 and not purposes.isdisjoint(_ONLY_IN_DECKS))


def is_template(path: Path) -> bool:
    if path.suffix.casefold() in YAML_ENDINGS:
        with suppress(InputError):
            return "front" in map(str.casefold, read_yaml(path, Problems()).entries())
    return False
