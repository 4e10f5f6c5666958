import subprocess
import sys


def test_the_model_needs_no_textual():
    modules = ", ".join(f"lastcard.play.table.{name}" for name in ("session", "match", "lesson", "exercise", "replay"))
    code = f"import sys, {modules}, lastcard.room.shared_table; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
