"""Saves matches of the circuit, for a player who has been climbing it."""

from lastcard.bots.characters.ladder import ladder
from lastcard.bots.players import Player
from lastcard.engine.match import Match, Setup
from lastcard.engine.moves import Play
from lastcard.profile.counting import Origin
from lastcard.storage.modes import CIRCUIT
from lastcard.storage.record import Record
from tools.setups import position

LAST_CARDS = {"one": ("R5", "R1", "GS", "BS", "YS"), "eights": ("5H", "2H", "KC", "KS", "KD")}
"""These are the top card, the card that fits, and a card for each loser."""


def save_last_move(profile, number, winner=0, origin=Origin.DEALT, mode=CIRCUIT):
    """Save a match on this rung that the winner can end with one card."""
    rung = ladder()[number - 1]
    players = (Player("Ada"), *rung.opponents)
    top, fitting, *others = LAST_CARDS[rung.game.key]
    hands = others[: len(players) - 1]
    hands.insert(winner, fitting)
    start = position(*hands, game=rung.game.key, discard=top, turn=winner).setup.position
    match = Match(Setup(rung.game, len(players), 5, 0, start, rung.rules))
    saved = profile.saves.new(Record(match, players, mode=mode), origin)
    profile.saves.save(saved)
    return saved


def save_finished(profile, number, **how):
    saved = save_last_move(profile, number, **how)
    match = saved.record.match
    match.apply(Play(LAST_CARDS[match.game.key][1]))
    profile.saves.save(saved)
    return saved


def climb_to(profile, height):
    return [save_finished(profile, number) for number in range(1, height + 1)]


def save_with_goal(profile):
    """Save a win on the first rung that goes out with an eight."""
    rung = ladder()[0]
    start = position("8C", "KC", game="eights", discard="5H", turn=0).setup.position
    match = Match(Setup(rung.game, 2, 5, 0, start, rung.rules))
    match.apply(match.view(0).legal[0])
    saved = profile.saves.new(Record(match, (Player("Ada"), rung.host), mode=CIRCUIT), Origin.DEALT)
    profile.saves.save(saved)
    return saved
