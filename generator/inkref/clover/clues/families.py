"""Decides whether two words are of one family."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from inkref.clover.clues import english
from inkref.clover.clues.dictionaries import has_dictionary, is_listed, lemma, stem
from inkref.clover.clues.english_lists import UNDIVIDED
from inkref.clover.clues.relatedness import Kin
from inkref.clover.spelling import bare_letters, folded, is_pointed, parts_of
from inkref.languages import ENGLISH, upper, without_accents

_SHORTEST_PART = 3
_SHORTEST_SHARED_STEM = 5
_INNER_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[^\Wא-ת])['’](?=\w\w)")
"""Where the words of “iPhone” and “l'eau” meet. In Hebrew, an apostrophe changes a letter."""
_VOWEL_LETTERS = re.compile("(?<=.)[וי](?=.)")
_HAN = re.compile("[\u4e00-\u9fff]")
UNSPACED = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u9fff\uac00-\ud7a3]+"
"""Thai, Lao, Burmese, Khmer, Chinese, Japanese and Korean join words with nothing between."""
_AS_HIRAGANA = {code + ord("ア") - ord("あ"): code for code in range(ord("ぁ"), ord("ゖ") + 1)}


@dataclass(frozen=True, slots=True)
class _Lineage:
    word: str
    built_on: Mapping[str, Kin]
    """The word itself, and the words in it."""
    roots: frozenset[str]
    """Two words that share one are relatives, though neither is built on the other."""


def kinship(first: str, second: str, language: str = ENGLISH) -> Kin | None:
    one, other = _lineage(first, language), _lineage(second, language)
    if one.word == other.word and is_pointed(first) and is_pointed(second):
        return Kin.SAME if folded(first) == folded(second) else Kin.RELATIVE
    links = [one.built_on.get(other.word), other.built_on.get(one.word)]
    links.append(_by_characters(one.word, other.word))
    if one.roots & other.roots:
        links.append(Kin.RELATIVE)
    if language == "he":
        links.append(_by_hebrew(one.word, other.word, is_pointed(first + second)))
    if language != ENGLISH:
        links.append(_by_dictionary(one.word, other.word, language))
        if _is_respelling(first, second, language) or _is_respelling(second, first, language):
            links.append(Kin.SAME)
    return min((kin for kin in links if kin is not None), default=None)


def relatives(words: Sequence[str], language: str = ENGLISH) -> Iterator[tuple[int, int]]:
    """Pairs of indexes of related words, at most one for each word, without trying all pairs."""
    by_spelling: dict[str, int] = {}
    for index, word in enumerate(words):
        by_spelling.setdefault(_spelling(parts_of(word, language), language), index)
    by_root: dict[str, int] = {}
    for index, word in enumerate(words):
        lineage = _lineage(word, language)
        if not lineage.word:  # Signs, such as emoji, have no letters to share.
            continue
        others = [by_spelling.get(base, index) for base in lineage.built_on]
        others += sorted(by_root.setdefault(root, index) for root in lineage.roots)
        if related := [other for other in others if other != index]:
            yield index, related[0]


def _spelling(parts: list[str], language: str) -> str:
    joined = "".join(parts)
    return english.standard_spelling(joined) if language == ENGLISH else joined


def _lineage(text: str, language: str) -> _Lineage:
    word = _spelling(parts_of(text, language), language)
    parts = parts_of(_INNER_JOINT.sub(" ", text), language)
    built_on: dict[str, Kin] = {}
    for part in parts if len(parts) > 1 else ():
        if len(part) >= _SHORTEST_PART:
            built_on |= dict.fromkeys(_lineage(part, language).built_on, Kin.COMPOUND)
    if language != ENGLISH:
        roots = {without_accents(stem(word, language))}
        return _Lineage(word, built_on | {word: Kin.SAME}, frozenset(roots))
    ancestors = english.ancestors(word)
    # Sharing a prefixed or compounded base means little: think of “resign” and “design”.
    roots = {base for base, kin in ancestors.items() if kin <= Kin.DERIVATIVE}
    if len(root := stem(word)) >= _SHORTEST_SHARED_STEM and lemma(word) not in UNDIVIDED:
        roots.add(f"{root}-")
    return _Lineage(word, built_on | dict(ancestors), frozenset(roots))


def _is_respelling(plain: str, word: str, language: str) -> bool:
    """“Etoile” is Étoile and “STRASSE” is Straße, but “Masse” is a word of its own."""
    if bare_letters(plain) != bare_letters(word) or not has_dictionary(language):
        return False
    if plain == upper(word, language):
        return True
    typed = "".join(parts_of(plain, language))
    return typed.casefold() == bare_letters(word) and not is_listed(typed, language)


def _by_characters(one: str, other: str) -> Kin | None:
    """These scripts have no dictionary here, and a whole word may be a single character."""
    short, long = sorted((one.translate(_AS_HIRAGANA), other.translate(_AS_HIRAGANA)), key=len)
    if short.isascii() or not (short in long and re.fullmatch(UNSPACED, short)):
        return Kin.RELATIVE if set(_HAN.findall(short)) & set(long) else None
    return Kin.RELATIVE if short == long else Kin.COMPOUND


def _by_hebrew(one: str, other: str, pointed: bool) -> Kin | None:
    """“The” is joined to its word, and points can stand for letters."""
    if pointed:
        one, other = _VOWEL_LETTERS.sub("", one), _VOWEL_LETTERS.sub("", other)
    short, long = sorted((one, other), key=len)
    return Kin.RELATIVE if long in (short, f"ה{short}") else None


def _by_dictionary(one: str, other: str, language: str) -> Kin | None:
    """Beyond English there are no affix lists, so only forms and compounds can be found."""
    short, long = sorted((one, other), key=len)
    if {one, lemma(one, language) or one} & {other, lemma(other, language) or other}:
        look_alike = without_accents(one)[:2] == without_accents(other)[:2]
        return Kin.FORM if look_alike else Kin.RELATIVE
    root = stem(short, language)
    if len(root) >= _SHORTEST_SHARED_STEM - 1 and long.startswith(root):
        return Kin.RELATIVE
    for rest in (long.removeprefix(short), long.removesuffix(short)):
        if rest != long and min(len(short), len(rest)) >= _SHORTEST_PART and lemma(rest, language):
            return Kin.COMPOUND
    return None
