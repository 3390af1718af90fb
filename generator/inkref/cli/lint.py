from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import click

from inkref.cli import options, print_options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.deck_options import deck_options
from inkref.content.clover.lists.formats import is_keyword_list_name
from inkref.content.deck.recognition import is_deck, is_template
from inkref.content.zendo.additions import ADDITION, is_addition
from inkref.files.choices import ReadingChoices
from inkref.files.folders import (
    PROJECT_FILE,
    YAML_ENDINGS,
    Folder,
    content_folder,
    layouts_folder,
    project_here,
)
from inkref.files.yaml_file import read_yaml
from inkref.kits.catalogue import KITS
from inkref.kits.clover import CLOVER_KIT, keyword_cards
from inkref.kits.deck import deck_kit
from inkref.kits.kit import Job
from inkref.kits.lint import lint_kit, lint_translations
from inkref.layout.design import Dimensions
from inkref.layout.sizes import CardSize
from inkref.layout.translation.reading import TEXTS, own_languages, texts_role
from inkref.players import FEWEST_PLAYERS, MOST_PLAYERS
from inkref.problems import InputError, Problems, counted

_ROLE_BY_KEY = {
    "rules": "official-rules",
    "clauses": "clauses",
    "palette": "theme",
    "fonts": "theme",
}


@click.command("lint", cls=AnsweringCommand)
@click.argument(
    "files", type=options.PATH, nargs=-1, callback=options.expand_wildcards, metavar="[FILE]..."
)
@options.list_options
@options.layouts_option
@click.option(
    "--deck",
    "decks",
    type=options.PATH,
    multiple=True,
    metavar="FILE",
    help="Check this file as “inkref deck” would print it.",
)
@deck_options
@print_options.setting_option("size")
@click.option(
    "--players",
    type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS),
    help="Make it an error if the keywords, boards or clause cards are too few for this many.",
)
def lint(
    files: tuple[Path, ...],
    sources: options.Sources,
    decks: tuple[Path, ...],
    template: Path | None,
    size: CardSize | None,
    players: int | None,
    problems: Problems,
) -> Answer:
    """Find every problem in keyword lists, decks, content and layouts.

    A FILE is a keyword list, a deck, a content, layout or translation file, or a project folder.
    With none, the project here is checked, or else the built-in files.
    """
    choices, keywords, content, layouts = sources
    subject = _Subject(list(sources.folders()), list(keywords), list(decks), template, choices)
    for path in files:
        subject.add(path)
    if not (files or keywords or decks or content) and (project_here() / PROJECT_FILE).is_file():
        subject.add_decks_of(project_here())
    if subject.template and not subject.decks:
        raise click.UsageError("A template is checked with its cards: add --deck FILE.")
    job = Job(
        KITS,
        subject.folders[0],
        subject.folders[1],
        problems,
        subject.lists,
        players=players,
        choices=choices,
    )
    if size:
        job.design.resize(Dimensions(size))
    counts, data = [], {"keywords": list[str]()}
    if subject.decks:
        kits = [deck_kit(path, subject.template) for path in subject.decks]
        piles = [pile for kit in kits for part in lint_kit(kit, job) for pile in part.piles]
        data["cards"] = [cutout.name for pile in piles for cutout in pile.cutouts]
        counts.append(counted(len(data["cards"]), "card"))
    has_games = subject.has_games or (
        not subject.decks and (content or layouts or not subject.lists)
    )
    if has_games:
        for kit in KITS.values():
            lint_kit(kit, job)
        own = own_languages(job.content, is_keyword_list_name, problems)
        lint_translations(
            job, subject.translated or ([choices.language] if choices.language else own)
        )
    elif subject.lists:
        lint_kit(CLOVER_KIT, job, CLOVER_KIT.card_parts)
    if has_games or subject.lists:
        data["keywords"] = [keyword.text for keyword in keyword_cards.keywords(job)]
        counts.append(counted(len(data["keywords"]), "keyword"))
    verdict = problems.tally() if any(problems) else "no problems"
    return Answer(f"{' and '.join(counts)}; {verdict}.", data)


@dataclass
class _Subject:
    """What there is to check. `folders` has the content and the layouts."""

    folders: list[Folder]
    lists: list[Path]
    decks: list[Path]
    template: Path | None
    choices: ReadingChoices
    translated: list[str] = field(default_factory=list)
    has_games: bool = False
    """Whether anything bears on the two kits, other than a keyword list."""

    def add(self, path: Path) -> None:
        if path.is_dir() or path.name == PROJECT_FILE:
            project = path if path.is_dir() else path.parent
            self.add_decks_of(project)
            if self.has_games:
                self.folders = _folders_in(project)
        elif code := _translated_into(path):
            self.translated.append(code)
            self._name(0, texts_role(code), path)
        elif role := _role_of(path, self.folders):
            self._name(0 if self.folders[0].has(role) else 1, role, path)
        elif is_template(path):
            self.template = path
        elif is_addition(path):
            self.folders[0] = self.folders[0].without([path])
            self._name(0, ADDITION, path)
        elif self._is_deck(path):
            self.decks.append(path)
        else:
            self.lists.append(path)

    def add_decks_of(self, project: Path) -> None:
        is_project = (project / PROJECT_FILE).is_file()
        files = Folder(project, project).own_files() if is_project else []
        decks = [p for p in files if not (is_template(p) or is_addition(p)) and is_deck(p)]
        self.decks += decks
        self.has_games |= not decks or any((project / n).is_dir() for n in ("content", "layouts"))

    def _is_deck(self, path: Path) -> bool:
        is_said = self.template is not None or self.choices.are_for_a_deck
        return is_said or (not self.choices.columns and is_deck(path))

    def _name(self, which: int, role: str, path: Path) -> None:
        folder = self.folders[which]
        self.folders[which] = replace(folder, named=(*folder.named, (role, path)))
        self.has_games = True


def _folders_in(path: Path) -> list[Folder]:
    """A folder that is no project may hold content, layouts or both, as their names say."""
    content, layouts = content_folder(path), layouts_folder(path)
    if content.own != layouts.own or (path / PROJECT_FILE).is_file():
        return [content, layouts]
    files = set(content.own_files())
    looks = {file for file in files if layouts.has(file.name.casefold().split(".")[0])}
    return [content.without(looks), layouts.without(files - looks)]


def _translated_into(path: Path) -> str | None:
    """The language of a file of texts: the one that it names, or else that of its folder."""
    if path.suffix.casefold() not in YAML_ENDINGS:
        return None
    keys = {}
    with suppress(InputError):
        keys = read_yaml(path, Problems()).entries()
    has_texts = TEXTS in keys and isinstance(keys[TEXTS].value, dict)
    if has_texts and "language" in keys:
        return keys["language"].language()
    folder = path.resolve().parent
    return folder.name if folder.parent.name == "languages" and path.stem == TEXTS else None


def _role_of(path: Path, folders: list[Folder]) -> str | None:
    """Which built-in file this stands in for, by its name or else its keys. None for a list."""
    stem = path.stem.casefold()
    if path.suffix.casefold() not in YAML_ENDINGS or stem.startswith("keywords"):
        return None
    if any(folder.has(stem) for folder in folders):
        return stem
    with suppress(InputError):
        keys = read_yaml(path, Problems()).entries()
        return next((role for key, role in _ROLE_BY_KEY.items() if key in keys), None)
    return None
