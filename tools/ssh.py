"""The OpenSSH client, kept away from the user's own configuration and keys."""

import os
import socket
import subprocess
from pathlib import Path

from tools.programs import installed


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def make_key(path: Path) -> Path:
    subprocess.run([installed("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def ssh_command(port: int, key: Path | None, *flags: str) -> list[str]:
    options = [
        "StrictHostKeyChecking=no", f"UserKnownHostsFile={os.devnull}", "LogLevel=ERROR", "IdentitiesOnly=yes",
        "IdentityAgent=none", f"IdentityFile={key}" if key else "PubkeyAuthentication=no",
    ]  # fmt: skip
    ssh = installed("ssh")
    return [ssh, "-F", os.devnull, "-p", str(port), *(f"-o{option}" for option in options), *flags, "127.0.0.1"]
