"""Games in which the table deals, through its routes."""

import json
from random import Random

import pytest

from inkref.clover import Card
from inkref.table.app import OPENERS, create_app
from inkref.table.session.seating import Browser
from inkref.table.session.store import GameStore
from tests.table.running import Caller, new_clover
from tests.table.visitor import CLUES, Visitor


def start(app, names="ABC", **choices):
    laptop = Visitor.starting(app, new_clover(names, dealtHere=True, **choices))
    return laptop, [Visitor(app, laptop.id, is_host=False).sit(n) for n in range(len(names))]


def hand_in_clues(phones):
    for seat, phone in enumerate(phones):
        phone.do("write", seat=seat, clues=CLUES, version=0)


def solve(laptop, phones):
    puzzle = laptop.do("next")["puzzle"]
    own = phones[puzzle["spectator"]].view["boards"][puzzle["spectator"]]["cards"]
    for space, words in enumerate(own):
        [at] = [n for n, card in enumerate(puzzle["cards"]) if set(card["words"]) == set(words)]
        turn = puzzle["cards"][at]["turn"] + Card(*puzzle["cards"][at]["words"]).turns().index(
            tuple(words)
        )
        laptop.do("place", card=at, space=space)
        laptop.do("turn", card=at, turn=turn % 4)
    return laptop.do("guess")


def play_through(app, **choices):
    laptop, phones = start(app, **choices)
    hand_in_clues(phones)
    return laptop, [solve(laptop, phones) for _ in phones][-1]


def words_in(view):
    return {w for board in view["boards"] for c in board["cards"] + board["decoys"] for w in c}


def test_a_whole_game_is_scored_recorded_and_reported(app, run, write, data):
    laptop, view = play_through(app)
    assert (view["finished"], view["total"], len(words_in(view))) == (True, 18, 60)
    assert run("clover", "score", write("game.yaml", laptop.record), "--json").json["total"] == 18
    assert all(word in laptop.record for word in words_in(view))
    assert "60 of 880" in run("clover", "playtest", "--data", data).stdout


def test_a_list_is_read_again_for_each_game_and_covered_in_the_fewest(open_app, write, numbered):
    words = write("words.txt", "\n".join(numbered(60)))
    app = open_app(keywords=[words])
    assert words_in(play_through(app)[1]) == set(numbered(60))
    write(words, "\n".join(numbered(120)))
    assert words_in(play_through(app)[1]) == set(numbered(120)[60:])


@pytest.mark.slow
def test_a_language_picks_its_own_list_and_judges_the_clues(app):
    laptop, view = play_through(app, language="de")
    german = laptop.client.get("/api/clover?language=de").json["keywords"]
    assert view["language"] == "de" and words_in(view) <= set(german)
    question = {"clue": "Häuser", "first": "Haus", "second": "Baum", "language": "de"}
    assert laptop.post("/api/clover/clue", question)["verdict"] == "forbidden"


def test_a_short_list_is_refused_with_what_to_do(open_app, write, numbered):
    table = Visitor(open_app(keywords=[write("words.txt", "\n".join(numbered(50)))]))
    refused = table.post("/api/games", new_clover("ABC", dealtHere=True), 400)
    assert refused["remedy"] == "Add 10 more, or play with fewer players or decoys."
    two = new_clover("AB", dealtHere=True, pasted=numbered(24))
    assert table.post("/api/games", two, 400)["remedy"] == "Add 16 more."


def test_secret_moves_are_made_only_from_the_players_own_seat(app):
    laptop = Visitor.starting(app, new_clover("AB", dealtHere=True)).sit(None)
    assert laptop.do("write", 400, seat=0, clues=CLUES)["message"] == "only A may do that"
    assert laptop.do("flag", 400, seat=0, keyword="Sun", reason="dull")["message"].startswith(
        "only"
    )
    laptop.sit(0).do("write", seat=0, clues=CLUES)
    assert laptop.do("undo", 400)["message"] == "there is nothing to undo"


def test_cards_are_handled_at_once_but_a_guess_is_of_what_was_seen(app):
    laptop, phones = start(app)
    hand_in_clues(phones)
    view = laptop.do("next")
    version, turn = view["version"], (view["puzzle"]["cards"][0]["turn"] + 1) % 4
    for space in range(4):
        phones[1 + space % 2].do("place", card=space, space=space, version=version)
    for phone in phones[1:]:
        assert (
            phone.do("turn", card=0, turn=turn, version=version)["puzzle"]["cards"][0]["turn"]
            == turn
        )
    phones[1].do("guess", 409, version=version)
    assert "spectator" in phones[0].do("place", 400, card=4, space=0, player=1)["message"]
    phones[1].do("guess")
    phones[2].do("place", 409, card=4, space=0, version=version)


def test_a_kill_in_mid_board_loses_nothing(start_table):
    table = start_table()
    caller = Caller(table)
    path = "games/" + caller.ask("games", new_clover("AB", dealtHere=True))[1]["id"]
    for seat in (0, 1):
        caller.ask(f"{path}/seat", {"seat": seat})
        caller.ask(path, {"do": "write", "seat": seat, "clues": CLUES, "version": seat})
    caller.ask(path, {"do": "next", "version": 2})
    _, acknowledged = caller.ask(path, {"do": "place", "card": 3, "space": 1, "version": 3})
    table.kill()
    table.start()
    caller.close()
    _, view = caller.ask(path)
    assert view["puzzle"]["spaces"] == [None, 3, None, None]
    assert view | {"stamp": ""} == acknowledged | {"stamp": ""}


