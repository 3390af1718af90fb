"""Reads So Clover! words from YAML, whose signs can swallow part of a word without a sound."""

from inkref.files.nodes import Node
from inkref.files.yaml_file import report_cut_short
from inkref.problems import Problems, quoted

_USE_QUOTES = 'If it is part of the word, put the word in "quotes".'


def word_of(node: Node, problems: Problems) -> str:
    """The node's text, which is empty for an empty item. `null` is a word like any other."""
    text = node.text()
    line, start = node.spot.line_text, (node.spot.column or 1) - 1
    if node.is_quoted:
        runs_on = node.spot.length == 1 and line.startswith(("'", '"'), start)
        if runs_on and " - " in node.value:  # As from `- 'Tis` down to `- Rockin'`.
            message = f"YAML joins the lines up to the next quote into {quoted(text)}"
            raise node.refusal("yaml-lines-joined", message, _USE_QUOTES)
        return text
    if line.startswith("&", start):
        raise node.refusal("yaml-sign", "YAML reads a leading “&” as an anchor", _USE_QUOTES)
    written = str(node.value)
    if not line.startswith(written, start):
        raise node.refusal(
            "yaml-lines-joined",
            f"YAML joins this line and the next into {quoted(text)}",
            "Start each word with “- ” and line up the dashes; in [brackets], add a comma.",
        )
    report_cut_short(node, line[start + len(written) :], problems)
    return text
