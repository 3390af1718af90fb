"""Finds what a designer keeps for themselves or for another tool, and no card should show."""

import re
from collections.abc import Callable, Collection, Mapping
from itertools import count, takewhile

from inkref.content.deck.colours import colour_in
from inkref.content.deck.headings import Purpose, purpose_of
from inkref.content.headings import has_word, in_order, words_for, words_of
from inkref.files.pictures import looks_like_picture
from inkref.files.tables.headed import HeadedTable

Column = Mapping[int, str]
"""Its texts, by the number of the record."""

SLUG = re.compile(r"[A-Za-z0-9]+([_-][A-Za-z0-9]+)+|[a-z0-9]+")

_FOR_A_PROGRAM = re.compile(
    r"""\S+\.(html?|css|ya?ml|json|rb|js|py|gd|tscn|tres|tex|ttf|otf|wav|mp3|ogg)
    |[\[{][\[{\s]*".*[\]}]
    |\#([0-9a-f]{2}){3,4}
    |\S*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}""",
    re.IGNORECASE | re.VERBOSE,
)
_SENTENCE = re.compile(r"( [^ ]*){3}|[。！？]")
_MEASURE = re.compile(r"[-+\d.,]+ ?(px|pt|mm|em|%)?")
_SHORT = 0.67
_TICKS = frozenset(["yes", "no", "y", "n", "true", "false", "x", "✓", "✔"])


def column_of(table: HeadedTable, at: int) -> Column:
    return {n: row.cells[at].text for n, row in enumerate(table.records) if at in row.cells}


def is_box(text: str) -> bool:
    """As a spreadsheet or a program saves a tick box."""
    return text.casefold() in ("true", "false")


def is_switch(heading: str, column: Column) -> bool:
    """Whether it says which rows another tool should print."""
    return _are_ticks("switch", heading, column, _TICKS | {"0", "1"})


def may_drop_rows(heading: str, column: Column) -> bool:
    """Such as “Active”, or a status that says “cut”. It may be part of the game all the same."""
    texts = {text.casefold() for text in column.values()}
    if purpose_of(heading)[0] == Purpose.NOTE:
        return any(word in words_for("dropped") for text in texts for word in words_of(text)[:1])
    return "".join(words_of(heading)) in words_for("perhaps-switch") and texts <= _TICKS


def side_tables_in(table: HeadedTable) -> list[set[int]]:
    """Each lies beyond an empty column: a second list under the same headings, or a tally."""
    headings = {n: heading.text for n, heading in table.headings.items()}
    found = []
    for start in (n for n in sorted(headings)[1:] if n - 1 not in headings):
        side = set(takewhile(headings.__contains__, count(start)))
        columns = {n: column for n in side if (column := column_of(table, n))}
        if start not in columns:
            continue
        is_again = {headings[n] for n in side} <= {headings[n] for n in headings if n < start}
        is_short = all(max(each) + 1 < _SHORT * len(table.records) for each in columns.values())
        labels = [text.casefold() for text in columns[start].values()]
        is_tally = any(purpose_of(headings[n])[0] == Purpose.COPIES for n in side - {start})
        is_labelled = mostly(_is_wordy, labels) and purpose_of(headings[start])[0] != Purpose.NOTE
        if is_again or (is_tally and is_labelled and (is_short or "total" in labels)):
            found.append(set(columns))
    return found


def bookkeeping_in(headings: Mapping[int, str], columns: Mapping[int, Column]) -> set[int]:
    found = {n for n in columns if _is_for_a_tool(headings[n], columns[n])}
    found |= translations_in(headings)
    # Of two columns with the same words, the one that is written for people stays.
    kept: list[Column] = []
    alike = {
        n: {r: text.casefold().replace("_", " ") for r, text in columns[n].items()} for n in columns
    }
    for n in sorted(columns.keys() - found, key=lambda n: _rank(headings[n], columns[n])):
        is_varied = len(set(columns[n].values())) > 2 and mostly(_is_wordy, columns[n].values())
        if is_varied and alike[n] in kept and purpose_of(headings[n])[0] not in _NOT_WORDS:
            found.add(n)
        elif purpose_of(headings[n])[0] not in _NOT_WORDS:
            kept.append(alike[n])
    return found if len(found) < len(columns) else set()


