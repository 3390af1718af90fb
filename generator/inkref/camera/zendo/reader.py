"""Tells each stamp in a photo for a card, a rule or a corner of the board, and reads them."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from inkref.camera.zendo.board import PlacedBoard, read_board
from inkref.camera.zendo.prints import Prints
from inkref.camera.zendo.reading import Reading
from inkref.camera.zendo.scene import Laid, Scene, outline_of
from inkref.camera.zendo.trees import read_trees
from inkref.content.zendo.clauses import ClauseDeck
from inkref.content.zendo.official_rules import OfficialRule, RuleDeck
from inkref.files.folders import Folder
from inkref.kits.zendo.stamps import (
    BOARD_NUMBERS,
    NAME_BITS,
    OWN_CARD_NUMBERS,
    RULE_NUMBERS,
    SIZES,
    card_code,
    rule_code,
)
from inkref.layout.codes import Code
from inkref.layout.sizes import CardSize
from inkref.photo.opening import open_photo
from inkref.photo.plane import Sighting, fit_plane
from inkref.photo.stamps import FoundStamp, find_stamps
from inkref.problems import InputError, Problem, counted, refusal
from inkref.zendo.cards import GLUE, PIECE

MAX_STAMPS = 120

T = TypeVar("T")


def read(data: bytes, deck: ClauseDeck, rules: Sequence[OfficialRule], layouts: Folder) -> Reading:
    photo = open_photo(data)
    stamps, pixels, prints = find_stamps(photo), np.asarray(photo), Prints(layouts)
    if len(stamps) > MAX_STAMPS:
        message = f"this photo shows {len(stamps)} stamps, and the limit is {MAX_STAMPS}"
        raise refusal("over-limit", message, remedy="Photograph fewer cards at a time.")
    card_codes = [(card_code(card), card) for card in (*deck.cards, *GLUE)]
    numbers = {code.number for code, _ in card_codes}.union(OWN_CARD_NUMBERS)
    cards = [(s, _owner(s, card_codes)) for s in stamps if s.number in numbers]
    on_rules = [stamp for stamp in stamps if stamp.number in RULE_NUMBERS]
    corners = [s for s in stamps if any(s.number in each for each in BOARD_NUMBERS.values())]
    if not (cards or on_rules or corners):
        raise _nothing_stamped()
    problems: list[Problem] = []
    placed = _place_board(corners, prints, photo.size, problems) if corners else None
    board = read_board(pixels, placed) if placed else None
    if not (cards or on_rules):
        return Reading(photo.size, (), (), board, None, None, tuple(problems))

    size = _printed_size([stamp for stamp, card in cards if not card or card.kind != "glue"])
    faces = [(stamp, prints.card(card or PIECE, size), card) for stamp, card in cards]
    faces += [(stamp, prints.rule(size), None) for stamp in on_rules]
    sightings = [Sighting(p.stamps[0], stamp.corners, p.face[:2]) for stamp, p, _ in faces]
    plane, poses = fit_plane(sightings, photo.size)
    laid = [Laid(c, pose.place(p.corners)) for (_, p, c), pose in zip(faces, poses, strict=True)]
    others = laid[len(cards) :]
    rule_outline = outline_of(others[0].corners, plane) if others else None
    if placed:
        _, face, its_plane, pose = placed
        others.append(Laid(None, plane.on_table(its_plane.in_photo(pose.place(face.corners)))))
    card_size = complex(*prints.card(PIECE, size).face[:2])
    trees, spares = read_trees(Scene(pixels, plane, laid[: len(cards)], others, card_size))
    if not (trees or corners or on_rules):
        message = f"this photo shows {counted(len(spares), 'card')}, and no two are joined"
        remedy = "Lay each card so that its top bar touches a socket of the card above."
        problems.append(Problem("photo-no-tree", message, remedy=remedy))
    official = _official(on_rules, rules, problems)
    rule_outline = rule_outline if official else None
    return Reading(
        photo.size, tuple(trees), tuple(spares), board, official, rule_outline, tuple(problems)
    )


def _owner(stamp: FoundStamp, codes: Sequence[tuple[Code, T]]) -> T | None:
    """The one thing that has this stamp. A fixed number needs no serial."""
    is_named = stamp.number in OWN_CARD_NUMBERS or stamp.number in RULE_NUMBERS
    owners = [
        owner
        for code, owner in codes
        if code.number == stamp.number
        and not (is_named and stamp.misfit(code.serial or 0, slice(NAME_BITS)))
    ]
    return owners[0] if len(owners) == 1 else None


def _printed_size(on_clauses: Sequence[FoundStamp]) -> CardSize | None:
    misfits = [
        sum(stamp.misfit(number << NAME_BITS, slice(NAME_BITS, None)) for stamp in on_clauses)
        for number in range(len(SIZES))
    ]
    return SIZES[misfits.index(min(misfits))]


def _official(
    stamps: Sequence[FoundStamp], rules: Sequence[OfficialRule], problems: list[Problem]
) -> OfficialRule | None:
    rules = rules.with_retired if isinstance(rules, RuleDeck) else rules
    found = [_owner(stamp, [(rule_code(rule.id), rule) for rule in rules]) for stamp in stamps]
    if len({rule and rule.id for rule in found}) > 1:
        message = f"this photo shows {len(found)} official rules"
        problems.append(Problem("photo-rules-many", message, remedy="Leave only one face up."))
        return None
    if found and found[0] is None:
        message = "the official rule in this photo is not one that inkref was given"
        remedy = "Name the project that it was printed from, with --content, or come closer."
        problems.append(Problem("rule-unknown", message, remedy=remedy))
    return found[0] if found else None


def _place_board(
    corners: Sequence[FoundStamp], prints: Prints, size: tuple[int, int], problems: list[Problem]
) -> PlacedBoard | None:
    side = next(side for side, own in BOARD_NUMBERS.items() if corners[0].number in own)
    numbers = {stamp.number for stamp in corners} & set(BOARD_NUMBERS[side])
    board = prints.board(side)
    if 3 <= len(numbers) == len(corners) and len(board.stamps) == 4:
        own = np.concatenate([board.stamps[BOARD_NUMBERS[side].index(s.number)] for s in corners])
        seen = np.concatenate([stamp.corners for stamp in corners])
        plane, [pose] = fit_plane([Sighting(own, seen)], size)
        if abs(plane.on_table(seen) - pose.place(own)).max() < 2:
            return PlacedBoard(side, board, plane, pose)
    message = "the board is not read, since the photo does not show three corners of one flat board"
    remedy = "Get the whole board in the photo, with the stamps at its corners uncovered."
    problems.append(Problem("photo-board-partial", message, remedy=remedy, severity="warning"))
    return None


def _nothing_stamped() -> InputError:
    return refusal(
        "photo-no-stamps",
        "no stamped card or board can be seen in this photo",
        remedy="Come closer, hold still, and give it more light.\n"
        "If your cards have no square stamps, print the clause, glue, official rule and board "
        "sheets again, from layouts that have stamps:\n"
        "inkref pdf zendo --only clauses --only glue --only official --only board",
    )
