"""The results as plain text."""

from textwrap import fill

from inkref.playtest.zendo.report.findings import about_the_advice, all_findings
from inkref.playtest.zendo.report.sections import CAUTION, FigureSection, sections, setting
from inkref.playtest.zendo.run import Report

_WIDTH = 96


def text_report(report: Report) -> str:
    points = "\n".join(_item("- ", finding) for finding in all_findings(report))
    tables = map(_table, sections(report))
    parts = [f"{setting(report.results)}.", points, *tables, fill(CAUTION, _WIDTH)]
    if report.advice is not None:
        parts.append(f"ADVICE\n{fill(about_the_advice(report), _WIDTH)}")
        for number, advice in enumerate(report.advice, 1):
            change = _item(f"{number}. ", f"{advice.change} {advice.reason}")
            parts.append(f"{change}\n{_item('   ', advice.evidence)}")
    return "\n\n".join(parts)


def _item(mark: str, text: str) -> str:
    indent = " " * len(mark)
    return fill(text, _WIDTH, initial_indent=mark, subsequent_indent=indent, break_on_hyphens=False)


def _table(section: FigureSection) -> str:
    columns = [[column.label, *column.texts] for column in section.columns]
    padded = [[text.ljust(max(map(len, texts))) for text in texts] for texts in columns]
    rows = ["  " + "  ".join(row).rstrip() for row in zip(*padded, strict=True)]
    return "\n".join([section.title.upper(), fill(section.note, _WIDTH), "", *rows])
