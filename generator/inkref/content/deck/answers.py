"""Finds the columns of a quiz that would give its answers away on the front."""

from collections.abc import Mapping

from inkref.content.deck.bookkeeping import Column, column_of, has_word, mostly
from inkref.content.deck.families import series_in
from inkref.content.deck.headings import Purpose, purpose_of
from inkref.content.deck.parts import CardPart
from inkref.files.tables.headed import HeadedTable

_WORDS = (Purpose.NAME, Purpose.TEXT, Purpose.DETAIL, Purpose.FIGURE, Purpose.FLAVOUR)


def giveaways_in(table: HeadedTable, parts: Mapping[int, CardPart]) -> list[int]:
    headings = {n: table.headings[n].text for n in parts}
    front = {n: column_of(table, n) for n, p in parts.items() if p in map(CardPart, _WORDS)}
    asked = [n for n in front if mostly(lambda text: text.endswith(("?", "？")), front[n].values())]
    asked += [n for n in front if has_word("question", headings[n])]
    if not asked:
        return []
    options = series_in(headings)
    listed = [n for n in front if n not in options and has_word("options", headings[n])]
    others = [n for n in front if n not in (*asked, *listed)]
    called_so = [n for n in others if has_word("answer", headings[n])]
    unknown = [n for n in others if purpose_of(headings[n])[0] is None and _is_varied(front[n])]
    hidden = [n for n, part in parts.items() if part.purpose == Purpose.BACK or part.on_back]
    answer = next((n for n in hidden if has_word("answer", headings[n])), None)
    if answer is None:
        follows = [n for n in unknown if n - 1 in asked and (n not in options or n - 1 in options)]
        alone = [n for n in called_so if n not in options]
        return alone or called_so[1:2] or ([] if hidden else follows)
    answers = column_of(table, answer)
    offered = {text for n in options & front.keys() for text in front[n].values()}
    if mostly(lambda text: len(text) == 1 or text in offered, answers.values()):
        others = [n for n in others if n not in options]
    after = [n for n in unknown if n > answer and not has_word("about-a-word", headings[n])]
    return [n for n in others if n in (*called_so, *after) or _repeats(answers, front[n])]


def _is_varied(column: Column) -> bool:
    return 2 * len(set(column.values())) > len(column)


def _repeats(answers: Column, column: Column) -> bool:
    told = [len(answers.get(row, "")) > 2 and answers[row] in text for row, text in column.items()]
    return 2 * sum(told) > len(told)
