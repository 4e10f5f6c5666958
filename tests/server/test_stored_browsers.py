"""A browser that was joined to a key stays joined. Never regenerate the fixtures."""

import shutil
from pathlib import Path

from lastcard.server.data_folder import DataFolder
from lastcard.server.identity import browser_identity
from lastcard.server.web.joined_browsers import JoinedBrowsers


def test_a_cookie_still_leads_to_its_key():
    folder = DataFolder(Path(__file__).parents[1] / "fixtures" / "joined-browser")
    joined = JoinedBrowsers(folder, lobby=None, codes=None)
    assert joined.key_of(browser_identity("5" * 64)) == "a" * 64
    assert joined.key_of(browser_identity("6" * 64)) == ""


def test_a_join_that_was_cut_short_is_finished_at_the_next_start_even_with_no_door_for_browsers(server):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "half-joined-browser", server.data)
    server.start()
    assert list(server.data.glob("players/*/settings.toml")) == [server.data / "players" / ("a" * 64) / "settings.toml"]
    assert not list(server.data.glob("codes/*"))
