"""VogonZendo's parts as objects: what a fan shows, where they fold, and what a blade may miss."""

import pytest

from inkref.content.zendo.official_rules import load_official_rules
from inkref.kits.zendo import parts, templates
from inkref.layout.boxes import Shape
from inkref.layout.checks.faults import layers_of
from inkref.layout.checks.paint import Painted
from inkref.layout.ink import lightness
from inkref.zendo.cards import STANDARD_CARDS
from tests.kits.zendo.faces import texts_on


def shapes_on(face):
    painted = (each for each in layers_of(face.boxes) if isinstance(each, Painted))
    return [each for each in painted if isinstance(each.box, Shape)]


def fold_of(face):
    """The two ends of its one dashed line."""
    [fold] = (each for each in shapes_on(face) if each.box.dash)
    return [fold.place.point(*point) for point in fold.box.contours[0].points()]


def test_a_fan_that_shows_eight_millimetres_of_each_card_shows_its_name(job):
    for name, front, *_ in parts.clauses(job).cutouts:
        [corner] = (text for text in texts_on(front) if text.text == name and text.x < 5)
        # Half of a line's height lies to each side of its middle.
        assert corner.x + corner.size * 25.4 / 72 / 2 < 8 and corner.y < front.height / 3
        assert corner.size >= 8.5, name


def test_no_socket_has_the_letter_of_a_colour(job):
    letters = {text.text for each in parts.pieces(job).cutouts for text in texts_on(each.front)}
    cards = [each.front for each in parts.clauses(job).cutouts]
    tags = {text.text for card in cards for text in texts_on(card) if text.y > card.height - 7}
    assert (letters, tags) == (set("RYGB"), set("AZ#"))


def test_a_blade_may_slip_a_millimetre_on_any_card_of_a_tree(job):
    deck = parts.clause_deck(job)
    for entry in (*deck.clauses, *deck.glue):
        face = templates.card_face(entry, job.design)
        dark = [s for s in shapes_on(face) if s.box.fill and lightness(s.box.fill) < 0.8]
        assert min(each.bounds.clearance(face[:2]) for each in dark) >= 1, entry.card.name


def test_four_folded_anti_pieces_fit_a_space_of_the_largest_board(job):
    for _, front, *_ in parts.pieces(job).piles[1].cutouts[:4]:
        (x, top), (same_x, bottom) = fold_of(front)
        # It runs from edge to edge, so that a whole column is folded at once.
        assert (same_x, top, bottom) == (x, 0, front.height)
        assert 2 * max(x, front.height) <= 170 / 6 and front.width - x >= 6
        art = [each for each in shapes_on(front) if each.box.weight * each.place.scale > 0.5]
        assert art and min(each.bounds.clearance((x, front.height)) for each in art) >= 0


def test_a_screen_shows_an_anti_piece_without_its_tab(job):
    face = templates.anti_piece_face("red", job.design)
    assert face.width == face.height
    assert [(text.text, text.x) for text in texts_on(face)] == [("R", pytest.approx(7))]
    assert not any(each.box.dash for each in shapes_on(face))


def test_a_branch_strip_with_its_end_up_still_spans_a_card(job):
    strip = parts.glue(job).piles[1].cutouts[0].front
    (x, top), (same_x, bottom) = fold_of(strip)
    assert (same_x, top, bottom) == (x, 0, strip.height)
    assert x > 45 and strip.width - x >= 6 and strip.height >= 10


def test_every_rule_stands_level_and_reads_large_from_both_sides(job):
    official = load_official_rules(job.content, STANDARD_CARDS, job.problems)
    rules = {rule.name: rule.text for rule in official}
    stands = {each.name: each.front for each in parts.stands(job).cutouts}
    assert stands.keys() == {*rules, "blank rule"}
    for name, text in rules.items():
        width, height, _ = stand = stands[name]
        assert fold_of(stand) == [(0, height / 2), (width, height / 2)]
        near, far = (each for each in texts_on(stand) if each.text == text)
        # Half a turn about the middle, so each side is upright with the fold at its top.
        assert (near.x + far.x, near.y + far.y) == pytest.approx((width, height))
        title, _ = (each for each in texts_on(stand) if each.text == name)
        assert height / 2 < title.y < near.y and near.size == far.size >= 20
