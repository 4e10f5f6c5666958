"""A shell completes the commands, their words and their files."""

import shutil
import subprocess
import sys

import pytest

from lastcard.cli.arguments import SHELLS
from tests.support.commands import run


@pytest.mark.parametrize("shell", SHELLS)
def test_each_shell_has_a_script(capsys, shell):
    status, script, _ = run(capsys, "--completion", shell)
    assert status == 0
    assert all(word in script for word in ("eights", "web-port", "colour-blind"))


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs bash 4")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ei", "eights"), ("one --qu", "--quick"), ("--theme am", "amiga"), ("arena o", "one"), ("hint de", "deal.toml")],
)
def test_bash_completes(capsys, tmp_path, typed, offered):
    (tmp_path / "deal.toml").touch()
    press_tab = f'COMP_WORDS=(lastcard {typed}); COMP_CWORD={len(typed.split())}; _shtab_lastcard; echo "$COMPREPLY"'
    script = run(capsys, "--completion", "bash")[1] + press_tab
    assert subprocess.run(["bash"], input=script, cwd=tmp_path, capture_output=True, text=True).stdout == f"{offered}\n"
