from pathlib import Path

import click

from inkref.cli import options, print_options
from inkref.cli.commands import Answer, AnsweringCommand
from inkref.files.folders import content_folder, layouts_folder
from inkref.kits.calibration import calibration_sheet
from inkref.kits.print_run import write_document
from inkref.kits.printer import Offset, save_offset
from inkref.layout.design import Design
from inkref.layout.pages.grids import Edge
from inkref.layout.translation.reading import load_translation, report_lacking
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
    texts = content_folder(sources.content)
    translation = load_translation(sources.language, texts, problems)
    design = Design(layouts_folder(sources.layouts), problems, translation=translation)
    paths = write_document(calibration_sheet(design, flip), design, out, "calibrate", paper)
    report_lacking(translation, texts, problems)
    text = "\n".join([*map(str, paths), "Print it on both sides of one sheet, and follow it."])
    return Answer(text, {"files": [str(path) for path in paths]})
