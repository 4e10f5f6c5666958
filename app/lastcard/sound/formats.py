"""A file's first bytes tell what it is meant to be, and so why it may not play."""

from pathlib import Path

HEAD_BYTES = 1084

_Signatures = dict[str, tuple[int, tuple[bytes, ...]]]
"""Each name has a place in the file, and the bytes that may stand there."""

_MODULES: _Signatures = {
    "a MED module": (0, (b"MMD0", b"MMD1", b"MMD2", b"MMD3", b"MMDC", b"MED\2", b"MED\3", b"MED\4")),
    "an XM module": (0, (b"Extended Module:",)),
    "a MOD module": (1080, (b"M.K.", b"M!K!", b"FLT4", b"FLT8", b"4CHN", b"6CHN", b"8CHN")),
}
_RECORDINGS: _Signatures = {"an OGG file": (0, (b"OggS",)), "a WAV file": (0, (b"RIFF",))}
_PACKERS: _Signatures = {
    "PowerPacker": (0, (b"PP20",)),
    "XPK": (0, (b"XPKF",)),
    "LhA": (2, (b"-lh",)),
    "LZX": (0, (b"LZX",)),
    "gzip": (0, (b"\x1f\x8b",)),
    "zip": (0, (b"PK\3\4",)),
}


def read_head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def _recognise(head: bytes, kinds: _Signatures) -> str:
    for name, (place, signatures) in kinds.items():
        if head.startswith(signatures, place):
            return name
    return ""


def is_recording(head: bytes) -> bool:
    return bool(_recognise(head, _RECORDINGS))


def why_refused(head: bytes) -> str:
    """Return the end of a sentence that begins with the name of a file that the mixer would not load."""
    if not head:
        return "is empty"
    if packer := _recognise(head, _PACKERS):  # This comes first, since a packed module may keep its own signature.
        return f"is packed with {packer}: unpack it first"
    if kind := _recognise(head, _MODULES | _RECORDINGS):
        return f"is {kind} that is damaged, or of a kind that cannot be played"
    return "is not music that can be played (MED, MOD, XM, OGG or WAV)"
