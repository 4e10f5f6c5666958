"""A moment of a match can be written out as a position file."""

import json
from datetime import date
from pathlib import Path

from lastcard.engine.match import Match
from lastcard.storage.files import make_folder
from lastcard.storage.positions import write_position


def _heading(match: Match) -> str:
    """Return a comment that spares the reader from playing the moves through."""
    top_card = match.round.discard[-1]
    hands = [" ".join(match.game.deck.sort(hand)) for hand in match.round.hands]
    return f"# After these moves the top card is {top_card}, and the hands are: {' | '.join(hands)}"


def position_text(match: Match) -> str:
    """Write the present hand as it was dealt, with the moves since. Only that form is exact in mid-turn too."""
    table = {
        "game": match.game.key,
        **write_position(match.game, match.opening),
        "rules": sorted(match.setup.rules),
        "target": match.setup.target,
        "seed": match.round.seed,
        "moves": [str(move) for move in match.moves[-1]],
    }
    lines = [_heading(match)]
    for key, value in table.items():
        lines.append(f"{key} = {json.dumps(value)}")  # JSON and TOML spell these simple values alike.
    return "\n".join(lines) + "\n"


def save_position(folder: Path, text: str) -> Path:
    """Write a new file, named by today's date and the first free number, and return its path."""
    make_folder(folder)
    number = 1
    while True:
        path = folder / f"{date.today():%Y%m%d}-{number}.toml"
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
            return path
        except FileExistsError:
            number += 1
