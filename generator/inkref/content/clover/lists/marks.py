"""Removes the bullets, numbers, quotes and commas that nearly every line of a list has.

The whole list decides: on one line, such a mark is part of its keyword, as in `-40`.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from inkref.clover.clues.affixes import is_suffix
from inkref.content.clover.lists.cells import most, parts, sample
from inkref.content.clover.lists.reading import Reading
from inkref.files.tables.rows import Cell

_SIGNS = "•■-◿‣⁃∙·・→⇒➔-➾✓✔☐☑★☆※①-⑳㉑-㉟㊱-㊿❶-➓\uf0a7\uf0b7"
BULLET = re.compile(
    rf"(?:[{_SIGNS}] ?|(?:[-*–—+>]|[-=]>) |[-*–—+](?=[^\W\d])(?!.*\*$)"
    r"|\(?\d+(?:\.?\) |\.-? |[.)、](?=[^\W\d]))|、 |#\d+ |\[\d+\] "
    r"|（?\d+[．）] ?(?=\D)|[一二三四五六七八九十]+、(?!.*、))(?P<word>.+)"
)
_ANY_BULLET = re.compile(BULLET.pattern.replace(r"(?=[^\W\d])", ""))
"""In a list of “-Cat” and “-Dog”, “-007” has a bullet too."""
_BRACKETS = re.compile(r"[(\[]{1,2}(?P<word>[^()\[\]]+)[)\]]{1,2}")
_COMMA = re.compile(r"(?P<word>.*[^,;、，；،]) ?[,;、，；،]+")
_ABBREVIATION = r"(?!.*\b(?:[A-Z]|Mrs?|Ms|Dr|St|Jr|Sr|Inc|Ltd|Co|Bros|Prof|etc|vs)\.$)"
_MARKS = {
    "the letters in front": re.compile(r"\(?[a-zA-Z]\) (?P<word>.+)"),
    "the tick boxes": re.compile(r"\[[ xX]?\] (?P<word>.+)"),
    "the closing commas": _COMMA,
    "the backslashes": re.compile(r"(?P<word>[^\\]+)\\"),
    "the links": re.compile(r"\[(?P<word>[^\[\]]+)\]\([^ ]+\)"),
    "the parts of speech": re.compile(r"(?P<word>[^.]+?),? (?:(?:n|v|adj|adv|prep)\.[,/]? ?)+"),
    "the full stops": re.compile(_ABBREVIATION + r"(?P<word>[^.。]+)[.。]"),
    "the quotes": re.compile('["“”„«»「『《](?P<word>[^"“”«»「『《]+)["”“»«」』》]'),
    "the single quotes": re.compile("['‘`](?P<word>(?:(?!', ?').)+)['’`]"),
    "the brackets": _BRACKETS,
    "the stars": re.compile(r"(\*{1,2}|_{1,2})(?P<word>[^*]+)\1"),
    "the tags": re.compile(r"<(\w+)[^<>]*>(?P<word>[^<>]+)</\1>"),
}
_NUMBER_FIRST = re.compile(
    r"(?P<count>\d+)(?:[-–/:]? | [-–] |[-–](?=[^\W\d])|(?=[A-Z][a-z]))(?P<word>\D.*)"
)
_NUMBER_LAST = re.compile(r"(?P<word>.*\D) [x×]?(?P<count>\d+(?:\.\d+)?)")
_LETTERED = re.compile(r"(?P<count>[a-zA-Z]{1,9})\. (?![A-Z]\.)(?P<word>.+)")
_NOTED = re.compile(r"(?P<word>[^()（\[,]+)(?P<note>[(（][^()（）]+[)）]|\[[^\],]+\])")
_SIGNED = (
    re.compile(r"(?P<sign>[=*+~^!?>§¶†°@_])+ ?(?P<word>[^\W\d_][^*_]*)"),
    re.compile(r"(?P<word>[^*_]*\w\w) ?(?P<sign>[=*~^§¶†_])+"),
)
_EMOJI = re.compile("([\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?) ?(?P<word>.+)")
_NEARLY_ALL = 0.8
_MANY_LINES = 20
_FEWEST_FREQUENCIES = 6


def without_marks(cells: Sequence[Cell], reading: Reading) -> list[Cell]:
    bare = list(cells)
    if reading.is_literal or not _have_signs(bare):
        return bare
    unused = dict(_MARKS)
    for _ in range(2):  # Marks nest in either order, as in “"Cat",” and “**Cat,**”.
        if _are_bulleted(bare, reading):
            bare = _unbulleted(bare)
        for name, mark in list(unused.items()):
            some = bare[:-1] if mark is _COMMA and len(bare) > 2 else bare
            if len(bare) > 1 and _nearly_all(mark, some) and reading.removes(name):
                bare = _without(unused.pop(name), bare)
    emoji = {match[1] for match in _nearly_all(_EMOJI, bare)}
    if len(bare) > 2 and len(emoji) == 1 and reading.removes("the bullets"):
        bare = _without(_EMOJI, bare)
    letters = " ".join(match["count"].lower() for match in _nearly_all(_LETTERED, bare)[:4])
    are_counted = len(letters) > 4 and any(
        r.startswith(letters) for r in ("a b c d", "i ii iii iv")
    )
    if are_counted and reading.removes("the letters in front"):
        bare = _without(_LETTERED, bare)
    return _without_attachments(_without_numbers(bare, reading), reading)


def without_bullets(settled: Sequence[Cell], reading: Reading) -> list[Cell]:
    """Under the heading “keyword”, a bullet or a number stays, unless the user asks to tidy."""
    found = _nearly_all(BULLET, settled) if len(settled) > 1 else []
    if found and not _are_suffixes(found) and reading.guesses(settled, "a bullet and a keyword"):
        return _unbulleted(settled)
    return list(settled)


def are_bracketed(lines: Sequence[Cell]) -> bool:
    return most([_BRACKETS.fullmatch(line.text.rstrip(",")) for line in sample(lines)])


def _have_signs(cells: Sequence[Cell]) -> bool:
    """Spares a plain list all the patterns."""
    return not all(cell.text.isalpha() for cell in cells)


def _are_bulleted(cells: Sequence[Cell], reading: Reading) -> bool:
    found = _nearly_all(BULLET, cells, 0.75)
    if not found or _are_suffixes(found):
        return False
    if most([re.match("-[a-zà-ÿ]", match[0]) for match in found]):  # As “-heit” and “-ung” are.
        return reading.guesses(cells, "a bullet and a keyword", is_sure=True)
    return reading.removes("the bullets or numbers")


def _unbulleted(cells: Sequence[Cell]) -> list[Cell]:
    """Where a space follows each bullet or number, “-40” and “1.5 litres” have none."""
    are_tight = any(m[0][m.start("word") - 1] != " " for m in _nearly_all(BULLET, cells, 0))
    return _without(_ANY_BULLET if are_tight else BULLET, cells)


def _are_suffixes(found: Sequence[re.Match[str]]) -> bool:
    return most(
        [match[0] == f"-{match['word']}" and is_suffix(match["word"]) for match in found], 0.5
    )


def _without_numbers(cells: list[Cell], reading: Reading) -> list[Cell]:
    """Numbers in front that count up are syntax. Others may belong, as in “7 Up” or “Shrek 2”."""
    for mark in (_NUMBER_FIRST, _NUMBER_LAST):
        found = _nearly_all(mark, cells)
        if len(found) < 3 or not _stay_apart(found):
            continue
        numbers = [float(match["count"]) for cell in cells if (match := mark.fullmatch(cell.text))]
        steps = {b - a for a, b in pairwise(numbers) if b != numbers[0]}
        may_be_words = len(found) < _FEWEST_FREQUENCIES and " " not in found[0][0]  # “1-Up”
        if mark is _NUMBER_FIRST and numbers[0] <= 1 and steps == {1} and not may_be_words:
            return _without(mark, cells) if reading.removes("the numbers in front") else cells
        rise, fall = min(steps, default=0) >= 0, max(steps, default=0) <= 0
        is_tally = all(match["word"].islower() for match in found)
        # Numbers that fall in front of their words may be a countdown: “3 hens”, “2 doves”.
        are_frequencies = mark is _NUMBER_LAST and fall and not rise
        is_sure = len(numbers) >= _MANY_LINES and (rise or fall or is_tally)
        is_sure |= len(numbers) >= _FEWEST_FREQUENCIES and are_frequencies
        if reading.guesses(_having(mark, cells), "a keyword and a count", is_sure):
            return _without(mark, cells)
    return cells


def _without_attachments(cells: list[Cell], reading: Reading) -> list[Cell]:
    noted = _nearly_all(_NOTED, cells, 0.25)
    # The same few notes after every word are tags, as “(easy)” and “(hard)” are.
    are_tags = len(noted) >= max(8, 4 * len({match["note"] for match in noted}))
    is_sure = are_tags and bool(_nearly_all(_NOTED, cells))
    some = _having(_NOTED, cells) if len(noted) > 2 and _stay_apart(noted) else []
    if reading.guesses(some, "a keyword and a note", is_sure):
        cells = _without(_NOTED, cells)
    for mark in _SIGNED:
        signs = [match["sign"] for cell in cells if (match := mark.fullmatch(cell.text))]
        some = _having(mark, cells) if len(signs) > len(set(signs)) else []
        if reading.guesses(some, "a keyword and a mark"):
            cells = _without(mark, cells)
    return cells


def _nearly_all(
    mark: re.Pattern[str], cells: Sequence[Cell], share: float = _NEARLY_ALL
) -> list[re.Match[str]]:
    """The matches in a sample of the cells, or none if too few of them match."""
    found = [mark.fullmatch(cell.text) for cell in sample(cells)]
    return [match for match in found if match] if most(found, share) else []


def _having(mark: re.Pattern[str], cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if mark.fullmatch(cell.text)]


def _stay_apart(found: Sequence[re.Match[str]]) -> bool:
    """“Room 1” and “Room 2” need their numbers."""
    return len({match["word"].rstrip() for match in found}) >= _NEARLY_ALL * len(found)


def _without(mark: re.Pattern[str], cells: Sequence[Cell]) -> list[Cell]:
    return [
        next(parts(cell, [match["word"]]), cell) if (match := mark.fullmatch(cell.text)) else cell
        for cell in cells
    ]
