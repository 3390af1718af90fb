"""Finds the keywords among columns that no heading explains."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from inkref.clover.cards import WORDS_ON_A_CARD
from inkref.content.clover.detection.detect import detect_language, main_script
from inkref.content.clover.lists.cells import count_from_one, most, piece_count, sample, shared_case
from inkref.content.clover.lists.reading import Reading
from inkref.content.clover.lists.roles import Role, role_of
from inkref.content.clover.lists.tables.contents import Kind, kind_of
from inkref.files.tables.rows import Cell
from inkref.problems import quoted

_MOST_LANGUAGES = 8
_MANY_ROWS = 12
_SHORTEST_LIST_OF_HINTS = 3
_LONGEST_LIST_OF_HINTS = 7
_LONGEST_LIST_OF_ROLES = 10


class GuessedColumns(NamedTuple):
    keywords: list[int]
    translations: list[int]


def guess_columns(
    cells: Mapping[int, list[Cell]], has_header: bool, reading: Reading, name: Callable[[int], str]
) -> GuessedColumns:
    if (
        len(cells) < 2
        or all(len(column) == 1 for column in cells.values())
        or (reading.is_literal and not has_header)
    ):
        return GuessedColumns(list(cells), [])

    def doubt(taken: str, other_reading: str, others: Sequence[int]) -> None:
        flags = " ".join(f"--column {name(column)}" for column in others[:6])
        remedy = f"If {other_reading}, add {flags}{' and so on' * (len(others) > 6)}."
        reading.doubts_columns(taken, first.spot, remedy)

    kinds = {column: kind_of(some) for column, some in cells.items()}
    wordy = _wordy(cells, kinds)
    lists = [column for column in cells if kinds[column] == Kind.LISTS]
    if not wordy:
        order = [Kind.LISTS, Kind.PICTURES, Kind.NOTES, Kind.CATEGORIES, Kind.NUMBERS, Kind.MARKS]
        best = min(kinds.values(), key=order.index)
        alike = [column for column in cells if kinds[column] == best]
        return GuessedColumns(alike[:1] if best in (Kind.NOTES, Kind.CATEGORIES) else alike, [])
    lead, *rest = wordy
    first = cells[lead][0]
    if lists and not rest:
        if are_labels(cells[lead]):
            return GuessedColumns(lists, [])
        if are_hints([c.text for c in cells[lead]], list(map(piece_count, cells[lists[0]]))):
            doubt(f"{quoted(first.text)} is taken, and the words beside it are not",
                  "those are the keywords", lists)  # fmt: skip
            return GuessedColumns([lead], [])
        doubt(f"{quoted(first.text)} is taken for a category, and the words beside it for keywords",
              "it is the keyword", [lead])  # fmt: skip
        return GuessedColumns(lists, [])
    if not rest:
        notes = [column for column in cells if kinds[column] == Kind.NOTES]
        if notes and not has_header and are_labels(cells[lead]):
            taken = f"{quoted(first.text)} is taken, and the words beside it are left out as a note"
            reading.doubts_columns(
                taken, first.spot, "If those are the keywords, put commas between them."
            )
        return GuessedColumns(wordy, [])
    if languages := _languages_side_by_side([cells[column] for column in wordy]):
        own = reading.of_one_language(dict(zip(wordy, languages, strict=True)))
        return GuessedColumns(own, [column for column in wordy if column not in own])
    if not has_header and are_labels(cells[lead]):
        return GuessedColumns(rest, [])
    second = cells[rest[0]][0]
    beside = [cell for column in rest for cell in cells[column]]
    if _differs_in_case(cells[lead], beside) or _has_phrases_beside(cells[lead], beside):
        doubt(f"{quoted(first.text)} is taken, and {quoted(second.text)} is left out as a note",
              "all are keywords", wordy)  # fmt: skip
        return GuessedColumns([lead], [])
    if len(wordy) == 2:
        doubt(f"both {quoted(first.text)} and {quoted(second.text)} are taken as keywords",
              "the second is a translation or a note", [lead])  # fmt: skip
    elif _only_the_rest_repeat(cells[lead], [cells[column] for column in rest]):
        doubt(f"{quoted(first.text)} and the words beside it are all taken as keywords",
              "those are hints", [lead])  # fmt: skip
    return GuessedColumns(wordy, [])


def are_labels(cells: Sequence[Cell]) -> bool:
    """Whether these name the groups that stand beside them: “Animals”, “At sea:” or “Card 2”."""
    if len(cells) > 2 and count_from_one([cell.text for cell in cells]):
        return True
    return most([role_of(c.text) == Role.GROUP or c.text.endswith(":") for c in sample(cells)], 0.5)


def are_hints(words: Sequence[str], sizes: Sequence[int]) -> bool:
    """Short lists, many or all of one size, describe the word beside each, as on a Taboo card."""
    if len(sizes) >= _MANY_ROWS:
        return most([size <= _LONGEST_LIST_OF_HINTS for size in sizes])
    is_even = len(sizes) > 2 and len(set(sizes)) == 1 and sizes[0] != WORDS_ON_A_CARD
    return is_even and may_be_hints(words, sizes)


def may_be_hints(words: Sequence[str], sizes: Sequence[int]) -> bool:
    """A category has a known name or is in the plural, and mostly has a longer list."""
    kinds = [role_of(word) != Role.UNKNOWN or word[-1:] in "sS" for word in words]
    longest = _LONGEST_LIST_OF_ROLES if len(sizes) >= _MANY_ROWS else _LONGEST_LIST_OF_HINTS
    are_short = all(_SHORTEST_LIST_OF_HINTS <= size <= longest for size in sizes)
    return len(sizes) > 1 and are_short and not most(kinds, 0.5)


def _wordy(cells: Mapping[int, list[Cell]], kinds: Mapping[int, Kind]) -> list[int]:
    wordy = [column for column in cells if kinds[column] == Kind.WORDS]
    longest = max((len(cells[column]) for column in wordy), default=0)
    full = [column for column in wordy if 2 * len(cells[column]) > longest]
    if len(full) == 1:  # Beside one full column, a few scattered cells are remarks.
        topped = [c for c in wordy if _runs_from_top(cells[c], cells[full[0]])]
        return [c for c in topped if len(cells[c]) > 1 or len(topped) > 2 or c in full]
    # The ragged edge of a grid has too few cells to be judged: “007” there is a keyword.
    return [
        c for c in cells if c in wordy or (full and c > full[0] and len(cells[c]) < min(3, longest))
    ]


def _runs_from_top(short: Sequence[Cell], full: Sequence[Cell]) -> bool:
    return all(a.spot.line == b.spot.line for a, b in zip(short, full, strict=False))


def _differs_in_case(lead: Sequence[Cell], rest: Sequence[Cell]) -> bool:
    own, theirs = shared_case(lead), shared_case(rest, 0.6)
    return bool(own and theirs) and own != theirs


def _has_phrases_beside(lead: Sequence[Cell], rest: Sequence[Cell]) -> bool:
    words = [" " not in cell.text for cell in sample(lead)]
    phrases = [" " in cell.text for cell in sample(rest)]
    return len(lead) > WORDS_ON_A_CARD and most(words) and most(phrases)


def _only_the_rest_repeat(lead: Sequence[Cell], rest: Sequence[Sequence[Cell]]) -> bool:
    """One hint serves several keywords, while a list has each keyword once."""
    theirs = _share_of_repeats([cell for column in rest for cell in column])
    return len(lead) >= _MANY_ROWS and theirs > 0.1 and _share_of_repeats(lead) < theirs / 10


def _share_of_repeats(cells: Sequence[Cell]) -> float:
    return 1 - len({cell.text for cell in cells}) / len(cells)


def _languages_side_by_side(columns: Sequence[Sequence[Cell]]) -> list[str]:
    """Each column's language or script, if the columns are translations of each other."""
    texts = [[cell.text for cell in sample(column)] for column in columns]
    scripts = [main_script(column) for column in texts]
    if len(scripts) > 2 and set(scripts) == {"CJK", "HIRAGANA"}:
        return []  # A Japanese grid, of which some columns happen to have no kana.
    if all(scripts) and scripts[0] != scripts[1] and scripts == scripts[:2] * (len(scripts) // 2):
        pair = [detect_language(texts[index]) or scripts[index] for index in (0, 1)]
        return pair * (len(scripts) // 2)
    languages: list[str] = []
    for column in texts[: _MOST_LANGUAGES + 1]:
        language = detect_language(column)
        # A grid gives itself away by its second column, so its others are not looked up.
        if language is None or language in languages:
            return []
        languages.append(language)
    return languages if len(languages) == len(columns) else []
