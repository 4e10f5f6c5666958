"""Through the real OpenSSH client, and a real sshd on loopback."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from tools.pty import LASTCARD, Pty
from tools.setups import position_file, prepare_home
from tools.ssh import free_port, make_key, ssh_command

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
pytestmark = pytest.mark.skipif(not SSHD, reason="needs OpenSSH's sshd")


@pytest.fixture
def connect(tmp_path, home):
    port, key = free_port(), make_key(tmp_path / "key")
    options = [
        "ListenAddress=127.0.0.1", f"Port={port}", f"HostKey={make_key(tmp_path / 'host')}", "PidFile=none",
        f"AuthorizedKeysFile={key}.pub", "StrictModes=no", "UsePAM=no", "PasswordAuthentication=no",
        "PermitUserRC=no", f"SetEnv=HOME={home} LANG=C.UTF-8",
    ]  # fmt: skip
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    with subprocess.Popen([SSHD, "-D", "-f", os.devnull, *(f"-o{option}" for option in options)]) as server:
        try:
            while True:
                assert server.poll() is None
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            yield lambda *args: Pty(*ssh_command(port, key, "-t"), "exec", LASTCARD, *args)
        finally:
            server.terminate()


def test_a_launch_a_click_a_resize_and_a_dropped_link(connect, tmp_path):
    prepare_home()
    path = position_file(tmp_path, "R1 R2 B2 B3", "R7 G8 G9", discard="R5")

    def running():
        return [p for p in psutil.process_iter(["cmdline"]) if str(path) in (p.info["cmdline"] or ())]

    with connect("play", path) as client:
        client.click("R1")
        client.see("Mabel plays R7")
        client.resize(120, 40)
        client.until(lambda: "QUIT" in client.lines[38])
        assert len(running()) == 2  # The client and the game.
        client.process.kill()
        client.until(lambda: not running())
    with connect() as client:
        client.click("RESUME")
        client.see("Mabel plays R7")
