"""The trees that the joined cards make, and what is wrong or doubtful in each."""

from collections.abc import Iterator

from inkref.camera.zendo import doubts
from inkref.camera.zendo.joining import WIDEST_GAP, Joints, Socket
from inkref.camera.zendo.reading import SeenCard, SeenTree, Status
from inkref.camera.zendo.scene import Laid, Scene
from inkref.problems import Problem, quoted
from inkref.zendo.cards import VICE_VERSA, Blank, Number
from inkref.zendo.summary import Summary
from inkref.zendo.tree import MAX_CARDS, Tree

_Doubt = tuple[str, str, str]
"""A problem's kind, message and remedy."""

_AGAIN = "Then take the photo again."
_ROOM_ABOVE, _ROOM_ABOVE_A_NEIGHBOUR = 5, 20


def read_trees(scene: Scene) -> tuple[list[SeenTree], list[SeenCard]]:
    """The trees, and the spare cards. A card on its own is a tree if nothing else is in view."""
    joints = Joints(scene)
    families = {root: list(joints.family(root)) for root in joints.roots()}
    sockets = (Socket(card, number) for card in scene.cards for number in range(len(card.sockets)))
    doubted = {socket: doubt for socket in sockets if (doubt := _doubt_at(socket, joints))}
    under = {
        root: [
            lower
            for socket in doubted
            if socket.card in family
            for lower in doubts.roots_under(socket, joints)
            if lower is not root
        ]
        for root, family in families.items()
    }
    is_only = len(scene.cards) == 1 and not scene.others
    roots = [root for root in families if len(families[root]) > 1 or under[root] or is_only]
    loose = [root for root in families if root not in roots]
    height, width, _ = scene.pixels.shape

    def from_the_middle(root: Laid) -> float:
        corners = [complex(*at) for card in families[root] for at in scene.outline(card.corners)]
        return abs(sum(corners) / len(corners) - complex(width, height) / 2)

    trees: list[SeenTree] = []
    for root in sorted(roots, key=from_the_middle):
        strays = [c for c in loose if c in under[root]]
        strays += doubts.strays(families[root], [c for c in loose if c not in strays])
        is_cut_off = any(root in lower for lower in under.values())
        room = _ROOM_ABOVE_A_NEIGHBOUR if trees else _ROOM_ABOVE
        trees.append(_Checker(joints, doubted, families[root], strays).tree(is_cut_off, room))
        loose = [card for card in loose if card not in strays]
    return trees, [SeenCard(card.card, scene.outline(card.corners)) for card in loose]


def _doubt_at(socket: Socket, joints: Joints) -> _Doubt | None:
    where = _socket_name(socket)
    if not (card := joints.below.get(socket)):
        remedy = "Lay a card against it, or join one with a branch strip, with its stamp in view."
        return "socket-empty", f"{where} is empty", remedy
    closer = "Move it closer, or join the two with a branch strip."
    if joints.gap(socket, card) > WIDEST_GAP:
        message = f"{_name(card)} is so far below {where} that a card may be hidden there"
        return "joint-unsure", message, closer
    if doubts.is_out_of_place(socket, joints):
        return "joint-unsure", f"{_name(card)} lies askew or to one side of {where}", closer
    parts = list(filter(None, joints.parts(socket.card)))
    apart = (joints.step(socket, parts[-1]) - joints.step(socket, parts[0])).real
    if (len(parts) == 2 and apart < card.width / 3) or joints.is_contested(socket):
        message = f"{_name(card)} may belong to {where}, or may not"
        return "joint-unsure", message, "Move it under its socket, and other cards away."
    return None


