import pytest

from tests.printed import read_pdf


@pytest.fixture
def print_cards(run, write):
    """Prints these keywords on A4, and reads the pages back."""

    def print_them(words, *options):
        keywords = write("words.txt", "\n".join(words))
        command = "pdf", "--only", "cards", "--paper", "a4", "--keywords", keywords, "--json"
        [path] = run(*command, *options).json["files"]
        return read_pdf(path)

    return print_them


@pytest.fixture
def numbered():
    return lambda count: [f"Word{number}" for number in range(count)]
