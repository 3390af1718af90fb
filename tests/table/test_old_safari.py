"""The pages keep to what Safari 15.4 has, as the manual says."""

import re

import pytest

from tests.places import ROOT

SOURCES = sorted(ROOT.glob("generator/inkref/*/web/**/*.*"))
TOO_NEW = {
    ".css": r"color-mix\(|@media[^{]*[<>]|overflow: clip|@container|\dcq[whib]|subgrid|light-dark\("
    r"|content:[^;]* / |&|@starting-style|\bfrom var\(",
    ".js": r"AbortSignal\.(timeout|any)|\.(toSorted|toReversed|toSpliced|groupBy|withResolvers)\("
    r"|\(\?<[=!]|popover|requestSubmit|checkVisibility|randomUUID|\.aria[A-Z]",
}


@pytest.mark.parametrize("ending", TOO_NEW)
def test_nothing_needs_a_newer_safari(ending):
    texts = {path.name: path.read_text("utf-8") for path in SOURCES if path.suffix == ending}
    assert len(texts) > 5
    found = {name: m[0] for name, text in texts.items() if (m := re.search(TOO_NEW[ending], text))}
    assert found == {}


@pytest.mark.parametrize("name", ["user-select", "mask"])
def test_properties_that_need_a_prefix_have_it(name):
    styles = "".join(path.read_text("utf-8") for path in SOURCES if path.suffix == ".css")
    assert styles.count(f" {name}:") == styles.count(f" -webkit-{name}:") > 0
