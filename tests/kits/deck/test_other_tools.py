"""Habits of spreadsheets that were written for other card tools."""

import re
from itertools import count
from pathlib import Path
from random import Random

import pdfplumber
import pytest
from PIL import Image

from tests.printed import render


def shows_magenta():
    [page] = render(next(Path("output").glob("*.pdf")))
    return (255, 0, 255) in {colour for _, colour in page.getcolors(1 << 20)}


@pytest.mark.parametrize(
    ("headings", "row", "card"),
    [
        ("Skill name,Skill cooldown,Skill text", "Hoot,3,Wake.", "Skill: Hoot · cooldown: 3 Wake."),
        ("a1_name,a1_text,a2_name,a2_text", "Hoot,Wake.,Dive,Eat.", "Hoot Wake. Dive Eat."),
        ("AttrL,ValueL,AttrR,ValueR", "Aim,2,Evade,14", "L Aim · 2 R Evade · 14"),
        ("day_text,night_text", "Sleep.,Hunt.", "Day Sleep. Night Hunt."),
        (
            "now_title,now_bonus,later_title,later_bonus",
            "Sell,5,Keep,2",
            "Now: Sell bonus: 5 Later: Keep bonus: 2",
        ),
        ("Roll 1-3 text,Roll 4+ text", "Miss.,Hit.", "Roll 1-3 Miss. Roll 4+ Hit."),
        ("Thief's text,ÉTÉ text", "Hide.,Bask.", "Thief's Hide. ÉTÉ Bask."),
        ("Up title,Up text", "Soar,Rise.", "Up: Soar Rise."),
        ("Skill name,Skill text,Skill icon", "Hoot,Wake.,none", "Skill: Hoot Wake."),
        ("Day text,Night text,Text", "Nap.,Hunt.,Fly.", "Day Nap. Night Hunt. Text Fly."),
        # These are no families.
        ("Effect text,Reminder text", "Fly.,Up.", "Fly. Reminder text Up."),
        ("Text,If unused,Years old", "Fly.,Gain gold,34", "Fly. If unused Gain gold 34 Years old"),
        ("line1,line2", "Wake up,and eat", "Wake up and eat"),
        ("text,line", "Wake.,Red", "Wake. Line Red"),
        ("text,icon_url", "Wake.,lorc/owl", "Wake."),
        ("Effect type,Effect text", "Instant,Wake.", "Instant Wake."),
        ("Rules text,Flavour text", "Wake.,Who?", "Wake. Who?"),
        ("Text 1,Text 2", "Wake.,Eat.", "Wake. Eat."),
        ("Level 1,Level 2", "Egg,Chick", "Level 1 Egg Level 2 Chick"),
    ],
)
def test_columns_that_describe_one_thing_print_together(cards, headings, row, card):
    [text], _ = cards(f"Name,{headings}\nOwl,{row}")
    assert text == f"Owl {card}"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_whatever_the_headings_each_word_of_each_cell_is_on_its_card(cards, seed):
    random, numbers = Random(seed), count(100)
    families = random.sample(["Skill", "Skill 1", "a1", "2", "Day", "Roll 1-3", "День", "My"], 2)
    roles = ["name", "title", "text", "effect", "type", "symbol", "value", "range", "1", "L", "%"]
    gap = random.choice(" _")
    headings = [f"{random.choice(families)}{gap}{random.choice(roles)}" for _ in range(7)]
    cells = ["", "", r"\n", "<br>", "{}", "W{}", "<b>Go w{}</b>", r"Go w{}\nand w{} now"]
    rows = [
        [random.choice(cells).format(next(numbers), next(numbers)) for _ in headings] for _ in "abc"
    ]
    table = [["Name", *headings], *(["Owl", *row] for row in rows)]
    texts, _ = cards("\n".join(map(",".join, table)), *["--markup"] * (seed % 2))
    for text, row in zip(texts, rows, strict=True):
        assert sorted(re.findall(r"\d{3}", text)) == re.findall(r"\d{3}", " ".join(row))


def test_a_heading_of_one_narrow_letter_or_a_number_stops_no_deck(cards):
    rules = " ".join(["Draw a card."] * 40)
    [text], _ = cards(f"name,type,text,I,2\nOwl,Bird,{rules},Peck,Dive")
    assert text == f"Owl Bird {rules} I Peck 2 Dive"


