"""A field gives a setting's key, what it may be, and how a form presents it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from lastcard.bots.levels import LEVELS
from lastcard.engine.game import Game
from lastcard.games import GAMES
from lastcard.storage.values import MAX_PAUSE, MAX_POINTS, as_flag, as_name, as_names, as_rules, as_text, one_of, whole

THEMES = ("felt", "light", "high-contrast", "colour-blind", "dos", "amiga")
USUAL = "usual"
PLACES = (USUAL, "kennel", "garage", "harbour", "castle", "kitchen", "library", "rocket", "stadium", "train", "hall")
"""These are the scenes of the circuit's rungs, each of which has a card back and a cloth."""


@dataclass(frozen=True)
class Field:
    """A description of one setting, for reading it and for showing it in a form."""

    key: str
    label: str
    hint: str
    read: Callable[[object], object]
    """This turns what a player typed into the value, or raises Unreadable."""
    options: tuple[str, ...] = ()
    step: int = 1
    """A number goes up and down by this much."""
    option_labels: Mapping[str, str] = field(default_factory=dict)


def _as_motion(value: object) -> str:
    if str(value).strip().lower() == "auto":
        return "auto"
    return "on" if as_flag(value) else "off"


NAME = Field("name", "Name", "Up to 10 characters", as_name)
FRIENDS = Field("friends", "Their names", "The other people, between commas", as_names)
PAUSE = Field("pause", "Pause", "Seconds for a computer's turn, 0 to 9", whole(0, MAX_PAUSE))
QUICK_PAUSE = Field("quick_pause", "Quick pause", "The longest pause in a quick match", whole(0, MAX_PAUSE))
BEEP = Field("beep", "Beep", "Ring the bell when a card is played", as_flag)
MOUSE = Field("mouse", "Mouse", "Turn it off to select text", as_flag)
LEVEL = Field("level", "Level", "How well the computers play", one_of(LEVELS), LEVELS)
CHATTER = Field("chatter", "Chatter", "Let the computers speak", as_flag)
MUSIC = Field("music", "Music", "M turns it off and on at any time", as_flag)
EFFECTS = Field("effects", "Effects", "Shuffles, plays and fanfares", as_flag)
VOLUME = Field("volume", "Volume", "0 to 100", whole(0, 100), step=10)
TUNE = Field("tune", "Tune", "Each plays as you come to it", as_text)
OVER_SSH = Field("sound_over_ssh", "SSH sound", "Use the remote machine's speakers", as_flag)
THEME = Field("theme", "Theme", "The colours of the table", one_of(THEMES), THEMES)
CARD_BACK = Field("card_back", "Card back", "A prize from the circuit", one_of(PLACES), PLACES)
CLOTH = Field("cloth", "Cloth", "A prize from the circuit", one_of(PLACES), PLACES)
MOTION = Field("motion", "Motion", "Moving cards; auto is off over SSH", _as_motion, ("auto", "on", "off"))
ASCII = Field("ascii", "ASCII", "Send only ASCII characters", as_flag)
PLAIN = Field("plain", "Plain", "Play in lines of text", as_flag)
GENERAL = (
    NAME,
    FRIENDS,
    PAUSE,
    QUICK_PAUSE,
    BEEP,
    MOUSE,
    LEVEL,
    CHATTER,
    MUSIC,
    EFFECTS,
    VOLUME,
    TUNE,
    OVER_SSH,
    THEME,
    CARD_BACK,
    CLOTH,
    MOTION,
    ASCII,
    PLAIN,
)


def key_for(game: Game, name: str) -> str:
    """Return the key under which one of the game's own settings is stored."""
    if game.prefixes_settings:
        return f"{game.key}_{name}"
    return name


def points(game: Game) -> Field:
    hint = "Going over this score ends the match" if game.overshoot else "Reaching this score ends the match"
    return Field(key_for(game, "points"), "Points", hint, whole(1, MAX_POINTS), step=50)


def opponents(game: Game) -> Field:
    most = game.max_seats - 1
    return Field(key_for(game, "opponents"), "Opponents", f"1 to {most} other players", whole(1, most))


def people(game: Game) -> Field:
    """This one is no setting, so that the next launch is for one player again."""
    return Field("people", "People", "More than 1 share this keyboard", whole(1, game.max_seats))


def verify(game: Game) -> Field:
    return Field(key_for(game, "verify"), "Verify", "Ask before each card is played", as_flag)


def quick_verify(game: Game) -> Field:
    return Field(key_for(game, "quick_verify"), "Quick verify", "Let verify hold in a quick match too", as_flag)


def rules(game: Game) -> Field:
    def read(value: object) -> str:
        return game.rules_name(as_rules(game, value))

    return Field(key_for(game, "rules"), "Rules", "A preset, or house rules one by one", read, tuple(game.presets))


def parameters(game: Game) -> tuple[Field, ...]:
    """Return the fields that are shown before a new match."""
    return NAME, PAUSE, points(game), opponents(game), verify(game), BEEP, MOUSE, LEVEL, rules(game)


def every_field() -> dict[str, Field]:
    """Return every setting's field, by its key."""
    found = list(GENERAL)
    for game in GAMES.values():
        found += [points(game), opponents(game), verify(game), quick_verify(game), rules(game)]
    return {setting.key: setting for setting in found}
