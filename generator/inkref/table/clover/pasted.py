"""A keyword list that is pasted on the new-game page, and then kept with its game."""

from pathlib import Path
from tempfile import TemporaryDirectory

from inkref.content.clover.keywords import read_keywords
from inkref.content.clover.lists.keyword import Keyword
from inkref.files.choices import GUESSES, WAYS_TO_READ, ReadingChoices
from inkref.files.confinement import confined_to
from inkref.languages import language_code
from inkref.problems import Problem, Problems, Spot
from inkref.table.session.form import Form, Json


def read_pasted(request: Form, problems: Problems) -> list[Keyword]:
    """It is read as a text file is, in an empty folder, so it can name no picture."""
    language = request.has("language") and request.text("language")
    way = request.choice("read", WAYS_TO_READ) if request.has("read") else ""
    choices = ReadingChoices((), language_code(language) if language else "", way, "utf-8")
    with TemporaryDirectory() as folder, confined_to([Path(folder)]):
        path = Path(folder, "list.txt")
        path.write_bytes("\n".join(request.items("pasted", str)).encode(errors="replace"))
        return read_keywords([path], problems, choices)


def account_of(problems: Problems) -> Json:
    """Remedies are left out, since they speak of files and options."""

    def told(problem: Problem) -> str:
        needs_line = problem.spot.line and problem.kind != "keyword-repeated"
        return (f"line {problem.spot.line}: " if needs_line else "") + problem.full_message

    return {
        "warnings": list(map(told, problems)),
        "hasGuess": any(problem.kind in GUESSES for problem in problems),
    }


def as_saved(keywords: list[Keyword]) -> list[list[str]]:
    return [[keyword.text, keyword.language, *keyword.translations] for keyword in keywords]


def saved_keywords(setup: Form) -> tuple[Keyword, ...]:
    """Empty if the game was dealt from the table's own list."""
    rows = setup.items("keywords", list) if setup.has("keywords") else []
    cells = (Form({"keywords": row}).texts("keywords", 4000) for row in rows if len(row) > 1)
    return tuple(Keyword(text, Spot(), tuple(more), language) for text, language, *more in cells)
