"""One network's training from start to finish, with a checkpoint after every stretch."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from math import log
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from lastcard.bots.learnt.inputs import Inputs
from lastcard.bots.learnt.memory import Memory
from lastcard.bots.learnt.network import Network, network_name
from lastcard.bots.learnt.outcome import Outcome
from lastcard.bots.learnt.reading import UNIT, Reading, Situation
from lastcard.bots.learnt.variant import MOST_SEATS, TRAINED_RULES, TRAITS, variant_of
from lastcard.engine.errors import Unreadable
from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC, Rules, in_teams, seats_under
from lastcard.engine.shuffle import derive
from training import learner
from training.legal_moves import MOST_MOVES, Moves
from training.records import as_records
from training.selfplay import MOST_TURNS, Lesson, Seats, Turn, practise
from training.simulator import Table
from training.turn_rules import turn_rules_of

STRETCHES = 100
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
FIRST_NOISE, LAST_NOISE = 0.02, 0.004
DRAWS_AT_WILL_FROM = 0.15
"""A network that may draw at will before it can play makes hands three times as long, and learns little."""
RELUCTANCE_IN_TRAINING = {"eights": 5}
RELUCTANCE_IN_PLAY = {"eights": 20}
"""In these games a draw at will must gain this many points. With no limit to a hand, small gains add up to hoarding the
whole deck, which wins hands but makes them hundreds of moves long."""
LEAST_RELUCTANCE_IN_PLAY = 1
"""A smaller gain is within a network's error."""
VARIANTS = 400
SHARE_CLASSIC = 0.68
SHARE_PRESET = 0.14
FIRST_VOLATILITY = 60


@dataclass(frozen=True)
class Course:
    game: Game
    two_seats: bool
    turns: int
    seed: int

    @property
    def name(self) -> str:
        return network_name(self.game, 2 if self.two_seats else 3)


def _any_rules(course: Course, rng: Random) -> Rules:
    game, luck = course.game, rng.random()
    if luck < SHARE_CLASSIC:
        return CLASSIC
    if luck < SHARE_CLASSIC + SHARE_PRESET:
        named = [rules for rules in game.presets.values() if rules]
        named += [frozenset({rule.name}) for rule in game.house_rules if in_teams({rule.name}) and not course.two_seats]
        return rng.choice(named)
    while True:
        names = [rule.name for rule in game.house_rules if rule.name in TRAINED_RULES and rng.random() < 0.3]
        try:
            rules = game.parse_rules(" ".join(names))
        except Unreadable:
            continue
        if not (course.two_seats and in_teams(rules)):
            return rules


def _any_seats(course: Course, rules: Rules, rng: Random) -> int:
    if course.two_seats:
        return 2
    return seats_under(rules, rng.choice([3, 4, 4, 4, rng.randint(3, course.game.max_seats)]))


def workbench() -> NDArray[np.void]:
    """Return one record with room for everything that compiled code works on."""
    parts = {
        "table": (Table(), ()),
        "memory": (Memory(), ()),
        "situation": (Situation(), ()),
        "outcome": (Outcome(), ()),
        "moves": (Moves(), ()),
        "seats": (Seats(), ()),
        "readings": (Reading(), (MOST_SEATS,)),
        "candidates": (Inputs(), (MOST_MOVES,)),
        "chosen": (Inputs(), (MOST_TURNS,)),
        "turns": (Turn(), (MOST_TURNS,)),
    }
    layout = [(name, as_records([part]).dtype, shape) for name, (part, shape) in parts.items()]
    return np.zeros(1, np.dtype(layout, align=True))


def _lesson(course: Course, stretch: int) -> Lesson:
    done = stretch / STRETCHES
    return Lesson(
        turns=course.turns // STRETCHES,
        seed=derive(course.seed, f"train {course.name} {stretch}") % 2**32,
        rate=LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - done) ** 2,
        noise=FIRST_NOISE + (LAST_NOISE - FIRST_NOISE) * done,
        may_draw_at_will=done >= DRAWS_AT_WILL_FROM,
        reluctance=RELUCTANCE_IN_TRAINING.get(course.game.key, 0) / UNIT,
    )


def train(course: Course, checkpoints: Path) -> Iterator[tuple[int, Network]]:
    """Yield the number of stretches done and the network so far, after each one. An unfinished run is carried on."""
    rng = Random(course.seed)
    rule_sets = [_any_rules(course, rng) for _ in range(VARIANTS)]
    variants = as_records([variant_of(course.game, rules, _any_seats(course, rules, rng)) for rules in rule_sets])
    turn_rules = as_records([turn_rules_of(course.game, rules) for rules in rule_sets])
    usual_target = course.game.defaults.points
    targets = np.array([usual_target] * 10 + [1, 25, 50, 100, 100, 100, 200, 300, 500, 1000])

    state = np.zeros((4, learner.WEIGHT_COUNT), np.float32)
    state[0], state[3] = learner.first_weights(course.seed), 100
    volatility = np.zeros(TRAITS, np.float32)
    volatility[len(TRAINED_RULES)] = log(FIRST_VOLATILITY)
    reluctance = RELUCTANCE_IN_PLAY.get(course.game.key, LEAST_RELUCTANCE_IN_PLAY) / UNIT
    done = 0
    checkpoint = checkpoints / f"{course.name}-{course.seed}-{course.turns}.npz"
    if checkpoint.exists():
        with np.load(checkpoint) as stored:
            state, volatility, done = stored["state"], stored["volatility"], int(stored["done"])
        yield done, learner.as_network(state[0], volatility, reluctance)

    work = workbench()[0]
    checkpoints.mkdir(parents=True, exist_ok=True)
    for stretch in range(done, STRETCHES):
        practise(work, state, volatility, variants, turn_rules, targets, as_records([_lesson(course, stretch)])[0])
        partial = checkpoint.with_suffix(".part.npz")
        np.savez(partial, state=state, volatility=volatility, done=stretch + 1)
        partial.replace(checkpoint)
        yield stretch + 1, learner.as_network(state[0], volatility, reluctance)


def save(network: Network, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, **asdict(network))
