"""A list that a release read as its writer meant reads the same, and gives the same cards."""

import json

import pytest
import yaml

from inkref.kits.clover.dealing import deal, words_on
from tests.places import DATA


def answers_of(release):
    lines = (DATA / "releases" / release / "lists.jsonl").read_text("utf-8").splitlines()
    return {answer["list"]: answer for answer in map(json.loads, lines)}


def is_as_meant(answer):
    path = DATA / answer["list"]
    meant = yaml.safe_load(path.with_name("expected.yaml").read_text("utf-8"))[path.name]
    return sorted(answer["keywords"]) == sorted(map(str, meant.get("keywords", ())))


# Where both were right, the later one's cards hold. A print log keeps those of the earlier.
RIGHT = {
    name: answer
    for release in ("1", "2")
    for name, answer in answers_of(release).items()
    if is_as_meant(answer)
}


@pytest.mark.parametrize("name", RIGHT)
def test_its_keywords_and_its_cards_stay(read, name):
    outcome = read(DATA / name)
    assert outcome.words == RIGHT[name]["keywords"]
    assert list(map(words_on, deal(outcome.keywords, seed=0))) == RIGHT[name]["cards"]


def test_release_1_read_every_awkward_list_as_written():
    awkward = [answer for name, answer in answers_of("1").items() if name.startswith("as-written")]
    assert len(awkward) == 15 and all(map(is_as_meant, awkward))
