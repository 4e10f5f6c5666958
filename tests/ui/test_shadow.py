"""A terminal that is sent squeezed frames must show the same as one that is sent the whole of them."""

from itertools import product
from random import Random

import pyte
import pytest
from rich.cells import cell_len
from rich.color import ColorSystem
from rich.style import Style

from lastcard.ui.terminal.shadow import Shadow

COLOURS = [None, "red", "bright_blue", "color(22)", "color(1)", "#134535"]
LETTERS = [" ", " ", " ", "a", "b", "▀", "日", "本", "e\u0301"]


class Terminal(pyte.Screen):
    """Real terminals erase the whole of a wide character when half of it is overwritten. Pyte leaves the other half."""

    def __init__(self):
        super().__init__(20, 5)  # This is larger than any window, so that what spills out of one can be seen.
        self.feed = pyte.Stream(self).feed

    def draw(self, data):
        for char in data:
            row, left = self.buffer[self.cursor.y], self.cursor.x
            right = left + cell_len(char)
            if right > left and row[left].data == "":
                row[left - 1] = row[left - 1]._replace(data=" ")
            if right > left and row[right].data == "":
                row[right] = row[right]._replace(data=" ")
            super().draw(char)

    def look(self, columns, lines):
        return [[self._look_of(x, y, columns) for x in range(columns)] for y in range(lines)]

    def _look_of(self, x, y, columns):
        cell = self.buffer[y][x]
        if x == columns - 1 and cell_len(cell.data) == 2:
            cell = cell._replace(data=" ")  # There is no room for it.
        if cell.data == " " and not (cell.underscore or cell.reverse or cell.strikethrough):
            return cell.bg
        return cell


def random_style(rng):
    attributes = {name: rng.random() < 0.15 for name in ("bold", "italic", "underline", "reverse", "strike")}
    return Style(color=rng.choice(COLOURS), bgcolor=rng.choice(COLOURS), **attributes)


def random_line(rng, width, styles):
    line = ""
    while width:
        text = "".join(rng.choices(LETTERS, k=rng.randrange(5)))
        if cell_len(text) <= width:
            width -= cell_len(text)
            # Rich gives no codes for an empty run, but Textual does.
            line += rng.choice(styles).render("?", color_system=ColorSystem.TRUECOLOR).replace("?", text)
    return line


def whole_frame(rng, columns, lines, styles):
    return "\n".join(f"\x1b[{y + 1};1H{random_line(rng, columns, styles)}" for y in range(lines)) + "\x1b[1;1H"


def partial_frame(rng, columns, lines, styles):
    frame = ""
    for _ in range(rng.randint(1, 4)):
        x, y = rng.randrange(columns), rng.randrange(lines)
        frame += f"\x1b[{y + 1};{x + 1}H{random_line(rng, rng.randint(1, columns - x), styles)}"
    return frame + "\x1b[1;1H"


@pytest.mark.parametrize("seed", range(20))
def test_squeezed_frames_show_what_whole_ones_do(seed):
    rng = Random(seed)
    styles = [random_style(rng) for _ in range(rng.randint(1, 4))]
    for _ in range(4):
        columns, lines = rng.randint(2, 16), rng.randint(1, 3)
        shadow, squeezed, whole = Shadow(columns, lines), Terminal(), Terminal()
        # Just after a resize, frames may still be made for a larger window.
        frames = [whole_frame(rng, columns + rng.randrange(3), lines + rng.randrange(2), styles)]
        for make in rng.choices([whole_frame, partial_frame], weights=[1, 6], k=20):
            frames.append(make(rng, columns + rng.choice([0, 0, 2]), lines, styles))
        for frame in frames + rng.choices(frames, k=10):
            whole.feed(frame)
            squeezed.feed(shadow.squeeze(frame))
            assert squeezed.look(columns, lines) == whole.look(columns, lines), repr(frame)
        assert all(x < columns and y < lines for y, row in squeezed.buffer.items() for x in row)


class Disagreeing(pyte.Screen):
    """A terminal that gives every character beyond Cyrillic and the frames the same width."""

    def __init__(self, width):
        super().__init__(40, 1)
        self.feed = pyte.Stream(self).feed
        self.feed("\x1b[?7l")  # As Textual does, so that nothing wraps.
        self._width = width

    def draw(self, data):
        super().draw("".join(char if char < "\u0300" or char == "│" else "#" * self._width for char in data))


@pytest.mark.parametrize("width", [0, 1, 2])
@pytest.mark.parametrize("name", ["प्रिया", "🥹🥹", "👩\u200d👩\u200d👧", "❤\ufe0f", "日本", "ก็"])
def test_a_terminal_that_measures_a_name_differently_spoils_nothing_beyond_it(name, width):
    shadow, terminal = Shadow(40, 1), Disagreeing(width)
    for cards, (indent, who) in enumerate(product([1, 3, 0], ["XXXXXXXXX", name, name]), 7):
        left, right = "│" + " " * indent, f" Ann has {cards} cards │".ljust(39 - indent - cell_len(who))
        terminal.feed(shadow.squeeze(f"\x1b[1;1H{left}\x1b[1m{who}\x1b[0m{right}\x1b[1;1H"))
        shown = terminal.display[0]
        assert shown.startswith(left) and shown.endswith(right)
        assert set(shown[len(left) : -len(right)]) <= ({"#", " "} if who == name else {"X"})


def test_only_what_has_changed_is_sent():
    shadow = Shadow(20, 1)
    shadow.squeeze("\x1b[1;1H\x1b[31m日本 has 7 cards\x1b[0m\x1b[1;1H")
    assert shadow.squeeze("\x1b[1;1H\x1b[31m日本 has 7 cards\x1b[0m\x1b[1;1H") == ""
    assert shadow.squeeze("\x1b[1;1H\x1b[31m日本 has 6 cards\x1b[0m\x1b[1;1H") == "\x1b[1;10H\x1b[31m6\x1b[0m\x1b[1;1H"


def test_what_is_not_a_frame_passes_through():
    assert Shadow(20, 1).squeeze("\x1b[?1003h") == "\x1b[?1003h"


def squeezed_runs(*runs):
    frame = "".join(f"\x1b[1;{x}H\x1b[{codes}m{letter}\x1b[0m" for x, (codes, letter) in enumerate(runs, 1))
    return Shadow(len(runs), 1).squeeze(f"{frame}\x1b[1;1H")


def test_a_colour_that_is_in_force_is_not_named_again():
    sent = squeezed_runs(("1;31;44", "a"), ("31;44", "b"), ("32;47", " "), ("31;47", "c"))
    assert sent == "\x1b[1;1H\x1b[1;31;44ma\x1b[22mb\x1b[47m c\x1b[0m\x1b[1;1H"


def test_a_row_names_each_background_once():
    sent = squeezed_runs(*[("44", "a"), ("47", "b")] * 3)
    assert (sent.count("44m"), sent.count("47m")) == (1, 1)
