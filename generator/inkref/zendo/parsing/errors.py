"""The refusals of a typed summary that come with trees to pick from."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from inkref.problems import InputError, Problem, Spot
from inkref.zendo.tree import Tree

MOST_READINGS = 4


class AmbiguousSummaryError(InputError):
    """The words can be read as more than one tree. `readings` holds up to four."""

    readings: tuple[str, ...] = ()
    trees: tuple[Tree, ...] = ()


class OtherCardsError(InputError):
    """The sentence is understood, but no tree of just the cards that it names says it.

    `suggestions` holds the readings of trees that forbid the same plays, best first, if any do.
    If it may mean several things, `readings` has a tree for each. `trees` holds what it may mean,
    with stand-ins for cards that the deck lacks.
    """

    suggestions: tuple[str, ...] = ()
    readings: tuple[str, ...] = ()
    trees: tuple[Tree, ...] = ()


def ambiguous(question: str, spot: Spot, readings: Iterable[str]) -> AmbiguousSummaryError:
    return with_readings(
        Problem("summary-ambiguous", f"this is ambiguous: {question}", spot), readings
    )


def with_readings(
    problem: Problem, readings: Iterable[str], with_other_cards: Sequence[str] = ()
) -> AmbiguousSummaryError:
    offered = tuple(readings)[:MOST_READINGS]
    remedy = offering("Write one of these:", offered)
    if with_other_cards:
        remedy += "\n" + offering("Or, with other cards:", with_other_cards)
    error = AmbiguousSummaryError(replace(problem, remedy=remedy))
    error.readings = offered
    return error


def offering(heading: str, readings: Iterable[str]) -> str:
    return "\n".join([heading, *(f"  {reading}" for reading in readings)])
