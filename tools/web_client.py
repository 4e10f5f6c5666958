"""Speaks to the door for browsers as the page does, with no browser."""

import asyncio
import secrets
from contextlib import asynccontextmanager

import aiohttp

from tools.pty import PATIENCE_SECONDS, Display


class WebPlayer(Display):
    def __init__(self, http, url, secret=None, **headers):
        super().__init__()
        self._http = http
        self._url = url
        self.secret = secrets.token_hex(32) if secret is None else secret
        self.cookie_name = "lastcard"
        self._headers = {"Origin": url} | {name.replace("_", "-"): value for name, value in headers.items()}

    @property
    def headers(self):
        return {**self._headers, "Cookie": f"{self.cookie_name}={self.secret}"}

    async def connect(self, place="", size=(80, 24)):
        self.clear()
        url = f"{self._url}/ws/{place}?width={size[0]}&height={size[1]}"
        self.socket = await self._http.ws_connect(url, headers=self.headers)
        return self

    async def send(self, keys):
        await self.socket.send_json(["stdin", keys])

    async def see(self, text):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not self.shows(text):
                message = await self.socket.receive()
                assert message.type is aiohttp.WSMsgType.BINARY, f"{message} came after:\n{self.text}"
                self.feed(message.data)
        return self

    async def goodbye(self):
        """Wait for the game to end, and return the reason."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.TEXT and message.json()[0] == "goodbye":
                    await self.socket.close()
                    return message.json()[1]["reason"]
        return None

    async def join(self, code):
        """Type a code, and return the answer."""
        return await self._post("join", code)

    async def load_page(self):
        """Ask for a cookie, as the page does before it plays."""
        await self._post("cookie")
        return self

    async def _post(self, path, body=None):
        async with self._http.post(f"{self._url}/{path}", data=body, headers=self.headers) as response:
            for name, cookie in response.cookies.items():
                self.cookie_name, self.secret = name, cookie.value
            return await response.text()


@asynccontextmanager
async def web_session():
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as http:
        yield http
