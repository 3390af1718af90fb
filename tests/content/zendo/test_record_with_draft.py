import pytest

from tests.places import DATA

SAMPLE = DATA / "format-2" / "zendo-game.yaml"


def test_the_draft_is_replayed_and_told(run):
    answer = run("zendo", "score", SAMPLE, "--json").json
    # Ada lays out four clause cards and Clerk two. Yellow c3 breaks Clerk's tree.
    assert (answer["scores"], answer["winners"]) == ({"Ada": 5, "Clerk": 1}, ["Ada"])
    assert (answer["guided"], answer["bots"]) == (True, {"Clerk": "sloppy"})
    told = [step["text"] for step in answer["steps"]]
    assert told[4:6] == ["Ada takes Blue", "Clerk discards Yellow"]
    assert told[15] == "Clerk lays out `not (Yellow or Green)` and takes 2 tokens"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("picks: [Red, Piece", "picks: [Red, Red", 9, "Red is not in Ada’s hand"),
        ("picks: [Red, Piece", "picks: [Piece", 9, "a draft has 7 picks, and this is 6"),
        ("picks: [Red, Piece", "picks: [Red Blue, Piece", 9, "is not one clause card"),
        ("{discard: '2'}", "{discrad: '2'}", 9, "or a discard of one"),
        ("hand: [Red, Red,", "hand: [Red,", 8, "dealt 7 cards, and this is 6"),
        ("    hand: [Red", "    #", 7, "“hand” and “picks” go together"),
        ("    bot: sloppy", "    cards: [Green]", 12, "already says which cards"),
        ("picks: [Red, Piece", "picks: [Red, {discard: Piece}", 10, "not drafted: Piece"),
        ("guided: true", "guided: perhaps", 3, "perhaps"),
        ("format: 2", "format: 9", 1, "format 9"),
    ],
)
def test_a_draft_that_cannot_have_happened_is_refused_at_its_line(
    run, write, old, new, line, message
):
    record = write("game.yaml", SAMPLE.read_text("utf-8").replace(old, new))
    output = run("zendo", "score", record, status=1).output
    assert f"game.yaml:{line}" in output and message in output
    assert output.count("error:") == 1


def test_a_draft_is_given_for_every_player_or_for_none(run, write):
    lines = SAMPLE.read_text("utf-8").splitlines()
    record = write("game.yaml", "\n".join(lines[:12] + lines[14:]))
    assert "whole hand of every player" in run("zendo", "score", record, status=1).output
