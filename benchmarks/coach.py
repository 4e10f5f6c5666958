"""Is the coach right? This checks its mistakes, lessons, levels and chances, and times a review."""

import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from collections import Counter, defaultdict
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, median, stdev

import tomlkit

from benchmarks.rollouts import BATCH, Gap, can_roll_out, compare
from lastcard.arena.match import entrant_named, play_match
from lastcard.bots.learnt.network import network_for, network_name
from lastcard.bots.levels import EXPERT, LEVELS
from lastcard.coach.reasons import Habit
from lastcard.coach.review import Decision, Review, review
from lastcard.coach.standards import STANDARDS, in_bands, level_like
from lastcard.engine.game import Game
from lastcard.engine.house_rules import CLASSIC
from lastcard.engine.match import Match, Setup
from lastcard.engine.shuffle import derive
from lastcard.games import GAMES
from training.calibration import forecasts

TIMED_MATCHES = 3
SHORT_TARGET = 100
SEATS = (2, 4)
LESSON_DEALS = 50
"""Only the mean of a habit's examples is wanted, so each needs few deals. A rare habit's get more, up to a batch."""
FIRST_MATCH_FOR_PROOF = 4000
"""The levels were measured, and the thresholds were chosen, on other matches than those from this one on."""
RUN = 5
"""A level is also looked for in runs of this many matches."""
BINS = 5
RANDOM = "random"
PLAYERS = (RANDOM, *LEVELS)
PROOFS = ("mistakes", "lessons", "levels", "chances", "time")


def played(game: Game, player: str, number: int, seats: int, target: int = SHORT_TARGET) -> Match:
    seed = derive(2026, f"coach {number}")
    match = Match(Setup(game, seats, target, seed))
    play_match(match, [entrant_named(player)] + [entrant_named("hard")] * (seats - 1), seed)
    return match


@cache
def reviews_of(game: Game, player: str, seats: int, matches: int) -> list[Review]:
    """Each player has deals of its own, since `easy` and `random` would often make the very same mistakes."""
    first = FIRST_MATCH_FOR_PROOF + PLAYERS.index(player) * matches
    return [review(played(game, player, first + number, seats), 0) for number in range(matches)]


def faulty_reviews(game: Game, matches: int) -> list[Review]:
    players = [player for player in PLAYERS if player != EXPERT]
    return [result for seats in SEATS for player in players for result in reviews_of(game, player, seats, matches)]


def bands_of(result: Review) -> list[int]:
    return in_bands(choice.judgement.points for choice in result.choices)


def measure_level(game: Game, level: str, seats: int, matches: int) -> list[float]:
    """Return the share of the level's choices that falls in each band."""
    reviews = [review(played(game, level, number, seats), 0) for number in range(matches)]
    losses = [choice.judgement.points for result in reviews for choice in result.choices]
    return [round(count / len(losses), 3) for count in in_bands(losses)]


def write_standards(matches: int) -> None:
    standards = tomlkit.document()
    standards.add(tomlkit.comment("Each level has this share of its choices in each band of points given away."))
    standards.add(tomlkit.comment("python -m benchmarks.coach --write makes this."))
    for game in GAMES.values():
        for seats in SEATS:
            levels = {level: measure_level(game, level, seats, matches) for level in LEVELS}
            standards[network_name(game, seats)] = levels
    STANDARDS.write_text(tomlkit.dumps(standards), "utf-8")


def _namings(named: list[str | None], player: str) -> str:
    """Random play is below every level, so the lowest is right for it."""
    right = named.count(LEVELS[0] if player == RANDOM else player)
    return f"{right} right, {len(named) - right - named.count(None)} wrong, {named.count(None)} silent"


def check_levels(game: Game, seats: int, matches: int) -> None:
    for player in PLAYERS:
        reviews = reviews_of(game, player, seats, matches)
        runs = [[bands_of(result) for result in reviews[start : start + RUN]] for start in range(0, matches, RUN)]
        alone = _namings([result.level for result in reviews], player)
        together = _namings([level_like(network_name(game, seats), run) for run in runs], player)
        print(f"  played like, {player} at {seats} seats: {alone}; in runs of {RUN}, {together}")


