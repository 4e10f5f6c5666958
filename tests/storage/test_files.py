"""Files as people save them, and files that are wrong."""

import codecs
import json
import tomllib
from random import Random

import pytest

from lastcard.engine.errors import Unreadable
from lastcard.profile.profile import Profile
from lastcard.storage.files import decode
from lastcard.storage.record import open_file
from tests.storage.test_formats import FORMAT_1
from tests.support.commands import run

SETTINGS = '# mine\nname = "Zoë"\npause = 1\nbeep = false\n'
POSITION = '# café\ngame = "one"\nhands = ["R7 B2", "G1"]\ndiscard = "R3"\nturn = 1\nmoves = ["draw"]\n'
FORMS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "key case": lambda text: text.replace("pause", "PAUSE").replace("hands", "Hands").encode(),
    "quoted numbers": lambda text: text.replace("= 1", '= "1"').encode(),
    **{word: lambda text, word=word: text.replace("false", word).encode() for word in ('"N"', "no", "Off", "False")},
}


def flushed(profile):
    """Write the changes, and return why that failed, if it did."""
    profile.saver.close()
    return profile.saver.trouble


def profile_with(paths, data):
    paths.config.mkdir(parents=True, exist_ok=True)
    paths.settings.write_bytes(data if isinstance(data, bytes) else data.encode())
    return Profile(paths)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(paths, tmp_path, form):
    profile = profile_with(paths, FORMS[form](SETTINGS))
    assert (profile.settings.name, profile.settings.pause, profile.settings.beep) == ("Zoë", 1, False)
    assert profile.notices.waiting == []
    (tmp_path / "p.toml").write_bytes(FORMS[form](POSITION))
    assert [len(hand) for hand in open_file(tmp_path / "p.toml").match.round.hands] == [2, 2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_short_files_with_unusual_names_are_read_exactly(encoding):
    names = ["Bob", "€5", "O’Neil", "Þór", "½"] + ([] if encoding == "cp1252" else ["♠♥", "李明", "Иван", "😀"])
    texts = [form % name for name in names for form in ('name = "%s"', "# coding: cp437 %s\n", '{"a":["%s",1,[],{}]}')]
    assert [decode(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("comment", [b"\x81", b"\x81B"])
def test_a_comment_in_an_unknown_encoding_spoils_no_setting(paths, comment):
    assert profile_with(paths, b"# " + comment + b"\npause = 1\n").settings.pause == 1


def test_a_bad_setting_is_named_and_the_others_stay(paths, capsys):
    profile_with(paths, 'pause = 12\nwhat is this\npoints = 90\nbeep = "maybe"\n')
    _, out, err = run(capsys, "config")
    assert [tomllib.loads(out)[key] for key in ("pause", "points", "beep")] == [3, 90, True]
    assert all(
        part in err for part in ("pause: must be a whole number from 0 to 9", "line 2", "beep: must be yes or no")
    )


def test_saving_keeps_comments_unknown_keys_and_what_another_copy_saved(paths):
    first = profile_with(paths, "# mine\nPause = 1  # quick\nfuture = [1]\nbeep = off\n")
    second = Profile(paths)
    for profile, changes in ((first, {"pause": 2}), (second, {"points": 90})):
        profile.change(changes)
        assert flushed(profile) == ""
    assert paths.settings.read_text() == '# mine\nPause = 2  # quick\nfuture = [1]\nbeep = "off"\npoints = 90\n'


def test_mending_one_line_leaves_a_long_list_alone_and_typos_are_pointed_out(paths):
    profile = profile_with(paths, 'beep = off\nextra = [\n "a",\n]\nmusik = false\n')
    assert profile.notices.waiting == ["settings.toml: 'musik' is ignored: did you mean music?"]
    profile.change({"pause": 1})
    flushed(profile)
    assert tomllib.loads(paths.settings.read_text())["extra"] == ["a"]


@pytest.mark.parametrize("line", ["format = 2", 'Format = "2"'])
def test_settings_from_a_newer_version_are_left_untouched(paths, line):
    profile = profile_with(paths, f"{line}\npause = 1\n")
    profile.change({"pause": 5})
    assert "newer version" in flushed(profile)
    assert paths.settings.read_text() == f"{line}\npause = 1\n"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * (5 << 20), "too large"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 5000 + " = 1", "nested too deeply"),
        ('{"a": ' * 5000, "nested too deeply"),
        (POSITION.replace('"draw"', '"draw",' * 200_001), "too many moves"),
        (POSITION.replace("= 1", "= " + "9" * 9000), "far too long"),
        (POSITION.replace('"one"', "0x" + "f" * 9000), "far too long"),
    ],
    ids=["size", "brackets", "dots", "json", "moves", "digits", "hex"],
)
def test_a_file_past_a_limit_is_refused_by_name(tmp_path, text, limit):
    (tmp_path / "big.toml").write_text(text)
    with pytest.raises(Unreadable, match=rf"big\.toml: .*{limit}"):
        open_file(tmp_path / "big.toml")


SPLICES = [*"\"'[]{}=,.#\\\n\0\x1b", "-1", "1e999", "null", "true", "[]", "{}", '""', "W4", "\ud800", "9" * 40, "nan"]


def mutations(text, count):
    rng = Random(1997)
    for _ in range(count):
        changed = text
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(min(len(changed), 500) + 1)
            changed = changed[:at] + rng.choice(SPLICES) + changed[at + rng.choice((0, 1, 3, 9)) :]
        yield changed.encode("utf-8", "surrogatepass")


def with_odd_values(save):
    table = json.loads(save)
    for key in table:
        for value in (None, True, -1, 1.5, "x", [], [[]], [{}], [None], {}, {"hands": 3}):
            yield json.dumps(table | {key: value}).encode()


def test_fuzzed_positions_and_saves_open_or_are_refused_cleanly(tmp_path):
    save, path, refused = (FORMAT_1 / "eights.json").read_text(), tmp_path / "fuzz", 0
    for data in (*mutations(POSITION, 1500), *mutations(save, 800), *with_odd_values(save)):
        path.write_bytes(data)
        try:
            open_file(path)
        except Unreadable as error:
            refused += 1
            assert str(error).isprintable() and len(str(error)) < 400
    assert 1000 < refused < 2390


def test_fuzzed_settings_always_load_and_a_change_is_kept_or_refused(paths):
    for data in mutations(SETTINGS + "[extra]\nx = 1\n", 300):
        profile = profile_with(paths, data)
        profile.change({"points": 90})
        warning = flushed(profile)
        assert paths.settings.read_bytes() == data if warning else Profile(paths).settings.as_dict()["points"] == 90
