"""May this clue be used for this pair of keywords?"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from inkref.clover.clues.dictionaries import has_dictionary
from inkref.clover.clues.english_lists import NUMBER_WORDS, PHRASE_OPENERS
from inkref.clover.clues.families import kinship
from inkref.clover.clues.relatedness import Kin
from inkref.clover.clues.vocabulary import doubt_about, is_acronym, is_known_word, words_in
from inkref.clover.spelling import bare_letters, folded, parts_of
from inkref.languages import ENGLISH, language_code
from inkref.problems import quoted

_MOST_WORDS_IN_A_NAME = 5
_LONGEST_LINKING_WORD = 3  # As in “Lord of the Rings”.
_PLURAL_ENDINGS = ("s", "es", "x", "e", "n", "en", "er")
_KIN_WORDING = {
    Kin.SAME: "{clue} is the keyword {keyword} itself",
    Kin.FORM: "{clue} and the keyword {keyword} are forms of one word",
    Kin.DERIVATIVE: "{clue} and the keyword {keyword} are of one family",
    Kin.RELATIVE: "{clue} and the keyword {keyword} may be of one family",
    Kin.PREFIXED: "{clue} and the keyword {keyword} may be of one family, apart from a prefix",
    Kin.COMPOUND: "of {clue} and the keyword {keyword}, one may be a compound of the other",
}


class Verdict(StrEnum):
    ALLOWED = "allowed"
    DOUBTFUL = "doubtful"
    FORBIDDEN = "forbidden"


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    reason: str


def check_clue(
    clue: str,
    first: str,
    second: str,
    *,
    language: str = ENGLISH,
    translations: Mapping[str, Iterable[str]] | None = None,
) -> Ruling:
    """Rule on a clue for two keywords. `translations` maps a keyword to its translations.

    Only what is certain is forbidden; the table decides a doubtful clue.
    """
    clue, language = " ".join(clue.split()), language_code(language)
    objections = list(_phrase_objections(clue))
    for keyword in (first, second):
        objections += _family_objections(clue, keyword, language)
        objections += _translation_objections(clue, keyword, language, translations or {})
    if forbidding := [ruling for ruling in objections if ruling.verdict == Verdict.FORBIDDEN]:
        return forbidding[0]
    if objections:
        return objections[0]
    if doubt := doubt_about(clue, language):
        return Ruling(Verdict.DOUBTFUL, f"{quoted(clue)} {doubt}")
    is_guess = is_acronym(clue) and not clue.isdecimal() and not is_known_word(clue, language)
    kind = "is taken for an acronym" if is_guess else "is one word"
    if not has_dictionary(language):
        kind = "is taken for a word without being looked up"
    reason = f"{quoted(clue)} {kind}, with no link found to {quoted(first)} or {quoted(second)}"
    return Ruling(Verdict.ALLOWED, reason)


def _phrase_objections(clue: str) -> Iterator[Ruling]:
    words = words_in(clue)
    if not clue:
        yield Ruling(Verdict.FORBIDDEN, "a clue must be one word, and this is empty")
    elif len(words) > 1 and _may_be_one_term(words):
        reason = (
            f"{quoted(clue)} is {len(words)} words, which is fine only for a name or a compound"
        )
        yield Ruling(Verdict.DOUBTFUL, reason)
    elif len(words) > 1:
        yield Ruling(Verdict.FORBIDDEN, f"{quoted(clue)} is a phrase, and a clue must be one word")


def _may_be_one_term(words: list[str]) -> bool:
    capitalised = [not word[0].islower() for word in words]
    if len(words) == 2:
        return capitalised[1] or folded(words[0]) not in PHRASE_OPENERS
    long_words = [word for word in words if len(word) > _LONGEST_LINKING_WORD]
    looks_like_a_name = not any(word[0].islower() for word in (words[0], words[-1], *long_words))
    return looks_like_a_name and len(words) <= _MOST_WORDS_IN_A_NAME


def _family_objections(clue: str, keyword: str, language: str) -> Iterator[Ruling]:
    if not (parts_of(clue) and parts_of(keyword)):
        kin = Kin.SAME if clue.split() == keyword.split() else None
    else:
        kin = kinship(clue, keyword, language)
    if kin is not None:
        is_certain = kin == Kin.SAME or (kin.is_certain and is_known_word(clue, language))
        reason = _KIN_WORDING[kin if is_certain else max(kin, Kin.RELATIVE)]
        verdict = Verdict.FORBIDDEN if is_certain else Verdict.DOUBTFUL
        yield Ruling(verdict, reason.format(clue=quoted(clue), keyword=quoted(keyword)))
    for number, word in enumerate(NUMBER_WORDS):
        if {folded(clue), folded(keyword)} == {str(number), word}:
            reason = f"{quoted(clue)} is another way to write the keyword {quoted(keyword)}"
            yield Ruling(Verdict.DOUBTFUL, reason)


def _translation_objections(
    clue: str, keyword: str, language: str, translations: Mapping[str, Iterable[str]]
) -> Iterator[Ruling]:
    of_keyword = f"a translation of the keyword {quoted(keyword)}"
    for word, listed in translations.items():
        if folded(word, language) != folded(keyword, language):
            continue
        for translation in [listed] if isinstance(listed, str) else listed:
            kin = _kin_to_translation(clue, translation, language)
            named = f"{quoted(translation)}, {of_keyword}"
            if kin == Kin.SAME:
                yield Ruling(Verdict.FORBIDDEN, f"{quoted(clue)} is {of_keyword}")
            elif kin == Kin.FORM:
                yield Ruling(Verdict.FORBIDDEN, f"{quoted(clue)} is a form of {named}")
            elif kin is not None:
                yield Ruling(Verdict.DOUBTFUL, f"{quoted(clue)} may be built on {named}")


def _kin_to_translation(clue: str, translation: str, language: str) -> Kin | None:
    """Lists do not say what language a translation is in. Where it can be, English is tried."""
    short, long = sorted(map(bare_letters, (clue, translation)), key=len)
    if short == long:
        return Kin.SAME
    if language != ENGLISH and (kin := kinship(clue, translation)) in (Kin.FORM, Kin.DERIVATIVE):
        return kin
    is_plural = len(short) > 2 and any(long == short + ending for ending in _PLURAL_ENDINGS)
    return Kin.RELATIVE if is_plural else None
