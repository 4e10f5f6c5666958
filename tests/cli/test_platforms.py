"""The real command behaves alike on Unix and on Windows, or says why not."""

import json
import os
import subprocess
import tomllib

from tests.storage.test_formats import FORMAT_1
from tests.support.commands import run
from tests.support.platforms import windows_only
from tools.pty import LASTCARD


def test_a_match_from_before_1970_is_offered(paths):
    save = json.loads((FORMAT_1 / "one.json").read_text("utf-8"))
    (paths.matches / "unfinished").mkdir(parents=True)
    (paths.matches / "unfinished" / "old.json").write_text(json.dumps(save | {"started": "1969-07-15T12:00:00+00:00"}))
    done = subprocess.run([LASTCARD, "--plain"], input=b"", capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Resume?" in done.stdout


@windows_only
def test_files_are_kept_in_one_folder_under_app_data(capsys, home):
    shown = tomllib.loads(run(capsys, "config", "--paths")[1])
    assert shown["settings"] == str(home / "AppData" / "Local" / "lastcard" / "settings.toml")


@windows_only
def test_serve_says_that_it_needs_unix(capsys):
    status, out, err = run(capsys, "serve")
    assert (status, out) == (1, "")
    assert err.startswith("lastcard: serve needs Unix")


@windows_only
def test_a_pipe_gets_utf_8_with_no_locale_set(monkeypatch):
    monkeypatch.delenv("LANG")
    done = subprocess.run([LASTCARD, "register", "Zoë Яна"], input=b"", capture_output=True, timeout=60)
    assert done.stdout.decode() == "Registered to Zoë Яна.\r\n"


@windows_only
def test_a_pipe_with_no_reader_gives_silence():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        done = subprocess.run([LASTCARD, "config"], input=b"", stdout=pipe, stderr=subprocess.PIPE, timeout=60)
    assert (done.returncode, done.stderr) == (141, b"")