def test_no_option_is_taken_for_a_name_or_an_answer(cards):
    table = "Question,Option A,Option B\nOf Peru?,Lima,Quito\nOf Mali?,Accra,Bamako"
    texts, kinds = cards(table)
    assert (texts[0], kinds) == ("Of Peru? Option A Lima Option B Quito", [])


def test_a_cell_that_is_only_a_tag_or_a_break_prints_nothing(cards):
    assert cards("name,text\nOwl,<br>\nYak,<b></b>", "--markup")[0] == ["Owl", "Yak"]
    assert cards("name\n\\n\nYak")[0] == ["", "Yak"]


def test_a_template_is_given_the_name_of_an_icon(cards, write):
    Image.new("RGB", (900, 900), "#ff00ff").save("owl.png")
    own = write("own.yaml", 'front:\n- {text: "{name} {symbol}", box: [5, 5, 50, 20]}')
    table = "name,text,symbol\nYak,Eat.,owl\nEel,Swim.,electric eel"
    assert cards(table, "--markup", "--template", own)[0] == ["Yak owl", "Eel electric eel"]


def test_a_missing_icon_of_a_family_is_reported(cards):
    Image.new("RGB", (900, 900), "#ff00ff").save("owl.png")
    table = "name,image,Skill name,Skill text,Skill icon\nOwl,owl.png,Hoot,Wake.,gone.png"
    assert cards(table, "--draft")[1] == ["picture-missing"]


def test_one_of_several_texts_keeps_its_label_when_it_is_alone(cards):
    texts, _ = cards("name,day_text,night_text\nOwl,,Hunt.\nLark,Sing.,")
    assert texts == ["Owl Night Hunt.", "Lark Day Sing."]


def test_the_cards_own_name_and_a_given_part_join_no_family(cards):
    assert cards("Spell name,Spell text\nZap,Stun.")[0] == ["Zap Stun."]
    table = "Name,Skill name,Skill text\nOwl,Hoot,Wake."
    assert cards(table, "--as", "Skill name=type")[0] == ["Owl Hoot Wake."]


def test_a_crowded_card_runs_its_lines_together_and_loses_nothing(cards):
    pairs = {f"Stat {n}": str(100 + n) for n in range(30)}
    [text], kinds = cards(f"name,{','.join(pairs)}\nOwl,{','.join(pairs.values())}")
    assert all(f"{label} {value}" in text for label, value in pairs.items()) and not kinds


def test_a_figure_headed_no_keeps_its_heading(cards):
    assert cards("name,text,no\nOwl,Hunt.,4\nYak,Eat.,4")[0][0] == "Owl Hunt. 4 NO"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("<ul><li>Fly</li><li>Hunt</li></ul>", "• Fly • Hunt"),
        ("They&#39;re <span class=x>here</span>", "They're here"),
        (r"\textbf{Once:} gain 2 \Gene", "Once: gain 2 [Gene]"),
        ("Lose 1{{icon_life:small}}", "Lose 1[life]"),
        (r"Fly.\13\Hunt.%nRest.", "Fly. Hunt. Rest."),
        ("Gain :Young: :$::$:", "Gain [Young] [$][$]"),
        ("Drink:beer: or <DRAW_CARD>", "Drink[beer] or [DRAW CARD]"),
    ],
)
def test_markup_prints_as_typed_with_a_warning_until_it_is_asked_for(cards, typed, meant):
    assert cards(f"name,text\nOwl,{typed}") == ([f"Owl {typed}"], ["markup-unread"])
    assert cards(f"name,text\nOwl,{typed}", "--markup")[0] == [f"Owl {meant}"]


@pytest.mark.parametrize(
    "text",
    [
        "If a < b and c > d: win",
        "Trade 2:1 at 10:30:00, 50%now",
        "R&D; a\\b",
        "Say <a word>",
        "Name a [color] now",
        "Cut&copy",
        "Day:Night: swap",
        "Deal 2*X or 3*Y",
    ],
)
def test_plain_text_is_not_taken_for_markup(cards, text):
    table = f'name,text\nOwl,"{text}"'
    assert cards(table) == cards(table, "--markup") == ([f"Owl {text}"], [])


def test_a_latex_line_break_leaves_no_letters_behind(cards):
    assert cards("name,text\nOwl,Fly.\\newline Hunt.\\nnap.")[0] == ["Owl Fly. Hunt. nap."]


