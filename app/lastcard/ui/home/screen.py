"""The front page: carry on with a match, choose a game, or go on to anything else."""

from collections.abc import Sequence

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Sparkline

from lastcard.engine.errors import LastcardError
from lastcard.engine.narration import plural
from lastcard.games import DEFAULT_GAME, GAMES, LESSON_FILES
from lastcard.play.puzzle_sets import ALL, TODAY, PuzzleSet
from lastcard.play.starting import NewMatch, describe
from lastcard.play.threads import run_in_thread
from lastcard.profile import counting
from lastcard.profile.circuit import Progress, progress
from lastcard.profile.profile import Profile
from lastcard.profile.statistics import Stats, stats
from lastcard.room.client import LobbyClient
from lastcard.storage.summary import Summary
from lastcard.ui.art.lettering import logo_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.home.tiles import Banner, GameTile, Shortcut, key_of
from lastcard.ui.messages import GoToSharedTable, SetUpMatch
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.key_button import KeyButton
from lastcard.ui.widgets.pictures import PictureView
from lastcard.ui.widgets.top_bar import TopBar, help_button, options_button

RECENT_FORM = 30
"""The small chart shows this many of the latest matches."""
TOO_MANY_TO_FIT = 100
"""From this many matches on, the tile has room for the wins alone."""
QUICK_KEYS = dict(zip(GAMES, "uk", strict=False))
LEARN_KEYS = dict(zip(LESSON_FILES, "el", strict=False))
LEARN_KEYS_IN_A_CARD_ROOM = dict(zip(LESSON_FILES, "eg", strict=False))
"""There, L is the lobby's."""


class Logo(PictureView):
    def paint(self, paints: Paints, width: int) -> Picture:
        return logo_picture(paints, self.screen.size.width - 2, max(1, self.size.height))


