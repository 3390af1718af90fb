"""Takes the keywords from a program, which may be in the scripts of a game on one web page."""

import re

from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.trees.keys import program_lists
from inkref.content.clover.lists.trees.tree import tree_keywords
from inkref.files.nodes import Node
from inkref.files.source import parse_program
from inkref.problems import InputError, Spot, quoted

_SCRIPT = re.compile(r"<script\b[^<>]*+>(.*?)(?:</script>|\Z)", re.IGNORECASE | re.DOTALL)
_CHANGE = re.compile(
    r"""(?://|\#).*  # A comment changes nothing.
    | (?: \b(?P<name>\w++) (?:\[[^\[\]\n]*+\])? | (?P<end>["'],?\s*+\]) (?=\s*+(?:\+|\.concat)) )
    (?: (?<=\])\ *= | \s*+ (?: << | \+\s*+\[ | \.(?i:ADDS)\w*\( ) )
    [\s\d,\[]*+ (?P<quote>["']) (?P<text>\w[^\\\n]{0,200}?) (?P=quote)
    """.replace("ADDS", "add|append|concat|extend|insert|push|splice|unshift"),
    re.VERBOSE,
)
_FEWEST_IN_A_LIST = 8


def program_keywords(program: Node, text: str, reading: Reading) -> list[Keyword]:
    """Nothing is run, so `words[2] = "Elm"` and `.concat(["Elm"])` only get a warning."""
    lists = program_lists(program, reading)
    names = {key for node in lists.walk() if isinstance(node.value, dict) for key in node.value}
    read = {node.value for node in program.walk() if isinstance(node.value, str)}
    for found in _CHANGE.finditer(text):
        if (found["end"] or found["name"] in names) and found["text"] not in read:
            message = f"the program puts {quoted(found['text'])} into a list, but it is left out"
            spot = Spot(str(reading.path), text.count("\n", 0, found.end()) + 1)
            remedy = "Write each keyword between the brackets of the list itself."
            reading.problems.warn("addition-left-out", message, spot, remedy)
            break
    return tree_keywords(lists, reading)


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
