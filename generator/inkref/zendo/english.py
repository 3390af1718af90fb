"""Says in plain English what a rule asks for.

There are no brackets. “Both” and “either” open a list, the longest item goes last, and a comma
closes any other item that has a clause of its own.
"""

from functools import lru_cache
from itertools import pairwise

from inkref.problems import listed
from inkref.zendo.board import COLOURS
from inkref.zendo.description import (
    ANY_COLOUR,
    Description,
    Either,
    OnBoard,
    Placed,
    Standing,
    Trait,
    all_of,
    any_of,
    choices_in,
    describe,
    is_lack,
    opposite,
    standing,
)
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

ALLOWS_EVERYTHING = "any piece may go on any empty space"
_FORBIDS_EVERYTHING = "no piece may be played"
_UNMEETABLE = "this asks for a count that no board can meet"
_MOST_PARTS_TO_SAY = 150
_MOST_PARTS_OF_A_NOUN = 12
_NONE = AT_LEAST_ONE.opposite()


def sentence(rule: Rule, wanted: bool = True) -> str:
    """What the rule demands, or with `wanted` false, what `not` over it demands."""
    if _parts_to_say(rule) > _MOST_PARTS_TO_SAY:
        return "this tree unfolds into too many parts for one sentence"
    demands = list(dict.fromkeys(_demands(rule, wanted)))
    if _FORBIDS_EVERYTHING in demands:
        return _FORBIDS_EVERYTHING
    if len(demands) > 2 or any("," in demand or " and " in demand for demand in demands):
        return "; ".join(demands)
    return ", and ".join(demands) or ALLOWS_EVERYTHING


def so_many_that_fit(number: int, group: Rule) -> str:
    """As “no red piece”, or “2 pieces that are north of a blue piece”."""
    if _parts_to_say(group) > _MOST_PARTS_OF_A_NOUN:
        return f"{number or 'none'} of the pieces that it counts"
    return f"{number or 'no'} {_noun(describe(group), plural=number > 1)}"


def amount_of(quota: Quota) -> str:
    """The numbers that are right, as “at most 2”."""
    edges = [0, *quota.changes, None][0 if quota.allows_none else 1 :]
    spans = [(low or 0, high) for low, high in list(pairwise(edges))[::2]]
    if len(spans) < 2:
        return _amount(*spans[0]) if spans else "an impossible number of"
    numbers = [str(n) for low, high in spans for n in range(low, high or low + 1)]
    if spans[-1][1] is None:
        return f"{', '.join(numbers[:-1])}, or {numbers[-1]} or more"
    return f"exactly {listed(numbers, 'or')}"


def _demands(rule: Rule, wanted: bool) -> list[str]:
    if isinstance(rule, Opposite):
        return _demands(rule.inner, not wanted)
    breakers = describe(rule, not wanted)
    if isinstance(rule, Tally) and rule.of_whole_board and breakers == Description():
        return [_UNMEETABLE]
    if not breakers.traits:
        return _about_colours(breakers.colours, wanted)
    if isinstance(rule, Pair) and not rule.needs_both(not wanted):
        return _demands(rule.left, wanted) + _demands(rule.right, wanted)
    if isinstance(rule, Tally):
        return [_about_the_board(rule, wanted)]
    if about := _about_one_subject(rule, not wanted):
        subject, fault = about
        return [_ban(describe(subject), fault)]
    if (counts := _about_counts_alone(rule, wanted)) is not None:
        return [f"the board must hold {counts}"]
    return [
        _ban(Description(each.colours), Description(traits=each.traits))
        if each.traits
        else f"no piece may be {_colours(each.colours)}"
        for each in _by_colour(breakers)
    ]


def _by_colour(pieces: Description) -> list[Description]:
    """A choice between pieces of different colours is plainer as a sentence for each."""
    for trait in pieces.traits:
        if isinstance(trait, Either) and any(each.colours != ANY_COLOUR for each in trait.choices):
            rest = Description(pieces.colours, tuple(t for t in pieces.traits if t != trait))
            return [each for choice in trait.choices if (each := all_of([rest, choice])).colours]
    return [pieces]


