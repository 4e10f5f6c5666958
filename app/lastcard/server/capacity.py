"""This works out how many busy players the machine can serve, within the limits of its container or service."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PLAYERS_PER_CORE = 20
PLAYER_BYTES = 45 * 2**20
RESERVED_BYTES = 256 * 2**20
"""The server and the system need this much with nobody there."""
FEWEST_PLAYERS = 2


def players_served(root: Path = Path("/")) -> int:
    cores: float = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for group in _control_groups(root):
        match _numbers(group / "cpu.max") or _numbers(group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us"):
            case [quota, period] if quota > 0:
                cores = min(cores, quota / period)
        for name in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            memory = min([memory, *_numbers(group / name)])
    return max(FEWEST_PLAYERS, min(int(cores * PLAYERS_PER_CORE), (memory - RESERVED_BYTES) // PLAYER_BYTES))


def _control_groups(root: Path) -> Iterator[Path]:
    """Give the folders of this process's groups, in either version of Linux's cgroups, and of the groups above them."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text(errors="replace").splitlines():
            _, controllers, name = line.split(":", 2)
            group = Path(name.lstrip("/"))
            for level in (group, *group.parents):
                yield root / "sys/fs/cgroup" / controllers / level


def _numbers(*paths: Path) -> list[int]:
    """Return none if a file is missing, or says "max", which means that there is no limit."""
    try:
        return [int(word) for path in paths for word in path.read_text().split()]
    except (OSError, ValueError):
        return []
