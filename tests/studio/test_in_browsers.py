"""The studio in Chromium, against a real `inkref studio`."""

import re
from contextlib import chdir
from pathlib import Path

from playwright.sync_api import expect

from tests.printed import page_texts
from tests.table.clover.test_in_browsers import check, own_cards, turn_up, write_clues
from tests.table.screen import LAPTOP, SMALL_PHONE

WORDS = [
    "Anchor",
    "Bucket",
    "Crab",
    "Dune",
    "Ferry",
    "Gull",
    "Harbour",
    "Island",
    "Jetty",
    "Kite",
    "Lobster",
    "Mast",
    "Net",
    "Oyster",
    "Pier",
    "Quay",
    "Reef",
    "Sail",
    "Tide",
    "Umbrella",
    "Vessel",
    "Wave",
    "Yacht",
    "Beach",
    "Cliff",
    "Dolphin",
    "Eel",
    "Fog",
    "Gale",
    "Hammock",
    "Inlet",
    "Kayak",
    "Lagoon",
    "Mermaid",
    "Octopus",
    "Pearl",
    "Raft",
    "Shark",
    "Towel",
    "Whale",
    "Coral",
    "Pirate",
    "Compass",
    "Storm",
]


def download(screen, name):
    with screen.page.expect_download() as made:
        screen.tap(name)
    return text_of(made.value.path())


def text_of(path):
    return " ".join(page_texts(path))


def test_from_a_pasted_list_to_a_game_a_dropped_keyword_and_a_pdf(start_table, open_screen):
    laptop = open_screen(start_table("mine", command="studio").address, LAPTOP)
    laptop.fill("Keywords", "\n".join(f"• {word}" for word in [*WORDS[:-1], "Crab"]))
    laptop.sees("“Crab” is on line 3 and again on line 44")
    expect(laptop.page.locator(".gutter .warning").last).to_have_text("44")
    laptop.passes_axe()
    laptop.fill("Row 44", "• Storm")
    laptop.tap("Change row 44")
    expect(laptop.page.get_by_alt_text("Storm")).to_be_visible()
    printed = download(laptop, "Download the PDF")
    assert all(word in printed for word in WORDS)

    laptop.tap("Play with these cards")
    for number, name in enumerate(["Ada", "Bo"], 1):
        laptop.fill(f"Player {number}", name)
    laptop.tap("Start the game", "Everyone: we pass it round", "Show Ada’s cards", "I am Ada")
    dull = own_cards(laptop)[0][0]
    laptop.page.get_by_role("button", name="Top left card").click()
    laptop.tap(f"{dull} is dull")
    laptop.move("Flag and swap")
    cards = {"Ada": write_clues(laptop)}
    laptop.tap("Show Bo’s cards", "I am Bo")
    cards["Bo"] = write_clues(laptop)
    for name, own in cards.items():
        laptop.move(f"Solve {name}’s clover")
        for word, *_ in own:
            laptop.page.get_by_role("button", name=re.compile(rf"Loose card.*\b{word}\b")).click()
            with laptop.moving():
                laptop.page.keyboard.press("Enter")
            turn_up(laptop, word)
        check(laptop)
    laptop.sees("Team score: 12 of 12")

    laptop.follow("How the keywords did")
    expect(laptop.page.locator(".report-cards").get_by_alt_text(dull)).to_be_visible()
    laptop.button(f"Drop {dull}").first.click()
    laptop.sees(f"“{dull}” is dropped.")
    laptop.passes_axe()
    expect(laptop.page.get_by_label("Keywords", exact=True)).not_to_have_value(re.compile(dull))
    assert dull not in Path("mine/content/keywords.txt").read_text("utf-8")
    printed = download(laptop, "Download the PDF")
    assert [word for word in WORDS if word not in printed] == [dull]


