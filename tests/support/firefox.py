"""Drives Debian's Firefox by WebDriver BiDi. Playwright can drive only a build of its own."""

import asyncio
import json
import os
import subprocess
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from tools.programs import installed
from tools.pty import PATIENCE_SECONDS

PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
"""These leave the browser nothing to talk to but the address that it is given."""
READ_SCREEN = """(() => {
    const xterm = document.querySelector("#terminal")?.xterm;
    if (!xterm) return JSON.stringify({ lines: [] });
    const { x, y, width, height } = xterm.element.querySelector(".xterm-screen").getBoundingClientRect();
    const lines = Array.from({ length: xterm.rows }, (_, row) => xterm.buffer.active.getLine(row).translateToString());
    return JSON.stringify({ lines, x, y, width: width / xterm.cols, height: height / xterm.rows });
})()"""


async def eventually(attempt):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (result := await attempt()):
            await asyncio.sleep(0.05)
    return result


class Firefox:
    """This is one tab of the browser."""

    def __init__(self, socket):
        self._socket = socket
        self._numbers = count()
        self.errors = []

    async def start(self):
        await self.command("session.new", capabilities={})
        await self.command("session.subscribe", events=["log.entryAdded"])
        # In the first tab the address bar keeps the focus, so Enter would press no button.
        self.tab = (await self.command("browsingContext.create", type="tab"))["context"]
        return self

    async def command(self, method, **parameters):
        """Return None if the page was replaced under the command, as by a reload."""
        number = next(self._numbers)
        await self._socket.send_json({"id": number, "method": method, "params": parameters})
        while (message := await self._socket.receive_json(timeout=PATIENCE_SECONDS)).get("id") != number:
            if message["params"].get("type") == "javascript" and message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        if message.get("error") == "no such frame":
            return None
        assert message["type"] == "success", message
        return message["result"]

    async def open(self, url):
        await self.command("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    async def evaluate(self, expression):
        answer = await self.command(
            "script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=False
        )
        assert answer is None or answer["type"] == "success", answer
        return answer and answer["result"].get("value")

    async def see(self, text):
        """Wait for the text, and return the middle of its first letter where it is lowest on the screen."""

        async def find():
            screen = json.loads(await self.evaluate(READ_SCREEN))
            for row, line in reversed(list(enumerate(screen["lines"]))):
                if text in line:
                    x = screen["x"] + (line.index(text) + 0.5) * screen["width"]
                    return {"x": round(x), "y": round(screen["y"] + (row + 0.5) * screen["height"])}
            return None

        return await eventually(find)

    async def click(self, text):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self._perform("pointer", [{"type": "pointerMove", **await self.see(text)}, *press])

    async def type(self, keys):
        await self._perform("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    async def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        await self.command("input.performActions", context=self.tab, actions=[source])


@asynccontextmanager
async def launch_firefox(home):
    profile = home / "profile"
    profile.mkdir(parents=True)
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [installed("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile]
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    address_file = profile / "WebDriverBiDiServer.json"

    async def read_address():
        return address_file.exists() and address_file.read_text()

    with subprocess.Popen([*command, "--remote-debugging-port", "0", "about:blank"], env=environment) as process:
        try:
            port = json.loads(await eventually(read_address))["ws_port"]
            async with aiohttp.ClientSession() as http, http.ws_connect(f"ws://127.0.0.1:{port}/session") as socket:
                yield await Firefox(socket).start()
        finally:
            process.kill()
