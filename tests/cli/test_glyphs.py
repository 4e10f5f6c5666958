"""On an ASCII terminal, whatever is drawn keeps its shape and its width."""

import inspect
import io
import sys
from importlib import import_module

import pytest
from rich.cells import cell_len

from lastcard.cli import glyphs

DRAWING_MODULES = [
    "_border", "scrollbar", "keys", "renderables.bar", "renderables.sparkline", "widgets._select", "widgets._switch",
    "widgets._toggle_button", "widgets._rule", "widgets._tabs", "widgets._markdown", "widgets._option_list",
]  # fmt: skip
PICTURE_ICON = "🖼"
RANGES = {
    "arrows": range(0x2190, 0x2200),
    "lines, blocks and shapes": range(0x2500, 0x2600),
    "braille": range(0x2800, 0x2900),
}


@pytest.fixture
def sent(monkeypatch):
    def write(text):
        stream = io.TextIOWrapper(io.BytesIO())
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            patch.setattr(sys, "stderr", stream)
            glyphs.set_output(ascii_wanted=True)
        print(text, end="", file=stream, flush=True)
        return stream.buffer.getvalue().decode("ascii")

    return write


def without_a_stand_in(chars, sent):
    return [char for char in chars if "?" in sent(char) or len(sent(char)) != cell_len(char)]


@pytest.mark.parametrize("module", DRAWING_MODULES)
def test_whatever_textual_draws_has_a_stand_in_of_its_width(module, sent):
    source = inspect.getsource(import_module(f"textual.{module}"))
    assert without_a_stand_in({char for char in source if not char.isascii()} - {PICTURE_ICON}, sent) == []


@pytest.mark.parametrize("kind", RANGES)
def test_every_drawing_character_has_a_stand_in_of_its_width(kind, sent):
    assert without_a_stand_in(map(chr, RANGES[kind]), sent) == []


@pytest.mark.parametrize(
    ("drawn", "shown"),
    [
        ("╭─┬─╮│╰╌╯", "+-+-+|+-+"),
        ("┏━┓┃╏╍", "+=+||="),
        ("╔═╗║", "#=##"),
        ("━━╸╺━", "====="),
        ("▊▔▁▎▛▀▜", "|-_|+-+"),
        ("▁▂▃▄▅▆▇█", "__.-==##"),
        ("←↑→↓◀▲▶▼▸▾◄►", "<^>v<^>v>v<>"),
        ("⠀⠁⠇⣿", " .:#"),
        ("Zoë 日本 e\u0301\u200d", "Zoe ???? e"),
    ],
)
def test_stand_ins_look_like_what_they_replace(drawn, shown, sent):
    assert sent(drawn) == shown
