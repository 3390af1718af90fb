"""The palette and the fonts."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from inkref.files.folders import Folder
from inkref.files.nodes import Keys, Node
from inkref.files.text import read_bytes
from inkref.layout.checks.blame import Blame
from inkref.layout.checks.checks import Checks
from inkref.layout.checks.edits import report_misnamed
from inkref.layout.text.fallback import BorrowedFonts, FontStack
from inkref.layout.text.fonts import (
    BOLD,
    BUILT_IN_FONTS,
    FONT_ENDINGS,
    MAX_FONT_BYTES,
    REGULAR,
    Font,
    built_in_font,
    faces_in,
)
from inkref.layout.text.markup import Stress
from inkref.layout.text.style import Style
from inkref.problems import Problems, Spot, located_at, quoted

HEX_COLOUR = re.compile("#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}")

_KEYS = Keys("theme.yaml", "palette fonts", "format fallback-fonts")
_FONT_KEYS = Keys("a font", "file", "face weight")
_BOLD_ROLES = ("bold", "bold-italic", "title", "keyword")
_ITALIC_ROLES = {"italic": ("body", "FiraGO Italic"), "bold-italic": ("bold", "FiraGO Bold Italic")}
"""Unless the theme names them: the italics of this role, or else this font."""


@dataclass(frozen=True)
class Theme:
    palette: dict[str, str]
    fonts: dict[str, Font]
    stacks: dict[str, FontStack]
    """Each of the fonts, with those that stand in for it."""
    language: str
    problems: Problems
    """Shared by all templates, so that one cause gives one message."""
    font_spots: dict[str, Spot]
    checks: Checks
    blame: Blame

    def style(self, font: str, size: float, colour: str = "ink") -> Style:
        """From the names of a font and of a colour."""
        return Style(self.stacks[font], size, self.palette[colour], language=self.language)

    def stressed(self, font: str) -> dict[Stress, FontStack]:
        """The fonts for the markup in a text of this font. Italics within italics are upright."""
        is_bold, is_italic = font in _BOLD_ROLES, font in _ITALIC_ROLES
        roles = ("body", "italic"), ("bold", "bold-italic")
        stacks = {}
        for bold, italic in product((False, True), repeat=2):
            is_changed = italic or (bold and not is_bold)
            role = roles[bold or is_bold][italic != is_italic] if is_changed else font
            stacks[Stress(bold, italic)] = self.stacks[role]
        return stacks


def load_theme(layouts: Folder, problems: Problems, language: str = "") -> Theme:
    report_misnamed(layouts, problems)
    blame = Blame(layouts)
    problems.retell = blame.retold
    fields = layouts.read("theme", problems).fields(_KEYS, problems)
    found = Problems()
    palette, fonts, fallbacks = {}, {}, []
    colour_spots: dict[str, list[Spot]] = defaultdict(list)
    for name, node in fields["palette"].entries().items():
        with found.collecting():
            palette[name] = read_colour(node)
            colour_spots[palette[name]].append(node.spot)
    for name, node in fields["fonts"].entries().items():
        with found.collecting():
            fonts[name] = _read_font(node, BOLD if name in _BOLD_ROLES else REGULAR, found)
    for node in fields["fallback-fonts"].one_or_more(20) if "fallback-fonts" in fields else []:
        with found.collecting():
            _read_font(node, REGULAR, found)
            fallbacks.append(node)
    found.raise_errors()
    font_spots = {name: node.spot for name, node in fields["fonts"].entries().items()}
    for role, (upright, default) in _ITALIC_ROLES.items():
        italic = f"{fonts[upright].name} Italic"
        fonts.setdefault(role, built_in_font(italic if italic in BUILT_IN_FONTS else default))
        font_spots.setdefault(role, font_spots[upright])
    borrowed = BorrowedFonts(problems)
    stacks = {
        name: FontStack((font, *(_read_font(n, font.weight, found) for n in fallbacks)), borrowed)
        for name, font in fonts.items()
    }
    problems.add(*found)
    checks = Checks(problems, colour_spots)
    return Theme(palette, fonts, stacks, language, problems, font_spots, checks, blame)


def read_colour(node: Node) -> str:
    text = node.text().lower()
    if not HEX_COLOUR.fullmatch(text):
        raise node.refusal(
            "colour-invalid",
            f"{quoted(text)} is not a colour" if text else "this colour is missing",
            'Write it like "#3f9d5a", with the quotes: without them YAML takes # for a comment.',
        )
    digits = text.lstrip("#")
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def file_beside(node: Node) -> Path:
    """The file that the node names, from the folder of the file that names it."""
    path = Path(node.spot.file or "").parent / node.text().replace("\\", "/")
    if not path.is_file():
        message = f"there is no file {quoted(node.text())}"
        raise node.refusal(
            "file-missing", message, "Put the file in your layouts folder, and check its name."
        )
    return path


def _read_font(node: Node, weight: float, problems: Problems) -> Font:
    """`weight` is for a variable font, unless the node gives one."""
    keys = node.fields(_FONT_KEYS, problems) if isinstance(node.value, dict) else {"file": node}
    file = keys["file"]
    if file is node and not node.text().lower().endswith(FONT_ENDINGS):
        kinds = "a built-in font or a .ttf, .otf or .ttc file"
        return built_in_font(node.choice(BUILT_IN_FONTS, kinds))
    path = file_beside(file)
    weight = keys["weight"].number(1, 1000) if "weight" in keys else weight
    with located_at(file.spot):
        faces = faces_in(path.name, read_bytes(path, MAX_FONT_BYTES), weight)
    font = faces[0]
    if "face" in keys:
        by_name = {face.full_name: face for face in faces}
        font = by_name[keys["face"].choice(by_name, f"a face in {path.name}")]
    if "weight" in keys and not font.is_variable:
        message = f"{quoted(path.name)} is not a variable font, so its weight stays {font.weight:g}"
        problems.warn(
            "font-weight",
            message,
            keys["weight"].spot,
            "Name the file of the weight that you want.",
        )
    if font.forbids_embedding:
        problems.warn(
            "font-licence",
            "this font’s maker does not allow it to be embedded, as it is in a PDF or an SVG",
            Spot(str(path)),
            "Check its licence before you print or share the files, or choose another font.",
        )
    return font
