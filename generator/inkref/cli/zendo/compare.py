from pathlib import Path

import click

from inkref.cli.commands import Answer, AnsweringCommand
from inkref.cli.options import content_option, house_option, seed_option
from inkref.cli.zendo.drawings import case_as_json, draw_board, readings, reason_lines
from inkref.content.zendo.clauses import load_clause_deck
from inkref.content.zendo.official_rules import find_official, load_official_rules
from inkref.files.folders import content_folder
from inkref.problems import Problems
from inkref.zendo import HouseRules, Summary
from inkref.zendo.analysis.comparison import DEFAULT_BUDGET, Comparison, Example, Finding, compare
from inkref.zendo.analysis.prover import solver_installed
from inkref.zendo.play.state import check_places
from inkref.zendo.reasons import why_illegal


@click.command("compare", cls=AnsweringCommand)
@click.argument("words", nargs=-1, required=True, metavar="SUMMARY [OTHER]")
@click.option("--official", metavar="RULE", help="An official rule: its name, its id or its tree.")
@click.option(
    "--budget",
    type=click.IntRange(min=0),
    default=DEFAULT_BUDGET,
    metavar="N",
    help="The solver stops after about N conflicts, and 0 leaves only the search. "
    f"The default is {DEFAULT_BUDGET}.",
)
@content_option
@house_option
@seed_option
def zendo_compare(
    words: tuple[str, ...],
    official: str | None,
    budget: int,
    content: Path | None,
    house: tuple[str, ...],
    seed: int,
    problems: Problems,
) -> Answer:
    """Where does a summary disagree with an official rule, or with another summary?

    Shows a board and a play for each way in which they differ, or proves that there is none.
    """
    if official is None and len(words) != 2:
        raise click.UsageError('Give a summary and an --official rule, or two "quoted summaries".')
    folder = content_folder(content)
    cards = load_clause_deck(folder, problems).cards
    house_rules = HouseRules()
    with problems.collecting():
        house_rules = house_rules.with_settings(house)
    with problems.collecting():
        summary = Summary.parse(
            words[0] if official is None else " ".join(words), cards, house_rules
        )
    with problems.collecting():
        if official is None:
            other = Summary.parse(words[1], cards, house_rules)
        else:
            rules = load_official_rules(folder, cards, problems)
            other = find_official(official, rules, cards).summary
    problems.raise_errors()
    check_places([*summary.clause_cards, *other.clause_cards], house_rules)
    comparison = compare(summary, other, house_rules, budget, seed)
    ours, theirs = ("first summary", "second summary")
    if official is not None:
        ours, theirs = ("summary", "official rule")
    paragraphs = [
        readings({ours: summary, theirs: other}),
        *_describe(comparison.forbids_legal, (ours, summary), theirs, theirs, house_rules),
        *_describe(comparison.allows_illegal, (theirs, other), ours, theirs, house_rules),
        _conclusion(comparison, budget),
    ]
    data = {
        "forbids_legal": case_as_json(comparison.forbids_legal.example),
        "allows_illegal": case_as_json(comparison.allows_illegal.example),
        "proved": comparison.proved,
    }
    return Answer("\n\n".join(filter(None, paragraphs)), data)


def _describe(
    finding: Finding, strict: tuple[str, Summary], lax: str, rule: str, house: HouseRules
) -> list[str]:
    name, tree = strict
    if finding.example is None:
        if finding.settled:
            return [f"Proved: on no board does the {name} forbid a play that the {lax} allows."]
        return [f"Not proved: no play was found that the {name} forbids and the {lax} allows."]
    board, play, _ = finding.example
    reasons = why_illegal(tree, board, play, house, f"the {name}")
    return [
        f"The {name} forbids {play} here, and the {lax} allows it:",
        draw_board(board, play, reasons),
        "\n".join([*reason_lines(reasons), f"  {_how_reached(finding.example, rule)}"]),
    ]


def _how_reached(example: Example, rule: str) -> str:
    reachable, plays = example.route
    if reachable is None:
        return f"No way was found to reach this board by plays that the {rule} allows."
    if not reachable:
        return f"Plays that the {rule} allows cannot reach this board."
    if not plays:
        return "It is the first play of the game."
    return f"Legal play reaches this board: {', '.join(map(str, plays))}."


def _conclusion(comparison: Comparison, budget: int) -> str:
    if comparison.proved:
        differ = any(finding.example for finding in comparison)
        return "" if differ else "They are the same rule."
    if not solver_installed():
        return (
            "A search can miss a rare board. To decide it for all boards, add the solver.\n"
            'In inkref’s folder, run: pip install ".[prove]"'
        )
    return f"The solver’s budget of {budget:,} conflicts did not settle it. Try a larger --budget."
