"""The languages that a keyword list or a kit can be in, and their rules of letter case."""

import re
import unicodedata

from inkref.problems import quoted, refusal, suggest

ENGLISH = "en"

# The code, the English name, the language's own name, and what its neighbours call it.
_LANGUAGES = """
    ar Arabic العربية عربي arabisch arabe
    bg Bulgarian български
    ca Catalan català
    cs Czech čeština česky tschechisch tchèque checo
    da Danish dansk dänisch danois danés
    de German deutsch allemand alemán tedesco alemão duits niemiecki tysk tyska немецкий
    el Greek ελληνικά griechisch grec griego
    en English englisch anglais inglés inglese engels angielski engelsk английский 英語 英语
    eo Esperanto
    es Spanish español castellano spanisch espagnol spagnolo espanhol spaans испанский
    et Estonian eesti
    fa Persian فارسی farsi
    fi Finnish suomi finnisch finnois
    fr French français französisch francés francese frans francuski французский
    he Hebrew עברית hebräisch hébreu hebreo
    hi Hindi हिन्दी हिंदी
    hr Croatian hrvatski
    hu Hungarian magyar ungarisch hongrois
    hy Armenian հայերեն
    id Indonesian
    is Icelandic íslenska
    it Italian italiano italienisch italien italiaans
    ja Japanese 日本語 japanisch japonais japonés
    ka Georgian ქართული
    ko Korean 한국어 koreanisch coréen coreano
    lt Lithuanian lietuvių
    lv Latvian latviešu
    nl Dutch nederlands niederländisch néerlandais neerlandés olandese
    no Norwegian norsk bokmål norwegisch norvégien noruego
    pl Polish polski polnisch polonais polaco
    pt Portuguese português portugiesisch portugais portoghese
    ro Romanian română
    ru Russian русский russisch russe ruso russo
    sk Slovak slovenčina
    sl Slovene slovenščina slovenian
    sr Serbian српски srpski
    sv Swedish svenska schwedisch suédois sueco
    th Thai ไทย
    tr Turkish türkçe türkisch turc turco
    uk Ukrainian українська
    vi Vietnamese
    zh Chinese 中文 汉语 简体中文 繁體中文 chinesisch chinois chino
"""
_DOTLESS_I = ("tr", "az")
_GREEK_STRESS = re.compile("(?<=[\u0391-\u03a9])(\u0308?)\u0301")


def lower(text: str, language: str = "") -> str:
    dotted = text.replace("İ", "i")
    return (dotted.replace("I", "ı") if language in _DOTLESS_I else dotted).lower()


def upper(text: str, language: str = "") -> str:
    """Turkish keeps the dot of its i, and Greek capitals lose their stress marks."""
    capitals = (text.replace("i", "İ") if language in _DOTLESS_I else text).upper()
    if capitals.isascii():
        return capitals
    decomposed = unicodedata.normalize("NFD", capitals)
    return unicodedata.normalize("NFC", _GREEK_STRESS.sub(r"\1", decomposed))


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


_ROWS = [line.split() for line in _LANGUAGES.strip().splitlines()]
NAMES = {code: name for code, name, *_ in _ROWS}
_CODES = {without_accents(lower(name)): code for code, *names in _ROWS for name in names}
_CODES |= {"bahasa indonesia": "id", "tieng viet": "vi"}


def language_named(name: str) -> str | None:
    """The code for `French`, `Français` or `Französisch`."""
    return _CODES.get(without_accents(lower(name)).strip(" ."))


def language_code(written: str) -> str:
    """The code for `fr`, `fr-CA`, a language's name, or `French (Canada)`."""
    if code := language_named(written.partition("(")[0]):
        return code
    if tag := re.fullmatch(r"([a-z]{2,3})([-_][a-z0-9]{2,8})*", written.casefold().strip(" .")):
        return tag[1]
    remedy = suggest(written, NAMES.values(), "Write its code, such as en, fr or pt-BR.")
    raise refusal(
        "language-unknown", f"{quoted(written)} is not a language that inkref knows", remedy=remedy
    )
