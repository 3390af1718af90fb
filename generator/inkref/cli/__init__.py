"""The `inkref` command. Each module parses its arguments, calls the library and prints."""

import io
import sys

import click

from inkref.cli.commands import LazyGroup

_zendo = LazyGroup(
    "zendo",
    help="Referee and playtest VogonZendo.",
    modules={
        "check": "zendo_check",
        "judge": "zendo_judge",
        "score": "zendo_score",
        "compare": "zendo_compare",
        "playtest": "zendo_playtest",
    },
)
_clover = LazyGroup(
    "clover",
    help="Referee and playtest So Clover!",
    modules={
        "clue": "clover_clue",
        "score": "clover_score",
        "legends": "clover_legends",
        "playtest": "clover_playtest",
    },
)
inkref = LazyGroup(
    "inkref",
    help="Print So Clover! and VogonZendo, and referee them. Start with “inkref pdf”.",
    modules={name: name for name in ("pdf", "table", "init", "lint", "export", "calibrate")},
    commands=[_zendo, _clover],
    context_settings={"help_option_names": ["-h", "--help"]},
)
click.version_option(package_name="inkref")(inkref)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console that lacks a character must not end the run.
            stream.reconfigure(errors="replace")
    inkref(prog_name="inkref")
