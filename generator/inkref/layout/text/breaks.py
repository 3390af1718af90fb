"""Where a line may end, in each script."""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise

from inkref.layout.text.characters import HAN, HANGUL, KANA, clusters, is_plain, script_of

_UNSPACED = f"[{HAN}{KANA}\u3001-\u303f\uff01-\uff60]"
_ASCII_WORD = re.compile(r".+?(?:(?<=[^ ])-(?=\w)| +|$)", re.DOTALL)
_NEVER_FIRST = set(
    "、。，．・：；？！）］｝〉》」』】〕〗”’…‥ー〜～々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}%"
)
_NEVER_LAST = set("（［｛〈《「『【〔〖“‘([{")
_ENDS_A_PHRASE = set("、。，．・：；？！）」』】\u200b\u0f0b\u0f0d\u104a\u104b\u17d4\u1361")
# In Thai and Lao these vowels are written before their syllable, and those after it.
_OPENS_A_SYLLABLE = set("เแโใไເແໂໃໄ")
_CLOSES_A_SYLLABLE = set("ะำๆະຳໆ")
_THAI_SILENCER = "\u0e4c"
_SET_CLOSE = {"Thai", "Laoo", "Khmr", "Mymr"}

_VOWELS = set("aeiouyæøœıаеиоуыэюяієαεηιουω")
_ONSET = re.compile(
    r"(sch|[cgkz]h|qu|[cs]z|[bcdfgkpt]r|[bcfgkp]l|[бвгдкпт]р|[бгкп]л|[βγδθκπτφχ][λρ]|.)$"
)
# Languages differ on these, or the break depends on where a compound was joined.
_DOUBTFUL = re.compile("([pst]h|ck|s[kpt][lr]?|с[кпт][лр]?|[ьъ])$")
_SHORTEST_PART = 3


def phrases(text: str) -> list[str]:
    """The text, cut where any reader would accept a break. A space stays with the word before."""
    return _ASCII_WORD.findall(text) if text.isascii() else _cut(text, _ends_a_phrase)


def syllables(phrase: str) -> list[str]:
    """A phrase of a script that breaks without a hyphen, cut wherever that is allowed."""
    pieces = [phrase] if is_plain(phrase) else _cut(phrase, _ends_a_syllable)
    if "://" in phrase:  # A web address breaks after a slash, and takes no hyphen.
        return [part for piece in pieces for part in re.split(r"(?<=[^/]/)(?=\w)", piece)]
    return pieces


def without_lone_character(lines: list[str]) -> list[str]:
    """One character alone on the last line looks like a slip, so it is given another."""
    last = lines[-1].rstrip("".join(_NEVER_FIRST))
    if len(lines) > 1 and len(last) == 1 and re.match(_UNSPACED, last):
        *kept, moved = syllables(lines[-2])
        if len(kept) > 1:
            return [*lines[:-2], "".join(kept), moved + lines[-1]]
    return lines


def breaks_anywhere(phrase: str) -> bool:
    """Running text in Chinese and Japanese fills its lines, whatever the words."""
    return not is_plain(phrase) and bool(re.search(_UNSPACED, phrase))


def word_parts(word: str) -> list[str]:
    """A last resort: after a slash or the like, and before the consonant that opens a syllable.

    It follows the rule that most European languages share, and knows no words.
    """
    letters = clusters(word)
    plain = "".join(unicodedata.normalize("NFD", letter)[0].lower()[0] for letter in letters)
    plain = "".join(
        "j" if letter in "йЙ" else base for letter, base in zip(letters, plain, strict=True)
    )
    cuts = {match.end() for match in re.finditer(r"(?<=\w)[/_.+&](?=\w)", plain)}
    vowels = "".join(_VOWELS)
    for between in re.finditer(rf"(?<=[{vowels}])[^\W\d_{vowels}]+(?=[{vowels}])", plain):
        onset = _ONSET.search(between[0])
        if onset and not _DOUBTFUL.search(between[0]):
            cuts.add(between.start() + onset.start())
    if script_of(word[0]) in _SET_CLOSE:
        cuts = set(range(len(letters)))
    last = len(plain.rstrip()) - _SHORTEST_PART
    edges = [0, *sorted(cut for cut in cuts if _SHORTEST_PART <= cut <= last), len(letters)]
    return ["".join(letters[start:end]) for start, end in pairwise(edges)]


def hyphenated(line: str) -> str:
    """A line that ends inside a word."""
    return line + "-" if line[-1].isalpha() and script_of(line[-1]) not in _SET_CLOSE else line


def _cut(text: str, may_break: Callable[[str, str], bool]) -> list[str]:
    letters = clusters(text)
    pieces = letters[:1]
    for before, after in pairwise(letters):
        held = after[0] == " " or (after[0] in _NEVER_FIRST and before != " ")
        if not held and before[0] not in _NEVER_LAST and may_break(before, after):
            pieces.append("")
        pieces[-1] += after
    # A dash that starts a word, as in “-40” or Spanish speech, is no place to break.
    for at in reversed(range(len(pieces) - 1)):
        if pieces[at] in ("-", "—"):
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return pieces


def _ends_a_phrase(before: str, after: str) -> bool:
    if before[0] == " " or before[-1] in _ENDS_A_PHRASE:
        return True
    if before in "-\u2010\u05be—":
        return after[0].isalnum()
    # A Japanese word mostly starts where hiragana ends, or where katakana starts or ends.
    earlier, later = ("Kana" if c == "ー" else script_of(c) for c in (before[0], after[0]))
    return earlier != later and later in ("Hani", "Kana") and earlier in ("Hani", "Hira", "Kana")


def _ends_a_syllable(before: str, after: str) -> bool:
    if re.search(_UNSPACED, before + after):
        return True
    if re.match(f"[{HANGUL}]{{2}}", before[0] + after[0]):
        return True
    closed = before[-1] in _CLOSES_A_SYLLABLE and after[-1] not in (_THAI_SILENCER, "ๆ", "ໆ")
    return closed or (after[0] in _OPENS_A_SYLLABLE and before[0] not in _OPENS_A_SYLLABLE)
