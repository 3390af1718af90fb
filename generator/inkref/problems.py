"""What is wrong with an input, where, and what to do about it."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Severity = Literal["error", "warning"]

_EXCERPT_WIDTH = 100
_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class Spot:
    """A place in a file, or in typed text when there is no file. Lines and columns start at 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    length: int = 1
    line_text: str = ""

    @classmethod
    def in_text(cls, text: str, start: int = 0, end: int | None = None) -> "Spot":
        length = (len(text) if end is None else end) - start
        return cls(column=start + 1, length=max(length, 1), line_text=text)

    def inside(self, outer: "Spot") -> "Spot":
        """This spot in typed text, moved to where a file holds that text."""
        offset = outer.line_text.find(self.line_text, (outer.column or 1) - 1)
        if not self.line_text or self.column is None or offset < 0:
            return outer
        return replace(outer, column=offset + self.column, length=self.length)

    @property
    def place(self) -> tuple[str, int, int]:
        """For sorting."""
        return self.file or "", self.line or 0, self.column or 0

    def __str__(self) -> str:
        if self.file is None:
            return ""
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def excerpt(self) -> list[str]:
        """The line, and under it a row of carets at the spot."""
        if not self.line_text.strip():
            return []
        start = (self.column or 1) - 1
        left = max(0, start - _EXCERPT_WIDTH // 2) if len(self.line_text) > _EXCERPT_WIDTH else 0
        shown = printable(self.line_text[left : left + _EXCERPT_WIDTH]).rstrip()
        if self.column is None:
            return [shown]
        carets = max(1, min(self.length, len(shown) - (start - left)))
        return [shown, " " * (start - left) + "^" * carets]


@dataclass(frozen=True, slots=True)
class Problem:
    """Code tells problems apart by `kind` and `facts`. The words are for people alone."""

    kind: str
    """Such as `keyword-repeated`. Scripts rely on it, so it is never renamed."""
    message: str
    spot: Spot = Spot()
    remedy: str = ""
    """For a terminal. A screen with other controls words its own, from the kind and the facts."""
    severity: Severity = "error"
    suspects: tuple[Spot, ...] = field(default=(), compare=False, repr=False)
    """The lines whose change could have caused it, the likeliest first."""
    facts: Mapping[str, object] = field(default_factory=dict, compare=False)
    cause: Hashable = field(default=None, compare=False, repr=False)
    """Problems of one kind and cause are reported as one, each named by its fact `name`."""
    others: tuple["Problem", ...] = field(default=(), compare=False, repr=False)
    """The problems that this one stands for."""

    @property
    def full_message(self) -> str:
        """The message, and how many more problems it stands for."""
        if not self.others:
            return self.message
        if any(other.kind != self.kind for other in self.others):
            return f"{self.message} (and {len(self.others):,} more from this cause)"
        names = [str(other.facts["name"]) for other in self.others if "name" in other.facts]
        names = [name for name in dict.fromkeys(names) if name != self.facts.get("name")]
        names[_MOST_NAMED:] = ["…"] * bool(names[_MOST_NAMED:])
        which = f": {', '.join(names)}" if names else ""
        return f"{self.message} (and {len(self.others):,} more like it{which})"

    def __str__(self) -> str:
        heading = ": ".join(filter(None, (str(self.spot), self.severity, self.full_message)))
        lines = [printable(heading), *(f"    {line}" for line in self.spot.excerpt())]
        lines += [f"  {printable(line)}" for line in self.remedy.splitlines()]
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "file": self.spot.file,
            "line": self.spot.line,
            "column": self.spot.column,
            "severity": self.severity,
            "message": self.full_message,
            "remedy": self.remedy,
        }


def as_one(problems: Sequence[Problem]) -> Problem:
    """The first problem, standing for the rest too."""
    first, *rest = problems
    others = (each for problem in rest for each in (problem, *problem.others))
    return replace(first, others=tuple(dict.fromkeys([*first.others, *others]))) if rest else first


@dataclass(frozen=True, slots=True)
class Note:
    """Something worth knowing that is no fault, such as how a file was read."""

    file: str
    message: str

    def __str__(self) -> str:
        return printable(f"{self.file}: {self.message}" if self.file else self.message)

    def as_json(self) -> dict[str, object]:
        return {"file": self.file or None, "message": self.message}


