"""The end of a hand or a match: who went out, everybody's leftover cards, and the points counting up."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from lastcard.engine.cards import Deck
from lastcard.engine.handovers import narrator_at
from lastcard.engine.narration import Narrator, plural, who_wins
from lastcard.engine.scoring import places, points_to_go, standings
from lastcard.play.seat import Update
from lastcard.play.table.state import ResultState
from lastcard.storage.modes import PUZZLE
from lastcard.ui.art.cards import CardSize
from lastcard.ui.art.lettering import TILE_COLOURS, word_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.art.portraits import PortraitSize
from lastcard.ui.table.seat import Portrait
from lastcard.ui.table.track import ordinal
from lastcard.ui.themes import paints_of
from lastcard.ui.widgets.chips import card_chip
from lastcard.ui.widgets.pictures import CardRow, Lettering, PictureView

COUNTING_SECONDS = 0.8
MOST_WIDTH = 110
PICTURES_NEED_WIDTH = {CardSize.LARGE: 100, CardSize.MEDIUM: 60, CardSize.SMALL: 60}
LARGE_PORTRAITS_NEED_WIDTH = 90
FIGURES_WIDTH = 12
LETTERING_HEIGHT = 5
"""This counts the blank rows above and below."""
ROWS_OF_HEADINGS = 2
ONE_LINE_NEEDS_WIDTH = 64
CONFETTI_COLOURS = (*TILE_COLOURS, "paper", "yellow")
CONFETTI_NEEDS_WIDTH = 20
WIDEST_CHIP = 5
LEAST_CARDS_WIDTH = 24


def cards_face_up(deck: Deck, cards: Sequence[str], size: CardSize, width: int) -> Widget:
    """Return the cards as pictures if each one's corner can show, and otherwise as chips that wrap."""
    if size is not CardSize.CHIP and 4 * (len(cards) - 1) + size.width <= width:
        return CardRow(deck, cards, size)
    chips = [card_chip(deck, card) for card in cards]
    per_line = max(1, width // (1 + max((chip.cell_length for chip in chips), default=0)))
    lines = [Content(" ").join(chips[first : first + per_line]) for first in range(0, len(chips), per_line)]
    return Static(Content("\n").join(lines), classes="chips")


def _name(update: Update, seat: int) -> str:
    """Return a player's name, after their place if the match is over."""
    view = update.view
    place = f"{ordinal(places(view.rules, view.scores)[seat]):>4} " if view.winners else ""
    return place + update.seat_name(seat)


def _name_width(update: Update) -> int:
    return 2 + max(cell_len(_name(update, seat)) for seat in update.view.seats)


@lru_cache(maxsize=2)
def _confetti_picture(width: int, seed: int, paints: Paints) -> Picture:
    picture, rng = Picture(width, PortraitSize.SMALL.height), Random(seed)
    if paints.has_pixels:
        for x in range(1, width - 2, 2):
            picture.set_pixel(x, rng.randrange(2 * picture.height), paints[f"card-{rng.choice(CONFETTI_COLOURS)}"])
    return picture


class Confetti(PictureView):
    """Scraps of the cards' colours beside the news of a win."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._seed = seed

    def paint(self, paints: Paints, width: int) -> Picture:
        return _confetti_picture(width, self._seed, paints)


class Tally(Widget):
    """A seat's points for the hand, and its total."""

    counted: reactive[float] = reactive(1.0)

    def __init__(self, points: int, total: int, counts_up: bool) -> None:
        super().__init__()
        self._points = points
        self._total = total
        self._counts_up = counts_up

    def on_mount(self) -> None:
        if self._counts_up and self.app.animation_level != "none":
            self.counted = 0.0
            self.animate("counted", 1.0, duration=COUNTING_SECONDS, easing="out_cubic")

    def render(self) -> Content:
        so_far = round(self._points * self.counted)
        return Content.assemble(f"{so_far:+5}", (f"{self._total - self._points + so_far:6} ", "bold"))


class HandResult(VerticalGroup):
    """Everybody's leftover cards and points, as large as the room allows."""

    def __init__(self, result: ResultState, room: Size) -> None:
        super().__init__()
        self._result = result
        self.room = room

    def compose(self) -> ComposeResult:
        update = self._result.update
        view = update.view
        news = [Content(line) for line in self._result.postscript] if view.winners else []
        has_rating_line = bool(view.winners) and not update.practice
        rows_left = self.room.height - ROWS_OF_HEADINGS - len(news) - has_rating_line - bool(news or has_rating_line)
        word = self._headline(update)
        heading, footer = self._heading(update), self._footer(update)
        if view.winners and heading.cell_length + footer.cell_length + 4 <= self.room.width:
            heading, footer = Content("  ").join([footer, heading]), Content()
        rows_needed = len(view.counts) * (1 if view.winners else CardSize.SMALL.height + 1)
        if word and rows_left - LETTERING_HEIGHT - bool(footer) >= rows_needed:
            has_confetti = view.seat in view.winners and self._columns_beside(word) >= CONFETTI_NEEDS_WIDTH
            with HorizontalGroup(classes="headline"):
                if has_confetti:
                    yield Confetti(seed=1)
                if len(view.winners) == 1 and self._columns_beside(word) > PortraitSize.SMALL.width + 3:
                    yield Portrait(update.players[view.winners[0]], "happy")
                yield Lettering(word, "felt-accent")
                if has_confetti:
                    yield Confetti(seed=2)
            rows_left -= LETTERING_HEIGHT
        yield Static(heading, classes="title")
        yield Center(self._table(update, rows_left - bool(footer)))
        if footer:
            yield Static(footer, classes="footer")
        if news or has_rating_line:
            with VerticalGroup(classes="news"):
                if has_rating_line:
                    yield Static(Content(self._result.rating_news), classes="rating")
                if news:
                    yield Static(Content("\n").join(news), classes="footer")

    def _headline(self, update: Update) -> str:
        """Return the words for large letters, if there are any that fit."""
        view = update.view
        choices = []
        if view.seat in view.winners:
            choices = ["YOU WIN!"]
        elif view.winners:
            winner = update.names[view.winners[0]].upper()
            can_be_lettered = len(view.winners) == 1 and winner.isascii() and winner.isalnum()
            choices = [f"{winner} WINS", "GAME OVER"] if can_be_lettered else ["GAME OVER"]
        elif view.results[-1].went_out == view.seat:
            choices = ["OUT!"]
        return next((word for word in choices if self._columns_beside(word) > 0), "")

    def _columns_beside(self, word: str) -> int:
        return self.room.width - word_picture(word, paints_of(self.app), "felt-accent").width

    def _heading(self, update: Update) -> Content:
        view, went_out = update.view, update.view.results[-1].went_out
        if went_out is None:
            return Content("Nobody can move")
        narrator = narrator_at(Narrator(view.game, update.names, view.seat), update.handovers, len(view.history) - 1)
        sentence = narrator.does(went_out, "go out with ", "goes out with ")
        return Content.assemble(sentence, card_chip(view.deck, view.top))

    def _footer(self, update: Update) -> Content:
        view = update.view
        if view.winners:
            verdict = Narrator(view.game, update.names, view.seat).verdict(view.winners)
            return Content.styled(f"★ {verdict} ★", "bold $felt-accent")
        rule = f"The {who_wins(view.rules)}."
        if update.mode != PUZZLE and self.room.width >= ONE_LINE_NEEDS_WIDTH:
            to_go = points_to_go(view.game, view.rules, view.target, view.scores)
            rule += f" The match ends in {plural(to_go, 'more point')}."
        return Content.styled(rule, "$on-felt-dim")

    def _table(self, update: Update, rows: int) -> VerticalGroup:
        """Return the largest rows that fit with a gap between them, because cards that touch run together."""
        view = update.view
        width = min(MOST_WIDTH, self.room.width - 2)
        tallest_row = (rows + 1) // len(view.counts) - 1
        fitting = [
            size for size, needed in PICTURES_NEED_WIDTH.items() if needed <= width and size.height <= tallest_row
        ]
        size = fitting[0] if fitting else CardSize.CHIP
        portrait = PortraitSize.SMALL if fitting else None
        if PortraitSize.LARGE.height <= tallest_row and width >= LARGE_PORTRAITS_NEED_WIDTH:
            portrait = PortraitSize.LARGE
        beside_cards = (portrait.width + 1 if portrait else 0) + _name_width(update) + FIGURES_WIDTH
        most_cards = max(len(cards) for cards in view.results[-1].leftovers)
        wanted = max(LEAST_CARDS_WIDTH, most_cards * (max(size.width, WIDEST_CHIP) + 1))
        cards_width = min(wanted, width - beside_cards)
        order = sorted(view.seats, key=standings(view.rules, view.results[-1].totals).__getitem__)
        table = VerticalGroup(
            Static(f"{'Hand':>5}{'Total':>6}", classes="columns"),
            *(self._row(update, seat, size, portrait, cards_width) for seat in order),
        )
        table.set_class(bool(fitting), "-pictures")
        table.set_class(bool(fitting) or (tallest_row >= size.height and cards_width == wanted), "-spaced")
        table.set_class(rows >= len(view.counts) * (max(size.height, portrait.height if portrait else 0) + 1), "-roomy")
        table.styles.width = beside_cards + cards_width
        return table

    def _row(
        self, update: Update, seat: int, size: CardSize, portrait: PortraitSize | None, cards_width: int
    ) -> HorizontalGroup:
        view, result = update.view, update.view.results[-1]
        parts: list[Widget] = []
        if portrait:
            face = Portrait(update.players[seat], update.mood_of(seat), portrait)
            face.styles.offset = (0, max(0, size.height - portrait.height) // 2)
            parts.append(face)
        name = Static(Content(_name(update, seat)), classes="name")
        name.styles.width = _name_width(update)
        parts.append(name)
        if result.leftovers[seat]:
            parts.append(cards_face_up(view.deck, result.leftovers[seat], size, cards_width))
        else:
            parts.append(Static("went out", classes="went-out"))
        parts.append(Tally(result.points[seat], result.totals[seat], counts_up=bool(update.events)))
        stands_out = seat in view.winners if view.winners else seat == view.seat
        row = HorizontalGroup(*parts, classes="result -stands-out" if stands_out else "result")
        row.set_class(bool(view.winners) and size is CardSize.CHIP, "-plate")
        row.styles.min_height = size.height
        return row
