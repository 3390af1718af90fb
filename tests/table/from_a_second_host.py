"""A phone joins from another host. `make lan-check` makes both hosts, and runs this on one."""

import io
import os
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.table.chromium import installed_chromium
from tests.table.clover.on_phones import drag, write_clues
from tests.table.fixtures import PATIENCE_MS
from tests.table.screen import LAPTOP, SMALL_PHONE, Screen

POST = """async ([path, body]) => {
    const headers = { "Content-Type": "application/json" };
    const answer = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
    return [answer.status, (await answer.json()).message];
}"""


@pytest.fixture
def phone_page(browser, tmp_path):
    """In a second Chromium, all of whose processes are on the phone's host."""
    launcher = tmp_path / "chromium"
    namespace = os.environ["PHONE_NAMESPACE"]
    launcher.write_text(f'#!/bin/sh\nexec ip netns exec {namespace} {installed_chromium()} "$@"\n')
    launcher.chmod(0o700)
    options = ["--disable-gpu", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=launcher, args=options) as chromium:
        page = chromium.new_page(**SMALL_PHONE)
        page.set_default_timeout(PATIENCE_MS)
        yield page


def scan(screen):
    """What a camera reads off the QR code, as it is drawn."""
    code = screen.page.get_by_alt_text("QR code")
    code.evaluate("picture => picture.decode()")
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    return found.text


def test_a_phone_joins_by_the_qr_code_as_a_guest(start_table, open_screen, phone_page):
    table = start_table("--lan")
    laptop = open_screen(table.address, LAPTOP)
    laptop.start("So Clover!", ["Ada", "Bo"], where="On screen")
    expect(laptop.button("Ada")).to_be_visible()
    invitation = scan(laptop)
    host = urlsplit(invitation).netloc
    assert host == f"{os.environ['LAPTOP_ADDRESS']}:{table.port}"
    game = f"/api/games/{laptop.page.url.rpartition('/')[2]}"
    laptop.sit("Ada", dealt_here=True)

    for path in (game, "/invitation.svg", "/?key=guessed", "/"):
        assert phone_page.goto(f"http://{host}{path}").status == 403
    expect(phone_page.get_by_text("scan the QR code")).to_be_visible()

    phone = Screen(phone_page, invitation)
    # Browsers keep some features for HTTPS and loopback, so only here do the pages go without.
    assert not phone_page.evaluate("isSecureContext")
    phone.join("Bo", dealt_here=True)
    [word, *_], *_ = write_clues(laptop)
    write_clues(phone)
    phone.move("Solve Ada’s clover")
    drag(phone, word, 2)
    expect(laptop.page.locator(".card-space").nth(2)).to_contain_text(word)

    phone.tap("Seat: Bo")
    expect(phone.button("Give up Bo’s seat")).to_be_visible()
    expect(phone.button("Free Ada’s seat")).to_have_count(0)
    refusal = phone_page.evaluate(POST, [f"{game}/free", {"seat": 0}])
    assert refusal == [400, "Ada’s seat is held by another device"]
    laptop.tap("Seat: Ada", "Free Bo’s seat", "Free it")
    phone.sees("The host freed Bo’s seat.")
    assert phone.faults == []
