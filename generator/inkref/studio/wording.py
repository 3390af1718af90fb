"""Remedies for the studio, where a terminal's would name an option, a command or a folder."""

from dataclasses import replace

from inkref.problems import Problem

_LARGER = "choose a larger size under “The look”."
_MENU = "in the menu at its head."
REMEDIES = {
    "answer-lacking": "Mix the right one in with them, under headings such as A, B and C.",
    "answer-shown": f"To hide it, choose a part on the back {_MENU}",
    "back-unpaired": "Put each back in the row below its front, or give this column another part.",
    "board-too-large": "Choose a larger paper, less bleed, or a smaller size under “The look”.",
    "card-missing": "Choose rows in the grid: tap the first, and then the last with Shift held.",
    "card-overfull": f"Shorten it, or {_LARGER}",
    "card-part-blank": "Write a word on each line by hand, or make the list a multiple of four.",
    "card-too-small": f"Set a column to “Not printed”, or {_LARGER}",
    "cell-unheaded": "Give its column a heading, or move it to a column that has one.",
    "cell-unsuitable": "Change it.",
    "clues-cramped": "Choose a larger paper, less bleed, or a smaller size under “The look”.",
    "code-printed": f"To hide it, choose “Not printed” {_MENU}",
    "colour-invalid": "Write a name such as teal, or a code: #177e89.",
    "column-unheeded": "To leave a row out, give it 0 copies.",
    "copies-guessed": f"If that is wrong, choose “Copies” or “Figure” {_MENU}",
    "encoding-guessed": "If that is wrong, save the file as UTF-8 (in Excel, “CSV UTF-8”).",
    "fold-impossible": "With one card a page, choose other backs.",
    "font-lacking": "Install {font}.",
    "heading-twice": "Give it a heading of its own.",
    "headings-again": "Give each table a deck of its own.",
    "headings-guessed": "If it is a card, tick “Read it as written”.",
    "icon-unknown": "Drop a picture of that name on this page. These need none: {built_in}.",
    "image-too-large": "Choose a smaller size.",
    "languages-several": "Choose one under “Language”.",
    "lists-joined": "If it is, give each list a deck of its own.",
    "markup-unread": "Tick “**Bold** and [icons]”. If it is right, tick “Read it as written”.",
    "name-guessed": f"If it is, choose “Name” {_MENU}",
    "name-left-out": f"To print it, choose “Name” {_MENU}",
    "nils-left-out": f"To print them, set another column to “Not printed”, or {_LARGER}",
    "part-left-out": "If it holds keywords, name it under “Pick the columns”.",
    "picture-address": "Save the picture, drop it on this page, and give its name.",
    "picture-crowded": f"To print it, shorten the text, or {_LARGER}",
    "picture-missing": "Check its name, or drop the picture on this page.",
    "pictures-left-out": "Drop the pictures on this page, under the names in the cells.",
    "pictures-unused": f"To print them, choose “Picture” {_MENU}",
    "pile-too-large": "Make it at most {most}, or choose a larger paper.",
    "print-log-damaged": "Delete it to print everything afresh.",
    "reading-columns": "“Pick the columns” settles it.",
    "reading-kept": "Pick “As written” or “Tidied”.",
    "reading-tidied": "Pick “As written” or “Tidied”.",
    "row-above-headings": "If it is a card, move it below them.",
    "row-blank": "For cards to write on, give it a type.",
    "row-hidden": "To print it, show the row in your spreadsheet program.",
    "rows-unlike": "If they are notes, delete them.",
    "rules-all-retired": "Keep one of them.",
    "rules-alike": "Change or remove one of them.",
    "section-taken": "If it is a card, tick “Read it as written”.",
    "section-title": "Start a title with “#” and a space. For a card, tick “Read it as written”.",
    "sheet-left-out": "A deck takes the sheets that are ticked under “Sheets that make cards”.",
    "sheet-missing": "Tap “Let inkref guess again”.",
    "sheet-odd": "If it holds no cards, untick it under “Sheets that make cards”.",
    "side-table": "Move any cards in it below the others. Or delete the empty column before it.",
    "sides-unpaired": f"If it does, choose “Side that the row is” {_MENU}",
    "text-left-out": f"To print it, choose “Text” {_MENU}",
    "text-too-long": f"Shorten it, or {_LARGER}",
    "text-unsafe": f"A shop’s cut may wander that far. Shorten the text, or {_LARGER}",
    "total-unsure": "Keep the cards above the total, or delete its row.",
    "translation-lacking": "",
    "translation-left-out": f"To print one, choose a part {_MENU}",
    "worker-stopped": "Try again.",
}
"""By kind. A name in braces is one of the problem's facts."""


def reworded(problem: Problem) -> Problem:
    if problem.kind not in REMEDIES:
        return problem
    return replace(problem, remedy=REMEDIES[problem.kind].format_map(problem.facts))
