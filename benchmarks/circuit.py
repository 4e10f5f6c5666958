"""This measures how hard each rung is, for docs/figures.md, and how far each style is from its level.

`python -m benchmarks.circuit [--matches N] [HOST...]` measures the rungs of those hosts, or all ten.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from statistics import mean

from benchmarks.harness import machine
from lastcard.arena.match import Entrant, play_match
from lastcard.arena.standings import wilson_interval
from lastcard.bots.characters.ladder import HOST_SEAT, Rung, ladder
from lastcard.bots.habits import is_bluff
from lastcard.bots.memory import suits_drawn_on
from lastcard.bots.players import Player
from lastcard.bots.styles import COUNTDOWN, bot_for, is_attack, is_odd_card, is_wild, leading_rival, suit_after
from lastcard.engine.cards import Effect
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import CHALLENGE, DECLARE, DRAW, Move, Play
from lastcard.engine.shuffle import derive
from lastcard.engine.view import View

SEED = 2026
REFERENCE = Player("Reference", "normal")
SHARE_WITHOUT_STYLE = 0.15
"""A match has many moves, so a trait needs fewer matches than a win rate does."""


@dataclass(frozen=True)
class Trait:
    """Of the host's moves that are `among` some kind, a share `shows` the trait."""

    words: str
    among: Callable[[View, Move], bool]
    shows: Callable[[View, Move], bool]


def choice_of(words: str, shows: Callable[[View, Play], bool], wilds_count: bool = False) -> Trait:
    """Return a trait that is counted only where one card that fits would show it and another would not."""

    def is_a_choice(view: View, move: Move) -> bool:
        plays = [legal for legal in view.legal if isinstance(legal, Play) and (wilds_count or not is_wild(view, legal))]
        return {shows(view, play) for play in plays} == {True, False}

    return Trait(words, is_a_choice, lambda view, move: isinstance(move, Play) and shows(view, move))


def only_wilds_fit(view: View, move: Move) -> bool:
    return bool(view.playable) and all(view.deck[card].wild for card in view.playable) and not view.drawn


def changes_suit(view: View, play: Play) -> bool:
    return suit_after(view, play) != view.suit


def leaves_a_suit_drawn_on(view: View, play: Play) -> bool:
    return suit_after(view, play) in suits_drawn_on(view, view.next_seat)


TRAITS = {
    "eager": choice_of("plays a wild, given the choice", is_wild, wilds_count=True),
    "restless": choice_of("changes the suit, given the choice", changes_suit),
    "hoarder": Trait("draws when only a wild fits", only_wilds_fit, lambda view, move: move == DRAW),
    "bluffer": Trait(
        "Draw Fours that are bluffs",
        lambda view, move: isinstance(move, Play) and view.effect_of(move.card) is Effect.DRAW_FOUR,
        lambda view, move: isinstance(move, Play) and is_bluff(view, move),
    ),
    "batcher": choice_of("plays an odd card and keeps a set, given the choice", is_odd_card),
    "sceptic": Trait(
        "challenges when it can", lambda view, move: CHALLENGE in view.legal, lambda view, move: move == CHALLENGE
    ),
    "countdown": Trait(
        "attacks made from three cards or fewer", is_attack, lambda view, _: len(view.hand) <= COUNTDOWN
    ),
    "hunter": Trait("attacks that hit the leader", is_attack, lambda view, _: view.next_seat == leading_rival(view)),
    "steady": choice_of("changes the suit, given the choice", changes_suit),
    "watcher": choice_of("leaves a suit that the next seat drew on, given the choice", leaves_a_suit_drawn_on),
}


@dataclass
class Results:
    wins: list[bool]
    hands: list[int]
    trait_shown: list[bool]


def play_rung(rung: Rung, host: Player, matches: int) -> Results:
    """Seat the reference player where a person would sit. A shared win counts, as it does on the circuit."""
    results = Results([], [], [])
    trait, host_bot = TRAITS[rung.host.style], bot_for(host)

    def watched_host(view: View, rng: Random) -> Move:
        move = host_bot(view, rng)
        if move != DECLARE and trait.among(view, move):
            results.trait_shown.append(trait.shows(view, move))
        return move

    entrants = [Entrant(player.kind, bot_for(player)) for player in (REFERENCE, *rung.opponents)]
    entrants[HOST_SEAT] = Entrant(host.kind, watched_host)
    for number in range(matches):
        seed = derive(SEED, f"circuit {rung.host.name} {number}")
        match = Match(Setup(rung.game, len(entrants), rung.target, seed, rules=rung.rules))
        results.wins.append(0 in play_match(match, entrants, seed))
        results.hands.append(len(match.results))
    return results


def share(outcomes: list[bool]) -> str:
    if not outcomes:
        return "it never came up"
    interval = wilson_interval(sum(outcomes), len(outcomes))
    return f"{mean(outcomes):.0%} ({interval.low:.0%} to {interval.high:.0%}) of {len(outcomes)}"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("hosts", nargs="*", metavar="HOST")
    parser.add_argument("--matches", type=int, default=400, metavar="N")
    args = parser.parse_args()
    print(machine())
    for rung in ladder():
        if args.hosts and rung.host.name not in args.hosts:
            continue
        start = time.process_time()
        styled = play_rung(rung, rung.host, args.matches)
        bare = play_rung(rung, replace(rung.host, style=""), round(args.matches * SHARE_WITHOUT_STYLE))
        print(f"{rung.number}. {rung.host.name}, {time.process_time() - start:.0f} s")
        print(f"   {REFERENCE.kind} wins {share(styled.wins)} matches, which last {mean(styled.hands):.1f} hands")
        print(f"   {TRAITS[rung.host.style].words}: {share(styled.trait_shown)}")
        print(f"   the same for {rung.host.kind} alone: {share(bare.trait_shown)}", flush=True)


if __name__ == "__main__":
    main()
