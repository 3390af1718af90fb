"""What a program can rely on, asked of whichever inkref is installed.

`python tests/release_answers.py` installs each release from its commit, and stores its answers and
its layouts in tests/data/releases. Add a release to COMMITS when it is made.
"""

import contextlib
import importlib
import inspect
import json
import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click
from click.testing import CliRunner
from flask import Flask

from inkref.cli import inkref

COMMITS = {"1": "4cb8716", "2": "e2d0bc7"}
DATA = Path(__file__).resolve().parent / "data"
RELEASES = DATA / "releases"

FILES = {
    "words.txt": "Apple\nBread\nCloud\nDrum\nEagle\nFlute\nGrape\nHouse\n",
    "other.txt": "Apple\nBread\nCloud\nDrum\nEagle\nFlute\nGrape\nIgloo\n",
    "cards.csv": "name,text,copies\nGull,Draw a card.,1\nCrab,Pass.,2\n",
    "broken.yaml": "players: [\n",
}
_CARDS = "clover --only cards --keywords words.txt"
_BOARD = "--board ...../...../..R../...../....."
# Each runs in a folder of its own. Of several, the last one answers.
COMMAND_LINES = f"""\
pdf clover --keywords words.txt
pdf zendo --paper a4
pdf {_CARDS}
pdf {_CARDS} --paper letter --ink low --backs none
pdf {_CARDS} --paper a4; pdf clover --only cards --keywords other.txt --paper a4 --changed
pdf clover --only cards --keywords missing.txt
deck cards.csv
deck missing.csv
expansion words.txt --paper a4
expansion missing.txt
export png {_CARDS} --dpi 30
export png zendo --only glue --dpi 30
export svg {_CARDS}
export tts {_CARDS} --dpi 30
export tts {_CARDS} --only boards --dpi 30
export tts clover --keywords words.txt --dpi 30
export png --deck cards.csv --dpi 30
export tts --deck cards.csv --dpi 30
export png clover --keywords missing.txt
calibrate
calibrate --save 1 2
init mine
init mine --all
init mine --deck
init mine --language de
init words.txt
lint words.txt
lint --deck cards.csv
lint broken.yaml
zendo check 'not red next to blue'
zendo check 'not Red and Blue or Green'
zendo check 'red blue'
zendo judge 'not red next to blue' {_BOARD} --play 'blue c4'
zendo judge 'not red next to blue' {_BOARD} --play 'blue a1'
zendo judge 'not red next to blue' {_BOARD}
zendo judge 'not red' --board nonsense
zendo score zendo-game.yaml --review
zendo score broken.yaml
zendo compare 'not red' --official 'not blue'
zendo compare 'red blue' --official 'not blue'
zendo playtest --games 4 --jobs 1
zendo playtest --games 4 --jobs 1 --save-game 1 game.yaml
zendo playtest --games 4 --jobs 1 --report report.pdf --apply revised
zendo playtest --games 4 --jobs 1 --report report.pdf
zendo playtest --official nonsense
clover clue sunny Sun Sand
clover clue beach Sun Sand
clover score clover-game.yaml
clover score clover-game.yaml --save; clover legends --pdf
clover score broken.yaml
clover playtest --keywords words.txt --against other.txt --deals 5
clover playtest clover-game.yaml --keywords words.txt --deals 5
clover playtest --keywords missing.txt""".splitlines()


def run_in(folder, command_line):
    """The exit status, the names of the files written, and the JSON's fields with their types."""
    for name, text in FILES.items():
        (folder / name).write_text(text)
    for record in DATA.glob("format-1/*-game.yaml"):
        shutil.copy(record, folder)
    given = set(folder.iterdir())
    runner = CliRunner(env={"INKREF_DATA": str(folder / "data")})
    with contextlib.chdir(folder):
        for line in command_line.split("; "):
            result = runner.invoke(inkref, [*shlex.split(line), "--json"], catch_exceptions=False)
    written = [path for path in folder.rglob("*") if path.is_file() and path not in given]
    names = {re.sub("[0-9a-f]{8,}", "DIGEST", p.relative_to(folder).as_posix()) for p in written}
    return {
        "status": result.exit_code,
        "files": sorted(name for name in names if not name.endswith(".lock")),
        "fields": sorted(set(_fields(json.loads(result.stdout or "{}")))),
    }


