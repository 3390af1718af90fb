"""Twin games differ only in what one seat may not know. That seat must be sent the same in both."""

import json
import re
from random import Random

import pytest

from inkref.table.session.form import Form
from inkref.table.session.seating import Browser
from inkref.table.zendo import helper_routes, hosted
from inkref.zendo import STANDARD_CARDS, Summary
from inkref.zendo.bots.tree_growth import random_tree
from tests.table.visitor import Visitor
from tests.table.zendo.on_screen import Table, build, named, on_screen, pick

CARDS = {card.name: card for card in STANDARD_CARDS}
ROUNDS = range(7)


def random_picks(players, chance):
    """For each hand, by the seat that it is dealt to: its cards as picked, and which are kept."""
    return [
        [(chance.choice(list(CARDS)), chance.random() < 0.75) for _ in ROUNDS]
        for _ in range(players)
    ]


def twin_picks(picks, viewer, chance, same_trees):
    """Another draft in which the viewer sees the same hands, and makes the same picks."""
    twin = []
    for dealt_to, hand in enumerate(picks):
        held = [at for at in ROUNDS if (dealt_to + at) % len(picks) == viewer] or [len(hand)]
        other = list(hand)
        for at, (card, keep) in enumerate(hand):
            if at not in held and not (same_trees and keep):
                card = chance.choice(list(CARDS)) if at < held[0] else card
                other[at] = card, keep if same_trees else chance.random() < 0.5
        for start, end in zip(held, [*held[1:], len(hand)], strict=True):
            if not same_trees:  # Who took which of the cards that did not come back?
                other[start + 1 : end] = chance.sample(
                    other[start + 1 : end], max(end - start - 1, 0)
                )
        twin.append(other)
    return twin


class World:
    def __init__(self, data, content, picks, viewer, secret_seed):
        self.table, self.picks, self.viewer = Table(data, content), picks, viewer
        request = Form(on_screen(*"ABCDEF"[: len(picks)]))
        setup = content.services["zendo"].setup(request, self.table.store, Random(secret_seed))
        shuffled = Random(secret_seed).sample
        setup["hands"] = [[card for card, _ in shuffled(hand, len(hand))] for hand in picks]
        self.id = self.table.store.start("zendo", setup, Browser("host")).id
        self.phones = [self.table.phone(self.id, seat) for seat in range(len(picks))]
        shared = Visitor(self.table.app, self.id).sit(None)
        self.eyes = shared if viewer is None else self.phones[viewer]

    def moves(self, chance):
        """Yields after each. `chance` decides only what everyone sees."""
        seats = range(len(self.phones))
        for at in ROUNDS:
            for seat in chance.sample(seats, len(seats)):
                card, keep = self.picks[(seat - at) % len(seats)][at]
                yield self.phones[seat].do("pick", seat=seat, card=card, keep=keep)
        for seat in chance.sample(seats, len(seats)):
            hand = [CARDS[name] for name in self.phones[seat].view["players"][seat]["drafted"]]
            summary = str(Summary(random_tree(hand, Random(seat))))
            yield (view := self.phones[seat].do("summarise", seat=seat, summary=summary))
        for _ in range(4):
            seat = view["turn"]
            play = named({"colour": chance.choice("rygb"), "space": f"{'abcd'[_]}3"})
            yield (view := self.phones[seat].do("attempt", seat=seat, play=play))

    def sent(self, thorough):
        """Every answer that the viewer's browser can get without changing the game."""
        client, game = self.eyes.client, self.eyes.path
        answers = [client.get(path) for path in (game, "/api/games", f"{game}/record")]
        if thorough:
            version = answers[0].json["version"]
            rivals = [seat for seat in range(len(self.phones)) if seat != self.viewer]
            slips = [
                {"do": "pick", "seat": rivals[0], "card": card, "keep": True} for card in CARDS
            ]
            slips += [{"do": "summarise", "seat": seat, "summary": "Red"} for seat in rivals]
            slips += [{"do": "redo"}, {"do": "correct-tree", "seat": self.viewer, "summary": "Red"}]
            answers += [client.post(game, json=slip | {"version": version}) for slip in slips]
            answers.append(client.post(f"/api/zendo/preview/{self.id}", json={"play": "red a1"}))
            for question in ({"row": [""]}, {"suggest": True}, {"text": "red next to blue"}):
                question |= {"seat": rivals[0]}
                answers.append(client.post(f"/api/zendo/tree/{self.id}", json=question))
            for path in ("art/card?name=Red&game={}", "art/rule?game={}", "before/{}/1"):
                answers.append(client.get(f"/api/zendo/{path.format(self.id)}"))
        # The id is drawn apart from the deal, and the time is the clock's.
        texts = [f"{a.status} {a.headers.get('Content-Disposition')} {a.text}" for a in answers]
        return [re.sub(r'"started":"[^"]*"', "", text.replace(self.id, "")) for text in texts]


