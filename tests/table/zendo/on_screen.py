"""A game on screen, played through Flask's test client, with the bots on a clock of its own."""

from itertools import count
from random import Random

from inkref.table.app import OPENERS, create_app
from inkref.table.session.bot_driver import BotDriver
from inkref.table.session.store import GameStore
from tests.table.running import new_zendo
from tests.table.visitor import Visitor


def on_screen(*seats, **more):
    """A seat is a person's name, or a kind of bot in lower case."""
    names = ["" if seat.islower() else seat for seat in seats]
    bots = [seat if seat.islower() else "" for seat in seats]
    return new_zendo(names) | {"onScreen": True, "bots": bots, **more}


class Table:
    def __init__(self, data, content):
        self.store = GameStore(data, OPENERS)
        self.app = create_app(self.store, content, Random(0))
        self._driver = BotDriver(self.store, count(step=100).__next__)

    def start(self, request):
        return Visitor.starting(self.app, request)

    def phone(self, game_id, seat):
        return Visitor(self.app, game_id, is_host=False).sit(seat)

    def let_bots_move(self):
        while self._driver.make_due_moves() is not None:
            pass

    def draft(self, *phones):
        """Each keeps the first card of every hand."""
        for _ in range(7):
            for phone in phones:
                pick(phone)
            self.let_bots_move()

    def reach_play(self, *phones):
        self.draft(*phones)
        for phone in phones:
            build(phone)

    def pass_to_the_end(self, phone):
        """For the one person in a game."""
        self.let_bots_move()
        while not (view := phone.view)["finished"]:
            if view["phase"] == "forced":
                phone.do("attempt", seat=view["seat"], play=named(view["forced"][0]))
            else:
                phone.do("claim" if view["phase"] == "play" else "agree", seat=view["seat"])
            self.let_bots_move()


def pick(phone, keep=True):
    view = phone.view
    return phone.do("pick", seat=view["seat"], card=view["hand"][0], keep=keep)


def builder(phone, status=200, **question):
    return phone.post(f"/api/zendo/tree/{phone.id}", question, status)


def build(phone):
    tree = builder(phone, suggest=True)
    summary = tree["reading"] if tree["whole"] else ""
    return phone.do("summarise", seat=phone.view["seat"], summary=summary)


def named(play):
    return f"{play['colour']} {play['space']}"
