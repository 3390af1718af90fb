"""VogonZendo's trees, board and official rule, from a photograph."""

from collections.abc import Sequence

from inkref.camera.zendo.reading import Reading
from inkref.content.zendo.clauses import ClauseDeck
from inkref.content.zendo.official_rules import OfficialRule
from inkref.files.folders import Folder
from inkref.problems import refusal


def read_photo(
    data: bytes, deck: ClauseDeck, rules: Sequence[OfficialRule], layouts: Folder
) -> Reading:
    """Reads a picture file's bytes, given what the kit was printed from. Any thread may call it.

    Raises an InputError if the extra `camera` is missing, if the file is no picture or is too
    large, or if nothing in it has a stamp.
    """
    try:
        from inkref.camera.zendo.reader import read
    except ImportError:
        remedy = 'In the inkref folder, run: pip install ".[camera]"'
        message = "reading photos needs the “camera” extra"
        raise refusal("extra-missing", message, remedy=remedy) from None
    return read(data, deck, rules, layouts)