def check_mistakes(game: Game, matches: int, count: int, most_deals: int) -> None:
    """A forgotten declaration is left out, because it is listed whatever it cost."""
    mistakes = [mistake for result in faulty_reviews(game, matches) for mistake in result.mistakes]
    mistakes = [mistake for mistake in mistakes if can_roll_out(mistake) and not mistake.judgement.forgot]
    cases: dict[int, list[tuple[float, Gap]]] = defaultdict(list)
    for seed, mistake in enumerate(Random(0).sample(mistakes, min(count, len(mistakes)))):
        cases[len(mistake.view.counts)].append((mistake.judgement.points, compare(mistake, seed, most_deals)))
    for seats, found in sorted(cases.items()):
        worse = sum(gap.points > 0 for _, gap in found)
        surely_worse = sum(gap.is_sure and gap.points > 0 for _, gap in found)
        surely_better = sum(gap.is_sure and gap.points < 0 for _, gap in found)
        print(
            f"  mistakes at {seats} seats: {worse} of {len(found)} were worse ({worse / len(found):.0%}), "
            f"{surely_worse} surely, and {surely_better} surely better; mean cost "
            f"{fmean(cost for cost, _ in found):.1f} given, {fmean(gap.points for _, gap in found):.1f} found"
        )


def check_lessons(game: Game, matches: int, examples: int) -> None:
    for seats in SEATS:
        told = Counter(
            player
            for player in PLAYERS
            for result in reviews_of(game, player, seats, matches)
            if result.mistakes or result.lessons
        )
        counts = ", ".join(f"{player} {told[player]}" for player in PLAYERS)
        print(f"  matches of {matches} at {seats} seats with a mistake or a lesson: {counts}")
    by_habit: dict[Habit, list[Decision]] = defaultdict(list)
    for result in faulty_reviews(game, matches):
        for lesson in result.lessons:
            by_habit[lesson.habit] += filter(can_roll_out, lesson.choices)
    for habit, choices in by_habit.items():
        sample = Random(0).sample(choices, min(examples, len(choices)))
        deals = min(BATCH, LESSON_DEALS * examples // max(1, len(sample)))
        gaps = [compare(choice, seed, deals).points for seed, choice in enumerate(sample)]
        if len(gaps) > 1:
            print(
                f"  {habit.value}, {len(gaps)} choices of {len(choices)}: "
                f"{fmean(choice.judgement.points for choice in sample):.1f} given, "
                f"{fmean(gaps):.1f} ± {1.96 * stdev(gaps) / sqrt(len(gaps)):.1f} found"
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


def time_reviews(game: Game) -> None:
    for seats in SEATS:
        seconds, choices = [], []
        for number in range(TIMED_MATCHES):
            match = played(game, "normal", number, seats, target=500)
            start = time.process_time()
            choices.append(len(review(match, 0).choices))
            seconds.append(time.process_time() - start)
        print(f"  a match to 500 at {seats} seats: {median(seconds):.2f} s for {median(choices):.0f} choices")


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("--only", choices=PROOFS, nargs="+", default=PROOFS, help="the proofs to run")
    parser.add_argument("--matches", type=int, default=30, help="reviewed for each player at each table")
    parser.add_argument("--mistakes", type=int, default=100, help="rolled out in each game")
    parser.add_argument("--deals", type=int, default=2000, help="the most roll-outs of a mistake")
    parser.add_argument("--examples", type=int, default=200, help="rolled out for each habit, if there are so many")
    parser.add_argument("--forecasts", type=int, default=600, help="matches at each table that test the chances")
    parser.add_argument("--write", action="store_true", help=f"measure the levels for {STANDARDS.name}, and stop")
    arguments = parser.parse_args()
    if arguments.write:
        write_standards(arguments.matches)
        return
    for game in GAMES.values():
        print(game.title, flush=True)
        if "mistakes" in arguments.only:
            check_mistakes(game, arguments.matches, arguments.mistakes, arguments.deals)
        if "lessons" in arguments.only:
            check_lessons(game, arguments.matches, arguments.examples)
        if "levels" in arguments.only:
            for seats in SEATS:
                check_levels(game, seats, arguments.matches)
        if "chances" in arguments.only:
            for seats in SEATS:
                check_chances(game, seats, arguments.forecasts)
        if "time" in arguments.only:
            time_reviews(game)
    print(f"That took {time.process_time():.0f} s of one core.")


if __name__ == "__main__":
    main()
