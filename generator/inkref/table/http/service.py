"""What the table needs in order to offer a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import ClassVar, Protocol

from flask import Blueprint

from inkref.files.choices import NO_CHOICES, ReadingChoices
from inkref.files.folders import Folder
from inkref.problems import Problems
from inkref.table.session.form import Form, Json
from inkref.table.session.store import GameStore


@dataclass(frozen=True)
class TableOptions:
    content: Folder
    layouts: Folder
    keyword_lists: Sequence[Path] = ()
    house_settings: Sequence[str] = ()
    choices: ReadingChoices = NO_CHOICES


class GameService(Protocol):
    """It reads its content once, when the table starts."""

    name: ClassVar[str]
    title: ClassVar[str]

    def __init__(self, options: TableOptions, problems: Problems) -> None: ...

    def facts(self) -> Json:
        """The sizes, names and wording that the pages would otherwise have to repeat."""

    def setup(self, request: Form, store: GameStore, chance: Random) -> Json:
        """All that a new game starts from, so that it never needs the content again."""

    def routes(self, store: GameStore) -> Blueprint:
        """What the pages ask, other than a game's moves. They go under `/api/NAME`."""
