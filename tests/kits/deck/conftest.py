from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from tests.printed import read_pdf


@pytest.fixture
def wolf():
    Image.new("RGB", (1500, 1500), "grey").save("wolf.jpg")


@pytest.fixture
def deck(run, write):
    """Prints this table on A4, and gives the answer and the pages."""

    def print_it(text, *options, name="cards.csv", status=0):
        command = "deck", write(name, text), "--paper", "a4", "--json", *options
        answer = run(*command, status=status).json
        return answer, [page for path in answer.get("files", ()) for page in read_pdf(path)]

    return print_it


@pytest.fixture
def cards(run, write):
    """Gives each card's text from the top down, and the kinds of the warnings."""

    def print_them(table, *options, name="cards.csv"):
        path = table if isinstance(table, Path) else write(name, table)
        answer = run("deck", path, "--paper", "card", "--json", *options).json
        with pdfplumber.open(answer["files"][0]) as pdf:
            texts = [" ".join(page.extract_text().split()) for page in pdf.pages]
        return texts, [problem["kind"] for problem in answer["problems"]]

    return print_them
