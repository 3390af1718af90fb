"""A bot that gives So Clover! clues and guesses. This can be imported without the extra."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from inkref.clover.clues import dictionaries
from inkref.clover.spelling import parts_of
from inkref.content.clover.lists.keyword import Keyword
from inkref.languages import ENGLISH, NAMES
from inkref.meaning.model import DEFAULT_MODEL, Progress, check_extra, load_embedder, unwatched
from inkref.problems import quoted, refusal

if TYPE_CHECKING:
    from inkref.meaning.clover.bot import Bot
    from inkref.meaning.clover.lexicon import Lexicon

UNSUITED = ("language-unknown", "pictures-unnamed")
"""The kinds of refusal that lie in the list itself."""
_LEAST_UNDERSTOOD = 0.9
"""The share of a list that must be English, or have an English translation."""
_LOADING = threading.Lock()
_LEXICONS: "dict[str, Lexicon]" = {}


def check_bot(deck: Sequence[Keyword], model: str = DEFAULT_MODEL) -> None:
    """Refuses at once, with `extra-missing` or one of `UNSUITED`, if no bot can play the list."""
    pictures = [keyword.text for keyword in deck if not keyword.shows_text]
    unnumbered = {"".join(filter(str.isalpha, name)) for name in pictures}
    if len(pictures) - len(unnumbered) > len(deck) / 2:
        raise refusal(
            "pictures-unnamed",
            f"the bot cannot see pictures, and a name like {quoted(pictures[-1])} tells it nothing",
            remedy="Name each picture’s file after what it shows.",
        )
    foreign = [keyword for keyword in deck if not in_english(keyword)]
    if model == DEFAULT_MODEL and len(foreign) > (1 - _LEAST_UNDERSTOOD) * len(deck):
        name = NAMES.get(foreign[0].language, foreign[0].language)
        raise refusal(
            "language-unknown",
            f"the bot knows only English, and this list is in {name}",
            remedy="If players will clue it in English, add --language en. Otherwise give the "
            f"keywords English translations, or name a model that knows {name} with --model.",
            facts={"language": name},
        )
    check_extra()


def load_bot(
    deck: Sequence[Keyword], model: str = DEFAULT_MODEL, progress: Progress = unwatched
) -> "Bot":
    """Takes seconds the first time, and no time after that. Any thread may call it, and the bot.

    It refuses as `check_bot` does, or with `model-unreachable` if the download fails.
    """
    check_bot(deck, model)
    from inkref.meaning.clover.bot import Bot
    from inkref.meaning.clover.lexicon import Lexicon, read_associations

    with _LOADING:
        if model not in _LEXICONS:
            embedder = load_embedder(model, progress)
            _LEXICONS[model] = Lexicon(embedder, read_associations(), progress)
    return Bot(_LEXICONS[model], {k.text: word for k in deck if (word := in_english(k))})


def in_english(keyword: Keyword) -> str | None:
    """Lists do not say what language a translation is in, so the dictionary is asked."""
    if keyword.language == ENGLISH:
        return keyword.text
    return max(filter(_commonness, keyword.translations), key=_commonness, default=None)


def _commonness(text: str) -> int:
    return min(map(dictionaries.english_count, parts_of(text)), default=0)
