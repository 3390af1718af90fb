"""WebKit, which is Safari's engine, in a window of a phone's size on a display that nobody sees."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.needs import skip_without
from tests.table.screen import SMALL_PHONE

_FIND = """
const [selector, name] = arguments;
const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const nameOf = (one) => one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent;
return [...layer.querySelectorAll(selector)].filter(
  (one) => one.getClientRects().length > 0 && !one.disabled && nameOf(one).includes(name)
);"""
# The driver would scroll no further than the page's edge, where a footer may lie.
_SCROLL_TO = """
const [control] = arguments;
const { x, y, width, height } = control.getBoundingClientRect();
if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
  control.scrollIntoView({ block: "center" });
}"""
_IS_STILL = """
return !document.querySelector('.tap-shield, [aria-busy="true"]')
  && document.getAnimations().every((one) => one.playState === "finished");"""
_NOTE_FAULTS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message ?? event.target.src), true);
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""


@contextmanager
def webkit(home):
    """The browser keeps its files in `home`."""
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not (program and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        skip_without(
            "WebKitGTK", "On Debian or Ubuntu, run: sudo apt-get install webkit2gtk-driver xvfb"
        )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    # The browser's own buttons would keep its window wider than a phone.
    (home / "gtk-3.0").mkdir(exist_ok=True)
    (home / "gtk-3.0/gtk.css").write_text("button, entry { min-width: 0; padding: 0; margin: 0 }")
    with _display() as display:
        folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
        plain = {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        environment = os.environ | folders | plain | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class WebKitScreen:
    """Like `Screen`, but a name may be any part of what the control is called."""

    def __init__(self, driver, address, patience_seconds, device=SMALL_PHONE):
        self.driver = driver
        redrawn = [StaleElementReferenceException]
        self._waiting = WebDriverWait(driver, patience_seconds, 0.05, redrawn)
        driver.get(address)
        self.run(_NOTE_FAULTS)
        self.resize(**device["viewport"])

    def resize(self, width, height):
        """The page is smaller than its window by the browser's own bars."""
        bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + bars[0], height + bars[1])
        size = "return [innerWidth, innerHeight]"
        self.until(lambda: self.run(size) == [width, height], f"a page of {width} × {height}")

    @property
    def faults(self):
        return self.run("return faults")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what):
        return self._waiting.until(lambda _: condition(), f"waited in vain for {what}")

    def all(self, selector, name=""):
        """Those that are shown and enabled, in the topmost sheet if one is open."""
        return self.run(_FIND, selector, name)

    def find(self, selector, name=""):
        return self.until(lambda: self.all(selector, name), f"{selector} “{name}”")[0]

    def settle(self):
        self.until(lambda: self.run(_IS_STILL), "the page to be still")

    def click(self, selector, name=""):
        def clicked():
            self.settle()
            control = self.find(selector, name)
            self.run(_SCROLL_TO, control)
            control.click()
            return True

        self.until(clicked, f"a click on “{name}”")

    def tap(self, *names):
        for name in names:
            self.click("a, button", name)

    def fill(self, label, text):
        self.find("input, textarea", label).send_keys(text)

    def choose(self, label, option):
        Select(self.find("select", label)).select_by_visible_text(option)

    def drag(self, source, target):
        """With real pointer events, which WebKit sends to whatever lies under the pointer."""
        self.settle()
        pointer = ActionChains(self.driver, duration=50).click_and_hold(source)
        pointer.move_by_offset(0, -12).move_to_element(target).release().perform()

    def sees(self, text):
        shown = "return document.body.innerText.replaceAll('\\n', '')"
        self.until(lambda: text in self.run(shown), f"“{text}”")
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")

    def has_in_sight(self, selector):
        self.settle()
        return self.run(
            """const boxes = [...arguments].map((one) => one.getBoundingClientRect());
            return boxes.length > 0 && boxes.every((box) => Math.min(
              box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) > -1);""",
            *self.all(selector),
        )

    @contextmanager
    def moving(self):
        """Waits until what the block does has been saved and drawn."""
        version = "return document.querySelector('[data-version]').dataset.version"
        before = self.run(version)
        yield
        self.until(lambda: self.run(version) != before, "the move to count")

    def move(self, name):
        with self.moving():
            self.tap(name)
