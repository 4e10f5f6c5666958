import errno
from functools import partial

from lastcard.storage.saver import RECOVERED, Saver


def test_nothing_is_called_safe_while_one_of_two_outages_lasts():
    faults = {"match": "The disk is full", "settings": "The link loops"}

    def write(key):
        if key in faults:
            raise OSError(errno.EIO, faults[key])

    told = []
    saver = Saver(told.append)
    for key in faults:
        saver.queue(key, partial(write, key))
    saver.flush()
    del faults["match"]
    saver.flush()
    del faults["settings"]
    saver.close()
    assert told[2:] == ["Some saving works again. The rest still fails: The link loops.", RECOVERED]
