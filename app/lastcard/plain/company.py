"""The people at a shared table, and its clock, are told of here as they change."""

import time
from collections.abc import Sequence
from math import ceil

from lastcard.engine.narration import listed, plural
from lastcard.engine.view import ONLOOKER
from lastcard.play.seat import TablePresence, Update

OWN_WARNINGS = (60, 20, 10)
"""A player is told as their time falls to each of these, unless it is the whole of their time."""
OTHERS_WARNINGS = (10,)
RESULT_WARNINGS = (20,)
MARKED_AWAY = "You are marked away, so your turns are short. Press any key."


def _waited_for(update: Update, company: TablePresence) -> list[str]:
    people = [seat for seat, player in enumerate(update.players) if player.human]
    return [update.names[seat] for seat in people if seat not in company.ready + company.away]


def _watching(company: TablePresence) -> str:
    if not company.watchers:
        return "Nobody is watching now."
    return "1 person is watching." if company.watchers == 1 else f"{company.watchers} people are watching."


def _seconds_left(company: TablePresence) -> int:
    return max(0, ceil(company.deadline - time.time())) if company.deadline else 0


def _time_left(update: Update, seconds: int) -> str:
    view, amount = update.view, plural(seconds, "second")
    if view.turn is None:
        return f"The next hand is dealt in {amount}."
    return f"You have {amount} left." if view.turn == view.seat else f"{update.names[view.turn]} has {amount} left."


def changes(update: Update, before: TablePresence, now: TablePresence) -> list[str]:
    view, lines = update.view, []
    for seat, player in enumerate(update.players):
        if seat == view.seat and view.winners:
            continue
        if seat in now.away and seat not in before.away:
            lines.append(MARKED_AWAY if seat == view.seat else f"{player.name} is away.")
        elif seat in before.away and seat not in now.away and player.human:
            lines.append("You are back." if seat == view.seat else f"{player.name} is here.")
    if now.watchers != before.watchers and view.seat != ONLOOKER:
        lines.append(_watching(now))
    is_newly_ready = view.hand_over and view.seat in now.ready and now.ready != before.ready
    if is_newly_ready and (names := _waited_for(update, now)):
        lines.append(f"Waiting for {listed(names)}.")
    return lines


def standing(update: Update, company: TablePresence) -> list[str]:
    """Say whom the table waits for and for how long, who is away, and how many watch."""
    view, parts = update.view, []
    if view.turn is not None and not update.cut:
        parts.append("It is your turn." if update.my_turn else f"It is {update.names[view.turn]}'s turn.")
    if seconds := _seconds_left(company):
        parts.append(_time_left(update, seconds))
    parts += [f"{update.names[seat]} is away." for seat in company.away if seat != view.seat]
    if company.watchers:
        parts.append(_watching(company))
    return [" ".join(parts)] if parts else []


class Countdown:
    """This gives each warning once for a deadline."""

    def __init__(self, clock: int) -> None:
        self._clock = clock
        self._given: tuple[float | None, int] | None = None

    def warning(self, update: Update, company: TablePresence) -> list[str]:
        marks: Sequence[int] = OTHERS_WARNINGS
        if update.view.hand_over:
            marks = RESULT_WARNINGS
        elif update.my_turn:
            marks = [mark for mark in OWN_WARNINGS if mark < self._clock] or [self._clock]
        seconds = _seconds_left(company)
        passed = [mark for mark in marks if 0 < seconds <= mark]
        if not passed or (company.deadline, min(passed)) == self._given:
            return []
        self._given = (company.deadline, min(passed))
        return [_time_left(update, seconds)]
