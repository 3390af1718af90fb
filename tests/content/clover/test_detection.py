"""The lists here are model-written."""

import pytest

from inkref.content.clover.detection.detect import detect_language
from inkref.content.clover.keywords import read_keywords
from inkref.files.choices import ReadingChoices
from inkref.problems import Problems

FRENCH = "Soleil Plage Cheval Fenêtre Forêt Nuage Oiseau Fromage Château Jardin Bougie Étoile"


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Café Piñata Robot Opera Window Horse"),
        ("fr", FRENCH),
        ("de", "Brücke Löffel Pferd Fenster Schlüssel Wolke Kerze Straße Zwiebel Küche Schiff"),
        ("es", "Caballo Ventana Nube Queso Llave Puente Cuchara Araña Cebolla Barco"),
        ("it", "Cavallo Finestra Nuvola Formaggio Chiave Cucchiaio Ragno Cipolla"),
        ("tr", "IŞIK DENİZ GÜNEŞ KEDİ KÖPEK AĞAÇ ELMA KİTAP OKUL ARABA KAPI"),
        ("pl", "Żółw Łódź Pies Drzewo Słońce Księżyc Woda Ogień Szkoła Jabłko"),
        ("uk", "кінь вікно хмара сир ключ міст ложка павук цибуля їжак річка"),
        ("el", "δρόμος ήλιος"),
        ("ja", "猫 犬 電車 りんご"),
        ("zh", "猫 狗 火车 苹果"),
        ("ko", "고양이 사과"),
        (None, "Xqzt Vbnk Wrrp Zzkj Qqpl"),
        (None, "1 22 333"),
    ],
)
def test_a_list_is_in_the_language_that_knows_most_of_it(language, words):
    assert detect_language(words.split()) == language


def test_names_that_look_foreign_do_not_make_a_language():
    heroes = "Naruto Sasuke Kakashi Hinata Itachi Gaara Goku Vegeta Ichigo Totoro Mikasa Tanjiro"
    assert detect_language(heroes.split()) in (None, "en")


def test_the_list_then_the_user_then_the_words_decide(write):
    plain = write("a.txt", FRENCH.replace(" ", "\n"))
    named = write("b.yaml", "language: de\nkeywords: [Hund]")
    for chosen, languages in [("", {"fr", "de"}), ("it", {"it", "de"})]:
        deck = read_keywords([plain, named], Problems(), ReadingChoices(language=chosen))
        assert {keyword.language for keyword in deck} == languages


def test_a_clue_is_judged_in_the_detected_language(run, write):
    words = write("a.txt", FRENCH.replace(" ", "\n"))
    result = run("clover", "clue", "chevaux", "Cheval", "Plage", "--keywords", words, status=1)
    assert "forms of one word" in result.stdout and "seems to be French" in result.stderr


def test_repeats_follow_the_letter_case_of_the_language(write):
    deck = read_keywords(
        [write("a.txt", "Kır\nKIR\nKir")], Problems(), ReadingChoices(language="tr")
    )
    assert [keyword.text for keyword in deck] == ["Kır", "Kir"]
