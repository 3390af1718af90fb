import json

import pytest

from inkref.zendo import Summary
from tests.table.running import new_zendo
from tests.table.visitor import TREES, Visitor

OWN_CARDS = """
add:
  - {name: Warm, colours: [red, yellow], also: [hot]}
  - {name: Côté, spaces: [a1, a2]}
  - {name: Diagonal to, steps: [[1, 1], [-1, -1]]}
"""


def test_a_token_that_moves_is_explained_and_the_pieces_marked(app):
    table = Visitor.with_trees_laid(app)
    event = table.do("attempt", seat=0, play="green c3")["events"][-1]
    assert event["payments"] == ["B pays A: B’s tree allows no green piece"]
    assert event["cards"] == [[1, 0], [1, 1]]
    assert event["marked"] == [{"colour": "green", "space": "c3"}]
    assert table.tokens == [4, 0, 1]


def test_a_slip_is_refused_and_changes_nothing(app):
    table = Visitor.with_trees_laid(app)
    before = table.view
    assert table.do("attempt", 400, seat=1, play="red c3")["message"] == "it is A’s turn"
    assert "no claim to answer" in table.do("agree", 400, seat=1)["message"]
    assert table.view == before


def test_a_changed_tree_leaves_the_others_and_counts_as_if_laid_first(open_app, run, write):
    app = open_app()
    table = Visitor.with_trees_laid(app, ("Piece", "not (Red or Blue)", "not Yellow"))
    Visitor(app, table.id).sit(2).do("summarise", 400, seat=1, summary="Red", change=True)
    Visitor(app, table.id).sit(1).do("summarise", seat=1, summary="not Green", change=True)
    readings = [player["reading"] for player in table.view["players"]]
    assert (readings, table.tokens) == (["Piece", "not Green", "not Yellow"], [1, 1, 1])
    assert table.do("undo", agreed=True)["players"][1]["reading"] == "not (Red or Blue)"
    table.do("redo")
    table.do("attempt", seat=0, play="green c3")
    table.pass_to_the_end()
    scored = run("zendo", "score", write("game.yaml", table.record), "--json").json
    assert list(scored["scores"].values()) == Visitor(open_app(), table.id).tokens == [2, 0, 1]


def test_a_tree_may_change_while_others_are_being_entered(app):
    table = Visitor.starting(app, new_zendo("ABC"))
    assert "no tree" in table.do("summarise", 400, seat=0, summary="Red", change=True)["message"]
    table.do("summarise", seat=0, summary="Red")
    table.do("summarise", 400, seat=0, summary="Blue")
    table.do("summarise", 400, seat=0, summary=" or ".join(["Red"] * 8), change=True)
    table.do("summarise", seat=1, summary="Blue", version=1)
    table.do("summarise", seat=0, summary="Red or Blue", change=True, version=1)
    assert table.tokens == [2, 1, 0]


@pytest.mark.parametrize("deed", ["attempt", "claim"])
def test_no_tree_changes_once_play_has_begun(app, deed):
    table = Visitor.with_trees_laid(app)
    assert not table.do(deed, seat=0, play="red a1")["treesMayChange"]
    refused = table.do("summarise", 400, seat=1, summary="Red", change=True)
    assert refused["message"] == "a tree cannot change once play has begun"
    assert table.do("undo")["treesMayChange"]


def test_a_claim_is_settled_when_the_last_rival_answers(app):
    table = Visitor.with_trees_laid(app)
    assert table.do("claim", seat=0)["toAnswer"] == [1, 2]
    assert table.do("propose", seat=2, play="red a1")["toAnswer"] == [1]
    view = table.do("agree", seat=1)
    assert (view["phase"], view["forced"]) == ("forced", [{"colour": "red", "space": "a1"}])
    assert table.do("undo")["toAnswer"] == [1]


def test_a_rival_who_agreed_to_one_claim_is_asked_about_the_next(app):
    table = Visitor.with_trees_laid(app)
    table.do("claim", seat=0)
    table.do("agree", seat=1)
    assert table.do("agree", seat=2)["negative"]
    assert table.do("claim", seat=0)["toAnswer"] == [1, 2]


def test_what_is_sent_does_not_depend_on_which_plays_are_legal(app):
    """Two games that differ only in what a card means: one claim is true, and the other false."""
    sent = []
    for house in ("whole-board", "new-breaches"):
        table = Visitor.with_trees_laid(app, ("Piece", "not Green"), judge=house)
        views = [table.do("attempt", seat=0, play="green c3"), table.do("claim", seat=1)]
        views.append(table.do("settle"))
        sent.append([view | {"id": "", "started": "", "stamp": "", "house": ""} for view in views])
        table.pass_to_the_end()
        false_claims = [miss["text"] for miss in table.view["review"]]
        was_false = any("B’s claim of no positive play" in text for text in false_claims)
        assert was_false == (house == "new-breaches")
    assert sent[0] == sent[1]


