"""Statements that leave out words of the one before: “…and neither can green”."""

from inkref.zendo.cards import PieceGroup, Relation
from inkref.zendo.parsing.sentences import nouns, predicates, statements, subjects
from inkref.zendo.parsing.sentences.chart import Found, Place
from inkref.zendo.parsing.sentences.claims import Stands, demand, denied, is_plain, sensible
from inkref.zendo.parsing.sentences.subjects import Quantity, Subject
from inkref.zendo.parsing.sentences.verbs import Force, Verbs, verbs_at
from inkref.zendo.tree import Tree


def follow_up(first: Place, at: Place) -> Found[Tree]:
    """What starts here, with its “and”, and leans on the statement that started at `first`."""
    for subject, after in subjects.subject(first):
        if subject.scope in (Quantity.EACH, Quantity.NONE) and is_plain(subject.group):
            for verbs, start in verbs_at(after):
                yield from _new_subject(subject, verbs, start, at)
                yield from _new_subject_and_partner(subject, verbs, start, at)


def _new_subject(old: Subject, verbs: Verbs, start: Place, at: Place) -> Found[Tree]:
    """“And so must green”, “nor can green”, “same for green”."""
    named = {place.card(PieceGroup) for place in start.up_to(at)}
    if named & set(old.group.cards()):
        return  # After “red can't touch red”, green may be kept from red or from green.
    for after in _likewise(at.past("and", ","), _is_ban(old, verbs)):
        for group, end in nouns.kinds(after):
            found = statements.with_claim(old._replace(group=group), verbs, start)
            yield from ((tree, end) for tree, last in found if last == at)


def _likewise(at: Place, is_ban: bool) -> list[Place]:
    word = at.word
    if word not in (("neither", "nor") if is_ban else ("so",)):
        return [at.next] if word == "likewise" else []
    # With no verb, “nor green” is one more partner.
    return [end for verbs, end in verbs_at(at.next) if verbs.is_finite or word != "nor"]


def _new_subject_and_partner(old: Subject, verbs: Verbs, start: Place, at: Place) -> Found[Tree]:
    """“And no yellow to a blue”, after “…adjacent to…”."""
    relation = start.card(Relation)
    if not relation or not start.typed.endswith("to") or verbs.has("only"):
        return
    if not any(end == at for _, end in predicates.partners(start.next, False)):
        return
    for subject, after in subjects.subject(at.next) if at.word in ("and", "but", ",") else ():
        says_no = subject.scope is Quantity.NONE
        is_demand = subject.scope is Quantity.EACH and not _is_ban(old, verbs)
        if after.word == "to" and (says_no or is_demand):
            for partner, end in predicates.partners(after.next, says_no):
                claim = Stands(relation, partner)
                yield from sensible(end, demand, subject.group, denied(claim) if says_no else claim)


def _is_ban(subject: Subject, verbs: Verbs) -> bool:
    return subject.scope is Quantity.NONE or verbs.force is Force.MAY_NOT
