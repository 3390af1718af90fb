"""One statement, in each order that people say it, and the tree that it asks for."""

from contextlib import suppress

from inkref.zendo.cards import OR, PIECE, Count, PieceGroup, Relation
from inkref.zendo.parsing.sentences import arrangements, nouns, predicates, subjects
from inkref.zendo.parsing.sentences.chart import Found, Place, rule
from inkref.zendo.parsing.sentences.claims import (
    Claim,
    Joined,
    Senseless,
    Stands,
    all_but,
    demand,
    denied,
    is_ceiling,
    is_plain,
    sensible,
    those,
)
from inkref.zendo.parsing.sentences.phrases import ANY_PLAY, EXACTLY
from inkref.zendo.parsing.sentences.subjects import Quantity, Subject
from inkref.zendo.parsing.sentences.verbs import Force, Verbs, holding, ordering, verbs_at
from inkref.zendo.tree import Tree, negated

_ANYTHING = Subject(Quantity.EACH, Tree(PIECE))
_EVERY = (Quantity.EACH, Quantity.ALL_BUT)
_BAN = Verbs(Force.MAY_NOT, ("may", "not"))


def just_the_pieces(at: Place) -> Found[Tree]:
    """“All red”, “anything that isn't green”: a statement only if it is all that is said."""
    if at.word in ("every", "either"):
        found = nouns.kinds(at.past("every"))
    else:
        found = predicates.described(Tree(PIECE), at.next) if at.card(PieceGroup) == PIECE else ()
    return ((t, end) for t, end in found if at == 0 and end.is_end and is_plain(t))


def so_many_for_every(at: Place) -> Found[Tree]:
    """Without a count or a “there is”, “blue next to every red” may be about each blue."""
    return _for_every(at) if nouns.counted(at) else ()


def subject_first(at: Place) -> Found[Tree]:
    for subject, after in _with_floating_all(at):
        for verbs, start in verbs_at(after):
            is_whole = verbs.words in ((), ("only",)) or verbs.has("allowed", "banned", "put")
            if is_whole or start.word == "overall":
                yield from _without_claim(subject, verbs, start)
            yield from with_claim(subject, verbs, start)
        if subject.scope in _EVERY:
            for claim, end in predicates.requirement(after):
                yield from sensible(end, demand, subject.pieces, claim)


def _with_floating_all(at: Place) -> Found[Subject]:
    """The subject, with the “all” of “reds all have to…”, which adds nothing."""
    for subject, end in subjects.subject(at):
        yield subject, end
        is_demand = end.next.word in ("must", "need") and (end + 2).word != "not"
        if subject.scope is Quantity.EACH and end.word == "every" and is_demand:
            yield subject, end.next


def place_first(at: Place) -> Found[Tree]:
    """“Next to every red there must be a blue”."""
    if not ((relation := at.card(Relation)) and at.next.word == "every"):
        return
    for group, after in nouns.kind(at + 2):
        for verbs, start in holding(after.past(",")):
            if verbs.is_demand:
                for partner, end in _one_or_counted(start):
                    claim = Stands(predicates.converse(relation, at), partner)
                    yield from sensible(end, demand, group, claim)


def command(at: Place) -> Found[Tree]:
    """“Never put red next to blue”, “you may only play green”."""
    for verbs, after in ordering(at):
        if _bans_both(verbs, after):
            continue
        plain = verbs.without_only()
        if after.card(Relation) and (at == 0 or at.word == "you") and verbs == plain:
            yield from with_claim(_ANYTHING, verbs, after)  # “Don't play next to red”.
        for subject, start in subjects.subject(after):
            if not verbs.has("only"):
                yield from _without_claim(subject, verbs, start)
                yield from with_claim(subject, verbs, start.past_each("to", "be"))
                if verbs.is_demand and subject.scope is Quantity.EACH and start.word == "not":
                    yield from with_claim(subject, _BAN, start.next)  # “Away from blue”.
            elif subject.scope is Quantity.EACH:
                # With a claim, “only” could be about the piece or about its place.
                sole = subject._replace(scope=Quantity.ONLY)
                yield from _without_claim(sole, plain, start)
                yield from with_claim(sole, plain, start)
                yield from with_claim(subject, verbs, start)
                yield from _without_claim(subject, verbs, start)
        for few, end in subjects.so_many(
            nouns.counted(after, only=True) if verbs.has("only") else ()
        ):
            yield from _without_claim(few, plain, end)