def test_no_tree_is_paraphrased_until_the_end(app):
    table = Visitor.with_trees_laid(app)
    table.do("attempt", seat=0, play="green c3")
    sentences = [Summary.parse(tree).sentence[1:-1] for tree in TREES[:2]]
    built = [table.post(f"/api/zendo/tree/{table.id}", {"text": tree}) for tree in TREES]
    during = json.dumps([built, table.record, *(table.sit(seat).view for seat in (None, 0, 1))])
    assert not any(sentence in during for sentence in sentences)
    table.sit(None).pass_to_the_end()
    assert all(sentence in json.dumps(table.view) for sentence in sentences)


def test_during_a_game_the_quick_check_judges_one_play_and_the_players_are_told(app):
    table = Visitor.with_trees_laid(app)
    question = {"summary": TREES[0], "house": table.view["house"], "pieces": ["red c3", "blue c4"]}
    answer = table.post("/api/zendo/check", question)
    assert (answer["verdict"]["legal"], answer["legal"]) == (False, None)
    assert "the red on c3" in answer["verdict"]["reasons"][0]
    assert table.view["seatNews"] == ["Somebody used the quick check before move 1"]
    table.do("put-away")
    assert "put away" in table.do("claim", 400, seat=0)["message"]
    assert len(table.post("/api/zendo/check", question)["legal"]) == 92


def test_the_quick_check_maps_what_is_legal_by_both_tree_and_rule(app, run):
    question = {"summary": "not yellow", "official": "rival-colours", "pieces": ["red c3"]}
    answer = Visitor(app).post("/api/zendo/check", question | {"house": new_zendo("")["house"]})
    board = ["--board", "...../...../..R../...../....."]
    judged = run("zendo", "judge", "not yellow", "--official", "rival-colours", *board, "--json")
    assert [f"{play['colour']} {play['space']}" for play in answer["legal"]] == judged.json["plays"]


def test_the_rule_and_the_first_player_are_drawn(app):
    request = new_zendo("ABC", official=None) | {"drawFirst": True}
    views = [Visitor.starting(app, request).view for _ in range(12)]
    assert {"".join(view["names"]) for view in views} == {"ABC", "BCA", "CAB"}
    assert len({view["official"]["name"] for view in views}) > 3


@pytest.mark.parametrize("names", [["A"], ["Ann", "ann "], ["A", ""], list("ABCDEFG")])
def test_impossible_players_are_refused_with_a_remedy(app, names):
    assert Visitor(app).post("/api/games", new_zendo(names), 400)["remedy"]


def test_the_record_scores_the_same_at_every_stage(app, run, write):
    names = ["Zoë: #1", '"/../x"', "no"]
    table = Visitor.starting(app, new_zendo(names))

    def scored():
        return run("zendo", "score", write("game.yaml", table.record), "--json").json

    assert not scored()["finished"]
    for seat, summary in enumerate(TREES):
        table.do("summarise", seat=seat, summary=summary)
        assert list(scored()["scores"].values()) == table.tokens
    table.do("attempt", seat=0, play="green c3")
    table.pass_to_the_end()
    assert scored()["scores"] == dict(zip(names, table.tokens, strict=True))
    assert scored()["winners"] == names[:1]
    header = table.client.get(f"{table.path}/record").headers["Content-Disposition"]
    assert header == f'attachment; filename="{table.id}.yaml"'


def test_a_game_keeps_its_own_cards_and_rule_when_the_content_changes(open_app, write, run):
    write("mine/clauses.yaml", OWN_CARDS)
    rules = write("mine/official-rules.yaml", "rules: [{id: cool, tree: not Côté}]")
    table = Visitor.with_trees_laid(
        open_app(content=rules.parent), ("Piece", "not hot"), official=None
    )

    later = Visitor(open_app(), table.id)
    later.do("attempt", seat=0, play="blue a1")
    later.do("attempt", seat=0, play="yellow c3")
    assert [event["payments"] for event in later.view["events"][-2:]] == [
        [
            "A pays the bank: this blue would stand in the Côté spaces, "
            "which the official rule forbids"
        ],
        ["B pays A: B’s tree allows no yellow piece"],
    ]
    assert "Diagonal to" in later.post(f"/api/zendo/tree/{table.id}", {"row": [""]})["offers"]
    scored = run("zendo", "score", write("game.yaml", later.record), "--json")
    assert scored.json["scores"] == {"A": 1, "B": 0}
