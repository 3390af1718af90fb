"""Bots play a keyword list. This can be imported without the `meaning` extra."""

from collections.abc import Sequence
from random import Random

from inkref.clover.deal import keywords_needed
from inkref.clover.spelling import folded
from inkref.content.clover.keywords import read_keywords
from inkref.content.clover.lists.keyword import Keyword
from inkref.files.folders import content_folder
from inkref.languages import ENGLISH
from inkref.meaning.clover import check_bot, load_bot
from inkref.meaning.model import DEFAULT_MODEL, Progress, unwatched
from inkref.playtest.clover.bots.verdict import ListVerdict
from inkref.problems import Problems, refusal

BOARDS = 500
"""For each score."""
_MOST_KEYWORDS = 5000


def check_list(deck: Sequence[Keyword], model: str = DEFAULT_MODEL) -> None:
    """Refuses at once if bots cannot play the list."""
    if len(deck) < (needed := keywords_needed(1)):
        message = f"bots need {needed} keywords to deal a board, and the list has {len(deck)}"
        raise refusal("keywords-too-few", message, remedy=f"Add {needed - len(deck)} more.")
    if len(deck) > _MOST_KEYWORDS:
        message = f"bots can play a list of at most {_MOST_KEYWORDS:,} keywords"
        raise refusal("over-limit", message, remedy="Try a part of the list.")
    check_bot(deck, model)


def judge_list(
    deck: Sequence[Keyword],
    model: str = DEFAULT_MODEL,
    seed: int = 0,
    progress: Progress = unwatched,
    boards: int = BOARDS,
) -> ListVerdict:
    check_list(deck, model)
    bot = load_bot(deck, model, progress)
    from inkref.playtest.clover.bots.trials import Trials

    built_in = _built_in()
    trials = Trials(bot, [*deck, *built_in], seed, boards, progress)
    return trials.verdict(deck, built_in, words_to_mix(deck, seed))


def words_to_mix(deck: Sequence[Keyword], seed: int = 0) -> list[Keyword]:
    """As many built-in keywords as an English list has, or all that it lacks."""
    if any(keyword.language != ENGLISH for keyword in deck):
        return []
    own = {folded(keyword.text) for keyword in deck}
    spare = [keyword for keyword in _built_in() if folded(keyword.text) not in own]
    return Random(seed).sample(spare, min(len(deck), len(spare)))


def _built_in() -> list[Keyword]:
    return read_keywords([content_folder().built_in / "keywords.yaml"], Problems())
