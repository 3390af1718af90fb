"""These run the real model, on fewer boards than usual."""

from functools import partial

import pytest

from bench.clover_lists import LISTS
from inkref.content.clover.lists.keyword import Keyword
from inkref.playtest.clover import bots as trials
from inkref.playtest.clover.bots import judge_list
from inkref.playtest.clover.bots.verdict import ListVerdict
from inkref.playtest.statistics import Estimate
from inkref.problems import Spot

BREEDS = """Beagle Poodle Labrador Bulldog Terrier Collie Spaniel Dachshund Greyhound Husky Pug
Boxer Mastiff Retriever Chihuahua Dalmatian Rottweiler Doberman Corgi Whippet""".split()  # noqa: SIM905
BROAD = """Sofa Couch Xqzt Volcano Pickle Judge Violin Tractor Ghost Snow Camera Whale Dentist Coin
Rose Tennis Robot Pirate Ladder Moon Shoe Library Spider Wedding""".split()  # noqa: SIM905


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    """Most of the time would go on reading the whole built-in list."""
    some = trials._built_in()[::10]
    monkeypatch.setattr(trials, "_built_in", lambda: some)
    monkeypatch.setattr("inkref.cli.clover.playtest.judge_list", partial(judge_list, boards=30))


def test_a_narrow_list_is_hard_and_mixing_is_advised(run, write, embedding_model):
    path = write("dogs.txt", "\n".join(BREEDS))
    command = "clover", "playtest", "--bots", "--keywords", path, "--mix", "--write", "mixed.txt"
    bots = run(*command, "--json").json["bots"]
    assert bots["rating"] == "hard" and bots["score"]["high"] < bots["built_in"]["low"]
    assert bots["mixing"]["helps"] and bots["dropping"] is None
    mixed = run("lint", "mixed.txt", "--json").json["keywords"]
    assert mixed == BREEDS + bots["mixing"]["keywords"] and len(mixed) == 40


def test_a_broad_list_is_not_hard_and_only_its_planted_words_are_weak(embedding_model):
    deck, steps = [Keyword(word, Spot()) for word in BROAD], {}
    verdict = judge_list(deck, boards=30, progress=steps.__setitem__)
    assert verdict.rating != "hard" and "pictures" not in verdict.caution
    assert verdict.as_json()["weakest"] == [
        {"keyword": "Couch", "reason": "mixed up with Sofa"},
        {"keyword": "Xqzt", "reason": "no clue reaches it"},
    ]
    assert set(steps.values()) == {1}
    assert judge_list(deck, boards=30) == verdict


@pytest.mark.slow
@pytest.mark.parametrize(("name", "is_hard"), [("coats", True), ("farm", False), ("films", False)])
def test_one_kind_is_hard_in_any_words_and_one_theme_is_not(name, is_hard, embedding_model):
    """Bomber, Duster and Bolero are coats only in company."""
    words = (LISTS["tuned"]["narrow"] | LISTS["tuned"]["broad"])[name].split(", ")
    verdict = judge_list([Keyword(word, Spot()) for word in words], boards=60)
    assert (verdict.rating == "hard") == is_hard == ("know little of most" in verdict.caution)


@pytest.mark.parametrize(
    ("gap", "unfamiliar", "rating"),
    [(-1.2, 0.2, "harder"), (-1.2, 0.6, "hard"), (-0.8, 0.9, "harder"), (-1.6, 0, "hard")],
)
def test_a_smaller_gap_makes_a_list_of_unknown_words_hard(gap, unfamiliar, rating):
    sure = Estimate(gap, gap - 0.1, gap + 0.1, 500)
    assert (
        ListVerdict(sure, sure, sure, [], [], None, None, False, unfamiliar, False).rating == rating
    )


def test_the_built_in_list_is_not_compared_with_itself(embedding_model):
    verdict = judge_list(trials._built_in(), boards=5)
    assert verdict.score == verdict.built_in and "Built-in list" not in dict(verdict.scores)


@pytest.mark.parametrize(
    ("words", "options", "kind"),
    [
        (BREEDS[:19], (), "keywords-too-few"),
        (BREEDS, ("--language", "sv"), "language-unknown"),
        (BREEDS, ("--model", "some/model"), "model-unreachable"),
    ],
)
def test_without_bots_the_rest_is_still_reported(run, write, monkeypatch, words, options, kind):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setattr("inkref.meaning.embeddings.hf_hub_download", offline)
    path = write("dogs.txt", "\n".join(words))
    answer = run("clover", "playtest", "--bots", "--keywords", path, *options, "--json", status=1)
    assert [p["kind"] for p in answer.json["problems"] if p["severity"] == "error"] == [kind]
    assert answer.json["keywords"] == len(words) and "bots" not in answer.json
