"""A subject is one set of cards that the studio shows and prints: a game's, or a deck."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from inkref.content.deck.cards import DECK_ENDINGS
from inkref.content.deck.remembered import STYLES
from inkref.files.choices import ReadingChoices
from inkref.kits.catalogue import KITS
from inkref.kits.deck import chosen_kit, deck_kit
from inkref.kits.deck.maker import Pick
from inkref.kits.kit import Job, Kit
from inkref.kits.print_log import read_print_logs
from inkref.kits.settings import Settings, read_saved
from inkref.layout.images import PRINT_DPI
from inkref.layout.translation.reading import load_translation
from inkref.problems import Problems, quoted, refusal
from inkref.studio.decks import template_files
from inkref.studio.project import Project
from inkref.studio.settings import DEFAULTS
from inkref.table.http.artist import SCREEN_DPI

_COLOURS = {
    "clover": ("sprout", "leaf", "mint", "forest", "ink", "paper"),
    "zendo": ("night", "gold", "parchment", "teal", "plum", "amber"),
}
_COLOURS_OF_A_DECK = ("ink", "paper", "parchment", "gold")
_DECK_TEMPLATES = ("deck-card", *(f"deck-card-{style}" for style in STYLES[1:]))
_TEMPLATES_WITH_BACKS = {"clover": ("clover-card",), "zendo": ("zendo-clause", "zendo-official")}


class Subject(NamedTuple):
    name: str
    kit: Kit
    settings: Settings
    palette: Mapping[str, str]
    """A deck's own colours. A game has the theme's, which the table shows too."""
    colours: Sequence[str]
    """Those of the palette that its cards show."""
    templates: Sequence[str]
    """The layouts that hold its cards' backs."""
    own_template: Path | None = None
    """A deck's, which holds its back instead."""
    deck: Path | None = None

    def picking(self, pick: Pick) -> "Subject":
        """A deck with only some of its cards laid out. A game has them all."""
        return (
            self._replace(kit=deck_kit(self.deck, self.own_template, pick)) if self.deck else self
        )

    def only(self, cards: Sequence[str]) -> "Subject":
        """As `inkref deck --card` takes them."""
        if not (self.deck and cards):
            return self
        return self._replace(kit=chosen_kit(self.deck, self.own_template, cards))

    def job(self, project: Project, problems: Problems, is_for_screen: bool = False) -> Job:
        """Cards that were printed once stay as they were dealt, so that a reprint matches them."""
        language = self.settings["language"]
        return Job(
            {**KITS, self.kit.name: self.kit},
            project.content,
            project.layouts,
            problems,
            dpi=SCREEN_DPI if is_for_screen else PRINT_DPI,
            earlier=read_print_logs(project.output, [self.kit.name]),
            keep_cards=True,
            palette=self.palette,
            choices=ReadingChoices(language=language),
            translation=load_translation(language, project.content, problems),
        )


def subject_named(name: str, project: Project) -> Subject:
    """A game's name, or that of a deck's file."""
    saved, palette = read_saved(project.root, name, Problems())
    settings = DEFAULTS | saved
    if name in KITS:
        return Subject(
            name, KITS[name], settings, palette, _COLOURS[name], _TEMPLATES_WITH_BACKS[name]
        )
    if (path := project.path(name)).suffix.casefold() not in DECK_ENDINGS:
        raise refusal("file-missing", f"the studio has no cards called {quoted(name)}")
    templates = template_files(project) if settings["template"] else []
    template = next((each for each in templates if each.name == settings["template"]), None)
    kit = deck_kit(path, template)
    return Subject(
        name, kit, settings, palette, _COLOURS_OF_A_DECK, _DECK_TEMPLATES, template, path
    )
