"""Tells apart the older encodings that spreadsheets still save.

General detectors need paragraphs. A word list may hold a single accent, so each encoding is
judged by whether it makes the words look like those of one language that uses it.
"""

import math
import re
from collections.abc import Sequence

from inkref.problems import Problems, Spot, quoted, refusal

_WESTERN = (
    "àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "àèéìòù", "áâãàçéêíóôõú", "åäöæøé",
)  # fmt: skip
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäĺľôŕ", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў",),
    "cp1253": ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",),
    "cp1254": ("âçğıîöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859_2": _CENTRAL,
}
# Whole alphabets take the same bytes as each other. They differ in which letters are common.
_CYRILLIC = "аоеиркнтлсвпмудяібьчгзышцжйхюфщёїєэъґў"
_COMMONEST_FIRST = {
    "cp1251": _CYRILLIC,
    "cp1253": "αοιρτςνεκλμηπσίάόέυγδύήχωφβθώξζψϊϋΐΰ",
    "cp1255": "יוהמרלתנבאשקחפדסעכגטםןצזףךץ",
    "cp1256": "ايرلمنوبةدتسهكکفقعحشجزخطصگأپغچضىذءثئآإظژؤ",
    "cp874": "านรอกเงม่้ัวลยดิทสตะีปบคหแพขจุูชไืโำึ็์ใถผฟซศณษญธภฝฉ๊ฮฐ๋ฤฏฎฆฑฒฬฌ",
    "koi8_r": _CYRILLIC,
    "cp866": _CYRILLIC,
}
# Where each two-byte encoding keeps its everyday characters. Korean's also fit those after it.
_EVERYDAY_PAIRS = {
    "cp949": re.compile(rb"(?:[\xb0-\xc8][\xa1-\xfe])+"),
    "gbk": re.compile(rb"(?:[\xb0-\xd7][\xa1-\xfe])+"),
    "cp932": re.compile(rb"(?:[\x82\x83\x88-\x98].|\x81[\x58\x5b])+"),
    "euc_jp": re.compile(rb"(?:[\xa4\xa5\xb0-\xcf].|\xa1[\xb9\xbc])+"),
    "cp950": re.compile(rb"(?:[\xa4-\xc6].)+"),
}
_USUAL = "cp1252"
_PUNCTUATION = "‘’“”„•–—…\u00a0€£°«»¡¿·×"
_WORD_WITH_HIGH_BYTE = re.compile(rb"[A-Za-z\x80-\xff]{1,60}")
_LETTERS = re.compile(r"[^\W\d_]{1,60}")
_WORD_END = re.compile(r"[\x00-@\[-`{-~]")
_SAMPLE_BYTES = 200_000
_SAMPLE_WORDS = 300
_UTF8_LETTER = re.compile(rb"(?:^|[A-Za-z])[\xc3-\xc5][\x80-\xbf]")


def guess_encoding(data: bytes, file: str, problems: Problems) -> str:
    """The likeliest encoding of bytes that are not UTF-8, with a warning unless it is plain."""
    found = _WORD_WITH_HIGH_BYTE.findall(data[:_SAMPLE_BYTES])
    words = [word for word in found if not word.isascii()][:_SAMPLE_WORDS]
    if sum(map(_is_utf8, words)) * 2 >= len(words) and _UTF8_LETTER.search(data):
        line = next(n for n, text in enumerate(data.splitlines(), 1) if not _is_utf8(text))
        message = "this line is in another encoding than the rest of the file"
        raise refusal(
            "encoding-mixed",
            message,
            Spot(file, line),
            "Type it again, and save the file as UTF-8.",
        )
    best, is_plain = _of_two_bytes(data) or _of_another_alphabet(words), False
    if not best:
        best, is_plain = _of_accents(words)
    if not is_plain:
        start = data.find(words[0])
        # The second byte of a pair may look like a sign, and end the word too early.
        rest = data[start : start + 100].decode(best, "replace")
        problems.warn(
            "encoding-guessed",
            f"this file is not UTF-8; read as {best}, it has {quoted(_WORD_END.split(rest)[0])}",
            Spot(file, data.count(b"\n", 0, start) + 1),
            "If that is wrong, save the file as UTF-8 (in Excel, “CSV UTF-8”).",
        )
    return best