@pytest.mark.parametrize(
    ("folder", "heading", "cell", "is_shown"),
    [
        ("sourceimages", "image", "{{ owl.png copy-only }}", True),
        ("static", "image", "<img src='owl.png'>", True),
        ("art", "image", "res://art/owl.png", True),
        ("card_art", "image", "![an owl](owl.png)", True),
        ("svg", "cost symbols", "owl owl", True),
        ("icons", "gives", "owl.png:2|owl.png:1", True),
        ("icons", "image", "none", False),
        ("icons", "prey", "owl", False),
        ("icons", "image caption", "owl", False),
        ("epic", "cost symbols", "owl", False),
    ],
)
def test_pictures_are_found_as_other_tools_name_them(cards, folder, heading, cell, is_shown):
    Path(folder).mkdir()
    Image.new("RGB", (900, 900), "#ff00ff").save(f"{folder}/owl.png")
    [text], _ = cards(f"name,text,{heading}\nYak,Eat.,{cell}")
    assert shows_magenta() == is_shown and (text.count("owl") == 0 or not is_shown)


@pytest.mark.parametrize(
    ("table", "kinds"),
    [
        ("name,attack,comments\nOwl,3,Strikes first", ["text-left-out"]),
        ("name,text,comments\nOwl,Strikes first,Too strong", []),
        ("name,attack,#comments\nOwl,3,Too strong", []),
        ("question,capital\nOf Peru?,Lima\nOf Chad?,N'Djamena", ["answer-shown"]),
        ("question,answer,source\nOf Peru?,Lima,Atlas\nOf Chad?,N'Djamena,Globe", []),
        ("question,round\nWhy us?,One\nWhy now?,One", []),
    ],
)
def test_a_text_that_may_be_lost_or_an_answer_that_may_be_shown_is_a_warning(cards, table, kinds):
    assert cards(table)[1] == kinds


def test_a_column_that_repeats_another_or_is_marked_old_is_left_out(cards):
    rows = ["Owl,at night,AT_NIGHT,1", "Yak,by day,BY_DAY,2", "Eel,at dusk,AT_DUSK,3"]
    texts, _ = cards("\n".join(["name,text,css class,power_old", *rows]))
    assert texts == ["Owl at night", "Yak by day", "Eel at dusk"]


def test_tables_one_above_the_other_lose_no_card(cards):
    birds = [f"Bird,{name},{n} eggs,Nests" for n, name in enumerate(["Owl", "Tit", "Jay", "Emu"])]
    table = [
        "Pile,Species,Clutch,Habit",
        *birds,
        "Pile,Name,Text,Habit,Cost",
        "Fish,Eel,Wet,Swims,2",
    ]
    texts, kinds = cards("\n".join(table))
    assert all(name in " ".join(texts) for name in ("Owl", "Emu", "Eel"))
    assert "headings-again" in kinds


@pytest.mark.parametrize(
    ("top", "kinds"),
    [("Owl,Hunt.,Bird,", ["row-above-headings"]), ("My deck,,,", []), ("My deck,2026,,", [])],
)
def test_a_full_row_above_the_headings_is_no_title(cards, top, kinds):
    texts, found = cards(f"{top}\nname,text,type,\nYak,Eat.,Beast,\nEel,Swim.,Fish,stray")
    assert len(texts) == 2 and found == ["cell-unheaded", *kinds]


@pytest.mark.parametrize(
    ("heading", "printed", "kinds"), [("Amounts", 3, []), ("Boost", 2, ["copies-guessed"])]
)
def test_times_two_is_copies_or_a_question(cards, heading, printed, kinds):
    texts, found = cards(f"name,text,{heading}\nOwl,Hunt.,x2\nYak,Eat.,")
    assert (len(texts), found) == (printed, kinds)


def test_plain_amounts_are_copies_with_a_warning(cards):
    assert cards("name,text,Amounts\nOwl,Hunt.,2") == (["Owl Hunt."] * 2, ["copies-guessed"])


def test_of_two_columns_with_the_same_words_the_readable_one_prints(cards):
    table = "name,title\nsnow_owl,Snow Owl\nyak,Yak\nsea_eel,Sea Eel"
    assert cards(table)[0] == ["Snow Owl", "Yak", "Sea Eel"]


def test_a_picture_gives_way_to_a_long_text_with_a_warning(cards):
    Image.new("RGB", (900, 900), "#ff00ff").save("owl.png")
    rules = " ".join(["Draw a card."] * 85)
    assert cards(f"name,image,text\nOwl,owl.png,{rules}") == ([f"Owl {rules}"], ["picture-crowded"])