def mostly(test: Callable[[str], object], texts: Collection[str]) -> bool:
    """Whether over half pass. It stops once that is settled: the studio asks at every key."""
    passes_needed = len(texts) // 2 + 1
    fails_allowed = len(texts) - passes_needed
    for text in texts:
        if test(text):
            passes_needed -= 1
        else:
            fails_allowed -= 1
        if passes_needed == 0 or fails_allowed < 0:
            break
    return passes_needed == 0


_NOT_WORDS = (Purpose.PICTURE, Purpose.BACK, Purpose.COLOUR, Purpose.NOTE)


def _is_for_a_tool(heading: str, column: Column) -> bool:
    words, texts = words_of(heading), column.values()
    phrase = "".join("art" if word in words_for("picture") else word for word in words)
    if phrase.endswith("notprinted"):
        return True
    if phrase in words_for("work-phrase") or _are_ticks("progress", heading, column, _TICKS):
        return True
    if purpose_of(heading)[0] == Purpose.COLOUR and has_word(heading, "lettering"):
        return mostly(colour_in, texts)  # It is not the frame's.
    if purpose_of(heading)[0] in (Purpose.COLOUR, Purpose.BACK):
        are_foreign = mostly(
            lambda text: looks_like_picture(text) or re.search("=|{{", text), texts
        )
        return purpose_of(heading)[0] == Purpose.COLOUR and are_foreign
    if words[-1:] == ["id"] and purpose_of(heading)[0] is None and mostly(_is_wordy, texts):
        return all(map(SLUG.fullmatch, texts))
    if re.search(r"(?i)\w(_| ?\()(old|unused)\)?$", heading):  # But not “Years old”.
        return True
    if mostly(_FOR_A_PROGRAM.fullmatch, texts) or is_switch(heading, column):
        return True
    if has_word(heading, "tool") and not mostly(_SENTENCE.search, texts):
        # A “Blast template” may be a “Large cone”.
        is_qualified = words[1:] == ["template"] and not has_word(heading, "tool-qualifier")
        return not (is_qualified and any(" " in text for text in texts))
    if has_word(heading, "styling") and mostly(_MEASURE.fullmatch, texts):
        return True
    if words[1:] and words[-1] in words_for("placing") and mostly(_MEASURE.fullmatch, texts):
        return any(
            purpose_of(word)[0] in (Purpose.PICTURE, Purpose.TEXT, Purpose.NAME) for word in words
        )
    return len(words) == 1 and has_word(heading, "language") and len(set(texts)) == 1


def _are_ticks(meaning: str, heading: str, column: Column, ticks: frozenset[str]) -> bool:
    words = set(words_of(heading)) - words_for("filler").keys()
    is_named_so = bool(words) and words <= words_for(meaning).keys()
    return is_named_so and {text.casefold() for text in column.values()} <= ticks


def translations_in(written: Mapping[int, str]) -> set[int]:
    """“name_fr” beside “name”. Where each has a language, the first language is kept.

    One such column alone is meant to be seen, as on a card for learning words.
    """
    headings = {n: words_of(text) for n, text in written.items()}
    codes = in_order("language-code")
    tagged = {
        n: (code, [word for word in words if word != code])
        for n, words in headings.items()
        for code in codes
        if words[1:] and code in (words[0], words[-1])
    }
    plain = [words for n, words in headings.items() if n not in tagged]
    found = set()
    for n, (code, rest) in tagged.items():
        first = next(its for its, other in tagged.values() if other == rest)
        if rest in plain or code != first:
            found.add(n)
    return found if len({tuple(tagged[n][1]) for n in found}) > 1 else set()


def _rank(heading: str, column: Column) -> tuple[bool, bool, int]:
    purpose, rank = purpose_of(heading)
    is_for_a_program = all("_" in text or text.islower() for text in column.values())
    has_gaps = any(" " in text for text in column.values())
    return is_for_a_program and not has_gaps, purpose in (None, Purpose.FOOTNOTE), rank


def _is_wordy(text: str) -> bool:
    return re.search(r"[^\W\d]{3}", text) is not None
