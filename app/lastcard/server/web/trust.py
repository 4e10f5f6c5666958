"""A request says which page made it, which address it came from and who is playing. This decides what to believe."""

import re
import secrets
from ipaddress import ip_address
from urllib.parse import urlsplit

from aiohttp import web

from lastcard.room.addresses import WebOptions
from lastcard.server.admission import parse_address, plain_address

COOKIE = "lastcard"
COOKIE_SECONDS = 400 * 24 * 3600
"""Browsers keep no cookie for longer. Each visit starts the time again."""
SECRET_BYTES = 32


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)


def secret_of(request: web.Request) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if re.fullmatch(r"[0-9a-f]+", secret) and len(secret) == 2 * SECRET_BYTES else None


def give_secret(response: web.StreamResponse, secret: str, options: WebOptions) -> None:
    # With Strict, an invitation that is followed from another site would come without the cookie, and replace it.
    is_secure = options.url.startswith("https:")
    response.set_cookie(COOKIE, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=is_secure)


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
