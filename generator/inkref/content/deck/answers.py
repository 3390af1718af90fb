"""Finds the columns of a quiz that would give its answers away on the front."""

from collections.abc import Mapping

from inkref.content.deck.bookkeeping import Column, column_of, mostly
from inkref.content.deck.families import series_in
from inkref.content.deck.headings import Purpose, purpose_of
from inkref.content.deck.parts import CardPart
from inkref.content.headings import has_word, words_for, words_of
from inkref.files.tables.headed import HeadedTable

_READABLE = (
    Purpose.NAME,
    Purpose.TEXT,
    Purpose.DETAIL,
    Purpose.FIGURE,
    Purpose.FLAVOUR,
    Purpose.TAG,
)


def giveaways_in(table: HeadedTable, parts: Mapping[int, CardPart]) -> list[int]:
    """None unless the cards ask questions, or have solutions or numbered answers."""
    headings = {n: table.headings[n].text for n in parts}
    front = {n: column_of(table, n) for n, p in parts.items() if p in map(CardPart, _READABLE)}
    questions = [n for n in front if _asks(headings[n], front[n])]
    series = series_in(headings)
    is_numbered = any(purpose_of(headings[n])[0] == Purpose.BACK for n in series)
    if not (questions or is_numbered or any(has_word(headings[n], "solution") for n in front)):
        return []
    # A column such as “Choices” holds the answer among others.
    choices = [n for n in front if n not in series and has_word(headings[n], "options")]
    rest = {n: column for n, column in front.items() if n not in (*questions, *choices)}
    hidden = [n for n, part in parts.items() if part.purpose == Purpose.BACK or part.on_back]
    answer = next((n for n in hidden if has_word(headings[n], "answer")), None)
    if answer is not None:
        return _beside_hidden_answers(answer, column_of(table, answer), rest, headings)
    if answers := [n for n in rest if has_word(headings[n], "answer")]:
        # Beside “Correct”, the columns “Answer 1” and “Answer 2” are options.
        return [n for n in answers if n not in series] or answers
    following = (n for n in rest if n - 1 in questions and (n not in series or n - 1 in series))
    return [n for n in following if not hidden and _is_unexplained(headings[n], rest[n])]


def years_in(table: HeadedTable, parts: Mapping[int, CardPart]) -> list[int]:
    """Cards whose only number is a year are often to be put in order, without seeing it."""
    numbers = [n for n, part in parts.items() if part.purpose in (Purpose.FIGURE, Purpose.COST)]
    years = [n for n in numbers if "".join(words_of(table.headings[n].text)) in words_for("year")]
    return years if years == numbers else []


def _beside_hidden_answers(
    at: int, answers: Column, front: Mapping[int, Column], headings: Mapping[int, str]
) -> list[int]:
    """Such as an explanation. Options are meant to be seen, if the right one is among them."""
    series = series_in(headings) & front.keys()
    offered = {text for n in series for text in front[n].values()}
    is_offered = mostly(lambda text: len(text) == 1 or text in offered, answers.values())
    options = series if is_offered else ()

    def tells(n: int) -> bool:
        is_after = n > at and not has_word(headings[n], "about-a-word")
        repeats = [len(answers.get(r, "")) > 2 and answers[r] in t for r, t in front[n].items()]
        return (
            has_word(headings[n], "answer")
            or 2 * sum(repeats) > len(repeats)
            or (is_after and _is_unexplained(headings[n], front[n]))
        )

    return [n for n in front if n not in options and tells(n)]


def _asks(heading: str, column: Column) -> bool:
    are_questions = mostly(lambda text: text.endswith(("?", "？")), column.values())
    return are_questions or has_word(heading, "question")


def _is_unexplained(heading: str, column: Column) -> bool:
    """Its heading says nothing known, and it differs from card to card."""
    return purpose_of(heading)[0] is None and 2 * len(set(column.values())) > len(column)