class HomeScreen(Page):
    CSS_PATH = STYLES / "home.tcss"
    BINDINGS = [
        *(Binding(key_of(game), f"app.new_match('{game.key}')", game.title) for game in GAMES.values()),
        Binding("r", "carry_on", "Resume"),
        Binding("y", "answer(True)", "Resume"),
        Binding("n", "answer(False)", "A new match instead"),
        Binding("l", "lobby", "Lobby"),
        *(Binding(key, f"app.quick_match('{game}')", "A quick match") for game, key in QUICK_KEYS.items()),
        *(Binding(key, f"app.learn('{game}')", "Learn") for game, key in LEARN_KEYS.items()),
        *(Binding(key, f"app.learn('{game}')", "Learn") for game, key in LEARN_KEYS_IN_A_CARD_ROOM.items()),
        Binding("i", "app.circuit", "Circuit"),
        Binding("p", "app.puzzle", "Puzzles"),
        Binding("d", "app.daily", "Daily"),
        Binding("a", "app.matches", "Matches"),
        Binding("s", "app.stats", "Statistics"),
        Binding("f3,comma", "app.options", "Options"),
        Binding("left", "app.focus_previous", "Previous"),
        Binding("right", "app.focus_next", "Next"),
        Binding("up", "change_row(-1)", "Row above"),
        Binding("down", "change_row(1)", "Row below"),
    ]

    status: var[tuple[str, ...]] = var(())

    def __init__(self, profile: Profile, lobby: LobbyClient | None) -> None:
        super().__init__(profile)
        self._lobby = lobby
        self._table = lobby.own_table() if lobby else None
        self._unfinished = None if self._table else profile.saves.latest_unfinished()
        self._circuit = Shortcut("CIRCUIT", "i", "app.circuit")
        self._daily = Shortcut("DAILY", "d", "app.daily")
        self._puzzles = Shortcut("PUZZLES", "p", "app.puzzle")
        self._form = Sparkline()
        self._record = Shortcut("STATS", "s", "app.stats", self._form)

    def compose(self) -> ComposeResult:
        buttons = [help_button(), options_button()]
        if not self._lobby:
            buttons.append(KeyButton("Music", "j", "app.jukebox"))
        buttons += [KeyButton("MATCHES", "a", "app.matches"), KeyButton("Quit", "q", "app.quit")]
        yield TopBar(*buttons).data_bind(HomeScreen.status)
        banners = list(self._banner())
        with Vertical(id="page", classes="-with-banner" if banners else ""):
            with Vertical(id="masthead"):
                yield Logo()
            yield from banners
            yield Grid(*self._game_tiles(), id="games")
            yield Grid(*self._shortcuts(), id="shortcuts", classes="-with-lobby" if self._lobby else "")

    def _banner(self) -> ComposeResult:
        if table := self._table:
            text = f"{table.game.title} with {table.others}: {table.state}."
            yield Banner("Your seat is waiting:", text, KeyButton("RETURN", "r", "screen.carry_on"))
        elif self._unfinished:
            text = f"{describe(self._unfinished.record)}."
            yield Banner("Carry on:", text, KeyButton("RESUME", "r", "screen.carry_on"))
        elif self.profile.is_newcomer:
            learn = KeyButton("LEARN", LEARN_KEYS[DEFAULT_GAME.key], f"app.learn('{DEFAULT_GAME.key}')")
            yield Banner("New here?", f"Learn {DEFAULT_GAME.title} at the table, in two minutes.", learn)

    def _game_tiles(self) -> ComposeResult:
        learn_keys = LEARN_KEYS_IN_A_CARD_ROOM if self._lobby else LEARN_KEYS
        for game in GAMES.values():
            yield GameTile(game, QUICK_KEYS.get(game.key, ""), learn_keys.get(game.key, ""))

    def _shortcuts(self) -> ComposeResult:
        if self._lobby:
            lobby = Shortcut("LOBBY", "l", "app.lobby")
            lobby.say("Play people", "or watch")
            yield lobby
        yield from (self._circuit, self._daily, self._puzzles, self._record)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "lobby" or self._lobby is not None

    async def action_lobby(self) -> None:
        await self.run_action("app.lobby")

    def on_screen_resume(self) -> None:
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
        if so_far.mistakes:
            self._puzzles.say(f"{len(so_far.mistakes)} waiting", "from your play")
        else:
            solved, today = PuzzleSet((ALL,)).solved(so_far), PuzzleSet((TODAY,)).standing(so_far)
            self._puzzles.say(f"{solved} solved" if solved else "Find the move", f"Today: {today}")

    def _show_record(self, record: Stats) -> None:
        rating = max(record.ratings.values(), key=lambda rating: rating.matches, default=None)
        wins, matches = record.total.wins, record.total.matches
        if matches:
            won = f"Won {wins} of {matches}" if matches < TOO_MANY_TO_FIT else f"{wins:,} won"
            rated = f"Rating {rating.now}" if rating else ""
            self._record.say(won, rated, is_good=rating is not None and rating.change > 0)
        else:
            self._record.say("No record yet", "Finish a match")
        self._form.data = record.form[-RECENT_FORM:]
        self._form.display = len(record.form) > 1

    async def action_carry_on(self) -> None:
        if self._lobby and self._table:
            try:
                self.post_message(GoToSharedTable(self._lobby.join(self._table.code, self.profile.settings.name)))
            except LastcardError as error:
                self.warn(str(error))
        elif self._unfinished:
            await self.run_action("app.resume")

    async def action_answer(self, resume: bool) -> None:
        """Take Y and N as answers to the offer of an unfinished match."""
        if self._unfinished and resume:
            await self.action_carry_on()
        elif self._unfinished:
            self.post_message(SetUpMatch(NewMatch(self._unfinished.record.match.game)))

    def action_change_row(self, step: int) -> None:
        """Move the focus to whatever is nearest, in the next row up or down."""
        if not self.focused:
            return
        here = self.focused.region

        def distance(widget: Widget) -> tuple[float, float]:
            return abs(widget.region.y - here.y), abs(widget.region.center[0] - here.center[0])

        if beyond := [widget for widget in self.focus_chain if step * (widget.region.y - here.y) > 0]:
            self.set_focus(min(beyond, key=distance))
