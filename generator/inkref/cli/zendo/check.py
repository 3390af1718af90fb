from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import content_option, house_option
from inkref.cli.zendo.drawings import (
    case_as_json,
    draw_board,
    draw_tree,
    reason_lines,
    side_by_side,
)
from inkref.content.zendo.clauses import load_clause_deck
from inkref.files.folders import content_folder
from inkref.problems import Problems, Spot, counted
from inkref.zendo import AmbiguousSummaryError, HouseRules, OtherCardsError, Summary
from inkref.zendo.analysis.strictness import Strictness, strictness
from inkref.zendo.cards import Card
from inkref.zendo.parsing.errors import offering
from inkref.zendo.parsing.parser import exception_meant
from inkref.zendo.parsing.tokens import cards_in
from inkref.zendo.play.hand import check_against_hand, names, set_aside, some_tree
from inkref.zendo.play.state import check_places
from inkref.zendo.reasons import why_illegal


@click.command("check", cls=AnsweringCommand)
@click.argument("summary", nargs=-1)
@click.option("--cards", metavar="LIST", help='The drafted cards: "Red, Blue, Adjacent to".')
@content_option
@house_option
def zendo_check(
    summary: tuple[str, ...],
    cards: str | None,
    content: Path | None,
    house: tuple[str, ...],
    problems: Problems,
) -> Answer:
    """Is this summary a tree, and of just these cards?

    Says what it means, and shows a play that it allows and one that it forbids.
    With --cards alone, shows a tree that uses as many of them as can be used.
    """
    if not summary and cards is None:
        raise click.UsageError('Give a summary, such as "not red next to blue", or --cards.')
    parsed, hand, readings, house_rules = None, None, None, HouseRules()
    suggestions: tuple[str, ...] = ()
    understood = Answer()
    with problems.collecting():
        house_rules = house_rules.with_settings(house)
    with problems.collecting():
        known = load_clause_deck(content_folder(content), problems).cards
        with problems.collecting():
            hand = None if cards is None else cards_in(cards, known)
        try:
            typed = " ".join(summary)
            parsed = Summary.parse(typed, known, house_rules) if summary else some_tree(hand or [])
            check_places(parsed.clause_cards, house_rules)
            if meant := exception_meant(typed, known, house_rules):
                remedy = f"If you mean “except”, write: {meant}"
                problems.warn(
                    "summary-doubtful", "“but” is read as “and” here", Spot.in_text(typed), remedy
                )
        except AmbiguousSummaryError as error:
            readings = error.readings
            raise
        except OtherCardsError as error:
            if suggestions := error.suggestions:
                understood = _understood(error, known, house_rules)
            raise
    unread = {"suggestions": suggestions, "forbids": "unknown"}
    if readings:
        return Answer(data={"status": "ambiguous", "readings": readings, **unread}, ok=False)
    if parsed is None or problems.has_errors:
        data = {"status": "invalid", "reading": None, "clauses": None, **unread}
        return replace(understood, data=data, ok=False)
    return describe(parsed, hand, house_rules, problems)


def _understood(error: OtherCardsError, cards: Sequence[Card], house: HouseRules) -> Answer:
    """The sentence is no tree of the cards that it names, so the answer is still no."""
    first, *others = error.suggestions
    message = error.problems[0].message
    lines = [f"{message[0].upper()}{message[1:]}. Use this tree, which forbids the same plays."]
    lines += ["", describe(Summary.parse(first, cards), None, house, Problems()).text]
    lines += ["", offering("These would do too:", others)] if others else []
    return Answer("\n".join(lines), told=error.problems)


def describe(
    summary: Summary, hand: list[Card] | None, house: HouseRules, problems: Problems
) -> Answer:
    lines = [draw_tree(summary.tree), ""] if summary.tree else []
    lines += [
        f"Reading: {str(summary) or '(empty)'}",
        f"Meaning: {summary.sentence}",
        f"Earns:   {counted(summary.clauses, 'token')}",
    ]
    spare = set_aside(summary, hand or [])
    if hand is not None:
        with problems.collecting():
            check_against_hand(summary, hand)
            aside = f"set aside {names(spare)}, as no tree holds them all"
            lines.append(f"Cards:   {aside if spare else 'all are used'}")
    found = strictness(summary, house)
    lines += ["", found.sentence, *_examples(found, summary, house)]
    data = {
        "status": "invalid" if problems.has_errors else "valid",
        "reading": str(summary),
        "clauses": summary.clauses,
        "sentence": summary.sentence,
        "set_aside": [card.name for card in spare],
        "suggestions": [],
        "forbids": found.forbids,
        "legal": case_as_json(found.legal),
        "illegal": case_as_json(found.illegal),
    }
    return Answer("\n".join(lines), data)


def _examples(found: Strictness, summary: Summary, house: HouseRules) -> list[str]:
    drawings, reasons = [], []
    for verdict, case in (("Legal", found.legal), ("Illegal", found.illegal)):
        if case:
            board, play = case
            why = why_illegal(summary, board, play, house, "the summary")
            drawings.append(f"  {verdict}: {play}\n{draw_board(board, play, why)}")
            reasons += reason_lines(why)
    return ["", side_by_side(drawings), *([""] if reasons else []), *reasons]
