"""Chooses the fonts for a text: the theme's, then the shipped ones, then those on the computer."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from inkref.layout.text.characters import (
    clusters,
    is_east_asian,
    is_emoji,
    is_plain,
    needing_glyphs,
    script_of,
)
from inkref.layout.text.fonts import BOLD, REGULAR, Font, built_in_font
from inkref.layout.text.installed import font_folders, installed_fonts
from inkref.problems import InputError, Problem, Problems

_EAST_ASIAN = "Chinese, Japanese and Korean"
_EMOJI = "emoji"
_TO_INSTALL = {
    _EAST_ASIAN: "Noto Sans CJK (on Debian or Ubuntu, the package fonts-noto-cjk)",
    _EMOJI: "Noto Color Emoji (on Debian or Ubuntu, the package fonts-noto-color-emoji)",
}


class NoFontError(InputError):
    """Its cause is the script, so the texts that one more font would mend are reported as one."""

    def __init__(self, cluster: str) -> None:
        character = needing_glyphs(cluster)[0]
        name = unicodedata.name(character, "unnamed")
        script = _script_name(cluster, name)
        font = _TO_INSTALL.get(script, f"a font that has it, such as Noto’s for {script}")
        super().__init__(
            Problem(
                "font-lacking",
                f"no font on this computer has “{character}” (U+{ord(character):04X} {name})",
                remedy=(
                    f"Install {font}.\nOr put such a font in your layouts folder, and name the "
                    "file under “fallback-fonts” in theme.yaml."
                ),
                facts={"font": font},
                cause=script,
            )
        )


def _script_name(cluster: str, character_name: str) -> str:
    if is_emoji(cluster):
        return _EMOJI
    if is_east_asian(cluster) or unicodedata.east_asian_width(cluster[0]) in "WFH":
        return _EAST_ASIAN
    is_letter = script_of(cluster[0]) not in ("", "Zzzz")
    return character_name.split()[0].title() if is_letter else "symbols"


class BorrowedFonts:
    """Names, in one note, the fonts that a run took from the computer."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._names: set[str] = set()
        self._note = ""

    def add(self, font: Font) -> None:
        if font.full_name not in self._names:
            self._names.add(font.full_name)
            note = f"Fonts taken from this computer: {', '.join(sorted(self._names))}."
            self._problems.note("", note, instead_of=self._note)
            self._note = note


@dataclass(frozen=True, eq=False)
class FontStack:
    """The wanted font, and then the theme's fallbacks."""

    named: tuple[Font, ...]
    borrowed: BorrowedFonts

    def fonts_for(self, text: str, language: str) -> tuple[Font, ...]:
        """The fewest fonts that print the text, to be shared out by `font_for`."""
        if is_plain(text) and self.named[0].has(text):
            return self.named[:1]
        pieces = list(dict.fromkeys(clusters(text)))
        emoji = [piece for piece in pieces if is_emoji(piece)]
        letters = [piece for piece in pieces if not is_emoji(piece)]
        fonts = self._for_letters(letters, language)
        for piece in emoji:
            font = self._for_emoji(piece)
            fonts += [font] if font else self._sharing([piece], language)
        return tuple(dict.fromkeys(fonts))

    def _for_letters(self, letters: list[str], language: str) -> list[Font]:
        own, text = list(self._own()), "".join(letters)
        named_suffice = all(_first_with(piece, self.named) for piece in letters)
        if whole := _first_with(text, self.named if named_suffice else own):
            return [whole]
        found = {piece: _first_with(piece, own) for piece in letters if piece != " "}
        lacking = [piece for piece, font in found.items() if font is None]
        # Letters of one script must join and match, so those that FiraGO has go with the rest.
        scripts = {script_of(piece[0]) for piece in lacking} - {""}
        kin = [piece for piece in found if script_of(piece[0]) in scripts]
        fonts = []
        if any(map(found.get, kin)) and (one := self._find("".join(kin), language)):
            fonts.append(one)
            found = {piece: font for piece, font in found.items() if not _first_with(piece, fonts)}
            lacking = [piece for piece in lacking if piece in found]
        fonts += [font for font in own if font in found.values()] + self._sharing(lacking, language)
        # A space alone is no reason to change fonts.
        return fonts if _first_with(" ", fonts) else fonts + own[-1:]

    def _for_emoji(self, emoji: str) -> Font | None:
        """A font of the user's own comes before colour."""
        if own := _first_with(emoji, [font for font in self.named if not font.is_built_in]):
            return own
        return self._borrow(emoji, [font for font in self._installed("") if font.is_coloured])

    def _sharing(self, pieces: list[str], language: str) -> list[Font]:
        """One font for all the pieces if there is one, or else one for each."""
        if not pieces:
            return []
        if whole := self._find("".join(pieces), language):
            return [whole]
        fonts = []
        for piece in pieces:
            for part in [piece] if self._find(piece, language) else needing_glyphs(piece):
                if (font := self._find(part, language)) is None:
                    raise NoFontError(part)
                fonts.append(font)
        return fonts

    def _find(self, text: str, language: str) -> Font | None:
        if own := _first_with(text, list(self._own())):
            return own
        installed = self._installed(language)
        return self._borrow(text, sorted(installed, key=lambda font: font.is_coloured))

    def _own(self) -> Iterator[Font]:
        yield from self.named
        is_bold = self.named[0].weight > (REGULAR + BOLD) / 2
        yield built_in_font("FiraGO Bold" if is_bold else "FiraGO")

    def _installed(self, language: str) -> list[Font]:
        return installed_fonts(font_folders(), self.named[0].weight, language)

    def _borrow(self, text: str, installed: Sequence[Font]) -> Font | None:
        if font := _first_with(text, installed):
            self.borrowed.add(font)
        return font


def font_for(cluster: str, fonts: Sequence[Font]) -> Font | None:
    """Of the fonts chosen for a text. None if the cluster's characters need different ones."""
    wants_colour = is_emoji(cluster)
    return _first_with(cluster, sorted(fonts, key=lambda font: font.is_coloured != wants_colour))


def _first_with(text: str, fonts: Sequence[Font]) -> Font | None:
    needed = needing_glyphs(text)
    return next((font for font in fonts if font.has(needed)), None)
