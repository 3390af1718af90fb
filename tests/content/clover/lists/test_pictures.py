from pathlib import Path

import pytest

CAT, DOG = Path("mine/art/cat.png"), Path("mine/art/dog.JPG")


@pytest.fixture(autouse=True)
def _pictures(own_folders, write):
    write(CAT, "")
    write(DOG, "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "art/cat.png\nPuppy, art\\dog.JPG\nOwl\n"),
        ("a.txt", "art/cat.png\nPuppy art/dog.JPG\nOwl\n"),
        ("a.csv", "keyword,picture\n,art/cat.png\nPuppy,art/dog.JPG\nOwl,\n"),
        ("a.csv", "Bild;Wort\nart/cat.png;\nart/dog.JPG;Puppy\n;Owl\n"),
        ("a.yaml", "- art/cat.png\n- {keyword: Puppy, picture: art/dog.JPG}\n- Owl\n"),
        ("a.yaml", "- picture: art/cat.png\n- {keyword: Puppy, picture: art/dog.JPG}\n- Owl\n"),
    ],
)
def test_a_picture_alone_a_picture_with_a_word_and_a_word(read, name, text):
    outcome = read(f"mine/{name}", text)
    assert [(k.text, k.picture, k.shows_text) for k in outcome.keywords] == [
        ("cat", CAT, False),
        ("Puppy", DOG, True),
        ("Owl", None, True),
    ]
    assert outcome.problems == []


def test_a_missing_picture_is_reported_at_its_line(read):
    assert read("mine/a.txt", "art/cat.png\nart/owl.png").kinds == ["picture-missing"]
    table = "keyword,picture\nCat,art/cat.png\nOwl,art/owl.png"
    assert read("mine/a.csv", table).problems == [("error", 3)]


def test_a_path_that_was_typed_on_windows_is_found(read):
    assert read("mine/a.txt", "Art\\Cat.PNG\nOwl").keywords[0].picture == CAT


def test_links_to_pictures_are_notes(read):
    outcome = read("a.csv", "keyword,image\nCat,https://example.org/cat.png")
    assert (outcome.keywords[0].picture, outcome.problems) == (None, [])
