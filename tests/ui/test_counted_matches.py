from datetime import timedelta

from lastcard.play.daily import todays_match
from lastcard.profile import counting
from lastcard.profile.profile import Profile
from lastcard.storage.record import open_file
from lastcard.ui.home import screen as home
from tests.support.histories import finish_the_daily, keep, unfinished
from tests.support.pilot import playing


async def test_a_review_and_then_an_export_each_ask_and_mark_the_match(paths):
    save = keep(paths, unfinished())
    async with playing() as player:
        await player.click("MATCHES")
        await player.click("REVIEW")
        await player.see("Review this match?", "counts as a hint")
        await player.press("n")
        assert not open_file(save).hinted
        await player.press("v", "y")
        await player.see("Review", "against")
        assert open_file(save).hinted
        await player.press("escape")
        await player.see("unfinished, hints")
        await player.press("p", "p")
        await player.see("Play on from here?", "hidden cards")
        await player.press("n", "e")
        await player.see("Export this position?")
        assert not open_file(save).practice and not paths.positions.exists()
        await player.click("YES")
        await player.see("Saved as")
        assert open_file(save).practice


async def test_playing_on_makes_the_original_practice(paths):
    save = keep(paths, unfinished())
    async with playing() as player:
        await player.click("MATCHES")
        await player.click("REPLAY")
        await player.click("PLAY ON")
        await player.click("YES")
        await player.see("Your turn")
        assert open_file(save).practice


async def test_a_sealed_daily_is_not_reviewed(paths):
    saved = todays_match(Profile(paths))
    saved.file.write(saved.record)
    async with playing() as player:
        await player.click("MATCHES")
        await player.click("REVIEW")
        await player.see("Finish the daily match first")


async def test_the_front_page_shows_what_is_solved_and_follows_midnight(paths, monkeypatch):
    monkeypatch.setattr(home, "CALENDAR_SECONDS", 0.05)
    profile = Profile(paths)
    profile.puzzles.add_mistakes({"mine": finish_the_daily(paths)}, [])
    profile.puzzles.note(home.PuzzleSet(("all",)).puzzles[0].key, "solved")
    async with playing(profile=profile) as player:
        await player.see("Done:", "1 solved", "1 waiting", "ONE rated")
        tomorrow = counting.today() + timedelta(days=1)
        monkeypatch.setattr(counting, "today", lambda: tomorrow)
        await player.see("A new deal")
