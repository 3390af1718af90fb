from pathlib import Path

import click

from inkref.cli import options, print_options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.kits.calibration import calibration_sheet
from inkref.kits.print_run import write_document
from inkref.kits.printer import Offset, save_offset
from inkref.layout.pages.grids import Edge
from inkref.layout.translation.reading import report_lacking
from inkref.problems import Problems


@click.command("calibrate", cls=AnsweringCommand)
@click.option(
    "--save",
    type=print_options.OFFSET,
    nargs=2,
    metavar="RIGHT DOWN",
    help="Save the two numbers that you read from the sheet.",
)
@print_options.setting_option("flip")
@print_options.paper_option
@print_options.out_option
@options.look_options
@options.data_option
def calibrate(
    save: Offset | None,
    flip: Edge,
    paper: str | None,
    out: Path,
    sources: options.Sources,
    data: Path,
    problems: Problems,
) -> Answer:
    """Print a test sheet that shows how far your printer shifts the backs of cards."""
    if save:
        path = save_offset(data, flip, save, problems)
        text = f"Saved in {path}. “inkref pdf --backs duplex --flip {flip}” will use it."
        return Answer(text, {"files": [str(path)]})
    job = print_options.job_of({}, sources, problems)
    sheet = calibration_sheet(job.design, flip)
    files = [str(path) for path in write_document(sheet, job.design, out, "calibrate", paper)]
    report_lacking(job.translation, job.content, problems)
    text = "\n".join([*files, "Print it on both sides of one sheet, and follow it."])
    return Answer(text, {"files": files})
