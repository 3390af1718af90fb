"""Reads YAML into nodes, refusing what would be lost or would blow up; and writes it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import yaml

from inkref.files.nodes import Node
from inkref.files.text import read_text, tidy
from inkref.problems import InputError, Problems, Spot, quoted, refusal

MAX_DEPTH = 40
MAX_VALUES = 400_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PASTED_INDENT = re.compile(r"^ *-?[\u00a0\u202f\u2007][ \u00a0\u202f\u2007]*(?:-[ \u00a0])?", re.M)
_HASH_WORD = re.compile(r"\s*(#[^\s#].*)")
_USE_QUOTES = 'If it is plain text, put it in "quotes".'


def read_yaml(path: Path, problems: Problems) -> Node:
    return parse_yaml(read_text(path, problems), str(path), problems)


def read_steady_yaml(path: Path, problems: Problems) -> Node:
    """For a file that seldom changes, and that the studio reads at each keystroke."""
    node, found = _parsed_lately(read_text(path, problems), str(path))
    problems.add(*found)
    return node


@lru_cache(maxsize=32)
def _parsed_lately(text: str, file: str) -> tuple[Node, Problems]:
    found = Problems()
    return parse_yaml(text, file, found), found


def parse_yaml(text: str, file: str, problems: Problems) -> Node:
    reader = _Reader(with_plain_spaces(text), file, problems)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.syntax_error(error) from None
    except yaml.YAMLError:
        raise refusal(
            "file-not-text", "this is not YAML text", Spot(file), "Save it as plain text."
        ) from None


def with_plain_spaces(text: str) -> str:
    """Text copied from a web page or a chat is indented with no-break spaces."""
    text = _PASTED_INDENT.sub(lambda found: re.sub(r"[^-]", " ", found[0]), text)
    return text.replace(":\u00a0", ": ")


def dump_yaml(data: Mapping[str, object], inline_lists: bool = False) -> str:
    """With `inline_lists`, the innermost lists and mappings each take one line."""
    return yaml.safe_dump(
        dict(data),
        allow_unicode=True,
        sort_keys=False,
        width=10_000,
        default_flow_style=None if inline_lists else False,
    )


def report_cut_short(node: Node, rest_of_line: str, problems: Problems) -> None:
    """In “the #1 enemy”, the # is more likely part of the text than a comment."""
    if comment := _HASH_WORD.match(rest_of_line):
        report = problems.warn if node.value else problems.error
        remedy = f"{_USE_QUOTES} If it is a comment, put a space after the “#”."
        report("yaml-comment", f"YAML reads {quoted(comment[1])} as a comment", node.spot, remedy)


def check_depth(depth: int, spot: Spot) -> None:
    if depth > MAX_DEPTH:
        message = f"this is nested more than {MAX_DEPTH} deep"
        raise refusal("over-limit", message, spot, "Flatten it.")


class _Reader:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self._file = file
        self._lines = text.split("\n")
        self._problems = problems
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not (node := self._node(event, 0)).is_blank:
                documents.append(node)
            if len(documents) > 1:
                raise documents[1].refusal(
                    "yaml-documents",
                    "a second YAML document starts here",
                    "Remove the “---” line, or use two files.",
                )
        return documents[0] if documents else Node("", Spot(self._file, 1))

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
        keyless = "simple key" in (error.context or "")
        mark = (error.context_mark if unclosed or keyless else error.problem_mark) or None
        spot = self._spot(mark.line, mark.column) if mark else Spot(self._file)
        if "\t" in spot.line_text:
            remedy = "YAML does not allow tabs here. Indent with spaces."
        elif unclosed:
            remedy = "Close the bracket or quote that opens here, and part items with commas."
        else:
            remedy = (
                "Line this up with its neighbours, and write keys as “key: value”. "
                'Put text with a colon or another sign in "quotes".'
            )
        return refusal("yaml-syntax", f"this is not valid YAML: {error.problem}", spot, remedy)

    def _spot(self, line: int, column: int, length: int = 1) -> Spot:
        line = min(line, len(self._lines) - 1)
        return Spot(self._file, line + 1, column + 1, length, self._lines[line])

    def _node(self, event: yaml.Event, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        assert isinstance(event, yaml.NodeEvent) and start and end
        length = end.column - start.column if end.line == start.line else 1
        spot = self._spot(start.line, start.column, max(length, 1))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", spot, depth)
        if getattr(event, "tag", None):
            raise refusal("yaml-sign", "YAML reads a leading “!” as a tag", spot, _USE_QUOTES)
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        self._count(1, depth, spot)
        if isinstance(event, yaml.ScalarEvent):
            if event.anchor and not event.value:
                raise refusal(
                    "yaml-sign", "YAML reads a leading “&” as an anchor", spot, _USE_QUOTES
                )
            node = Node(event.value, spot, is_quoted=bool(event.style))
            if " " in event.value and not event.style:
                after = self._spot(end.line, end.column).line_text[end.column :]
                report_cut_short(node, after, self._problems)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth)), spot)
        else:
            node = Node(self._entries(depth), spot)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _entries(self, depth: int) -> dict[str, Node]:
        inherited: dict[str, Node] = {}
        entries: dict[str, Node] = {}
        children = self._children(depth)
        for key_node, value in zip(children, children, strict=True):
            key = tidy(key_node.text())
            if key == "<<":
                for parent in reversed(value.one_or_more()):
                    inherited |= parent.entries()
            elif key in entries:
                first = entries[key].key_spot or entries[key].spot
                message = f"{quoted(key)} is given twice, here and on line {first.line}"
                self._problems.error(
                    "key-repeated", message, key_node.spot, "Keep one, or join the two."
                )
            else:
                entries[key] = replace(value, key_spot=key_node.spot)
        return inherited | entries

    def _alias(self, name: str, spot: Spot, depth: int) -> Node:
        if name not in self._anchors:
            raise refusal("yaml-sign", "YAML reads a leading “*” as an alias", spot, _USE_QUOTES)
        node, values, height = self._anchors[name]
        self._count(values, depth + height, spot)
        return node

    def _count(self, values: int, depth: int, spot: Spot) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        check_depth(depth, spot)
        if self._values > MAX_VALUES:
            message = f"this file holds more than {MAX_VALUES:,} values, counting its aliases"
            raise refusal("over-limit", message, spot, "Shorten it.")
