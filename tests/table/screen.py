"""A page in a real browser, worked by the names that a player sees."""

from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 760}}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
SIDEWAYS_PHONE = PHONE | {"viewport": {"width": 800, "height": 360}}
ZOOMED_PHONE = PHONE | {"viewport": {"width": 180, "height": 320}, "device_scale_factor": 2}
"""A small phone at 200%."""

_MOST_TABS = 80
_HAS_FOCUS = "control => control.isConnected ? control === document.activeElement : null"
# The full report takes longer to write and to hand over than the checks take to run.
_AXE_FAULTS = """async () => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
}"""


class Screen:
    def __init__(self, page, address):
        self.page = page
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note)
        page.goto(address)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def space(self, name):
        return self.page.get_by_role("button", name=f"{name}: ")

    def tap(self, *names):
        for name in names:
            self.click(self.button(name))

    def click(self, control):
        # A click is lost if the answer to the one before redraws the control under it.
        expect(self.page.locator('[aria-busy="true"]')).to_have_count(0)
        control.click()

    def follow(self, link):
        self.page.get_by_role("link", name=link).click()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def sees(self, text):
        expect(self.page.locator("main, dialog").get_by_text(text).first).to_be_visible()
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.width

    def passes_axe(self):
        self.page.mouse.move(0, 0)
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        assert self.page.evaluate(_AXE_FAULTS) == []

    @property
    def width(self):
        return self.page.viewport_size["width"]

    @contextmanager
    def moving(self):
        """Waits until what the block does has been saved and drawn."""
        game = self.page.locator("[data-version]")
        before = game.get_attribute("data-version")
        yield
        expect(game).not_to_have_attribute("data-version", before)

    def move(self, name):
        with self.moving():
            self.tap(name)

    def send(self, moves):
        """Sets a scene in VogonZendo without the taps. By default, the seat in turn moves."""
        address = self.page.url.replace("#/game/", "api/games/")
        view = self.page.request.get(address).json()
        for move in moves:
            data = {"seat": view["turn"], "version": view["version"]} | move
            answer = self.page.request.post(address, data=data)
            assert answer.ok, answer.text()
            view = answer.json()
        expect(self.page.locator(f'[data-version="{view["version"]}"]')).to_be_visible()

    def play(self, play):
        colour, _, space = play.rpartition(" ")
        with self.moving():
            self.tap(colour)
            self.click(self.space(space))

    def start(self, game, names, where="With the printed kit", **choices):
        self.follow(f"Play {game}")
        expect(self.button("Start the game")).to_be_visible()
        for choice in self.page.get_by_role("radio", name=where).all():
            choice.check()
        for number, name in enumerate(names, 1):
            self.fill(f"Player {number}", name)
        for label, choice in choices.items():
            self.page.get_by_label(label).select_option(label=choice)
        self.tap("Start the game")

    def start_zendo(self, names, rule="Rival Colours"):
        self.start("VogonZendo", names, **{"Official rule": rule, "Who starts": "Player 1"})
        expect(self.page.locator("[data-version]")).to_be_visible()

    def join(self, name, dealt_here=False):
        self.page.locator("a.saved").first.click()
        self.sit(name, dealt_here)

    def sit(self, name, dealt_here=False):
        self.tap(name, *[f"I am {name}"] * dealt_here)
        expect(self.button(f"Seat: {name}")).to_be_visible()

    def type_tree(self, name, text):
        self.tap(f"Enter {name}’s tree")
        self.fill("Or type it", text)
        self.tap("Read")
        expect(self.button("Clear")).to_be_visible()
        self.lay_out()

    def lay_out(self):
        self.tap("Lay it out")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def download(self):
        self.tap("More")
        with self.page.expect_download() as download:
            self.follow("Download the record")
        self.tap("Close")
        return download.value.path()

    def tab_to(self, control):
        expect(control).to_be_enabled()
        found = control.element_handle()  # Finding it by name is slow, so not after every Tab.
        for _ in range(_MOST_TABS):
            while (has_focus := found.evaluate(_HAS_FOCUS)) is None:
                found = control.element_handle()
            if has_focus:
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"the Tab key never reaches {control}")

    def enter_on(self, control):
        self.tab_to(control)
        self.page.keyboard.press("Enter")

    def _note(self, message):
        # A refusal is an answer with a status of 400 or so, which the browser logs.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)
