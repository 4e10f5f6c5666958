"""A review is told here in words, and a mistake can be tried again."""

from lastcard.coach import wording
from lastcard.coach.exercise import try_again
from lastcard.coach.review import review
from lastcard.engine.narration import Narrator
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
    narrator = Narrator(record.match.game, [player.name for player in record.players], spoken=True)
    say(*wording.summary(result))
    choices = {}
    for number, (choice, text) in enumerate(wording.findings(result, narrator), 1):
        choices[str(number)] = choice
        say(f"{number}: {text}")
    how = "A mistake's number sets up its position, for you to find a better move. Enter or back ends the review."
    while choices and (line := ask("Type a mistake's number to try it again, or back:", how)) not in ("", "back"):
        if chosen := choices.get(line.removeprefix("try ")):
            await play_table(ExercisePolicy(profile, try_again(record, chosen.moment)))
        else:
            say(f"The mistakes are numbered 1 to {len(choices)}.")
