"""The studio's form of print settings, which it saves for the commands too."""

from contextlib import suppress

from inkref.kits.settings import (
    INPUTS,
    OF_EACH_SUBJECT,
    SETTINGS_FILE,
    Settings,
    checked,
    options_of,
    read_saved,
)
from inkref.layout.pages.printing import Printing
from inkref.problems import InputError, Problems
from inkref.studio.project import Project
from inkref.table.session.form import Json

DEFAULTS = {key: next(iter(setting.choices), "0") for key, setting in INPUTS.items()}
DEFAULTS |= {"size": "", "template": "", "thickness": f"{Printing.thickness:g}"}
_COMMENT = "# How this project prints, in the studio and with the commands. A flag overrides it.\n"


def read_settings(project: Project, subject: str) -> Settings:
    """Returns the saved settings. One that cannot be read keeps its default."""
    return DEFAULTS | read_saved(project.root, subject, Problems()).settings


def change_setting(project: Project, subject: str, name: str, value: str) -> None:
    keys = (OF_EACH_SUBJECT[name], subject) if name in OF_EACH_SUBJECT else (name,)
    save_value(project, keys, checked(name, value))


def save_value(project: Project, keys: tuple[str, ...], value: object) -> None:
    project.set_value(project.root / SETTINGS_FILE, keys, value, _COMMENT)


def pin_defaults(project: Project, settings: Settings) -> None:
    """Saves those that a command has other defaults for, so that it prints the same file."""
    saved = read_saved(project.root, "", Problems()).settings
    for name in ("paper", *("right", "down") * printing_of(settings).is_two_sided):
        if name not in saved:
            with suppress(InputError):  # A settings file that cannot be changed stops no print.
                change_setting(project, "", name, settings[name])


def printing_of(settings: Settings) -> Printing:
    return Printing.of(options_of(settings))


def form_of(settings: Settings, subject: str) -> list[Json]:
    """The inputs that the page shows now. One with no choices takes a number."""
    is_two_sided = printing_of(settings).is_two_sided
    return [
        {"name": key, "label": setting.labels[key], "choices": list(setting.choices.items())}
        for key, setting in INPUTS.items()
        if (is_two_sided or not setting.is_for_two_sides)
        and (key != "stamps" or subject == "zendo")
    ]