def _about_colours(banned: frozenset[str], wanted: bool) -> list[str]:
    if banned == ANY_COLOUR:
        return [_FORBIDS_EVERYTHING]
    if not banned:
        return []
    if len(banned) == 1 or (len(banned) == 2 and not wanted):
        return [f"no piece may be {_colours(banned)}"]
    return [f"every piece must be {_colours(ANY_COLOUR - banned)}"]


def _about_the_board(rule: Tally, wanted: bool) -> str:
    quota = rule.quota if wanted else rule.quota.opposite()
    if not quota.allows_none and not (quota.changes and describe(rule.group).colours):
        return _UNMEETABLE
    if quota.allows_none and len(quota.changes) in (2, 4):
        return f"the board must not hold {_so_many(quota.opposite(), describe(rule.group))}"
    verb = (
        "may" if quota.allows_none and quota.changes > (1,) and len(quota.changes) == 1 else "must"
    )
    return f"the board {verb} hold {_so_many(quota, describe(rule.group))}"


def _about_one_subject(rule: Rule, fits: bool) -> tuple[Rule, Description] | None:
    """If all the relations start from the same pieces: those, and how they then stand."""
    match rule:
        case Partners():
            return rule.subject, standing(rule, fits)
        case Opposite():
            return _about_one_subject(rule.inner, not fits)
        case Pair():
            left, right = (_about_one_subject(side, fits) for side in (rule.left, rule.right))
            if left and right and left[0] is right[0]:
                return left[0], (all_of if rule.needs_both(fits) else any_of)([left[1], right[1]])
    return None


def _about_counts_alone(rule: Rule, fits: bool) -> str | None:
    match rule:
        case Tally(of_whole_board=True) if describe(rule.group).colours:
            return _so_many(rule.quota if fits else rule.quota.opposite(), describe(rule.group))
        case Opposite():
            return _about_counts_alone(rule.inner, not fits)
        case Pair():
            left, right = (_about_counts_alone(side, fits) for side in (rule.left, rule.right))
            if left and right:
                return _joined([left, right], "or" if rule.needs_both(not fits) else "and")
    return None


def _ban(subject: Description, fault: Description) -> str:
    """That no such piece may be so."""
    noun = _noun(subject)
    noun += "," * ("," in noun and " that " in noun)
    lacks = [trait for trait in fault.traits if _is_unmet(trait)]
    has = [trait for trait in fault.traits if trait not in lacks]
    # Counts of the board are kept for clauses of their own.
    cure = any_of(opposite(trait) for trait in lacks if not isinstance(trait, OnBoard))
    wrong = Description(traits=tuple(trait for trait in has if not isinstance(trait, OnBoard)))
    cures = [
        f"the board holds {_so_many(t.quota.opposite(), t.group)}"
        for t in lacks
        if isinstance(t, OnBoard)
    ]
    if wrong.traits:
        words = f"no {noun} may be {_state(wrong)}"
        cures[:0] = [f"it is {_state(cure)}"] if cure.colours else []
    elif cure.colours:
        words = f"every {noun} must be {_state(cure)}"
    else:
        words = f"no {noun} may be played"
    counts = [_so_many(trait.quota, trait.group) for trait in has if isinstance(trait, OnBoard)]
    if counts:
        words = f"while the board holds {_joined(counts, 'and')}, {words}"
    return f"{words}{',' * (' that ' in words)} unless {', or '.join(cures)}" if cures else words


def _is_unmet(fault: Trait) -> bool:
    """Is the fault best put as a demand for its opposite?"""
    if isinstance(fault, Standing | OnBoard):
        return fault.quota.allows_none or len(fault.quota.changes) > 2
    return is_lack(fault)


