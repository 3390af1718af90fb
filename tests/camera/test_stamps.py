import pytest

from inkref.kits.zendo.stamps import card_code, rule_code
from inkref.zendo.cards import GLUE, STANDARD_CARDS, PieceGroup


def test_printed_stamps_keep_their_numbers():
    numbers = {card.name: card_code(card).number for card in (*STANDARD_CARDS, *GLUE)}
    assert sorted(numbers, key=numbers.get) == [
        *("Red", "Yellow", "Green", "Blue", "Piece", "North of", "West of", "Adjacent to"),
        *("and vice-versa", "Exactly", "At least", "0", "1", "2", "3", "4", "and", "or", "not"),
    ]
    assert sorted(numbers.values()) == list(range(19))
    # The two bytes are from: printf warm | b2sum -l 16
    assert card_code(PieceGroup("Warm", ("red",))) == (64 + 0x7B, 0xDE)
    assert rule_code("warm") == (320 + 0x7B, 0xDE)


@pytest.mark.slow
def test_lint_says_when_a_layout_shrinks_or_covers_a_stamp(run, write):
    def faults(*elements):
        word = '{text: "{name}", box: [1, 1, 14, 8], size: 9}'
        front = ", ".join([word, *elements])
        write("mine/zendo-glue.yaml", f"format: 1\nwidth: 30\nheight: 21\nfront: [{front}]\n")
        found = run("lint", "--layouts", "mine", "--json").json["problems"]
        return {problem["kind"] for problem in found}

    assert faults("{stamp: [22, 11, 8]}") == set()
    assert faults("{stamp: [22, 11, 4]}") == {"stamp-small"}
    assert faults("{stamp: [22, 11, 8]}", "{circle: [22, 11, 2], fill: night}") == {"stamp-covered"}
