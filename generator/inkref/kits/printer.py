"""How far the user's printer puts the back of a sheet from its front."""

from pathlib import Path

from inkref.files.nodes import FORMAT, Keys
from inkref.files.yaml_file import dump_yaml, read_yaml
from inkref.layout.pages.grids import EDGES
from inkref.layout.pages.printing import MAX_OFFSET
from inkref.problems import Problems
from inkref.storage import write_safely

Offset = tuple[float, float]
"""Millimetres to move each back to the right, and down."""

_FILE = "printer.yaml"
_KEYS = Keys(_FILE, optional=f"format {' '.join(EDGES)}")
_OFFSET_KEYS = Keys("a printer’s offset", "right down")


def saved_offsets(data_folder: Path, problems: Problems) -> dict[str, Offset]:
    """For each edge that a sheet may turn on."""
    path = data_folder / _FILE
    keys = read_yaml(path, problems).fields(_KEYS, problems) if path.exists() else {}
    offsets: dict[str, Offset] = {}
    for edge in keys.keys() & EDGES:
        moves = keys[edge].fields(_OFFSET_KEYS, problems)
        right, down = (moves[way].number(-MAX_OFFSET, MAX_OFFSET) for way in ("right", "down"))
        offsets[edge] = right, down
    return offsets


def save_offset(data_folder: Path, edge: str, offset: Offset, problems: Problems) -> Path:
    offsets = saved_offsets(data_folder, problems) | {edge: offset}
    problems.raise_errors()
    edges = {
        edge: {"right": round(right, 2), "down": round(down, 2)}
        for edge, (right, down) in sorted(offsets.items())
    }
    write_safely(data_folder / _FILE, dump_yaml({"format": FORMAT, **edges}).encode())
    return data_folder / _FILE
