"""A user's own deck, as a kit."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from inkref.files.text import tidy
from inkref.kits.deck.chosen import chosen_cards
from inkref.kits.deck.maker import PART, DeckMaker, Pick
from inkref.kits.kit import Kit


def deck_kit(path: Path, template: Path | None = None, pick: Pick | None = None) -> Kit:
    """Nothing is read until a job lays it out. With no template, it has the built-in one."""
    maker = DeckMaker(path, title_of(path), template, pick)
    return Kit(
        path.stem,
        maker.title,
        {PART: maker.part},
        [PART],
        has_start_page=False,
        sources=maker.sources,
    )


def chosen_kit(path: Path, template: Path | None, chosen: Sequence[str]) -> Kit:
    """A few cards have a name of their own, so that the whole deck's files and log stay."""
    if not chosen:
        return deck_kit(path, template)
    kit = deck_kit(path, template, lambda deck, _: chosen_cards(chosen, deck))
    return replace(kit, name=f"{kit.name}-chosen")


def title_of(path: Path) -> str:
    """“Night Market” for night-market.csv, or for “Night Market - Sheet1 (2).csv”."""
    stem = re.sub(
        r"( - (Sheet|Tabellenblatt|Feuille|Hoja|Foglio) ?\d+)?( \(\d+\))?$", "", path.stem
    )
    words = tidy(re.sub(r"[_-]+", " ", stem))[:60].split() or ["Cards"]
    return " ".join(word.capitalize() if word.islower() else word for word in words)
