"""These tests play in a real Chromium. They share it, so nothing here may run an event loop of its own."""

import base64
import re
from itertools import product

import pytest
from playwright.sync_api import expect, sync_playwright

from lastcard.storage.record import open_file
from tests.support.browser import PHONE, Tab, launch_chromium
from tests.support.hosting import CODE, store_table
from tests.support.pty import PATIENCE_SECONDS
from tests.support.setups import position
from tests.support.ssh import free_port

SECRET = "5" * 64
SCALE = 1.25
"""Seams show most where a cell is not a whole number of pixels."""
LAPTOP = {"viewport": {"width": 900, "height": 500}}
TRY_TO_PLAY = """url => new Promise(resolve => {
    const socket = new WebSocket(url);
    socket.onopen = () => resolve("opened");
    socket.onerror = () => resolve("refused");
})"""
COLOURS_OF_COLUMNS = """async ([png, columns]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), c => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return columns.map(([x, y, height]) => [...new Uint32Array(canvas.getImageData(x, y, 1, height).data.buffer)]);
}"""

expect.set_options(timeout=1000 * PATIENCE_SECONDS)


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    with sync_playwright() as playwright:
        yield launch_chromium(playwright, home=tmp_path_factory.mktemp("chromium"))


def cards_ever_shown(client):
    without_escapes = re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", " ", client.raw.decode())
    return set(re.findall(r"\b(?:R[12346]|G7|Y8)\b", without_escapes))


def is_drawn_without_seams(tab, cell_height):
    """Wherever a half block meets its own colour in the next row, every pixel across the joint has that colour."""
    rows, columns, expected = tab.screen.buffer, [], []
    left, top = tab.point_at(0, 0)
    cell_width = tab.point_at(1, 0)[0] - left
    for y, x in product(range(tab.screen.lines - 1), range(tab.screen.columns)):
        upper, lower = rows[y][x], rows[y + 1][x]
        above = upper.fg if upper.data == "▄" else upper.bg
        below = lower.fg if lower.data == "▀" else lower.bg
        if above == below and upper.data + lower.data in ("▀▀", "▀▄", "▄▀", "▄▄", "▀ ", "▄ ", " ▀", " ▄"):
            start = (left + x * cell_width, top + (y + 0.2) * cell_height, 0.6 * cell_height)
            columns.append([round(SCALE * length) for length in start])
            expected.append({int.from_bytes(bytes.fromhex(f"{above}ff"), "little")})
    png = base64.b64encode(tab.page.screenshot()).decode()
    drawn = [set(colours) for colours in tab.page.evaluate(COLOURS_OF_COLUMNS, [png, columns])]
    return len(expected) > 50 and drawn == expected


def test_a_browser_and_openssh_finish_a_match_by_clicking_and_see_only_their_own_cards(server, chromium):
    people = {"Bob": server.add_player("Bob", SECRET), "Ann": server.add_player("Ann")}
    match = position("R1 R2 R3", "R4 R6 G7 Y8", discard="R5", draw="B2 B3 B4 B6", target=1)
    store_table(server.data, match, people)
    port = free_port()
    server.start("--web-port", port)
    with Tab(chromium, **LAPTOP) as bob:
        bob.context.add_cookies([{"name": "lastcard", "value": SECRET, "url": server.url}])
        bob.open(server.url).click("RETURN")
        ann = server.connect("Ann")
        ann.click("RETURN")
        bob.see("Your turn")
        bob.click("R1")
        ann.see("Your turn")
        ann.click("R4")
        bob.see("Ann plays R4")

        bob.reload()
        bob.see("Your turn")
        assert bob.page.url == f"{server.url}/t/{CODE}"
        assert cards_ever_shown(bob) == {"R1", "R2", "R3", "R4"}
        assert cards_ever_shown(ann) == {"R1", "R4", "R6", "G7", "Y8"}

        server.kill()
        expect(bob.page.locator("#news")).to_contain_text("The link has dropped")
        bob.clear()
        server.start("--web-port", port)
        ann = server.connect("Ann")
        ann.click("RETURN")
        bob.see("Your turn")
        bob.click(" ONE ")
        bob.click("R2")
        ann.see("Your turn")
        ann.click("R6")
        bob.see("Ann plays R6")
        assert not cards_ever_shown(bob) & {"G7", "Y8"} and "R3" not in cards_ever_shown(ann)
        bob.click("R3")
        for player in (bob, ann):
            player.see("people again?")
        assert not bob.errors
    record = open_file(next(server.data.glob(f"players/{people['Bob']}/matches/finished/*.json")))
    assert record.seat == 0 and list(record.match.winners) == [0]


