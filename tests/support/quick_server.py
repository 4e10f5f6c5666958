"""A card room that is forked from `template`, and so has nothing to import."""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tools.hosting import Server, wait_until

ROOT = Path(__file__).parents[2]
PASSED_ON = ("PATH", "PYTHONPATH", "OPENBLAS_NUM_THREADS")


def plain_environment(home):
    """A process that outlasts a test must not have that test's environment, nor the contributor's."""
    passed_on = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    return {**passed_on, "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def running_template(home):
    """Give the socket on which the template takes requests."""
    ours, theirs = socket.socketpair()
    command = [sys.executable, "-c", "from tests.support.template import main; main()", str(theirs.fileno())]
    environment = plain_environment(home)
    with theirs:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()], cwd=ROOT, env=environment
        )
    with process, ours:
        yield ours


class Fork(psutil.Process):
    """A process that the template has forked. It is not our child, so its exit status cannot be had."""

    def __init__(self, template, arguments, log):
        reader, writer = os.pipe()
        socket.send_fds(template, [b"+"], [writer, log.fileno()])
        os.close(writer)
        template.sendall(json.dumps([arguments, dict(os.environ), os.getcwd()]).encode() + b"\n")
        with template.makefile("rb") as answers:
            super().__init__(int(answers.readline()))
        self.stdout = open(reader)  # noqa: SIM115

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            super().kill()

    def communicate(self):
        wait_until(lambda: not self.is_running())
        self.stdout.close()


class QuickServer(Server):
    """A server that is forked, unless it has a launcher or a test is about its processes and asks for a `fresh` one."""

    def __init__(self, folder, template):
        super().__init__(folder)
        self._template = template

    def start(self, *flags, fresh=False, **options):
        self._is_fresh = fresh or "launcher" in options
        return super().start(*flags, **options)

    def _launch(self, command, log):
        return super()._launch(command, log) if self._is_fresh else Fork(self._template, command[1:], log)
