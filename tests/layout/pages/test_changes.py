import json
from pathlib import Path
from random import Random

import pytest

from tests.places import DATA
from tests.printed import read_pdf


@pytest.fixture
def reprint(run, write):
    """The cards that --changed prints and those to take out, each as a set of words."""

    def reprint_for(words, *options):
        keywords = write("words.txt", "\n".join(words))
        command = "pdf", "--only", "cards", "--paper", "a4", "--keywords", keywords, "--changed"
        answer = run(*command, *options, "--json").json
        printed = [
            r.text for file in answer["files"] for page in read_pdf(file) for r in page.words
        ]
        new, old = ([set(name.split(" / ")) for name in answer[key]] for key in ("new", "take_out"))
        assert sorted(printed) == sorted(word for card in new for word in card)
        return new, old

    return reprint_for


def test_nothing_changed_prints_nothing(print_cards, reprint, numbered):
    print_cards(numbered(12))
    assert reprint(numbered(12)[::-1]) == ([], [])


def test_words_added_anywhere_make_new_cards_only(print_cards, reprint, numbered):
    old = numbered(13)
    print_cards(old)
    whole = Path("output/clover-cards-a4.pdf").read_bytes()
    assert reprint(["Ant", *old[:5], "Bee", "Cat", *old[5:], "Dog"]) == (
        [{"Ant", "Bee", "Cat", "Dog"}],
        [],
    )
    assert Path("output/clover-cards-a4.pdf").read_bytes() == whole


def test_a_removed_word_changes_only_its_own_card(print_cards, reprint, numbered):
    print_cards(numbered(40))
    [new], [old] = reprint(numbered(40)[1:])
    assert new == old - {"Word0"} != old


def test_a_corrected_word_takes_the_old_ones_place(print_cards, reprint, numbered):
    print_cards(numbered(40))
    [new], [old] = reprint(["Fixed", *numbered(40)[1:]])
    assert new ^ old == {"Word0", "Fixed"}


@pytest.mark.slow
def test_a_mostly_new_list_is_dealt_onto_full_cards(print_cards, reprint, numbered):
    print_cards(numbered(400))
    new, old = reprint(numbered(16))
    assert ([len(card) for card in new], len(old)) == ([4] * 4, 100)


@pytest.mark.slow
def test_following_the_advice_always_leaves_the_whole_list_in_hand(reprint, print_cards, numbered):
    chance, in_hand = Random(0), []
    for _ in range(6):
        words = chance.sample(numbered(30), 22)
        new, old = reprint(words)
        assert all(card in in_hand for card in old)
        in_hand = [card for card in in_hand if card not in old] + new
        assert sorted(word for card in in_hand for word in card) == sorted(words)
        print_cards(words)  # A full reprint of the same list keeps the cards as they are.


def test_an_edited_clause_deck_prints_only_the_difference(run, write):
    command = "pdf", "zendo", "--only", "clauses", "--paper", "a4", "--content", "mine", "--json"
    write("mine/clauses.yaml", "clauses: [{name: Red, copies: 1}, {name: Blue, copies: 3}]")
    run(*command)
    write("mine/clauses.yaml", "clauses: [{name: Red, copies: 3}, {name: Blue, copies: 2}]")
    answer = run(*command, "--changed").json
    assert (answer["new"], answer["take_out"]) == (["Red", "Red"], ["Blue"])


def test_a_new_back_counts_only_when_backs_are_printed(print_cards, reprint, write, run):
    print_cards(list("ABCD"))
    write("mine/clover-card.yaml", "back: [use: edge]")
    log = Path("output/.printed-clover.json").read_bytes()
    assert reprint(list("ABCD"), "--layouts", "mine") == ([], [])
    Path("output/.printed-clover.json").write_bytes(log)
    assert reprint(list("ABCD"), "--layouts", "mine", "--backs", "fold")[0] == [set("ABCD")]


@pytest.mark.parametrize("damage", ["{", "[]", '{"format": 2, "keyword_cards": [], "parts": {}}'])
def test_a_damaged_log_is_reported_and_kept(damage, run, write):
    log = write("output/.printed-clover.json", damage)
    assert "Delete it" in run("pdf", "clover", "--changed", status=1).stderr
    assert log.read_text() == damage


def test_cards_that_were_printed_before_text_was_kerned_are_unchanged(run, write):
    """The log is what release 1 wrote for these words, of which some shrink and some wrap."""

    def changes(words):
        options = "--keywords", write("words.txt", words), "--layouts", DATA / "format-1/project"
        answer = run("pdf", "--only", "cards", *options, "--changed", "--json").json
        return answer["new"], answer["take_out"]

    words = (DATA / "unshaped-log/words.txt").read_text("utf-8")
    log = (DATA / "unshaped-log/printed-clover.json").read_text()
    write("output/.printed-clover.json", log)
    assert changes(words) == changes(words) == ([], [])
    write("output/.printed-clover.json", log)
    [new], [old] = changes(words.replace("Toy", "Top"))
    assert new == old.replace("Toy", "Top") != old


def test_a_new_font_changes_cards_that_were_printed_before_text_was_kerned(run, write):
    write("output/.printed-clover.json", (DATA / "unshaped-log/printed-clover.json").read_text())
    write("mine/theme.yaml", "fonts: {keyword: Noto Sans Bold}")
    options = "--keywords", DATA / "unshaped-log/words.txt", "--layouts", "mine", "--changed"
    assert len(run("pdf", "--only", "cards", *options, "--json").json["new"]) == 3


def test_fours_that_release_1_shuffled_stay_in_hand_until_they_are_regrouped(run, write):
    def printed(words, *options):
        fours = "".join(f"  - {json.dumps(words[at : at + 4])}\n" for at in (0, 4, 8))
        options += "--keywords", write("words.yaml", f"keywords:\n{fours}"), "--json"
        return run("pdf", "--only", "cards", "--layouts", DATA / "format-1/project", *options).json

    words = (DATA / "unshaped-log/words.txt").read_text("utf-8").splitlines()
    write("output/.printed-clover.json", (DATA / "unshaped-log/printed-clover.json").read_text())
    for _ in range(2):
        answer = printed(words, "--changed")
        assert answer["new"] == answer["take_out"] == []
        assert any("--seed" in note["message"] for note in answer["notes"])
    old, words[0] = words[0], "Zebra"
    answer = printed(words, "--changed")
    assert answer["new"] == [answer["take_out"][0].replace(old, "Zebra")]
    words[1], words[5] = words[5], words[1]
    assert {" / ".join(words[:4]), " / ".join(words[4:8])} <= set(
        printed(words, "--changed")["new"]
    )
    printed(words, "--seed", 1)
    log = json.loads(Path("output/.printed-clover.json").read_text())
    assert log["keyword_cards"][:2] == [words[:4], words[4:8]]
