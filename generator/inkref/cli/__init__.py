"""The `inkref` command. Each module parses its arguments, calls the library and prints."""

import atexit
import gc

import click

from inkref.cli.commands import LazyGroup
from inkref.cli.console import forgiving_console

_OBJECTS_BETWEEN_SWEEPS = 100_000

_zendo = LazyGroup(
    "zendo",
    ("check", "read", "judge", "score", "compare", "playtest"),
    help="Referee and playtest VogonZendo.",
)
_clover = LazyGroup(
    "clover",
    ("clue", "score", "legends", "solve", "playtest"),
    help="Referee and playtest So Clover!",
)
inkref = LazyGroup(
    "inkref",
    ("pdf", "deck", "expansion", "table", "studio", "init", "lint", "export", "calibrate"),
    help="Print So Clover! and VogonZendo, and referee them. Start with “inkref pdf”.",
    commands=[_zendo, _clover],
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(package_name="inkref")(inkref)


def main() -> None:
    # A run makes many small boxes and few cycles, so Python's usual sweeps would find nothing.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    atexit.register(gc.freeze)
    with forgiving_console():
        # On Windows click would take the summary “~red” for a home folder, and “*” for files.
        inkref(prog_name="inkref", windows_expand_args=False)
