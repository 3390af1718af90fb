"""One run of `inkref export`: every file is written, or none is."""

import glob
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from inkref.kits.kit import Job, Kit
from inkref.kits.print_log import read_print_logs
from inkref.kits.print_run import Wanted, documents_of, files_of
from inkref.layout.design import CARD_PAPER
from inkref.layout.pages.parts import Cutout, Part, Pile
from inkref.layout.pages.printing import Printing
from inkref.layout.safe_zone import check_safe_zone
from inkref.layout.translation.phrases import Phrase
from inkref.layout.translation.reading import report_lacking
from inkref.problems import Spot, counted
from inkref.render.cut_lines import cut_lines, sides_of
from inkref.render.png import card_images, file_word
from inkref.render.tts import SavedObject
from inkref.storage import Batch, all_or_none

EXPORT_KINDS = ("png", "svg", "tts")


@dataclass(frozen=True)
class Export:
    """The files go into a folder named for the `kind`, inside `folder`. The job has the dpi."""

    kind: str
    folder: Path
    printing: Printing
    """For svg, that of the PDF to match. For png, only its size, bleed and stamps count."""
    corner: float = 0
    """For svg: the radius of each cut's corners, if not its template's."""
    with_art: bool = False
    """For svg: whether the page lies under its cut lines."""
    url: str | None = None
    """For tts: where the images will be uploaded."""

    @property
    def destination(self) -> Path:
        return self.folder / self.kind


def export_run(wanted: Wanted, export: Export, job: Job) -> list[Path]:
    """Of a whole kit, png takes the cards, and the others take everything."""
    # The cards are dealt as they were last printed into this folder.
    job = replace(job, earlier=read_print_logs(export.folder, wanted))
    papers = export.printing.papers if export.kind == "svg" else [CARD_PAPER]
    with job.problems.collecting():
        job.design.resize(export.printing.dimensions._replace(papers=papers))
    made = []
    for name, names in wanted.items():
        kit = job.kits[name]
        parts = job.parts(kit, names or (kit.card_parts if export.kind == "png" else None))
        made.append((kit, parts, names is None))
    job.problems.raise_errors()
    with all_or_none() as batch:
        writer = _Writer(export, job, batch)
        write = {"png": writer.images, "svg": writer.cut_lines, "tts": writer.saved_objects}
        for kit, parts, whole in made:
            write[export.kind](kit, parts, whole)
        job.problems.raise_errors()
    job.design.report_unused_size()
    report_lacking(job.translation, job.content, job.problems)
    writer.report_left_overs()
    return [path for path in batch.paths if path not in writer.copies]


@dataclass
class _Writer:
    export: Export
    job: Job
    batch: Batch
    copies: set[Path] = field(default_factory=set)
    """Images under a second name. They are not listed, so that nobody uploads both."""
    _prefixes: set[str] = field(default_factory=set)
    """Of the numbered files, which an earlier export may have had more of."""

    def images(self, kit: Kit, parts: list[Part], _whole: bool) -> None:
        check_safe_zone(parts, self.job.layouts, self.job.problems)
        self._prefixes |= {f"{kit.name}-{part.name}-" for part in parts}
        for prefix, _, pile in _piles(kit, parts):
            for name, data in card_images(pile, prefix, self.job.dpi, self.export.printing.bleed):
                self._write(name, data)

    def cut_lines(self, kit: Kit, parts: list[Part], whole: bool) -> None:
        """Each file has the name of the PDF that it matches, and the number of the page."""
        export = self.export
        cutouts = (cutout for part in parts for cutout in part.cutouts)
        corners = {sides_of(*c.front[:2]): export.corner or c.corner for c in cutouts}
        for stem, contents in files_of(kit.name, parts, whole).items():
            documents = documents_of(kit, contents, self.job, export.printing, whole)
            for paper, document in documents.items():
                prefix = f"{stem}-{paper}-page-"
                self._prefixes.add(prefix)
                for number, page in enumerate(document.pages, 1):
                    if page.trims:
                        art_dpi = self.job.dpi if export.with_art else None
                        size = page.size or self.job.design.paper_size(paper)
                        area = page.size or document.area
                        svg = cut_lines(page, area, size, corners, art_dpi)
                        self._write(f"{prefix}{number:03}.svg", svg.encode())

    def saved_objects(self, kit: Kit, parts: list[Part], whole: bool) -> None:
        def said(english: str) -> str:
            return self.job.translation.say(Phrase(english)).text

        files = files_of(kit.name, parts, whole)
        # Release 1 gave the chosen parts the kit's name. It had no pages, and a whole kit has.
        joined = self.export.destination / f"{kit.name}.json"
        if not (joined.is_file() and f"/{kit.name}-page-".encode() in joined.read_bytes()):
            files.setdefault(kit.name, [replace(part, pages=[]) for part in parts])
        for stem, contents in files.items():
            saved = SavedObject(said(kit.title), self._store)
            for prefix, part, pile in _piles(kit, contents):
                if part.name in kit.card_parts:
                    images = saved.add_deck(said(part.title), prefix, pile.cutouts)
                    if kit.has_start_page and pile is part.piles[0]:
                        self._keep_released_names(f"{kit.name}-{part.name}", images)
                else:
                    saved.add_tiles(f"{kit.name}-{part.name}", pile.cutouts)
            for part in contents:
                pages = [Cutout(said(part.title), page, None) for page in part.pages]
                saved.add_tiles(f"{kit.name}-page", pages)
            self._write(f"{stem}.json", saved.as_bytes())

    def report_left_overs(self) -> None:
        folder = self.export.destination
        patterns = (f"{glob.escape(prefix)}*.{self.export.kind}" for prefix in self._prefixes)
        found = {path for pattern in patterns for path in folder.glob(pattern)}
        if left_over := sorted(found - set(self.batch.paths)):
            self.job.problems.warn(
                "export-left-over",
                f"{counted(len(left_over), 'image')} in this folder, such as {left_over[0].name}, "
                "came from an earlier export",
                Spot(str(folder)),
                "Empty the folder and export again before you send it to a shop or a cutter.",
            )

    def _keep_released_names(self, prefix: str, images: dict[str, bytes]) -> None:
        """Release 1 wrote a game's sheets without a digest, and programs may open them so."""
        for ending, image in images.items():
            if (path := self.export.destination / f"{prefix}-{ending}.png") not in self.copies:
                self.copies.add(path)
                self.batch.write(path, image)

    def _write(self, name: str, data: bytes) -> None:
        self.batch.write(self.export.destination / name, data)

    def _store(self, name: str, image: bytes) -> str:
        path, url = self.export.destination / name, self.export.url
        if path not in self.batch.paths:  # Many tiles are alike on both sides.
            self.batch.write(path, image)
        if url:
            return f"{url.rstrip('/')}/{quote(name)}"
        # The game takes what follows as a path, and would not decode a %20 in it.
        return f"file:///{path.resolve().as_posix().lstrip('/')}"


def _piles(kit: Kit, parts: list[Part]) -> Iterator[tuple[str, Part, Pile]]:
    for part in parts:
        for pile in part.piles:
            noun = f"-{file_word(pile.noun)}" if len(part.piles) > 1 else ""
            if pile.cutouts:
                yield f"{kit.name}-{part.name}{noun}", part, pile
