"""A pytest plugin: which tests count as slow, and what a run says of those that it skipped."""

from collections import Counter

import pytest

from tests.places import ROOT

_SLOW_FIXTURES = {"browser", "embedding_model", "noto", "start_table"}
# These lay out whole kits, play many games, or read many lists and other languages' words.
_SLOW_PLACES = [
    ROOT / "tests" / place
    for place in (
        "cli/test_designer_commands.py",
        "cli/zendo/test_playtest.py",
        "content/clover/lists/test_any_shape.py",
        "content/clover/lists/test_other_languages.py",
        "content/clover/lists/test_released.py",
        "content/clover/test_clue_checker.py",
        "content/clover/test_detection.py",
        "content/clover/test_keywords.py",
        "kits/clover/test_keyword_cards.py",
        "kits/deck/test_finish.py",
        "kits/deck/test_shapes.py",
        "kits/test_first_game.py",
        "kits/test_kits.py",
        "kits/test_languages.py",
        "layout/checks",
        "layout/pages/test_changes.py",
        "layout/test_images.py",
        "playtest/zendo/advice/test_advice.py",
        "render/test_exports.py",
        "studio",
        "table/clover/test_hosted.py",
        "table/clover/test_report_routes.py",
        "table/test_command.py",
        "table/zendo/test_on_screen.py",
        "test_docs.py",
        "test_problems.py",
        "test_releases.py",
        "zendo/analysis/test_comparison.py",
        "zendo/bots/test_expert.py",
    )
]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        in_slow_place = any(map(test.path.is_relative_to, _SLOW_PLACES))
        if in_slow_place or _SLOW_FIXTURES.intersection(test.fixturenames):
            test.add_marker("slow")


def pytest_sessionfinish(session):
    if session.config.option.no_skips and _skips(session.config):
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter, config):
    if skips := _skips(config):
        failing = config.option.no_skips
        title = "skipped, which fails this run" if failing else "skipped, and how to run them"
        terminalreporter.section(title, red=failing, yellow=not failing)
        for reason, count in skips.items():
            terminalreporter.line(f"{count:4}  {reason}")


def _skips(config):
    """How many tests were skipped for each reason."""
    reports = config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", [])
    return Counter(report.longrepr[2].removeprefix("Skipped: ") for report in reports)