def deed_first(at: Place) -> Found[Tree]:
    """“Putting red next to blue is illegal”. “Playing both…” would ban neither kind."""
    if at.word != "put" or at.next.word == "both":
        return
    for subject, after in subjects.subject(at.next):
        for verbs, end in verbs_at(after):
            is_ban = verbs.force is Force.MAY_NOT and verbs.has("allowed", "banned")
            if is_ban and subject.scope in (Quantity.EACH, Quantity.SO_MANY):
                yield from _without_claim(subject, verbs, end)


@rule
def existence(at: Place) -> Found[Tree]:
    """“There must be exactly three blues”, “the board can't hold a red next to a blue”."""
    for verbs, after in holding(at):
        if _bans_both(verbs, after):
            continue
        plain = verbs.without_only()
        for subject, start in _what_there_is(after, verbs):
            yield from _without_claim(subject, plain, start)
            for claim, end in predicates.condition(start):
                yield from sensible(end, _asked, subject, plain, claim, start, end)
        if verbs.is_demand:
            yield from _for_every(after)


def _bans_both(verbs: Verbs, at: Place) -> bool:
    """“You can't play both red and blue” bans neither of them."""
    return verbs.force is Force.MAY_NOT and at.word == "both"


def number_of(at: Place) -> Found[Tree]:
    """“The number of reds must be exactly 2”, where a bare number is exact too.

    With a count, “the number of” may be left out: “reds are limited to three”.
    """
    says_number = at.word == "number"
    for subject, after in subjects.subject(at + says_number):
        if not says_number and (after > at.next or not after.next.card(Count)):
            continue
        for verbs, start in verbs_at(after):
            for amount, end in nouns.amount(start) if verbs.has("is", "be") else ():
                is_meant = end > start.next or amount.card == at.deck.in_deck(EXACTLY)
                if subject.scope is Quantity.EACH and is_meant:
                    counted = Subject(Quantity.SO_MANY, subject.group, amount)
                    yield from _without_claim(counted, verbs, end)


def _what_there_is(at: Place, verbs: Verbs) -> Found[Subject]:
    if verbs.has("only"):
        yield from subjects.scoped(Quantity.ONLY, nouns.kinds(at))
        for subject, end in subjects.so_many(nouns.counted(at, only=True)):
            yield subject, end.past("overall")
        return
    for subject, end in subjects.subject(at) if at.word != "every" else ():
        if subject.scope not in _EVERY or verbs.force is Force.MAY_NOT:
            yield subject, end
        elif "and" not in at.words_to(end):
            yield Subject(Quantity.SO_MANY, subject.pieces, nouns.at_least(1, at.deck)), end


def _for_every(at: Place) -> Found[Tree]:
    """“A blue next to every red”."""
    for partner, after in _one_or_counted(at):
        if (relation := after.card(Relation)) and after.next.word == "every":
            for group, end in nouns.kind(after + 2):
                claim = Stands(predicates.converse(relation, at), partner)
                yield from sensible(end, demand, group, claim)


def _one_or_counted(at: Place) -> Found[Tree]:
    yield from nouns.kind(at)
    yield from ((amount.of(group), end) for (amount, group), end in nouns.counted(at))


def _without_claim(subject: Subject, verbs: Verbs, at: Place) -> Found[Tree]:
    """Which pieces may be played at all: “no green”, “green is banned”, “only red”."""
    force, group = verbs.force, subject.group
    is_ban = force is Force.MAY_NOT
    is_anything = group.card in (PIECE, ANY_PLAY)
    if subject.scope is Quantity.EACH and verbs.has("only") and force in (Force.IS, Force.MAY):
        for claim, end in proviso(at, "if"):  # “Red only if it touches blue”.
            yield from sensible(end, demand, group, claim)
    if verbs.has("only"):
        return
    match subject.scope:
        case Quantity.SO_MANY if subject.amount:
            tree = subject.amount.of(group)
            if is_ban or force is not Force.MAY or is_ceiling(tree):
                yield (negated(tree) if is_ban else tree), at
        case Quantity.NONE if is_ban:
            if is_anything:  # “Nothing is forbidden”.
                yield group, at
        case scope if scope is Quantity.NONE or (is_ban and scope in _EVERY):
            if force is not Force.NEEDS:
                yield negated(subject.pieces), at
                for claim, end in proviso(at, "unless"):
                    yield from sensible(end, demand, subject.pieces, claim)
                for claim, end in proviso(at, "if"):
                    yield from sensible(end, demand, subject.pieces, denied(claim))
        case Quantity.ONLY | Quantity.ALL_BUT if not is_ban and is_plain(group):
            yield subject.pieces, at
        case Quantity.EACH if is_anything and force is Force.MAY:
            yield group, at


