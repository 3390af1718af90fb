"""Measures the So Clover! bot on people's clues: python -m bench.human_clues CLUES.jsonl

Each line has a person's `clue`, its two `targets`, the 20 words of their `board`, and
`human_right`: whether their partner found both. The file is split by pair of targets. Tune only on
the first five pairs and every second one of the next twenty; the others are held out.
"""

import json
import statistics
import sys
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy

from inkref.clover.cards import CARDS, WORDS, Card, cards_right, outer_words
from inkref.clover.state import PERFECT_SCORE
from inkref.meaning.clover import load_bot
from inkref.meaning.clover.bot import Bot
from inkref.meaning.clover.guesser import best_guess
from inkref.meaning.clover.lexicon import Lexicon, read_associations
from inkref.meaning.embeddings import unit
from inkref.meaning.model import load_embedder, unwatched

BOARDS = 1000


def main(path: Path) -> None:
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line]
    by_pair = defaultdict(list)
    for row in rows:
        by_pair[frozenset(row["targets"])].append(row)
    pairs = list(by_pair.values())
    tuning = pairs[:5] + pairs[5:25:2]
    parts = {"tuning": tuning, "held-out": [p for p in pairs if p not in tuning], "all": pairs}
    clues = sorted({row["clue"] for row in rows})
    words = sorted({word for row in rows for word in row["board"]})
    for method, table in _methods(clues, words):
        near = dict(zip(clues, table, strict=True))
        for name, part in parts.items():
            if len(part) >= CARDS:
                print(f"{method}, {len(part)} pairs ({name}): {_figures(part, words, near)}")


def _methods(clues, words):
    """Each one's name, and its table of how near each clue is to each word."""
    bot, embedder, lines = load_bot([]), load_embedder(), read_associations()
    mean = embedder.vectors(bot.lexicon.words).mean(axis=0)
    yield "plain", unit(embedder.vectors(clues) - mean) @ unit(embedder.vectors(words) - mean).T
    # Had the associations been copied from these clues, those of other words would gain nothing.
    unlinked = [[word] for word in bot.lexicon.words]
    others = [
        [word for word in line if word not in words] for line in lines if line[0] not in words
    ]
    for name, kept in (("no associations", []), ("no associations of the boards’ words", others)):
        lexicon = Lexicon(embedder, unlinked + kept, unwatched)
        yield name, Bot(lexicon, {}).nearness(clues, words)
    yield "the bot", bot.nearness(clues, words)


def _figures(pairs, words, near) -> str:
    place, chance = {word: at for at, word in enumerate(words)}, Random(0)
    rows, points = [row for pair in pairs for row in pair], 0
    for _ in range(BOARDS):
        clues, cards = _board(rows, words, chance)
        shuffled = [chance.choice(card.turns()) for card in chance.sample(cards, len(cards))]
        shown = [place[word] for card in shuffled for word in card]
        guess = best_guess(clues, shuffled, numpy.stack([near[clue][shown] for clue in clues]))
        right = sum(cards_right(outer_words(cards[:CARDS]), guess.words))
        points += PERFECT_SCORE if right == CARDS else right

    def finds_both(row) -> bool:
        ranked = sorted(row["board"], key=lambda word: near[row["clue"]][place[word]])
        return set(ranked[-2:]) == set(row["targets"])

    def partner_found_both(row) -> bool:
        return row["human_right"]

    judges = finds_both, partner_found_both
    ours, theirs = (statistics.mean(map(found, rows)) for found in judges)
    rates = ([statistics.mean(map(found, pair)) for pair in pairs] for found in judges)
    return (
        f"{points / BOARDS:.2f} points at one attempt; both of 20 words {ours:.0%} "
        f"(people {theirs:.0%}); correlation over pairs {statistics.correlation(*rates):.2f}"
    )


def _board(rows, words, chance):
    """Four people's clues, their targets on four cards, and a decoy. Other words fill the rest."""
    outer = []
    while len(set(outer)) < WORDS:
        four = chance.sample(rows, CARDS)
        outer = [word for row in four for word in chance.sample(row["targets"], 2)]
    rest = chance.sample([word for word in words if word not in outer], 12)
    cards = [
        Card(outer[2 * space], rest.pop(), rest.pop(), outer[2 * space - 1]).turned(space)
        for space in range(CARDS)
    ]
    return [row["clue"] for row in four], [*cards, Card(*rest)]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
