"""Speaks to the door for browsers as the page does, with no browser."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Self

import aiohttp

from tools.pty import PATIENCE_SECONDS, Display


class WebPlayer(Display):
    """A player on a WebSocket, and what their page shows."""

    def __init__(self, http: aiohttp.ClientSession, url: str, secret: str | None = None, **headers: str) -> None:
        super().__init__()
        self._http = http
        self._url = url
        self.secret = secrets.token_hex(32) if secret is None else secret
        self.cookie_name = "lastcard"
        self._headers = {"Origin": url} | {name.replace("_", "-"): value for name, value in headers.items()}

    @property
    def headers(self) -> dict[str, str]:
        return {**self._headers, "Cookie": f"{self.cookie_name}={self.secret}"}

    async def connect(self, place: str = "", size: tuple[int, int] = (80, 24)) -> Self:
        self.clear()
        url = f"{self._url}/ws/{place}?width={size[0]}&height={size[1]}"
        self.socket = await self._http.ws_connect(url, headers=self.headers)
        return self

    async def send(self, keys: str) -> None:
        await self.socket.send_json(["stdin", keys])

    async def see(self, text: str) -> Self:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not self.shows(text):
                message = await self.socket.receive()
                assert message.type is aiohttp.WSMsgType.BINARY, f"{message} came after:\n{self.text}"
                self.feed(message.data)
        return self

    async def goodbye(self) -> str | None:
        """Wait for the game to end, and return the reason."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.TEXT and message.json()[0] == "goodbye":
                    await self.socket.close()
                    return str(message.json()[1]["reason"])
        return None

    async def join(self, code: str) -> str:
        """Type a code, and return the answer."""
        return await self._post("join", code)

    async def load_page(self) -> Self:
        """Ask for a cookie, as the page does before it plays."""
        await self._post("cookie")
        return self

    async def _post(self, path: str, body: str | None = None) -> str:
        async with self._http.post(f"{self._url}/{path}", data=body, headers=self.headers) as response:
            for name, cookie in response.cookies.items():
                self.cookie_name, self.secret = name, cookie.value
            return await response.text()


@asynccontextmanager
async def web_session() -> AsyncIterator[aiohttp.ClientSession]:
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as http:
        yield http