def test_in_a_deck_of_figures_alone_each_keeps_its_heading(cards):
    assert cards("Sword,Axe,Shield\n1,2,\n,,3")[0] == ["Sword 1 Axe 2", "Shield 3"]


def test_a_list_of_abilities_prints_without_its_keys(cards):
    owl = "- {name: Owl, effects: [{name: Bite, range: 1, text: Deal 2.}, {text: Fly.}]}"
    assert cards(owl, name="cards.yaml")[0] == ["Owl Bite, range: 1 – Deal 2. Fly."]


@pytest.mark.parametrize(
    ("last", "kinds"),
    [("\nIdeas,more owls,,", ["rows-unlike"]), ("\nEel,Swim.,Fish,", []), ("Gem,Shine.,,", [])],
)
def test_unlike_rows_after_a_gap_may_be_notes(cards, last, kinds):
    owls = [f"Owl {n},Hunt.,Bird,{n}" for n in range(6)]
    texts, found = cards("\n".join(["name,text,type,cost", *owls, last]))
    assert len(texts) == 7 and found == kinds


@pytest.mark.parametrize(
    "table", ["name,image\nOwl,no", "name,day_text,day_icon,night_text\nOwl,Nap.,no,Hunt."]
)
def test_a_picture_that_is_called_no_is_printed(cards, table):
    Image.new("RGB", (900, 900), "#ff00ff").save("no.png")
    cards(table)
    assert shows_magenta()


@pytest.mark.parametrize(
    ("table", "card"),
    [
        ("name,type,element\nOwl,Fire,Fire", "Fire · Fire"),
        ("name,text\nOwl,Gain {{coin:3}}", "Gain {{coin:3}}"),
        (
            "name,text\nOwl,![](a.png) or ![](b.png)\nYak,Eat.\nEel,Swim.",
            "![](a.png) or ![](b.png)",
        ),
    ],
)
def test_what_only_resembles_a_repeat_or_a_tag_prints_whole(cards, table, card):
    assert card in cards(table, "--markup")[0][0]


def test_a_text_that_is_only_an_icon_is_not_its_file_name(cards):
    Image.new("RGB", (900, 900), "#ff00ff").save("moon.png")
    texts, _ = cards("name,text\nOwl,<img src='moon.png'>\nYak,Eat.\nEel,Swim.", "--markup")
    assert texts[0] == "Owl"


def test_a_second_table_in_another_order_is_a_warning(cards):
    table = "name,text,cost\nOwl,Hunt.,1\nYak,Eat.,2\ncost,name,text\n3,Eel,Swim."
    assert cards(table)[1] == ["headings-again"]


def test_in_a_template_a_column_headed_2_is_not_that_number(cards, write):
    write("own.yaml", 'front: [{text: "{name} {2}", box: [2, "{2}", 50, 10], size: 12}]')
    assert cards("name,2\nOwl,30", "--template", "own.yaml")[0] == ["Owl 30"]
    with pdfplumber.open(next(Path("output").glob("*.pdf"))) as pdf:
        assert 30 < pdf.pages[0].chars[0]["top"] * 25.4 / 72 < 40


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Word count", "2"),
        ("Change log", "Was 3"),
        ("Image source", "Museum"),
        ("Has art", "yes"),
        ("Tested?", "x"),
        ("Old text", "Sleep."),
        ("Unnamed: 0", "0"),
        ("title_color", "#ff00ff"),
        ("Notes to self", "Weak?"),
        ("Hint (not printed)", "Weak?"),
        ("box[style:opacity]", "0"),
        ("Front template", "Large cone"),
    ],
)
def test_a_designers_own_records_change_no_card(cards, heading, cell):
    assert cards(f"name,text,{heading}\nOwl,Hunt.,{cell}") == (["Owl Hunt."], [])
    assert not shows_magenta()


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Done", "Gain gold"),
        ("Old age", "Rest"),
        ("Change side", "yes"),
        ("Source", "Well"),
        ("Old name", "Hoo"),
        ("Blast template", "Big cone"),
        ("Hue", "Warm"),
        ("Note value", "Half note"),
    ],
)
def test_what_only_resembles_such_a_record_is_printed(cards, heading, cell):
    assert cards(f"name,text,{heading}\nOwl,Hunt.,{cell}")[0] == [f"Owl Hunt. {heading} {cell}"]


