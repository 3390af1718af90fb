"""How the studio prints, kept in `studio.yaml`. Each setting is the option of that name."""

from contextlib import suppress
from typing import Any

from inkref.files.nodes import FORMAT, Keys
from inkref.files.yaml_edit import with_value
from inkref.files.yaml_file import read_yaml
from inkref.kits.print_run import Order
from inkref.kits.printer import EDGES, MAX_OFFSET
from inkref.languages import NAMES, language_code
from inkref.layout.bleed import MAX_BLEED
from inkref.layout.design import ALL_PAPERS
from inkref.layout.ink import INKS
from inkref.layout.pages.grids import MAX_GAP
from inkref.layout.pages.pagination import BACKS, Printing
from inkref.layout.sizes import card_size
from inkref.problems import Problems, refusal
from inkref.studio.project import SETTINGS_FILE, Project

Settings = dict[str, str]

CHOICES = {
    "language": ("", *NAMES),
    "paper": ALL_PAPERS,
    "ink": INKS,
    "backs": BACKS,
    "flip": EDGES,
}
_MILLIMETRES = {
    "bleed": (0, MAX_BLEED),
    "gap": (0, MAX_GAP),
    "right": (-MAX_OFFSET, MAX_OFFSET),
    "down": (-MAX_OFFSET, MAX_OFFSET),
}
_DEFAULTS = {name: choices[0] for name, choices in CHOICES.items()} | dict.fromkeys(
    _MILLIMETRES, "0"
)
_OF_EACH_SUBJECT = {"size": "sizes", "template": "templates"}
_KEYS = Keys(SETTINGS_FILE, optional=" ".join(["format", *_DEFAULTS, *_OF_EACH_SUBJECT.values()]))
_NEW_FILE = f"# How the studio prints. The commands take these as options.\nformat: {FORMAT}\n"


def read_settings(project: Project, subject: str) -> Settings:
    """What cannot be read is left at its default."""
    path, settings = project.root / SETTINGS_FILE, _DEFAULTS | dict.fromkeys(_OF_EACH_SUBJECT, "")
    ignored = Problems()
    with ignored.collecting():
        fields = read_yaml(path, ignored).fields(_KEYS, ignored)
        for name, key in _OF_EACH_SUBJECT.items():
            with ignored.collecting():
                if key in fields and subject in fields[key].entries():
                    fields[name] = fields[key].entries()[subject]
        for name, node in fields.items():
            with ignored.collecting():
                if name in settings:
                    settings[name] = _checked(name, node.text())
    return settings


def change_setting(project: Project, subject: str, name: str, value: str) -> None:
    path = project.root / SETTINGS_FILE
    keys = (_OF_EACH_SUBJECT[name], subject) if name in _OF_EACH_SUBJECT else (name,)
    with project.changing:
        text, digest = project.read(path)
        project.save(
            path, with_value(text or _NEW_FILE, keys, _checked(name, value)).encode(), digest
        )


def order_of(project: Project, settings: Settings, changed_only: bool = False) -> Order:
    chosen: Any = settings
    bleed, gap, right, down = (float(settings[name]) for name in _MILLIMETRES)
    printing = Printing(chosen["backs"], chosen["flip"], (right, down), settings["ink"], bleed, gap)
    size = card_size(settings["size"]) if settings["size"] else None
    return Order(
        project.writable(project.output), [settings["paper"]], size, printing, changed_only
    )


def _checked(name: str, value: str) -> str:
    if name == "template":
        return value
    if name == "size":
        return value and card_size(value).name
    if name in _MILLIMETRES:
        least, most = _MILLIMETRES[name]
        with suppress(ValueError):
            if least <= float(value) <= most:
                return f"{float(value):g}"
        raise refusal(
            "number-invalid", f"this can be from {least:g} to {most:g} mm", remedy="Type a number."
        )
    if name == "language":
        return value and language_code(value)
    if value not in CHOICES.get(name, ()):
        raise refusal(
            "choice-unknown",
            "that is not one of the choices",
            remedy="Reload the page, and try again.",
        )
    return value
