"""Changes the colours and the card backs, in the project's own layout files."""

import re

from inkref.files.folders import Folder
from inkref.files.pictures import names_image
from inkref.kits.catalogue import KITS
from inkref.kits.settings import OF_EACH_SUBJECT
from inkref.layout.boxes import Frame
from inkref.layout.images import fit_picture
from inkref.layout.theme import load_theme
from inkref.problems import InputError, Problems, quoted, refusal
from inkref.studio.project import Project
from inkref.studio.settings import save_value
from inkref.studio.subjects import Subject
from inkref.table.session.form import Json

_TURNED_ON_THE_BOARD = ("clover-card",)
"""A back that showed which way is up would give the answer away."""
_MIDDLE = ["width / 2", "height / 2"]
_ON_EACH_QUARTER = {"at": _MIDDLE, "repeat": 4, "turn": "90 * index + 180"}


def colours_of(subject: Subject, project: Project) -> Json:
    """The built-in colours stand in while the theme cannot be read."""
    usual = load_theme(Folder(project.layouts.built_in), Problems()).palette
    own = usual
    with Problems().collecting():
        own = load_theme(project.layouts, Problems()).palette
    own = {**own, **subject.palette}
    return {"colours": [{"name": c, "value": own[c], "usual": usual[c]} for c in subject.colours]}


def set_colour(subject: Subject, project: Project, name: str, colour: str) -> None:
    if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise refusal("colour-invalid", "that is not a colour", remedy="Pick one from the box.")
    if subject.name in KITS:
        project.set_value(project.own_yaml(project.layouts, "theme"), ("palette", name), colour)
    else:
        save_value(project, (OF_EACH_SUBJECT["palette"], subject.name, name), colour)


def set_back(subject: Subject, project: Project, name: str, picture: bytes) -> None:
    """With no picture, the built-in back returns."""
    if picture:
        require_picture(project, name, picture)
    file = project.add_file("layouts", name, picture).name if picture else None
    for template in subject.templates:
        if file is None:
            usual = Folder(project.layouts.built_in).read(template, Problems())
            back = usual.plain().get("back", [])
        elif template in _TURNED_ON_THE_BOARD:
            back = [_ON_EACH_QUARTER | {"image": file, "box": [0, 0, *_MIDDLE]}]
        else:
            back = [{"image": file}]
        path = subject.own_template or project.own_yaml(project.layouts, template)
        project.set_value(path, ("back",), back)


def require_picture(project: Project, name: str, data: bytes) -> None:
    if not names_image(name):
        raise refusal(
            "picture-type", f"{quoted(name)} is not a picture", remedy="Choose a PNG or a JPEG."
        )
    with project.on_trial("layouts", name, data) as trial:
        try:
            fit_picture(trial, Frame(0, 0, 10, 10), False, 30)
        except InputError as error:
            [fault] = error.problems
            message = (
                f"{quoted(name)} is damaged, or is no picture"
                if fault.kind == "picture-damaged"
                else fault.message
            )
            raise refusal(fault.kind, message, remedy=fault.remedy) from None
