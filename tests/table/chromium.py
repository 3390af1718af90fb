"""Starts an installed Chromium or Chrome, or else fetches Playwright's into the user's cache."""

import shutil
from functools import cache

from playwright.sync_api import Error

from tests.needs import fetch_with, fetching, skip_without

_NAMES = (
    "chromium-headless-shell",  # The same engine, with less to start for each page.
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


def installed_chromium():
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch_chromium(playwright):
    if installed := installed_chromium():
        return playwright.chromium.launch(executable_path=installed, args=_OFFLINE)
    _fetch_once()
    try:
        return playwright.chromium.launch(args=_OFFLINE)
    except Error:  # The download failed, or the system lacks a library that it needs.
        skip_without("Chromium", "Install Google Chrome, or: sudo apt-get install chromium")


@cache
def _fetch_once():
    with fetching("chromium"):
        fetch_with("playwright", "install", "--only-shell", "chromium")
