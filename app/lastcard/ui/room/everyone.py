"""The boards of who is here, of today's daily results and of the ratings, and the screen that has them all."""

from contextlib import suppress
from dataclasses import dataclass, replace

from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var
from textual.widget import Widget

from lastcard.engine.errors import LastcardError
from lastcard.engine.game import Game
from lastcard.games import GAMES
from lastcard.play import front_page
from lastcard.play.actions import BACK, Action
from lastcard.play.daily import place_in_words
from lastcard.profile.profile import Profile
from lastcard.room.client import LobbyClient
from lastcard.room.listing import RoomListing
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

EVERYONE = Action("app.everyone", "Everyone", ("e",))
DAILY = replace(front_page.DAILY, label="Daily")


@dataclass(frozen=True)
class BoardLine:
    """A line of a board, for one person."""

    rank: int | None
    name: str
    detail: Content
    own: bool


class Board(Widget):
    """A titled list of people. If it is too short for its lines, it gives the last row to the player's own."""

    DEFAULT_CLASSES = "panel"
    EMPTY = ""

    room: reactive[RoomListing] = reactive(RoomListing, layout=True)

    def lines(self) -> list[BoardLine]:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines()) or len(Content(self.EMPTY).wrap(width))

    def render(self) -> Content:
        lines = self.lines()
        if not lines:
            return Content.styled(self.EMPTY, "$dim")
        shown, left_out = lines[: self.size.height], lines[self.size.height :]
        if own := [line for line in left_out if line.own]:
            shown[-1:] = own
        rank_width = max((len(f"{line.rank} ") for line in shown if line.rank), default=0)
        return Content("\n").join(self._spread(line, rank_width) for line in shown)

    def _spread(self, line: BoardLine, rank_width: int) -> Content:
        rank = f"{line.rank} ".rjust(rank_width) if line.rank else ""
        name_width = max(1, self.size.width - rank_width - line.detail.cell_length)
        name = Content.styled(line.name, "bold $accent" if line.own else "")
        name = name.truncate(name_width - 1, ellipsis=True, pad=True)
        return Content.assemble((rank, "bold $good" if line.rank == 1 else "$dim"), name, " ", line.detail)


class PeopleBoard(Board):
    """A board of who is here, and what each is doing."""

    BORDER_TITLE = "Here now"

    def lines(self) -> list[BoardLine]:
        return [BoardLine(None, each.name, Content.styled(each.doing, "$dim"), each.own) for each in self.room.people]


class DailyBoard(Board):
    """A board of today's results in the daily match."""

    EMPTY = "Nobody has finished it yet. D deals yours."
    BORDER_TITLE = "Today's daily match"

    def watch_room(self, room: RoomListing) -> None:
        self.border_subtitle = "* with hints" if any(row.hinted for row in room.daily) else ""

    def lines(self) -> list[BoardLine]:
        lines = []
        for row in self.room.daily:
            place = place_in_words(row.place)
            mark = "*" if row.hinted else ""
            detail = Content.assemble(mark, (place, "$good" if row.place == 1 else ""), (f" {row.score:3} pts", "$dim"))
            lines.append(BoardLine(row.rank, row.name, detail, row.own))
        return lines


class RatingsBoard(Board):
    """A board of the room's ratings at one game."""

    EMPTY = "Play another person, and yours is the first."

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.border_title = Content(f"{game.title} ratings")
        self.game = game

    def lines(self) -> list[BoardLine]:
        rows = [row for row in self.room.ratings if row.game == self.game.key]
        return [BoardLine(row.rank, row.name, Content.styled(str(row.rating), "bold"), row.own) for row in rows]


class EveryoneScreen(Page):
    """A screen with the lobby's boards at full length."""

    CSS_PATH = STYLES / "everyone.tcss"
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [*bindings(replace(BACK, keys=(*BACK.keys, *EVERYONE.keys)), DAILY)]

    room: var[RoomListing] = var(RoomListing)

    def __init__(self, profile: Profile, lobby: LobbyClient) -> None:
        super().__init__(profile)
        self._lobby = lobby

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("Everyone",), about_keys=("↑ ↓ scroll",))
        with VerticalScroll(), Container(id="boards"):
            yield PeopleBoard().data_bind(EveryoneScreen.room)
            yield DailyBoard().data_bind(EveryoneScreen.room)
            with VerticalGroup():
                for game in GAMES.values():
                    yield RatingsBoard(game).data_bind(EveryoneScreen.room)

    def on_mount(self) -> None:
        self.run_worker(self._follow_room())

    async def _follow_room(self) -> None:
        with suppress(LastcardError):  # The lobby beneath tells of a server that does not answer.
            async for room in self._lobby.follow_room():
                self.room = room
