"""An invitation is a table's code, joined to an address at which other people can reach the card room."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from lastcard.engine.errors import Unreadable

USUAL_SSH_PORT = 22


@dataclass
class RoomAddresses:
    """Each door fills in what the host has not given, once it is listening."""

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

    def invitations(self, code: str) -> list[str]:
        """Return each way to a seat at this table: the link, if there is one, and then the command."""
        if not self.web:
            return [self.ssh_command(code)]
        return [f"{self.web.rstrip('/')}/t/{code}", self.ssh_command(code)]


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
