"""Is the coach right? This checks its mistakes, its order of the levels and its chances, and times a review."""

import time
from argparse import ArgumentParser
from collections import defaultdict
from math import ceil, sqrt
from random import Random
from statistics import fmean, median

import tomlkit

from benchmarks.rollouts import Gap, as_moves, compare
from lastcard.arena.match import Entrant, entrant_named, play_match
from lastcard.bots.learnt.network import network_for, network_name
from lastcard.bots.levels import EXPERT, LEVELS
from lastcard.coach.review import Decision, Review, review
from lastcard.coach.standards import STANDARDS
from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC
from lastcard.engine.match import Match, Setup
from lastcard.engine.shuffle import derive
from lastcard.games import GAMES
from training.calibration import forecasts

# These are for each game, at a size of 1.
LEVEL_CHOICES = 1200
MISTAKES = 25
CALIBRATION_MATCHES = 600
TIMED_MATCHES = 3

SHORT_TARGET = 100
MOST_DEALS = 1000
FIRST_MATCH_FOR_MISTAKES = 4000
"""What counts as a mistake was chosen on the matches before this one."""
BINS = 5
FIRST_LEGAL = Entrant("first legal move", lambda view, rng: view.legal[0])
PROOFS = ("levels", "mistakes", "chances", "time")


def played(game: Game, first: Entrant, number: int, seats: int, target: int = SHORT_TARGET) -> Match:
    seed = derive(2026, f"coach {number}")
    match = Match(Setup(game, seats, target, seed))
    play_match(match, [first] + [entrant_named("hard")] * (seats - 1), seed)
    return match


def points_a_move(reviews: list[Review]) -> float:
    return fmean(choice.judgement.points for result in reviews for choice in result.choices)


def reviews_of(game: Game, entrant: Entrant, seats: int, choices: int) -> list[Review]:
    """Review matches until they hold this many choices."""
    reviews: list[Review] = []
    while sum(len(result.choices) for result in reviews) < choices:
        reviews.append(review(played(game, entrant, len(reviews), seats), 0))
    return reviews


def measure_levels(game: Game, seats: int, least_choices: int) -> dict[str, float]:
    figures = {}
    for entrant in [FIRST_LEGAL, *map(entrant_named, LEVELS)]:
        reviews = reviews_of(game, entrant, seats, least_choices)
        choices = sum(len(result.choices) for result in reviews)
        best = sum(result.best_moves for result in reviews) / choices
        wrong = sum(len(result.mistakes) for result in reviews) / choices
        figures[entrant.name] = points_a_move(reviews)
        print(
            f"  {seats} seats, {entrant.name}: {figures[entrant.name]:.2f} points a move, "
            f"{best:.0%} best moves and {wrong:.1%} mistakes in {choices} choices"
        )
    levels = {level: round(figures[level], 3) for level in LEVELS}
    in_order = sorted(levels, key=lambda level: -levels[level]) == list(LEVELS)
    print(f"  {seats} seats: the levels are {'in' if in_order else 'OUT OF'} order")
    return levels


def some_mistakes(game: Game, count: int, rng: Random) -> list[tuple[Match, Decision]]:
    """Return one mistake from each of some matches, which four kinds of player take turns at, at two seats and four."""
    entrants = [FIRST_LEGAL, *(entrant_named(level) for level in LEVELS if level != EXPERT)]
    found = []
    for number in range(FIRST_MATCH_FOR_MISTAKES, FIRST_MATCH_FOR_MISTAKES + 20 * count):
        seats = 2 if number // len(entrants) % 3 < 2 else 4
        match = played(game, entrants[number % len(entrants)], number, seats)
        if mistakes := review(match, 0).mistakes:
            mistake = rng.choice(mistakes)
            found.append((match.as_it_was(mistake.moment), mistake))
        if len(found) == count:
            break
    return found


