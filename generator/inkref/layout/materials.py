"""The content and the design that a run works from, each read once and only if it is needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from inkref.content.clauses import ClauseDeck, load_clause_deck
from inkref.content.folders import PROJECT_FILE, Folder
from inkref.content.keywords import Keyword, deck_keywords
from inkref.content.official_rules import OfficialRule, load_official_rules
from inkref.content.print_log import PrintLog
from inkref.content.rulebooks import Rulebook, load_rulebook
from inkref.layout.dealing import KeywordCard, deal
from inkref.layout.design import Design
from inkref.layout.images import PRINT_DPI
from inkref.problems import Problems, Spot


@dataclass
class Materials:
    """`earlier` is the last run's log. Its keyword cards are kept if `keep_cards` says so, or if
    the words and the seed are the same, so that a reprint matches the cards in hand."""

    content: Folder
    layouts: Folder
    problems: Problems
    keyword_files: Sequence[Path] = ()
    seed: int = 0
    dpi: float = PRINT_DPI
    earlier: PrintLog = field(default_factory=PrintLog)
    keep_cards: bool = False
    _rulebooks: dict[str, Rulebook] = field(default_factory=dict, init=False)

    @cached_property
    def design(self) -> Design:
        project = self.content.own and self.content.own.parent
        if project and (project / PROJECT_FILE).is_file() and self.layouts.own is None:
            remedy = f"To use them too, add: --layouts {project}"
            self.problems.warn("this project’s layouts are not used", Spot(str(project)), remedy)
        return Design(self.layouts, self.problems, self.dpi)

    @cached_property
    def keywords(self) -> list[Keyword]:
        return deck_keywords(self.keyword_files, self.content, self.problems)

    @cached_property
    def keyword_cards(self) -> list[KeywordCard]:
        printed = self.earlier.keyword_cards
        words = {keyword.text for keyword in self.keywords}
        unchanged = words == {word for card in printed for word in card if word}
        keep = self.keep_cards or (unchanged and self.seed == self.earlier.seed)
        return deal(self.keywords, self.seed, printed if keep else ())

    @cached_property
    def clause_deck(self) -> ClauseDeck:
        return load_clause_deck(self.content, self.problems)

    @cached_property
    def official_rules(self) -> list[OfficialRule]:
        return load_official_rules(self.content, self.clause_deck.cards, self.problems)

    def rulebook(self, game: str) -> Rulebook:
        if game not in self._rulebooks:
            self._rulebooks[game] = load_rulebook(game, self.content, self.problems)
        return self._rulebooks[game]
