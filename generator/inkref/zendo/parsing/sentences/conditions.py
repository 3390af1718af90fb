"""Statements that hang on a condition or an exception: “if it's red…”, “anything goes except…”."""

from inkref.zendo.cards import NOT, OR, PIECE, Relation
from inkref.zendo.judging.meaning import quota_of
from inkref.zendo.parsing.sentences import arrangements, nouns, predicates, statements, subjects
from inkref.zendo.parsing.sentences.chart import Found, Place
from inkref.zendo.parsing.sentences.claims import demand, denied, sensible, those
from inkref.zendo.parsing.sentences.phrases import ANY_PLAY
from inkref.zendo.parsing.sentences.subjects import Quantity
from inkref.zendo.parsing.sentences.verbs import Force, ordering, verbs_at
from inkref.zendo.tree import Tree, negated


def if_first(at: Place) -> Found[Tree]:
    """“If it's red it must be next to blue”, “if there is a red, there must be a blue”."""
    if at.word != "if":
        return
    for group, after in _supposed(at.next):
        start = after.past(",", "then")
        is_parted = start > after or start.word == "it"
        for claim, end in predicates.requirement(start.past("it")) if is_parted else ():
            yield from sensible(end, demand, group, claim)
    for supposed, after in statements.existence(at.next):
        start = after.past("overall")
        for tree, end in statements.existence(start.past(",", "then")):
            counts = [_as_count(each, at) for each in (supposed, tree)]
            if counts[0] and counts[1]:
                yield Tree(OR, (negated(counts[0]), counts[1])), end


def _as_count(tree: Tree, at: Place) -> Tree | None:
    """The same said of the whole board, since glue would take “no red” piece by piece."""
    if quota_of(tree):
        return tree
    return negated(nouns.at_least(1, at.deck).of(tree.parts[0])) if tree.card == NOT else None


def _supposed(at: Place) -> Found[Tree]:
    if at.says("you", "put") or at.says("there", "is"):
        at += 2
    kinds = [(Tree(PIECE), at.next)] if at.word == "it" else list(nouns.kinds(at))
    for kind, after in kinds:
        if at.word != "it":
            yield kind, after.past("is").past("put")
        for claim, end in predicates.condition(after):
            yield from sensible(end, those, kind, claim)


def leave_with_a_limit(at: Place) -> Found[Tree]:
    """“Anything goes except green”, “you can play red as long as it touches blue”."""
    for group, after in _leave(at):
        is_proviso = after.says("only", "if")
        for claim, end in statements.proviso(after.next, "if") if is_proviso else ():
            yield from sensible(end, demand, group, claim)
        if group.card != PIECE:
            continue
        if is_proviso:
            yield from at.chart.statement(after + 2)
        elif after.word in ("but", "except"):
            yield from _exception(after.next)


def _exception(at: Place) -> Found[Tree]:
    """What follows “anything goes except”: some pieces to ban, or a whole rule."""
    # In “except red and blue touching”, red is not banned.
    is_mutual = at.next.word == "and" and arrangements.mutual(at)
    for kinds, after in () if is_mutual else nouns.kinds(at):
        yield negated(kinds), after
        for claim, end in predicates.condition(after) if after.card(Relation) else ():
            yield from sensible(end, demand, kinds, denied(claim))
    for tree, end in at.chart.statement(at) if (at - 1).word == "except" else ():
        if at.words_to(end) & {"must", "need", "may", "no"}:
            yield tree, end


def _leave(at: Place) -> Found[Tree]:
    """The pieces of “you can play red” and “red is fine”."""
    found = [(s, verbs, end) for verbs, after in ordering(at) for s, end in subjects.subject(after)]
    for subject, after in subjects.subject(at):
        found += [(subject, v, end) for v, end in verbs_at(after) if v.has("allowed", "put")]
    for subject, verbs, end in found:
        if subject.scope is Quantity.EACH and verbs.force is Force.MAY and not verbs.has("only"):
            group = Tree(PIECE) if subject.group.card == ANY_PLAY else subject.group
            yield group, end.past("overall")