def check_mistakes(game: Game, count: int, most_deals: int, level: str) -> None:
    rng = Random(0)
    cases: dict[int, list[tuple[float, Gap]]] = defaultdict(list)
    for match, mistake in some_mistakes(game, count, rng):
        view, judgement = mistake.view, mistake.judgement
        best, made = as_moves(view, judgement.best), as_moves(view, judgement.move, judgement.forgot)
        gap = compare(match, view.seat, best, made, rng, most_deals, level)
        cases[match.setup.seats].append((judgement.points, gap))
    for seats, found in sorted(cases.items()):
        worse = sum(gap.points > 0 for _, gap in found)
        surely_worse = sum(gap.is_sure and gap.points > 0 for _, gap in found)
        surely_better = sum(gap.is_sure and gap.points < 0 for _, gap in found)
        print(
            f"  mistakes at {seats} seats: {worse} of {len(found)} were worse ({worse / len(found):.0%}), "
            f"{surely_worse} surely, and {surely_better} surely better; mean cost "
            f"{fmean(cost for cost, _ in found):.1f} given, {fmean(gap.points for _, gap in found):.1f} found"
        )


def check_chances(game: Game, seats: int, matches: int) -> None:
    """A chance supposes that everybody plays well, so these matches are between experts."""
    network = network_for(game, CLASSIC, seats)
    assert network is not None
    bins: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for number in range(matches):
        for forecast in forecasts(network, game, seats, derive(2026, f"coach {number}")):
            bins[min(BINS - 1, int(BINS * forecast.chance))].append((number, forecast.chance, forecast.won))
    print(f"  chances in {matches} matches at {seats} seats:")
    for _, cases in sorted(bins.items()):
        surprises: dict[int, float] = defaultdict(float)
        for number, chance, won in cases:
            surprises[number] += won - chance
        # The moments of one match share its result, so the error is worked out between matches.
        error = sqrt(sum(surprise**2 for surprise in surprises.values())) / len(cases)
        given, won = fmean(case[1] for case in cases), fmean(case[2] for case in cases)
        print(f"  given {given:.1%}, won {won:.1%} ± {1.96 * error:.1%}, at {len(cases)} moments")


def time_reviews(game: Game, matches: int) -> None:
    for seats in (2, 4):
        seconds, choices = [], []
        for number in range(matches):
            match = played(game, entrant_named("normal"), number, seats, target=500)
            start = time.process_time()
            choices.append(len(review(match, 0).choices))
            seconds.append(time.process_time() - start)
        print(f"  a match to 500 at {seats} seats: {median(seconds):.2f} s for {median(choices):.0f} choices")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=float, default=1, help="scales the numbers of choices, mistakes and matches")
    parser.add_argument("--only", choices=PROOFS, nargs="+", default=PROOFS)
    parser.add_argument("--deals", type=int, default=MOST_DEALS, help="the most roll-outs of each move")
    parser.add_argument("--roll-out", choices=LEVELS, default=EXPERT, help="the level that follows each move up")
    parser.add_argument("--write", action="store_true", help=f"keep the levels' figures in {STANDARDS.name}")
    arguments = parser.parse_args()

    def scaled(count: int) -> int:
        return ceil(count * arguments.size)

    standards = tomlkit.document()
    standards.add(
        tomlkit.comment("Each level gives away this much a move. python -m benchmarks.coach --write makes this.")
    )
    for game in GAMES.values():
        print(game.title, flush=True)
        if "levels" in arguments.only:
            for seats in (2, 4):
                standards[network_name(game, seats)] = measure_levels(game, seats, scaled(LEVEL_CHOICES))
        if "mistakes" in arguments.only:
            check_mistakes(game, scaled(MISTAKES), arguments.deals, arguments.roll_out)
        if "chances" in arguments.only:
            for seats in (2, 4):
                check_chances(game, seats, scaled(CALIBRATION_MATCHES))
        if "time" in arguments.only:
            time_reviews(game, scaled(TIMED_MATCHES))
    if arguments.write and "levels" in arguments.only:
        STANDARDS.write_text(tomlkit.dumps(standards), "utf-8")
    print(f"That took {time.process_time():.0f} s of one core.")


if __name__ == "__main__":
    main()
