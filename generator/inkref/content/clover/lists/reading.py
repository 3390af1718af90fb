"""One list while it is read: what may be done to it, and the account that the user will get.

There are three kinds of evidence. What the user said settles a cell. The file's syntax may be
removed (`Reading.removes`). The look of the words only raises a warning (`Reading.guesses`).
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

from inkref.content.clover.lists.keyword import MAX_KEYWORDS
from inkref.files.choices import AS_WRITTEN, TIDIED, ReadingChoices
from inkref.files.pictures import PictureFinder
from inkref.files.tables.rows import Cell
from inkref.problems import InputError, Problems, Spot, listed, quoted, refusal

MOST_LINES = 2 * MAX_KEYWORDS

_Item = TypeVar("_Item")


@dataclass
class Reading:
    path: Path
    choices: ReadingChoices
    problems: Problems
    sources: list[str] = field(default_factory=list)
    """Where the keywords came from, such as “columns A–D”."""
    remarks: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Singular phrases, such as “column E (notes)”."""
    language_remark: str = ""
    used_columns: bool = False
    """Whether the list had columns or keys for the user's choice to apply to."""
    kept_headings: set[Spot] = field(default_factory=set)
    """The lines that look like headings, and print."""
    _doubted: set[Spot] = field(default_factory=set)

    @property
    def is_literal(self) -> bool:
        return self.choices.read == AS_WRITTEN

    @cached_property
    def pictures(self) -> PictureFinder:
        return PictureFinder([self.path.parent])

    def removes(self, syntax: str) -> bool:
        """Whether to remove this syntax, such as “the bullets”. If so, the account names it."""
        if not self.is_literal:
            self.remarks.append(f"without {syntax}")
        return not self.is_literal

    def guesses(self, cells: Sequence[Cell], what: str, is_sure: bool = False) -> bool:
        """Whether to take each cell for `what` it looks like, such as “a heading”.

        Unless the user chose, only a nearly certain guess is taken, and either way it warns.
        """
        if not cells or self.is_literal:
            return False
        first, others = cells[0], f", like {len(cells) - 1:,} more" * (len(cells) > 1)
        is_taken = is_sure or self.choices.read == TIDIED
        if is_taken:
            self.remarks.append(f"{quoted(first.text)} is taken for {what}{others}")
        if self.choices.read or (first.spot in self._doubted and not is_taken):
            return is_taken
        self._doubted.add(first.spot)
        if is_taken:
            remedy = f"If that is wrong, add --read {AS_WRITTEN}. If it is right, --read {TIDIED}."
            self.problems.warn("reading-tidied", self.remarks[-1], first.spot, remedy)
        else:
            message = f"{quoted(first.text)} looks like {what}, but prints as written{others}"
            remedy = f"If so, add --read {TIDIED}. If not, --read {AS_WRITTEN}."
            self.problems.warn("reading-kept", message, first.spot, remedy)
        return is_taken

    def doubts_columns(self, taken: str, spot: Spot | None, remedy: str) -> None:
        """Warn that other columns or keys could be the keywords, unless the user has chosen."""
        if not (self.choices.columns or self.choices.read):
            message = f"this can be read in two ways: {taken}"
            self.problems.warn("reading-columns", message, spot, remedy, cause=(self.path, remedy))

    def of_one_language(self, languages: Mapping[_Item, str]) -> list[_Item]:
        """The sheets, columns or keys in the user's language; or else in that of the first."""
        offered = list(languages.values())
        wanted = self.choices.language if self.choices.language in offered else offered[0]
        return [part for part, language in languages.items() if language == wanted]

    def account(self) -> str:
        """The rest of the sentence that starts “16 keywords”."""
        clauses = [f" from {some_of(self.sources)}" if self.sources else "", *self.remarks]
        if self.left_out:
            verb = "are" if len(set(self.left_out)) > 1 else "is"
            clauses.append(f"{some_of(self.left_out, 8)} {verb} left out")
        return "; ".join(dict.fromkeys([*clauses, *filter(None, [self.language_remark])]))

    def within_limit(self, lines: Iterable[_Item]) -> list[_Item]:
        """All the lines, rows or pieces, unless they are far too many for a deck."""
        some = list(islice(lines, MOST_LINES + 1))
        if len(some) > MOST_LINES:
            raise too_many(Spot(str(self.path), 1), "this list has far more")
        return some


def too_many(spot: Spot, excess: str) -> InputError:
    message = f"a deck can hold at most {MAX_KEYWORDS:,} keywords, and {excess}"
    return refusal("over-limit", message, spot, "Make several smaller decks.")


def some_of(phrases: Iterable[str], most: int = 4) -> str:
    return listed(list(dict.fromkeys(phrases)), most=most)


def names_of(texts: Iterable[str]) -> str:
    return some_of(map(quoted, texts))
