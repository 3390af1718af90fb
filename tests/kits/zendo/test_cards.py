"""What VogonZendo's cards show, and where."""

from collections import Counter
from itertools import combinations

import pytest

from inkref.content.zendo.clauses import DeckEntry
from inkref.content.zendo.official_rules import find_official, load_official_rules
from inkref.kits.zendo import parts, templates
from inkref.kits.zendo.diagrams import tree_fields
from inkref.layout.translation.translation import Translation
from inkref.problems import Spot
from inkref.zendo import Summary
from inkref.zendo.cards import STANDARD_CARDS, Relation
from tests.kits.zendo.faces import texts_on, words_on

CARDS = {card.name: card for card in STANDARD_CARDS}


def face_of(card, job):
    return templates.card_face(DeckEntry(card, 1, "", Spot()), job.design)


@pytest.mark.parametrize(
    ("name", "tags"),
    [("Adjacent to", "AZ"), ("Exactly", "#A"), ("and vice-versa", "A"), ("Red", "")],
)
def test_sockets_are_on_the_bottom_edge_in_reading_order(name, tags, job):
    face = face_of(CARDS[name], job)
    at_foot = [text for text in texts_on(face) if text.y > face.height - 8]
    assert "".join(text.text for text in sorted(at_foot, key=lambda text: text.x)) == tags


@pytest.mark.parametrize(
    ("card", "partners"),
    [
        (CARDS["North of"], {(0, 1), (0, 2), (0, 3), (0, 4)}),
        (CARDS["West of"], {(1, 0), (2, 0), (3, 0), (4, 0)}),
        (CARDS["Adjacent to"], {(0, 1), (1, 0), (0, -1), (-1, 0)}),
        (Relation("South of", "south"), {(0, -1), (0, -2), (0, -3), (0, -4)}),
        # A stands one east and two north of Z, so Z is one to the left and two down.
        (Relation("Knight from", steps=((1, 2), (1, 0))), {(-1, 2), (-1, 0)}),
    ],
    ids=["north", "west", "adjacent", "south", "knight"],
)
def test_a_relations_diagram_shows_where_z_may_be(card, partners, job):
    face = face_of(card, job)
    a, *marks = (text for text in texts_on(face) if text.text in "AZ" and text.y < face.height - 10)
    offsets = [(mark.x - a.x, mark.y - a.y) for mark in marks]
    cell = min(abs(length) for pair in offsets for length in pair if abs(length) > 0.1)
    assert (a.text, {mark.text for mark in marks}) == ("A", {"Z"})
    assert {(round(right / cell), round(down / cell)) for right, down in offsets} == partners


def test_every_rule_card_draws_its_tree_with_no_bracket_and_no_id(job):
    rules = load_official_rules(job.content, STANDARD_CARDS, job.problems)
    cards = {cutout.name: cutout.front for cutout in parts.official(job).piles[0].cutouts}
    for rule in rules:
        labels = [text for text in texts_on(cards[rule.name]) if text.y > 40]
        assert [text.text for text in labels] == [card.name for card in rule.summary.tree.cards()]
        assert rule.id not in words_on(cards[rule.name])


def test_a_tree_too_large_to_draw_is_written(job):
    text = "not (not (not (not (not (not Red)))))"
    fields = templates.official_fields(find_official(text, [], STANDARD_CARDS))
    face = job.design.template(templates.OFFICIAL).front(fields)
    assert [each.text for each in texts_on(face) if each.y > 40] == [text]


@pytest.mark.parametrize(
    "text",
    [
        "(Red Adjacent to (Blue North of Yellow)) and ((Green West of Piece) Adjacent to Red)",
        "(not (not Red)) or ((At least (1 or (2 or 3)) of (Red West of Blue)) and vice-versa)",
    ],
)
def test_a_drawn_trees_labels_keep_apart_and_inside_its_size(text):
    fields = tree_fields(Summary.parse(text).tree, Translation())
    for one, later in combinations(fields["nodes"], 2):
        if one["y"] == later["y"]:
            assert one["x"] + one["span"] / 2 < later["x"] - later["span"] / 2
    assert max(n["x"] + n["span"] / 2 for n in fields["nodes"]) == pytest.approx(
        fields["tree_width"]
    )
    assert min(n["x"] - n["span"] / 2 for n in fields["nodes"]) == pytest.approx(0)


def test_a_first_games_cards_come_first_and_none_is_lost(job):
    names = [cutout.name for cutout in parts.clauses(job).piles[0].cutouts]
    assert Counter(names) == Counter(card.name for card in parts.clause_deck(job).pile)
    # Four fifths of the 40 cards that are colours, Piece or relations.
    assert Counter(names[:32]) == {
        **dict.fromkeys(("Red", "Yellow", "Green", "Blue", "Adjacent to"), 5),
        "Piece": 3,
        "North of": 2,
        "West of": 2,
    }
    rules = [words_on(cutout.front) for cutout in parts.official(job).piles[0].cutouts]
    marked = [words[0] for words in rules if "FIRST GAME" in words]
    assert marked == [words[0] for words in rules[: len(marked)]]
    assert len(marked) >= 3 and "Yellows Apart" in marked


def test_the_board_names_each_direction_once(job):
    words = words_on(parts.board(job).piles[0].cutouts[0].front)
    assert [word for word in words if len(word) > 1] == ["NORTH", "WEST", "SOUTH", "EAST"]


@pytest.mark.slow
def test_no_text_of_the_kit_is_under_six_points(job):
    for part in job.parts(job.kits["zendo"]):
        faces = [*part.pages, *(cutout.front for pile in part.piles for cutout in pile.cutouts)]
        assert {text.text for face in faces for text in texts_on(face) if text.size < 6} == set()
