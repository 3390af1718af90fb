"""Two ways in which people lay a tree, and what else lies on a table."""

import cmath
import math

from PIL import Image

from tests.camera.simulator.kit import Thing, beside, moved, turning

COLOURS = ("red", "yellow", "green", "blue")
_SPARES = ("Red", "Blue", "Piece", "Adjacent to", "North of", "At least", "2", "and", "or", "not")
_COVERS = ("#d9a384", "#15151a", "#f4f4f0", "#7a5230")


def tidy_tree(tree, kit, chance, strips=True):
    """Each branch has a column of its own, and each card is above the middle of its branches.

    Returns the cards, the top one first, with any level branch strips among them.
    """
    spacing = chance.uniform(3, 10)

    def width(tree):
        return max(kit[tree.card.name].width + spacing, sum(map(width, tree.parts)))

    def lay(tree, x, y):
        card = kit[tree.card.name]
        middle = complex(x + chance.uniform(-1.2, 1.2), y + card.height / 2)
        yield card._replace(middle=middle, turn=chance.uniform(-4, 4))
        left = x - sum(map(width, tree.parts)) / 2
        for part, socket in zip(tree.parts, _sockets(card, tree), strict=True):
            plug, top = left + width(part) / 2, y + card.height + chance.uniform(0.5, 10)
            if strips and abs(plug - x - socket) > 25:
                middle = complex((plug + x + socket) / 2, (top + y + card.height) / 2 + 3)
                yield kit["branch strip"]._replace(middle=middle, turn=chance.uniform(-2, 2))
                top += 6
            yield from lay(part, plug, top)
            left += width(part)

    return list(lay(tree, 0, 0))


def tree_by_eye(tree, kit, chance, strips=True):
    """Each branch starts right under its socket, askew as a whole, and is pushed aside until it
    clears the other. A strip may slope from a socket down to a branch that is far from it."""
    card = kit[tree.card.name]
    things = [card._replace(middle=card.height / 2 * 1j)]
    sockets = [complex(x, card.height) for x in _sockets(card, tree)]
    branches = [
        moved(
            tree_by_eye(part, kit, chance, strips),
            socket + complex(chance.gauss(0, 3), chance.uniform(0, 9)),
            chance.gauss(0, 1.8),
        )
        for part, socket in zip(tree.parts, sockets, strict=True)
    ]
    if len(branches) == 2:
        share, gap = chance.choice([0, 0.3, 0.5, 0.5, 0.7, 1]), chance.uniform(1, 8)
        while any(a.is_within(gap, b) for a in branches[0] for b in branches[1]):
            branches = [moved(branches[0], -4 * share), moved(branches[1], 4 - 4 * share)]
    for socket, branch in zip(sockets, branches, strict=True):
        step = branch[0].point(0, -branch[0].height / 2) - socket
        if strips and 40 < abs(step.real) < 56:
            lower = (math.sqrt(60**2 - step.real**2) - step.imag) * 1j
            branch, turn = moved(branch, lower), math.degrees(cmath.phase(step + lower))
            things.append(
                kit["branch strip"]._replace(middle=socket + (step + lower) / 2, turn=turn)
            )
        things += branch
    return things


def with_spares(things, kit, chance, count):
    """Half of the spare cards lie the same way up as the tree."""
    for _ in range(count):
        turn = chance.choice([chance.uniform(-8, 8), chance.uniform(0, 360)])
        spare = kit[chance.choice(_SPARES)]._replace(turn=turn)
        things = beside(things, [spare], turning(chance.uniform(0, 360)), chance.uniform(15, 50))
    return things


def covered(things, card, chance):
    """With a thumb, a phone, a note or a coaster on this one of them."""
    picture = Image.new("RGB", (8, 8), chance.choice(_COVERS))
    return [
        *things,
        Thing("cover", picture, card.width + 2, card.height + 2, card.middle, card.turn),
    ]


def board_with(rows, kit, chance, anti_pieces=0, space=34):
    """`rows` is such as `R..../...../…`. Anti-pieces lie on empty spaces, up to four on each."""
    rows, things, empty = rows.split("/"), [kit["board"]], []

    def put(name, at, slip):
        slipped = at + complex(chance.uniform(-slip, slip), chance.uniform(-slip, slip))
        turn = chance.choice([chance.gauss(0, 8), chance.uniform(0, 360)])
        things.append(kit[name]._replace(middle=slipped, turn=turn))

    for down, row in enumerate(rows):
        for right, letter in enumerate(row):
            middle = space * (complex(right, down) - (len(rows) - 1) * (0.5 + 0.5j))
            if letter == ".":
                empty.append(middle)
            else:
                put(f"{COLOURS['RYGB'.index(letter)]} piece", middle, space / 7)
    quarters = [turning(45 + 90 * n) * space / 3 for n in range(4)]
    places = [
        (middle + at, colour)
        for middle in empty
        for at, colour in zip(quarters, COLOURS, strict=True)
    ]
    for at, colour in chance.sample(places, min(anti_pieces, len(places))):
        put(f"{colour} anti-piece", at, 3)
    return things


def _sockets(card, tree):
    """As they look on the pictures: one in the middle, or one near each corner."""
    return [[], [0], [-0.29 * card.width, 0.29 * card.width]][len(tree.parts)]
