"""An arena player that appends a digest of each view it is given to a file beside itself."""

import hashlib
import json
from pathlib import Path


def choose(view):
    digest = hashlib.sha256(json.dumps(view, sort_keys=True).encode()).hexdigest()
    with Path(__file__).with_name("views.txt").open("a") as views:
        print(digest, file=views)
    legal = view["legal"]
    plays = [move for move in legal if move.startswith(("play", "colour", "jump"))]
    if plays and "one" in legal:
        return "one"
    if not plays and "pass" in legal:
        return "pass"
    choices = plays or legal
    return choices[len(view["history"]) % len(choices)]