def _of_two_bytes(data: bytes) -> str | None:
    """Chinese, Japanese or Korean, if nearly every word is then made of everyday characters."""
    for encoding, everyday in _EVERYDAY_PAIRS.items():
        try:
            found = _LETTERS.findall(data.decode(encoding)[:_SAMPLE_BYTES])
        except UnicodeDecodeError:
            continue
        words = [word.encode(encoding) for word in found if not word.isascii()][:_SAMPLE_WORDS]
        if len(words) > 2 and sum(bool(everyday.fullmatch(w)) for w in words) > 0.8 * len(words):
            return encoding
    return None


def _of_another_alphabet(words: Sequence[bytes]) -> str | None:
    """A word in Latin letters hardly has an accent on each."""
    foreign = [word for word in words if len(word) > 2 and min(word) > 0x7F]
    if 2 * len(foreign) <= len(words):
        return None
    return min(_COMMONEST_FIRST, key=lambda encoding: _surprise(foreign, encoding))


def _surprise(words: Sequence[bytes], encoding: str) -> float:
    """How unlikely these letters are, if each of the alphabet is a little rarer than the last."""
    letters = _COMMONEST_FIRST[encoding]
    spread = len(letters) / 3.5
    costs = {letter: math.log(spread) + rank / spread for rank, letter in enumerate(letters)}
    texts = [word.decode(encoding, "replace") for word in words]
    misshapen = sum(_is_misshapen(text, latin=False) for text in texts)
    return sum(costs.get(c, 10) for text in texts for c in text.lower()) + 5 * misshapen


def _of_accents(words: Sequence[bytes]) -> tuple[str, bool]:
    """The encoding that makes the words least odd, and whether that is the usual one by far."""
    oddness = {encoding: _oddness(words, encoding) for encoding in _ALPHABETS}
    head_start = 0.6 + len(words) / 6
    best = min(oddness, key=lambda name: oddness[name] - head_start * (name == _USUAL))
    readings = {
        b" ".join(words).decode(name, "replace")
        for name in oddness
        if oddness[name] <= oddness[best]
    }
    return best, best == _USUAL and len(readings) == 1


def _is_utf8(data: bytes) -> bool:
    return "\ufffd" not in data.decode("utf-8", "replace")


def _oddness(words: Sequence[bytes], encoding: str) -> float:
    texts = [word.decode(encoding, "replace") for word in words]
    alphabets = _ALPHABETS[encoding]
    known = "".join(alphabets) + _PUNCTUATION
    unusual = [c for text in texts for c in text.lower() if not c.isascii()]
    unknown = sum(c not in known for c in unusual)
    # English borrows from every Western language, so a mix of them is only slightly odd.
    mixed = min(sum(c not in letters + _PUNCTUATION for c in unusual) for letters in alphabets)
    latin = encoding not in ("cp1251", "cp1253")
    misshapen = sum(_is_misshapen(text, latin) for text in texts)
    return 2 * unknown + mixed / 2 + 2 * misshapen


def _is_misshapen(word: str, latin: bool) -> bool:
    letters = "".join(filter(str.isalpha, word))
    has_ascii = any(c.isascii() for c in letters)
    wrong_script = (len(letters) > 2 and not has_ascii) if latin else has_ascii
    wrong_case = not letters.isupper() and letters[1:] != letters[1:].lower()
    split_by_mark = re.search(r"\w[‘“”…€£°«»¡¿×]\w", word) is not None
    return wrong_script or wrong_case or split_by_mark
