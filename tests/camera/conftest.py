from pathlib import Path
from random import Random

import pytest

from tests.camera.simulator import Kit, photograph


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    return Kit.exported(tmp_path_factory.mktemp("kit"), dpi=130)


@pytest.fixture
def read(run):
    """Gives `zendo read` a small simulated photo of these things."""

    def read_things(things, *options, status=0, megapixels=1.2):
        Path("table.jpg").write_bytes(photograph(things, Random(1), megapixels, margin=30))
        return run("zendo", "read", "table.jpg", "--json", *options, status=status).json

    return read_things
