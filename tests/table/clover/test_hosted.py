import json

import pytest

from tests.table.running import new_clover
from tests.table.visitor import CLUES, WORDS, Visitor

ONE_WRONG = [*WORDS[:3], "Lamp", "Frog", *WORDS[5:]]


@pytest.fixture
def laptop(app):
    return Visitor.starting(app, new_clover("ABC"))


def knows(visitor):
    everything = json.dumps([visitor.view, visitor.record, visitor.client.get("/api/games").json])
    return [word for word in WORDS + CLUES if word in everything]


@pytest.mark.slow
def test_words_reach_no_other_screen_until_the_board_is_scored(app, laptop):
    own, rival = Visitor(app, laptop.id).sit(0), Visitor(app, laptop.id).sit(1)
    own.do("write", seat=0, solution=WORDS, clues=CLUES)
    laptop.do("score", board=0, right=2)
    assert knows(own) == WORDS + CLUES
    laptop.free(0)
    usurper = Visitor(app, laptop.id).sit(0)
    assert knows(laptop) == knows(rival) == knows(usurper) == []
    laptop.do("score", board=0, right=3)
    assert knows(rival) == WORDS + CLUES
    laptop.do("undo")
    assert knows(rival) == []


def test_a_laptop_passed_round_never_gets_words_back(laptop):
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    assert knows(laptop) == knows(laptop.sit(0)) == []
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    assert knows(laptop.sit(1)) == knows(laptop.sit(0)) == []


def test_a_phone_cannot_write_on_another_board(laptop):
    refused = laptop.sit(1).do("write", 400, seat=0, solution=WORDS, clues=CLUES)
    assert refused["message"] == "this screen plays for B alone"


def test_a_phone_scores_its_own_board_and_no_other(app, laptop):
    own, rival = Visitor(app, laptop.id).sit(0), Visitor(app, laptop.id).sit(1)
    own.do("write", seat=0, solution=WORDS, clues=CLUES)
    for fields in ({}, {"seat": 1}):
        refused = rival.do("score", 400, board=0, right=4, **fields)
        assert refused["message"] == "this screen plays for B alone"
    assert knows(rival) == []
    own.do("score", board=0, right=4)
    assert knows(rival) == WORDS + CLUES


def test_undo_passes_over_kept_words(open_app, app, laptop):
    own, rival = Visitor(app, laptop.id).sit(0), Visitor(app, laptop.id).sit(1)
    rival.do("score", board=1, right=2)
    assert own.do("write", seat=0, solution=WORDS, clues=CLUES)["undo"].endswith("on B’s board")
    view = rival.do("undo")
    assert (view["boards"][1]["right"], view["undo"]) == ([], None)
    assert rival.do("undo", 400)["message"] == "there is nothing to undo"
    assert rival.do("redo")["boards"][1]["right"] == [2]
    rival.do("undo")
    rival.do("score", board=1, right=3)
    assert (knows(own), knows(rival)) == (WORDS + CLUES, [])
    assert Visitor(open_app(), laptop.id).view["boards"] == laptop.view["boards"]


def test_redo_cannot_show_words_that_were_kept_since(laptop):
    laptop.do("score", board=0, right=4)
    laptop.do("undo")
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    laptop.do("redo", 400)
    assert knows(laptop) == []


def test_attempts_that_no_longer_fit_the_words_are_not_redone(open_app, laptop):
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    for right in (3, 4):
        laptop.do("score", board=0, right=right)
    laptop.do("lay-out", board=0, attempts=[{"words": ONE_WRONG}, {"words": WORDS}])
    assert laptop.do("write", seat=0, solution=WORDS, clues=[])["boards"][0]["attempts"]
    laptop.do("write", seat=0, solution=ONE_WRONG, clues=CLUES)
    view = laptop.do("undo")
    assert (view["redo"], view["boards"][0]["solution"]) == (None, ONE_WRONG)
    assert Visitor(open_app(), laptop.id).view["boards"] == view["boards"]


def test_attempts_cannot_be_used_to_guess_at_hidden_words(laptop):
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    guess = ["Sun", *"bcdefgh"]
    refused = laptop.do("lay-out", 400, board=0, attempts=[{"words": guess}])
    assert refused["message"] == "A’s board is not scored yet"


def test_what_cannot_have_happened_is_refused(laptop):
    assert "eight" in laptop.do("write", 400, seat=0, solution=WORDS[:7], clues=[])["message"]
    laptop.do("write", seat=0, solution=WORDS, clues=[])
    laptop.do("score", board=0, right=4)
    assert "no second" in laptop.do("score", 400, board=0, right=4)["message"]
    refused = laptop.do("lay-out", 400, board=0, attempts=[{"words": ONE_WRONG}])
    assert refused["message"] == "these attempts have 3 cards right, but the board was scored 4"


