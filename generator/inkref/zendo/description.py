"""What the pieces that fit or break a rule have in common, in a shape that is easy to say."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from inkref.zendo.board import COLOURS
from inkref.zendo.cards import PieceGroup, Relation
from inkref.zendo.judging.meaning import (
    AT_LEAST_ONE,
    Opposite,
    Pair,
    Partners,
    Pieces,
    Quota,
    Rule,
    Tally,
)

ANY_COLOUR = frozenset(COLOURS)
_NO_NUMBER = Quota(False, ())


@dataclass(frozen=True)
class Description:
    """The pieces of these colours that have every one of these traits."""

    colours: frozenset[str] = ANY_COLOUR
    traits: tuple["Trait", ...] = ()


@dataclass(frozen=True)
class Placed:
    card: PieceGroup
    is_there: bool


@dataclass(frozen=True)
class Standing:
    relation: Relation
    quota: Quota
    partner: Description


@dataclass(frozen=True)
class OnBoard:
    """The board that the piece is on holds so many of a group."""

    quota: Quota
    group: Description


@dataclass(frozen=True)
class Either:
    choices: tuple[Description, ...]


Trait = Placed | Standing | OnBoard | Either

NO_PIECE = Description(frozenset())


@lru_cache(maxsize=2048)
def describe(rule: Rule, fits: bool = True) -> Description:
    match rule:
        case Pieces(card=card):
            colours = frozenset(card.colours)
            place = () if card.spaces is None else (Placed(card, fits),)
            if fits:
                return Description(colours, place)
            elsewhere = [Description(traits=place)] if place else []
            return any_of([Description(ANY_COLOUR - colours), *elsewhere])
        case Opposite():
            return describe(rule.inner, not fits)
        case Pair():
            sides = describe(rule.left, fits), describe(rule.right, fits)
            return all_of(sides) if rule.needs_both(fits) else _with_partners_listed(any_of(sides))
        case Tally():
            group = describe(rule.group)
            count = having(OnBoard(rule.quota if fits else rule.quota.opposite(), group))
            return count if rule.of_whole_board else all_of([group, count])
        case Partners():
            return all_of([describe(rule.subject), standing(rule, fits)])


def standing(rule: Partners, fits: bool) -> Description:
    quota = rule.quota if fits else rule.quota.opposite()
    return having(Standing(rule.card, quota, describe(rule.partner)))


def having(trait: Trait) -> Description:
    """A count of pieces that cannot exist is always 0, so every piece has the trait or none has."""
    if isinstance(trait, Standing | OnBoard):
        counted = trait.partner if isinstance(trait, Standing) else trait.group
        if trait.quota == _NO_NUMBER or not counted.colours:
            return Description() if trait.quota.allows_none else NO_PIECE
    return Description(traits=(trait,))


def all_of(parts: Iterable[Description]) -> Description:
    colours, traits = ANY_COLOUR, list[Trait]()
    for part in parts:
        colours &= part.colours
        traits += part.traits
    return Description(colours, tuple(dict.fromkeys(traits))) if colours else NO_PIECE


def any_of(parts: Iterable[Description]) -> Description:
    """With whatever the choices share said once, outside them."""
    by_traits: dict[tuple[Trait, ...], frozenset[str]] = {}
    for choice in (choice for part in parts for choice in choices_in(part) if choice.colours):
        by_traits[choice.traits] = by_traits.get(choice.traits, frozenset()) | choice.colours
    choices = [Description(colours, traits) for traits, colours in by_traits.items()]
    if len(choices) < 2:
        return choices[0] if choices else NO_PIECE
    first = choices[0]
    shared = tuple(t for t in first.traits if all(t in choice.traits for choice in choices))
    colours = first.colours if len({choice.colours for choice in choices}) == 1 else ANY_COLOUR
    rest = tuple(
        Description(
            ANY_COLOUR if choice.colours == colours else choice.colours,
            tuple(trait for trait in choice.traits if trait not in shared),
        )
        for choice in choices
    )
    if Description() in rest:  # One choice takes in all the others, and reads badly if emptied.
        return having(Either(tuple(choices)))
    return Description(colours, (*shared, Either(rest)))


def choices_in(part: Description) -> tuple[Description, ...]:
    match part:
        case Description(traits=(Either(choices=choices),)) if part.colours == ANY_COLOUR:
            return choices
    return (part,)


def _with_partners_listed(pieces: Description) -> Description:
    """“Next to a blue or next to a green” as “next to a blue or green”."""

    def shortened(trait: Trait) -> Trait:
        choices = trait.choices if isinstance(trait, Either) else ()
        ways = [way for choice in choices for way in choice.traits if choice == having(way)]
        simple = [way for way in ways if isinstance(way, Standing) and way.quota == AT_LEAST_ONE]
        if len(simple) < len(choices) or len({way.relation for way in simple}) != 1:
            return trait
        return replace(simple[0], partner=any_of(way.partner for way in simple))

    return replace(pieces, traits=tuple(map(shortened, pieces.traits)))


def is_lack(trait: Trait) -> bool:
    """Is it more plainly said by what is missing: no blue partner, or not exactly two?"""
    match trait:
        case Placed():
            return not trait.is_there
        case Either():
            return all(
                choice.traits and choice.colours == ANY_COLOUR and all(map(is_lack, choice.traits))
                for choice in trait.choices
            )
    quota = trait.quota
    is_exactly_none = quota == AT_LEAST_ONE.opposite()
    return is_exactly_none or (quota.allows_none and len(quota.changes) % 2 == 0)


def opposite(trait: Trait) -> Description:
    match trait:
        case Placed():
            return having(replace(trait, is_there=not trait.is_there))
        case Standing() | OnBoard():
            return Description(traits=(replace(trait, quota=trait.quota.opposite()),))
    return all_of(
        any_of([Description(ANY_COLOUR - choice.colours), *map(opposite, choice.traits)])
        for choice in trait.choices
    )
