"""Starts an installed Chromium or Chrome, and installs one first if there is none."""

import os
import shutil
import subprocess
import sys
import tempfile
from getpass import getuser
from pathlib import Path

from filelock import FileLock

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_OFFLINE = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def launch_chromium(playwright):
    # Test processes run side by side. One installs, and the others wait until it is done.
    with FileLock(Path(tempfile.gettempdir(), f"inkref-chromium-{getuser()}.lock")):
        if not _installed(playwright):
            _install()
    return playwright.chromium.launch(executable_path=_installed(playwright), args=_OFFLINE)


def _installed(playwright):
    return next(filter(None, map(shutil.which, (*_NAMES, playwright.chromium.executable_path))), "")


def _install():
    if shutil.which("apt-get") and os.geteuid() == 0 and _is_debian():
        apt = ["apt-get", "--yes", "--quiet", "--option", "DPkg::Lock::Timeout=300"]
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for words in (["update"], ["install", "--no-install-recommends", "chromium"]):
            subprocess.run([*apt, *words], env=unattended, check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def _is_debian():
    return "ID=debian" in Path("/etc/os-release").read_text().splitlines()
