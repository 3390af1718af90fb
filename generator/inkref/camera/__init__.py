"""Reads a game from a photograph of the table, by what `kits` prints and `photo` finds."""
