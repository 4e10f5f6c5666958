"""An invitation is a table's code, joined to an address at which other people can reach the card room."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from lastcard.engine.errors import Unreadable

USUAL_SSH_PORT = 22
USUAL_WEB_PORTS = {"http": 80, "https": 443}
EVERY_ADDRESS = ("", "0.0.0.0", "::")


@dataclass(frozen=True)
class WebOptions:
    """The host's choices about the door for browsers."""

    host: str
    port: int
    url: str = ""
    """Players open this address. It is empty if they come straight to the one that is listened on."""
    proxy: IPv4Address | IPv6Address | None = None
    """A request from this address is believed when it says whom it comes from."""


@dataclass
class RoomAddresses:
    """The addresses in an invitation. Each door fills in what the host has not given, once it is listening."""

    ssh_host: str = "localhost"
    ssh_port: int = 0
    web: str = ""
    """This is an address such as https://cards.example.org, and is empty unless browsers are served."""

    def ssh_command(self, code: str = "") -> str:
        """A code goes in the place of the user name, because ssh gives no terminal to a command."""
        destination = f"{code}@{self.ssh_host}" if code else self.ssh_host
        if self.ssh_port == USUAL_SSH_PORT:
            return f"ssh {destination}"
        return f"ssh -p {self.ssh_port} {destination}"

    @property
    def join_page(self) -> str:
        """Return where a browser is joined to an SSH key."""
        return f"{self.web}/join"

    def invitations(self, code: str) -> list[str]:
        """Return each way to a seat at this table: the link, if there is one, and then the command."""
        if not self.web:
            return [self.ssh_command(code)]
        return [f"{self.web}/t/{code}", self.ssh_command(code)]


def as_public_host(value: object) -> RoomAddresses:
    """Read NAME or NAME:PORT. Players paste the result into a shell, so only a plain name or address passes."""
    problem = Unreadable("must be a host name, such as cards.example.org or cards.example.org:2222")
    try:
        parts = urlsplit(f"//{value}")
        port = parts.port
    except ValueError:
        raise problem from None
    is_only_a_host = parts.netloc == value and parts.username is None
    if not is_only_a_host or not re.fullmatch(r"[\w:][\w.:-]*", parts.hostname or "", re.ASCII):
        raise problem
    return RoomAddresses(str(parts.hostname), port or 0)


def web_url(scheme: str, host: str, port: int | None) -> str:
    """Spell an address as a browser does in its Origin header."""
    name = f"[{host}]" if ":" in host else host.lower()
    if port in (None, USUAL_WEB_PORTS[scheme]):
        return f"{scheme}://{name}"
    return f"{scheme}://{name}:{port}"


def as_web_url(value: object) -> str:
    problem = Unreadable("must be an address with no path, such as https://cards.example.org")
    scheme, _, rest = str(value).strip().lower().partition("://")
    if scheme not in USUAL_WEB_PORTS:
        raise problem
    try:
        named = as_public_host(rest.removesuffix("/"))
    except Unreadable:
        raise problem from None
    return web_url(scheme, named.ssh_host, named.ssh_port or None)


def as_ip_address(value: object) -> IPv4Address | IPv6Address:
    try:
        return ip_address(str(value))
    except ValueError:
        raise Unreadable("must be an IP address, such as 127.0.0.1") from None
