"""A `Game` answers all that the rest of the program may ask about a game. Each module in `games/` makes one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lastcard.engine.cards import Deck
from lastcard.engine.errors import Unreadable, quoted
from lastcard.engine.house_rules import CLASSIC, HouseRule, Rules
from lastcard.engine.round import Round


@dataclass(frozen=True)
class HelpEntry:
    heading: str
    text: str
    cards: tuple[str, ...] = ()
    """The help shows these cards beside the text."""


@dataclass(frozen=True)
class Words:
    """Players read these words about a game."""

    short_title: str
    blurb: tuple[str, ...]
    """These sentences stand on its tile at home."""
    help: tuple[HelpEntry, ...]
    wild: str = "wild"
    """This is what one of its wild cards is called."""
    declaration: str = ""
    """A player calls this before their last card but one. It is empty if the game has no such call."""
    quit: str = "Quit"


@dataclass(frozen=True)
class Defaults:
    """A game starts with these settings."""

    points: int
    opponents: int
    verify: bool = False


@dataclass(frozen=True)
class QuickTerms:
    """The terms that keep a game's quick match short."""

    points: int = 100
    opponents: int | None = None
    """None stands for the game's usual number."""
    rules: Rules = CLASSIC
    """These hold for a player who has chosen no house rules."""


@dataclass(frozen=True, eq=False)
class Game:
    key: str
    """Commands, saves and tuning know the game by this."""
    title: str
    round: type[Round]
    """This class holds its rules."""
    max_seats: int
    words: Words
    defaults: Defaults
    quick: QuickTerms = QuickTerms()
    house_rules: tuple[HouseRule, ...] = ()
    presets: Mapping[str, Rules] = field(default_factory=lambda: {"classic": CLASSIC})
    overshoot: int = 0
    """A score must be this far past the target to end the match."""
    forgetting_costs: int = 0
    """A seat that goes down to one card without the game's declaration takes this many."""
    has_sort_button: bool = False
    """Drawn cards wait at the end of the hand until the player sorts them in."""
    has_window_buttons: bool = False
    """The table has buttons to hide the game and to leave it."""
    prefixes_settings: bool = True
    """Its settings are stored under names that begin with its key."""
    shareware_locks: Mapping[str, object] = field(default_factory=dict)
    """These settings are fixed until the player registers. A free game has none."""

    @property
    def deck(self) -> Deck:
        return self.round.deck

    def parse_rules(self, text: str) -> Rules:
        """Read the names of house rules and presets, between commas or spaces."""
        known = [rule.name for rule in self.house_rules]
        chosen: set[str] = set()
        for name in re.findall(r"[^\s,]+", text.lower().replace("_", "-")):
            if name in self.presets:
                chosen |= self.presets[name]
            elif name in known:
                chosen.add(name)
            else:
                choices = ", ".join([*self.presets, *known])
                raise Unreadable(f"{quoted(name)} is not a rule of {self.title}: use {choices}")
        rules = frozenset(chosen)
        for rule in self.rules_in_force(rules):
            for other in rule.contradicts:
                if other in rules:
                    raise Unreadable(f"{rule.name} contradicts {other}")
            for other in rule.needs:
                if other not in rules:
                    raise Unreadable(f"{rule.name} needs {other}")
        return rules

    def rules_in_force(self, rules: Rules) -> list[HouseRule]:
        """Return the named house rules, in the order that the game lists them."""
        return [rule for rule in self.house_rules if rule.name in rules]

    def rules_name(self, rules: Rules) -> str:
        """Return a preset's name if there is one, or else a list. `parse_rules` reads either back."""
        for name, preset in self.presets.items():
            if preset == rules:
                return name
        return ", ".join(rule.name for rule in self.rules_in_force(rules))
