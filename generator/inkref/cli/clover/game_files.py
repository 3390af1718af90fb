"""Finds and reads the games for a playtest: records, saved games, and folders of either."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from inkref.clover.state import GameState
from inkref.content.clover.record import read_record
from inkref.files.folders import YAML_ENDINGS
from inkref.files.text import read_bytes, read_text
from inkref.playtest.clover.selection import PlayedGame
from inkref.problems import Problems, Spot, refusal
from inkref.table.clover.hosted import HostedClover, shown_games
from inkref.table.session.save_file import SAVES_FOLDER, read_save

_ENDINGS = (*YAML_ENDINGS, ".json")
_SAVE = re.compile(rb'\s*\{.*?"game"\s*:\s*"(\w+)".*?"(?:started|setup)"\s*:', re.DOTALL)
_RECORD = re.compile(r"""(?im)(^\s*|[{,]\s*)["']?boards["']?\s*:""")
_SAVE_HEAD = 500


def played_games(paths: Iterable[Path], problems: Problems) -> list[PlayedGame]:
    """A faulty file is an error if it was named, and is left out with a warning if it was found.

    Older files come first, and saved games last, since they are never behind their own records.
    """
    played: list[tuple[bool, float, PlayedGame]] = []
    for path, is_named in _files(paths, problems):
        found = Problems()
        with found.collecting():
            saved_as = _saved_game_name(path)
            if game := _game_in(path, saved_as, is_named, found):
                one = PlayedGame(game, str(path), is_named)
                played.append((bool(saved_as), path.stat().st_mtime, one))
        if is_named or not found.has_errors:
            problems.take_over(found)
        else:
            first = next(problem for problem in found if problem.severity == "error")
            message = f"left out of the report: {first.message}"
            problems.add(replace(first, message=message, severity="warning"))
    return [one for *_, one in sorted(played, key=lambda entry: entry[:2])]


def _files(paths: Iterable[Path], problems: Problems) -> Iterable[tuple[Path, bool]]:
    files: dict[Path, tuple[Path, bool]] = {}
    for path in paths:
        if not path.is_dir():
            files[path.resolve()] = path, True
            continue
        found = sorted([*path.glob("[!.]*"), *path.glob(f"{SAVES_FOLDER}/[!.]*")])
        inside = [file for file in found if file.suffix.casefold() in _ENDINGS and file.is_file()]
        if not inside:
            remedy = "Name a folder of records, or the one that “inkref table” saves in."
            problems.warn("games-none", "this folder holds no games", Spot(str(path)), remedy)
        for file in inside:
            files.setdefault(file.resolve(), (file, False))
    return files.values()


def _saved_game_name(path: Path) -> str:
    """Which game the table saved here, even if the file is damaged further on."""
    if save := _SAVE.match(read_bytes(path)[:_SAVE_HEAD]):
        return save[1].decode()
    named_by_table = re.fullmatch(r"(\w+)-[\d-]{10}-[0-9a-f]{8}\.json", path.name)
    return named_by_table[1] if named_by_table else ""


def _game_in(path: Path, saved_as: str, is_named: bool, problems: Problems) -> GameState | None:
    if saved_as == HostedClover.game:  # Reading takes no lock, so a table may be running.
        return shown_games([read_save(path, {saved_as: HostedClover.open})])[0]
    if saved_as and is_named:
        remedy = "Name a record or a saved game of So Clover!, or the whole folder."
        raise refusal(
            "game-other", "this saved game is not one of So Clover!", Spot(str(path)), remedy
        )
    if is_named or (not saved_as and _RECORD.search(read_text(path, Problems()))):
        return read_record(path, problems).game
    return None
