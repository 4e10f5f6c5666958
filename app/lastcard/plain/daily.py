"""A finished daily match is told here, beside the expert's on the same deals."""

from lastcard.engine.narration import plural
from lastcard.plain.console import confirm, interactive, say
from lastcard.play import daily
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.statistics import daily_streak
from lastcard.storage.record import Record


def _tell_result(profile: Profile, own: Record) -> None:
    say(*daily.shared_lines(own))
    expert = daily.experts_try(own)
    say(f"The expert, on the same deals: {daily.placing(expert)}. {daily.verdict(own, expert)}")
    if days := daily_streak(profile.saves.summaries()):
        say(f"That is {plural(days, 'day')} running.")


def look_back(profile: Profile, own: Record) -> SavedMatch | None:
    """Tell the result, and return another try only if the player asks for one."""
    _tell_result(profile, own)
    if interactive() and confirm("Play the same deals again, for practice?", default=False):
        return daily.practice_try(profile, own)
    return None
