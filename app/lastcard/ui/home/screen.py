"""The front page: carry on with a match, choose a game, or go on to anything else."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Sparkline

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import plural
from lastcard.games import DEFAULT_GAME, GAMES
from lastcard.play import front_page
from lastcard.play.actions import HELP, JUKEBOX, OPTIONS, QUIT, Action
from lastcard.play.puzzle_sets import ALL, TODAY, PuzzleSet
from lastcard.play.starting import NewMatch, describe
from lastcard.play.threads import run_in_thread
from lastcard.profile import counting
from lastcard.profile.circuit import Progress, progress
from lastcard.profile.profile import Profile
from lastcard.profile.ratings import Rating
from lastcard.profile.statistics import Stats, stats
from lastcard.room.client import LobbyClient
from lastcard.room.protocol import TableListing
from lastcard.storage.summary import Summary
from lastcard.ui.art.lettering import logo_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.asking import ask_room
from lastcard.ui.audio import Audio
from lastcard.ui.home.tiles import Banner, GameTile, Offer, Shortcut, Tile
from lastcard.ui.messages import Go
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import FOCUS_ARROWS, KeyButton, bindings, is_possible
from lastcard.ui.widgets.pictures import PictureView
from lastcard.ui.widgets.top_bar import TopBar

RECENT_FORM = 30
"""The small chart shows this many of the latest matches."""
TOO_MANY_TO_FIT = 100
"""From this many matches on, the tile has room for the wins alone."""
GAMES_SIDE_BY_SIDE = 2
CALENDAR_SECONDS = 5
"""The date is checked this often, since a timer that was set for midnight would run late after a sleep."""
RETURN = Action("return_to_seat", "RETURN", ("r",))
LETTERS = [Action(f"letter({key!r})", keys=(key,)) for key in (*front_page.FREE_KEYS, *front_page.LOBBY.keys)]
ARROWS = (*FOCUS_ARROWS, Action("change_row(-1)", keys=("up",)), Action("change_row(1)", keys=("down",)))


def _days() -> tuple[date, date]:
    """Return the day of the daily match and the puzzle, and the local one that the edition counts by."""
    return counting.today(), date.today()


class Logo(PictureView):
    """A picture of the game's name, as large as fits."""

    def paint(self, paints: Paints, width: int) -> Picture:
        return logo_picture(paints, self.screen.size.width - 2, max(1, self.size.height))


