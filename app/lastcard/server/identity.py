"""An identity names a player. It is the hash of their public key or browser's secret, or a guest's random name."""

import hashlib
import re
import secrets

GUEST_PREFIX = "guest-"


def key_identity(public_key: bytes) -> str:
    return hashlib.sha256(public_key).hexdigest()


def browser_identity(secret: str) -> str:
    """No public key begins with this prefix, so no secret can pass for one."""
    return hashlib.sha256(f"browser {secret}".encode()).hexdigest()


def new_guest_identity() -> str:
    return GUEST_PREFIX + secrets.token_hex(8)


def is_guest(identity: str) -> bool:
    return identity.startswith(GUEST_PREFIX)


def is_well_formed(identity: str) -> bool:
    """An identity becomes a folder's name, so one that is read from a file is checked first."""
    return re.fullmatch(rf"({GUEST_PREFIX})?[0-9a-f]*", identity) is not None
