"""A cell's bold, italics and icons: those that a workbook shows, and with --markup those typed."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from inkref.content.deck.cards import TYPED_BREAK, CardField, Deck
from inkref.content.deck.headings import Purpose, names_icons
from inkref.files.pictures import PictureFinder, names_image
from inkref.files.text import tidy
from inkref.kits.deck.zones import said
from inkref.layout.text.markup import ICON, Stress, marked_letters
from inkref.layout.translation.phrases import SourcedText
from inkref.problems import Problems, Spot, counted, listed, quoted

PROSE = (Purpose.TEXT, Purpose.DETAIL, Purpose.FLAVOUR)

_MARKED = (*PROSE, Purpose.NAME, Purpose.COST, Purpose.KIND, Purpose.FIGURE)
_TAG_END = r"(?: [\w-]+ ?=[^<>]*| ?/?)>"  # “<a word>” and “<small talk>” are no tags.
_BREAK = re.compile(
    rf"</?(?:br|hr|p|div|ul|ol){_TAG_END}|</li>|(?=<li>)|(?<!\d)%n|\\13\\", re.IGNORECASE
)
_UNSEEN = re.compile(
    rf"</?(?:span|font|small|big|center|u|a){_TAG_END}|\\(?=[$%&#_])|\[(?:/color|color=#?\w+)\]"
)
_TIMES = re.compile(r"(?<=\d)\*(?=\w)")
_ENTITY = re.compile(r"&#?\w{1,30};")
_LATEX = re.compile(r"\\(textbf|textit|emph)\{([^{}]*)\}")
_TAG = re.compile(r"[<\[](b|strong|i|em)[>\]](\s*)(.*?)(\s*)[<\[]/\1[>\]]", re.IGNORECASE)
# The ways of other card tools.
_ICON = re.compile(
    "|".join(
        way.replace("NAME", r"[\w.+/-]+(?: [\w.+-]+)?")
        for way in (
            r"\{\{ *(NAME)(?::(?:small|medium|large))? *\}\}",
            r"\{(NAME)\}",
            r"@\[(NAME)\]",
            r":([a-z][\w-]*):",
            r"(?<!\w):([A-Z][\w-]*|\$):",
            r"(?<![\w:\\])\\([A-Za-z]{2,})\b(?:\{\})?(?!\{)",
            r"<(\d*[A-Z][A-Z_]*)>",
            r"""<img [^<>]*src=["']([^"']+)["'][^<>]*>""",
        )
    )
)
_SURE_TAG = re.compile(
    r"<(?:b|i|em|strong|li|br ?/?)>|\[/[bi]\]|\\textbf"
    r"|&(?:#\d+|amp|nbsp|[lr][sd]quo|[mn]dash);|(?<!\d)%n|\\13\\"
)
_SURE_MARKUP = re.compile(rf"\*\*\w[^*]*\*\*|{_SURE_TAG.pattern}|{_ICON.pattern}")
_SHARE_OF_ROWS = 0.2


@dataclass
class Marks:
    """`icons` is the folder of those that need no file of the user's."""

    is_typed: bool
    pictures: PictureFinder
    icons: Path
    problems: Problems
    _found: dict[str, str] = field(default_factory=dict, init=False)

    def icons_or_lines(self, entry: CardField) -> list[SourcedText]:
        """For the built-in card. A template may want the pictures' names themselves."""
        icons = entry.purpose == Purpose.DETAIL and self._as_icons(entry)
        return [icons] if icons else self.lines(entry)

    def line(self, *entries: CardField, may_overrun: bool = False) -> SourcedText:
        """For a name, a cost, a type or a figure."""
        plain = said(*entries, may_overrun=may_overrun)
        if not self.is_typed or plain.spot is None:
            return plain
        typed = next(self._typed([_BREAK.sub(" ", plain.text)], plain.spot), plain)
        return plain if typed.text == plain.text else typed._replace(may_overrun=may_overrun)

    def lines(self, entry: CardField) -> list[SourcedText]:
        spot = entry.cell.spot
        if self.is_typed:
            typed = list(self._typed(entry.lines, spot))
            if [each.text for each in typed] != entry.lines:
                return typed
        if not entry.cell.stretches:
            return [SourcedText(line, spot) for line in entry.lines]
        letters = _stressed_letters(entry)
        return [SourcedText(line, spot, looks=_looks(line, letters)) for line in entry.lines]

    def _as_icons(self, entry: CardField) -> SourcedText | None:
        """A cell such as “coin gem” or “coin.svg:2|gem.svg”, if the user has those pictures."""
        items = [item.partition(":") for item in re.findall(r"[^|,;\s]+", entry.cell.text)]
        if not items or not (names_icons(entry.heading.text) or names_image(items[0][0])):
            return None
        looks: list[Stress | str] = []
        for name, _, times in items:
            path = self.pictures.search(name)
            is_missed = entry.member and names_image(name)  # It is reported where it is drawn.
            if not (path or is_missed) or not re.fullmatch("[1-9]?", times):
                return None
            looks += [str(path.absolute()) if path else name] * int(times or 1)
        return SourcedText(ICON * len(looks), entry.cell.spot, looks=tuple(looks))

    def _typed(self, lines: Sequence[str], spot: Spot) -> Iterator[SourcedText]:
        for line in filter(None, (part.strip() for each in lines for part in _BREAK.split(each))):
            line = _starred(_UNSEEN.sub("", line.replace("<li>", "• ")))
            line = _TIMES.sub(r"\\*", line)
            line = _ICON.sub(lambda found: self._bracketed(found, spot), line)
            line = _ENTITY.sub(lambda found: html.unescape(found[0]), line)
            text, looks = marked_letters(line, lambda name: bool(self._icon(name)))
            looks = tuple(self._icon(look) if isinstance(look, str) else look for look in looks)
            if text.strip():
                yield SourcedText(text, spot, looks=looks)

    def _bracketed(self, found: re.Match[str], spot: Spot) -> str:
        name = next(filter(None, found.groups()))
        name = name if self._icon(name) else name.removeprefix("icon_")
        if self._icon(name):
            return f"[{name}]"
        built_in = listed(list(self._built_in))
        self.problems.warn(
            "icon-unknown",
            f"there is no icon {quoted(name)}, so its name is printed",
            spot,
            f"Put a picture of that name in a folder “icons”. These need none: {built_in}.",
            facts={"name": quoted(name), "built_in": built_in},
            cause="deck",
        )
        return f"**[{name.replace('_', ' ')}]**"

    def _icon(self, name: str) -> str:
        """The name of its picture, or nothing. A missing file is reported where it is drawn."""
        if names_image(name):
            return name
        if name not in self._found:
            path = self.pictures.search(f"icons/{name}") or self.pictures.search(name)
            path = path or self._built_in.get(name.casefold())
            self._found[name] = str(path.absolute()) if path else ""
        return self._found[name]

    @cached_property
    def _built_in(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self.icons.glob("*.svg"))}


