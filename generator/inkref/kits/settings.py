"""How a project prints, kept in `studio.yaml`. Each setting is the option of that name."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from inkref.files.nodes import Keys
from inkref.files.yaml_file import read_yaml
from inkref.languages import NAMES, language_code
from inkref.layout.pages.printing import SETTINGS, Setting
from inkref.layout.sizes import card_size
from inkref.layout.theme import read_colour
from inkref.problems import Problems, located_at, not_a_choice, refusal

SETTINGS_FILE = "studio.yaml"

Settings = dict[str, str]

_LANGUAGE = Setting("", {"language": "Language"}, {"": "Automatic", **NAMES})
INPUTS = {key: setting for setting in (_LANGUAGE, *SETTINGS.values()) for key in setting.labels}
OF_EACH_SUBJECT = {"size": "sizes", "template": "templates", "palette": "colours"}
"""Under each of these keys, a game's name or a deck's file has its own value."""
_KEYS = Keys(SETTINGS_FILE, optional=" ".join(["format", *INPUTS, *OF_EACH_SUBJECT.values()]))


class Saved(NamedTuple):
    settings: Settings
    palette: dict[str, str]
    """A deck's own colours."""


def read_saved(project: Path, subject: str, problems: Problems) -> Saved:
    """Only what the file sets. What cannot be read is left out, with its fault in `problems`."""
    saved = Saved({}, {})
    with problems.collecting():
        fields = read_yaml(project / SETTINGS_FILE, problems).fields(_KEYS, problems)
        for name, key in OF_EACH_SUBJECT.items():
            with problems.collecting():
                if key in fields and subject in fields[key].entries():
                    fields[name] = fields[key].entries()[subject]
        for name, node in fields.items():
            with problems.collecting(), located_at(node.spot):
                if name == "palette":
                    saved.palette.update({n: read_colour(c) for n, c in node.entries().items()})
                elif name in INPUTS or name in OF_EACH_SUBJECT:
                    saved.settings[name] = checked(name, node.text())
    return saved


def options_of(settings: Settings) -> dict[str, Any]:
    """The fields of `Printing` that these set."""
    values: dict[str, Any] = {"size": card_size(size)} if (size := settings.get("size")) else {}
    for name, setting in SETTINGS.items():
        if settings.keys() & setting.labels:
            read = float if setting.limits else str
            given = tuple(read(settings.get(key, "0")) for key in setting.labels)
            values[name] = given if len(given) > 1 else given[0]
    return values | ({"stamps": settings["stamps"] == "yes"} if "stamps" in settings else {})


def checked(name: str, value: str) -> str:
    """The value as it is saved."""
    if name == "template":
        return value
    if name == "size":
        return value and card_size(value).name
    if name == "language":
        return value and language_code(value)
    if limits := INPUTS[name].limits:
        least, most = limits
        with suppress(ValueError):
            if least <= float(value) <= most:
                return f"{float(value):g}"
        raise refusal(
            "number-invalid", f"this can be from {least:g} to {most:g} mm", remedy="Type a number."
        )
    if value not in INPUTS[name].choices:
        raise not_a_choice("choice-unknown", value, f"a choice of {name}", INPUTS[name].choices)
    return value
