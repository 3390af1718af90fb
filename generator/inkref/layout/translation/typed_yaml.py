"""Reads a translation file, allowing for the quotes and spaces that translators type."""

import re
from dataclasses import replace
from pathlib import Path

from inkref.files.nodes import Node
from inkref.files.text import read_text, tidy
from inkref.files.yaml_file import parse_yaml
from inkref.problems import InputError, Problems, Spot, refusal

_CURLED = re.compile(r"[“”„«](?P<text>[^“”„«»]*)[“”»\"]")
_IN_QUOTES = r'"(?:[^"\\]|\\.)*"'
_SOUND_QUOTES = re.compile(rf'\s*(?:{_IN_QUOTES}:|[^"]*:)?\s*(?:{_IN_QUOTES})?\s*(?:#.*)?|[^"]*')
_HOW_TO_WRITE = (
    'Write each translation on the line under its English, further in, between one pair of ".\n'
    "Inside it, use curly quotes or « », and write a backslash twice."
)


def read_typed_yaml(path: Path, problems: Problems) -> Node:
    """YAML trips some lines after a stray quote, so the error is moved to that quote's line."""
    text = read_text(path, problems)
    try:
        return parse_yaml(text, str(path), problems)
    except InputError as error:
        problem = error.problems[0]
        if problem.kind != "yaml-syntax" or "\t" in problem.spot.line_text:
            raise
        for number, line in enumerate(text.split("\n")[: problem.spot.line], 1):
            if not _SOUND_QUOTES.fullmatch(line):
                spot = Spot(str(path), number, line_text=line)
                raise refusal(
                    "quote-unclosed", "the quotes on this line do not pair up", spot, _HOW_TO_WRITE
                ) from None
        raise InputError(replace(problem, remedy=_HOW_TO_WRITE)) from None


def typed_text(node: Node, english: str) -> str:
    """Without quotes that were meant for YAML, and with the no-break spaces that French needs."""
    if node.is_blank or not node.text():
        return ""
    text = str(node.value)
    if not node.is_quoted:
        text = text.removesuffix('""')  # Typed in front of the empty quotes.
        if (curled := _CURLED.fullmatch(text)) and not _CURLED.fullmatch(english):
            text = curled["text"]  # A word processor has curled them.
    return tidy(text, prose=True)