def leaks(folder, content, seed, same_trees):
    chance = Random(seed)
    players = chance.randint(2, 5)
    viewer = None if seed % 3 == 2 else chance.randrange(players)
    picks = random_picks(players, chance)
    while (twin := twin_picks(picks, viewer, chance, same_trees)) == picks:
        picks = random_picks(players, chance)
    worlds = [World(folder / str(n), content, p, viewer, n) for n, p in enumerate((picks, twin))]
    for view, _ in zip(*(world.moves(Random(seed)) for world in worlds), strict=True):
        if view["phase"] == "play" and not same_trees:
            return
        thorough = chance.random() < (0.05 if view["phase"] == "draft" else 0.4)
        first, second = (world.sent(thorough) for world in worlds)
        yield from (pair for pair in zip(first, second, strict=True) if pair[0] != pair[1])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("same_trees", [False, True], ids=["until shown", "in play"])
def test_nothing_sent_to_a_seat_depends_on_a_secret(tmp_path, built_in, seed, same_trees):
    assert next(leaks(tmp_path, built_in, seed, same_trees), None) is None


class WorldWithBots(World):
    """Its secret is the card that B discards first. Neither A nor a bot may be swayed by it."""

    def __init__(self, data, content, discard):
        self.table, self.viewer, self.discard = Table(data, content), 0, discard
        request = Form(on_screen("A", "B", "greedy", "random"))
        setup = content.services["zendo"].setup(request, self.table.store, Random(4))
        setup["hands"][1][0] = discard
        self.id = self.table.store.start("zendo", setup, Browser("host")).id
        self.phones = [self.table.phone(self.id, seat) for seat in range(2)]
        self.eyes = self.phones[0]

    def views(self):
        """A's, after each move of a person and the bots' replies. People play only if forced."""
        self.phones[1].do("pick", seat=1, card=self.discard, keep=False)
        while True:
            self.table.let_bots_move()
            yield (view := self.eyes.view)
            if view["phase"] == "draft":
                pick(self.phones[view["toPick"][0]])
            elif view["phase"] == "summarise":
                build(self.phones[view["players"][0]["built"]])
            elif view["phase"] == "propose":
                self.phones[seat := min(view["toAnswer"])].do("agree", seat=seat)
            elif view["phase"] == "forced":
                play = named(view["forced"][0])
                self.phones[view["turn"]].do("attempt", seat=view["turn"], play=play)
            else:
                self.phones[view["turn"]].do("claim", seat=view["turn"])


@pytest.mark.slow
def test_a_secret_holds_among_bots_until_the_record_shows_the_deal(tmp_path, built_in):
    worlds = [WorldWithBots(tmp_path / card, built_in, card) for card in ("Red", "Exactly")]
    for view, _ in zip(*(world.views() for world in worlds), strict=True):
        (*first, record), (*second, other_record) = (world.sent(False) for world in worlds)
        assert first == second
        assert (record != other_record) == view["finished"]
        if view["finished"]:
            break


def test_the_twins_would_show_a_leak(tmp_path, built_in, monkeypatch):
    for module in (hosted, helper_routes):
        monkeypatch.setattr(module, "view_for", lambda game, seat: game)
    assert "drafted" in json.dumps(next(leaks(tmp_path / "view", built_in, 0, same_trees=False)))
    monkeypatch.undo()
    monkeypatch.setattr(hosted, "open_deal", lambda start, game: start.hands)
    assert "hand:" in next(leaks(tmp_path / "record", built_in, 2, same_trees=True))[0]
