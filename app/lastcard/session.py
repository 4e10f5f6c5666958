"""One player's settings, registration and matches, joined to the table. Every front end starts here."""

import asyncio
import os
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from lastcard.bots.players import STAND_IN, Player, line_up
from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.engine.house_rules import seats_under
from lastcard.engine.match import Match, Setup
from lastcard.engine.narration import listed
from lastcard.play import daily
from lastcard.play.runner import MatchRunner
from lastcard.play.seat import Seat
from lastcard.profile import matches
from lastcard.profile.history import summaries
from lastcard.profile.matches import Slot
from lastcard.profile.paths import Paths
from lastcard.profile.registration import LOCKS, load_registration
from lastcard.profile.settings import Settings, load_settings
from lastcard.storage import toml_file
from lastcard.storage.export import position_text, save_position
from lastcard.storage.record import Record, encode, open_file
from lastcard.storage.summary import Summary
from lastcard.storage.values import DEFAULT_NAME, NAME_LENGTH, printable

if TYPE_CHECKING:
    from lastcard.server.client import LobbyClient
    from lastcard.server.protocol import TableListing


@dataclass(frozen=True)
class Sitting:
    """A match that is ready to be played, and the file that it goes to."""

    record: Record
    slot: Slot

    @property
    def game(self) -> Game:
        return self.record.match.game

    def describe(self) -> str:
        match = self.record.match
        names = [player.name for seat, player in enumerate(self.record.players) if seat != self.record.seat]
        against = listed(names) if len(names) <= 3 else f"{len(names)} others"
        started = self.record.started.astimezone()
        return f"{self.game.title} with {against}, hand {len(match.moves)}, begun {started.day} {started:%b}"


@dataclass(frozen=True)
class NewMatch:
    game: Game
    seed: int | None = None
    script: Path | None = None
    """A bot of the player's own, to sit on their left."""


Start = Sitting | NewMatch | None
"""Where a front end begins: at the table, at the parameters, or at its front page."""


