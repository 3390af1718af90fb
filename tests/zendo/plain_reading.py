"""docs/summaries.md read as literally as possible: sets of pieces, one play at a time.

It shares only the cards and the tree with the product, so that each can check the other.
"""

from inkref.zendo.board import COLOURS, Play
from inkref.zendo.cards import AND, NOT, OR, Count, Number, PieceGroup, Relation, ViceVersa
from inkref.zendo.tree import Tree

FIT, BREAK = 0, 1
COMPASS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}
EVERY_NUMBER = range(39)


def legal_plays(summary, board, house):
    pieces = {piece.space: piece.colour for piece in board.pieces()}
    spaces = [f"{x}{y + 1}" for x in "abcdef"[: house.board] for y in range(house.board)]
    plays = [Play(c, space) for c in COLOURS for space in spaces if space not in pieces]
    if summary.tree is None:
        return set(plays)
    rule = spelled_out(not_into_numbers(summary.tree), True)
    before = Position(pieces, house)
    return {play for play in plays if not offenders(rule, before, play, house)}


def offenders(rule, before, play, house):
    after = Position({**before.pieces, play.space: play.colour}, house)
    if house.judge == "whole-board":
        return after.sides(rule)[BREAK]
    if house.judge == "new-piece":
        return after.sides(rule)[BREAK] & {play.space}
    return new_sides(rule, before, after, play.space)[BREAK]


class Node:
    def __init__(self, kind, *parts, **facts):
        self.kind, self.parts = kind, parts
        self.__dict__.update(facts)


def not_into_numbers(tree):
    card, parts = tree.card, tuple(map(not_into_numbers, tree.parts))
    if card == NOT and isinstance(parts[0].card, Count):
        count, (number, group) = parts[0]
        return Tree(count, (Tree(NOT, (number,)), group))
    return Tree(card, parts)


def spelled_out(tree, top):
    card, parts = tree
    if isinstance(card, PieceGroup):
        return Node("group", card=card)
    if isinstance(card, ViceVersa):
        return Node("both", spelled_out(parts[0], top), spelled_out(swapped(parts[0]), top))
    if isinstance(card, Count):
        return Node("count", spelled_out(parts[1], False), right=right_numbers(tree), top=top)
    if isinstance(card, Relation):
        left, right = parts
        if isinstance(left.card, Count):
            inner = Tree(card, (left.parts[1], right))
            return spelled_out(Tree(left.card, (left.parts[0], inner)), top)
        if right.card in (AND, OR):
            sides = (spelled_out(Tree(card, (left, side)), top) for side in right.parts)
            return Node(right.card.name, *sides)
        counted = isinstance(right.card, Count)
        numbers = right_numbers(right) if counted else set(EVERY_NUMBER) - {0}
        sides = (spelled_out(side, False) for side in (left, right.parts[1] if counted else right))
        return Node("relation", *sides, card=card, right=numbers)
    kind = "or" if card == AND and is_list(tree) else card.name
    return Node(kind, *(spelled_out(part, top) for part in parts))


def is_list(tree):
    leaves = [card for card in tree.cards() if card not in (AND, OR)]
    return any(
        all(getattr(card, sort, False) for card in leaves) for sort in ("is_colour", "is_place")
    )


def swapped(tree):
    if not isinstance(tree.card, Relation):
        return Tree(tree.card, tuple(map(swapped, tree.parts)))
    groups = [side.parts[1] if isinstance(side.card, Count) else side for side in tree.parts]
    blanks = [
        Tree(side.card, (side.parts[0], group)) if isinstance(side.card, Count) else group
        for side, group in zip(tree.parts, reversed(groups), strict=True)
    ]
    return not_into_numbers(Tree(tree.card, tuple(blanks)))


def right_numbers(count):
    def passing(numbers):
        if isinstance(numbers.card, Number):
            return {n for n in EVERY_NUMBER if count.card.holds(n, numbers.card.value)}
        sides = [passing(part) for part in numbers.parts]
        if numbers.card == NOT:
            return set(EVERY_NUMBER) - sides[0]
        return sides[0] & sides[1] if numbers.card == AND else sides[0] | sides[1]

    return passing(count.parts[0])


def settled(node, number):
    return all((more in node.right) == (number in node.right) for more in EVERY_NUMBER[number:])


def stands(card, piece, partner, house):
    east, north = ord(piece[0]) - ord(partner[0]), ord(piece[1]) - ord(partner[1])
    if card.steps:
        return (east, north) in card.steps
    if card.direction is None:
        if house.adjacent == "diagonal-too":
            return max(abs(east), abs(north)) == 1
        return abs(east) + abs(north) == 1
    x, y = COMPASS[card.direction]
    ahead, aside = east * x + north * y, east * y + north * x
    if house.direction == "anywhere":
        return ahead > 0
    return aside == 0 and (ahead == 1 if house.direction == "next" else ahead > 0)


class Position:
    def __init__(self, pieces, house):
        self.pieces, self.house, self.known = pieces, house, {}

    def sides(self, node):
        if node not in self.known:
            self.known[node] = self.sort(node)
        return self.known[node]

    def partners(self, node, piece):
        others = self.sides(node.parts[1])[FIT]
        return {other for other in others if stands(node.card, piece, other, self.house)}

    def sort(self, node):
        everything = set(self.pieces)
        if node.kind == "group":
            colours, spaces = node.card.colours, node.card.spaces or everything
            fit = {s for s in everything if self.pieces[s] in colours and s in spaces}
            return fit, everything - fit
        a, b = self.sides(node.parts[0]), self.sides(node.parts[-1])
        if node.kind == "count":
            concerned = everything if node.top else a[FIT]
            return (concerned, set()) if len(a[FIT]) in node.right else (set(), concerned)
        if node.kind == "relation":
            fit = {piece for piece in a[FIT] if len(self.partners(node, piece)) in node.right}
            return fit, a[FIT] - fit
        if node.kind == "not":
            return a[BREAK], a[FIT]
        fit = a[FIT] & b[FIT] if node.kind == "and" else a[FIT] | b[FIT]
        return fit, a[BREAK] & b[BREAK] if node.kind == "or" else a[BREAK] | b[BREAK]


def new_sides(node, before, after, placed):
    now = after.sides(node)
    if node.kind == "group":
        return [side & {placed} for side in now]
    if node.kind == "relation":
        arrivals = new_sides(node.parts[1], before, after, placed)[FIT]

        def gained(piece):
            partners = after.partners(node, piece)
            return partners & arrivals and settled(node, len(partners))

        then = before.sides(node)
        return [{p for p in now[s] if p not in then[s] or gained(p)} for s in (FIT, BREAK)]
    inner = [new_sides(part, before, after, placed) for part in node.parts]
    if node.kind == "not":
        return inner[0][::-1]
    if node.kind == "count":
        was, number = (len(each.sides(node.parts[0])[FIT]) for each in (before, after))
        if (was in node.right) != (number in node.right):
            return now
        return [side & inner[0][FIT] if settled(node, number) else set() for side in now]
    return [now[side] & (inner[0][side] | inner[1][side]) for side in (FIT, BREAK)]
