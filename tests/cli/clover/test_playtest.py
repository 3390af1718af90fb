from pathlib import Path

import pytest

from tests.places import ROOT

WORDS = ["Sun", "Sunny", "Sofa", "Couch", "Bee", "Toast", "King", "Lighthouse"]


@pytest.fixture
def playtest(run, write):
    words = write("words.txt", "\n".join(WORDS))
    return lambda *more, **status: run("clover", "playtest", "--keywords", words, *more, **status)


def test_a_list_alone_gives_findings_lengths_and_overlap(playtest, write):
    answer = playtest("--against", write("other.txt", "BEE\nMoon\n"), "--json").json
    assert answer["lint"] == {"errors": 0, "warnings": 1}
    assert "one family" in answer["problems"][0]["message"]
    assert answer["lengths"]["counts"] == {"3": 2, "4": 2, "5": 3, "10": 1}
    assert answer["overlap"] == {"shared": ["Bee"], "only_here": 7, "only_there": 1}


def test_deals_depend_on_the_seed_alone(playtest):
    first, again, other = (playtest("--seed", n, "--json").json["deals"] for n in (1, 1, 2))
    assert first == again != other
    assert sorted(word for pair in first[0] for word in pair) == sorted(WORDS)


def test_a_list_too_short_to_deal_is_still_reported(run, write):
    text = run("clover", "playtest", "--keywords", write("a.txt", "Sun")).stdout
    assert "1 keyword." in text and "Sample deals" not in text


def test_one_game_gives_counts_and_no_ranking(playtest):
    record = ROOT / "examples/clover-game.yaml"
    text = playtest(record, record).stdout
    assert "1 decoy, 3 boards in 1 game: 4.0 points a board (too few games" in text
    assert "Blanket: 1 of 1" in text and "most often" not in text


def test_enough_games_give_a_ranking(playtest, write):
    text = (ROOT / "examples/clover-game.yaml").read_text(encoding="utf-8")
    records = [write(f"game{n}.yaml", f"{text}id: {n}") for n in range(5)]
    assert "most often misplaced:\n  Blanket: 5 of 5 (57%–100%)" in playtest(*records).stdout


def test_a_wrong_record_stops_the_report(playtest, write):
    result = playtest(write("game.yaml", "boards: [{right: [4, 4]}]"), status=1)
    assert "game.yaml:1" in result.stderr and result.stdout == ""


def test_close_meanings(playtest, embedding_model):
    pairs = playtest("--meaning", "--json").json["close_in_meaning"]
    assert ["Sofa", "Couch"] in [pair["keywords"] for pair in pairs]


def test_a_sample_deal_can_be_solved_from_its_cards(run):
    answer = run("clover", "playtest", "--json").json
    for pairs, cards in zip(answer["deals"], answer["deal_cards"], strict=True):
        corners = {(card[side - 1], card[side]) for card in cards for side in range(4)}
        assert len({word for card in cards for word in card}) == 20
        assert {(pairs[side - 1][1], pairs[side][0]) for side in range(4)} <= corners


def test_a_rare_word_draws_a_remark(run, write):
    text = run("clover", "playtest", "--keywords", write("a.txt", "Sun\nPhylactery")).stdout
    assert "players may not know:\n  Phylactery\n" in text


def test_the_list_is_written_without_the_dropped_keywords(playtest):
    answer = playtest(
        "--drop", "sunny", "Sofa", "--drop", "Bee,KING", "--write", "new.txt", "--json"
    )
    assert sorted(answer.json["dropped"]) == ["Bee", "King", "Sofa", "Sunny"]
    assert Path("new.txt").read_text() == "Sun\nCouch\nToast\nLighthouse\n"


def test_a_slip_in_dropping_writes_nothing(playtest, write):
    assert "Did you mean “Sofa”" in playtest("--drop", "Sofaa", "--write", "n.txt", status=1).stderr
    assert "--write" in playtest("--drop", "Sofa", status=2).stderr
    faulty = write("more.yaml", "- Moon\n- {keyword: [a]}")
    assert "not written" in playtest("--keywords", faulty, "--write", "n.txt", status=1).stderr
    assert not Path("n.txt").exists()
