"""These fields put the options of a shared table on a form."""

from dataclasses import asdict, replace

from lastcard.engine.game import Game
from lastcard.games import GAMES
from lastcard.profile import fields
from lastcard.profile.fields import Field
from lastcard.profile.settings import Settings
from lastcard.room.protocol import TableOptions, as_clock
from lastcard.storage.values import as_flag, one_of, printable, whole

PUBLIC = Field("public", "Public", "Off, only those invited find it, and they can chat", as_flag)
CLOCK_LABELS = {"0": "off", **{str(seconds): f"{seconds} seconds" for seconds in (15, 30, 45, 60, 120, 300)}}
CLOCK = Field("clock", "Clock", "Seconds for a person's turn, or off", as_clock, tuple(CLOCK_LABELS), 1, CLOCK_LABELS)
LATE_SEATS = Field("late_seats", "Late seats", "A late arrival may take a computer's seat", as_flag)
CODE = Field("code", "Code", "Whoever opened the table has it", lambda text: printable(str(text)).upper())


def game_field() -> Field:
    titles = {key: game.title for key, game in GAMES.items()}
    return Field("game", "Game", "What the table plays", one_of(GAMES), tuple(GAMES), option_labels=titles)


def fields_for(game: Game) -> tuple[Field, ...]:
    """Return the fields that follow the choice of a game."""
    seats = Field("seats", "Seats", f"2 to {game.max_seats}; computers fill the empty ones", whole(2, game.max_seats))
    points = replace(fields.points(game), key="points")
    rules = replace(fields.rules(game), key="rules")
    return seats, points, rules, fields.LEVEL, fields.PAUSE, CLOCK, LATE_SEATS, PUBLIC


def usual_options(settings: Settings, game: Game) -> dict[str, object]:
    """Return the options that match how the player plays alone."""
    own = settings.for_game(game)
    seats = own.opponents + 1
    return asdict(
        TableOptions(
            game.key, own.rules, seats, settings.level, own.points, settings.pause, public=True, late_seats=True
        )
    )