def test_the_record_scores_the_same_and_feeds_the_playtest(laptop, run, write):
    assert run("clover", "score", write("new.yaml", laptop.record), "--json").json["total"] == 0
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    for board, right in [(0, 3), (0, 4), (1, 4), (2, 0), (2, 1)]:
        laptop.do("score", board=board, right=right)
    view = laptop.do("lay-out", board=0, attempts=[{"words": ONE_WRONG}, {"words": WORDS}])
    record = write("game.yaml", laptop.record)
    assert run("clover", "score", record, "--json").json["total"] == view["total"] == 11
    assert "missed at the first attempt: Toast/King" in run("clover", "score", record).stdout
    run("clover", "playtest", record)


def test_a_game_joins_the_legends_once_however_it_is_saved(laptop, data, run, write):
    path = f"/api/clover/legends/{laptop.id}"
    assert "unfinished" in laptop.post(path, {}, 400)["message"]
    for board in range(3):
        laptop.do("score", board=board, right=4)
    laptop.post(path, {})
    laptop.do("undo")
    laptop.do("score", board=2, right=1)
    laptop.do("score", board=2, right=2)
    assert laptop.client.get(path).json["rankings"][0][0]["score"] == 14
    laptop.post(path, {})
    run("clover", "score", write("game.yaml", laptop.record), "--save", "--data", data)
    [[legend]] = laptop.client.get(path).json["rankings"]
    assert (legend["score"], legend["own"]) == (14, True)


def test_the_clue_check_and_completion_use_the_own_list(open_app, write):
    own = write("words.csv", "keyword,translations\nSun,soleil\nSand,sable\n")
    table = Visitor(open_app(keywords=[own]))
    question = {"clue": "soleil", "first": "sun", "second": "sand", "language": ""}
    assert table.post("/api/clover/clue", question)["verdict"] == "forbidden"
    assert table.client.get("/api/clover").json["keywords"] == ["Sand", "Sun"]


def scored_with_attempts(laptop, *attempts):
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    for right in (3, 4):
        laptop.do("score", board=0, right=right)
    return laptop.do("lay-out", board=0, attempts=[{"words": words} for words in attempts])


def test_a_corrected_keyword_is_corrected_in_the_attempts_too(laptop):
    scored_with_attempts(laptop, ONE_WRONG, WORDS)
    view = laptop.do("write", seat=0, solution=["Son", *WORDS[1:]], clues=CLUES, keepAttempts=True)
    assert view["boards"][0]["attempts"] == [["Son", *ONE_WRONG[1:]], ["Son", *WORDS[1:]]]


def test_a_first_attempt_is_kept_without_the_second(laptop, run, write):
    board = scored_with_attempts(laptop, ONE_WRONG)["boards"][0]
    assert (board["attempts"], board["right"], board["score"]) == ([ONE_WRONG], [3, 4], 4)
    assert run("clover", "score", write("game.yaml", laptop.record), "--json").json["total"] == 4


def test_an_early_score_is_corrected_and_the_later_ones_stay(laptop):
    scored_with_attempts(laptop, ONE_WRONG, WORDS)
    laptop.do("score", board=1, right=4)
    view = laptop.do("rescore", board=0, right=[3, 3])
    assert [board["score"] for board in view["boards"]] == [3, 6, 0]
    assert view["boards"][0]["attempts"] == [ONE_WRONG]
    assert laptop.do("undo")["boards"][0]["attempts"] == [ONE_WRONG, WORDS]
    laptop.do("rescore", 400, board=0, right=[4, 9])


def test_one_hidden_clue_is_changed_alone_and_the_rest_stay_hidden(laptop):
    laptop.do("write", seat=0, solution=WORDS, clues=CLUES)
    laptop.sit(0).do(
        "write", seat=0, solution=[""] * 8, clues=["", "Jam", "", ""], changesOnly=True
    )
    assert knows(laptop) == []
    board = laptop.do("score", board=0, right=4)["boards"][0]
    assert (board["solution"], board["clues"]) == (WORDS, ["Beach", "Jam", "Castle", "Storm"])


def test_a_keyword_is_found_without_its_accents(open_app, write):
    table = Visitor(open_app(keywords=[write("mots.txt", "Étoile\nEau\nLune\nMer")]))
    assert table.post("/api/clover/complete", {"typed": "eto", "language": ""}) == {
        "keywords": ["Étoile"]
    }
    typed = {"words": ["Etoile", "Soleil", ""], "language": ""}
    assert table.post("/api/clover/spell", typed)["words"] == ["Étoile", "Soleil", ""]


def test_an_attempt_typed_in_capitals_still_matches_a_sharp_s(laptop):
    laptop.do("write", seat=0, solution=["Straße", *WORDS[1:]], clues=CLUES)
    laptop.do("score", board=0, right=4)
    view = laptop.do("lay-out", board=0, attempts=[{"words": ["STRASSE", *WORDS[1:]]}])
    assert view["boards"][0]["attempts"] == [["Straße", *WORDS[1:]]]
