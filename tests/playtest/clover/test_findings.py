"""The stored game shows 40 keywords on its cards and flags two more. 16 of them had a clue."""

from dataclasses import replace
from random import Random

import pytest

from inkref.clover.deal import seat_game, shuffled_pile
from inkref.clover.state import Board, GameState
from inkref.content.clover.lists.keyword import Keyword
from inkref.content.clover.record import read_record
from inkref.playtest.clover.coverage import Coverage, keywords_shown, times_seen
from inkref.playtest.clover.findings import Findings
from inkref.playtest.clover.lists import Obscure
from inkref.playtest.clover.selection import PlayedGame
from inkref.problems import Problems, Spot
from tests.places import DATA

GAME = read_record(DATA / "format-2/clover-game.yaml", Problems()).game
WORDS = sorted(keywords_shown(GAME))


def deck_of(words, **facts):
    return [Keyword(word, Spot(), **facts) for word in words]


def findings(words, *games):
    return Findings.of(deck_of(words), map(PlayedGame, games))


def test_flags_decoys_and_keywords_never_seen(numbered):
    found = findings(WORDS + numbered(81), GAME, replace(GAME, id="2", flags=GAME.flags[1:]))
    assert found.flagged == [
        ("Thing", {"unknown": 0, "dull": 2}),
        ("Phylactery", {"unknown": 1, "dull": 0}),
    ]
    assert found.decoys == [
        ("Frog", 2, 2, [("King", "Castle")]),
        ("Lamp", 2, 2, [("Toast", "Honey")]),
    ]
    # Two players with one decoy are dealt 40 keywords a game.
    assert found.coverage == Coverage(42, 16, numbered(81), games_needed=3, players=2, decoys=1)


@pytest.mark.parametrize(("keywords", "in_fours"), [(80, False), (243, False), (200, True)])
def test_the_games_needed_are_those_that_dealing_takes(numbered, keywords, in_fours):
    words, size = numbered(keywords), 4 if in_fours else 1
    groups = [tuple(words[at : at + size]) for at in range(0, keywords, size)]
    deck = [k for group in groups for k in deck_of(group, card=group if in_fours else ())]
    games, promised = [], Coverage.of(deck, []).games_needed
    while Coverage.of(deck, games).never_seen:
        pile = shuffled_pile(groups, 4, 1, Random(len(games)), times_seen(games))
        games.append(seat_game("ABCD", 1, pile))
    assert len(games) == promised


def test_games_of_other_lists_and_games_without_keywords_are_left_out(numbered):
    found = findings(WORDS[:25] + numbered(60), GAME, GameState((Board(right=(4,)),)))
    assert +found.selection.left_out == {"other_lists": 1, "no_keywords": 1}
    assert (found.figures.games, found.flagged, found.coverage.seen) == (0, [], 0)


def test_a_list_keeps_its_games_when_keywords_are_dropped():
    found = findings([word for word in WORDS if word not in ("Phylactery", "Lamp", "King")], GAME)
    assert [one.keyword for one in found.flagged + found.decoys] == ["Thing", "Frog"]
    assert found.figures.keywords.unranked == [(("Toast",), 1, 1)]


def test_of_several_copies_of_a_game_the_fullest_counts():
    early = replace(GAME, boards=(GAME.boards[0], Board("South"), Board("West")))
    for copies in ((early, GAME, GAME), (GAME, GAME, early)):
        found = findings(WORDS, *copies)
        assert (found.selection.games, found.selection.left_out["repeats"]) == ([GAME], 2)


def test_games_that_only_look_alike_count_apart():
    rivals = replace(GAME, boards=tuple(replace(b, spectator=b.clues[0]) for b in GAME.boards))
    assert findings(WORDS, GAME, rivals, replace(GAME, date="2031-01-01")).figures.games == 3
    bare = PlayedGame(GameState((Board(right=(4,)),)), is_named=True)
    assert Findings.of(deck_of(WORDS), [bare, bare]).figures.games == 2
    assert findings(WORDS, *[replace(GAME, id="")] * 2).figures.games == 1


def test_a_keyword_typed_without_its_accent_is_the_same_keyword():
    def missed(word):
        return GameState((Board(solution=(word, *WORDS[:7]), right=(0, 0)),), id=word)

    def counts(*listed):
        found = findings([*listed, *WORDS], missed("Étoile"), missed("Etoile"), missed("etoile"))
        unranked = found.figures.keywords.unranked
        return {one.words[0]: one.seen for one in unranked if one.words[0] in listed}

    assert counts("Étoile") == {"Étoile": 3}
    assert counts("Étoile", "Etoile") == {"Étoile": 1, "Etoile": 2}


def test_obscure_keywords():
    known = ["Sun", "Harbour", "Selfie stick", "Ice cream", "Igloo", "T-shirt", "007", "Paris"]
    found = Obscure.of(deck_of(["Phylactery", "Quoin", "Snorfle", *known]))
    assert found.rare == ["Phylactery", "Quoin"]
    assert "Snorfle" in found.unlisted and "Harbour" not in found.unlisted
