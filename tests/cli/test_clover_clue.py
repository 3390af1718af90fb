import pytest


@pytest.mark.parametrize(
    ("clue", "verdict", "status"),
    [("beach", "allowed", 0), ("sunflower", "doubtful", 0), ("sunny", "forbidden", 1)],
)
def test_only_a_forbidden_clue_fails(run, clue, verdict, status):
    answer = run("clover", "clue", clue, "Sun", "Sand", "--json", status=status).json
    assert answer["verdict"] == verdict and clue in answer["reason"]


def test_the_content_gives_the_language_and_translations(run, write):
    write("mine/keywords.csv", "Word,Language,English\nCheval,fr,Horse\n")
    for clue, said in [("horse", "a translation"), ("chevaux", "forms of one word")]:
        result = run("clover", "clue", clue, "cheval", "Sable", "--content", "mine", status=1)
        assert said in result.stdout


def test_an_unknown_language_is_refused(run):
    result = run("clover", "clue", "a", "b", "c", "--language", "Frensh", status=1)
    assert "Did you mean “French”?" in result.stderr