def test_the_page_is_our_own_and_passes_on_the_whole_mouse_and_no_other_page_gets_in(server, chromium):
    server.start("--web-port", 0)
    with Tab(chromium, **LAPTOP, device_scale_factor=SCALE) as tab:
        page = tab.page
        tab.open(f"{server.url}/?ping={server.url}/pinged&delay=1").see("CRAZY EIGHTS")
        assert page.title() == "Lastcard" and page.request.get(f"{server.url}/page/icon.svg").ok
        assert all(url.startswith(server.url) and not url.endswith("/pinged") for url in tab.requested[1:])
        (cookie,) = tab.context.cookies()
        assert cookie["httpOnly"] and cookie["sameSite"] == "Lax" and page.evaluate("document.cookie") == ""

        screen = page.locator(".xterm-screen").bounding_box()
        cell_width, cell_height = screen["width"] / tab.screen.columns, screen["height"] / tab.screen.lines
        assert 900 - cell_width <= screen["width"] <= 900 and 500 - cell_height <= screen["height"] <= 500
        tab.until(lambda: is_drawn_without_seams(tab, cell_height))

        page.mouse.move(*tab.point_at(3, 2))
        page.mouse.click(*tab.point_at(3, 2), button="right")
        tab.until(lambda: {"\x1b[<35;4;3M", "\x1b[<2;4;3M", "\x1b[<2;4;3m"} <= set(tab.sent))
        page.keyboard.press("x")
        expect(page).to_have_title("MS-DOS Prompt")
        page.keyboard.press("Space")
        expect(page).to_have_title("Lastcard")

        page.keyboard.press("k")
        tab.see("hand 1")
        tab.reload()
        tab.see("hand 1")
        page.keyboard.press("Control+c")
        tab.click("YES")
        expect(page.locator("#news")).to_have_text("Thanks for playing.")
        assert not tab.errors

        # The same server under another name is another origin, and no policy of ours comes with this page.
        elsewhere = server.url.replace("127.0.0.1", "localhost")
        with Tab(chromium, bypass_csp=True) as stranger:
            stranger.open(f"{elsewhere}/page/FONT-LICENSE.txt")
            socket_url = f"{server.url.replace('http', 'ws')}/ws/?width=80&height=24"
            assert stranger.page.evaluate(TRY_TO_PLAY, socket_url) == "refused"
        assert "its page is not at" in server.log.read_text()


def test_a_phone_follows_an_invitation_types_a_name_and_is_joined_to_a_key(server, chromium):
    server.add_player("Ann")
    server.add_player("Cy")
    server.start("--web-port", 0)
    ann = server.connect("Ann")
    for label in ("LOBBY", "NEW TABLE", "OPEN"):
        ann.click(label)
    code = ann.until(lambda: re.search(r"\b[B-DF-HJ-NP-TV-Z]{6}\b", ann.text))[0]
    with Tab(chromium, **PHONE) as phone:
        page = phone.page
        phone.open(f"{server.url}/t/{code.lower()}").see("Name")
        x, y = phone.find("Name")
        phone.click_at(x + 20, y)
        page.get_by_label("Name").fill("Zoë <b>")
        page.locator("#typing").get_by_text("Done").tap()
        phone.see("Zoë <b>")
        x, y = phone.find("JOIN")
        phone.click_at(x, y + 1)  # A finger may miss by a row.
        ann.see("Zoë <b>")

        cy = server.connect("Cy")
        cy.click("Options")
        cy.click("BROWSER")
        join_code = cy.until(lambda: re.search(r"[A-Z]{4}-[A-Z]{4}", cy.text))[0]
        phone.open(server.url).click("Options")
        phone.click("SSH KEY")
        page.get_by_label("Code", exact=True).fill(join_code.lower())
        page.get_by_role("button", name="Join").tap()
        expect(page.locator("#join")).to_contain_text("This browser is joined")
        with page.expect_event("websocket"):
            page.locator("#join").get_by_role("button", name="Play").tap()
        phone.see("Your seat is waiting")
        assert not phone.errors
    server.connect("Cy").see("Your seat is waiting")
    assert {home.name for home in server.data.glob("players/*")} == {server.identity("Ann"), server.identity("Cy")}
