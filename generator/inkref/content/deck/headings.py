"""What a heading says that its column is for."""

from enum import Enum
from functools import lru_cache

from inkref.content.headings import LONGEST_HEADING, words_for, words_of


class Purpose(Enum):
    """Each value is how the note on a file names it."""

    NAME = "the name"
    COST = "the cost"
    KIND = "the type"
    PICTURE = "the picture"
    ICON = "an icon"
    TEXT = "the text"
    DETAIL = "a line under its heading"
    FIGURE = "a figure"
    TAG = "a tag if ticked"
    FLAVOUR = "the flavour text"
    FOOTNOTE = "the small print"
    COLOUR = "the colour"
    BACK = "the back"
    COPIES = "the copies"
    SIDE = "the side that the row is"
    NOTE = "not printed"


_MEANINGS = {
    Purpose.NAME: ("name",),
    Purpose.COST: ("cost",),
    Purpose.KIND: ("category", "trait"),
    Purpose.PICTURE: ("picture",),
    Purpose.TEXT: ("text", "description"),
    Purpose.FLAVOUR: ("flavour",),
    Purpose.FOOTNOTE: ("id", "small-print"),
    Purpose.COLOUR: ("colour", "frame"),
    Purpose.BACK: ("back",),
    Purpose.COPIES: ("copies",),
    Purpose.NOTE: ("note",),
}
_RANKED = {
    word: (purpose, rank)
    for purpose, meanings in _MEANINGS.items()
    for word, rank in words_for(*meanings).items()
}
_FILLERS = words_for("filler").keys()
_A_CARD = words_for("a-card").keys()
_SHOWN = words_for("shown").keys()
_BEST = -1
# “Flavour text” is flavour and “back image” a back, whichever word comes first.
_DECISIVE = (Purpose.NOTE, Purpose.COPIES, Purpose.BACK, Purpose.FLAVOUR, Purpose.PICTURE)
_AFTER_ANY_WORD = frozenset(["cost", "type", "text", "name", "colour", "color"])
_HOW_MANY = ("# of", "# in", "# cards", "# copies")
_MAY_BE_COPIED = (Purpose.COPIES, Purpose.FOOTNOTE, Purpose.NOTE)
VAGUE_COPIES = frozenset(["count", "counts", "amount", "amounts", "copy"])
LOOSE = 1000
"""The rank of a heading of several words, such as “Gold cost”, or more."""
# “Number of cards” gives way to “Qty”, and comes before “Count”.
_SPELT_OUT = Purpose.COPIES, _RANKED["count"][1] - 1
_PHRASES = {
    **dict.fromkeys(words_for("copies-phrase"), _SPELT_OUT),
    **dict.fromkeys(words_for("back-phrase"), (Purpose.BACK, LOOSE)),
    **dict.fromkeys(words_for("text-phrase"), (Purpose.TEXT, LOOSE)),
}


@lru_cache(maxsize=4096)
def purpose_of(heading: str) -> tuple[Purpose | None, int]:
    """With its rank: of two columns for one purpose, the lower rank has it."""
    if heading == "#":
        return Purpose.FOOTNOTE, 0
    if heading.startswith(("#", "_", "//", "---")) and not heading.lower().startswith(_HOW_MANY):
        return Purpose.NOTE, 0
    words = words_of(heading[:LONGEST_HEADING])
    if known_whole := _PHRASES.get("".join(words)):
        return known_whole
    if counts_cards(heading):
        return Purpose.COPIES, LOOSE
    if words == ["line"] and heading[-1].isdecimal():
        return Purpose.TEXT, LOOSE
    is_in_a_language = len(words) == 2 and words[1] in words_for("language-code")
    if is_in_a_language and purpose_of(words[0])[0] == Purpose.TEXT:
        return Purpose.TEXT, LOOSE
    if words[1:] and words[-1] in ("url", "link") and purpose_of(words[0])[0] == Purpose.PICTURE:
        return Purpose.PICTURE, LOOSE
    if heading.startswith("# ") or words[:2] == ["number", "of"]:
        words = [word for word in words if word != "number"]
        if set(words) <= {*_FILLERS, "copies"}:
            return _SPELT_OUT
    words = [word for word in words if word not in _FILLERS] or words
    if words[1:] and words[0] in _SHOWN and purpose_of(" ".join(words[1:]))[0] == Purpose.NAME:
        return Purpose.NAME, _BEST
    known = [_RANKED[word] for word in words if word in _RANKED]
    if len(words) == 1 and known:
        return known[0]
    if len(words) > 1 and len(known) == len(words):
        purposes = [purpose for purpose, _ in known]
        counted = (w for w in words if _RANKED[w][0] not in _MAY_BE_COPIED and w not in _A_CARD)
        is_of_a_cost = Purpose.COPIES in purposes and Purpose.COST in purposes
        is_vague = is_of_a_cost or not VAGUE_COPIES.isdisjoint(words)
        if is_vague and any(counted) and " per " not in heading.lower():
            return None, 0  # “Effect amount” is part of the game.
        if purposes[-2:] == [Purpose.COLOUR, Purpose.FOOTNOTE] and words[-1] == "code":
            return Purpose.COLOUR, LOOSE
        if Purpose.FOOTNOTE in purposes and Purpose.COPIES not in purposes:
            return Purpose.FOOTNOTE, LOOSE
        if purposes[-1] == Purpose.TEXT and purposes[0] in (Purpose.KIND, Purpose.COST):
            return purposes[0], LOOSE
        return next((each for each in _DECISIVE if each in purposes), purposes[-1]), LOOSE
    if len(words) == 2 and (words[1] in _AFTER_ANY_WORD or words[1] in ("notes", "comments")):
        return _RANKED[words[1]][0], LOOSE + 1
    return None, 0


def counts_cards(heading: str) -> bool:
    """Such as “No. of cards”, which may be the copies or may be how many to draw."""
    return "".join(words_of(heading.replace("#", "num "))) in words_for("cards-phrase")


def names_icons(heading: str) -> bool:
    """Such as “Cost symbols”, but not “Image caption”."""
    return not words_for("icon").keys().isdisjoint(words_of(heading)[-1:])


def is_heading(text: str) -> bool:
    purpose, rank = purpose_of(text)
    is_comment = purpose == Purpose.NOTE and not text[0].isalpha()
    return purpose is not None and rank <= LOOSE and not is_comment and not text[-1].isdigit()
