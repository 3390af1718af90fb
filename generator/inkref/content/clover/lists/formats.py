"""Which files are keyword lists, and which reader each gets.

A reader is imported when a list needs it, since most runs need only one.
"""

import re
from pathlib import Path

from inkref.content.clover.lists.cells import most
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.texts.text import text_keywords
from inkref.files.folders import JSON_ENDINGS, PROJECT_FILE, YAML_ENDINGS, Folder, stray
from inkref.files.tables.headed import TABLE_ENDINGS
from inkref.files.text import read_text
from inkref.files.yaml_file import parse_yaml
from inkref.problems import Problems, Spot, refusal

_SOURCE_ENDINGS = """
    .js .mjs .cjs .jsx .ts .tsx .vue .py .rb .php .java .kt .cs .go .rs .swift .dart .lua .c .cpp .h
    .gd .elm .ex .exs .toml
""".split()  # noqa: SIM905
_UNREADABLE_ENDINGS = (".xls", ".xlsb", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pdf")
_SAVE_AS = "Save the list as .xlsx, as .csv or as plain text."
_MARKUP_ENDINGS = (".xml", ".html", ".htm")
_READABLE_ENDINGS = (
    *YAML_ENDINGS, *JSON_ENDINGS, *TABLE_ENDINGS, ".txt", ".md", *_MARKUP_ENDINGS
)  # fmt: skip
_OPENS_AS_SOURCE = re.compile(
    r"""\s*+(?:[^\n"'=]{1,80}=\s*|export default )?[\[{][\s\[{]*(?:\w+: *\[?\s*)?["']"""
)
_OPENS_AS_MARKUP = re.compile(r"\s*+<(?:\?xml|!doctype|!--|[a-z][^<>]{0,300}>\s*+<[a-z])", re.I)
_TAG = re.compile(r"</\w+>|<br ?/?>|<li>", re.I)
_BARE_LINES = re.compile(r'\s*+(?:\{\s*"\w+":\s*)?[\[{]?(?P<lines>[^\[\]{}]*+)[\]}\s]*+')
_STRUCTURE = re.compile(r'[",:]|^\s*[-#]')


def keywords_in(reading: Reading) -> list[Keyword]:
    """A keyword's language is empty unless its list gives one."""
    ending = reading.path.suffix.casefold()
    if ending in _UNREADABLE_ENDINGS:
        message = f"inkref cannot read {ending} files"
        raise refusal("file-type", message, Spot(str(reading.path)), _SAVE_AS)
    if ending in TABLE_ENDINGS:
        from inkref.content.clover.lists.tables.table import sheet_keywords

        return sheet_keywords(reading)
    text = read_text(reading.path, reading.problems, reading.choices.encoding)
    if ending in JSON_ENDINGS:
        return _json_keywords(text, reading)
    if ending in YAML_ENDINGS:
        return _yaml_keywords(text, reading)
    if ending in _SOURCE_ENDINGS or _OPENS_AS_SOURCE.match(text):
        return _quoted_keywords(text, reading)
    if _OPENS_AS_MARKUP.match(text) or (ending in _MARKUP_ENDINGS and _TAG.search(text)):
        from inkref.content.clover.lists.trees.markup import markup_keywords

        return markup_keywords(text, reading)
    return text_keywords(text, reading)


def _quoted_keywords(text: str, reading: Reading) -> list[Keyword]:
    from inkref.content.clover.lists.trees.scripts import program_keywords
    from inkref.files.source import parse_program

    reading.remarks.append("only the quoted texts in lists are read")
    return program_keywords(parse_program(text, str(reading.path)), text, reading)


def _json_keywords(text: str, reading: Reading) -> list[Keyword]:
    from inkref.content.clover.lists.trees.tree import tree_keywords
    from inkref.files.source import parse_json

    if node := parse_json(text, str(reading.path)):
        return tree_keywords(node, reading)
    if _OPENS_AS_SOURCE.match(text) and not text.lstrip().startswith(("[", "{")):
        return _quoted_keywords(text, reading)
    if lines := _bare_lines(text):
        reading.remarks.append("it is plain text, not JSON")
        return text_keywords(lines, reading)
    return _yaml_keywords(text, reading)


def _bare_lines(text: str) -> str:
    """Words with no quotes or commas, each still on its line, without the brackets around all."""
    found = _BARE_LINES.fullmatch(text)
    lines = [line for line in found["lines"].split("\n") if line.strip()] if found else []
    are_bare = [not _STRUCTURE.search(line) for line in lines]
    if found and len(lines) > 1 and are_bare[0] and most(are_bare):
        return "\n" * text.count("\n", 0, found.start("lines")) + found["lines"]
    return ""


def _yaml_keywords(text: str, reading: Reading) -> list[Keyword]:
    from inkref.content.clover.lists.trees.tree import tree_keywords

    node = parse_yaml(text, str(reading.path), reading.problems)
    if isinstance(node.value, str) and not node.is_quoted and not node.is_blank:
        return text_keywords(text, reading)  # Plain lines, which YAML would join into one.
    return tree_keywords(node, reading)


def is_keyword_list_name(path: Path) -> bool:
    ending = path.suffix.casefold()
    is_readable = ending in _READABLE_ENDINGS or ending in _SOURCE_ENDINGS
    return path.name.casefold().startswith("keywords") and is_readable


def report_stray_lists(content: Folder, problems: Problems) -> None:
    """Warn of lists that nothing reads, since their words would be lost."""
    if content.own and (content.own.parent / PROJECT_FILE).is_file():
        for path in sorted(content.own.parent.glob("[Kk]eywords*.*")):
            remedy = "Move it into the “content” folder, or name it with --keywords."
            problems.warn(
                "file-stray", "this list is not part of the project", Spot(str(path), 1), remedy
            )
    for path in content.own_files():
        stem, ending = path.stem.casefold(), path.suffix.casefold()
        if is_keyword_list_name(path) or ending in YAML_ENDINGS:
            continue
        if ending in _READABLE_ENDINGS and ending != ".md" and stem != "readme":
            remedy = f"If it is a keyword list, rename it to keywords-{path.name}."
            problems.add(stray(path, remedy))
        elif stem.startswith("keywords") and ending[-1:] != "~":
            problems.add(stray(path, _SAVE_AS))
