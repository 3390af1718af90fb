"""What a card's panel says: its fields as passages, each with the label that it needs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from inkref.content.deck.cards import CardField
from inkref.content.deck.columns import is_nothing
from inkref.content.deck.families import Member
from inkref.content.deck.headings import Purpose, names_icons
from inkref.content.headings import has_word, words_for, words_of
from inkref.kits.deck.marks import Marks
from inkref.kits.deck.zones import caption_of
from inkref.layout.text.markup import ICON, Stress
from inkref.layout.translation.phrases import SourcedText

_LONGEST_VALUE = 32
_LONGEST_ROW = 36


class Passage(NamedTuple):
    purpose: Purpose
    label: SourcedText | None
    lines: list[SourcedText]

    @property
    def is_value(self) -> bool:
        """Whether it is short enough to stand beside its label."""
        if self.label is None or self.purpose == Purpose.TEXT or len(self.lines) != 1:
            return False
        length = len(self.lines[0].text)
        return length <= max(_LONGEST_ROW - len(self.label.text), _LONGEST_VALUE / 2)


def passages_of(entries: Sequence[CardField], marks: Marks) -> Iterator[Passage]:
    texts = [entry for entry in entries if entry.purpose == Purpose.TEXT]
    members = [(entry.member, entry) for entry in entries if entry.member]
    tags = [entry for entry in entries if entry.purpose == Purpose.TAG]
    for entry in entries:
        if entry in tags:
            if entry is tags[0]:
                yield Passage(
                    Purpose.TAG, None, [_joined(map(_bold, map(caption_of, tags)), " · ")]
                )
            continue
        if entry.member:
            family = [each for each in members if each[0].is_beside(entry.member)]
            if entry is family[0][1]:
                yield _of_family(entry.member.family, family, marks)
            continue
        is_main = entry in texts and _unnumbered(entry) == _unnumbered(texts[0])
        caption = caption_of(entry)
        is_labelled = caption.text and not is_main and entry.purpose != Purpose.FLAVOUR
        lines = marks.icons_or_lines(entry)
        if is_main and texts[1:] and (number := _number_of_a_word(entry)):
            lines[:1] = [_joined([SourcedText(f"{number}."), *lines[:1]], " ")]
        yield Passage(entry.purpose, caption if is_labelled else None, lines)


def run_together(passages: Iterable[Passage]) -> Iterator[Passage]:
    """The same words in fewer lines."""
    for are_values, run in groupby(passages, lambda p: p.is_value or p.purpose == Purpose.TAG):
        if are_values:
            yield Passage(Purpose.TEXT, None, [_joined(map(_labelled, run), " · ")])
            continue
        for p in run:
            yield Passage(p.purpose, None, [_labelled(p), *p.lines[1:]]) if p.label else p


def _of_family(family: str, members: Sequence[tuple[Member, CardField]], marks: Marks) -> Passage:
    """Its name and its short values, and below them its texts."""
    label = SourcedText(family[:1].upper() + family[1:], members[0][1].heading.spot)
    plain = words_for("plain-role", "icon").keys()
    names: list[SourcedText] = []
    values: list[SourcedText] = []
    texts: list[SourcedText] = []
    for member, entry in members:
        lines = marks.icons_or_lines(entry)
        if member.purpose == Purpose.NAME:
            names += lines
        elif member.purpose == Purpose.TEXT:
            texts += lines
        elif not (names_icons(member.role) and all(is_nothing(line.text) for line in lines)):
            if not (words := {*words_of(member.role)}) or words - plain:
                lines[:1] = [_joined([SourcedText(f"{member.role}:"), *lines[:1]], " ")]
            is_short = len(lines) == 1 and len(lines[0].text) <= _LONGEST_VALUE
            (values if is_short else texts).extend(lines)
    # A family such as “A 1” or “2” has nothing to add to its name.
    is_code = names and re.fullmatch(r"([A-Za-z] )?\d+", family)
    label = _joined(names if is_code else [label, *names], ": ")
    if texts or not values:
        return Passage(Purpose.TEXT, _joined([label, *values], " · "), texts)
    return Passage(Purpose.DETAIL, label, [_joined(values, " · ")])


def _labelled(passage: Passage) -> SourcedText:
    """Its first line, after its label in bold."""
    if passage.label is None:
        return passage.lines[0]
    return _joined([_bold(passage.label), *passage.lines[:1]], "\N{NO-BREAK SPACE}")


def _bold(text: SourcedText) -> SourcedText:
    return text._replace(looks=(Stress(bold=True),) * len(text.text))


def _joined(texts: Iterable[SourcedText], between: str) -> SourcedText:
    first, *rest = texts
    for each in rest:
        gap = " " if each.text.startswith(ICON) else between
        looks = *_looks(first), *(Stress(),) * len(gap), *_looks(each)
        first = SourcedText(first.text + gap + each.text, each.spot, looks=looks)
    return first


def _looks(text: SourcedText) -> Sequence[Stress | str]:
    return text.looks or (Stress(),) * len(text.text)


def _number_of_a_word(entry: CardField) -> str:
    """Players may pick “Word 3” by its number."""
    number = re.search(r"\d+$", entry.heading.text)
    return number[0] if number and has_word(entry.heading.text, "word") else ""


def _unnumbered(entry: CardField) -> str:
    return (entry.caption or entry.heading.text).casefold().rstrip("0123456789 _")
