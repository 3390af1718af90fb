"""Which files are keyword lists, and which reader each gets.

A reader is imported when a list needs it, since most runs need only one.
"""

import re
from contextlib import suppress
from pathlib import Path

from inkref.content.clover.lists.cells import most
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.tables.files import delimited_keywords, workbook_keywords
from inkref.content.clover.lists.texts.text import text_keywords
from inkref.files.folders import PROJECT_FILE, YAML_ENDINGS, Folder, stray
from inkref.files.text import read_text
from inkref.files.yaml_file import parse_yaml
from inkref.problems import Problems, Spot, refusal

_SOURCE_ENDINGS = """
    .js .mjs .cjs .jsx .ts .tsx .vue .py .rb .php .java .kt .cs .go .rs .swift .dart .lua .c .cpp .h
    .gd .elm .ex .exs .toml
""".split()  # noqa: SIM905
_UNREADABLE_ENDINGS = (".xls", ".xlsb", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf")
_SAVE_AS = "Save the list as .xlsx, as .csv or as plain text."
_OPENS_AS_SOURCE = re.compile(
    r"""\s*+(?:[^\n"'=]{1,80}=\s*|export default )?[\[{][\s\[{]*(?:\w+: *\[?\s*)?["']"""
)
_OPENS_AS_MARKUP = re.compile(r"\s*+<(?:\?xml|!doctype|!--|[a-z][^<>]{0,300}>\s*+<[a-z])", re.I)
_BARE_LINES = re.compile(r'\s*+(?:\{\s*"\w+":\s*)?[\[{]?(?P<lines>[^\[\]{}]*+)[\]}\s]*+')
_STRUCTURE = re.compile(r'[",:]|^\s*[-#]')


def keywords_in(reading: Reading) -> list[Keyword]:
    """A keyword's language is empty unless its list gives one."""
    ending = reading.path.suffix.casefold()
    if ending in _UNREADABLE_ENDINGS:
        raise refusal(
            "list-reading", f"inkref cannot read {ending} files", Spot(str(reading.path)), _SAVE_AS
        )
    reader = _source_keywords if ending in _SOURCE_ENDINGS else _READERS.get(ending, _any_keywords)
    return reader(reading)


def _any_keywords(reading: Reading) -> list[Keyword]:
    text = read_text(reading.path, reading.problems)
    if _OPENS_AS_SOURCE.match(text):
        return _quoted_keywords(text, reading)
    if _OPENS_AS_MARKUP.match(text):
        from inkref.content.clover.lists.trees.markup import markup_keywords

        return markup_keywords(text, reading)
    return text_keywords(text, reading)


def _source_keywords(reading: Reading) -> list[Keyword]:
    return _quoted_keywords(read_text(reading.path, reading.problems), reading)


def _quoted_keywords(text: str, reading: Reading) -> list[Keyword]:
    from inkref.content.clover.lists.trees.keys import program_lists
    from inkref.content.clover.lists.trees.source import parse_source
    from inkref.content.clover.lists.trees.tree import tree_keywords

    reading.remarks.append("only the quoted texts in lists are read")
    program = parse_source(text, str(reading.path), is_json=False)
    return tree_keywords(program_lists(program, reading), reading)


def _json_keywords(reading: Reading) -> list[Keyword]:
    from inkref.content.clover.lists.trees.source import NotJsonError, parse_source
    from inkref.content.clover.lists.trees.tree import tree_keywords

    text = read_text(reading.path, reading.problems)
    with suppress(NotJsonError):
        return tree_keywords(parse_source(text, str(reading.path), is_json=True), reading)
    if _OPENS_AS_SOURCE.match(text) and not text.lstrip().startswith(("[", "{")):
        return _quoted_keywords(text, reading)
    if lines := _bare_lines(text):
        reading.remarks.append("it is plain text, not JSON")
        return text_keywords(lines, reading)
    return _keywords_in_yaml(text, reading)


def _bare_lines(text: str) -> str:
    """Words with no quotes or commas, each still on its line, without the brackets around all."""
    found = _BARE_LINES.fullmatch(text)
    lines = [line for line in found["lines"].split("\n") if line.strip()] if found else []
    are_bare = [not _STRUCTURE.search(line) for line in lines]
    if found and len(lines) > 1 and are_bare[0] and most(are_bare):
        return "\n" * text.count("\n", 0, found.start("lines")) + found["lines"]
    return ""


def _yaml_keywords(reading: Reading) -> list[Keyword]:
    return _keywords_in_yaml(read_text(reading.path, reading.problems), reading)


def _keywords_in_yaml(text: str, reading: Reading) -> list[Keyword]:
    from inkref.content.clover.lists.trees.tree import tree_keywords

    node = parse_yaml(text, str(reading.path), reading.problems)
    if isinstance(node.value, str) and not node.is_quoted and not node.is_blank:
        return text_keywords(text, reading)  # Plain lines, which YAML would join into one.
    return tree_keywords(node, reading)


_READERS = {
    **dict.fromkeys(YAML_ENDINGS, _yaml_keywords),
    **dict.fromkeys((".json", ".jsonl"), _json_keywords),
    **dict.fromkeys((".csv", ".tsv"), delimited_keywords),
    **dict.fromkeys((".xlsx", ".xlsm"), workbook_keywords),
    **dict.fromkeys((".txt", ".md", ".xml", ".html", ".htm"), _any_keywords),
}


def is_keyword_list_name(path: Path) -> bool:
    ending = path.suffix.casefold()
    is_readable = ending in _READERS or ending in _SOURCE_ENDINGS
    return path.name.casefold().startswith("keywords") and is_readable


def report_stray_lists(content: Folder, problems: Problems) -> None:
    """Warn of lists that nothing reads, since their words would be lost."""
    if content.own and (content.own.parent / PROJECT_FILE).is_file():
        for path in sorted(content.own.parent.glob("[Kk]eywords*.*")):
            remedy = "Move it into the “content” folder, or name it with --keywords."
            problems.warn(
                "list-reading", "this list is not part of the project", Spot(str(path), 1), remedy
            )
    for path in content.own_files():
        stem, ending = path.stem.casefold(), path.suffix.casefold()
        if is_keyword_list_name(path) or ending in YAML_ENDINGS:
            continue
        if ending in _READERS and ending != ".md" and stem != "readme":
            remedy = f"If it is a keyword list, rename it to keywords-{path.name}."
            problems.add(stray(path, remedy))
        elif stem.startswith("keywords") and ending[-1:] != "~":
            problems.add(stray(path, _SAVE_AS))
