"""A request says which page made it, which address it came from and who is playing. This decides what to believe."""

import hashlib
import re
import secrets
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web

from lastcard.room.addresses import WebOptions
from lastcard.server.admission import parse_address, plain_address

COOKIE = "lastcard"
"""Up to version 2.0, every room used this name. Now it is only read, because another room may still need it."""
COOKIE_SECONDS = 400 * 24 * 3600
"""Browsers keep no cookie for longer. Each visit starts the time again."""
SECRET_BYTES = 32


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)


class RoomCookie:
    """The cookie that holds a browser's secret. A browser sends a host's cookies to all its ports, and so its rooms."""

    def __init__(self, host_fingerprint: str, options: WebOptions, is_player: Callable[[str], bool]) -> None:
        """`is_player` tells whether this room keeps anything for a secret."""
        self._name = f"{COOKIE}-{hashlib.sha256(host_fingerprint.encode()).hexdigest()[:12]}"
        self._is_secure = options.url.startswith("https:")
        self._is_player = is_player

    def secret_in(self, request: web.Request) -> str | None:
        cookies = _cookies_in(request)
        readable = [(name, value) for name, value in cookies if re.fullmatch(f"[0-9a-f]{{{2 * SECRET_BYTES}}}", value)]
        if self.is_in(request):
            return next((value for name, value in readable if name == self._name), None)
        # The room's cookie had another name if its host key has been replaced.
        renamed = [value for name, value in readable if name.startswith(f"{COOKIE}-") and self._is_player(value)]
        return next(iter(renamed + [value for name, value in readable if name == COOKIE]), None)

    def is_in(self, request: web.Request) -> bool:
        """Tell whether the request has this room's own cookie, readable or not."""
        return any(name == self._name for name, _ in _cookies_in(request))

    def give(self, response: web.StreamResponse, secret: str) -> None:
        response.set_cookie(
            self._name, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=self._is_secure
        )


def _cookies_in(request: web.Request) -> list[tuple[str, str]]:
    """aiohttp's own parser can lose ours when another program on this host has set a cookie that it dislikes."""
    pairs = (pair.partition("=") for pair in ";".join(request.headers.getall("Cookie", ())).split(";"))
    return [(name.strip(), value.strip().strip('"')) for name, _, value in pairs]


def is_from_own_page(request: web.Request, options: WebOptions, own_url: str) -> bool:
    """Matching Origin to Host is not enough, because another site can point a name of its own at this machine."""
    origin = request.headers.get("Origin")
    if origin == own_url:
        return True
    if options.url or origin != f"http://{request.host}":
        return False
    try:
        host = urlsplit(origin).hostname or ""
        return host == "localhost" or bool(ip_address(host))
    except ValueError:
        return False


def is_proxy(peer: str, options: WebOptions) -> bool:
    return parse_address(peer) == options.proxy


def address_of(request: web.Request, options: WebOptions) -> str:
    """The proxy adds its visitor to the end of X-Forwarded-For. Anybody may have written what comes before that."""
    peer = plain_address(request.remote or "0.0.0.0")
    if not is_proxy(peer, options):
        return peer
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    try:
        return plain_address(forwarded.split(",")[-1].strip())
    except ValueError:
        return peer
