"""One statement, in each order that people say it, and the tree that it asks for."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from inkref.zendo.cards import OR, PIECE, Count, PieceGroup, Relation
from inkref.zendo.parsing.sentences.chart import Found, rule
from inkref.zendo.parsing.sentences.claims import (
    Claim,
    Joined,
    Senseless,
    Stands,
    all_but,
    demand,
    denied,
    for_each_colour,
    is_ceiling,
    is_plain,
    sensible,
    those,
)
from inkref.zendo.parsing.sentences.phrases import ANY_PLAY, EXACTLY
from inkref.zendo.parsing.sentences.presence import Presence
from inkref.zendo.parsing.sentences.subjects import Quantity, SentenceSubject, so_many, subjects
from inkref.zendo.parsing.sentences.verbs import Force, Verbs
from inkref.zendo.tree import Tree, negated

Form = Callable[[int], Found[Tree]]

_ANYTHING = SentenceSubject(Quantity.EACH, Tree(PIECE))
_BAN = Verbs(Force.MAY_NOT, ("may", "not"))


class Statements(Presence):
    @rule
    def statement(self, at: int) -> Found[Tree]:
        for form in self.forms():
            for tree, end in form(at):
                yield from sensible(self.past(end, "overall"), for_each_colour, tree)
        if self.word(at) == "(":
            yield from self.bracketed(at)

    def forms(self) -> Iterator[Form]:
        yield from (
            self._subject_first,
            self._command,
            self._deed_first,
            self.existence,
            self._place_first,
            self._number_of,
            self._so_many_for_every,
            self.mutual,
            self.not_both,
            self._per_line,
            self.line_first,
            self._just_the_pieces,
        )

    def _just_the_pieces(self, at: int) -> Found[Tree]:
        """“All red”, “anything that isn't green”: a statement only if it is all that is said."""
        if self.word(at) in ("every", "either"):
            found = self.kinds(self.past(at, "every"))
        else:
            found = (
                self.described(Tree(PIECE), at + 1) if self.card(at, PieceGroup) == PIECE else ()
            )
        return ((t, end) for t, end in found if (at, end) == (0, len(self.tokens)) and is_plain(t))

    def _so_many_for_every(self, at: int) -> Found[Tree]:
        """Without a count or a “there is”, “blue next to every red” may be about each blue."""
        return self._for_every(at) if self.counted(at) else ()

    def _subject_first(self, at: int) -> Found[Tree]:
        for subject, after in self._with_floating_all(at):
            for verbs, start in self.verbs(after):
                is_whole = verbs.words in ((), ("only",)) or verbs.has("allowed", "banned", "put")
                if is_whole or self.word(start) == "overall":
                    yield from self._without_claim(subject, verbs, start)
                yield from self.with_claim(subject, verbs, start)
            if subject.scope in (Quantity.EACH, Quantity.ALL_BUT):
                for claim, end in self.requirement(after):
                    yield from sensible(end, demand, subject.pieces, claim)

    def _with_floating_all(self, at: int) -> Found[SentenceSubject]:
        """The subject, with the “all” of “reds all have to…”, which adds nothing."""
        for subject, end in self.subject(at):
            yield subject, end
            is_demand = self.word(end + 1) in ("must", "need") and self.word(end + 2) != "not"
            if subject.scope is Quantity.EACH and self.word(end) == "every" and is_demand:
                yield subject, end + 1

    def _place_first(self, at: int) -> Found[Tree]:
        """“Next to every red there must be a blue”."""
        relation = self.card(at, Relation)
        if not (relation and self.word(at + 1) == "every"):
            return
        for group, after in self.kind(at + 2):
            for verbs, start in self.holding(self.past(after, ",")):
                if verbs.is_demand:
                    for partner, end in self._one_or_counted(start):
                        claim = Stands(self.converse(relation), partner)
                        yield from sensible(end, demand, group, claim)

    def _command(self, at: int) -> Found[Tree]:
        """“Never put red next to blue”, “you may only play green”."""
        for verbs, after in self.ordering(at):
            if self._bans_both(verbs, after):
                continue
            plain = verbs.without_only()
            if (
                self.card(after, Relation)
                and (at == 0 or self.word(at) == "you")
                and verbs == plain
            ):
                yield from self.with_claim(_ANYTHING, verbs, after)  # “Don't play next to red”.
            for subject, start in self.subject(after):
                if not verbs.has("only"):
                    yield from self._without_claim(subject, verbs, start)
                    yield from self.with_claim(subject, verbs, self.past_each(start, "to", "be"))
                    if (
                        verbs.is_demand
                        and subject.scope is Quantity.EACH
                        and self.word(start) == "not"
                    ):
                        yield from self.with_claim(subject, _BAN, start + 1)  # “Away from blue”.
                elif subject.scope is Quantity.EACH:
                    # With a claim, “only” could be about the piece or about its place.
                    sole = subject._replace(scope=Quantity.ONLY)
                    yield from self._without_claim(sole, plain, start)
                    yield from self.with_claim(sole, plain, start)
                    yield from self.with_claim(subject, verbs, start)
                    yield from self._without_claim(subject, verbs, start)
            for few, end in so_many(self.counted(after, only=True) if verbs.has("only") else ()):
                yield from self._without_claim(few, plain, end)

    def _deed_first(self, at: int) -> Found[Tree]:
        """“Putting red next to blue is illegal”. “Playing both…” would ban neither kind."""
        if self.word(at) != "put" or self.word(at + 1) == "both":
            return
        for subject, after in self.subject(at + 1):
            for verbs, end in self.verbs(after):
                is_ban = verbs.force is Force.MAY_NOT and verbs.has("allowed", "banned")
                if is_ban and subject.scope in (Quantity.EACH, Quantity.SO_MANY):
                    yield from self._without_claim(subject, verbs, end)

    @rule
    def existence(self, at: int) -> Found[Tree]:
        """“There must be exactly three blues”, “the board can't hold a red next to a blue”."""
        for verbs, after in self.holding(at):
            if self._bans_both(verbs, after):
                continue
            plain = verbs.without_only()
            for subject, start in self._what_there_is(after, verbs):
                yield from self._without_claim(subject, plain, start)
                for claim, end in self.condition(start):
                    yield from sensible(end, self._asked, subject, plain, claim, start, end)
            if verbs.is_demand:
                yield from self._for_every(after)

    def _bans_both(self, verbs: Verbs, at: int) -> bool:
        """“You can't play both red and blue” bans neither of them."""
        return verbs.force is Force.MAY_NOT and self.word(at) == "both"

    def _number_of(self, at: int) -> Found[Tree]:
        """“The number of reds must be exactly 2”, where a bare number is exact too.

        With a count, “the number of” may be left out: “reds are limited to three”.
        """
        says_number = self.word(at) == "number"
        for subject, after in self.subject(at + says_number):
            if not says_number and (after > at + 1 or not self.card(after + 1, Count)):
                continue
            for verbs, start in self.verbs(after):
                for amount, end in self.amount(start) if verbs.has("is", "be") else ():
                    is_meant = end > start + 1 or amount.card == self.vocabulary.in_deck(EXACTLY)
                    if subject.scope is Quantity.EACH and is_meant:
                        counted = SentenceSubject(Quantity.SO_MANY, subject.group, amount)
                        yield from self._without_claim(counted, verbs, end)

    def _what_there_is(self, at: int, verbs: Verbs) -> Found[SentenceSubject]:
        if verbs.has("only"):
            yield from subjects(Quantity.ONLY, self.kinds(at))
            for subject, end in so_many(self.counted(at, only=True)):
                yield subject, self.past(end, "overall")
            return
        for subject, end in self.subject(at) if self.word(at) != "every" else ():
            if (
                subject.scope not in (Quantity.EACH, Quantity.ALL_BUT)
                or verbs.force is Force.MAY_NOT
            ):
                yield subject, end
            elif "and" not in self.words(at, end):
                yield SentenceSubject(Quantity.SO_MANY, subject.pieces, self.at_least_one), end

    def _for_every(self, at: int) -> Found[Tree]:
        """“A blue next to every red”."""
        for partner, after in self._one_or_counted(at):
            if (relation := self.card(after, Relation)) and self.word(after + 1) == "every":
                for group, end in self.kind(after + 2):
                    yield from sensible(
                        end, demand, group, Stands(self.converse(relation), partner)
                    )

    def _one_or_counted(self, at: int) -> Found[Tree]:
        yield from self.kind(at)
        yield from ((amount.of(group), end) for (amount, group), end in self.counted(at))

    def _without_claim(self, subject: SentenceSubject, verbs: Verbs, at: int) -> Found[Tree]:
        """Which pieces may be played at all: “no green”, “green is banned”, “only red”."""
        force, group = verbs.force, subject.group
        is_ban = force is Force.MAY_NOT
        is_anything = group.card in (PIECE, ANY_PLAY)
        if subject.scope is Quantity.EACH and verbs.has("only") and force in (Force.IS, Force.MAY):
            for claim, end in self.proviso(at, "if"):  # “Red only if it touches blue”.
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
            case Quantity.NONE | Quantity.EACH | Quantity.ALL_BUT if (
                is_ban or subject.scope is Quantity.NONE
            ):
                if force is not Force.NEEDS:
                    yield negated(subject.pieces), at
                    for claim, end in self.proviso(at, "unless"):
                        yield from sensible(end, demand, subject.pieces, claim)
                    for claim, end in self.proviso(at, "if"):
                        yield from sensible(end, demand, subject.pieces, denied(claim))
            case Quantity.ONLY | Quantity.ALL_BUT if not is_ban and is_plain(group):
                yield subject.pieces, at
            case Quantity.EACH if is_anything and force is Force.MAY:
                yield group, at

    def with_claim(self, subject: SentenceSubject, verbs: Verbs, at: int) -> Found[Tree]:
        if (
            verbs.force is Force.MAY
            and self.word(at) == "overall"
            and self.word(at + 1) in ("but", "except")
        ):
            yield from self.with_claim(subject, _BAN, at + 2)  # “Anywhere but next to blue”.
        if self.word(at) == "overall" and self.card(at + 1, Relation):
            at += 1  # “Anywhere above blue”.
        is_ban = subject.scope in (Quantity.NONE, Quantity.ONLY)
        found = list(self.claims(at, verbs))
        if is_ban:  # Its “and” is as doubtful as that of “can't”.
            found += self.claims(at, verbs._replace(force=Force.MAY_NOT))
        for claim, after in found:
            yield from sensible(after, self._asked, subject, verbs, claim, at, after)
            ifs = self.proviso(after, "if")
            with suppress(Senseless):
                group, required = self._requirement_of(subject, verbs, claim, at, after)
                for proviso, end in ifs:
                    for concerned, _ in sensible(end, those, group, proviso):
                        yield from sensible(end, demand, concerned, required)
                for proviso, end in self.proviso(after, "unless"):
                    yield from sensible(end, demand, group, Joined(OR, required, proviso))
            if (
                verbs.force is Force.MAY
                and subject.scope is Quantity.EACH
                and self.word(after) == "only"
            ):
                for proviso, end in self.proviso(after + 1, "if"):
                    either = Joined(OR, denied(claim), proviso)
                    yield from sensible(end, demand, subject.group, either)

    def proviso(self, at: int, word: str) -> Found[Claim]:
        return self.condition(self.past(at + 1, "it")) if self.word(at) == word else ()

    def _requirement_of(
        self, subject: SentenceSubject, verbs: Verbs, claim: Claim, start: int, end: int
    ) -> tuple[Tree, Claim]:
        """Some pieces, and what must hold of each."""
        force = verbs.force
        can_be_denied = force in (Force.IS, Force.MUST, Force.MAY) and not verbs.has("always")
        match subject.scope:
            case Quantity.NONE if can_be_denied:
                return subject.group, denied(claim)
            case Quantity.ONLY if (
                can_be_denied and force is not Force.MUST and not verbs.has("only")
            ):
                return all_but(subject.group), denied(claim)
            case Quantity.EACH | Quantity.ALL_BUT if required := self.required(
                verbs, claim, start, end
            ):
                return subject.pieces, required
            case Quantity.ALL_BUT if not verbs.has("only"):  # “Anything but red can touch blue”.
                return subject.group, denied(claim)
        raise Senseless

    def _asked(
        self, subject: SentenceSubject, verbs: Verbs, claim: Claim, start: int, end: int
    ) -> Tree:
        if subject.amount is None:
            return demand(*self._requirement_of(subject, verbs, claim, start, end))
        tree = subject.amount.of(those(subject.group, claim))
        if verbs.force is Force.MAY_NOT:
            # “Two reds can't touch blue” may deny the count or the relation.
            if not verbs.come_first:
                raise Senseless
            return negated(tree)
        if verbs.has("only") or (verbs.force is Force.MAY and not is_ceiling(tree)):
            raise Senseless
        return tree

    def _per_line(self, at: int) -> Found[Tree]:
        """“At most two reds per row”."""
        for form in (self._subject_first, self.existence):
            for tree, after in form(at):
                if self.says(after, "in", "every"):
                    for lines, end in self.lines(after + 2):
                        yield from sensible(end, self.limited, tree, lines)
