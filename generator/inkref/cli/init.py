from pathlib import Path

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import PATH
from inkref.content.project import start_project
from inkref.problems import Problems


@click.command("init", cls=AnsweringCommand)
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--all", "everything", is_flag=True, help="Copy every layout and rulebook too.")
def init(folder: Path, everything: bool, problems: Problems) -> Answer:
    """Make a project folder to edit. No file that is there is changed."""
    written, kept = start_project(folder, everything)
    lines = [*(f"wrote {path}" for path in written), *(f"kept  {path}" for path in kept)]
    lines.append(f"Edit these, then run “inkref lint” and “inkref pdf” in {folder}.")
    data = {"files": list(map(str, written)), "kept": list(map(str, kept))}
    return Answer("\n".join(lines), data)
