"""Runs a card room whose disk fills, or which is killed, at a chosen change to its files.

A test writes "full 3" or "kill 3" to the file of orders. The third change from then on meets that fault, and the file
then says "struck". A full disk stays full, for all but deleting, until the file is removed.
"""

import errno
import os
import runpy
import signal
import sys
from pathlib import Path

CHANGES = ("os.rename", "os.remove", "shutil.rmtree")


def launcher(orders):
    return [sys.executable, "-P", __file__, str(orders)]


def follow(orders, event, arguments):
    is_draft_or_litter = event == "os.remove" and (str(arguments[0]).endswith("draft") or arguments[1] != -1)
    if event not in CHANGES or is_draft_or_litter or not orders.exists():
        return
    fault, count = orders.read_text().split()[:2]
    if fault == "full" and event != "os.rename":  # Every write ends with one.
        return
    if int(count) > 1:
        orders.write_text(f"{fault} {int(count) - 1}")
        return
    if count == "1":
        orders.write_text(f"{fault} 0 struck")
    if fault == "kill":
        os.kill(os.getpid(), signal.SIGKILL)
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


if __name__ == "__main__":
    orders = Path(sys.argv[1])
    sys.addaudithook(lambda event, arguments: follow(orders, event, arguments))
    sys.argv = sys.argv[4:]  # What follows the orders is "python -m lastcard ...".
    runpy.run_module("lastcard", run_name="__main__")
