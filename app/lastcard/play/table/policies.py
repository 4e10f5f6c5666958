"""Which policy a saved match is played under."""

from lastcard.play.lesson import is_lesson
from lastcard.play.table.hot_seat import HotSeatPolicy
from lastcard.play.table.lesson import LessonPolicy
from lastcard.play.table.match import MatchPolicy
from lastcard.play.table.policy import TablePolicy
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile


def policy_for(profile: Profile, saved: SavedMatch, has_music: bool = False) -> TablePolicy:
    if is_lesson(saved.record):
        return LessonPolicy(profile, saved)
    return (HotSeatPolicy if saved.record.hot_seat else MatchPolicy)(profile, saved, has_music)
