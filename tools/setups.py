"""Positions, matches and homes for tests and benchmarks."""

import json
import re
from random import Random

from lastcard.bots import normal
from lastcard.engine.match import Match, Setup
from lastcard.engine.notation import parse_move
from lastcard.games import GAMES
from lastcard.profile.match_files import FINISHED, UNFINISHED, saved_files
from lastcard.profile.paths import user_paths
from lastcard.storage.positions import parse_position_file
from lastcard.storage.record import open_file


def single_spaced(text):
    """Return a screen's text without the padding round its chips, so that a sentence reads as it was written."""
    return re.sub(" +", " ", text).replace(" ,", ",")


def toml(**keys):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def position(*hands, game="one", **keys):
    return parse_position_file(toml(game=game, hands=hands, **keys))


def position_file(folder, *hands, game="one", name="position.toml", **keys):
    path = folder / name
    path.write_text(toml(game=game, hands=hands, **keys))
    return path


def play(match, *moves):
    for move in moves:
        match.apply(parse_move(match.game, move))
    return match


def legal(match):
    return sorted(map(str, match.round.legal()))


def counts(match):
    return [len(hand) for hand in match.round.hands]


def new_match(game="one", seats=4, seed=1, target=100, **more):
    return Match(Setup(GAMES[game], seats, target, seed, **more))


def play_sensibly(match, seed=0):
    """Play to the end of the match, yielding after each move."""
    rng = Random(seed)
    while not match.winners:
        if match.turn is None:
            match.next_hand()
        match.apply(normal.choose(match.view(match.turn), rng))
        yield match


def prepare_home(registered=True, **settings):
    paths = user_paths()
    paths.config.mkdir(parents=True, exist_ok=True)
    paths.settings.write_text(toml(**{"pause": 0, "verify": False, **settings}))
    paths.registration.write_text(toml(registered=registered))


def prepare_quiet_home(**settings):
    """Moving cards and the sound process are a good part of what a launch costs, so most tests do without them."""
    prepare_home(**{"motion": "off", "music": False, "effects": False, **settings})


def saved():
    return open_file(saved_files(user_paths().matches, UNFINISHED, FINISHED)[0])


def saved_moves():
    return [str(move) for move in saved().match.moves[-1]]