def with_claim(subject: Subject, verbs: Verbs, at: Place) -> Found[Tree]:
    if verbs.force is Force.MAY and at.word == "overall" and at.next.word in ("but", "except"):
        yield from with_claim(subject, _BAN, at + 2)  # “Anywhere but next to blue”.
    if at.word == "overall" and at.next.card(Relation):
        at += 1  # “Anywhere above blue”.
    is_ban = subject.scope in (Quantity.NONE, Quantity.ONLY)
    is_ban |= subject.scope is Quantity.ALL_BUT and verbs.force is Force.MAY
    found = list(predicates.claims(at, verbs))
    if is_ban:  # Its “and” is as doubtful as that of “can't”.
        found += predicates.claims(at, verbs._replace(force=Force.MAY_NOT))
    for claim, after in found:
        yield from sensible(after, _asked, subject, verbs, claim, at, after)
        ifs = proviso(after, "if")
        with suppress(Senseless):
            group, required = _requirement_of(subject, verbs, claim, at, after)
            for condition, end in ifs:
                for concerned, _ in sensible(end, those, group, condition):
                    yield from sensible(end, demand, concerned, required)
            for condition, end in proviso(after, "unless"):
                yield from sensible(end, demand, group, Joined(OR, required, condition))
        if verbs.force is Force.MAY and subject.scope is Quantity.EACH and after.word == "only":
            for condition, end in proviso(after.next, "if"):
                either = Joined(OR, denied(claim), condition)
                yield from sensible(end, demand, subject.group, either)


def proviso(at: Place, word: str) -> Found[Claim]:
    """“If it touches blue”, “unless there's a red next to it”."""
    if at.says(word, "there", "is"):
        return [(claim, end) for claim, end in predicates.having(at + 3) if (end - 1).word == "it"]
    return predicates.condition(at.next.past("it")) if at.word == word else ()


def _requirement_of(
    subject: Subject, verbs: Verbs, claim: Claim, start: Place, end: Place
) -> tuple[Tree, Claim]:
    """Some pieces, and what must hold of each."""
    force = verbs.force
    can_be_denied = force in (Force.IS, Force.MUST, Force.MAY) and not verbs.has("always")
    required = predicates.required(verbs, claim, start, end)
    match subject.scope:
        case Quantity.NONE if can_be_denied:
            return subject.group, denied(claim)
        case Quantity.ONLY if can_be_denied and force is not Force.MUST and not verbs.has("only"):
            return all_but(subject.group), denied(claim)
        case Quantity.EACH | Quantity.ALL_BUT if required:
            return subject.pieces, required
        case Quantity.ALL_BUT if not verbs.has("only"):  # “Anything but red can touch blue”.
            return subject.group, denied(claim)
    raise Senseless


def _asked(subject: Subject, verbs: Verbs, claim: Claim, start: Place, end: Place) -> Tree:
    if subject.amount is None:
        return demand(*_requirement_of(subject, verbs, claim, start, end))
    tree = subject.amount.of(those(subject.group, claim))
    if verbs.force is Force.MAY_NOT:
        # “Two reds can't touch blue” may deny the count or the relation.
        if not verbs.come_first:
            raise Senseless
        return negated(tree)
    if verbs.has("only") or (verbs.force is Force.MAY and not is_ceiling(tree)):
        raise Senseless
    return tree


def per_line(at: Place) -> Found[Tree]:
    """“At most two reds per row”."""
    for form in (subject_first, existence):
        for tree, after in form(at):
            if after.says("in", "every"):
                for lines, end in arrangements.line_kinds(after + 2):
                    yield from sensible(end, arrangements.limited, tree, lines, at)
