"""Finds the list in a web page's scripts, where a game on one page keeps its words."""

import re

from inkref.content.clover.lists.reading import Reading
from inkref.files.nodes import Node
from inkref.files.source import parse_program
from inkref.problems import InputError, Spot

_SCRIPT = re.compile(r"<script\b[^<>]*+>(.*?)(?:</script>|\Z)", re.IGNORECASE | re.DOTALL)
_FEWEST_IN_A_LIST = 8


def listing_program(page: str, shown: int, reading: Reading) -> Node | None:
    """The page's scripts, if they hold a longer list than the `shown` texts of the page itself."""
    file = str(reading.path)
    page_has_a_list = shown >= _FEWEST_IN_A_LIST
    try:
        program = parse_program(_scripts_alone(page), file)
    except InputError:
        if page_has_a_list:
            return None
        raise
    sizes = (len(node.value) for node in program.walk() if isinstance(node.value, list))
    if max(sizes, default=0) <= max(shown, _FEWEST_IN_A_LIST):
        return None
    reading.left_out.append("the text outside the page's scripts")
    if page_has_a_list:
        message = "the keywords are taken from a script, and those on the page are left out"
        remedy = "If they are on the page, copy them from there into a text file."
        reading.problems.warn("part-left-out", message, Spot(file, program.spot.line), remedy)
    return program


def _scripts_alone(page: str) -> str:
    """Of all else only the line ends stay, so that each keyword keeps its line."""
    pieces = _SCRIPT.split(page)
    return "".join(p if n % 2 else "\n" * p.count("\n") + " " for n, p in enumerate(pieces))
