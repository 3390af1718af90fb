"""Options of the commands that make PDFs and images, and the job that they describe."""

import math
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from inkref.cli import options
from inkref.kits.catalogue import KITS
from inkref.kits.kit import Job, Kit
from inkref.layout.design import SHEET_PAPERS
from inkref.layout.pages.printing import MAX_OFFSET, SETTINGS, Printing
from inkref.layout.sizes import card_size
from inkref.layout.translation.reading import load_translation
from inkref.problems import Problems


class Millimetres(click.FloatRange):
    name = "mm"

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        typed: Any = str(value).replace(",", ".").replace("−", "-").removesuffix("mm")
        length: float = super().convert(typed, param, ctx)
        if math.isnan(length):
            self.fail(f"{value} is not a length.", param, ctx)
        return length


class _PartOption(click.Option):
    """Its help names the parts of every kit, so it is written only when it is asked for."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        kits = (f"{game.capitalize()}: {', '.join(kit.parts)}." for game, kit in KITS.items())
        self.help = f"Just this part. {' '.join(kits)}"
        return super().get_help_record(ctx)


def setting_option(name: str) -> options.Decorator:
    """The flag for a field of `Printing`."""
    setting, default = SETTINGS[name], getattr(Printing, name)
    if isinstance(default, bool):
        return click.option(f"--{name}/--no-{name}", default=default, help=setting.help)
    how: dict[str, Any]
    if name == "size":
        how = {"type": options.Parsed(card_size), "metavar": "NAME|WxH"}
    elif not setting.limits:
        choices = click.Choice(list(setting.choices), case_sensitive=False)
        how = {"type": choices, "default": default}
    elif len(setting.labels) > 1:
        words = " ".join(setting.labels).upper()
        how = {"type": Millimetres(*setting.limits), "nargs": len(setting.labels), "metavar": words}
    else:
        how = {"type": Millimetres(*setting.limits), "default": default, "metavar": "MM"}
        if setting.usual:
            how |= {"is_flag": False, "flag_value": setting.usual, "metavar": "[MM]"}
    return click.option(f"--{name.replace('_', '-')}", help=setting.help, **how)


OFFSET = Millimetres(-MAX_OFFSET, MAX_OFFSET)

game_argument = click.argument(
    "game", type=click.Choice(list(KITS), case_sensitive=False), required=False
)
only_option = click.option("--only", cls=_PartOption, multiple=True, metavar="PART")
paper_option = click.option(
    "--paper",
    type=click.Choice(SHEET_PAPERS, case_sensitive=False),
    help="The default is both a4 and letter.",
)
out_option = click.option(
    "--out",
    type=options.PATH,
    default=Path("output"),
    metavar="DIR",
    help="The default is “output”.",
)


def job_of(
    kits: Mapping[str, Kit],
    sources: options.Sources,
    problems: Problems,
    seed: int = 0,
    house: Sequence[str] = (),
) -> Job:
    content, layouts = sources.folders()
    return Job(
        kits,
        content,
        layouts,
        problems,
        sources.keywords,
        seed,
        choices=sources.choices,
        translation=load_translation(sources.choices.language, content, problems),
        house=house,
    )


def check_house(house: Sequence[str], games: Collection[str]) -> None:
    if house and "zendo" not in games:
        raise click.UsageError("--house is for VogonZendo’s kit, which is not asked for.")


def wanted_parts(
    game: str | None, only: Sequence[str], besides: str | None = None
) -> dict[str, Sequence[str] | None]:
    """For each game asked for, its parts; or None for all of them.

    `besides` is a name that the command also takes, for any game.
    """
    games = [game] if game else list(KITS)
    for part in only:
        names = [*(name for each in games for name in KITS[each].parts), *filter(None, [besides])]
        if part not in (known := dict.fromkeys(names)):
            message = f"{game or 'inkref'} has no part “{part}”. It has {', '.join(known)}."
            raise click.BadParameter(message, param_hint="--only")
    if not only:
        return dict.fromkeys(games)
    chosen = {each: [part for part in KITS[each].parts if part in only] for each in games}
    return {each: parts for each, parts in chosen.items() if parts or besides in only}
