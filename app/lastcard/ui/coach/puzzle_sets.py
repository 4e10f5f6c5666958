"""This screen lists the sets of puzzles with the progress in each, and shows the puzzle that would come first."""

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Label, OptionList
from textual.widgets.option_list import Option

from lastcard.engine.view import View
from lastcard.play.actions import BACK
from lastcard.play.own_mistakes import keep_mistakes, review_new_matches
from lastcard.play.puzzle_run import PuzzleRun
from lastcard.play.puzzle_sets import GROUPS, TITLES, PuzzleSet, first_set
from lastcard.play.threads import run_in_thread
from lastcard.profile.profile import Profile
from lastcard.profile.puzzle_progress import PuzzleProgress
from lastcard.storage.modes import PUZZLE
from lastcard.ui.art.cards import CardSize
from lastcard.ui.messages import Go
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.empty_state import EmptyState
from lastcard.ui.widgets.key_button import KeyButton, bindings
from lastcard.ui.widgets.pictures import CardRow
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

TITLE_WIDTH = 18
BAR_WIDTH = 6
STANDING_WIDTH = 10


def _row(word: str, progress: PuzzleProgress) -> Content:
    chosen = PuzzleSet((word,))
    standing = chosen.standing(progress)
    if not chosen.puzzles:
        is_news = standing == "new" or standing[0].isdigit()
        right = Content.styled(standing.rjust(BAR_WIDTH + STANDING_WIDTH + 1), "$accent" if is_news else "$dim")
    else:
        filled = BAR_WIDTH * chosen.solved(progress) // len(chosen.puzzles)
        bar = ("━" * filled, "$good"), ("─" * (BAR_WIDTH - filled), "$faint")
        right = Content.assemble(" ", *bar, standing.rjust(STANDING_WIDTH))
    return Content(chosen.title).truncate(TITLE_WIDTH, ellipsis=True, pad=True) + right


class Preview(Vertical):
    """A panel that shows the puzzle which a set would ask first."""

    showing: reactive[tuple[str, View] | str | None] = reactive(None, recompose=True)
    """This is the title and the view of a set's first puzzle, or else why the set is empty.

    These compare by value, so the same puzzle again does not rebuild SOLVE under a click.
    """

    def compose(self) -> ComposeResult:
        if self.showing is None:
            return
        if isinstance(self.showing, str):
            yield EmptyState("None is waiting", self.showing)
            return
        title, view = self.showing
        size = CardSize.LARGE if self.screen.has_class("-tall") else CardSize.MEDIUM
        yield Label(title, classes="title", markup=False)
        yield Center(CardRow(view.deck, [view.top], size))
        named = f"On {view.deck.suits[view.suit].name}, what" if view.deck[view.top].wild else "What"
        yield Label(f"{named} is the best move?")
        yield Center(CardRow(view.deck, view.deck.sort(view.hand), size))
        solve = KeyButton("SOLVE", "", "screen.solve", classes="-primary")
        solve.can_focus = False  # Enter on the list does the same.
        yield Center(solve)


class PuzzleSetsScreen(Page):
    """A screen for choosing a set of puzzles."""

    CSS_PATH = STYLES / "puzzles.tcss"
    BINDINGS = [*bindings(BACK)]

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, mode=PUZZLE)
        options: list[Option | None] = []
        for group in GROUPS:
            options += [*(Option(_row(word, profile.puzzles), id=word) for word in group), None]
        self._sets = OptionList(*options[:-1], classes="panel")
        self._sets.border_title = "Choose your puzzles"
        self._sets.border_subtitle = "solved at the first try"

    @property
    def _chosen(self) -> PuzzleSet:
        return PuzzleSet((list(TITLES)[self._sets.highlighted or 0],))

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button(), status=("Puzzles",))
        yield Horizontal(self._sets, Preview(), id="puzzles")

    def on_mount(self) -> None:
        self._sets.highlighted = self._sets.get_option_index(first_set(self.profile.puzzles).words[0])
        self._look_for_mistakes()

    @work
    async def _look_for_mistakes(self) -> None:
        for record, result in await run_in_thread(lambda: review_new_matches(self.profile)):
            keep_mistakes(self.profile, record, result)
        self.app.run_worker(self.profile.saver.flush, thread=True)
        self._show_progress()

    def on_screen_resume(self) -> None:
        self._show_progress()

    def _show_progress(self) -> None:
        for word in TITLES:
            self._sets.replace_option_prompt(word, _row(word, self.profile.puzzles))
        self._show_preview()

    @on(OptionList.OptionHighlighted)
    def _show_preview(self) -> None:
        run = PuzzleRun(self.profile, self._chosen)
        self.query_one(Preview).showing = (run.exercise.title, run.exercise.view) if run.go_on() else run.why_empty

    @on(OptionList.OptionSelected)
    def action_solve(self) -> None:
        if self._chosen.keys(self.profile.puzzles):
            self.post_message(Go(PuzzleRun(self.profile, self._chosen)))
