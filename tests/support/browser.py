"""Drives Chromium. The page draws on a canvas, so its screen is read from the bytes that reach its socket."""

import json
import os
import time
from urllib.parse import parse_qs, urlsplit

from tools.programs import installed
from tools.pty import PATIENCE_SECONDS, Display

ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
UNWANTED_FEATURES = (
    # Each new window would draw the menus of its address bar, as two pages that cost more than ours.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Our list takes the place of Playwright's, which has these.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)
PHONE = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}


def launch_chromium(playwright, home):
    path = installed("chromium", "chromium-browser")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
    flags = ["--disable-gpu", "--disable-3d-apis", "--disable-quic", "--disable-background-networking", ONLY_LOOPBACK]
    flags.append(f"--disable-features={','.join(UNWANTED_FEATURES)}")
    return playwright.chromium.launch(executable_path=path, args=flags, env=environment)


class Tab(Display):
    """This is one person's page, in a browser profile of its own."""

    def __init__(self, browser, **device):
        super().__init__()
        self.context = browser.new_context(**device)
        self.context.set_default_timeout(1000 * PATIENCE_SECONDS)
        self.page = self.context.new_page()
        self.requested = []
        self.errors = []
        self.sent = []
        self._has_touch = device.get("has_touch", False)
        self.page.on("request", lambda request: self.requested.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("websocket", self._follow)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()

    def open(self, url):
        self.clear()
        self.page.goto(url)
        return self

    def reload(self):
        with self.page.expect_event("websocket"):
            self.page.reload()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Gave up waiting. The screen shows:\n{self.text}\n{self.errors}"
            self.read()
        return result

    def read(self):
        self.page.wait_for_timeout(20)  # Playwright delivers its events while it waits.

    def see(self, *texts):
        return self.until(lambda: self.whole and next((text for text in texts if self.shows(text)), None))

    def point_at(self, x, y):
        """Return the middle of a cell, in the page's pixels."""
        box = self.page.locator(".xterm-screen").bounding_box()
        width, height = box["width"] / self.screen.columns, box["height"] / self.screen.lines
        return box["x"] + (x + 0.5) * width, box["y"] + (y + 0.5) * height

    def click_at(self, x, y):
        self.keep_apart("click", x, y)
        if self._has_touch:
            self.page.touchscreen.tap(*self.point_at(x, y))
        else:
            self.page.mouse.click(*self.point_at(x, y))

    def click(self, text):
        self.until(lambda: self.whole and text in self.text)
        self.click_at(*self.find(text))

    def _follow(self, socket):
        size = parse_qs(urlsplit(socket.url).query)
        self.clear()
        self.screen.resize(int(size["height"][0]), int(size["width"][0]))
        socket.on("framereceived", self._received)
        socket.on("framesent", self._sent)

    def _received(self, message):
        if isinstance(message, bytes):
            self.feed(message)

    def _sent(self, message):
        kind, *details = json.loads(message)
        if kind == "stdin":
            self.sent.append(details[0])
        elif kind == "resize":
            self.screen.resize(details[0]["height"], details[0]["width"])