def test_a_name_a_cost_a_type_and_a_figure_take_markup_too(cards):
    table = "name,cost,type,text,vp\nSnow<br>Owl,2:x:,<b>Bird</b>,Hunt.,1:y:"
    assert cards(table)[1] == ["markup-unread"]
    assert sorted(cards(table, "--markup")[0][0].split()) == sorted(
        ["2[x]", "Snow", "Owl", "Bird", "Hunt.", "1[y]", "VP"]
    )


def test_a_name_that_is_an_icon_fills_its_card(cards):
    Image.new("RGB", (900, 900), "#ff00ff").save("moon.png")
    assert cards("name\n:moon:", "--markup")[0] == [""] and shows_magenta()


def test_numbers_that_a_script_wants_before_the_headings_are_not_printed(cards):
    table = "0 Name,1 Rules 1,2 Rules 2,3 Perch\nOwl,Hunt,at night.,Oak"
    assert cards(table)[0] == ["Owl Hunt at night. Perch Oak"]
    assert cards("Name,2 hits,3 hits\nOwl,Flee,Fall")[0] == ["Owl 2 hits Flee 3 hits Fall"]


@pytest.mark.parametrize("file", ["snow_owl.png", "Snow-Owl.jpg", "SnowOwl.png", "snow owl.png"])
def test_a_picture_that_is_named_after_its_card_is_printed_when_asked_for(cards, file):
    Path("images").mkdir()
    Image.new("RGB", (900, 900), "#ff00ff").save(f"images/{file}", "PNG")
    table = "name,text,home\nSnow Owl,Hunt.,Ice\nYak,Eat.,Hill"
    texts = ["Snow Owl Hunt. Home Ice", "Yak Eat. Home Hill"]
    assert cards(table) == (texts, ["pictures-unused"])
    assert cards(table, "--as", "name=picture") == (texts, ["picture-missing"])
    cards(table.rpartition("\n")[0], "--as", "name=picture")
    assert shows_magenta()


def test_a_picture_in_a_cell_comes_before_one_that_is_named_after_the_card(cards):
    Image.new("RGB", (900, 900), "grey").save("owl.png")
    Image.new("RGB", (900, 900), "#ff00ff").save("own.png")
    assert (
        cards("name,image\nOwl,own.png", "--as", "name=picture")[0] == ["Owl"] and shows_magenta()
    )


def test_names_alone_keep_their_place_unless_they_are_those_of_files(cards):
    Image.new("RGB", (900, 900), "#ff00ff").save("st_eclair.png")
    assert cards("name\nSt. Éclair", "--as", "name=picture") == (["St. Éclair"], [])
    Image.new("RGB", (900, 900), "#ff00ff").save("owl.png")
    assert cards("card,qty\nowl,1", "--as", "card=picture") == ([""], []) and shows_magenta()


def test_a_file_that_is_no_picture_is_not_taken_for_a_cards_own(cards, write):
    write("Owl", "notes")
    assert cards("name,text\nOwl,Hunt.")[1] == []


def test_words_under_image_that_name_no_picture_are_a_warning(cards):
    assert cards("name,text,image\nOwl,Hunt.,owl") == (["Owl Hunt."], ["pictures-left-out"])


def test_a_text_in_the_first_of_several_languages_has_no_label(cards):
    table = "name_en,text_en,name_uk,text_uk\nOwl,Hunt.,Сова,Полюй."
    assert cards(table) == (["Owl Hunt."], ["translation-left-out"])


def test_the_pictures_of_the_home_folder_are_not_searched(cards, monkeypatch):
    for folder in ("Pictures", "game"):
        Path(folder).mkdir()
    Image.new("RGB", (900, 900), "#ff00ff").save("Pictures/owl.png")
    assert cards("name,text\nOwl,Hunt.", name="game/cards.csv")[1] == ["pictures-unused"]
    monkeypatch.setenv("HOME", str(Path.cwd()))
    assert cards("name,text\nOwl,Hunt.", name="game/cards.csv")[1] == []