class HomeScreen(Page):
    """The front page."""

    IS_FRONT_PAGE = True
    CSS_PATH = STYLES / "home.tcss"
    BINDINGS = [*bindings(*front_page.PLACES, *front_page.ANSWERS, RETURN, OPTIONS, *ARROWS, *LETTERS)]

    status: var[tuple[str, ...]] = var(())
    lit_tile: var[Tile | None] = var(None, init=False)

    def __init__(self, profile: Profile, lobby: LobbyClient | None, audio: Audio, table: TableListing | None) -> None:
        super().__init__(profile)
        self._audio = audio
        self._music = KeyButton.of(JUKEBOX)
        self._music.display = audio.can_be_heard
        self._lobby = lobby
        self._table = table
        self._unfinished = None if self._table else profile.saves.latest_unfinished()
        self._games = front_page.game_actions(has_lobby=lobby is not None)
        offered = [action for game in self._games for action in game.all] + ([front_page.LOBBY] if lobby else [])
        self._by_letter = {key: action for action in offered for key in action.keys}
        """These keys depend on the games that there are, and on whether this is a card room."""
        self._circuit = Shortcut(front_page.CIRCUIT)
        self._daily = Shortcut(front_page.DAILY)
        self._puzzles = Shortcut(front_page.PUZZLES)
        self.set_class(len(self._games) > GAMES_SIDE_BY_SIDE, "-many-games")
        self._banner = Banner()
        self._show_offer()
        self._form = Sparkline()
        self._days_shown = _days()
        self._record = Shortcut(front_page.STATS, self._form)

    def compose(self) -> ComposeResult:
        buttons = (*map(KeyButton.of, (HELP, OPTIONS)), self._music, *map(KeyButton.of, (front_page.MATCHES, QUIT)))
        yield TopBar(*buttons).data_bind(HomeScreen.status)
        with Vertical(id="page"):
            with Vertical(id="masthead"):
                yield Logo()
            yield self._banner
            yield Grid(*map(GameTile, self._games), id="games")
            yield Grid(*self._shortcuts(), id="shortcuts", classes="-with-lobby" if self._lobby else "")

    def _offer(self) -> Offer | None:
        if table := self._table:
            return Offer("Your seat is waiting:", f"{table.game.title} {table.company}: {table.state}.", RETURN)
        if self._unfinished:
            return Offer("Carry on:", f"{describe(self._unfinished.record)}.", front_page.RESUME)
        if self.profile.is_newcomer and (learn := self._games[list(GAMES).index(DEFAULT_GAME.key)].learn):
            return Offer("New here?", f"Learn {DEFAULT_GAME.title} at the table, in two minutes.", learn)
        return None

    def _show_offer(self) -> None:
        self._banner.offer = self._offer()
        self.set_class(self._banner.offer is not None, "-with-banner")

    def _shortcuts(self) -> ComposeResult:
        if self._lobby:
            lobby = Shortcut(front_page.LOBBY)
            lobby.say("Play people", "or watch")
            yield lobby
        yield from (self._circuit, self._daily, self._puzzles, self._record)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "letter":
            return parameters[0] in self._by_letter
        return is_possible(action, front_page.ANSWERS, self._unfinished)

    async def action_letter(self, key: str) -> None:
        await self.app.run_action(self._by_letter[key].name)

    @on(events.Enter)
    @on(events.Leave)
    def _follow_pointer(self) -> None:
        """Light a whole tile, where `:hover` would light only the part that is under the pointer."""
        under_pointer = self.app.mouse_over.ancestors_with_self if self.app.mouse_over else []
        self.lit_tile = next((node for node in under_pointer if isinstance(node, Tile)), None)

    def watch_lit_tile(self, before: Tile | None, now: Tile | None) -> None:
        for tile in filter(None, (before, now)):
            tile.light(tile is now)

    def on_mount(self) -> None:
        self.set_interval(CALENDAR_SECONDS, self._follow_calendar)
        if self._lobby:
            self.run_worker(self._follow_own_table(self._lobby), group="own table")

    async def _follow_own_table(self, lobby: LobbyClient) -> None:
        with suppress(LastcardError):  # The front page is of use without the room.
            async for table in lobby.follow_own_table():
                if table != self._table:
                    self._table = table
                    self._unfinished = None if table else await run_in_thread(self.profile.saves.latest_unfinished)
                    self._show_offer()

    def _follow_calendar(self) -> None:
        if self.is_current and self._days_shown != _days():
            self.on_screen_resume()

    def on_screen_resume(self) -> None:
        self._music.display = self._audio.can_be_heard
        self._days_shown = _days()
        has_been_offered = self.profile.registration.registered is not None
        self.status = (self.profile.edition,) if has_been_offered else ()
        self.call_after_refresh(self._read_history)

    @work(exclusive=True)
    async def _read_history(self) -> None:
        """Fill in the shortcuts once the page has been drawn, since there may be thousands of saves to read."""
        saved = await run_in_thread(self.profile.saves.summaries)
        record = await run_in_thread(lambda: stats(saved))
        self._show_circuit(await run_in_thread(lambda: progress(saved)))
        self._show_daily(saved, record.daily_streak)
        self._show_puzzles()
        self._show_record(record)

    def _show_circuit(self, so_far: Progress) -> None:
        rung = so_far.next_rung
        self._circuit.say(so_far.tally, f"Next: {rung.host.name}" if rung else "Champion!", is_good=not rung)

    def _show_daily(self, saved: Sequence[Summary], streak: int) -> None:
        today = str(counting.today())
        first_try = min((match for match in saved if match.daily == today), key=counting.order_of_tries, default=None)
        if not first_try:
            news = "A new deal"
        elif not first_try.finished:
            news = "Under way"
        elif first_try.won:
            news = "Done: you won"
        else:
            news = f"Done: {first_try.score} pts"
        if streak:
            self._daily.say(news, f"{plural(streak, 'day')} running", is_good=True)
        else:
            self._daily.say(news, "Same for all")

    def _show_puzzles(self) -> None:
        so_far = self.profile.puzzles
        solved, today = PuzzleSet((ALL,)).solved(so_far), PuzzleSet((TODAY,)).standing(so_far)
        detail = f"{len(so_far.mistakes)} waiting" if so_far.mistakes else f"Today: {today}"
        self._puzzles.say(f"{solved} solved" if solved else "Find the move", detail)

    def _show_record(self, record: Stats) -> None:
        rating = max(record.ratings.values(), key=lambda rating: rating.matches, default=None)
        wins, matches = record.total.wins, record.total.matches
        if matches:
            won = f"Won {wins} of {matches}" if matches < TOO_MANY_TO_FIT else f"{wins:,} won"
            rated = self._rating_in_words(rating) if rating else ""
            self._record.say(won, rated, is_good=rating is not None and rating.change > 0)
        else:
            self._record.say("No record yet", "Finish a match")
        self._form.data = record.form[-RECENT_FORM:]
        self._form.display = len(record.form) > 1

    def _rating_in_words(self, rating: Rating) -> str:
        game = GAMES[rating.game].words.short_title
        in_full = f"{game} rated {rating.now}"
        return in_full if len(in_full) <= self._record.size.width else f"{game} {rating.now}"

    async def action_return_to_seat(self) -> None:
        if self._lobby and self._table:
            join = partial(self._lobby.join, self._table.code, self.profile.settings.name)
            await ask_room(self, join, lambda table: self.post_message(Go(table)), self.warn)

    async def action_resume(self) -> None:
        await self.app.run_action("resume")

    def action_start_afresh(self) -> None:
        assert self._unfinished
        self.post_message(Go(NewMatch(self._unfinished.record.match.game)))

    def action_change_row(self, step: int) -> None:
        """Move the focus to whatever is nearest, in the next row up or down."""
        if not self.focused:
            return
        here = self.focused.region

        def distance(widget: Widget) -> tuple[float, float]:
            return abs(widget.region.y - here.y), abs(widget.region.center[0] - here.center[0])

        if beyond := [widget for widget in self.focus_chain if step * (widget.region.y - here.y) > 0]:
            self.set_focus(min(beyond, key=distance))
