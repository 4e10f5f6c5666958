"""A process that has imported the game and the server, and forks itself in place of starting Python again.

Importing is most of what a short test of a card room costs, as it is done twice: by the server and by its fork server.
"""

import gc
import json
import os
import runpy
import signal
import socket
import sys
import traceback
from importlib import import_module
from itertools import pairwise
from multiprocessing import util

MODULES = ("lastcard.cli.preload", "lastcard.server.listener", "lastcard.server.web.door")


def import_modules():
    for name in MODULES:
        import_module(name)
    # A fork server must still run this module itself, and a server must be as if it never had.
    del sys.modules["lastcard.cli.preload"]
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    gc.freeze()
    gc.enable()


def run_python(option, program, *arguments):
    """Do what `python -m module ...` or `python -c code ...` does."""
    sys.argv = [option, *arguments]
    if option == "-m":
        runpy.run_module(program, run_name="__main__")
    else:
        exec(program, {"__name__": "__main__"})


def fork_helper(_python, command, kept_files):
    """Stand in for the way that multiprocessing starts its fork server and its tracker."""
    if pid := os.fork():
        return pid
    try:
        edges = sorted({2, *kept_files, os.sysconf("SC_OPEN_MAX")})
        for low, high in pairwise(edges):
            os.closerange(low + 1, high)
        run_python(*command[-2:])
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def wait_to_be_forked(requests):
    """Return only in a new process, with what it is to run. The template itself exits when the tests hang up."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Nobody waits for them here.
    while True:
        with requests.makefile("rb") as reader:
            has_come, files, *_ = socket.recv_fds(requests, 1, 2)
            if not has_come:
                os._exit(0)
            request = json.loads(reader.readline())
        if not os.fork():
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setpgid(0, 0)
            requests.sendall(b"%d\n" % os.getpid())
            return request, files
        for file in files:
            os.close(file)


def main():
    import_modules()
    with socket.socket(fileno=int(sys.argv[1])) as requests:
        (arguments, environment, folder), files = wait_to_be_forked(requests)
    for stream, file in enumerate(files, 1):
        os.dup2(file, stream)
        os.close(file)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    util.spawnv_passfds = fork_helper
    run_python(*arguments)
