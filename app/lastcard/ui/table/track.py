"""The match as a race on the felt: a lane for each seat, along which its face moves toward the end."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip

from lastcard.bots.players import Player
from lastcard.engine.house_rules import highest_wins
from lastcard.engine.scoring import places
from lastcard.play.seat import Update
from lastcard.ui.art.lettering import word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.portraits import PortraitSize, portrait_picture
from lastcard.ui.table.race import tone_of
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.pictures import PictureView, lines_of

FACES_NEED_WIDTH = {PortraitSize.LARGE: 90, PortraitSize.SMALL: 56}
ROWS_FOR_THE_REST = 9
"""The lanes leave at least this much of the screen to their frame and the table below them."""
ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}
FLAG_WIDTH = 2


class Lane(NamedTuple):
    """One seat's standing in the race."""

    player: Player
    name: str
    mood: str
    place: str
    score: int
    share: float
    """The seat has come this much of the way to the end."""
    tone: str
    is_own: bool


def ordinal(place: int) -> str:
    return ORDINALS.get(place, f"{place}th")


def _lanes(shown: Update) -> tuple[Lane, ...]:
    view = shown.view
    place = places(view.rules, view.scores)
    is_level = set(place) == {1}
    return tuple(
        Lane(
            shown.players[seat],
            shown.seat_name(seat),
            shown.mood_of(seat),
            "" if is_level else ordinal(place[seat]),
            view.scores[seat],
            min(max(view.scores[seat] / view.target, 0), 1),
            tone_of(shown, seat) or "on-felt-dim",
            seat == view.seat,
        )
        for seat in sorted(view.seats, key=place.__getitem__)
    )


def _figure(lane: Lane, is_large: bool, paints: Paints) -> Picture:
    text, ink = str(lane.score), "on-felt" if lane.tone == "on-felt-dim" else lane.tone
    if is_large and paints.blocks:
        return word_picture(text, paints, ink)
    figure = Picture(len(text), 1)
    figure.write(text, 0, 0, paints[ink], bold=True)
    return figure


def _course(lane: Lane, length: int, face: PortraitSize | None, end_is_good: bool, paints: Paints) -> Picture:
    """Paint a lane up to its flag, which is a warning where reaching it loses."""
    height = face.height if face else 1
    picture = Picture(length + FLAG_WIDTH, height)
    done, middle = round(lane.share * (length - (face.width if face else 0))), (height - 1) // 2
    picture.write("·" * length, 0, middle, paints["on-felt-dim"])
    if paints.has_pixels:
        picture.write(("█" if face else "▇") * done, 0, middle, paints[lane.tone])
        inks = paints["card-paper"], paints["pip-black" if end_is_good else "card-red"]
        for y in range(2 * height):
            for x in range(FLAG_WIDTH):
                picture.set_pixel(length + x, y, inks[(x + y) % 2])
    else:
        picture.write("━" * done, 0, middle, paints[lane.tone], bold=True)
        for row in range(height):
            picture.write("┃", length, row, paints["on-felt"])
    if face:
        picture.fill(done, 0, face.width, 2 * height, None)
        picture.paste(portrait_picture(lane.player, lane.mood, face, paints), done, 0)
    return picture


@lru_cache(maxsize=2)
def _track_lines(
    lanes: tuple[Lane, ...], width: int, face: PortraitSize | None, end_is_good: bool, paints: Paints, under: Style
) -> list[Strip]:
    """Names are no part of the pictures, because a letter of one may be two cells wide."""
    labels = [f"{lane.place:>4} {lane.name}" if lane.place else f" {lane.name}" for lane in lanes]
    label_width = 1 + max(map(cell_len, labels))
    figures = [_figure(lane, face is not None, paints) for lane in lanes]
    rest = max(0, width - label_width)
    length = max(0, rest - FLAG_WIDTH - max(figure.width for figure in figures) - 3)
    lines = []
    for number, (lane, label, figure) in enumerate(zip(lanes, labels, figures, strict=True)):
        course = _course(lane, length, face, end_is_good, paints)
        picture = Picture(rest, course.height)
        picture.paste(course, 0, 0)
        picture.paste(figure, rest - figure.width - 1, (course.height - figure.height) // 2)
        ground = under + Style(bgcolor=paints["felt-dark"]) if number % 2 == 0 and paints.coloured else under
        ink = ground + Style(color=paints["felt-accent" if lane.is_own else "on-felt"], bold=True)
        for row, line in enumerate(lines_of(picture, rest, range(picture.height), ground)):
            text = set_cell_size(label if row == (picture.height - 1) // 2 else "", label_width)
            lines.append(Strip.join([Strip([Segment(text, ink)]), line]))
    return lines


class Track(PictureView):
    """The lanes, with whoever is winning at the top, and with the largest faces that the screen has room for."""

    shown: reactive[Update | None] = reactive(None, layout=True, init=False)

    def __init__(self, shown: Update | None) -> None:
        super().__init__()
        self.set_reactive(Track.shown, shown)

    def _face_size(self, seat_count: int, width: int) -> PortraitSize | None:
        tallest = (self.app.size.height - ROWS_FOR_THE_REST) // seat_count
        fitting = (size for size, needed in FACES_NEED_WIDTH.items() if needed <= width and size.height <= tallest)
        return next(fitting, None)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        seat_count = len(self.shown.players) if self.shown else 0
        face = self._face_size(seat_count, width) if seat_count else None
        return seat_count * (face.height if face else 1)

    def lines(self, width: int, height: int, under: Style) -> list[Strip]:
        lines = []
        if shown := self.shown:
            face = self._face_size(len(shown.players), width)
            lines = _track_lines(_lanes(shown), width, face, highest_wins(shown.view.rules), paints_of(self.app), under)
        return lines + [Strip.blank(width, under)] * (height - len(lines))
