"""House rules by name: what each says, the presets, and which go together."""

import re
from collections.abc import Iterable

from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.games import Game

Rules = frozenset[str]
CLASSIC: Rules = frozenset()

_WINNER_SCORES = "Go out to score the rest; highest score wins"
HOUSE_RULES = {
    "one": {
        "stacking": "Answer +2 with +2 or +4 with +4 to pass it on",
        "challenge": "Draw Four at any time, but it can be challenged",
        "seven-zero": "A 7 swaps your hand; a 0 passes every hand along",
        "jump-in": "Play the top card's exact twin out of turn",
        "draw-one": "One draw a turn; then only that card may go",
        "draw-to-match": "No passing while you can draw",
        "force-play": "If a card fits, you must play",
        "no-limit": "A hand may hold more than 18 cards",
        "winner-scores": _WINNER_SCORES,
        "teams": "Four seats; you and your partner (+) share a score",
    },
    "eights": {
        "seven-cards": "Seven cards are dealt",
        "draw-one": "One draw a turn, and then you may pass",
        "draw-three": "Three draws a turn, and then you may pass",
        "action-cards": "Queens skip, aces reverse, twos give two cards",
        "winner-scores": _WINNER_SCORES,
    },
}
PRESETS: dict[str, dict[str, Rules]] = {
    "one": {
        "classic": CLASSIC,
        "modern": frozenset({"challenge", "draw-one", "no-limit", "winner-scores"}),
        "party": frozenset({"stacking", "seven-zero", "jump-in", "draw-to-match"}),
    },
    "eights": {"classic": CLASSIC, "lively": frozenset({"seven-cards", "draw-three", "action-cards"})},
}
CONTRADICTIONS = (("draw-one", "draw-to-match"), ("draw-one", "draw-three"))
TEAM_SEATS = 4


def parse_rules(game: Game, text: str) -> Rules:
    """Names of rules and presets, between commas or spaces."""
    known, presets, rules = HOUSE_RULES[game.key], PRESETS[game.key], set[str]()
    for name in filter(None, re.split(r"[\s,]+", text.lower().replace("_", "-"))):
        if name not in known and name not in presets:
            raise Unreadable(f"{quoted(name)} is not a rule of {game.title}: use {', '.join([*presets, *known])}")
        rules |= presets.get(name, {name})
    for first, second in CONTRADICTIONS:
        if {first, second} <= rules:
            raise Unreadable(f"{first} contradicts {second}")
    return frozenset(rules)


def in_order(game: Game, rules: Iterable[str]) -> list[str]:
    return [name for name in HOUSE_RULES[game.key] if name in rules]


def rules_name(game: Game, rules: Rules) -> str:
    """A preset's name if there is one. `parse_rules` reads it back."""
    presets = (name for name, preset in PRESETS[game.key].items() if preset == rules)
    return next(presets, ", ".join(in_order(game, rules)))


def seats_under(rules: Rules, wanted: int) -> int:
    return TEAM_SEATS if "teams" in rules else wanted
