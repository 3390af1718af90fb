"""Previews of the cards as SVG, and their problems, for the studio's pages."""

from collections import Counter
from collections.abc import Sequence

from inkref.kits.lint import lint_kit
from inkref.layout.boxes import Face
from inkref.layout.ink import Inker
from inkref.layout.pages.parts import Cutout
from inkref.problems import Problem, Problems
from inkref.render.svg import render_svg
from inkref.studio.project import Project
from inkref.studio.settings import printing_of
from inkref.studio.subjects import Subject
from inkref.studio.wording import reworded
from inkref.table.session.form import Json

CARDS_ON_A_PAGE = 9

_MOST_PROBLEMS = 200


def proof_of(subject: Subject, project: Project, page: int, typed: str) -> Json:
    """One page of cards. Those named in the line that was `typed` on come first."""
    problems, cutouts = Problems(), list[Cutout]()
    shown: Json = {"cards": [], "back": None, "pages": 1, "total": 0}
    inputs = {"stamp": f"{project.stamp()} {sorted(subject.settings.values())}"}
    with problems.collecting():
        job = subject.job(project, problems, is_for_screen=True)
        printing = printing_of(subject.settings)
        job.design.resize(printing.dimensions)
        parts = job.parts(subject.kit, subject.kit.card_parts)
        cutouts = [cutout for part in parts for pile in part.piles for cutout in pile.cutouts]
        shown = _page(cutouts, page, typed, Inker(printing.ink, job.design.theme.palette["ink"]))
    return shown | inputs | account_of(problems, project)


def check_of(subject: Subject, project: Project) -> Json:
    """All that `lint` finds, which takes longer than showing the cards."""
    problems = Problems()
    with problems.collecting():
        job = subject.job(project, problems)
        job.design.resize(printing_of(subject.settings).dimensions)
        lint_kit(subject.kit, job, subject.kit.card_parts)
    return account_of(problems, project)


def account_of(problems: Problems, project: Project) -> Json:
    found = sorted(problems, key=lambda one: (one.severity, one.spot.place))
    return {
        "notes": [note.message for note in problems.notes],
        "problems": [_for_the_screen(problem, project) for problem in found[:_MOST_PROBLEMS]],
        "moreProblems": max(len(found) - _MOST_PROBLEMS, 0),
    }


def _for_the_screen(problem: Problem, project: Project) -> Json:
    problem = reworded(problem)
    file = problem.spot.file and project.name_of(problem.spot.file)
    return problem.as_json() | {"file": file}


def _page(cutouts: Sequence[Cutout], page: int, typed: str, inker: Inker) -> Json:
    def drawn(face: Face) -> str:
        return render_svg(face._replace(boxes=inker.redraw(face.boxes)))

    def nearness(cutout: Cutout) -> int:
        return max(len(name) * (name in typed) for name in cutout.name.split(" / "))

    # Copies of a card are one object, and are shown once.
    copies = Counter(map(id, cutouts))
    different = sorted({id(one): one for one in cutouts}.values(), key=nearness, reverse=True)
    pages = max(-(-len(different) // CARDS_ON_A_PAGE), 1)
    start = min(page, pages - 1) * CARDS_ON_A_PAGE
    back = next((cutout.back for cutout in different if cutout.back), None)
    cards = [
        {
            "name": one.name,
            "copies": copies[id(one)],
            "svg": drawn(one.front),
            "isNear": nearness(one) > 0,
        }
        for one in different[start : start + CARDS_ON_A_PAGE]
    ]
    return {"cards": cards, "back": back and drawn(back), "pages": pages, "total": len(cutouts)}