def _state(pieces: Description) -> str:
    """Completes “it is …”."""
    if pieces.colours == ANY_COLOUR or not pieces.colours:
        traits = [_trait(trait) for trait in pieces.traits]
        return _joined(traits or [f"of {'any' if pieces.colours else 'no'} colour"], "and")
    if not pieces.traits:
        return _adjective(pieces.colours)
    if " or " in _adjective(pieces.colours):
        return f"a {_noun(pieces)}"
    return _joined([_adjective(pieces.colours), *map(_trait, pieces.traits)], "and")


def _adjective(colours: frozenset[str]) -> str:
    others = ANY_COLOUR - colours
    return f"non-{_colours(others)}" if len(others) == 1 else _colours(colours)


def _trait(trait: Trait) -> str:
    match trait:
        case Placed():
            return (
                "not " * (not trait.is_there) + f"on {listed(list(trait.card.spaces or ()), 'or')}"
            )
        case OnBoard():
            return f"on a board with {_so_many(trait.quota, trait.group)}"
        case Either():
            colours_first = sorted(trait.choices, key=lambda choice: bool(choice.traits))
            return _joined([_state(choice) for choice in colours_first], "or")
    name = trait.relation.name
    relation = name[0].lower() + name[1:]
    if trait.quota == _NONE:
        return f"not {relation} any {_noun(trait.partner)}"
    if is_lack(trait) and trait.quota.changes:
        return f"not {relation} {_so_many(trait.quota.opposite(), trait.partner)}"
    if (
        not trait.quota.allows_none
        and len(trait.quota.changes) == 1
        and trait.quota != AT_LEAST_ONE
    ):
        return f"{relation} {trait.quota.changes[0]} or more {_noun(trait.partner, plural=True)}"
    return f"{relation} {_so_many(trait.quota, trait.partner)}"


def _noun(pieces: Description, plural: bool = False) -> str:
    piece, verb = ("pieces", "are") if plural else ("piece", "is")
    assert pieces.colours, "`having` leaves no count of pieces that cannot exist"
    if pieces.colours != ANY_COLOUR:
        piece = f"{_adjective(pieces.colours)} {piece}"
    if not pieces.traits:
        return piece
    return f"{piece} that {verb} {_state(Description(traits=pieces.traits))}"


def _joined(items: list[str], joiner: str) -> str:
    if len(items) == 1:
        return items[0]
    *others, last = sorted(items, key=_openness)
    opening = "either " if joiner == "or" else "both " * (len(items) == 2)
    # A “not” or a clause would otherwise seem to reach over the next item.
    comma = "," * (
        any(map(_openness, others)) or (last.startswith(("a ", "both ")) and _openness(last) > 0)
    )
    return f"{opening}{', '.join(others)}{comma} {joiner} {last}"


def _openness(words: str) -> int:
    """How many lists and clauses the words open, which what follows could be taken to extend."""
    return sum(
        word in ("that", "and", "or", "not") for word in words.replace("or more", "").split()
    )


def _so_many(quota: Quota, group: Description) -> str:
    if quota == AT_LEAST_ONE:
        choices = choices_in(group)
        return _joined([f"a {_noun(choice)}" for choice in choices], "or")
    if quota == _NONE:
        return f"no {_noun(group)}"
    amount = amount_of(quota)
    is_one = amount.endswith(" 1") and " or " not in amount
    return f"{amount} {_noun(group, plural=not is_one)}"


def _amount(low: int, beyond: int | None) -> str:
    if beyond is None:
        return f"at least {low}" if low else "any number of"
    if beyond == low + 1:
        return f"exactly {low}"
    return f"{low} to {beyond - 1}" if low else f"at most {beyond - 1}"


def _colours(colours: frozenset[str]) -> str:
    return listed([colour for colour in COLOURS if colour in colours], "or")


@lru_cache(maxsize=8192)
def _parts_to_say(rule: Rule) -> int:
    match rule:
        case Pieces():
            return 1
        case Opposite():
            return _parts_to_say(rule.inner)
        case Pair():
            return _parts_to_say(rule.left) + _parts_to_say(rule.right)
        case Tally():
            return 1 + _parts_to_say(rule.group)
        case Partners():
            return 1 + _parts_to_say(rule.subject) + _parts_to_say(rule.partner)
