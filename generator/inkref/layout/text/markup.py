"""Reads **bold**, *italics* and [icons] in a text whose template asks for them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from inkref.layout.text.fallback import FontStack

ICON = "\ufffc"
"""Stands in the text for an icon. Like a sign, it takes the direction of the words around it."""
NOTHING = "\u2060"
"""Stands for an empty field, so that the asterisks around it still pair up."""
ICON_WIDTH = 1.1
"""Of the type size."""

_TOKEN = re.compile(r"\\[*\[\]\\]|\*+|\[[^\[\]\n]+\]|.", re.DOTALL)
_WORTH_STRESSING = re.compile(r"[^\s*/+\-]")


class Stress(NamedTuple):
    bold: bool = False
    italic: bool = False


Looks = tuple[Stress | str, ...]
"""For each character of a text: its stress, or the name of the icon that it stands for."""


@dataclass
class _Token:
    text: str
    icon: str = ""
    stress: Stress = Stress()  # noqa: RUF009


def read_markup(
    written: str, fonts: Mapping[Stress, FontStack], is_icon: Callable[[str], bool]
) -> tuple[str, tuple[FontStack | str, ...]]:
    """Returns the text that prints, and each character's look: its fonts, or its icon's name."""
    text, looks = marked_letters(written, is_icon)
    return text, with_fonts(looks, fonts)


def with_fonts(looks: Looks, fonts: Mapping[Stress, FontStack]) -> tuple[FontStack | str, ...]:
    return tuple(look if isinstance(look, str) else fonts[look] for look in looks)


def marked_letters(written: str, is_icon: Callable[[str], bool]) -> tuple[str, Looks]:
    """Returns the text that prints, and its looks.

    Asterisks without a partner, and brackets round no icon's name, print as they are.
    """
    tokens: list[_Token] = []
    openers: list[int] = []
    at = 0
    while found := _TOKEN.match(written, at):
        text, at = found[0], found.end()
        if text[0] == "[" and len(text) > 1:
            if is_icon(text[1:-1]):
                tokens.append(_Token(ICON, icon=text[1:-1]))
                continue
            text, at = "[", found.start() + 1
        tokens.append(_Token(text[-1] if text[0] == "\\" else text))
        if text[0] == "*":
            if written[found.start() - 1 : found.start()].strip():
                _close(tokens, openers)
            if tokens[-1].text and written[at : at + 1].strip():
                openers.append(len(tokens) - 1)
    shown = [(letter, token) for token in tokens for letter in token.text if letter != NOTHING]
    looks = tuple(token.icon or token.stress for _, token in shown)
    return "".join(letter for letter, _ in shown), looks


def _close(tokens: list[_Token], openers: list[int]) -> None:
    """Pairs the asterisks of the last token with those that are open. “*/*” is no pair."""
    closer = tokens[-1]
    while closer.text and openers:
        opener, inside = tokens[openers[-1]], tokens[openers[-1] + 1 : -1]
        if not any(_WORTH_STRESSING.match(token.text) for token in inside):
            return
        paired = min(len(opener.text), len(closer.text), 2)
        for token in inside:
            bold, italic = token.stress
            token.stress = Stress(bold or paired == 2, italic or paired == 1)
        opener.text, closer.text = opener.text[paired:], closer.text[paired:]
        if not opener.text:
            openers.pop()