def test_typing_survives_a_crash_and_an_edit_made_outside(start_table, open_screen, write):
    studio = start_table("mine", "--lan", command="studio")
    laptop, file = open_screen(studio.address, SMALL_PHONE), Path("mine/content/keywords.txt")
    box = laptop.page.get_by_label("Keywords", exact=True)
    box.fill("Crab\n<b>Dune</b>")
    expect(laptop.page.get_by_alt_text("<b>Dune</b>")).to_be_visible()
    write(file, "Crab\nFerry")
    expect(box).to_have_value("Crab\nFerry")

    studio.kill()
    box.fill("Crab\nFerry\nGull")
    write(file, "Crab\nFerry\nHarbour")
    studio.start()
    laptop.page.reload()
    laptop.sees("was changed outside this page")
    laptop.passes_axe()
    laptop.tap("Download the PDF")
    laptop.sees("changed outside")
    expect(laptop.page.locator(".notice")).to_contain_text("not saved yet")
    assert file.read_text() == "Crab\nFerry\nHarbour"
    laptop.tap("Keep what I typed")
    expect(laptop.page.get_by_alt_text("Gull")).to_be_visible()
    assert "Crab\nFerry\nHarbour" in [old.read_text() for old in Path("mine/history").iterdir()]

    sheet = write("sheet.csv", "Mine,Yours\nCat,Dog\nHen,Pig\n")
    laptop.page.locator("input[multiple]").set_input_files(sheet)
    laptop.fill("Columns of keywords, by letter or heading", "Yours")
    laptop.sees("2 keywords from column B")
    laptop.passes_axe()
    laptop.tap("Replace my list")
    expect(box).to_have_value(re.compile("Dog.*Pig", re.DOTALL))


def test_a_download_is_of_what_the_screen_shows(start_table, open_screen, write, run):
    laptop = open_screen(start_table("mine", command="studio").address, LAPTOP)
    page, size = laptop.page, "Size: a name, or millimetres such as 63x88"
    laptop.sees("These are the standard cards")
    laptop.tap("Print a standard kit")
    page.get_by_role("dialog").get_by_label("Paper").select_option("letter")
    laptop.passes_axe()
    laptop.tap("Close")

    # The first preview fails, and the first save gets no answer.
    page.route("**/cards/proof?*", lambda route: route.abort(), times=1)
    page.route("**/text?*base=*", lambda route: (route.fetch(), route.abort()), times=1)
    laptop.fill("Keywords", "Crab")
    laptop.sees("did not answer")
    laptop.fill("Keywords", "Crab\nDune")
    expect(page.get_by_alt_text("Dune")).to_be_visible()

    lists = [write("one.txt", "Eel\nFog"), write("two.csv", "keyword\nGull\nKite\nMast")]
    page.locator("input[multiple]").set_input_files(lists)
    laptop.tap("Add 2 keywords", "Add 3 keywords")
    expect(page.get_by_alt_text("Mast")).to_be_visible()

    laptop.fill(size, "huge")
    laptop.tap("Download the PDF")
    expect(page.locator("input:invalid")).to_be_focused()
    laptop.fill(size, "70")
    with page.expect_download() as made:
        laptop.button("Download the PDF").dispatch_event("click")
    assert made.value.suggested_filename == "clover-cards-letter.pdf"
    assert '"70"' in Path("mine/studio.yaml").read_text()
    with chdir("mine"):
        [own] = run("pdf", "clover", "--only", "cards", "--json").json["files"]
        assert Path(own).read_bytes() == made.value.path().read_bytes()


def test_of_two_tabs_that_disagree_the_one_that_loses_is_kept(start_table, open_screen):
    address = start_table("mine", command="studio").address
    first, second = open_screen(address, LAPTOP), open_screen(address, LAPTOP)
    second.sees("Your words")
    second.page.route("**/api/studio?*", lambda route: route.fulfill(status=204))
    for theirs, mine, choice in (("Crab", "Dune", "Keep"), ("Eel", "Fog", "Forget")):
        first.fill("Keywords", theirs)
        expect(first.page.get_by_alt_text(theirs)).to_be_visible()
        second.fill("Keywords", mine)
        second.tap(f"{choice} what I typed")
        kept = mine if choice == "Keep" else theirs
        for screen in (first, second):
            expect(screen.page.get_by_alt_text(kept)).to_be_visible()
    assert {"Crab", "Fog"} <= {old.read_text() for old in Path("mine/history").iterdir()}


