"""These functions set up a player's match, and take their seat at it."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from lastcard.bots.players import NAME_LENGTH, STAND_IN, Player, line_up, unused_name
from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.engine.house_rules import Rules, seats_under
from lastcard.engine.match import Match, Setup
from lastcard.engine.narration import listed
from lastcard.engine.scoring import leaders
from lastcard.play.circuit import Circuit, circuit_after, rung_of, set_pieces
from lastcard.play.hot_seat import HotSeat
from lastcard.play.lesson import LessonRunner, is_lesson
from lastcard.play.runner import CarriedOnElsewhere, MatchRunner
from lastcard.play.seat import Seat
from lastcard.profile.counting import Origin
from lastcard.profile.looking import GIVEN_UP
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.quota import check_room
from lastcard.profile.settings import Settings
from lastcard.storage.modes import QUICK
from lastcard.storage.record import Record, open_file
from lastcard.storage.values import in_local_time, printable

if TYPE_CHECKING:
    from lastcard.play.puzzle_sets import PuzzleSet


@dataclass(frozen=True)
class NewMatch:
    """A request for a match whose parameters are still to be settled."""

    game: Game
    seed: int | None = None
    script: Path | None = None
    """This is a bot of the player's own, to sit on their left."""
    people: int = 1
    """This many people share the keyboard. The others take the places of computers."""

    def seeded(self) -> "NewMatch":
        """Return the same request, with a random seed if it had none."""
        return self if self.seed is not None else replace(self, seed=int.from_bytes(os.urandom(7)))

    def players(self, name: str, rules: Rules, opponents: int, settings: Settings) -> tuple[Player, ...]:
        """Return who will sit down, which depends on the seed."""
        seats = seats_under(rules, max(opponents + 1, self.people))
        names, friends = [name], settings.friends.split(", ")
        for number in range(2, self.people + 1):
            names.append(unused_name("".join(friends[number - 2 : number - 1]) or f"Player {number}", names))
        players = list(line_up(names, seats, settings.level, self.seed or 0))
        if self.script and self.people < seats:
            bot_name = printable(self.script.stem)[:NAME_LENGTH].strip() or "Bot"
            players[self.people] = replace(players[self.people], name=bot_name, script=str(self.script))
        return tuple(players)


@dataclass(frozen=True)
class Invited:
    """An invitation, by which the player has come to a card room, to the shared table with this code."""

    code: str
    only_watches: bool = False


Start: TypeAlias = "SavedMatch | NewMatch | Circuit | PuzzleSet | Invited | None"
"""A front end begins at a table, at the parameters, at the ladder, at a puzzle, or at its front page."""


def deal_match(profile: Profile, mode: str, setup: Setup, players: tuple[Player, ...]) -> SavedMatch:
    """Return a match that either front end can be handed as it is."""
    hot_seat = sum(player.human for player in players) > 1
    return profile.saves.new(Record(Match(setup), players, mode=mode, hot_seat=hot_seat), Origin.DEALT)


def _deal(profile: Profile, wanted: NewMatch, mode: str, rules: Rules, opponents: int, points: int) -> SavedMatch:
    wanted = wanted.seeded()
    assert wanted.seed is not None
    players = wanted.players(profile.in_force(wanted.game, mode).name, rules, opponents, profile.settings)
    return deal_match(profile, mode, Setup(wanted.game, len(players), points, wanted.seed, rules=rules), players)


def deal_new_match(profile: Profile, wanted: NewMatch) -> SavedMatch:
    settings = profile.in_force(wanted.game)
    return _deal(profile, wanted, "", wanted.game.parse_rules(settings.rules), settings.opponents, settings.points)


def deal_quick_match(profile: Profile, wanted: NewMatch, rules: str = "") -> SavedMatch:
    """Deal a short match at the player's level. Its rules are those given, or else theirs, or else the game's."""
    game, own_rules = wanted.game, profile.in_force(wanted.game, QUICK).rules
    house_rules = game.parse_rules(rules) if rules else game.parse_rules(own_rules) or game.quick.rules
    opponents = game.quick.opponents or game.defaults.opponents
    return _deal(profile, wanted, QUICK, house_rules, opponents, game.quick.points)


