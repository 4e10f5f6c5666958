"""An identity names a player. It is the hash of their public key, or a random name if they are a guest."""

import hashlib
import re
import secrets

GUEST_PREFIX = "guest-"


def key_identity(public_key: bytes) -> str:
    return hashlib.sha256(public_key).hexdigest()


def new_guest_identity() -> str:
    return GUEST_PREFIX + secrets.token_hex(8)


def is_guest(identity: str) -> bool:
    return identity.startswith(GUEST_PREFIX)


def is_well_formed(identity: str) -> bool:
    """An identity becomes a folder's name, so one that is read from a file is checked first."""
    return re.fullmatch(rf"({GUEST_PREFIX})?[0-9a-f]*", identity) is not None
