"""One list while it is read: what the user chose, and the account that the user will get."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

from inkref.content.clover.lists.choices import ListChoices
from inkref.content.clover.lists.keyword import MAX_KEYWORDS
from inkref.problems import InputError, Problems, Spot, quoted, refusal

_MOST_NAMED = 4
_MOST_LINES = 2 * MAX_KEYWORDS

_Item = TypeVar("_Item")


@dataclass
class Reading:
    path: Path
    choices: ListChoices
    problems: Problems
    sources: list[str] = field(default_factory=list)
    """Where the keywords came from, such as “columns A–D”."""
    remarks: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Singular phrases, such as “column E (notes)”."""
    language_remark: str = ""
    used_columns: bool = False
    """Whether the list had columns or keys for the user's choice to apply to."""
    doubts: set[str] = field(default_factory=set)
    """The other readings that were offered, so that a list in many parts offers each once."""

    def account(self) -> str:
        """The rest of the sentence that starts “16 keywords”."""
        left_out = list(dict.fromkeys(self.left_out))
        clauses = [f" from {listed(self.sources)}" if self.sources else "", *self.remarks]
        if left_out:
            clauses.append(
                f"{listed(left_out, 8)} {'is' if len(left_out) == 1 else 'are'} left out"
            )
        if self.language_remark:
            clauses.append(self.language_remark)
        return "; ".join(dict.fromkeys(clauses))

    def within_limit(self, lines: Iterable[_Item]) -> list[_Item]:
        """All the lines, rows or pieces, unless they are far too many for a deck."""
        some = list(islice(lines, _MOST_LINES + 1))
        if len(some) > _MOST_LINES:
            raise too_many(Spot(str(self.path), 1), "this list has far more")
        return some


def too_many(spot: Spot, excess: str) -> InputError:
    message = f"a deck can hold at most {MAX_KEYWORDS:,} keywords, and {excess}"
    return refusal("list-reading", message, spot, "Make several smaller decks.")


def listed(phrases: Sequence[str], most: int = _MOST_NAMED) -> str:
    """“A, B and C”, or “A, B, C and 7 more”."""
    named = list(dict.fromkeys(phrases))
    if len(named) > most:
        named[most - 1 :] = [f"{len(named) - most + 1:,} more"]
    return " and ".join(filter(None, (", ".join(named[:-1]), named[-1])))


def names_of(texts: Iterable[str]) -> str:
    return listed([quoted(text) for text in texts])
