"""The helping verbs, and the force that they give: “must be”, “can't”, “you may only play”."""

from enum import Enum, auto
from typing import NamedTuple

from inkref.zendo.parsing.sentences.chart import Found
from inkref.zendo.parsing.sentences.nouns import Nouns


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


class HelpingVerbs(Nouns):
    def verbs(self, at: int) -> Found[Verbs]:
        """The whole run of helping verbs here, which may be none. “Need not” has no force."""
        end = at
        while self.word(end) in (*_MODALS, *_OTHER_VERBS) and end - at < _LONGEST_VERB:
            end += 1
        # A last “only” or “not” may belong to what follows: “must be only red”.
        for stop in (
            (end, end - 1) if end > at and self.word(end - 1) in ("only", "not") else (end,)
        ):
            words = tuple(self.word(position) for position in range(at, stop))
            force = _FORCES.get(" ".join(word for word in words if word in _MODALS))
            if force and not (force is Force.MAY_NOT and {"always", "only"} & set(words)):
                yield Verbs(force, words), stop

    def ordering(self, at: int) -> Found[Verbs]:
        """The opening of a command: “never put”, “you may only play”, “it's illegal for”."""
        start = self.past(at, "you", "it")
        for verbs, end in self.verbs(start):
            is_ruling = start > at and verbs.has("is") and verbs.has("allowed", "banned")
            is_order = self.word(at) != "it" and not verbs.has("is")
            if verbs.has("put") and (is_ruling or is_order):
                yield verbs._replace(come_first=True), end
            elif is_ruling and self.word(end) == "for" and not verbs.has("only"):
                yield verbs._replace(come_first=True), end + 1

    def holding(self, at: int) -> Found[Verbs]:
        """An opening about what is on the board: “there must be”, “you can't have”."""
        word = self.word(at)
        for verbs, end in self.verbs(at + 1) if word in ("there", "board", "you") else ():
            if verbs.has("is", "be") if word == "there" else self.word(end) == "have":
                yield verbs._replace(come_first=True), self.past(end, "have")
