"""The card backs and cloths that stars unlock are chosen here."""

from typing import cast

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.widgets import Label, OptionList

from lastcard.games import DEFAULT_GAME
from lastcard.play.actions import BACK
from lastcard.play.stars import place_name, star_tally
from lastcard.profile.profile import Profile
from lastcard.profile.stars import PRIZES, Earned, Prize
from lastcard.storage.modes import CIRCUIT
from lastcard.ui.art.cards import CardSize, back_picture, card_picture
from lastcard.ui.art.picture import Paints, Picture
from lastcard.ui.base_app import BaseApp
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.table.cloth import Cloth, cloth_picture
from lastcard.ui.terminal.web_page import is_touched
from lastcard.ui.widgets.key_button import FOCUS_ARROWS, bindings
from lastcard.ui.widgets.pictures import PictureView
from lastcard.ui.widgets.top_bar import TopBar, back_button

SAMPLE_CARDS = ("R7", "B2")


class Preview(PictureView):
    """A patch of table with a card back and a cloth that may not be the ones in use."""

    paints: reactive[Paints | None] = reactive(None)

    def paint(self, paints: Paints, width: int) -> Picture:
        paints = self.paints or paints
        height = self.size.height
        size = next((each for each in (CardSize.LARGE, CardSize.MEDIUM) if each.height <= height), CardSize.SMALL)
        cards = [back_picture(size, paints), *(card_picture(DEFAULT_GAME.deck, c, size, paints) for c in SAMPLE_CARDS)]
        step = size.width + 1
        left = (width - step * len(cards) + 1) // 2
        picture = Picture(width, height)
        if paints.coloured:
            picture.fill(0, 0, width, 2 * height, paints["felt"])
        middle = Region(left, 0, step * len(cards), height)
        picture.paste(cloth_picture(Cloth(Size(width, height), middle=middle), paints), 0, 0)
        for number, card in enumerate(cards):
            picture.paste(card, left + number * step, (height - size.height) // 2)
        return picture


class PrizeList(OptionList):
    """A list of the prizes of one kind."""

    def __init__(self, prize: Prize) -> None:
        super().__init__(*prize.setting.options)
        self.prize = prize

    @property
    def place(self) -> str:
        return self.prize.setting.options[self.highlighted or 0]


class PrizesScreen(Page):
    """A screen for choosing a card back and a cloth. A locked one can be looked at, and says what it needs."""

    CSS_PATH = STYLES / "circuit.tcss"
    BINDINGS = [*bindings(BACK, *FOCUS_ARROWS)]

    def __init__(self, profile: Profile, earned: Earned) -> None:
        super().__init__(profile, mode=CIRCUIT)
        self._earned = earned
        self._lists = [PrizeList(prize) for prize in PRIZES]
        self._preview = Preview()
        self._note = Label(id="note")
        for choices in self._lists:
            self._label(choices)
            choices.highlighted = choices.prize.setting.options.index(self._in_use(choices.prize))

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), status=("Prizes", star_tally(self._earned)))
        with Vertical(id="page"):
            yield self._preview
            with Horizontal(id="lists"):
                for choices in self._lists:
                    with Vertical():
                        yield Label(choices.prize.setting.label, classes="heading")
                        yield choices
            yield self._note

    def _in_use(self, prize: Prize) -> str:
        return prize.in_use(self.profile.settings.as_dict(), self._earned)

    def _label(self, choices: PrizeList) -> None:
        prize = choices.prize
        for index, place in enumerate(prize.setting.options):
            state = "in use" if place == self._in_use(prize) else ""
            if is_locked := bool(prize.why_locked(place, self._earned)):
                state = f"needs {'★' * len(prize.needs)}"
            line = f"{'●' if state == 'in use' else '-' if is_locked else '○'} {place_name(place):21} {state}"
            choices.replace_option_prompt_at_index(index, Content.styled(line, "" if is_locked else "bold"))

    @on(OptionList.OptionHighlighted)
    def on_descendant_focus(self) -> None:
        self._preview.paints = cast(BaseApp, self.app).theme_with(*(choices.place for choices in self._lists)).paints
        choices = self.focused if isinstance(self.focused, PrizeList) else self._lists[0]
        prize, place = choices.prize, choices.place
        if reason := prize.why_locked(place, self._earned):
            self._note.update(Content.styled(f"{reason} to unlock this {prize.name}.", "$accent"))
        elif place == self._in_use(prize):
            self._note.update(f"This {prize.name} is in use.")
        else:
            self._note.update(f"Choose this {prize.name} with {'a tap' if is_touched(self) else 'Enter or a click'}.")

    @on(OptionList.OptionSelected)
    def _choose(self, message: OptionList.OptionSelected) -> None:
        choices = cast(PrizeList, message.option_list)
        if not choices.prize.why_locked(choices.place, self._earned):
            self.change_settings({choices.prize.setting.key: choices.place})
            self._label(choices)
        self.on_descendant_focus()
