"""How each setting appears in a form."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace

from lastcard.bots.levels import LEVELS
from lastcard.engine.game import Game
from lastcard.games import GAMES
from lastcard.profile.settings import READERS, THEMES, Settings, key_for
from lastcard.server.protocol import TableOptions
from lastcard.storage.values import as_flag, one_of, printable, whole


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    hint: str
    options: tuple[str, ...] = ()
    step: int = 1
    labels: Mapping[str, str] | None = None
    """What to show for each option, where that is not the option itself."""
    reader: Callable[[object], object] | None = None
    """For a value that is not a setting."""

    def read(self, value: object) -> object:
        return (self.reader or READERS[self.key])(value)


NAME = Field("name", "Name", "Up to 10 characters")
PAUSE = Field("pause", "Pause", "Seconds for a computer's turn, 0 to 9")
BEEP = Field("beep", "Beep", "Ring the bell when a card is played")
MOUSE = Field("mouse", "Mouse", "Turn it off to select text")
POINTS = {
    "one": Field("points", "Points", "Reaching this score ends the match", step=50),
    "eights": Field("eights_points", "Points", "Going over this score ends the match", step=50),
}
OPPONENTS = {
    "one": Field("opponents", "Opponents", "1 to 9 computer players"),
    "eights": Field("eights_opponents", "Opponents", "1 to 4 computer players"),
}
VERIFY = {
    game.key: Field(key_for(game, "verify"), "Verify", "Ask before each card is played") for game in GAMES.values()
}
LEVEL = Field("level", "Level", "How well the computers play", LEVELS)
RULES = {
    game.key: Field(key_for(game, "rules"), "Rules", "A preset, or house rules one by one", tuple(game.presets))
    for game in GAMES.values()
}
CHATTER = Field("chatter", "Chatter", "Let the computers speak")
TUNE = Field("tune", "Tune", "Each plays as you come to it")
MUSIC = Field("music", "Music", "M turns it off and on at any time")
EFFECTS = Field("effects", "Effects", "Shuffles, plays and fanfares")
VOLUME = Field("volume", "Volume", "0 to 100", step=10)
OVER_SSH = Field("sound_over_ssh", "Over SSH", "Use the remote machine's speakers")
THEME = Field("theme", "Theme", "The colours of the table", THEMES)
MOTION = Field("motion", "Motion", "Moving cards; auto is off over SSH", ("auto", "on", "off"))
GAME = Field(
    "game",
    "Game",
    "What the table plays",
    tuple(GAMES),
    labels={key: game.title for key, game in GAMES.items()},
    reader=one_of(GAMES),
)
PUBLIC = Field("public", "Public", "Off, only its code finds the table", reader=as_flag)
CODE = Field("code", "Code", "Whoever opened the table has it", reader=lambda text: printable(str(text)).upper())


def terms(game: Game) -> tuple[Field, ...]:
    """Those of a shared table."""
    seats = Field(
        "seats", "Seats", f"2 to {game.max_seats}; computers fill the empty ones", reader=whole(2, game.max_seats)
    )
    rules = replace(RULES[game.key], key="rules", reader=READERS[key_for(game, "rules")])
    return GAME, seats, replace(POINTS[game.key], key="points"), rules, LEVEL, PAUSE, PUBLIC


def usual_terms(settings: Settings, game: Game) -> dict[str, object]:
    own = settings.for_game(game)
    return asdict(TableOptions(game.key, own.rules, own.opponents + 1, own.level, own.points, own.pause, public=True))


def parameters(game: Game) -> tuple[Field, ...]:
    return NAME, PAUSE, POINTS[game.key], OPPONENTS[game.key], VERIFY[game.key], BEEP, MOUSE, LEVEL, RULES[game.key]