def _fields(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from _fields(inner, f"{path}.{'*' if re.fullmatch('.by_[a-z]+', path) else key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(inner, f"{path}[]")
    elif value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


def usage(command=inkref, name="inkref"):
    """Each thing that a command line may hold, as a line of text."""
    yield name
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        for flag in [*each.opts, *each.secondary_opts]:
            said = (
                f"{name} <{arguments.index(each) + 1}>" if each in arguments else f"{name} {flag}"
            )
            is_flag = getattr(each, "is_flag", False)
            yield said if is_flag else f"{said} with {max(each.nargs, 1)} value"
            yield from [f"{said} may be left out"] * (not each.required)
            yield from [f"{said} may be repeated"] * (each.multiple or each.nargs < 0)
            yield from (f"{said} {choice}" for choice in getattr(each.type, "choices", ()))
    if isinstance(command, click.Group):
        for inner in command.list_commands(None):
            yield from usage(command.get_command(None, inner), f"{name} {inner}")


def python_names():
    """Each public name, and each way in which a call may give or omit an argument."""
    for package in map(importlib.import_module, ("inkref.clover", "inkref.zendo")):
        for name in package.__all__:
            thing, path = getattr(package, name), f"{package.__name__}.{name}"
            yield from _calls(thing, path)
            if inspect.isclass(thing) and name != "Rule":  # Its insides are not public.
                own = [kind for kind in thing.__mro__ if kind.__module__.startswith("inkref")]
                members = {m for kind in own for m in (*vars(kind), *inspect.get_annotations(kind))}
                for member in (member for member in members if member[0] != "_"):
                    yield from _calls(getattr(thing, member, None), f"{path}.{member}")


def _calls(thing, path):
    yield path
    with contextlib.suppress(TypeError, ValueError):  # It is no function.
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            yield f"{path}({each.name})"
            yield from [f"{path}({each.name}) is at {place}"] * (each.kind < each.KEYWORD_ONLY)
            yield from [f"{path}({each.name}) may be left out"] * (each.default is not each.empty)


def routes(folder):
    """Each method and path of the table and the studio, which start and at once stop."""
    for site in {"table", "studio"} & set(inkref.list_commands(None)):
        with (
            contextlib.chdir(folder),
            patch("waitress.server.ThreadedTaskDispatcher"),
            patch("waitress.server.TcpWSGIServer"),
            patch.object(Flask, "__init__", autospec=True, side_effect=Flask.__init__) as made,
        ):
            line = f"{site} --port 0 --no-browser --data games"
            CliRunner().invoke(inkref, line, catch_exceptions=False)
        for rule in made.call_args.args[0].url_map.iter_rules():
            path = re.sub("<.*?>", "<>", rule.rule)
            yield from (f"{site} {method} {path}" for method in rule.methods - {"HEAD", "OPTIONS"})


def version():
    return CliRunner().invoke(inkref, ["--version"]).stdout.split()[-1]


def _store_answers(path):
    runs = {}
    for line in COMMAND_LINES:
        with TemporaryDirectory() as folder:
            runs[line] = run_in(Path(folder), line)
    with TemporaryDirectory() as folder:
        served = sorted(routes(folder))
    answers = {
        "version": version(),
        "usage": sorted(usage()),
        "python": sorted(python_names()),
        "routes": served,
        "runs": {line: run for line, run in runs.items() if run["status"] != 2},
    }
    path.write_text(json.dumps(answers, indent=1) + "\n")
    _store_lists(path.with_name("lists.jsonl"))


def sample_lists():
    folders = (DATA / name for name in ("keyword-lists", "list-shapes", "as-written"))
    return sorted(
        p
        for each in folders
        for p in each.iterdir()
        if p.stem not in ("expected", ".gitattributes")
    )


def _store_lists(path):
    """The keywords of each sample list that prints, and the cards that they are dealt to."""
    lines = []
    for file in sample_lists():
        with TemporaryDirectory() as out:
            linted = CliRunner().invoke(inkref, ["lint", str(file), "--json"])
            only_cards = ["pdf", "clover", "--only", "cards", "--paper", "a4", "--out", out]
            CliRunner().invoke(inkref, [*only_cards, "--keywords", str(file)])
            for log in Path(out).glob(".printed-*.json"):
                answer = {
                    "list": file.relative_to(DATA).as_posix(),
                    "keywords": json.loads(linted.stdout)["keywords"],
                    "cards": json.loads(log.read_text("utf-8"))["keyword_cards"],
                }
                lines.append(json.dumps(answer, ensure_ascii=False) + "\n")
    path.write_text("".join(lines), "utf-8")


def _remake():
    from inkref.layout.checks.edits import RELEASED_LINES, line_digests

    for release, commit in COMMITS.items():
        with TemporaryDirectory() as scratch:
            source, python = Path(scratch, "source"), Path(scratch, "bin/python")
            archive = ["git", "archive", "--output", f"{source}.zip", commit]
            subprocess.run(archive, cwd=DATA.parents[1], check=True)
            shutil.unpack_archive(f"{source}.zip", source)
            shutil.copytree(source / "layouts", RELEASES / release / "layouts", dirs_exist_ok=True)
            venv.create(scratch)
            pip = [sys.executable, "-m", "pip", "--python", python]
            subprocess.run([*pip, "install", "--quiet", "--no-compile", source], check=True)
            isolated = [python, "-I", __file__]  # PYTHONPATH could put today's code first.
            subprocess.run([*isolated, RELEASES / release / "answers.json"], check=True)
    digests = {}
    for path in RELEASES.glob("*/layouts/*.yaml"):
        digests.setdefault(path.stem, set()).update(*line_digests(path.read_text("utf-8")).values())
    lines = (" ".join([role, *sorted(digests[role])]) + "\n" for role in sorted(digests))
    RELEASED_LINES.write_text("".join(lines))


if __name__ == "__main__":
    _store_answers(Path(sys.argv[1])) if sys.argv[1:] else _remake()
