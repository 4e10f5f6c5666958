"""Puzzles are chosen and asked here, in words."""

import asyncio

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import listed
from lastcard.plain.console import ask, confirm, say
from lastcard.plain.table import play_table
from lastcard.play.own_mistakes import keep_mistakes, review_new_matches
from lastcard.play.puzzle_run import PuzzleRun
from lastcard.play.puzzle_sets import GROUPS, PuzzleSet, first_set
from lastcard.play.table.exercise import ExercisePolicy
from lastcard.profile.profile import Profile


def _ask_one(profile: Profile, run: PuzzleRun) -> None:
    exercise, view = run.exercise, run.exercise.view
    say(f"{exercise.title}. {view.game.title}. What is the best move?")
    say(*(f"House rule: {rule.summary}." for rule in view.game.rules_in_force(view.rules)))
    for name, suits in exercise.drawn_on.items():
        say(f"{name} lately drew on {listed([view.deck.suits[suit].name for suit in suits])}.")
    asyncio.run(play_table(ExercisePolicy(profile, exercise, run)))
    if exercise.finished:
        say(run.afterword)


def _go_through(profile: Profile, chosen: PuzzleSet) -> None:
    run = PuzzleRun(profile, chosen)
    has_more = run.go_on()
    while has_more:
        _ask_one(profile, run)
        has_more = run.go_on()
        if has_more and not confirm("The next puzzle?"):
            return
    say(run.closing_words)


def _choose(profile: Profile) -> PuzzleSet | None:
    for group in GROUPS:
        sets = [f"{word}: {title}, {PuzzleSet((word,)).standing(profile.puzzles)}" for word, title in group.items()]
        say(f"{'; '.join(sets)}.")
    usual = first_set(profile.puzzles).words[0]
    words = ", ".join(word for group in GROUPS for word in group)
    help_lines = (f"The sets are {words}.", "Type back for the menu.")
    while (line := ask(f"Type a set's word, or several, or back. Enter is {usual}:", *help_lines)) != "back":
        try:
            return PuzzleSet.read(line.strip(", ") or usual)
        except LastcardError as error:
            say(f"{error}.")
    return None


def solve_puzzles(profile: Profile, chosen: PuzzleSet | None = None) -> None:
    for record, result in review_new_matches(profile):
        keep_mistakes(profile, record, result)
    profile.saver.flush()
    while chosen := chosen or _choose(profile):
        _go_through(profile, chosen)
        chosen = None
