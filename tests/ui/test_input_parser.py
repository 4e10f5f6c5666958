"""The parser, on a clock that the test moves."""

import codecs
from random import Random

import pytest
from textual import constants, events

from lastcard.ui.terminal import input_parser
from lastcard.ui.terminal.input_parser import InputParser
from tests.support.sequences import NEVER_ENDING, REPORTS

KEYS = {
    b"1": "1", b"d": "d", b"P": "P", b"\r": "enter", b"\x03": "ctrl+c", "в".encode(): "в", b"\x1b[D": "left",
    b"\x1bOD": "left", b"\x1bOP": "f1", b"\x1b[20~": "f9", b"\x1b[[B": "f2", b"\x1b[7$": "shift+home",
    b"\x1b[1;5C": "ctrl+right", b"\x1bOq": "1", b"\x1b[<0;12;21M": "MouseDown", b"\x1b[200~1 d\x1b[201~": "pasted 1 d",
}  # fmt: skip


class Link:
    """Bytes go in as a driver would pass them, and the names of the events come out."""

    def __init__(self):
        self.now = 100.0
        self._parser = InputParser()
        self._decode = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode
        self._messages = []

    def send(self, data, then_wait=0.0):
        if text := self._decode(data):
            self._messages += self._parser.feed(text)
        for _ in range(round(then_wait / 0.05)):
            self.now += 0.05
            self._messages += self._parser.tick()

    def take(self):
        messages, self._messages = self._messages, []
        return [name_of(message) for message in messages]


def name_of(message):
    if isinstance(message, events.Paste):
        return f"pasted {message.text}"
    return message.key if isinstance(message, events.Key) else type(message).__name__


@pytest.fixture
def link(monkeypatch):
    link = Link()
    monkeypatch.setattr(input_parser, "monotonic", lambda: link.now)
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", True)  # A launch does the same.
    return link


def random_report(rng):
    def some(choices, least, most):
        return bytes(rng.choices(choices, k=rng.randint(least, most)))

    text = some(range(0x20, 0x7F), 0, 80)
    return rng.choice(
        [
            b"\x1b[" + some(b"?>=", 1, 1) + some(b"0123456789;:", 0, 60) + some(b" !$", 0, 1) + some(b"cnuxMm~", 1, 1),
            b"\x1b[M" + some(range(0x20, 0x80), 1, 1) + some(range(0x21, 0x100), 1, 1) + some(range(0x21, 0x80), 1, 1),
            b"\x1b" + some(b"P]X^_", 1, 1) + text + b"\x1b\\",
            b"\x1b]" + text + b"\x07",
            rng.choice(REPORTS),
        ]
    )


def test_a_sequence_split_at_any_byte_is_understood_or_dropped(link):
    for sent, meant in [*((key, [name]) for key, name in KEYS.items()), *((report, []) for report in REPORTS)]:
        for split in range(len(sent)):
            link.send(sent[:split], then_wait=0.3)
            early = link.take()
            link.send(sent[split:] + b"q")
            assert early in ([], ["escape"]) and link.take() == [*meant, "q"], (sent, split)


def test_keys_among_random_reports_arrive_whole_and_in_order_however_the_link_cuts_them(link):
    for seed in range(500):
        rng = Random(seed)
        pieces = [rng.choice(list(KEYS)) if rng.random() < 0.5 else random_report(rng) for _ in range(8)]
        sent = b"".join(pieces)
        cuts = sorted(rng.sample(range(0, len(sent), 2), 4))
        for start, end in zip([0, *cuts], [*cuts, len(sent)], strict=True):
            link.send(sent[start:end], then_wait=rng.choice([0, 0.05, 0.3]))
        assert [name for name in link.take() if name != "escape"] == [KEYS[p] for p in pieces if p in KEYS], seed


def test_keys_work_within_two_seconds_of_any_bytes_at_all(link):
    for seed in range(500):
        rng = Random(seed)
        scraps = [b"\x1b", b"\x1b[", b"\x1b[200~", rng.randbytes(2), rng.choice(REPORTS)[: rng.randint(1, 9)]]
        link.send(b"".join(rng.choices(scraps, k=6)) + b"~", then_wait=2)
        link.take()
        link.send(b"q")
        assert link.take() == ["q"], seed


def test_what_never_ends_is_dropped_even_while_the_player_hammers_keys_and_moves_the_mouse(link):
    for sent in NEVER_ENDING:
        link.send(sent, then_wait=2)
        assert link.take() == []
    for impatience in (b"x", b"\x1b[<35;12;21M"):
        link.send(b"\x1b[200~hello")
        for _ in range(39):
            link.send(impatience, then_wait=0.05)
        link.send(b"q")
        assert link.take()[-1] == "q"


def test_a_long_paste_on_a_slow_link_is_never_keys(link):
    link.send(b"\x1b[200~")
    for _ in range(100):
        link.send(b"1d" * 100, then_wait=0.5)
    link.send(b"\x1b[201~q")
    paste, key = link.take()
    assert paste.startswith("pasted 1d1d") and key == "q"


def test_a_paste_is_only_its_text(link):
    link.send(b"\x1b[200~\x1b[31mZo\xc3\xab\x1b[0m\x00\xff\x1b\x1b[201~")
    assert link.take() == ["pasted Zoë"]


def test_escape_is_prompt_and_so_is_any_key_after_it(link):
    for key in "xXPON1":
        link.send(b"\x1b", then_wait=0.15)
        assert link.take() == ["escape"]
        link.send(key.encode(), then_wait=0.15)
        assert link.take() == [key]


def test_alt_keys_two_escapes_and_a_key_that_cuts_a_sequence_short(link):
    link.send(b"\x1bd\x1b\x1b\x1b[D\x1b[1;\x03\x1b]11;1\x1b[C")
    assert link.take() == ["alt+d", "escape", "escape", "left", "ctrl+c", "right"]
