"""These tests play in a real Chromium. They share it, so nothing here may run an event loop of its own."""

import base64
import re
from datetime import UTC, datetime
from itertools import product
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect, sync_playwright

from lastcard.storage.record import open_file
from tests.support.browser import PHONE, Tab, launch_chromium
from tools.hosting import CODE, store_table
from tools.pty import PATIENCE_SECONDS
from tools.setups import position
from tools.ssh import free_port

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
IS_TAKEN = """key => !document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })
)"""
BROWSER_KEYS = [
    {"key": "F5", "keyCode": 116},
    {"key": "F11", "keyCode": 122},
    {"key": "r", "keyCode": 82, "ctrlKey": True},
]
LONG_MESSAGE = "Sorry, somebody is knocking downstairs, so please wait until afterwards"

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


def seat_bob_against_ann(server, tab, **options):
    people = {"Bob": server.add_player("Bob", SECRET), "Ann": server.add_player("Ann")}
    store_table(server.data, position("R1 R2 R3", "R4 R6 G7 Y8", discard="R5", draw="B2 B3 B4 B6"), people, **options)
    server.start("--web-port", free_port())
    tab.context.add_cookies([{"name": "lastcard", "value": SECRET, "url": server.url}])
    tab.open(f"{server.url}/t/{CODE}")


def test_the_keyboard_alone_reaches_plain_text_and_plays_in_it(server, chromium):
    with Tab(chromium, **LAPTOP) as tab:
        page = tab.page
        seat_bob_against_ann(server, tab)
        tab.see("Your turn")
        page.keyboard.press("Tab")
        expect(page.get_by_role("button", name="Plain text")).to_be_focused()
        page.keyboard.press("Enter")
        log = page.get_by_role("log")
        expect(log).to_contain_text("red 3", ignore_case=True)
        expect(page.get_by_label("Your answer")).to_be_focused()
        for line in ("<b>", "r2"):
            page.keyboard.type(f"{line}\n")
            expect(log).to_contain_text(line)
        expect(log).to_contain_text("You play red 2", ignore_case=True)
        assert not log.locator("b").count() and "\x1b" not in log.inner_text()

        page.reload()
        expect(log).to_contain_text("Your seat with Ann is waiting")
        page.get_by_role("button", name="Show pictures").press("Enter")
        tab.see("RETURN")
        page.keyboard.press("Alt+p")
        expect(log).to_be_visible()
        assert not tab.errors


def test_the_boss_key_outlasts_a_dropped_link_and_covers_the_pages_own_forms(server, chromium):
    with Tab(chromium, **LAPTOP) as tab:
        page, prompt = tab.page, tab.page.locator("#boss")
        seat_bob_against_ann(server, tab)
        tab.see("Your turn")
        page.keyboard.press("F9")
        tab.see("C:\\>dir")
        page.keyboard.press("d")
        tab.see("Your turn")
        assert "d" not in tab.sent

        page.keyboard.press("x")
        expect(page).to_have_title("MS-DOS Prompt")
        server.kill()
        expect(prompt).to_be_visible()
        server.start("--web-port", urlsplit(server.url).port)
        expect(page).to_have_title("MS-DOS Prompt")
        tab.clear()
        page.keyboard.press("Space")
        tab.see("Your turn")

        tab.open(f"{server.url}/join")
        page.get_by_label("Code", exact=True).press_sequentially("bx")
        page.keyboard.press("F9")
        expect(prompt).to_be_visible()
        page.keyboard.type("cd")
        expect(page.get_by_label("Code", exact=True)).to_have_value("bxd")
        assert not tab.errors


def test_the_browser_keeps_its_keys_and_its_time_zone_and_a_bad_link_says_what_is_wrong(server, chromium):
    server.start("--web-port", 0)
    # At any hour, one of these is on another day than Greenwich.
    zone = "Pacific/Kiritimati" if datetime.now(UTC).hour >= 10 else "Pacific/Pago_Pago"
    with Tab(chromium, **LAPTOP, timezone_id=zone) as tab:
        page = tab.page
        for ending, fault in [("/ABC", "cut short.*ends in ABC"), ("", "cut short"), ("/BCDFGHJ", "mistyped")]:
            tab.open(f"{server.url}/t{ending}")
            expect(page.locator("#news")).to_contain_text(re.compile(fault))
        page.get_by_role("button", name="front page").click()
        tab.see("CRAZY EIGHTS")
        assert [page.evaluate(IS_TAKEN, key) for key in BROWSER_KEYS] == [False] * len(BROWSER_KEYS)
        assert page.evaluate(IS_TAKEN, {"key": "F4", "keyCode": 115})
        page.keyboard.press("x")
        tab.see(f"{datetime.now(ZoneInfo(zone)):%m-%d-%y}")


def test_a_phone_is_refitted_as_it_turns_and_is_told_of_no_keys(server, chromium):
    with Tab(chromium, **PHONE) as phone:
        page = phone.page
        seat_bob_against_ann(server, phone, public=False)
        phone.see("Tap a card")
        ann = server.connect("Ann")
        ann.click("RETURN")
        ann.click("Chat")
        ann.see("Type a short")
        ann.send(f"{LONG_MESSAGE}\r")
        phone.until(lambda: all(word in phone.text for word in LONG_MESSAGE.split()))

        x, y = phone.find("Invite")
        phone.click_at(x, y + 1)
        phone.see(f"/t/{CODE}")
        assert "ssh" not in phone.text
        phone.click("BACK")
        phone.click("Help")
        phone.click("Tables")
        phone.see("Inviting")
        assert not re.search(r"SSH|Keys|Esc|key goes", phone.text)
        phone.click("Back")

        page.set_viewport_size({"width": 640, "height": 240})
        phone.until(lambda: phone.screen.columns > 72 and phone.screen.lines >= 16 and phone.shows("Tap a card"))
        page.get_by_role("button", name="Hide").tap()
        expect(page).to_have_title("MS-DOS Prompt")
        phone.see("C:\\>")
        page.locator("#boss").tap()
        phone.see("Tap a card")
        assert not phone.errors

    with Tab(chromium, **PHONE) as newcomer:
        newcomer.open(f"{server.url}/t/{CODE}").see("Play ONE with Bob and Ann")
        x, y = newcomer.find("Name")
        newcomer.click_at(x + 20, y)
        newcomer.page.get_by_label("Name").fill("Cy")
        newcomer.page.locator("#typing").get_by_text("Done").tap()
        newcomer.see("Cy")
        newcomer.click("WATCH")
        newcomer.see("You are watching")
        newcomer.click("Chat")
        newcomer.until(lambda: all(word in newcomer.text for word in LONG_MESSAGE.split()))
        newcomer.see("Only those with a seat")
        newcomer.until(lambda: any('"Cy"' in path.read_text() for path in server.data.glob("players/*/settings.toml")))
