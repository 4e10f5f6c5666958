"""Positions, matches and homes for tests and benchmarks."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from lastcard.bots import normal
from lastcard.engine.match import Match, Setup
from lastcard.engine.notation import parse_move
from lastcard.games import GAMES
from lastcard.profile.match_files import FINISHED, UNFINISHED, saved_files
from lastcard.profile.paths import user_paths
from lastcard.storage.positions import parse_position_file
from lastcard.storage.record import Record, open_file


def single_spaced(text: str) -> str:
    """Return a screen's text without the padding round its chips, so that a sentence reads as it was written."""
    return re.sub(" +", " ", text).replace(" ,", ",")


def toml(**keys: object) -> str:
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def position(*hands: str, game: str = "one", **keys: object) -> Match:
    return parse_position_file(toml(game=game, hands=hands, **keys))


def position_file(folder: Path, *hands: str, game: str = "one", name: str = "position.toml", **keys: object) -> Path:
    path = folder / name
    path.write_text(toml(game=game, hands=hands, **keys))
    return path


def play(match: Match, *moves: str) -> Match:
    for move in moves:
        match.apply(parse_move(match.game, move))
    return match


def legal(match: Match) -> list[str]:
    return sorted(map(str, match.round.legal()))


def counts(match: Match) -> list[int]:
    return [len(hand) for hand in match.round.hands]


def new_match(game: str = "one", seats: int = 4, seed: int = 1, target: int = 100, **more: Any) -> Match:
    return Match(Setup(GAMES[game], seats, target, seed, **more))


def play_sensibly(match: Match, seed: int = 0) -> Iterator[Match]:
    """Play to the end of the match, yielding after each move."""
    rng = Random(seed)
    while not match.winners:
        if match.turn is None:
            match.next_hand()
        assert match.turn is not None
        match.apply(normal.choose(match.view(match.turn), rng))
        yield match


def prepare_home(registered: bool = True, **settings: object) -> None:
    paths = user_paths()
    paths.config.mkdir(parents=True, exist_ok=True)
    paths.settings.write_text(toml(**{"pause": 0, "verify": False, **settings}))
    paths.registration.write_text(toml(registered=registered))


def prepare_quiet_home(**settings: Any) -> None:
    """Moving cards and the sound process are a good part of what a launch costs, so most tests do without them."""
    prepare_home(**{"motion": "off", "music": False, "effects": False, **settings})


def saved() -> Record:
    return open_file(saved_files(user_paths().matches, UNFINISHED, FINISHED)[0])


def saved_moves() -> list[str]:
    return [str(move) for move in saved().match.moves[-1]]
