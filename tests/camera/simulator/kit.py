"""The exported pictures, as things to lay on a table."""

import cmath
import math
import re
from typing import NamedTuple

from click.testing import CliRunner
from PIL import Image

from inkref.cli import inkref

PARTS = ("clauses", "glue", "official", "board", "pieces", "tokens")


class Thing(NamedTuple):
    name: str
    picture: Image.Image
    width: float
    height: float
    middle: complex = 0
    turn: float = 0
    """Degrees clockwise."""

    def point(self, right, down):
        """From its middle."""
        return self.middle + complex(right, down) * turning(self.turn)

    @property
    def corners(self):
        signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
        return [self.point(x * self.width / 2, y * self.height / 2) for x, y in signs]

    def is_within(self, gap, other):
        """Whether no side of either keeps the two this far apart."""
        for turn in (self.turn, self.turn + 90, other.turn, other.turn + 90):
            own, its = ([(c / turning(turn)).real for c in t.corners] for t in (self, other))
            if min(own) - max(its) > gap or min(its) - max(own) > gap:
                return False
        return True


class Kit:
    """`kit["Adjacent to"]`, `kit["red piece"]`, `kit["board"]`, or a rule by its title."""

    def __init__(self, folder):
        fronts = (path for path in sorted(folder.glob("*.png")) if not path.stem.endswith("-back"))
        self._paths = {re.split(r"-\d{3}-", path.stem, maxsplit=1)[1]: path for path in fronts}
        self.folder, self._things = folder, {}

    @classmethod
    def exported(cls, folder, *options, parts=PARTS, dpi=200):
        only = [word for part in parts for word in ("--only", part)]
        command = ["export", "png", "zendo", *only, "--dpi", dpi, "--out", folder, *options]
        result = CliRunner().invoke(inkref, list(map(str, command)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return cls(folder / "png")

    def __getitem__(self, name):
        if name not in self._things:
            word = "-".join(re.findall("[a-z0-9]+", name.lower().replace("’", "")))
            with Image.open(self._paths[word]) as picture:
                width, height = (side * 25.4 / picture.info["dpi"][0] for side in picture.size)
                self._things[name] = Thing(name, picture.convert("RGB"), width, height)
        return self._things[name]


def turning(degrees):
    return cmath.rect(1, math.radians(degrees))


def moved(things, by=0, turn=0):
    """Turned about 0, and then moved."""
    return [t._replace(middle=t.middle * turning(turn) + by, turn=t.turn + turn) for t in things]


def beside(things, others, direction=1, gap=30):
    """The things, and the others pushed away from them in this direction until they are clear."""

    def middle(group):
        return sum(thing.middle for thing in group) / len(group)

    others = moved(others, middle(things) - middle(others))
    while any(one.is_within(gap, other) for one in things for other in others):
        others = moved(others, 8 * direction)
    return [*things, *others]