def test_a_card_is_invented_and_a_rule_built_by_taps_and_both_are_printed(start_table, open_screen):
    laptop = open_screen(start_table("mine", command="studio").address, LAPTOP)
    laptop.follow("VogonZendo")
    laptop.tap("Invent a card")
    laptop.fill("Its name", "Leaping")
    laptop.page.get_by_role("radio", name="A pattern").check()
    laptop.tap("1 east and 2 north")
    laptop.page.reload()
    laptop.tap("Invent a card")
    expect(laptop.page.get_by_alt_text("The card Leaping")).to_be_visible()
    laptop.passes_axe()
    laptop.tap("Add it to the deck", "One more Leaping")
    expect(laptop.page.get_by_label("Copies of Leaping")).to_have_value("3")

    laptop.tap("Build a rule")
    laptop.fill("Its title", "Horseplay")
    laptop.tap("Build its tree")
    expect(laptop.button("Step back")).to_be_visible()
    expect(laptop.button("I have no tree")).to_have_count(0)
    laptop.tap("Leaping", "Red", "Blue", "Use this tree")
    laptop.sees("Red Leaping Blue")
    laptop.tap("Add it to the rules", "Remove Horseplay", "Undo")
    expect(laptop.button("Remove Horseplay")).to_be_visible()
    laptop.tap("Run the bots")
    expect(laptop.page.get_by_role("progressbar")).to_be_visible()
    laptop.page.reload()
    expect(laptop.page.get_by_role("progressbar")).to_be_visible()
    laptop.tap("Stop")
    expect(laptop.button("Run the bots")).to_be_visible()
    laptop.passes_axe()
    laptop.tap("Download the PDF")
    expect(laptop.page.get_by_role("link", name="zendo-official-a4.pdf")).to_be_visible()
    assert "Horseplay" in text_of("mine/output/zendo-official-a4.pdf")
    cards = Path("mine/content/clauses.yaml").read_text("utf-8")
    assert "{name: Leaping, steps: [[-1, -2]], copies: 3}" in cards


def test_all_the_advice_is_taken_with_one_tap(start_table, open_screen, write):
    write("mine/inkref.yaml", "format: 1\n")
    flooded = "clauses:\n- {name: Exactly, copies: 40}\n- {name: '9', number: 9, copies: 9}\n"
    clauses = write("mine/content/clauses.yaml", flooded)
    write("mine/content/official-rules.yaml", "rules:\n- {id: one, tree: not Red, practice: yes}\n")
    laptop = open_screen(start_table("mine", command="studio").address, LAPTOP)
    laptop.follow("VogonZendo")
    laptop.page.get_by_role("combobox", name="Games").select_option("200")
    laptop.tap("Run the bots")
    expect(laptop.button("Take all the advice")).to_be_visible()
    expect(laptop.page.locator(".report-cards").get_by_alt_text("Exactly")).to_be_visible()
    laptop.passes_axe()
    laptop.tap("Take all the advice")
    laptop.sees("The cards have changed since this report")
    expect(laptop.page.get_by_role("button", name="Take it")).to_have_count(0)
    left = laptop.page.get_by_label("Copies of Exactly").input_value()
    assert int(left) < 40
    assert f"{{name: Exactly, copies: {left}}}" in clauses.read_text("utf-8")


def test_both_readings_are_shown_and_one_tap_picks(start_table, open_screen):
    laptop = open_screen(start_table("mine", command="studio").address, LAPTOP)
    words = laptop.page.get_by_label("Keywords", exact=True)
    senses, bare = ["Bat (animal)", "Bank (river)", "Crane (bird)"], ["Bat", "Bank", "Crane"]
    for way, lines in (("As written", ["keyword", *senses]), ("Tidied", bare)):
        laptop.fill("Keywords", "\n".join(senses))
        choice = laptop.page.get_by_role("button", name=re.compile(f"^{way}"))
        expect(choice).to_contain_text("3 keywords")
        laptop.passes_axe()
        choice.click()
        expect(choice).to_be_hidden()
        assert words.input_value().splitlines() == lines