class _Checker:
    def __init__(
        self, joints: Joints, doubted: dict[Socket, _Doubt], family: list[Laid], strays: list[Laid]
    ) -> None:
        self._joints, self._scene, self._doubted = joints, joints.scene, doubted
        self._family, self._strays = family, strays
        self._cards = [*family, *strays]

    def tree(self, is_cut_off: bool, room: float) -> SeenTree:
        root = self._family[0]
        unsure = [*self._doubts_above(root, is_cut_off, room), *self._doubts_within()]
        wrong = list(self._faults(root, "tree", None))
        if len(self._family) > MAX_CARDS:
            message = f"a summary may have {MAX_CARDS} cards, glue included"
            wrong.append(self._problem("over-limit", root, message, "Use fewer cards."))
        tree = None if wrong else self._tree(root)
        status: Status = "unsure" if unsure else "invalid" if wrong else "valid"
        cards = tuple(map(self._seen, self._cards))
        return SeenTree(status, Summary(tree) if tree else None, cards, (*wrong, *unsure))

    def _seen(self, card: Laid) -> SeenCard:
        parts = tuple(self._cards.index(p) if p else None for p in self._joints.parts(card))
        return SeenCard(card.card, self._scene.outline(card.corners), parts)

    def _tree(self, card: Laid | None) -> Tree | None:
        if card is None or card.card is None:
            return None
        parts = [self._tree(part) for part in self._joints.parts(card)]
        return Tree(card.card, tuple(filter(None, parts))) if all(parts) else None

    def _faults(self, laid: Laid, wanted: Blank, socket: Socket | None) -> Iterator[Problem]:
        """Cards of the wrong kind for their place. Glue passes on what its own socket wants."""
        if (card := laid.card) is None:
            return
        where = _socket_name(socket) if socket else "the top of a tree"
        if card.kind != "glue" and isinstance(card, Number) != (wanted == "number"):
            if wanted == "number":
                message = f"{where} needs a number, and holds {_name(laid)}"
                remedy = "Put a number card there."
            else:
                message = f"{where} holds the number {card}"
                remedy = "A number goes under the # of a count, such as “Exactly”."
            yield self._problem("card-misplaced", laid, message, remedy)
        if card == VICE_VERSA and (tree := self._tree(laid)) and not tree.has_relation():
            message = "“and vice-versa” has no relation to turn round"
            yield self._problem("card-misplaced", laid, message, "Put a relation below it.")
        for number, part in enumerate(self._joints.parts(laid)):
            if part:
                blank = wanted if card.kind == "glue" else card.blanks[number]
                yield from self._faults(part, blank, Socket(laid, number))

    def _doubts_above(self, root: Laid, is_cut_off: bool, room: float) -> Iterator[Problem]:
        if is_cut_off:
            message = f"{_name(root)} may hang from a hidden card, below an empty socket"
            remedy = "Uncover every card, and move spare cards away."
        elif doubts.is_at_the_edge(root, self._scene, room):
            message = f"the photo ends just above {_name(root)}, so the tree may go on"
            remedy = "Leave some table around the tree."
        elif doubts.has_something_above(root, self._scene):
            message = f"something lies above {_name(root)}, which may be a card with no clear stamp"
            remedy = "Uncover its stamp, or move it away. A card with none must be printed again."
        else:
            return
        yield self._problem("tree-top-unsure", root, message, f"{remedy} {_AGAIN}")

    def _doubts_within(self) -> Iterator[Problem]:
        for card in self._family:
            if card.card is None:
                message = "this card is not in the deck that inkref was given"
                remedy = "Name the project that it was printed from, with --content."
                yield self._problem("card-unknown", card, message, remedy)
            for number in range(len(card.sockets)):
                if doubt := self._doubted.get(Socket(card, number)):
                    kind, message, remedy = doubt
                    yield self._problem(kind, card, message, f"{remedy} {_AGAIN}", number)
        for card in self._strays:
            remedy = f"Put it below a socket, or move it away. {_AGAIN}"
            yield self._problem("card-unjoined", card, f"{_name(card)} joins nothing", remedy)

    def _problem(
        self, kind: str, card: Laid, message: str, remedy: str, socket: int | None = None
    ) -> Problem:
        facts = {"card": self._cards.index(card), "outline": self._scene.outline(card.corners)}
        if socket is not None:
            mark = self._scene.mark(card.sockets[socket], card.axis)
            facts |= {"socket": socket, "outline": mark}
        return Problem(kind, message, remedy=remedy, facts=facts)


def _name(card: Laid) -> str:
    return quoted(card.card.name) if card.card else "an unknown card"


def _socket_name(socket: Socket) -> str:
    card = socket.card.card
    assert card
    if len(card.blanks) == 1:
        return f"the socket of {quoted(card.name)}"
    tags = {"relation": ("socket A", "socket Z"), "count": ("socket #", "socket A")}
    tag = tags.get(card.kind, ("the left socket", "the right socket"))[socket.number]
    return f"{tag} of {quoted(card.name)}"
