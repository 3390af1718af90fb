"""Warns of keywords that are of one family."""

from collections.abc import Sequence

from inkref.clover.words.families import relatives
from inkref.content.keywords import Keyword
from inkref.problems import Problems, quoted


def family_problems(keywords: Sequence[Keyword], problems: Problems) -> None:
    for language in dict.fromkeys(keyword.language for keyword in keywords):
        group = [keyword for keyword in keywords if keyword.language == language]
        for pair in relatives([keyword.text for keyword in group], language):
            earlier, later = (group[index] for index in sorted(pair))
            problems.warn(
                f"{quoted(later.text)} may be of one family with {quoted(earlier.text)}, "
                f"on {earlier.place_from(later)}",
                later.spot,
                "Players mix such keywords up. If they are related, replace one.",
            )
