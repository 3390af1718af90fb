from pathlib import Path

import pytest

from inkref.content.clover.keywords import read_keywords
from inkref.files.choices import ReadingChoices
from inkref.problems import Problems


class Outcome:
    def __init__(self, path, choices):
        problems = Problems()
        self.keywords = read_keywords([Path(path)], problems, choices)
        self.words = [keyword.text for keyword in self.keywords]
        self.cards = list(dict.fromkeys(keyword.card for keyword in self.keywords if keyword.card))
        self.problems = [(problem.severity, problem.spot.line) for problem in problems]
        self.kinds = [problem.kind for problem in problems]
        self.said = "\n".join(map(str, problems))
        # A guess that was taken always warns. These are the other problems.
        self.doubts = "\n".join(str(each) for each in problems if each.kind != "reading-tidied")
        self.note = "\n".join(note.message for note in problems.notes)


@pytest.fixture
def read():
    """Reads one keyword list, after writing it if its text is given."""

    def read_list(name, text=None, **choices):
        if text is not None:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return Outcome(name, ReadingChoices(**choices))

    return read_list
