"""aiohttp limits neither the number of its connections, nor their time, nor their traffic. This does."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from lastcard.room.addresses import WebOptions
from lastcard.server.admission import Admission, Arrival
from lastcard.server.limits import TRAFFIC_BURST_BYTES, TRAFFIC_BYTES_PER_SECOND, Limits, TokenBucket
from lastcard.server.web.trust import is_proxy

MAX_LOADING = 400
MAX_LOADING_PER_ADDRESS = 120
"""A browser loads the page over six connections, and a household may open a link all at once."""


class LoadingRoom:
    """The count of connections that do not play yet. The proxy brings many people, so it is counted apart."""

    def __init__(self, limits: Limits, options: WebOptions) -> None:
        self.limits = limits
        self._options = options
        self._direct = Admission(replace(limits, connections=MAX_LOADING, per_address=MAX_LOADING_PER_ADDRESS))
        self._proxied = Admission(replace(limits, connections=MAX_LOADING, per_address=MAX_LOADING))

    def admission_for(self, peer: str) -> Admission:
        return self._proxied if is_proxy(peer, self._options) else self._direct


class LimitedConnection(asyncio.Protocol):
    """A guard between a socket and aiohttp's protocol, which passes on what is within the limits."""

    def __init__(self, http: asyncio.Protocol, room: LoadingRoom) -> None:
        self._http = http
        self._room = room
        self._traffic = TokenBucket(TRAFFIC_BYTES_PER_SECOND, TRAFFIC_BURST_BYTES)
        self._is_flooded = False
        self._arrival: Arrival | None = None

    def start_playing(self, on_flood: Callable[[], None]) -> None:
        """From now on, the limits of a player hold in place of those of a page that is loading."""
        self._stop_loading()
        self._on_flood = on_flood

    def _stop_loading(self) -> None:
        self._timer.cancel()
        if self._arrival is not None:
            self._admission.leave(self._arrival)
            self._arrival = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._on_flood = transport.abort
        peer, *_ = transport.get_extra_info("peername") or ["0.0.0.0"]
        self._admission = self._room.admission_for(peer)
        self._arrival = self._admission.arrive(peer)
        self._timer = asyncio.get_running_loop().call_later(self._room.limits.login_seconds, transport.abort)
        self._http.connection_made(transport)
        if self._arrival.refusal:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_loading()
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_flooded:
            return
        if self._traffic.spend(len(data)):
            self._http.data_received(data)
        else:
            self._is_flooded = True
            self._on_flood()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
