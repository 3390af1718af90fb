"""`Kit` describes what a game prints, and `Job` holds the files and choices of one run."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from inkref.content.project import report_strays
from inkref.content.rulebooks import Rulebook, load_rulebook
from inkref.files.choices import NO_CHOICES, ReadingChoices
from inkref.files.folders import PROJECT_FILE, Folder
from inkref.files.nodes import Node
from inkref.kits.print_log import PrintLog
from inkref.layout.boxes import Face
from inkref.layout.design import Design, TemplateSpec
from inkref.layout.images import PRINT_DPI
from inkref.layout.pages.parts import Part
from inkref.layout.translation.phrases import Phrase
from inkref.layout.translation.translation import Translation
from inkref.problems import Problems, Spot

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Kit:
    """All that printing, linting and exporting need to know of a game."""

    name: str
    title: str
    parts: Mapping[str, Callable[["Job"], Part]]
    """In the order in which they print."""
    card_parts: Sequence[str]
    """Those that an export holds unless others are asked for."""
    loose_parts: Sequence[str] = field(default=(), kw_only=True)
    """Those that share one box, where they lie loose."""
    accent: str = "ink"
    wash: str = "paper"
    """Palette names, for the rulebook's headings and for the bands of its tables."""
    figures: Mapping[str, Callable[[Node, "Job"], Face]] = field(default_factory=dict)
    """The kinds of rulebook block that this kit's components draw."""
    check: Callable[["Job"], None] = lambda job: None
    """Finds the faults that laying the parts out does not show."""
    remember: Callable[["Job", Sequence[Part], PrintLog], PrintLog] = lambda job, parts, log: log
    """Adds to the print log whatever a later run needs to make the same parts."""
    preface: Callable[["Job"], Sequence[Phrase]] = lambda job: ()
    """A heading and its points, to come before the rulebook's own text."""
    rare_phrases: Sequence[Phrase] = ()
    """Only some runs print these, and a translator needs them all the same."""
    has_start_page: bool = True
    opens_first_game: bool = field(default=False, kw_only=True)
    """Whether a first game's file is worth a sheet for the banner and the steps of assembly."""
    sources: Callable[[], Iterable[Path]] = tuple
    """The files outside the project's folders that it was last made from."""

    @property
    def cover(self) -> TemplateSpec:
        return TemplateSpec(f"{self.name}-cover", "title tagline facts fact")

    @property
    def header(self) -> TemplateSpec:
        return TemplateSpec(f"{self.name}-header", "title")


@dataclass
class Job:
    """The files and choices of one run. Each file is read once, and only if it is needed."""

    kits: Mapping[str, Kit]
    content: Folder
    layouts: Folder
    problems: Problems
    lists: Sequence[Path] = ()
    """Lists of cards that were named, to stand in for those of the content folder."""
    seed: int = 0
    dpi: float = PRINT_DPI
    players: int | None = None
    """A table that the content must be enough for."""
    earlier: Mapping[str, PrintLog] = field(default_factory=dict)
    """Each kit's log from the last run."""
    keep_cards: bool = False
    """Whether cards that are already printed stay as they were dealt, though their list changed."""
    choices: ReadingChoices = NO_CHOICES
    """How to read the lists."""
    translation: Translation = field(default_factory=Translation)
    house: Sequence[str] = ()
    """The house rules to print for, each such as `board=4`."""
    palette: Mapping[str, str] = field(default_factory=dict)
    """Colours that stand in for the theme's."""
    loaded: dict[object, Any] = field(default_factory=dict, init=False)

    @cached_property
    def design(self) -> Design:
        project = self.content.own and self.content.own.parent
        has_layouts = (
            project and (project / PROJECT_FILE).is_file() and (project / "layouts").is_dir()
        )
        if has_layouts and self.layouts.own is None:
            remedy = f"To use them too, add: --layouts {project}"
            self.problems.warn(
                "layouts-unused", "this project’s layouts are not used", Spot(str(project)), remedy
            )
        design = Design(self.layouts, self.problems, self.dpi, self.translation)
        design.theme.palette.update(self.palette)
        return design

    def translated(self, translation: Translation) -> "Job":
        """The same job in another language. It shares the files that have been read."""
        job = replace(self, translation=translation)
        job.loaded = self.loaded
        return job

    def once(self, key: object, make: Callable[[], T]) -> T:
        """Returns what `make` gave the first time that this job was asked for the key."""
        if key not in self.loaded:
            self.loaded[key] = make()
        value: T = self.loaded[key]
        return value

    def rulebook(self, name: str) -> Rulebook:
        return self.once(name, lambda: load_rulebook(name, self.content, self.problems))

    def parts(self, kit: Kit, names: Iterable[str] | None = None) -> list[Part]:
        """By default, all. One that cannot be made is left out, with its faults in `problems`."""
        report_strays(self.content, self.problems)
        parts = []
        for name in names or kit.parts:
            with self.problems.collecting():
                parts.append(kit.parts[name](self))
        if parts:
            self.design.finish(kit.sources())
        return parts


def once_a_job(load: Callable[[Job], T]) -> Callable[[Job], T]:
    return lambda job: job.once(load, lambda: load(job))
