"""How the studio prints, kept in `studio.yaml`. Each setting is the option of that name."""

from contextlib import suppress

from inkref.files.nodes import Keys
from inkref.files.yaml_file import read_yaml
from inkref.languages import NAMES, language_code
from inkref.layout.pages.printing import SETTINGS, Printing, Setting
from inkref.layout.sizes import card_size
from inkref.problems import Problems, refusal
from inkref.studio.project import SETTINGS_FILE, Project
from inkref.table.session.form import Json

Settings = dict[str, str]

_LANGUAGE = Setting("", {"language": "Language"}, {"": "Automatic", **NAMES})
_INPUTS = {key: setting for setting in (_LANGUAGE, *SETTINGS.values()) for key in setting.labels}
_DEFAULTS = {key: next(iter(setting.choices), "0") for key, setting in _INPUTS.items()}
CHOICES = {key: list(setting.choices) for key, setting in _INPUTS.items() if setting.choices}
_OF_EACH_SUBJECT = {"size": "sizes", "template": "templates"}
_KEYS = Keys(SETTINGS_FILE, optional=" ".join(["format", *_DEFAULTS, *_OF_EACH_SUBJECT.values()]))
_COMMENT = "# How the studio prints. The commands take these as options.\n"


def read_settings(project: Project, subject: str) -> Settings:
    """Returns the saved settings. One that cannot be read keeps its default."""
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
    keys = (_OF_EACH_SUBJECT[name], subject) if name in _OF_EACH_SUBJECT else (name,)
    project.set_value(project.root / SETTINGS_FILE, keys, _checked(name, value), _COMMENT)


def printing_of(settings: Settings) -> Printing:
    values: dict[str, object] = {"size": card_size(settings["size"]) if settings["size"] else None}
    for name, setting in SETTINGS.items():
        read = float if setting.limits else str
        if given := tuple(read(settings[key]) for key in setting.labels):
            values[name] = given if len(given) > 1 else given[0]
    return Printing.of(values | {"stamps": settings["stamps"] == "yes"})


def form_of(settings: Settings) -> list[Json]:
    """The inputs that the page shows now. One with no choices takes a number."""
    is_two_sided = printing_of(settings).is_two_sided
    return [
        {"name": key, "label": setting.labels[key], "choices": list(setting.choices.items())}
        for key, setting in _INPUTS.items()
        if is_two_sided or not setting.is_for_two_sides
    ]


def _checked(name: str, value: str) -> str:
    if name == "template":
        return value
    if name == "size":
        return value and card_size(value).name
    if name in _INPUTS and (limits := _INPUTS[name].limits):
        least, most = limits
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
