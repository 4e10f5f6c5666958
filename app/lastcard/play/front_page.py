"""What the front page offers, and the keys that each game gets there."""

from string import ascii_lowercase, digits
from typing import NamedTuple

from lastcard.engine.game import Game
from lastcard.games import GAMES, LESSON_FILES
from lastcard.play.actions import JUKEBOX, MUSIC_SWITCH, QUIT, SCORES, Action

LOBBY = Action("app.lobby", "LOBBY", ("l",))
CIRCUIT = Action("app.circuit", "CIRCUIT", ("i",))
DAILY = Action("app.daily", "DAILY", ("d",))
PUZZLES = Action("app.puzzle", "PUZZLES", ("p",))
STATS = Action("app.stats", "STATS", ("s",))
MATCHES = Action("app.matches", "MATCHES", ("a",))
PLACES = (CIRCUIT, DAILY, PUZZLES, STATS, MATCHES)
RESUME = Action("resume", "RESUME", ("r", "y"), when=bool)
START_AFRESH = Action("start_afresh", keys=("n",), when=bool)
ANSWERS = (RESUME, START_AFRESH)
"""Y and N answer the offer of an unfinished match."""
BOSS_KEY = "x"
_OTHERS = (*PLACES, *ANSWERS, LOBBY, SCORES, MUSIC_SWITCH, JUKEBOX, QUIT)
FREE_KEYS = [
    key for key in ascii_lowercase + digits if key != BOSS_KEY and not any(key in each.keys for each in _OTHERS)
]


class GameActions(NamedTuple):
    """The ways to begin one game."""

    game: Game
    play: Action
    quick: Action
    learn: Action | None

    @property
    def all(self) -> list[Action]:
        return [action for action in (self.play, self.quick, self.learn) if action]


def game_actions(has_lobby: bool) -> list[GameActions]:
    """Deal out the free keys in the order of `GAMES`, so that a new game changes no other's."""
    free = list(FREE_KEYS)

    def deal(liked: str) -> tuple[str, ...]:
        for key in (*liked, *free):
            if key in free:
                free.remove(key)
                return (key,)
        return ()

    dealt = []
    for key, game in GAMES.items():
        play = Action(f"app.new_match({key!r})", "PLAY", deal(game.title.lower()))
        quick = Action(f"app.quick_match({key!r})", "QUICK", deal("quick"))
        learn = None
        if key in LESSON_FILES:
            keys = deal("eg")
            if keys == ("g",) and not has_lobby:  # G stands in for L, which is the lobby's in a card room.
                keys = (*LOBBY.keys, *keys)
            learn = Action(f"app.learn({key!r})", "LEARN", keys)
        dealt.append(GameActions(game, play, quick, learn))
    return dealt
