"""One module for each screen. A screen is imported when it is first opened, which keeps the launch short."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lastcard.old_ui.screens.help import HelpScreen as HelpScreen
    from lastcard.old_ui.screens.home import HomeScreen as HomeScreen
    from lastcard.old_ui.screens.join import JoinScreen as JoinScreen
    from lastcard.old_ui.screens.lobby import LobbyScreen as LobbyScreen
    from lastcard.old_ui.screens.matches import MatchesScreen as MatchesScreen
    from lastcard.old_ui.screens.music import MusicScreen as MusicScreen
    from lastcard.old_ui.screens.options import OptionsScreen as OptionsScreen
    from lastcard.old_ui.screens.parameters import ParametersScreen as ParametersScreen
    from lastcard.old_ui.screens.replay import ReplayScreen as ReplayScreen
    from lastcard.old_ui.screens.review import ReviewScreen as ReviewScreen
    from lastcard.old_ui.screens.rules import RulesScreen as RulesScreen
    from lastcard.old_ui.screens.scores import ScoresScreen as ScoresScreen
    from lastcard.old_ui.screens.shared import SharedScreen as SharedScreen
    from lastcard.old_ui.screens.stats import StatsScreen as StatsScreen
    from lastcard.old_ui.screens.table import TableScreen as TableScreen
    from lastcard.old_ui.screens.terms import TermsScreen as TermsScreen
    from lastcard.old_ui.screens.waiting import WaitingScreen as WaitingScreen
else:

    def __getattr__(name: str) -> object:
        if not name.endswith("Screen"):
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{name.removesuffix('Screen').lower()}"), name)
