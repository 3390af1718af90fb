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
