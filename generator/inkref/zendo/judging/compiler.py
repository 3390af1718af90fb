"""Turns a rule into one straight run of integer operations that judges all plays at once.

The judge is run once on stand-ins that write down each operation instead of doing it. What they
write holds only numbered values and operators, never a user's text.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import cast

from inkref.zendo.board import COLOURS
from inkref.zendo.house import HouseRules
from inkref.zendo.judging.judge import Judgement, Position
from inkref.zendo.judging.lanes import ONE_BOARD
from inkref.zendo.judging.meaning import Rule
from inkref.zendo.judging.plays import play_lanes

LegalFlags = Callable[[tuple[int, ...]], int]
"""From a board's four colour masks to the flags of its legal plays."""

_Operation = Callable[[int, int], int]
_Step = tuple[int, _Operation, int, int]
"""The slot of its result, and of its two operands."""
_SIGNS: dict[_Operation, str] = {
    operator.and_: "&",
    operator.or_: "|",
    operator.xor: "^",
    operator.add: "+",
    operator.sub: "-",
    operator.mul: "*",
    operator.lshift: "<<",
    operator.rshift: ">>",
}
_INPUTS = 2 * len(COLOURS) + 2
_ALWAYS_EMPTY = {
    (operator.and_, *slots) for slots in permutations(range(len(COLOURS), 2 * len(COLOURS)), 2)
}
"""No piece has two colours, so a tree such as `… or (not Red) or (not Blue)` needs no steps."""
_BOARDS_BEFORE_BYTECODE = 150
"""Bytecode runs faster than a list of steps, but repays its making only after so many boards."""


def compile_rule(rule: Rule, house: HouseRules) -> LegalFlags:
    return _Program(rule, house).run


def _inputs_from(masks: Sequence[int], side: int) -> list[int]:
    """What rules need of a board."""
    red, yellow, green, blue = masks
    lanes = play_lanes(side)
    new_red, new_yellow, new_green, new_blue = lanes.placed_by_colour
    ones = lanes.ones
    pieces = (red | yellow | green | blue) * ones
    return [
        *masks,
        red * ones | new_red,
        yellow * ones | new_yellow,
        green * ones | new_green,
        blue * ones | new_blue,
        pieces | lanes.placed,
        pieces & lanes.placed,
    ]


_inputs = lru_cache(maxsize=4)(_inputs_from)
"""Worked out once for all the trees at a table."""


def _legal_flags(rule: Rule, house: HouseRules, inputs: list[int]) -> int:
    *colours, pieces, taken = inputs
    lanes = play_lanes(house.board)
    before = Position(ONE_BOARD[house.board], colours[: len(COLOURS)], house)
    after = Position(lanes, colours[len(COLOURS) :], house, pieces)
    newcomer = Position(lanes, lanes.placed_by_colour, house, lanes.placed)
    judgement = Judgement(before, after, lambda spaces: spaces * lanes.ones, newcomer)
    return lanes.any(judgement.offenders(rule) | taken) ^ lanes.flags


class _Recording:
    """Each value has a slot: first the inputs, then constants and results as they come up."""

    def __init__(self) -> None:
        self.values: list[int] = []
        self.steps: dict[tuple[_Operation, int, int], _StandIn] = {}
        self._constants: dict[int, int] = {}

    def unknown(self) -> "_StandIn":
        self.values.append(0)
        return _StandIn(self, len(self.values) - 1)

    def slot_of(self, value: "_StandIn | int") -> int:
        if isinstance(value, _StandIn):
            return value.slot
        slot = self._constants.setdefault(value, len(self.values))
        if slot == len(self.values):
            self.values.append(value)
        return slot

    def steps_to(self, results: Iterable[int]) -> list[_Step]:
        """Ends the recording, and returns the steps that these slots depend on."""
        steps, needed = list[_Step](), set(results)
        for (operation, left, right), value in reversed(self.steps.items()):
            if value.slot in needed:
                needed.update((left, right))
                steps.append((value.slot, operation, left, right))
        self.steps.clear()  # Its stand-ins point back at it, and would wait for the collector.
        return steps[::-1]


class _Program:
    """The recorded steps that the result depends on."""

    def __init__(self, rule: Rule, house: HouseRules) -> None:
        self._side = house.board
        recording = _Recording()
        inputs = [cast(int, recording.unknown()) for _ in range(_INPUTS)]
        self._result = recording.slot_of(_legal_flags(rule, house, inputs))
        self._constants = recording.values[_INPUTS:]
        self._steps = recording.steps_to([self._result])
        self._boards = 0
        self._bytecode: Callable[..., int] | None = None

    def run(self, masks: tuple[int, ...]) -> int:
        if self._bytecode:
            return self._bytecode(*masks)
        self._boards += 1
        if self._boards >= _BOARDS_BEFORE_BYTECODE:
            self._bytecode = self._as_bytecode()
        values = _inputs(masks, self._side) + self._constants
        for slot, operation, left, right in self._steps:
            values[slot] = operation(values[left], values[right])
        return values[self._result]

    def _as_bytecode(self) -> Callable[..., int]:
        """It works out its own inputs, and only those that it reads. Their slots come last."""
        recording = _Recording()
        masks = [cast(int, recording.unknown()) for _ in COLOURS]
        recording.values += [0] * (_INPUTS - len(masks)) + self._constants
        inputs = list(map(recording.slot_of, _inputs_from(masks, self._side)))
        read = {self._result, *(slot for _, _, *slots in self._steps for slot in slots)}
        sources = {slot: source for slot, source in enumerate(inputs) if slot in read}

        def written(steps: list[_Step]) -> list[str]:
            return [f" v{slot} = v{a} {_SIGNS[operation]} v{b}" for slot, operation, a, b in steps]

        lines = [
            f"def legal({', '.join(f'v{slot}' for slot in range(len(masks)))}):",
            *written(recording.steps_to(sources.values())),
            *(f" v{slot} = v{source}" for slot, source in sources.items()),
            *written(self._steps),
            f" return v{self._result}",
        ]
        names: dict[str, object] = {f"v{at}": value for at, value in enumerate(recording.values)}
        exec("\n".join(lines), names)
        return cast(Callable[..., int], names["legal"])


def _recorded(operation: _Operation) -> Callable[["_StandIn", "_StandIn | int"], "_StandIn | int"]:
    zero_wipes_out = operation in (operator.and_, operator.mul)

    def record(left: "_StandIn", right: "_StandIn | int") -> "_StandIn | int":
        if not right:
            return 0 if zero_wipes_out else left
        if right is left and operation is operator.xor:
            return 0
        recording = left.recording
        step = operation, left.slot, recording.slot_of(right)
        if step in _ALWAYS_EMPTY:
            return 0
        if not (result := recording.steps.get(step)):
            result = recording.steps[step] = recording.unknown()
        return result

    return record


class _StandIn:
    """Behaves like an integer whose value is not known yet."""

    __slots__ = ("recording", "slot")

    def __init__(self, recording: _Recording, slot: int) -> None:
        self.recording = recording
        self.slot = slot

    __and__ = __rand__ = _recorded(operator.and_)
    __or__ = __ror__ = _recorded(operator.or_)
    __xor__ = __rxor__ = _recorded(operator.xor)
    __add__ = _recorded(operator.add)
    __sub__ = _recorded(operator.sub)
    __mul__ = _recorded(operator.mul)
    __lshift__ = _recorded(operator.lshift)
    __rshift__ = _recorded(operator.rshift)
