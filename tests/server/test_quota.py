"""A card room limits each player's disk space, and the new players from an address."""

from lastcard.profile.quota import BLOCK_BYTES, MEGABYTE
from lastcard.room.protocol import TableOptions
from lastcard.server import admission
from lastcard.server.admission import DAY_SECONDS, Admission
from lastcard.server.data_folder import home_of
from lastcard.server.limits import Limits
from tests.released.commands import FORMAT_1
from tests.support.seats import refusal
from tools.hosting import lobby_without_ssh

OLD_MATCHES = FORMAT_1 / "player" / "data" / "matches"
FINISHED = min(OLD_MATCHES.glob("finished/*.json"))
UNFINISHED = min(OLD_MATCHES.glob("unfinished/*.json"))
ONE_MEGABYTE = MEGABYTE // BLOCK_BYTES
PLAIN = {"env": {"TERM": "dumb"}, "size": (400, 100)}


def store(home, match, copies):
    folder = home / "matches" / match.parent.name
    folder.mkdir(parents=True)
    for number in range(copies):
        (folder / f"{number}.json").write_bytes(match.read_bytes())
    return folder


def test_a_player_at_the_limit_is_told_and_makes_room(server):
    server.add_player("Ann")
    finished = store(server.home("Ann"), FINISHED, ONE_MEGABYTE)
    ann = server.start("--max-player-mb", 1).connect("Ann")
    ann.click("QUICK")
    ann.see("No room for a new match")
    assert len(list(finished.parent.rglob("*.json"))) == ONE_MEGABYTE
    ann.see("See your matches now?")
    ann.click("YES")
    ann.click("DELETE")
    ann.click("YES")
    ann.until(lambda: len(list(finished.iterdir())) < ONE_MEGABYTE)
    ann.send("\x1b")
    ann.click("QUICK")
    ann.until(lambda: list(finished.parent.glob("unfinished/*.json")))


def test_a_folder_far_over_the_limit_opens_and_its_match_is_played_on_and_saved(server):
    server.add_player("Ann")
    finished = store(server.home("Ann"), FINISHED, ONE_MEGABYTE * 2)
    unfinished = store(server.home("Ann"), UNFINISHED, 1) / "0.json"
    server.start("--max-player-mb", 1)

    refused = server.connect("Ann", **PLAIN)
    refused.see("Resume?")
    refused.send("no\rquick\r")
    refused.see("your matches take 2.0 MB, and this card room keeps 1 MB")
    refused.send("quit\r")
    assert refused.wait() == 0

    resuming = server.connect("Ann", **PLAIN)
    resuming.see("Resume?")
    resuming.send("yes\r")
    resuming.see("Your move:")
    before = unfinished.read_bytes()
    resuming.send("draw\r")
    resuming.until(lambda: unfinished.read_bytes() != before)
    assert len(list(finished.parent.rglob("*.json"))) == ONE_MEGABYTE * 2 + 1


def test_an_address_brings_only_so_many_new_players(server):
    server.add_player("Old")
    server.start("--max-new-players", 1)
    assert "needs a terminal" in server.run_ssh("Bob").output  # That takes no disk, so it is not counted.
    server.connect("Ann", **PLAIN).see("Which game")
    server.connect("Bob", **PLAIN).see("come back tomorrow")
    assert not server.home("Bob").exists()
    for name in ("Ann", "Old", None):
        server.connect(name, **PLAIN).see("Which game")


def test_new_players_are_counted_by_household_and_for_a_day(monkeypatch):
    now = 0
    monkeypatch.setattr(admission, "monotonic", lambda: now)
    door = Admission(Limits(new_players=2))
    assert door.admit_new_player("a", "2001:db8::1") is None
    now = 100
    assert door.admit_new_player("b", "2001:db8::2") is None
    assert "2 new players a day" in door.admit_new_player("c", "2001:db8::3")
    assert door.admit_new_player("b", "2001:db8::2") is None
    assert door.admit_new_player("d", "192.0.2.1") is None
    now = DAY_SECONDS
    assert door.admit_new_player("c", "2001:db8::3") is None
    assert "tomorrow" in door.admit_new_player("e", "2001:db8::3")


async def test_a_player_at_the_limit_keeps_their_seat_and_takes_no_other(tmp_path):
    options = TableOptions("one", "classic", 3, "normal", 100, 0, True)
    async with lobby_without_ssh(tmp_path, player_megabytes=1) as client_for:
        ann, bob = client_for("a"), client_for("b")
        own, other = await ann.open(options, "Ann"), await bob.open(options, "Bob")
        store(tmp_path / home_of("a"), FINISHED, ONE_MEGABYTE)
        assert "keeps 1 MB" in await refusal(ann.open, options, "Ann")
        assert "keeps 1 MB" in await refusal(ann.join, other.code, "Ann")
        assert (await ann.join(own.code, "Ann")).seat == 0
        assert (await ann.start(own.code)).hand == 1
