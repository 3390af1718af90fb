"""The names in a template, and the sums and texts that are made of them.

A template is compiled once into functions of a card's fields. What needs no field is worked out
then and there, so that thousands of cards cost little more than their words.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from inkref.files.nodes import IN_DIGITS, Node
from inkref.layout.boxes import Frame, Origin
from inkref.layout.checks.misspellings import Choices
from inkref.layout.templates.fields import (
    Fields,
    FieldValue,
    Missing,
    field_name,
    number_in,
    spot_of,
)
from inkref.layout.translation.phrases import (
    PLACEHOLDER,
    Phrase,
    SourcedText,
    placeholders,
    without_notes,
)
from inkref.layout.translation.translation import Translation
from inkref.problems import InputError, Spot, quoted, refusal, suggest

MAX_DEPTH = 20
MAX_STEPS = 20_000
MAX_MEASURE = 10_000

T = TypeVar("T")

Live = Callable[[Fields], T]

_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[..., float]] = {"min": min, "max": max}


@dataclass(frozen=True, slots=True)
class Fixed(Generic[T]):
    value: T

    def __call__(self, fields: Fields) -> T:
        return self.value


def combine(function: Callable[..., T], *parts: Live[object]) -> Live[T]:
    """The function of the parts: worked out now if they are all fixed."""
    if all(isinstance(part, Fixed) for part in parts):
        return Fixed(function(*(part({}) for part in parts)))
    return lambda fields: function(*[part(fields) for part in parts])


@dataclass
class TemplateState:
    """The counts and notes that all the scopes of one template share."""

    steps: int = 0
    fields_read: int = 0
    repeats: int = 0
    shown: set[int] = field(default_factory=set)
    """The `id` of each value that has printed. These two are of the side that is being drawn."""
    fields_printed: list[str] = field(default_factory=list)
    fields_used: set[str] = field(default_factory=set)
    constants_used: set[str] = field(default_factory=set)
    values_used: set[Spot] = field(default_factory=set)
    choices: Choices = field(default_factory=Choices)
    origin: Origin = field(default_factory=lambda: Origin(Spot()))
    """Of the element that is being compiled."""


@dataclass(frozen=True)
class Scope:
    fields: Collection[str]
    constants: Mapping[str, float]
    values: Mapping[str, tuple[Node, "Scope | None"]] = field(default_factory=dict)
    """Each with the scope that it was written in, where that is not this one."""
    translation: Translation = field(default_factory=Translation)
    state: TemplateState = field(default_factory=TemplateState)
    depth: int = 0
    has_cells: bool = False
    """Whether the fields are the columns of a user's deck."""

    def with_values(self, values: Mapping[str, Node], at: Node) -> "Scope":
        """For a drawing that is used here. It sees these values, which see only this scope."""
        inherited = {name: (node, home or self) for name, (node, home) in self.values.items()}
        own = {name: (node, self) for name, node in values.items()}
        return replace(self._deeper(at), values=inherited | own)

    def count_step(self, at: Node) -> None:
        self.state.steps += 1
        if self.state.steps > MAX_STEPS:
            message = f"this template unfolds into more than {MAX_STEPS:,} steps"
            raise at.refusal("over-limit", message, "Use fewer drawings inside drawings.")

    def follow(self, node: Node) -> tuple[Node, "Scope"]:
        """What the node stands for, if it is just the name of a value."""
        if isinstance(node.value, str) and node.value in self.values:
            value, scope = self._value(node.value, node)
            return scope.follow(value)
        return node, self

    def field(self, written: str) -> str | None:
        """The field that this names, however its case and spaces are written."""
        if written in self.fields:
            return written
        is_sum = re.search(r"^[-+(]|^[\d.]+$| [-+*/] ", written)
        name = field_name(written)
        return name if self.has_cells and not is_sum and name in self.fields else None

    def names_a_field(self, node: Node) -> bool:
        """Whether the text has a `{name}` that this template knows."""
        return any(
            self.field(name) or name in self.values or name == "index" or self.has_cells
            for name in placeholders(node.text())
        )

    def read_field(self, written: str, at: Node, may_be_missing: bool = False) -> Live[FieldValue]:
        name = self.field(written) or written
        if name not in self.fields and name != "index":
            known = [*self.values, *self.constants, *self.fields]
            raise at.refusal(
                "name-unknown",
                f"this template has nothing called {quoted(name)}",
                suggest(name, known),
            )
        if name != "index" or name in self.fields:
            self.state.fields_read += 1
            self.state.fields_used.add(name)
            self.state.fields_printed.append(name)

        def read(fields: Fields) -> FieldValue:
            if name not in fields:
                message = f"{quoted(name)} has no value here"
                raise at.refusal(
                    "name-unknown", message, "Use it inside the “each” or “repeat” that gives it."
                )
            if isinstance(value := fields[name], Missing) and not may_be_missing:
                raise value.refusal()
            return value

        return read

    @contextmanager
    def printing(self) -> Iterator[Callable[[Fields], None]]:
        """Gives a function that notes, for one card, that the fields read in the block printed."""
        names = self.state.fields_printed = []
        shown = self.state.shown

        def printed(fields: Fields) -> None:
            for name in names:
                shown.add(id(fields.get(name)))

        yield printed
        self.state.fields_printed = []

    def is_blank(self, node: Node) -> Live[bool]:
        """Whether the node names a column in which this card has nothing."""
        node, scope = self.follow(node)
        if not self.has_cells or not (name := scope.field(node.text())):
            return Fixed(False)
        return lambda fields: isinstance(fields.get(name), Missing) or not str(fields.get(name))

    def number(self, node: Node) -> Live[float]:
        return self._formula(node.text(300), node)

    def positive(self, node: Node | None, default: float) -> Live[float]:
        if node is None:
            return Fixed(default)

        def checked(number: float) -> float:
            if number < 0.001 and any(map(str.isalpha, node.text())):
                raise _no_room(node, f"{number:g}", "sum")
            if not 0.001 <= number <= 1000:
                raise node.refusal(
                    "number-invalid",
                    f"this comes to {number:g}",
                    "Make it above 0 and at most 1,000.",
                )
            return number

        return combine(checked, self.number(node))

    def numbers(self, node: Node, names: str) -> Live[tuple[float, ...]]:
        """A list with one number for each of the names."""
        node, scope = self.follow(node)
        if not isinstance(node.value, list) or len(node.value) != len(names.split()):
            raise node.refusal(
                "value-shape",
                f"expected {len(names.split())} numbers here",
                f"Write [{', '.join(names.split())}]. Put a sum that holds a comma in quotes.",
            )
        return combine(lambda *numbers: numbers, *map(scope.number, node.value))

    def frame(self, node: Node) -> Live[Frame]:
        def frame(numbers: tuple[float, ...]) -> Frame:
            box = Frame(*numbers)
            if min(box.width, box.height) <= 0:
                raise _no_room(node, f"{box.width:g} × {box.height:g} mm", "box")
            return box

        return combine(frame, self.numbers(node, "x y width height"))

    def words(self, node: Node, empty: str = "") -> Live[SourcedText]:
        """A text in the kit's language, with `{name}` for each field, and `empty` for an empty one.

        What a field holds is never looked into, and is translated only if it is a phrase.
        """
        self.count_step(node)
        wording = self.translation.wording(Phrase(node.text(), {}, node.spot))
        parts = self._parts(wording.text if wording else node.text(prose=True), node)
        if empty:
            parts = [combine(lambda it: it._replace(text=it.text or empty), p) for p in parts]
        if wording:  # So that a translation that will not fit is blamed on its own line.
            parts.append(Fixed(SourcedText("", wording.spot)))
        return parts[0] if len(parts) == 1 else combine(_joined, *parts)

    def name(self, node: Node) -> Live[SourcedText]:
        """Of a file or a colour, and so the same in every language. One empty field empties it."""
        parts = replace(self, translation=Translation())._parts(node.text(), node)

        def whole(*texts: SourcedText) -> SourcedText:
            return next((text for text in texts if not text.text), _joined(*texts))

        return combine(whole, *parts)

    def _parts(self, pattern: str, at: Node) -> list[Live[SourcedText]]:
        pieces = filter(None, PLACEHOLDER.split(without_notes(pattern)))
        return [self._text_part(piece, at) for piece in pieces]

    def _text_part(self, part: str, at: Node) -> Live[SourcedText]:
        if part in ("{{", "}}") or not PLACEHOLDER.fullmatch(part):
            return Fixed(SourcedText(part[0] if part in ("{{", "}}") else part))
        name = " ".join(part[1:-1].split())
        if name in self.values:
            value, scope = self._value(name, at)
            return scope.words(value)
        is_name = self.field(name) or name.replace(" ", "_").isidentifier()
        if is_name and name not in self.constants:
            read = self.read_field(name, at)
            return lambda fields: self._as_text(read(fields))
        return combine(self._as_text, self._formula(name, at))

    def _as_text(self, value: object) -> SourcedText:
        if isinstance(value, SourcedText):
            return value
        if isinstance(value, Phrase):
            return self.translation.printed(value)
        return SourcedText(f"{value:g}" if isinstance(value, int | float) else str(value))

    def _formula(self, text: str, at: Node) -> Live[float]:
        # A column that is headed “2” is {2}, and a bare 2 is the number.
        is_other = text in self.values or text in self.constants or text.isdecimal()
        if not is_other and self.field(text):
            return self._number_field(text, at)
        text = PLACEHOLDER.sub(lambda name: self.field(name[0][1:-1]) or name[0], text)
        try:
            tree = ast.parse(re.sub(r"(?<=\d) ?mm\b", "", text), mode="eval").body
        except (SyntaxError, ValueError, MemoryError):
            raise _not_a_sum(at) from None
        return self._sum(tree, at)

    def _sum(self, tree: ast.expr, at: Node) -> Live[float]:
        self.count_step(at)
        match tree:
            case ast.Constant(value=int() | float() as number):
                return Fixed(_measure(number, at))
            case ast.Name(id=name) if name in self.values:
                value, scope = self._value(name, at)
                return scope.number(value)
            case ast.Name(id=name) if name in self.constants:
                self.state.constants_used.add(name)
                return Fixed(self.constants[name])
            case ast.Name(id=name):
                return self._number_field(name, at)
            case ast.BinOp(op=sign) if type(sign) in _OPERATORS:
                function, operands = _OPERATORS[type(sign)], [tree.left, tree.right]
            case ast.UnaryOp(op=sign) if type(sign) in _OPERATORS:
                function, operands = _OPERATORS[type(sign)], [tree.operand]
            case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _, *_], keywords=[]):
                function, operands = _FUNCTIONS[name], tree.args
            case _:
                raise _not_a_sum(at)

        def work_out(*numbers: float) -> float:
            try:
                return _measure(function(*numbers), at)
            except ZeroDivisionError:
                raise at.refusal(
                    "sum-invalid", "this divides by zero", "Check the values in it."
                ) from None

        return combine(work_out, *(self._sum(operand, at) for operand in operands))

    def _number_field(self, written: str, at: Node) -> Live[float]:
        read = self.read_field(written, at)
        self.state.origin.numbers.append(self.field(written) or written)

        def number(fields: Fields) -> float:
            value = read(fields)
            if (found := number_in(value)) is None and (spot := spot_of(value)):
                holds = f"is {quoted(str(value))}" if str(value) else "is empty"
                message = f"{quoted(written)} {holds}, and the template needs a number there"
                raise refusal("number-invalid", message, spot, IN_DIGITS)
            return _measure(found, at)

        return number

    def _value(self, name: str, at: Node) -> tuple[Node, "Scope"]:
        node, home = self.values[name]
        self.state.values_used.add(node.spot)
        self.state.origin.lines.append(node.spot)
        self.state.origin.values[name] = node.spot
        return node, replace(home or self, depth=self._deeper(at).depth)

    def _deeper(self, at: Node) -> "Scope":
        if self.depth >= MAX_DEPTH:
            message = f"this refers to itself, or through more than {MAX_DEPTH} other names"
            raise at.refusal("sum-invalid", message, "Give one of them a plain value.")
        return replace(self, depth=self.depth + 1)


def _measure(value: object, at: Node) -> float:
    if not isinstance(value, int | float):
        raise _not_a_sum(at)
    if abs(value) > MAX_MEASURE or math.isnan(value):
        raise at.refusal(
            "over-limit", f"this number is beyond {MAX_MEASURE:,}", "Lengths are in millimetres."
        )
    return value


def _no_room(at: Node, size: str, what: str) -> InputError:
    message = f"there is no room left for this: it comes to {size}"
    return at.refusal("no-room", message, f"Make the part larger, or change this {what}.")


def _not_a_sum(at: Node) -> InputError:
    return at.refusal(
        "sum-invalid",
        f"{quoted(at.text())} is not a number or a sum",
        "Write a number such as 2.5, or a sum such as “width / 2 - 3”. Lengths are in millimetres.",
    )


def _joined(*parts: SourcedText) -> SourcedText:
    source = next((part for part in parts if part.spot), SourcedText(""))
    return source._replace(text="".join(map(str, parts)), looks=())
