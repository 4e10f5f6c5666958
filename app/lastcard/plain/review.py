"""A review is told here in words, and a mistake can be tried again."""

from lastcard.coach import wording
from lastcard.coach.exercise import Exercise
from lastcard.coach.review import review
from lastcard.plain import describe
from lastcard.plain.console import ask, say
from lastcard.plain.table import play_table
from lastcard.play.own_mistakes import keep_mistakes
from lastcard.play.table.exercise import ExercisePolicy
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record


async def go_through_review(profile: Profile, record: Record) -> None:
    result = review(record.match, record.seat, record.joined)
    keep_mistakes(profile, record, result)
    profile.saver.flush()
    names = [player.name for player in record.players]
    mistakes = {str(number): mistake for number, mistake in enumerate(result.mistakes[: wording.WORST_FEW], 1)}
    say(*wording.summary(result))
    for number, mistake in mistakes.items():
        say(f"{number}: {describe.in_whole_words(record.match.game, wording.lesson(mistake, names))}")
    while mistakes and (line := ask("Type a mistake's number to try it again, or back:")) not in ("", "back"):
        if chosen := mistakes.get(line.removeprefix("try ")):
            exercise = Exercise(record.match.as_it_was(chosen.moment), record.seat, record.players, "Try again")
            await play_table(ExercisePolicy(profile, exercise))
        else:
            say(f"The mistakes are numbered 1 to {len(mistakes)}.")
