"""A join happens wholly or not at all, and a browser keeps its cookie for each room."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date

import aiohttp
import pytest

from lastcard.bots.players import line_up
from lastcard.profile.match_files import file_once
from lastcard.profile.merging import merge_into
from lastcard.profile.paths import Paths
from lastcard.profile.profile import Profile
from lastcard.profile.registration import Registration
from lastcard.server.codes import random_code
from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import browser_identity
from lastcard.server.join_codes import JoinCodes
from lastcard.server.results import Placing, Result, Results
from lastcard.server.table_file import encode_table
from lastcard.server.web.door import BAD_COOKIE, JOINED, JOINED_IN_PART
from lastcard.server.web.joined_browsers import CANNOT_SAVE, JoinedBrowsers
from lastcard.storage.record import Record
from tests.support import faults
from tests.support.quick_server import QuickServer
from tools.hosting import CODE, store_table, wait_until
from tools.setups import new_match
from tools.web_client import WebPlayer, web_session

MOST_STEPS = 20


@pytest.fixture
async def http():
    async with web_session() as session:
        yield session


class Person:
    """Somebody who has played both in a browser, where they have a seat, and with a key, which has asked for a code."""

    def __init__(self, data):
        self.folder = DataFolder(data)
        self.secret, self.key = secrets.token_hex(32), secrets.token_hex(32)
        self.browser = browser_identity(self.secret)
        self._play(self.browser, "in-the-browser", {"name": "Annie", "volume": 10}, registered=True)
        self._play(self.key, "over-ssh", {"name": "Ann"}, registered=False)
        self.code = JoinCodes(data / "codes", 300).issue(self.key)
        self.tables = [self._sit({"Annie": self.browser}), self._sit({"Ann": self.key, "Annie": self.browser})]
        self._results().add(Result(self.browser, "one", (Placing(self.browser, "human", 0, 1, True),)))
        self.at_first = self.files()

    def _sit(self, people):
        code, draft = random_code(len(CODE)), self.folder.root / "draft"
        store_table(draft, new_match(), people)
        (table,) = DataFolder(draft).read_tables()
        self.folder.write_table(code, encode_table(replace(table, code=code)))
        return code

    def _results(self):
        results = Results(self.folder.results)
        results.open(list)
        return results

    def winner(self):
        (result,) = [result for result in self._results().after() if result.name == self.browser]
        return result.placings[0].identity

    def _play(self, identity, puzzle, settings, registered):
        profile = Profile(self.folder.paths_of(identity))
        file_once(profile.paths.matches, "same-name", Record(new_match(), line_up(["Ann"], 4, "normal")))
        profile.puzzles.note(puzzle, "solved")
        profile.change(settings)
        profile.register(registered)
        profile.saver.close()

    def files(self):
        folders = [*map(self.folder.home, (self.browser, self.key)), *map(self.folder.table_folder, self.tables)]
        return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}

    def key_of(self, secret):
        return JoinedBrowsers(self.folder, lobby=None, codes=None).key_of(browser_identity(secret))

    async def check_joined(self, page):
        wait_until(lambda: not self.folder.home(self.browser).exists())
        await page.load_page()
        wait_until(lambda: not list(self.folder.root.glob("browsers/*.joining")))
        assert self.key_of(page.secret) == self.key and not self.key_of(self.secret)
        profile = Profile(self.folder.paths_of(self.key))
        assert len(profile.saves.summaries()) == 2 and set(profile.puzzles.results) == {"in-the-browser", "over-ssh"}
        assert (profile.settings.name, profile.settings.volume, profile.registration.registered) == ("Ann", 10, True)
        tables = [table for table in self.folder.read_tables() if table.code in self.tables]
        assert [(table.seat_of(self.key), table.seat_of(self.browser)) for table in tables] == [(0, None)] * 2
        assert self.winner() == self.key


async def check_a_fault_at_each_step(server, http, fault):
    """A fault leaves the join undone before its note is written, and done from then on."""
    orders = server.folder / "orders"
    people = [Person(server.data) for _ in range(MOST_STEPS)]
    flags = ("--web-port", 0, "--web-proxy", "127.0.0.1")
    server.start(*flags, launcher=faults.launcher(orders))
    outcomes = []
    for step, person in enumerate(people, start=1):
        visitor = {"X_Forwarded_For": f"192.0.2.{step}"}
        page = WebPlayer(http, server.url, person.secret, **visitor)
        orders.write_text(f"{fault} {step}")
        answer = None
        with suppress(aiohttp.ClientError):
            answer = await page.join(person.code)
            await http.get(server.url)  # The server has one more step to take after it has answered.
        has_struck = "struck" in orders.read_text()
        orders.unlink()
        if not has_struck:
            assert answer == JOINED
            assert outcomes[:2] == ["undone"] * 2 and set(outcomes[2:]) == {"done"} and len(outcomes) >= 7
            assert "Traceback" not in server.log.read_text()
            return
        if fault == "kill":
            server.kill()
            server.start(*flags, launcher=faults.launcher(orders))
            page = WebPlayer(http, server.url, page.secret, **visitor)
        outcomes.append("undone" if person.files() == person.at_first and answer != JOINED_IN_PART else "done")
        if fault == "full":
            assert answer == (CANNOT_SAVE if outcomes[-1] == "undone" else JOINED_IN_PART)
        if outcomes[-1] == "undone":
            assert page.secret == person.secret and person.winner() == person.browser
            assert await page.join(person.code) == JOINED
        await person.check_joined(page)
        assert "used" in await WebPlayer(http, server.url, person.secret, **visitor).join(person.code)
    pytest.fail("A join has more steps than were tried.")


async def test_a_full_disk_at_any_step_of_a_join_leaves_it_undone_or_done(server, http):
    await check_a_fault_at_each_step(server, http, "full")


async def test_each_room_has_its_own_cookie_and_overwrites_none(server, template, http, tmp_path):
    old_secret = "5" * 64
    jar = {"other-program": '{"a": "b c", [\\', "lastcard": old_secret}

    async def post(room, path, body=None, origin=None):
        cookies = "; ".join(f"{name}={value}" for name, value in jar.items())
        headers = {"Origin": origin or room.url, "Cookie": cookies}
        async with http.post(f"{room.url}/{path}", data=body, headers=headers) as answer:
            given = {name: cookie.value for name, cookie in answer.cookies.items()}
        jar.update(given)
        return given

    code = JoinCodes(server.data / "codes", 300).issue("a" * 64)
    (tmp_path / "second").mkdir()
    with QuickServer(tmp_path / "second", template) as second:
        for room in (server, second):
            room.start("--web-port", 0)
        ((name, joined_secret),) = (await post(server, "join", code)).items()
        ((second_name, secret),) = (await post(second, "cookie")).items()
        assert secret == jar["lastcard"] == old_secret != joined_secret and name != second_name
        assert await post(server, "cookie") == {name: joined_secret}

    jar[name] = joined_secret[:-1]
    assert await post(server, "cookie") == {}
    damaged = WebPlayer(http, server.url, jar[name])
    damaged.cookie_name = name
    assert await (await damaged.connect()).goodbye() == BAD_COOKIE

    jar.clear()
    async with http.get(server.url) as page:
        assert page.ok and not page.cookies
    assert await post(server, "cookie", origin="http://cards.example.org") == {}
    assert set(await post(server, "cookie")) == {name}

    jar.update({second_name: old_secret, name: joined_secret})
    server.kill()
    (server.data / "host_key").unlink()
    server.start("--web-port", 0)
    assert list((await post(server, "cookie")).values()) == [joined_secret]


@pytest.mark.parametrize(
    ("kept", "other", "registered", "name"),
    [
        ("", 'registered = true\nname = "Annie"', True, "Annie"),
        ("", "registered = false", False, ""),
        ('registered = true\nname = "Ann"', 'registered = true\nname = "Annie"', True, "Ann"),
        ('registered = true\nname = "Ann"', "registered = false", True, "Ann"),
    ],
)
def test_the_better_registration_is_kept_with_the_earlier_date(tmp_path, kept, other, registered, name):
    homes = [Paths(tmp_path / each, tmp_path / each) for each in ("kept", "other")]
    for paths, text, day in zip(homes, (kept, other), ("2001-02-03", "1994-05-31"), strict=True):
        paths.config.mkdir()
        paths.registration.write_text(f"first_use = {day}\n{text}\n")
    merge_into(*homes)
    assert Profile(homes[0]).registration == Registration(date(1994, 5, 31), registered, name)


def test_settings_from_a_newer_version_are_left_alone_with_the_others_beside_them(tmp_path):
    kept, other = (Paths(tmp_path / each, tmp_path / each) for each in ("kept", "other"))
    for paths, text in ((kept, "format = 99\n"), (other, "volume = 10\n")):
        paths.config.mkdir()
        paths.settings.write_text(text)
    merge_into(kept, other)
    assert {path.read_text() for path in kept.config.glob("settings*")} == {"format = 99\n", "volume = 10\n"}
