"""Kill the game at seeded random moments, and check that every move that was shown resumes."""

import re
import signal
import sys
import time
from collections import Counter
from random import Random

from benchmarks.harness import scratch_home
from lastcard.engine.moves import Play
from lastcard.profile.match_files import DAMAGED, UNFINISHED, saved_files
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from tools.autoplay import next_input
from tools.pty import LASTCARD, Pty
from tools.setups import prepare_home


def kill_once(rng: Random, moves_before: int) -> tuple[str, bool, int]:
    """How it was killed, whether all that was shown was kept, and how many moves the save now has."""
    how = rng.choice(["SIGKILL", "SIGKILL", "SIGTERM", "SIGHUP", "dropped link"])
    with Pty(LASTCARD) as game:
        game.see("RESUME")
        game.send("\r")
        game.see("Your turn", "'s turn", "is over", "Name a ")
        deadline, answered = time.monotonic() + rng.uniform(0, 0.4), ""
        while time.monotonic() < deadline:
            if game.text != answered and (keys := next_input(game, mouse=False)):
                game.send(keys)
                answered = game.text
            game.read(0.001)
        if how == "dropped link":
            game.hang_up()
        else:
            game.process.send_signal(getattr(signal, how))
        game.process.wait(10)
        bells = game.raw.count(b"\a")  # One for each card that was seen to be played.
        hands = re.findall(r"hand (\d+)", game.lines[0])
    profile = Profile(user_paths())
    if not (match := profile.saves.latest_unfinished()) or profile.notices.waiting:
        return how, False, 0
    moves = match.record.match.moves
    plays = sum(isinstance(move, Play) for hand in moves for move in hand)
    return how, plays >= moves_before + bells and len(moves) >= max(map(int, hands), default=0), plays


def main(kills: int = 200) -> None:
    rng, plays, tally, lost = Random(1994), 0, Counter[str](), 0
    with scratch_home():
        prepare_home(points=1_000_000)
        with Pty(LASTCARD, "one", "--seed", 1) as game:
            game.see("Parameters okay?")
            game.send("\r")
            game.see("Cut for dealer")
        for _ in range(kills):
            how, kept, plays = kill_once(rng, plays)
            tally[how] += 1
            lost += not kept
        files = [len(list(saved_files(user_paths().matches, folder))) for folder in (UNFINISHED, DAMAGED)]
    print(f"{kills} kills {dict(tally)} over {plays} cards played: {lost} lost; {files[0]} saved, {files[1]} damaged")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