def another_match(profile: Profile, finished: Record) -> SavedMatch | NewMatch | Circuit:
    """Return what follows a match. One that began without parameters leads to a quick one."""
    if rung_of(finished):
        return circuit_after(finished)
    game = finished.match.game
    people = sum(player.human for player in finished.players) if finished.hot_seat else 1
    wanted = NewMatch(game, script=finished.script, people=people)
    if finished.mode:
        return deal_quick_match(profile, wanted, game.rules_name(finished.match.setup.rules))
    return wanted


def play_on_from_file(profile: Profile, path: Path, read: Callable[[Path], Record] = open_file) -> SavedMatch:
    match = read(path).match
    players = line_up([profile.in_force(match.game).name], match.setup.seats, profile.settings.level, match.setup.seed)
    return profile.saves.new(Record(match, players), Origin.FROM_A_FILE)


def play_on_from_replay(profile: Profile, record: Record, so_far: Match) -> SavedMatch:
    """A copy is no lesson, rung or daily match, but is played as briskly as its original."""
    mode = QUICK if record.mode else ""
    copy = Record(so_far.copy(), record.players, seat=record.seat, mode=mode, hot_seat=record.hot_seat)
    return profile.saves.new(copy, Origin.COPIED)


def take_seat(profile: Profile, saved: SavedMatch) -> Seat:
    """Take the match over from any other window, and return the seat. Play starts when that is first listened to.

    A match that has no file yet raises NoRoom if a card room has no space for it.
    """
    if saved.record.gave_up:
        raise LastcardError(GIVEN_UP)
    returning = saved.file.path is not None
    if profile.megabytes is not None and not returning:
        check_room(profile.paths, profile.megabytes)
    saved.record = saved.file.claim() or saved.record

    # The other people of a match from a shared table are not here, so computers take their seats.
    players = list(saved.record.players)
    if not saved.record.hot_seat:
        players = [replace(player, kind=STAND_IN) if player.human else player for player in players]
    players[saved.record.seat] = Player(profile.in_force(saved.record.match.game, saved.record.mode).name)

    async def save(record: Record) -> Record:
        saved.record = record
        await asyncio.to_thread(profile.saves.save, saved)
        if saved.file.is_taken_over and not runner.has_shown_table:  # Two sat down at once.
            saved.record = saved.file.claim() or saved.record
        elif saved.file.is_taken_over:
            raise CarriedOnElsewhere
        return saved.record

    record = replace(saved.record, players=tuple(players))
    pause = profile.in_force(record.match.game, record.mode).pause
    runner_class = LessonRunner if is_lesson(record) else MatchRunner
    runner = runner_class(record, save, pause, returning, set_pieces(profile, record))
    runner.keep_checking(lambda: saved.file.seems_taken_over)
    return HotSeat(runner) if record.hot_seat else runner.sit(record.seat)


def describe(record: Record) -> str:
    """Return a few words by which a player can tell which match this is."""
    others = [player.name for seat, player in enumerate(record.players) if seat != record.seat]
    against = listed(others) if len(others) <= 3 else f"{len(others)} others"
    if is_lesson(record):
        return f"Your lesson in {record.match.game.title} with {against}"
    match, started = record.match, in_local_time(record.started)
    which = f"{match.game.title} with {against}, hand {len(match.moves)}"
    with suppress(ValueError):  # Most matches have no day, and an edited save may have any text for one.
        day = date.fromisoformat(record.daily)
        return f"The daily match of {day.day} {day:%b}, hand {len(match.moves)}{', for practice' * record.practice}"
    if record.hot_seat:
        return f"{which}, at one keyboard"
    if match.results and not match.winners:
        is_leading = record.seat in leaders(match.setup.rules, match.scores)
        return f"{which}; you {'lead' if is_leading else 'trail'}"
    return f"{which}, begun {started.day} {started:%b}"
