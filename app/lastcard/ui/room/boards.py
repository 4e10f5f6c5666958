"""A board is a titled list of people, with a few words or a figure beside each name."""

from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from lastcard.engine.game import Game
from lastcard.play.daily import place_in_words
from lastcard.room.listing import RoomListing


@dataclass(frozen=True)
class BoardLine:
    rank: int | None
    name: str
    detail: Content
    own: bool


class Board(Widget):
    """A board that is too short for its lines gives the last row to the player's own."""

    EMPTY = ""

    room: reactive[RoomListing] = reactive(RoomListing, layout=True)

    def __init__(self, title: str) -> None:
        super().__init__(classes="panel")
        self.border_title = title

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
    def __init__(self) -> None:
        super().__init__("Here now")

    def lines(self) -> list[BoardLine]:
        return [BoardLine(None, each.name, Content.styled(each.doing, "$dim"), each.own) for each in self.room.people]


class DailyBoard(Board):
    EMPTY = "Nobody has finished it yet. D deals yours."

    def __init__(self) -> None:
        super().__init__("Today's daily match")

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
    EMPTY = "Finish a match, and yours is the first."

    def __init__(self, game: Game) -> None:
        super().__init__(f"{game.title} ratings")
        self.game = game

    def lines(self) -> list[BoardLine]:
        rows = [row for row in self.room.ratings if row.game == self.game.key]
        return [BoardLine(row.rank, row.name, Content.styled(str(row.rating), "bold"), row.own) for row in rows]
