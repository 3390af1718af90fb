"""A pytest plugin: which tests count as slow, and what a run says of those that it skipped."""

from collections import Counter

import pytest

_SLOW_FIXTURES = {"browser", "embedding_model", "noto", "start_table"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        if _SLOW_FIXTURES.intersection(test.fixturenames):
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
