"""A moment of a match, as a position file."""

import json
from datetime import datetime
from itertools import count
from pathlib import Path

from lastcard.engine.match import Match
from lastcard.storage.positions import write_position


def position_text(match: Match) -> str:
    """The present hand as it was dealt, with the moves since: the one form that is exact in mid-turn too."""
    table = {
        "game": match.game.key,
        **write_position(match.game, match.opening),
        "rules": sorted(match.setup.rules),
        "target": match.setup.target,
        "seed": match.round.seed,
        "moves": list(map(str, match.moves[-1])),
    }
    now = " | ".join(" ".join(match.game.sort(hand)) for hand in match.round.hands)
    heading = f"# After these moves the top card is {match.round.discard[-1]}, and the hands are: {now}\n"
    return heading + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())


def save_position(folder: Path, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"{datetime.now():%Y%m%d}-{number}.toml"
        try:
            with path.open("x") as file:
                file.write(text)
        except FileExistsError:
            continue
        break
    return path