@pytest.mark.parametrize(
    ("saved", "cells", "is_shown"),
    [
        ("art/owl.png", ["{{art/owl.png@copy-only}}"], True),
        ("owl.png", ["https://example.org/owl.png", "-"], True),
        ("snow owl.png", ["https://example.org/art/snow%20owl.png?raw=1"], True),
        ("yak.png", ["https://example.org/art/owl.png"], False),
        ("1.png", ["https://example.org/owl/1.png", "https://example.org/yak/1.png"], False),
    ],
)
def test_a_saved_picture_is_taken_for_its_tag_or_address(cards, saved, cells, is_shown):
    Path(saved).parent.mkdir(exist_ok=True)
    Image.new("RGB", (900, 900), "#ff00ff").save(saved)
    _, kinds = cards("\n".join(["name,image", *(f"Bird,{cell}" for cell in cells)]), "--card", "2")
    assert (shows_magenta(), kinds) == (is_shown, [] if is_shown else ["pictures-left-out"])


@pytest.mark.parametrize("heading", ["source", "image url"])
def test_an_address_that_says_where_a_picture_came_from_stays_as_it_is(deck, wolf, heading):
    table = f"name,image,{heading}\nWolf,wolf.jpg,https://example.org/wolf.jpg"
    assert f"“{heading}” is not printed" in str(deck(table)[0]["notes"])


def test_a_folder_of_any_other_name_comes_last(cards):
    for folder, colour in {"cards": "grey", "images": "#ff00ff"}.items():
        Path(folder).mkdir()
        Image.new("RGB", (900, 900), colour).save(f"{folder}/owl.png")
    assert cards("name,image\nOwl,owl.png")[1] == [] and shows_magenta()


@pytest.mark.parametrize(
    ("folders", "status"), [(["birds"], 0), (["birds", "old"], 1), (["output"], 1), ([".git"], 1)]
)
def test_a_picture_one_folder_down_is_taken_if_no_other_could_be_meant(deck, folders, status):
    for folder in folders:
        Path(folder).mkdir()
        Image.new("RGB", (900, 900), "grey").save(f"{folder}/owl.png")
    answer, _ = deck("name,image\nOwl,owl.png", status=status)
    kind = "picture-missing" if status else "picture-guessed"
    assert [problem["kind"] for problem in answer["problems"]] == [kind]


@pytest.mark.parametrize(
    ("cell", "kinds"),
    [
        ("health:-1", ["code-printed"]),
        ("WHEN_PLAYED", ["code-printed"]),
        *((cell, []) for cell in ("Trade 2:1", "Range:melee", "fire/ice", "well-fed", "x=2d6+10")),
    ],
)
def test_code_for_a_program_prints_with_a_warning(cards, cell, kinds):
    assert cards(f"name,effect\nOwl,{cell}") == ([f"Owl {cell}"], kinds)


def test_a_column_that_a_template_leaves_off_is_not_said_to_print(cards, write):
    own = write("own.yaml", 'front: [{text: "{name}", box: [5, 5, 50, 20]}]')
    assert cards("name,effect,year\nOwl,health:-1,1908", "--template", own) == (["Owl"], [])


def test_the_names_of_another_tools_exports_stop_nothing(cards, wolf):
    table = "name,exported_card_name,img\nWolf,pack_1.png,wolf.jpg"
    assert cards(table) == (["Wolf"], [])


@pytest.mark.parametrize(
    ("table", "card"),
    [
        ("word1,word2,word3\nOwl,Yak,Eel", "1. Owl 2. Yak 3. Eel"),
        ("name,word1,word2,word3\nOwl,Fast,Shy,Old", "Owl Word1 Fast Word2 Shy Word3 Old"),
    ],
)
def test_numbered_words_are_a_numbered_list(cards, table, card):
    assert cards(table)[0] == [card]


def test_a_year_that_is_a_cards_only_number_may_be_its_answer(cards):
    assert cards("title,year\nThe wheel,-3500")[1] == ["answer-shown"]
    assert cards("title,year\nThe wheel,-3500", "--as", "year=figure")[1] == []
    assert cards("title,year,speed\nModel T,1908,72")[1] == []


def test_a_colour_tag_does_not_print(cards):
    assert cards("name,text\nOwl,[color=red]Hunt.[/color]", "--markup")[0] == ["Owl Hunt."]


def test_a_typed_line_break_is_no_sign_of_markup(cards):
    assert cards("name,text\nOwl,Fly.\\nHunt.") == (["Owl Fly. Hunt."], [])


def test_a_long_text_on_a_large_card_shrinks_no_further_than_it_must(cards):
    cards(f"name,text\nOwl,{' '.join(['Draw a card.'] * 125)}", "--size", "jumbo")
    with pdfplumber.open(next(Path("output").glob("*.pdf"))) as pdf:
        assert min(char["size"] for char in pdf.pages[0].chars) > 7
