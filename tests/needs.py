"""What some tests need besides Python packages. Without it they are skipped, and say why."""

import subprocess
import sys
from contextlib import suppress

import pytest
from filelock import FileLock
from platformdirs import user_cache_path

CACHE = user_cache_path("inkref-tests")
DOWNLOAD_SECONDS = 240

unix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="need Unix signals. Run them on Linux or macOS."
)


def skip_without(what, remedy):
    pytest.skip(f"need {what}. {remedy}")


def fetching(name):
    """A lock. Test processes run side by side, so one fetches while the others wait."""
    CACHE.mkdir(parents=True, exist_ok=True)
    return FileLock(CACHE / f"{name}.lock")


def fetch_with(*module_and_arguments):
    """Runs a module of this Python. The caller looks whether that brought what it needs."""
    command = [sys.executable, "-m", *module_and_arguments]
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, capture_output=True, timeout=DOWNLOAD_SECONDS)