class Session:
    def __init__(self, paths: Paths, lobby: "LobbyClient | None" = None) -> None:
        self.paths, self.lobby = paths, lobby
        self.settings, problems = load_settings(paths.settings)
        self.registration, more = load_registration(paths.registration, date.today())
        self.problems = problems + more
        """Things to tell the player. Whoever shows them empties the list."""
        self._unsaved: dict[Path, dict[str, object]] = {}
        self._writing = threading.Lock()
        self._warned = False
        self.to_share: Sequence[str] = ()
        """The result of the first try at a daily match."""
        self.hosted = lobby is not None
        """This is somebody else's machine: nothing may name a path, suspend, or make a sound on it."""
        self.saving = True
        """Whether the last attempt to save a match worked."""
        self.remote = self.hosted or any(name in os.environ for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))

    @property
    def moving(self) -> bool:
        return self.settings.motion == "on" or (self.settings.motion == "auto" and not self.remote)

    @property
    def edition(self) -> str:
        return self.registration.edition(date.today())

    @property
    def parting_words(self) -> str:
        """For a player who quits in the middle of a match."""
        if self.lobby and self.lobby.guest:
            return "A guest's match is not kept."
        return "Your match is saved." if self.saving else "Your match could not be saved."

    def locks(self, game: Game | None) -> dict[str, object]:
        return LOCKS if game and game.key == "one" and not self.registration.registered else {}

    def in_force(self, game: Game | None) -> Settings:
        return self.settings.for_game(game).changed(self.locks(game)) if game else self.settings

    def change(self, changes: dict[str, object]) -> None:
        """In force at once, and on disk after `store`."""
        self.settings = self.settings.changed(changes)
        if changes:
            self._queue(self.paths.settings, changes)

    def register(self, registered: bool, name: str | None = None) -> None:
        name = (self.registration.name or self.settings.name) if name is None else name
        self.registration = replace(self.registration, registered=registered, name=name)
        changes = {"registered": registered, "name": name, "first_use": self.registration.first_use}
        self._queue(self.paths.registration, changes)

    def note_first_use(self) -> None:
        if not os.path.exists(self.paths.registration):
            self._queue(self.paths.registration, {"first_use": self.registration.first_use})

    def store(self) -> str:
        """Write what has changed, and return any warning. Safe to call from a thread."""
        with self._writing:
            warning = ""
            while self._unsaved:
                try:
                    toml_file.update(*self._unsaved.popitem())
                except OSError as error:
                    warning = warning or self._cannot_save(error)
            return warning

    def unfinished(self) -> Sitting | None:
        found = matches.latest_unfinished(self.paths.matches, self.problems)
        return Sitting(*found) if found else None

    def seat_kept(self) -> "TableListing | None":
        """A shared table at which the player has a seat."""
        try:
            return (
                next((table for table in self.lobby.tables() if table.seat is not None), None) if self.lobby else None
            )
        except LastcardError:
            return None

    def new_match(self, start: NewMatch) -> Sitting:
        game, settings = start.game, self.in_force(start.game)
        seed = int.from_bytes(os.urandom(7)) if start.seed is None else start.seed
        rules = game.parse_rules(settings.rules)
        setup = Setup(game, seats_under(rules, settings.opponents + 1), settings.points, seed, rules=rules)
        return self._seated(Match(setup), start.script)

    def daily(self) -> Sitting:
        """The first try counts: it is resumed until it is finished, and later ones are practice."""
        day = daily.today()
        recent = summaries(self.paths.matches, self.problems, since=time.time() - 2 * 86400)
        tries = sorted((s.started, not s.finished, path) for path, s in recent if s.daily == str(day))
        first = self.saved(tries[0][-1]) if tries else None
        if first and not first.record.match.winners:
            return first
        if first:
            self.to_share = daily.share_text(str(day), first.record.match.view(0), first.record.practice)
        setup = daily.daily_setup(day)
        players = line_up([""], setup.seats, daily.LEVEL, setup.seed)
        return Sitting(Record(Match(setup), players, practice=bool(first), daily=str(day)), Slot(self.paths.matches))

    def practise(self, record: Record, moment: Match) -> Sitting:
        return Sitting(Record(moment.copy(), record.players, practice=True, seat=record.seat), Slot(self.paths.matches))

    def history(self) -> list[tuple[str, Summary]]:
        return list(summaries(self.paths.matches, self.problems))

    def saved(self, path: str) -> Sitting:
        return Sitting(*matches.load(self.paths.matches, Path(path)))

    @staticmethod
    def why_kept(summary: Summary) -> str:
        counts = summary.daily == str(daily.today()) and not summary.practice
        return "Today's daily match counts, so it can be deleted tomorrow." * counts

    def delete(self, path: str, summary: Summary) -> None:
        if reason := self.why_kept(summary):
            raise LastcardError(reason)
        try:
            Path(path).unlink(missing_ok=True)
        except OSError as error:
            raise LastcardError(f"Cannot delete it: {error.strerror}.") from error

    def export(self, moment: Match) -> Path:
        try:
            return save_position(self.paths.positions, position_text(moment))
        except OSError as error:
            raise LastcardError(f"Cannot save: {error.strerror}.") from error

    def from_file(self, path: Path) -> Sitting:
        return self._seated(open_file(path).match)

    def sit(self, sitting: Sitting) -> Seat:
        name = self.in_force(sitting.game).name or DEFAULT_NAME
        # The other people of a match from a shared table are not here, so computers take their seats.
        players = [replace(other, kind=STAND_IN) if other.human else other for other in sitting.record.players]
        players[sitting.record.seat] = Player(name)
        record = replace(sitting.record, players=tuple(players))

        async def save(match: Match, practice: bool) -> str:
            data = encode(replace(record, practice=practice))
            if record.daily and match.winners and not self.to_share:
                self.to_share = daily.share_text(record.daily, match.view(0), practice)
            try:
                forked = await asyncio.to_thread(sitting.slot.save, data, bool(match.winners))
            except OSError as error:
                self.saving = False
                return self._cannot_save(error)
            self.saving = True
            return "This match was changed elsewhere, so yours is now saved as a copy." if forked else ""

        returning = sitting.slot.path is not None
        table = MatchRunner(record.match, record.players, save, self.settings.pause, returning)
        table.practice = record.practice
        return table.sit(record.seat)

    def _seated(self, match: Match, script: Path | None = None) -> Sitting:
        name = self.in_force(match.game).name or DEFAULT_NAME
        players = line_up([name], match.setup.seats, self.settings.level, match.setup.seed)
        if script:
            bot = replace(players[1], name=printable(script.stem)[:NAME_LENGTH].strip() or "Bot", script=str(script))
            players = (players[0], bot, *players[2:])
        return Sitting(Record(match, players), Slot(self.paths.matches))

    def _queue(self, path: Path, changes: dict[str, object]) -> None:
        self._unsaved[path] = self._unsaved.get(path, {}) | changes

    def _cannot_save(self, error: OSError) -> str:
        if self._warned:
            return ""
        self._warned = True
        return f"Cannot save: {error.strerror}."
