"""The results as plain text: the verdict and the advice on one screen, and the rest on request."""

from collections.abc import Iterator
from textwrap import fill

from inkref.playtest.zendo.report.findings import about_the_advice, findings
from inkref.playtest.zendo.report.sections import (
    CAUTION,
    FigureSection,
    sections,
    setting,
    side_by_side,
)
from inkref.playtest.zendo.report.verdict import verdict
from inkref.playtest.zendo.run import Report

_WIDTH = 96
_MOST_ADVICE = 4
_MORE = "Bot results are no evidence of fun. For every finding and figure, add --tables."


def text_report(report: Report, tables: bool) -> str:
    headline, points = verdict(report)
    parts = [
        f"{setting(report.results)}.",
        "\n".join([_item("VERDICT: ", headline), *(_item("- ", point) for point in points)]),
        *map(_rows, side_by_side(report.results)),
    ]
    if report.advice is not None:
        parts.append("\n".join(_advice(report, tables)))
    if not tables:
        return "\n\n".join([*parts, _MORE])
    found = "\n".join(["FINDINGS", *(_item("- ", each) for each in findings(report.results))])
    return "\n\n".join([*parts, found, *map(_table, sections(report)), fill(CAUTION, _WIDTH)])


def _advice(report: Report, in_full: bool) -> Iterator[str]:
    advice = report.advice or []
    yield "ADVICE"
    for number, each in enumerate(advice if in_full else advice[:_MOST_ADVICE], 1):
        evidence = each.evidence if in_full else each.levels
        yield _item(f"{number}. ", f"{each.change} {each.reason} {evidence}")
    if in_full or not advice:
        yield fill(about_the_advice(report), _WIDTH)
    elif more := advice[_MOST_ADVICE:]:
        yield _item("Also: ", " ".join(each.change for each in more))


def _item(mark: str, text: str) -> str:
    indent = " " * len(mark)
    return fill(text, _WIDTH, initial_indent=mark, subsequent_indent=indent, break_on_hyphens=False)


def _table(section: FigureSection) -> str:
    return "\n".join([section.title.upper(), fill(section.note, _WIDTH), "", _rows(section)])


def _rows(section: FigureSection) -> str:
    columns = [[column.label, *column.texts] for column in section.columns]
    padded = [[text.ljust(max(map(len, texts))) for text in texts] for texts in columns]
    return "\n".join("  " + "  ".join(row).rstrip() for row in zip(*padded, strict=True))
