"""Saved matches, for the screens that look back on them."""

import os
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from lastcard.bots.players import line_up
from lastcard.engine.scoring import leaders
from lastcard.games import GAMES
from lastcard.play.daily import todays_match
from lastcard.profile.match_files import MatchFile
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record, summarise
from tools.setups import new_match, play, play_sensibly, position

FIRST_DAY = datetime(2026, 1, 1, 12).astimezone(UTC)
"""It is noon by the local clock, so the screens show the same time in every time zone."""


def keep(paths, match, day=0, level="normal", **more):
    """Save a match as if it had been played this many days after the first."""
    started = FIRST_DAY + timedelta(day)
    file = MatchFile(paths.matches)
    file.write(Record(match, line_up(["Max"], match.setup.seats, level), started, **more))
    os.utime(file.path, (started.timestamp(), started.timestamp()))
    return file.path


def finished(won):
    return play(position("R1", "R9", discard="R5", target=1, turn=int(not won)), "play R1" if won else "play R9")


def ended(scores, day=0, game="one", rules="classic", level="normal", players=None, **more):
    """Return the summary of a match that ended with these scores."""
    match = new_match(game, len(scores), rules=GAMES[game].parse_rules(rules))
    match.scores, match.winners = tuple(scores), leaders(match.setup.rules, scores)
    players = players or line_up(["Max"], len(scores), level)
    return summarise(Record(match, players, FIRST_DAY + timedelta(day), **more))


def finish_the_daily(paths, **more):
    saved = todays_match(Profile(paths))
    list(play_sensibly(saved.record.match))
    record = replace(saved.record, **more)
    saved.file.write(record)
    return record


def unfinished():
    return position("B7", "G1", discard="R5")


def keep_a_season(paths):
    """Save twelve finished matches, of which seven were won, and a later one that is unfinished."""
    for day, result in enumerate("LWLLWLWWLWWW"):
        keep(paths, finished(result == "W"), day, level="easy" if day < 4 else "hard")
    keep(paths, unfinished(), 12)
