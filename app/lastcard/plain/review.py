"""A review is told here in words, and a mistake can be tried again."""

from lastcard.coach import wording
from lastcard.coach.exercise import Exercise, Verdict
from lastcard.coach.review import review
from lastcard.engine.errors import LastcardError
from lastcard.plain import describe
from lastcard.plain.console import QUIT_WORDS, ask, say
from lastcard.plain.moves import read_move
from lastcard.play.choice import Choice
from lastcard.play.own_mistakes import keep_mistakes
from lastcard.play.seat import Update
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record

COMMANDS = (
    "Type a card's number or its code to play it, or any other move, as you would in a match.",
    "show: give the answer. table, hand or scores: say them again. back: leave this position. quit: leave the game.",
)


def _ask(question: str) -> str:
    line = ask(question).lower()
    if line in QUIT_WORDS:
        raise EOFError
    return line


def _verdict_on(exercise: Exercise, line: str) -> Verdict | None:
    view = exercise.view
    if line in ("show", "h", "hint"):
        return exercise.answer()
    if view.turn != view.seat:
        return exercise.attempt(view.legal[0] if line.startswith(("j", "y")) else None)
    move = read_move(Choice(view), line, [player.name for player in exercise.players], verify=False)
    return exercise.attempt(move) if move else None


def try_exercise(exercise: Exercise) -> None:
    """Ask for moves until the player finds the best one, or goes back."""
    view = exercise.view
    update = Update(0, view, exercise.players)
    position = {
        "scores": [describe.scores(update)],
        "table": [describe.table(update)],
        "hand": describe.hand(Choice(view)),
    }
    for lines in position.values():
        say(*lines)
    replies = {**position, "help": list(COMMANDS), "?": list(COMMANDS)}
    wanted = "Your move" if update.my_turn else "Type jump or wait"
    while (line := _ask(f"{wanted}, or show, or back:")) not in ("", "back"):
        if line in replies:
            say(*replies[line])
            continue
        try:
            verdict = _verdict_on(exercise, line)
        except LastcardError as error:
            say(describe.in_whole_words(view.game, f"{error}."))
            continue
        if verdict:
            title = verdict.title if verdict.is_right else f"{verdict.title}."
            say(describe.in_whole_words(view.game, f"{title} {verdict.text}"))
            if verdict.is_right:
                return


def go_through_review(profile: Profile, record: Record) -> None:
    result = review(record.match, record.seat, record.joined)
    keep_mistakes(profile, record, result)
    profile.saver.flush()
    names = [player.name for player in record.players]
    mistakes = {str(number): mistake for number, mistake in enumerate(result.mistakes[: wording.WORST_FEW], 1)}
    say(*wording.summary(result))
    for number, mistake in mistakes.items():
        say(f"{number}: {describe.in_whole_words(record.match.game, wording.lesson(mistake, names))}")
    while mistakes and (line := _ask("Type a mistake's number to try it again, or back:")) not in ("", "back"):
        if chosen := mistakes.get(line.removeprefix("try ")):
            try_exercise(Exercise(record.match.as_it_was(chosen.moment), record.seat, record.players, "Try again"))
        else:
            say(f"The mistakes are numbered 1 to {len(mistakes)}.")
