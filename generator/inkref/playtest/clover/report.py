"""Puts the figures into words for people, and into JSON."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import NamedTuple

from inkref.clover.deal import keywords_needed
from inkref.clover.spelling import folded
from inkref.clover.state import PERFECT_SCORE
from inkref.playtest.clover.bots.verdict import MIXED_UP, UNREACHED, ListVerdict, figure
from inkref.playtest.clover.coverage import Coverage
from inkref.playtest.clover.findings import Findings
from inkref.playtest.clover.flags_and_decoys import Flagged, TakenDecoy
from inkref.playtest.clover.games import (
    FEWEST_TO_RANK,
    DecoyScores,
    GameFigures,
    Misplaced,
    Misplacements,
)
from inkref.playtest.clover.lists import Obscure, SampleDeal
from inkref.playtest.clover.meaning import ClosePair
from inkref.playtest.clover.selection import Selection
from inkref.problems import Problems, counted, quoted

_MOST_SHOWN = 10
_LONGEST_SHOWN = 5
_MOST_IN_A_ROW = 30
_MOST_MISTAKES_SHOWN = 3
_BAR_WIDTH = 30
_LINE_WIDTH = 80


class Section(NamedTuple):
    lines: list[str]
    data: dict[str, object]


def list_section(words: Sequence[str], findings: Problems) -> Section:
    lines = [f"{counted(len(words), 'keyword')}. Lint finds {findings.tally()}."]
    lint = {"errors": findings.count("error"), "warnings": findings.count("warning")}
    return Section(lines, {"keywords": len(words), "lint": lint})


def lengths_section(words: Sequence[str]) -> Section:
    mean = round(sum(map(len, words)) / len(words), 2)
    counts = dict(sorted(Counter(map(len, words)).items()))
    longest = sorted(words, key=len, reverse=True)[:_LONGEST_SHOWN]
    most = max(counts.values())
    lines = [f"Lengths: {mean:.1f} characters on average"]
    for length, count in counts.items():
        lines.append(f"  {length:>3} {'#' * math.ceil(_BAR_WIDTH * count / most)} {count:,}")
    lines.append(f"  Longest: {', '.join(longest)}")
    return Section(lines, {"lengths": {"mean": mean, "counts": counts, "longest": longest}})


def overlap_section(words: Sequence[str], others: Sequence[str]) -> Section:
    there = set(map(folded, others))
    shared = [word for word in words if folded(word) in there]
    only_here, only_there = len(words) - len(shared), len(there) - len(shared)
    line = (
        f"Overlap: {len(shared):,} in both lists, {only_here:,} only in this one, "
        f"{only_there:,} only in the other"
    )
    overlap = {"shared": shared, "only_here": only_here, "only_there": only_there}
    return Section([line, *_some(shared)], {"overlap": overlap})


def obscure_section(obscure: Obscure) -> Section:
    lines = []
    if obscure.rare:
        lines += ["Rare words, which players may not know:", *_in_a_row(obscure.rare)]
    if obscure.unlisted:
        lines += ["Not in the dictionary, so names, new or misspelt:", *_in_a_row(obscure.unlisted)]
    return Section(lines, {"obscure": obscure._asdict()})


def deals_section(deals: list[SampleDeal]) -> Section:
    lines = ["Sample deals: can you find one word for each pair?"] if deals else []
    if deals and deals[0].cards:
        lines += ["Then give a friend your clues and the cards, which read clockwise from the top."]
    for number, deal in enumerate(deals, 1):
        lines.append(f"{number:>3}. " + " | ".join(" + ".join(pair) for pair in deal.pairs))
        lines += [f"       [{', '.join(card)}]" for card in deal.cards]
    data: dict[str, object] = {
        "deals": [deal.pairs for deal in deals],
        "deal_cards": [deal.cards for deal in deals],
    }
    return Section(lines, data)


def meaning_section(pairs: list[ClosePair], closeness: float) -> Section:
    heading = f"Close in meaning, at a similarity of {closeness:g} or more:"
    lines = _some([f"{pair.similarity:.2f} {pair.first}, {pair.second}" for pair in pairs])
    data = [{"keywords": pair[:2], "similarity": pair.similarity} for pair in pairs]
    return Section([heading, *(lines or ["  none"])], {"close_in_meaning": data})


def bots_section(verdict: ListVerdict) -> Section:
    lines = [*textwrap.wrap(f"{verdict.headline}: {verdict.comparison}.", _LINE_WIDTH), ""]
    for label, score in verdict.scores:
        bar = "#" * round(_BAR_WIDTH * score.value / PERFECT_SCORE)
        lines.append(f"  {label:<20}{bar:.<{_BAR_WIDTH}} {figure(score)}")
    advice = [verdict.on_mixing, verdict.on_dropping]
    if verdict.mixing and verdict.mixing.helps:
        advice[0] += " To get that list, add --mix --write FILE."
    if verdict.dropping and verdict.dropping.helps:
        advice[1] += " To drop them, name them after --drop, and add --write FILE."
    if any(advice):
        lines += ["", *(line for one in advice for line in textwrap.wrap(one, _LINE_WIDTH))]
    if groups := verdict.groups:
        lines += ["", f"Mixed up. {MIXED_UP}"]
        lines += [line for group in groups[:_MOST_SHOWN] for line in _in_a_row(group, "    ")]
        lines += _the_rest(len(groups) - _MOST_SHOWN)
    if verdict.unreached:
        lines += ["", f"No clue reaches them. {UNREACHED}", *_in_a_row(verdict.unreached)]
    return Section(
        [*lines, "", *textwrap.wrap(verdict.caution, _LINE_WIDTH)], {"bots": verdict.as_json()}
    )


def findings_sections(findings: Findings) -> list[Section]:
    selection = findings.selection
    left_out = Section(left_out_sentences(selection), {"left_out": selection.left_out})
    sections = [left_out, _coverage_section(findings.coverage)]
    if not findings.figures.games:
        return sections
    played = _games_section(findings.figures), _flagged_section(findings.flagged)
    return [*played, _decoys_section(findings.decoys), *sections]


def joined_data(sections: Iterable[Section]) -> dict[str, object]:
    return {key: value for section in sections for key, value in section.data.items()}


def left_out_sentences(selection: Selection) -> list[str]:
    reasons = {
        "other_lists": "played with another list",
        "with_bots": "played with bots",
        "no_keywords": "with no keywords to be seen",
    }
    counts = ((selection.left_out[reason], why) for reason, why in reasons.items())
    sentences = [f"Left out: {counted(n, 'game')} {why}." for n, why in counts if n]
    if repeats := selection.left_out["repeats"]:
        copies = counted(repeats, "further copy", "further copies")
        sentences.append(f"Each game counts once: {copies} passed over.")
    return sentences


def outlook_sentence(coverage: Coverage) -> str:
    table = f"{counted(coverage.players, 'player')} and {counted(coverage.decoys, 'decoy')}"
    if not coverage.never_seen:
        return "Every keyword has been seen."
    if coverage.games_needed is None:
        needed = keywords_needed(coverage.players, coverage.decoys)
        return f"The list is too short to play on screen: {table} need {needed} keywords."
    if not coverage.seen:
        games = counted(coverage.games_needed, "game")
        return f"With {table}, {games} on screen will show every keyword."
    games = counted(coverage.games_needed, "more game")
    return f"With {table}, {games} on screen will show the rest."


def flag_tally(one: Flagged) -> str:
    return ", ".join(f"{reason} ×{count}" for reason, count in one.reasons.items() if count)


def decoy_tally(one: TakenDecoy) -> str:
    mistakes = (
        f"for {mistake.instead_of}" + (f" under {quoted(mistake.clue)}" if mistake.clue else "")
        for mistake in one.mistakes[:_MOST_MISTAKES_SHOWN]
    )
    return f"{one.taken} of {one.offered}, {'; '.join(mistakes)}"


def _coverage_section(coverage: Coverage) -> Section:
    lines = []
    if coverage.seen:
        keywords = counted(coverage.seen + len(coverage.never_seen), "keyword")
        lines.append(f"Seen: {coverage.seen:,} of {keywords}, and {coverage.clued:,} had a clue.")
        if coverage.never_seen:
            lines += ["Never seen:", *_in_a_row(coverage.never_seen)]
    return Section([*lines, outlook_sentence(coverage)], {"coverage": asdict(coverage)})


def _flagged_section(flagged: list[Flagged]) -> Section:
    lines = _some([f"{one.keyword}: {flag_tally(one)}" for one in flagged], _MOST_IN_A_ROW)
    data = [one._asdict() for one in flagged]
    return Section(["Keywords flagged:", *lines] if lines else [], {"flagged": data})


def _decoys_section(decoys: list[TakenDecoy]) -> Section:
    lines = _some([f"{one.keyword}: {decoy_tally(one)}" for one in decoys])
    data = [{**one._asdict(), "mistakes": [m._asdict() for m in one.mistakes]} for one in decoys]
    return Section(["Decoys taken for real:", *lines] if lines else [], {"decoys_taken": data})


def _games_section(figures: GameFigures) -> Section:
    lines = [
        f"From {counted(figures.games, 'recorded game')}, with 95% intervals:",
        *map(_decoy_line, figures.by_decoys),
        f"  {figures.traced_boards:,} of {counted(figures.boards, 'board')} tell which cards were "
        "wrong at the first attempt.",
        *_misplaced_lines("Keywords", figures.keywords),
        *_misplaced_lines("Pairs", figures.pairs),
    ]
    by_decoys = [
        {**asdict(one), "points": one.points.as_json(), "perfect": one.perfect.as_json()}
        for one in figures.by_decoys
    ]
    data = {
        "games": figures.games,
        "boards": figures.boards,
        "traced_boards": figures.traced_boards,
        "by_decoys": by_decoys,
        "misplaced_keywords": _misplaced_json(figures.keywords),
        "misplaced_pairs": _misplaced_json(figures.pairs),
    }
    return Section(lines, data)


def _decoy_line(scores: DecoyScores) -> str:
    points, perfect = scores.points, scores.perfect
    # Games that all scored alike have no spread, which is luck and not certainty.
    is_bounded = math.isfinite(points.low) and points.low < points.high
    low, high = max(points.low, 0), min(points.high, PERFECT_SCORE)
    interval = f"{low:.1f}–{high:.1f}" if is_bounded else "too few games for an interval"
    return (
        f"  {counted(scores.decoys, 'decoy')}, {counted(scores.boards, 'board')} in "
        f"{counted(points.samples, 'game')}: {points.value:.1f} points a board ({interval}), "
        f"{perfect.value:.0%} perfect ({perfect.low:.0%}–{perfect.high:.0%})"
    )


def _misplaced_lines(what: str, misplacements: Misplacements) -> list[str]:
    lines = []
    if misplacements.ranked:
        ranked = [f"{_tally(m)} ({m.rate.low:.0%}–{m.rate.high:.0%})" for m in misplacements.ranked]
        lines += [f"{what} most often misplaced:", *_some(ranked)]
    if misplacements.unranked:
        heading = f"{what} misplaced, but seen fewer than {FEWEST_TO_RANK} times, so not ranked:"
        lines += [heading, *_some([_tally(one) for one in misplacements.unranked])]
    return lines


def _tally(one: Misplaced) -> str:
    return f"{' + '.join(one.words)}: {one.misplaced} of {one.seen}"


def _misplaced_json(misplacements: Misplacements) -> dict[str, object]:
    return {
        "ranked": [{**one._asdict(), "rate": one.rate.as_json()} for one in misplacements.ranked],
        "unranked": [one._asdict() for one in misplacements.unranked],
    }


def _some(items: Sequence[str], most: int = _MOST_SHOWN) -> list[str]:
    return [f"  {item}" for item in items[:most]] + _the_rest(len(items) - most)


def _in_a_row(words: Sequence[str], indent: str = "  ") -> list[str]:
    row = ", ".join(words[:_MOST_IN_A_ROW])
    lines = textwrap.wrap(row, _LINE_WIDTH, initial_indent="  ", subsequent_indent=indent)
    return lines + _the_rest(len(words) - _MOST_IN_A_ROW)


def _the_rest(more: int) -> list[str]:
    return [f"  …and {more:,} more, which --json lists"] if more > 0 else []