def report_markup(deck: Deck, problems: Problems) -> None:
    """For a deck whose markup is not being read."""
    found = []
    for card in deck.cards:
        cells = (entry.cell for face in card.faces for entry in face.all_for(*_MARKED))
        found += [
            (m[0], c.spot)
            for c in cells
            if (m := _SURE_MARKUP.search(TYPED_BREAK.sub(" ", c.text)))
        ][:1]
    is_sure = any(_SURE_TAG.fullmatch(mark) for mark, _ in found)
    if is_sure or (found and len(found) >= _SHARE_OF_ROWS * len(deck.cards)):
        problems.warn(
            "markup-unread",
            f"{quoted(found[0][0])} looks like markup, and prints as typed, "
            f"on {counted(len(found), 'card')}",
            found[0][1],
            "For bold, italics and icons, add --markup. If this is right, add --read as-written.",
        )


def _starred(line: str) -> str:
    def stars(found: re.Match[str]) -> str:
        mark = ("**" if found[1].casefold() in ("b", "strong") else "*") * bool(found[3])
        return f"{found[2]}{mark}{_starred(found[3])}{mark}{found[4]}"

    line = _LATEX.sub(
        lambda found: "{0}{1}{0}".format("**" if found[1] == "textbf" else "*", found[2]), line
    )
    return _TAG.sub(stars, line)


def _stressed_letters(entry: CardField) -> Iterator[tuple[str, Stress]]:
    """Flavour text is in italics anyway, so there they count only if some of it is not."""
    stretches = [each for each in entry.cell.stretches if each.text.strip()]
    is_given = entry.purpose == Purpose.FLAVOUR and all(each.is_italic for each in stretches)
    for text, is_bold, is_italic, _ in stretches:
        for letter in tidy(TYPED_BREAK.sub(" ", text)):
            yield letter, Stress(is_bold, is_italic and not is_given)


def _looks(line: str, letters: Iterator[tuple[str, Stress]]) -> tuple[Stress, ...]:
    """A space looks as the letter before it does."""
    looks, look = [], Stress()
    for letter in line:
        if letter != " ":
            look = next((stress for each, stress in letters if each == letter), Stress())
        looks.append(look)
    return tuple(looks)