class Twin:
    """A game with a chosen pile, and a browser for each seat and for the shared screen."""

    def __init__(self, folder, content, make_app, pile, decoys):
        store = GameStore(folder, OPENERS)
        about = {"language": "en", "date": "2031-12-31", "id": "twin", "decoys": decoys}
        setup = {"names": list("ABC"), "pile": list(map(list, pile)), **about}
        self.saved = store.start("clover", setup, Browser("starter"))
        app = make_app(store)
        self.screens = {seat: Visitor(app, self.saved.id).sit(seat) for seat in (0, 1, 2, None)}

    def send(self, seat, move):
        screen = self.screens[seat]
        return screen.client.post(screen.path, json=move | {"version": screen.view["version"]}).text

    def everything_sent_to(self, seat, answer):
        screen = self.screens[seat]
        sent = [
            answer,
            screen.record,
            *(screen.client.get(p).text for p in (screen.path, "/api/games")),
        ]
        return json.dumps(sent).replace(self.saved.id, "").replace(self.saved.started, "")


def random_move(view, chance):
    puzzle = view["puzzle"]
    if not (puzzle and puzzle["isOpen"]):
        return {"do": "next"}
    card = chance.randrange(len(puzzle["cards"]))
    if None not in puzzle["spaces"] and chance.random() < 0.5:
        return {"do": "guess"}
    if chance.random() < 0.2:
        return {"do": "turn", "card": card, "turn": chance.randrange(4)}
    empty = [space for space, on in enumerate(puzzle["spaces"]) if on is None]
    return {"do": "place", "card": card, "space": chance.choice(empty or [None, 0, 3])}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_nothing_sent_to_a_seat_depends_on_a_secret_that_it_may_not_know(seed, tmp_path, built_in):
    """Two games differ in all that the watcher may not know by the time that board `last` is up.

    Its cards lie otherwise, with other decoys. Later boards, their clues and flags, the watcher's
    own decoys and the pile are of other words altogether.
    """
    chance = Random(seed)
    decoys, last = chance.randint(1, 2), chance.randrange(3)
    watcher = chance.choice([seat for seat in (0, 1, 2, None) if seat != last])
    each = 4 + decoys
    cards = [Card(*(f"{n}-{side}" for side in range(4))) for n in range(60)]
    pile, other = cards[:30], cards[30:]
    other[: each * last] = pile[: each * last]
    shown = chance.sample(pile[each * last : each * (last + 1)], each)
    other[each * last : each * (last + 1)] = [chance.choice(card.turns()) for card in shown]
    if watcher is not None and watcher > last:
        other[each * watcher : each * watcher + 4] = pile[each * watcher : each * watcher + 4]

    def make_app(store):
        return create_app(store, built_in, Random(0))

    twins = [
        Twin(tmp_path / n, built_in, make_app, p, decoys) for n, p in (("a", pile), ("b", other))
    ]

    def both(seat, *moves):
        answers = [twin.send(seat, move) for twin, move in zip(twins, moves, strict=True)]
        own = answers if seat == watcher else ["", ""]
        first, second = (t.everything_sent_to(watcher, a) for t, a in zip(twins, own, strict=True))
        assert first == second

    for seat in range(3):
        is_secret = seat > last and seat != watcher
        if is_secret:
            flags = [
                (p[each * seat][chance.randrange(4)], why)
                for p, why in ((pile, "dull"), (other, "unknown"))
            ]
            both(seat, *({"do": "flag", "seat": seat, "keyword": k, "reason": r} for k, r in flags))
        clues = CLUES, CLUES[::-1] if is_secret else CLUES
        both(seat, *({"do": "write", "seat": seat, "clues": own} for own in clues))
    while True:
        view = twins[0].screens[None].view
        move = random_move(view, chance)
        if move["do"] == "guess" and view["puzzle"]["spectator"] == last:
            break
        both(chance.choice([0, 1, 2, None]), move, move)
    own = [twin.screens[last].view["boards"][last]["solution"] for twin in twins]
    assert own[0] != own[1]


def test_names_are_corrected_and_a_flag_stays_its_players_secret(app):
    laptop, phones = start(app)
    keyword = phones[0].view["boards"][0]["cards"][0][0]
    phones[0].do("flag", seat=0, keyword=keyword, reason="dull")
    assert laptop.do("amend", names=["B", "A", "Cy"], decoys=1)["names"] == ["B", "A", "Cy"]
    assert [len(phone.view["flags"]) for phone in phones] == [1, 0, 0]
    laptop.do("amend", 400, names=["B", "b", "Cy"], decoys=1)
    laptop.do("amend", 400, names=["B", "A", "Cy"], decoys=2)
    hand_in = [phone.do("write", seat=seat, clues=CLUES) for seat, phone in enumerate(phones)]
    assert hand_in[-1]["toWrite"] == []
    solve(laptop, phones)
    assert laptop.do("amend", names=["Ada", "Bo", "Cy"], decoys=1)["total"] == 6
