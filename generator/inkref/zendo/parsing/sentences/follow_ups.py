"""Statements that leave out words of the one before: “…and neither can green”."""

from inkref.zendo.cards import PieceGroup, Relation
from inkref.zendo.parsing.sentences.chart import Found
from inkref.zendo.parsing.sentences.claims import Stands, demand, denied, is_plain, sensible
from inkref.zendo.parsing.sentences.conditions import Conditions
from inkref.zendo.parsing.sentences.subjects import Quantity, SentenceSubject
from inkref.zendo.parsing.sentences.verbs import Force, Verbs
from inkref.zendo.tree import Tree


class FollowUps(Conditions):
    def follow_up(self, first: int, at: int) -> Found[Tree]:
        """What starts here, with its “and”, and leans on the statement that started at `first`."""
        for subject, after in self.subject(first):
            if subject.scope in (Quantity.EACH, Quantity.NONE) and is_plain(subject.group):
                for verbs, start in self.verbs(after):
                    yield from self._new_subject(subject, verbs, start, at)
                    yield from self._new_subject_and_partner(subject, verbs, start, at)

    def _new_subject(self, old: SentenceSubject, verbs: Verbs, start: int, at: int) -> Found[Tree]:
        """“And so must green”, “nor can green”, “same for green”."""
        named = {self.card(position, PieceGroup) for position in range(start, at)}
        if named & set(old.group.cards()):
            return  # After “red can't touch red”, green may be kept from red or from green.
        for after in self._likewise(self.past(at, "and", ","), _is_ban(old, verbs)):
            for group, end in self.kinds(after):
                found = self.with_claim(old._replace(group=group), verbs, start)
                yield from ((tree, end) for tree, last in found if last == at)

    def _likewise(self, at: int, is_ban: bool) -> list[int]:
        word = self.word(at)
        if word not in (("neither", "nor") if is_ban else ("so",)):
            return [at + 1] if word == "likewise" else []
        # With no verb, “nor green” is one more partner.
        return [end for verbs, end in self.verbs(at + 1) if verbs.is_finite or word != "nor"]

    def _new_subject_and_partner(
        self, old: SentenceSubject, verbs: Verbs, start: int, at: int
    ) -> Found[Tree]:
        """“And no yellow to a blue”, after “…adjacent to…”."""
        relation = self.card(start, Relation)
        if not relation or not self.typed(start).endswith("to") or verbs.has("only"):
            return
        if not any(end == at for _, end in self.partners(start + 1, False)):
            return
        for subject, after in self.subject(at + 1) if self.word(at) in ("and", "but", ",") else ():
            says_no = subject.scope is Quantity.NONE
            is_demand = subject.scope is Quantity.EACH and not _is_ban(old, verbs)
            if self.word(after) == "to" and (says_no or is_demand):
                for partner, end in self.partners(after + 1, says_no):
                    claim = Stands(relation, partner)
                    yield from sensible(
                        end, demand, subject.group, denied(claim) if says_no else claim
                    )


def _is_ban(subject: SentenceSubject, verbs: Verbs) -> bool:
    return subject.scope is Quantity.NONE or verbs.force is Force.MAY_NOT