class InputError(ValueError):
    """Something that a person typed or saved cannot be used."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(
    kind: str, message: str, spot: Spot | None = None, remedy: str = "", **more: Any
) -> InputError:
    """`more` has other fields of a Problem."""
    return InputError(Problem(kind, message, spot or Spot(), remedy, **more))


@contextmanager
def located_at(spot: Spot) -> Iterator[None]:
    """Point errors about a piece of text at the place in a file that the text came from."""
    try:
        yield
    except InputError as error:
        moved = (
            problem if problem.spot.file else replace(problem, spot=problem.spot.inside(spot))
            for problem in error.problems
        )
        raise InputError(*moved) from None


class Problems:
    """Collects problems, each once, so that one run can report them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._notes: dict[Note, None] = {}
        self.retell: Callable[[Iterable[Problem]], Iterable[Problem]] = iter
        """Whoever knows the causes of problems may move them there, and join them."""

    def __iter__(self) -> Iterator[Problem]:
        causes: dict[Hashable, list[Problem]] = {}
        for each in self._found:
            key = each if each.cause is None else (each.kind, each.cause)
            causes.setdefault(key, []).append(each)
        joined = (as_one(sorted(same, key=lambda p: p.spot.place)) for same in causes.values())
        return iter(self.retell(joined))

    def add(self, *problems: Problem) -> None:
        self._found.update(dict.fromkeys(problems))

    def clear(self) -> None:
        self._found.clear()
        self._notes.clear()

    def take_over(self, other: "Problems") -> None:
        """Add the other's problems and its notes."""
        self._found |= other._found
        self._notes |= other._notes

    def note(self, file: str, message: str, instead_of: str = "") -> None:
        self._notes.pop(Note(file, instead_of), None)
        self._notes[Note(file, message)] = None

    @property
    def notes(self) -> list[Note]:
        return list(self._notes)

    def error(
        self, kind: str, message: str, spot: Spot | None = None, remedy: str = "", **more: Any
    ) -> None:
        self.add(Problem(kind, message, spot or Spot(), remedy, **more))

    def warn(
        self, kind: str, message: str, spot: Spot | None = None, remedy: str = "", **more: Any
    ) -> None:
        self.error(kind, message, spot, remedy, severity="warning", **more)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def count(self, severity: Severity) -> int:
        return sum(problem.severity == severity for problem in self)

    def tally(self) -> str:
        errors, warnings = self.count("error"), self.count("warning")
        return f"{counted(errors, 'error')} and {counted(warnings, 'warning')}"

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note an InputError from the block, and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.add(*error.problems)

    def raise_errors(self) -> None:
        if self.has_errors:
            raise InputError(*self)


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that a mistyped word most likely meant."""
    from difflib import get_close_matches  # Only mistakes pay for this import.

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold()[:80], by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def not_a_choice(
    kind: str, word: str, what: str, choices: Iterable[str], spot: Spot | None = None
) -> InputError:
    """A refusal such as “pink” is not a colour, with the likeliest choice as its remedy."""
    return refusal(kind, f"{quoted(word)} is not {what}", spot, suggest(word, choices))


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A remedy for a word that is none of the choices: the closest, or `otherwise`, or a list."""
    choices = list(choices)
    if match := closest(word, choices):
        return f"Did you mean “{match}”?"
    return otherwise or f"Use one of: {', '.join(choices[:40])}."


def quoted(text: str) -> str:
    """A user's text for a message, cut short if it is long."""
    return f"“{text}”" if len(text) <= 80 else f"“{text[:77]}…”"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(phrases: Sequence[str], joiner: str = "and", most: int | None = None) -> str:
    """“A, B and C”; or “A, B and 7 more”, with `most` at 3."""
    named = list(phrases)
    if most and len(named) > most:
        named[most - 1 :] = [f"{len(named) - most + 1:,} more"]
    return f" {joiner} ".join(filter(None, (", ".join(named[:-1]), named[-1])))


def printable(text: str) -> str:
    """The text with nothing in it that could steer a terminal."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
