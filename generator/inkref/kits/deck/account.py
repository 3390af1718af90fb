"""Tells the user how their file was read, and what in it is not on the cards."""

from collections.abc import Collection

from inkref.content.deck.cards import Deck
from inkref.content.deck.headings import Purpose
from inkref.files.garbled import report_garbled
from inkref.files.tables.headed import Heading
from inkref.problems import Problems, counted, listed, quoted

_MOST_NAMED = 12
_SEVERAL = {
    Purpose.ICON: "icons",
    Purpose.DETAIL: "lines under their headings",
    Purpose.FIGURE: "figures",
}


def report_reading(deck: Deck, used: Collection[Heading] | None, problems: Problems) -> None:
    """`used` has the columns that the user's template names. The built-in one has its own ways."""
    purposes: dict[Heading, Purpose | None] = {}
    for heading, purpose in deck.columns.items():
        if used is None or purpose == Purpose.COPIES:
            purposes[heading] = purpose
        elif heading in used:
            purposes[heading] = None
        else:
            purposes[heading] = purpose if purpose == Purpose.BACK else Purpose.NOTE
    entries = (entry for card in deck.cards for entry in card.entries)
    printed = [entry.cell for entry in entries if purposes[entry.heading] != Purpose.NOTE]
    problems.add(*(cell.problem for cell in printed if cell.problem))
    report_garbled(((cell.text, cell.spot) for cell in printed), problems)
    cards = counted(sum(card.copies for card in deck.cards), "card")
    clauses = [f"{cards} from {counted(len(deck.cards), 'row')}"]
    for use in (None, *Purpose):
        names = list(dict.fromkeys(_named(h) for h, each in purposes.items() if each == use))
        if names:
            clauses.append(_clause(names, use))
    if left_out := deck.left_out:
        clauses.append(
            f"{listed(left_out, most=6)} {'is' if len(left_out) == 1 else 'are'} left out"
        )
    problems.note(str(deck.path), "; ".join(clauses))


def _named(heading: Heading) -> str:
    return quoted(heading.text) if heading.is_written else f"column {heading.letter}"


def _clause(names: list[str], purpose: Purpose | None) -> str:
    subject = listed(names, most=None if purpose == Purpose.NOTE else _MOST_NAMED)
    if purpose is None:
        return f"the template takes {subject}"
    what = (
        f"{purpose.value}, which prints if you ask for backs"
        if purpose == Purpose.BACK
        else purpose.value
    )
    return (
        f"{subject} is {what}"
        if len(names) == 1
        else f"{subject} are {_SEVERAL.get(purpose, what)}"
    )
