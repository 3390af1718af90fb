"""The helping verbs, and the force that they give: “must be”, “can't”, “you may only play”."""

from enum import Enum, auto
from typing import NamedTuple

from inkref.zendo.parsing.sentences.chart import Found, Place


class Force(Enum):
    IS = auto()
    MUST = auto()
    NEEDS = auto()
    """As MUST, but “no red has to…” forbids nothing, while “no red must…” does."""
    MAY = auto()
    MAY_NOT = auto()


_FORCES = {
    "": Force.IS,
    "must": Force.MUST,
    "need": Force.NEEDS,
    "must need": Force.NEEDS,
    **dict.fromkeys(("may", "allowed"), Force.MAY),
    **dict.fromkeys(
        ("not", "must not", "may not", "not may", "not allowed", "banned"), Force.MAY_NOT
    ),
}
_MODALS = ("must", "need", "may", "not", "allowed", "banned")
_OTHER_VERBS = ("is", "be", "put", "to", "always", "only")
_LONGEST_VERB = 7


class Verbs(NamedTuple):
    force: Force
    words: tuple[str, ...]
    come_first: bool = False
    """Before the subject, as in “there can't be…” and “never put…”."""

    def without_only(self) -> "Verbs":
        return self._replace(words=tuple(word for word in self.words if word != "only"))

    def has(self, *words: str) -> bool:
        return any(word in self.words for word in words)

    @property
    def is_demand(self) -> bool:
        return self.force not in (Force.MAY, Force.MAY_NOT) and not self.has("only")

    @property
    def is_finite(self) -> bool:
        return self.has("is", "must", "need", "may", "allowed", "banned")


def verbs_at(at: Place) -> Found[Verbs]:
    """The whole run of helping verbs here, which may be none. “Need not” has no force."""
    end = at
    while end.word in (*_MODALS, *_OTHER_VERBS) and end < at + _LONGEST_VERB:
        end += 1
    # A last “only” or “not” may belong to what follows: “must be only red”.
    last = [place for place in at.up_to(end)[-1:] if place.word in ("only", "not")]
    for stop in (end, *last):
        words = tuple(place.word for place in at.up_to(stop))
        force = _FORCES.get(" ".join(word for word in words if word in _MODALS))
        if force and not (force is Force.MAY_NOT and {"always", "only"} & set(words)):
            yield Verbs(force, words), stop


def ordering(at: Place) -> Found[Verbs]:
    """The opening of a command: “never put”, “you may only play”, “it's illegal for”."""
    start = at.past("you", "it")
    for verbs, end in verbs_at(start):
        is_ruling = start > at and verbs.has("is") and verbs.has("allowed", "banned")
        is_order = at.word != "it" and not verbs.has("is")
        if verbs.has("put") and (is_ruling or is_order):
            yield verbs._replace(come_first=True), end
        elif is_ruling and end.word == "for" and not verbs.has("only"):
            yield verbs._replace(come_first=True), end.next


def holding(at: Place) -> Found[Verbs]:
    """An opening about what is on the board: “there must be”, “you can't have”."""
    word = at.word
    for verbs, end in verbs_at(at.next) if word in ("there", "board", "you") else ():
        if verbs.has("is", "be") if word == "there" else end.word == "have":
            yield verbs._replace(come_first=True), end.past("have")
