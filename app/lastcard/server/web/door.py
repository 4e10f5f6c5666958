"""The door serves the page, and decides whether a browser gets a game, and as whom."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from lastcard.engine.errors import LastcardError
from lastcard.room.addresses import WebOptions
from lastcard.server.identity import browser_identity
from lastcard.server.keys import load_host_key
from lastcard.server.state import ServerState
from lastcard.server.web import trust
from lastcard.server.web.channel import WebChannel, say_goodbye
from lastcard.server.web.connection import LimitedConnection, LoadingRoom
from lastcard.server.web.joined_browsers import JoinedBrowsers
from lastcard.server.web.surroundings import environment_for

log = logging.getLogger("lastcard")

PAGE = Path(__file__).parent / "page"
TERMINAL = Path(str(files("textual_serve") / "static"))
LOAD_WEBGL = b"this.terminal.loadAddon(this.webglAddon),"
"""The script loads this renderer only to replace it. With no WebGL it fails there, and draws the cards with seams."""
SHARE_TERMINAL = b"this.element.xterm=this.terminal,"
"""This takes its place, so that the page can change the size of the letters."""
HEADERS = {
    # The terminal script writes style elements of its own.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}
HEARTBEAT_SECONDS = 100
"""aiohttp waits half as long again for the answer, so a silent browser is dropped as late as a silent SSH client."""
MAX_BODY_BYTES = 1024

NO_COOKIE = "Lastcard knows you by a cookie, and this browser has not kept it. Please allow cookies for this site."
BAD_COOKIE = "This browser's cookie for the card room cannot be read. To start afresh, clear this site's cookies."
NOT_JOINED = "This card room is private. To come in, join this browser to an SSH key that its host has listed."
JOINING = "This browser is being joined to an SSH key. Play again, and your matches will all be there."
JOINED = "You now play as your SSH key, with one history."
JOINED_IN_PART = "You now play as your SSH key. The card room cannot save just now; your matches follow once it can."


class WebDoor:
    """The HTTP server for browsers: the page, its cookie, joins, and a WebSocket for each game."""

    def __init__(self, state: ServerState, options: WebOptions, joined: JoinedBrowsers) -> None:
        self._state = state
        self._options = options
        self._joined = joined
        fingerprint = load_host_key(state.folder.host_key).get_fingerprint()
        self._cookie = trust.RoomCookie(fingerprint, options, self._is_player)
        self._script = (TERMINAL / "js" / "textual.js").read_bytes().replace(LOAD_WEBGL, SHARE_TERMINAL)
        self._channels: set[WebChannel] = set()
        self._being_joined: set[str] = set()

    async def open(self, where: Mapping[str, Any]) -> asyncio.Server:
        """`where` has the arguments that tell asyncio where to listen."""
        app = web.Application(middlewares=[_one_request_to_a_connection], client_max_size=MAX_BODY_BYTES)
        app.on_response_prepare.append(_add_headers)
        app.add_routes(
            [
                web.get("/", self._page),
                web.get("/{place:t|w|match}", self._page),
                web.get("/{place:(t|w|match)/.*}", self._page),
                web.get("/join", self._page),
                web.post("/join", self._join),
                web.post("/cookie", self._give_cookie),
                web.get("/ws/", self._play),
                web.get("/ws/{place:[tw]/[A-Z]{6}|match/[-0-9A-Za-z]{1,64}}", self._play),
                web.static("/page", PAGE),
                web.static("/terminal/css", TERMINAL / "css"),
                web.get("/terminal/js/textual.js", self._terminal_script),
            ]
        )
        # An access log would hold table codes, and the error log a traceback for each malformed request.
        logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        http = runner.server
        assert http is not None
        room = LoadingRoom(self._state.limits, self._options)
        return await asyncio.get_running_loop().create_server(lambda: LimitedConnection(http(), room), **where)

    async def _page(self, request: web.Request) -> web.StreamResponse:
        return web.Response(body=(PAGE / "index.html").read_bytes(), content_type="text/html", charset="utf-8")

    async def _terminal_script(self, request: web.Request) -> web.StreamResponse:
        return web.Response(
            body=self._script, content_type="text/javascript", headers={"Cache-Control": "max-age=86400"}
        )

    async def _play(self, request: web.Request) -> web.StreamResponse:
        self._check_origin(request)
        columns, rows = _window_size(request)
        address = trust.address_of(request, self._options)
        transport = request.transport
        connection = transport.get_protocol() if transport else None
        if transport is None or not isinstance(connection, LimitedConnection):
            raise ConnectionResetError  # The browser has gone already.
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, compress=False)
        arrival = self._state.admission.arrive(address)
        try:
            if arrival.close_at_once:
                raise web.HTTPServiceUnavailable(text=arrival.refusal)
            await socket.prepare(request)
            identity = self._identity_of(request)
            if refusal := arrival.refusal or self._reason_to_refuse(request, identity, address):
                log.info("%s is turned away: %s", address, refusal)
                await say_goodbye(socket, refusal, must_join=refusal == NOT_JOINED)
            else:
                channel = WebChannel(self._state, socket, identity, address, request.match_info.get("place", ""))
                connection.start_playing(on_flood=channel.end_flood)
                self._channels.add(channel)
                try:
                    await channel.play(environment_for(request.query), columns, rows)
                finally:
                    self._channels.remove(channel)
            transport.abort()  # A browser that has stalled would otherwise keep its connection, uncounted.
        finally:
            self._state.admission.leave(arrival)
        return socket

    async def _give_cookie(self, request: web.Request) -> web.StreamResponse:
        """The page asks for this as it loads. A request from any other site could lack a cookie that is there."""
        self._check_origin(request)
        secret = self._cookie.secret_in(request)
        response = web.Response()
        if secret is None:
            if not self._cookie.is_in(request):
                self._cookie.give(response, trust.new_secret())
            return response
        browser = browser_identity(secret)
        if self._joined.has_missed_its_join(browser):
            return await self._answer_join(request, browser, typed="")
        if browser not in self._being_joined:  # Otherwise this answer could overwrite the join's.
            self._joined.note_arrival(browser)
            self._cookie.give(response, secret)
        return response

    async def _join(self, request: web.Request) -> web.StreamResponse:
        """The body is the code. The answer is a sentence for the player."""
        self._check_origin(request)
        secret = self._cookie.secret_in(request)
        if secret is None:
            raise web.HTTPForbidden(text=self._cookie_trouble(request))
        typed = (await request.read()).decode(errors="replace")
        return await self._answer_join(request, browser_identity(secret), typed)

    async def _answer_join(self, request: web.Request, browser: str, typed: str) -> web.StreamResponse:
        has_missed = self._joined.has_missed_its_join(browser)
        if browser in self._being_joined or (self._joined.is_joining(browser) and not has_missed):
            raise web.HTTPForbidden(text=JOINING)
        # The secret changes, so that whoever may have known the old one does not get the key's history too.
        new_secret = trust.new_secret()
        new_browser = browser_identity(new_secret)
        self._being_joined.add(browser)
        try:
            if has_missed:
                is_finished = await self._joined.renew(browser, new_browser)
            else:
                address, stop = trust.address_of(request, self._options), partial(self._stop_games, browser)
                is_finished = await self._joined.join(browser, new_browser, typed, address, stop)
            response = web.Response(text=JOINED if is_finished else JOINED_IN_PART)
            self._cookie.give(response, new_secret)
            response.force_close()
            await response.prepare(request)  # This raises if the browser has gone, and it then gets another chance.
            await response.write_eof()
            self._joined.note_arrival(new_browser)
        except LastcardError as error:
            raise web.HTTPForbidden(text=str(error)) from error
        finally:
            self._being_joined.discard(browser)
        return response

    async def _stop_games(self, browser: str) -> None:
        await asyncio.gather(*(channel.end(JOINING) for channel in self._channels if channel.identity == browser))

    def _is_player(self, secret: str) -> bool:
        browser = browser_identity(secret)
        has_home = self._state.folder.home(browser).is_dir()
        return has_home or self._joined.is_joining(browser) or bool(self._joined.key_of(browser))

    def _cookie_trouble(self, request: web.Request) -> str:
        return BAD_COOKIE if self._cookie.is_in(request) else NO_COOKIE

    def _identity_of(self, request: web.Request) -> str:
        secret = self._cookie.secret_in(request)
        if secret is None:
            return ""
        browser = browser_identity(secret)
        return browser if self._joined.is_joining(browser) else self._joined.key_of(browser) or browser

    def _reason_to_refuse(self, request: web.Request, identity: str, address: str) -> str | None:
        if not identity:
            return self._cookie_trouble(request)
        if self._joined.is_joining(identity):
            return JOINING
        listed = self._state.authorized_keys
        if listed is not None and not listed.allows(identity, address):
            return NOT_JOINED
        return None

    def _check_origin(self, request: web.Request) -> None:
        own_url = self._state.addresses.web
        if not trust.is_from_own_page(request, self._options, own_url):
            address = trust.address_of(request, self._options)
            log.info("%s is turned away: its page is not at %s. See --web-url.", address, own_url)
            raise web.HTTPForbidden(text=f"This card room's address is {own_url}")


def _window_size(request: web.Request) -> tuple[int, int]:
    try:
        return max(1, int(request.query["width"])), max(1, int(request.query["height"]))
    except (KeyError, ValueError) as error:
        raise web.HTTPBadRequest(text="The window's size is missing.") from error


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


@web.middleware
async def _one_request_to_a_connection(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    """A connection that was kept for later requests could run out of time in the middle of one."""
    response = await handler(request)
    response.force_close()
    return response


def _is_our_fault(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)
