"""The pairs here are model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkref.clover import check_clue
from inkref.clover.clues.dictionaries import stem


def cases(text):
    return [case.strip().split("/") for case in text.split(",")]


@pytest.mark.parametrize(
    ("clue", "keyword"),
    cases("""
        SUN!/Sun, suns/Sun, sun's/Sun, sunny/Sun, sun/Sunny, mice/Mouse, knives/Knife,
        berries/Berry, hopping/Hop, hoping/Hope, swung/Swing,
        playing/Play, player/Play, skies/Sky, juggler/Juggle, toothless/Tooth,
        unbutton/Button, colour/Color, gray/Grey, cafe/Café, ice-cream/Ice cream, 007/007,
        Zorblat/Zorblat, a day out/Sun, very hot/Sun, /Sun
    """),
)
def test_forbidden(clue, keyword):
    assert check_clue(clue, keyword, "Anchor").verdict == "forbidden"
    assert check_clue(clue, "Anchor", keyword).verdict == "forbidden"


@pytest.mark.parametrize(
    ("clue", "keyword"),
    cases("""
        sunflower/Sun, sunflowers/Flower, snow/Snowman, sun-dried/Sun, cream/Ice cream,
        volcanic/Volcano, rewind/Wind, juggler/Juggling, see/Saw, New York/Apple,
        Statue of Liberty/Torch, big-red-balloon/Party, blorfle/Sun, Blorfle/Sun, sunnish/Sun,
        soleil/Sun, agua/Water, 7/Seven, ☀/Sun
    """),
)
def test_doubtful(clue, keyword):
    assert check_clue(clue, keyword, "Anchor").verdict == "doubtful"


@pytest.mark.parametrize(
    ("clue", "keyword"),
    cases("""
        carpet/Car, carpets/Pet, corner/Corn, hammer/Ham, mother/Moth, early/Ear, hoping/Hop,
        hopping/Hope, feed/Fee, pirate/Rat, scarf/Scar, crown/Crow, beach/Sand
    """),
)
def test_words_that_only_look_related_are_allowed(clue, keyword):
    assert check_clue(clue, keyword, "Anchor").verdict == "allowed"


@pytest.mark.parametrize(
    "clue",
    """
    Cleopatra Pikachu hogwarts Tokyo Ikea McDonald's meow kaboom brrrr boooom tick-tock
    42 3.14 1,000 1980s 1st R2D2 NASA JPEG U.S.A. R&D lightsaber merry-go-round x-ray dog-friendly
    theatre theater organise jewellery café piñata o'clock selfie
    """.split(),  # noqa: SIM905
)
def test_the_kinds_of_clue_that_the_rules_name_are_allowed(clue):
    assert check_clue(clue, "Quilt", "Anchor").verdict == "allowed"


def test_the_reason_names_the_keyword_and_the_worst_objection_wins():
    ruling = check_clue("snowballs", "Snow", "Snowball")
    assert ruling.reason == "“snowballs” and the keyword “Snowball” are forms of one word"


def test_a_listed_translation_is_forbidden_only_for_its_own_keyword():
    translations = {"Summer": ["Été"], "Cat": ["Chat"]}
    assert check_clue("ete", "summer", "Sand", translations=translations).verdict == "forbidden"
    assert check_clue("chat", "summer", "Sand", translations=translations).verdict == "allowed"


@pytest.mark.parametrize(
    ("language", "clue", "keyword", "verdict"),
    [
        ("fr", "chevaux", "Cheval", "forbidden"),
        ("French", "plage", "Soleil", "allowed"),
        ("fr", "sunshine", "Soleil", "doubtful"),
        ("fr", "tournevis", "Vis", "doubtful"),
        ("ja", "猫", "猫", "forbidden"),
        ("ja", "猫", "犬", "allowed"),
        ("ja", "コンピューター", "犬", "allowed"),
        ("ja", "きのこ", "犬", "allowed"),
        ("ja", "猫が好き", "犬", "doubtful"),
        ("ja", "dog", "犬", "doubtful"),
        ("zh", "我们去海边玩", "狗", "doubtful"),
        ("he", "ג'ירפה", "ג׳ירפה", "forbidden"),
        ("he", "ג׳ירפות", "ג’ירפה", "forbidden"),
        ("he", "הג'ירפה", "ג׳ירפה", "doubtful"),
        ("he", "סנדוויץ׳", "שמש", "allowed"),
        ("he", "שָׁלוֹם", "שלום", "forbidden"),
        ("he", "כְּלָבִים", "כלב", "forbidden"),
        ("he", "שֻׁלְחָן", "שולחן", "forbidden"),
        ("he", "בוקר", "בֹּקֶר", "doubtful"),
        ("he", "כֶּלֶב", "שמש", "allowed"),
        ("he", "סֵפֶר", "סַפָּר", "doubtful"),  # A book, and a barber.
        ("he", "שיר", "שור", "allowed"),  # A song, and an ox.
        ("ar", "كَلْب", "كلب", "forbidden"),
    ],
)
def test_other_languages(language, clue, keyword, verdict):
    assert check_clue(clue, keyword, "Radio", language=language).verdict == verdict


@pytest.mark.slow
@settings(max_examples=200)
@given(st.text(max_size=12), st.text(max_size=12))
def test_any_text_gets_a_ruling_and_a_keyword_is_never_its_own_clue(keyword, other):
    assert check_clue(other, keyword, keyword).reason
    assert check_clue(keyword, other, keyword).verdict == "forbidden"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "clue", "keyword", "verdict"),
    [
        ("tr", "ışık", "Işık", "forbidden"),
        ("tr", "İNEK", "inek", "forbidden"),
        ("tr", "IŞIK", "Deniz", "allowed"),
        ("el", "δρόμος", "Ήλιος", "allowed"),
        ("el", "ΘΑΛΑΣΣΑ", "Ήλιος", "allowed"),
        ("el", "δρόμος", "ΔΡΟΜΟΣ", "forbidden"),
        ("Deutsch", "Soße", "Nudel", "allowed"),
        ("de", "STRASSE", "Straße", "forbidden"),
        ("de", "Masse", "Maße", "doubtful"),
        ("fr", "etoile", "Étoile", "forbidden"),
        ("fr", "pâte", "Pâté", "doubtful"),
        ("fr", "déjà", "Soleil", "allowed"),
        ("fr", "aujourd'hui", "Soleil", "allowed"),
        ("fr", "l'eau", "Eau", "doubtful"),
    ],
)
def test_spelling_and_letter_case_follow_the_language(language, clue, keyword, verdict):
    assert check_clue(clue, keyword, "Radio", language=language).verdict == verdict


@pytest.mark.parametrize("sign", "/,;+&_.|")
def test_a_sign_between_words_counts_as_a_space(sign):
    assert "is 2 words" in check_clue(f"hot{sign}dry", "Sun", "Sand").reason
    assert check_clue(sign.join(["hot", "dry", "day"]), "Sun", "Sand").verdict == "forbidden"


@pytest.mark.parametrize(
    ("clue", "keyword"), cases("iPhone/Phone, iphone/Phone, YouTube/Tube, eBay/Bay, email/Mail")
)
def test_a_keyword_inside_a_name_is_noticed(clue, keyword):
    assert f"the keyword “{keyword}”" in check_clue(clue, keyword, "Anchor").reason


@pytest.mark.parametrize(
    "clue",
    ["rock'n'roll", "rock’n’roll", "rock-n-roll", "fish'n'chips", "déjà-vu", "24/7", "Yahoo!"],
)
def test_joined_and_borrowed_words_are_known(clue):
    assert check_clue(clue, "Quilt", "Anchor").verdict == "allowed"


@pytest.mark.parametrize(
    ("language", "keyword", "translation", "clue", "verdict"),
    [
        ("fr", "Étoile", "Star", "Stars", "forbidden"),
        ("fr", "Souris", "Mouse", "mice", "forbidden"),
        ("fr", "Étoile", "Star", "starry", "doubtful"),
        ("en", "Cat", "Chat", "chats", "doubtful"),
        ("en", "Cat", "Chat", "chatting", "allowed"),
    ],
)
def test_forms_of_a_translation(language, keyword, translation, clue, verdict):
    listed = {keyword: [translation]}
    ruling = check_clue(clue, keyword, "Radio", language=language, translations=listed)
    assert ruling.verdict == verdict
    assert (translation in ruling.reason) == (verdict != "allowed")


@pytest.mark.parametrize(
    ("language", "clue", "keyword", "is_linked"),
    [
        ("ja", "太陽光", "太陽", True),
        ("ja", "ネコ", "ねこ", True),
        ("zh", "火", "火山", True),
        ("ko", "모래성", "모래", True),
        ("th", "ทะเลทราย", "ทราย", True),
        ("ja", "食べ物", "食べる", True),
        ("ja", "海", "太陽", False),
        ("ja", "見る", "食べる", False),
    ],
)
def test_a_keyword_is_seen_inside_a_clue_that_has_no_spaces(language, clue, keyword, is_linked):
    ruling = check_clue(clue, keyword, "X", language=language)
    assert ruling.verdict == ("doubtful" if is_linked else "allowed")
    assert (f"the keyword “{keyword}”" in ruling.reason) == is_linked


@pytest.mark.parametrize(
    ("language", "word", "root"),
    [
        ("en", "running", "run"),
        ("de", "häuser", "haus"),
        ("eu", "etxeak", "etxe"),
        ("xx", "a", "a"),
    ],
)
def test_a_stemmer_is_found_by_the_languages_code(language, word, root):
    assert stem(word, language) == root
