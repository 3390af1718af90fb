"""An expansion, as a kit: only the cards that some files add to the games, each with a mark."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from inkref.clover.spelling import folded
from inkref.content.clover.keywords import deck_keywords
from inkref.content.clover.lists.formats import is_keyword_list_name
from inkref.content.zendo.additions import ADDITION, is_addition
from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import load_official_rules
from inkref.content.zendo.sheets import CLAUSES, RULES
from inkref.files.folders import Folder, content_folder
from inkref.kits.catalogue import KITS
from inkref.kits.clover import CLOVER_KIT, keyword_cards
from inkref.kits.deck import title_of
from inkref.kits.kit import Job, Kit
from inkref.kits.marks import marked, marked_all_round
from inkref.kits.print_log import PrintLog
from inkref.kits.zendo import templates
from inkref.kits.zendo.parts import rule_pile
from inkref.layout.pages.parts import Part, Pile, cutouts
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import Problems, Spot, quoted, refusal

# Where the built-in layouts leave room for the mark.
_ON_A_CLAUSE, _ON_A_RULE = (0.68, 0.08), (1, 1)
_IN_A_KEYWORD_CARD = 6.75
_KIND_OF_FILE = re.compile(r"(keywords|clauses|(official[-_ ])?rules)[-_ ]+(?=.)", re.IGNORECASE)


def expansion_kit(paths: Sequence[Path], mark: str = "") -> Kit:
    """Each path is a keyword list, a file of clause cards or rules, or a folder of such files."""
    name = paths[0].resolve().name if paths[0].is_dir() else paths[0].stem
    title = title_of(Path(f"{_KIND_OF_FILE.sub('', name, 1)}.txt"))
    if name.casefold() in KITS:  # It would take the game's PDF, and its log of the deal.
        name += "-expansion"
    expansion = _Expansion(name, title, paths, SourcedText(mark or title[0], Spot("--mark")))
    parts = {"cards": expansion.cards, "clauses": expansion.clauses, "official": expansion.official}
    return Kit(
        name,
        title,
        parts,
        list(parts),
        remember=expansion.remember,
        has_start_page=False,
        sources=lambda: paths,
    )


@dataclass(frozen=True, eq=False)
class _Expansion:
    name: str
    title: str
    paths: Sequence[Path]
    mark: SourcedText

    def cards(self, job: Job) -> Part:
        own = self._keyword_job(job)
        if not own.lists:
            return Part("cards", "Keyword cards")
        pile = keyword_cards.dealt_pile(own)
        self._report_repeats(own)
        pile = marked_all_round(pile, self.mark, job.design, _IN_A_KEYWORD_CARD)
        return Part("cards", "Keyword cards", [pile])

    def remember(self, job: Job, parts: Sequence[Part], log: PrintLog) -> PrintLog:
        own = self._keyword_job(job)
        return keyword_cards.remember_deal(own, parts, log) if own.lists else log

    def clauses(self, job: Job) -> Part:
        base, expanded = self._without_and_with(job)
        if base == expanded:
            return Part("clauses", "Clause cards")
        held = {e.card.name: e.copies for e in load_clause_deck(base, Problems()).clauses}
        template, new = job.design.template(templates.CLAUSE), []
        for entry in load_clause_deck(expanded, job.problems).clauses:
            if (more := entry.copies - held.get(entry.card.name, 0)) > 0:
                fields = templates.stamped_fields(entry, job.design)
                new += cutouts(template, entry.card.name, fields, more)
        pile = marked(Pile("clause card", new, template.spot), self.mark, job.design, _ON_A_CLAUSE)
        return Part("clauses", "Clause cards", [pile] if new else [])

    def official(self, job: Job) -> Part:
        base, expanded = self._without_and_with(job)
        if base == expanded:
            return Part("official", "Official rules")
        cards = load_clause_deck(expanded, job.problems).cards
        held = {(rule.id, rule.summary) for rule in load_official_rules(base, cards, Problems())}
        rules = load_official_rules(expanded, cards, job.problems)
        rules = [rule for rule in rules if (rule.id, rule.summary) not in held]
        pile = marked(rule_pile(rules, job), self.mark, job.design, _ON_A_RULE)
        return Part("official", "Official rules", [pile] if rules else [])

    def _files(self) -> list[Path]:
        files = []
        for path in self.paths:
            found = _files_in(content_folder(path)) if path.is_dir() else [path]
            if not found:
                remedy = (
                    "Name the files, or start their names with keywords, clauses or official-rules."
                )
                raise refusal("deck-empty", "this folder has no cards", Spot(str(path)), remedy)
            files += found
        return list(dict.fromkeys(files))

    def _without_and_with(self, job: Job) -> tuple[Folder, Folder]:
        """The content that the expansion is for, even if it is already among its files."""
        job.translation.names.add(self.title)
        files = self._files()
        base = job.content.without(files)
        added = [(ADDITION, path) for path in files if is_addition(path)]
        return base, replace(base, named=(*base.named, *added))

    def _keyword_job(self, job: Job) -> Job:
        """Its own print log stands in for the base game's, so that its cards keep their deal."""

        def own_job() -> Job:
            lists = [path for path in self._files() if not is_addition(path)]
            earlier = {CLOVER_KIT.name: job.earlier.get(self.name, PrintLog())}
            own = replace(job, lists=lists, earlier=earlier)
            own.design = job.design
            return own

        return job.once(self, own_job)

    def _report_repeats(self, own: Job) -> None:
        base = deck_keywords((), own.content.without(self._files()), Problems())
        held = {folded(keyword.text, keyword.language) for keyword in base}
        for keyword in keyword_cards.keywords(own):
            if folded(keyword.text, keyword.language) in held:
                word = quoted(keyword.text)
                own.problems.warn(
                    "expansion-overlap",
                    f"{word} is in the base deck too",
                    keyword.spot,
                    "Replace such words, or the shuffled deck has them twice.",
                    facts={"name": word},
                    cause=self.name,
                )


def _files_in(content: Folder) -> list[Path]:
    whole = [path for role, path in content.own_yaml() if role in (CLAUSES, RULES)]
    lists = filter(is_keyword_list_name, content.own_files())
    return [*whole, *content.own_sheets((CLAUSES, RULES)), *lists]
