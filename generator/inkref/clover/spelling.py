"""When two spellings are the same word."""

import unicodedata


def folded(word: str) -> str:
    """The word whatever its case, its apostrophes and the way that its accents are composed."""
    return unicodedata.normalize("NFKC", word).casefold().replace("’", "'")
