"""When two spellings are the same word."""

import unicodedata


def folded(word: str) -> str:
    """The word whatever its case, its apostrophes and the way that its accents are composed."""
    return unicodedata.normalize("NFKC", word).casefold().replace("’", "'")


def parts_of(text: str) -> list[str]:
    """The folded words in a text, without the spaces, hyphens and punctuation around them."""
    text = folded(text)
    if text.isalpha():
        return [text]
    kept = (c if c == "'" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return [part for word in "".join(kept).split() if (part := word.strip("'"))]


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
