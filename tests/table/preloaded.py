"""Importing this loads what every table loads at its start. Tests fork their tables from it."""

import gc

import inkref.cli.serving
import inkref.cli.studio
import inkref.cli.table
import inkref.studio.app  # noqa: F401
from inkref.clover.clues import dictionaries
from inkref.languages import ENGLISH

dictionaries.load(ENGLISH)
gc.freeze()
