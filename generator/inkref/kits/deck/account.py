"""Tells the user how their file was read, and what in it is not on the cards."""

from collections import Counter
from collections.abc import Collection

from inkref.content.deck.cards import Deck
from inkref.content.deck.headings import Purpose
from inkref.content.deck.parts import PARTS, CardPart
from inkref.files.garbled import report_garbled
from inkref.files.tables.headed import Heading
from inkref.problems import Problems, counted, listed, quoted

_MOST_NAMED = 12
_UNPRINTED = CardPart(Purpose.NOTE)
_OF_WHAT_PRINTS = ("answer-shown", "code-printed")
"""A user's template settles these doubts."""
_SEVERAL = {
    Purpose.ICON: "icons",
    Purpose.DETAIL: "lines under their headings",
    Purpose.FIGURE: "figures",
    Purpose.TAG: "tags if ticked",
}


def report_reading(deck: Deck, used: Collection[Heading] | None, problems: Problems) -> None:
    """`used` has the columns that the user's template names. The built-in one has its own ways."""
    parts: dict[Heading, CardPart | None] = {}
    for heading, part in deck.columns.items():
        if used is None or part.purpose in (Purpose.COPIES, Purpose.SIDE):
            parts[heading] = part
        elif heading in used:
            parts[heading] = None
        else:
            parts[heading] = part if part.purpose == Purpose.BACK else _UNPRINTED
    entries = (entry for card in deck.cards for face in card.faces for entry in face.entries)
    printed = [entry.cell for entry in entries if parts[entry.heading] != _UNPRINTED]
    problems.add(*(cell.problem for cell in printed if cell.problem))
    taken = {each.text for each in used or () if parts.get(each) != CardPart(Purpose.COPIES)}
    doubts = (each for each in deck.doubts if used is None or each.kind not in _OF_WHAT_PRINTS)
    problems.add(*(doubt for doubt in doubts if doubt.facts["column"] not in taken))
    report_garbled(((cell.text, cell.spot) for cell in printed), problems)
    cards = counted(sum(card.copies for card in deck.cards), "card")
    clauses = [f"{cards} from {counted(len(deck.cards), 'row')}"]
    rows = Counter(card.group for card in deck.cards)
    if len(rows) > 1:
        clauses[0] += f" ({listed([f'{n} in {quoted(name)}' for name, n in rows.items()])})"
    for use in (None, *PARTS.values()):
        names = list(dict.fromkeys(h.named for h, each in parts.items() if each == use))
        if names:
            clauses.append(_clause(names, use))
    if left_out := deck.left_out:
        clauses.append(
            f"{listed(left_out, most=6)} {'is' if len(left_out) == 1 else 'are'} left out"
        )
    problems.note(str(deck.path), "; ".join(clauses))


def _clause(names: list[str], part: CardPart | None) -> str:
    subject = listed(names, most=None if part == _UNPRINTED else _MOST_NAMED)
    if part is None:
        return f"the template takes {subject}"
    several = _SEVERAL.get(part.purpose, part.purpose.value) + " on the back" * part.on_back
    when = ", which prints if you ask for backs" * (part.purpose == Purpose.BACK)
    return f"{subject} is {part.phrase}{when}" if len(names) == 1 else f"{subject} are {several}"
