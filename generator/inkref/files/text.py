"""Reads a text file in whatever encoding and line ends it was saved with."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from inkref.files.confinement import require_within_reach
from inkref.problems import Problems, Spot, quoted, refusal

MAX_FILE_BYTES = 8_000_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_IN_USE = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("gb18030", "big5", "cp932", "euc-jp", "cp949", "utf-16-le", "utf-16-be"),
    *("iso8859-2", "koi8-r", "cp866", "cp850", "mac-roman"),
)
"""With all of its encodings to choose from, chardet misreads more short lists."""
_HEAD_START: dict[str | None, float] = {"cp1252": 1.25}
"""One accent in an English list fits several encodings alike, and this is Excel's usual one."""
_NOT_ASCII = re.compile(r"\w{0,30}[^\x00-\x7f]\w{0,30}")
_LINE_END = re.compile("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# Thai, Lao, Burmese and Khmer have no spaces, and mark where a line may break with one of no width.
_UNSPACED = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"
_INVISIBLE = re.compile(
    "[\u00ad\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    f"|(?<!{_UNSPACED})\u200b|\u200b(?!\u200b{{0,9}}{_UNSPACED})"
)
_SURROGATE_OR_CONTROL = re.compile("[\ud800-\udfff\x00-\x1f\x7f-\x9f]")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    require_within_reach(path)
    spot = Spot(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise refusal(
            "file-missing", "there is no such file", spot, "Check the name and the folder."
        ) from None
    except OSError as error:
        message = f"cannot read this file: {error.strerror}"
        raise refusal("file-unusable", message, spot, "Name a file that you can open.") from None
    if len(data) > limit:
        message = f"this file is larger than the limit of {limit // 1_000_000} MB"
        raise refusal(
            "over-limit", message, spot, "Check that it is the right file, or make it smaller."
        )
    return data


def read_text(path: Path, problems: Problems, encoding: str = "") -> str:
    """The file's text, with composed accents, and with `\\n` at each line's end."""
    data = read_bytes(path)
    marked = (name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark))
    encoding = next(marked, encoding) or _detected_encoding(data, str(path), problems)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"this is not {encoding} text"
        raise refusal(
            "encoding-wrong", message, Spot(str(path), line), "Save the file again as UTF-8."
        ) from None
    text = _LINE_END.sub("\n", text.removesuffix("\x1a").replace("\ufeff", ""))
    if control := _CONTROL.search(text):
        raise refusal(
            "file-not-text",
            f"this is not plain text: it holds the control code U+{ord(control[0]):04X}",
            Spot(str(path), text.count("\n", 0, control.start()) + 1),
            "Save the file again as plain text, in UTF-8.",
        )
    if text.lstrip().startswith("```"):  # Copied from a chat, with the fence around it.
        text = _CODE_FENCE.sub("", text)
    return unicodedata.normalize("NFC", text)


def tidy(text: str, prose: bool = False) -> str:
    """The text without invisible characters or stray spaces, and with composed accents.

    In `prose`, a no-break space between two words stays. In a name or a keyword it is a space.
    """
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    # A longer text that has no other kind of space was pasted from a web page.
    if prose and (" " in text or len(text.split()) <= 4):
        pieces = re.split(r"(?<=\S)([\u00a0\u2007\u202f])(?=\S)", text)
        return "".join(piece if at % 2 else tidy(piece) for at, piece in enumerate(pieces))
    visible = _SURROGATE_OR_CONTROL.sub(" ", _INVISIBLE.sub("", text))
    # Joiners mean something inside a word in some scripts, and nothing at its ends.
    words = (word.strip("\u200c\u200d") for word in visible.split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def _detected_encoding(data: bytes, file: str, problems: Problems) -> str:
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode("utf-8"):
            return "utf-8"
    import chardet  # Only older files pay for this import.

    found = chardet.detect_all(data, True, include_encodings=_IN_USE, compat_names=False)
    best = max(found, key=lambda one: one["confidence"] * _HEAD_START.get(one["encoding"], 1))
    encoding = best["encoding"] or "cp1252"
    text = data.decode(encoding, "replace")
    word = _NOT_ASCII.search(text)
    example = quoted(word[0] if word else text[:20])
    problems.warn(
        "encoding-guessed",
        f"this file is not UTF-8; read as {encoding}, it has {example}",
        Spot(file, text.count("\n", 0, word.start() if word else 0) + 1),
        "If that is wrong, save the file as UTF-8 (in Excel, “CSV UTF-8”). For a list or a deck, "
        "you can instead name its encoding, such as --encoding cp1250.",
    )
    return encoding
