"""What the user can settle about a list or a deck from outside it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

AS_WRITTEN, TIDIED = WAYS_TO_READ = "as-written", "tidied"
GUESSES = ("reading-kept", "reading-tidied")
"""The kinds of problem that a way to read settles."""


@dataclass(frozen=True)
class ReadingChoices:
    columns: Sequence[str] = ()
    """The columns to take, each by its heading or its letter. With none, the file decides."""
    language: str = ""
    """The code for lists that name no language. With none, it is detected."""
    read: str = ""
    """One of `WAYS_TO_READ`. With none, each doubt gets a warning."""
    encoding: str = ""
    sheets: Sequence[str] = ()
    """The sheets of a workbook to take, hidden or not. With none, their headings decide."""
    parts: Sequence[tuple[str, str]] = ()
    """For a deck: columns, by heading or letter, each with its part. The later of two wins."""
    style: str = ""
    """For a deck: one of the built-in card's styles."""
    draft: bool = False
    """For a deck: whether a missing picture prints as a placeholder."""
    markup: bool = False
    """For a deck: whether **bold**, *italics* and [icons] in its texts are read as such."""

    @property
    def are_for_a_deck(self) -> bool:
        """Whether any was made that a keyword list cannot take."""
        return bool(self.parts or self.style or self.draft or self.markup)

    def in_language(self, language: str) -> "ReadingChoices":
        return replace(self, language=language or self.language)


NO_CHOICES = ReadingChoices()
