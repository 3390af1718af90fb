"""The language of a list: by its script, else by its letters, and in doubt by dictionaries."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from inkref.clover.clues.dictionaries import known_share
from inkref.clover.spelling import parts_of
from inkref.content.clover.detection.trigrams import costs, runs_in
from inkref.languages import ENGLISH

_SAMPLE = 300
_BY_SCRIPT = {
    "ARMENIAN": "hy", "CJK": "zh", "DEVANAGARI": "hi", "GEORGIAN": "ka", "GREEK": "el",
    "HANGUL": "ko", "HEBREW": "he", "HIRAGANA": "ja", "KATAKANA": "ja", "THAI": "th",
}  # fmt: skip
_SHARED_SCRIPTS = ("ARABIC", "CYRILLIC")
_VIETNAMESE = frozenset("ơư" + "".join(map(chr, range(0x1EA0, 0x1EFA)))) - set("ẹọịụ")
_CLEAR_LEAD = 12
"""In cost: a language that is this far behind the leader is no candidate."""
_FAR_FROM_ENGLISH = 0.5
_GIBBERISH = 9.2
"""These two are costs for each run."""
_FEWEST_WORDS = 3
_LONG_LIST = 10
_MOST_DICTIONARIES = 3
_NEARLY_ALL = 0.75


def detect_language(texts: Sequence[str]) -> str | None:
    """None if no language knows most of the words."""
    sample = texts[:: len(texts) // _SAMPLE + 1]
    script = main_script(sample)
    if script in _BY_SCRIPT:
        return _BY_SCRIPT[script]
    words = _words(sample, "")
    if not words or script not in ("LATIN", *_SHARED_SCRIPTS):
        return None
    if 5 * sum(not _VIETNAMESE.isdisjoint(word) for word in words) >= len(words):
        return "vi"  # It has no dictionary here, but letters of its own.
    runs = runs_in(words)
    cost = costs(runs)
    leader, *others = sorted(cost, key=cost.__getitem__)
    rivals = [code for code in others if cost[code] < cost[leader] + _CLEAR_LEAD]
    candidates = [leader, *rivals][:_MOST_DICTIONARIES]
    if script != "LATIN":
        return (_best_known(sample, candidates) if rivals else None) or leader
    if sum(len(word) > 2 for word in words) < _FEWEST_WORDS:
        return None
    is_long = len(words) >= _LONG_LIST
    is_foreign = is_long and cost[ENGLISH] - cost[leader] > _FAR_FROM_ENGLISH * runs.total()
    # Names of places or heroes can look Indonesian or Finnish, but seldom have accents.
    has_accents = 20 * sum(not word.isascii() for word in words) >= len(words)
    if (leader == ENGLISH and not (rivals and has_accents)) or (
        is_foreign and has_accents and not rivals
    ):
        return leader
    if not has_accents and cost[leader] > _GIBBERISH * runs.total():
        return None
    return _best_known(sample, candidates if is_foreign and not rivals else [ENGLISH, *candidates])


def main_script(texts: Sequence[str]) -> str:
    """As Unicode names it, such as LATIN. Han counts as kana in a list that has some."""
    letters = filter(str.isalpha, "".join(texts))
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
    scripts["HIRAGANA"] += scripts.pop("KATAKANA", 0)
    if 20 * scripts["HIRAGANA"] > scripts["CJK"]:
        scripts["HIRAGANA"] += scripts.pop("CJK", 0)
    return max(+scripts, key=scripts.__getitem__, default="")


def _best_known(texts: Sequence[str], candidates: Sequence[str]) -> str | None:
    """The earlier candidate wins a tie, and one that knows nearly all ends the search."""
    best, best_share = None, 0.5
    for language in dict.fromkeys(candidates):
        if (share := known_share(_words(texts, language), language)) > best_share:
            best, best_share = language, share
        if share >= _NEARLY_ALL:
            break
    return best


def _words(texts: Sequence[str], language: str) -> list[str]:
    parts = (part for text in texts for part in parts_of(text, language))
    return list(dict.fromkeys(part for part in parts if not any(map(str.isdecimal, part))))
