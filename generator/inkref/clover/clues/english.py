"""Takes an English word apart, into the words that it is built on."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from inkref.clover.clues.affixes import INFLECTIONS, PLAIN_SUFFIXES, without_prefix, without_suffix
from inkref.clover.clues.dictionaries import english_count, lemma
from inkref.clover.clues.english_lists import (
    AMERICAN_SPELLINGS,
    HEADWORDS,
    IRREGULAR_BASES,
    NAMES_AND_SOUNDS,
    PLURALS_IN_VES,
    SHORT_COMPOUND_PARTS,
    UNDIVIDED,
)
from inkref.clover.clues.relatedness import Kin
from inkref.languages import without_accents

LONGEST_WORD = 40

# Counts in the subtitles. Below the first, a “word” is more often a scrap than a base.
_BASE_COUNT = 150
_PART_COUNT = 500
_SHORT_BASE_COUNT = 20_000
_LONG_WORD = 5
_BRITISH_ENDING = re.compile(r"(?<=\w{3})our(?=s?$)|(?<=\wt)re(?=s?$)|(?<=\w{4})ise(?=[sd]?$)")
_AMERICAN_ENDINGS = {"our": "or", "re": "er", "ise": "ize"}


def is_word(word: str) -> bool:
    return english_count(word) > 0 or lemma(word) is not None or word in NAMES_AND_SOUNDS


def standard_spelling(word: str) -> str:
    """One spelling for “colour” and “color”, and for “café” and “cafe”."""
    plain = without_accents(word)
    american = AMERICAN_SPELLINGS.get(plain) or _BRITISH_ENDING.sub(
        lambda ending: _AMERICAN_ENDINGS[ending[0]], plain
    )
    return american if american != plain and english_count(american) else plain


@lru_cache(maxsize=4096)
def ancestors(word: str, steps: int = 3) -> Mapping[str, Kin]:
    """The word and those it is built on. A chain of steps is as sure as its weakest."""
    found = {word: Kin.SAME}
    if steps and len(word) <= LONGEST_WORD:
        for base, step in _bases(word):
            for ancestor, rest in ancestors(standard_spelling(base), steps - 1).items():
                if _chain_holds(base, step, ancestor, rest):
                    kin = max(step, rest)
                    found[ancestor] = min(kin, found.get(ancestor, kin))
    return found


def _chain_holds(base: str, step: Kin, ancestor: str, rest: Kin) -> bool:
    """Guesses in a row reach short words by chance: “soldier” to “sold” to “sell”."""
    if step.is_certain or rest == Kin.SAME:
        return True
    return len(ancestor) >= _LONG_WORD or (rest.is_certain and base.startswith(ancestor[:-1]))


def compound_parts(word: str) -> Iterator[tuple[str, str]]:
    """The ways to read the word as two words joined."""
    for cut in range(3, min(len(word), LONGEST_WORD) - 2):
        if _is_part(word[:cut]) and _is_part(word[cut:]):
            yield word[:cut], word[cut:]


def _is_part(word: str) -> bool:
    if word in SHORT_COMPOUND_PARTS:
        return True
    return len(word) > 3 and english_count(word) >= _PART_COUNT and lemma(word) is not None


def _bases(word: str) -> Iterator[tuple[str, Kin]]:
    if word in UNDIVIDED:
        return
    if word in IRREGULAR_BASES:
        yield IRREGULAR_BASES[word], Kin.RELATIVE
    headword = _headword(word) or word
    if headword != word:
        yield headword, Kin.RELATIVE if _is_also_its_own_word(word, headword) else Kin.FORM
    if headword in UNDIVIDED:
        return
    suffixed = [cut for cut in without_suffix(word) if _is_base(cut[0]) and cut[0] != word]
    for base, suffix in suffixed:
        if kin := _kin_by_suffix(word, base, suffix):
            # “Pearly” is from pearl, so it can hardly be from pear.
            has_rival = any(len(other) < len(suffix) for _, other in suffixed if other != "s")
            yield base, Kin.RELATIVE if has_rival else kin
    for base, prefix in without_prefix(word):
        # So many words start with “re” that a short rest must be a very common word.
        is_chance = prefix == "re" and len(base) == 3 and english_count(base) < _SHORT_BASE_COUNT
        if _is_base(base) and not is_chance:
            yield base, Kin.DERIVATIVE if prefix == "un" and len(base) > 3 else Kin.PREFIXED
    for parts in compound_parts(word):
        yield from ((part, Kin.COMPOUND) for part in parts)


def _headword(word: str) -> str | None:
    """The lemma; but where the dictionary gives an antique one, such as “playe”, the usual one."""
    listed = HEADWORDS.get(word) or lemma(word)
    if listed is None or listed == word or english_count(listed) >= _BASE_COUNT:
        return listed
    bases = (base for base, suffix in without_suffix(word) if suffix in INFLECTIONS)
    return max(filter(_is_base, bases), key=english_count, default=listed)


def _is_base(word: str) -> bool:
    """A real word, and not a plural: nothing is built on those."""
    if english_count(word) < _BASE_COUNT or not (headword := lemma(word)):
        return False
    return headword == word or not word.endswith("s")


def _is_also_its_own_word(form: str, headword: str) -> bool:
    """“Saw” is a form of “see”, but there are saws too."""
    is_regular = any(base == headword for base, _ in without_suffix(form))
    return not is_regular and (english_count(form + "s") >= _BASE_COUNT or form[0] != headword[0])


def _kin_by_suffix(word: str, base: str, suffix: str) -> Kin | None:
    if suffix in INFLECTIONS:
        # The dictionary lists “building” as a word of its own, and it is a form of “build” too.
        is_participle = _headword(word) == word and suffix in ("ed", "ing") and _is_verb(base)
        is_plain = is_participle or _headword(word) in (base, None)
        return Kin.FORM if is_plain or suffix == "'s" else Kin.RELATIVE
    if suffix.startswith("ves:") and base in PLURALS_IN_VES:
        return Kin.FORM
    if suffix == "y":  # Only ever an adjective, as “sunny” is; not “belly”, and not “to ready”.
        front = word[:-1]
        is_adjective = is_word(front + "iest") or is_word(front + "iness")
        is_plain = is_adjective and not is_word(front + "ied")
    elif suffix in PLAIN_SUFFIXES or suffix == "er":
        if _is_verb(word):  # These suffixes make no verbs, so “to corner” is not from corn.
            return None
        is_plain = suffix != "er" or _is_verb(base)
    else:
        is_plain = False
    return Kin.DERIVATIVE if is_plain else Kin.RELATIVE


def _is_verb(word: str) -> bool:
    spellings = (word + "ing", word + word[-1] + "ing", word.removesuffix("e") + "ing")
    return any(english_count(form) >= _BASE_COUNT and _headword(form) == word for form in spellings)
