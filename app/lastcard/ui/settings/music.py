"""The music selector: try a tune, keep it, and set the levels."""

import os
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Label, OptionList

from lastcard.play.actions import BACK, Action
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.sound import library
from lastcard.storage.values import as_text, printable
from lastcard.ui.audio import Audio
from lastcard.ui.messages import SettingsChanged
from lastcard.ui.page import Page
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.widgets.form import EnterAction, Form, answers_for
from lastcard.ui.widgets.key_button import bindings
from lastcard.ui.widgets.message_box import Prompt
from lastcard.ui.widgets.pictures import Lettering
from lastcard.ui.widgets.top_bar import TopBar, back_button, help_button

FILE = fields.Field("file", "Another file", "The path of a tune of your own", as_text)
ANSWERS = (Action("keep", "KEEP", ("k",)), replace(BACK, label="CANCEL", keys=("c",)))
TUNE_KEYS = [Action(f"try_number({number})", "Hear a tune", (str(number),)) for number in range(1, 10)]


def _title(tune: str) -> str:
    return printable(library.title(tune))


class TuneList(OptionList, can_focus=False):
    """The tunes, for the mouse. The keyboard has the tunes' numbers and the Tune field."""


class MusicScreen(Page):
    """The jukebox, with the settings for sound."""

    CSS_PATH = [STYLES / "form.tcss", STYLES / "music.tcss"]
    AUTO_FOCUS = ""
    BINDINGS = [*bindings(*ANSWERS, *TUNE_KEYS, priority=True)]

    def __init__(self, profile: Profile, audio: Audio) -> None:
        super().__init__(profile)
        self._audio = audio
        tunes = [*library.OURS, *library.own_files(profile.paths.music), profile.settings.tune]
        self._titles = {tune: _title(tune) for tune in tunes}
        self._heard = profile.settings.tune
        """This is the latest tune that was tried and found good."""
        self._trials = 0
        """This many tunes are still being tried."""
        self._keep_when_heard = False
        self._is_closed = False

        self._list = TuneList(compact=True)
        self._trouble = Label(id="trouble", markup=False)
        folder = printable(f"Your MED, MOD, XM, OGG and WAV files are listed from {profile.paths.music}")
        jukebox = Vertical(
            Lettering("Music", "felt-accent"),
            self._list,
            self._trouble,
            Label(folder, id="folder", markup=False),
            id="jukebox",
        )
        tune = replace(fields.TUNE, options=tuple(self._titles), option_labels=self._titles)
        shown = [tune, FILE, fields.MUSIC, fields.EFFECTS, fields.VOLUME]
        if audio.remote:
            shown.append(fields.OVER_SSH)
        values = {**profile.settings.as_dict(), FILE.key: ""}
        self._form = Form(shown, values, self._changed, self._prompt(), jukebox, live=True)
        self._form.shortcuts[FILE.key] = EnterAction("screen.try_file", "Enter plays it.")

    def compose(self) -> ComposeResult:
        yield TopBar(back_button(), help_button())
        yield self._form

    def on_mount(self) -> None:
        self._show_tunes()
        self._form.focus_answers()

    def on_unmount(self) -> None:
        self._is_closed = True
        self._audio.previewing = False
        self.app.post_message(SettingsChanged())
        if self._trials or self._heard != self.profile.settings.tune:
            self.app.run_worker(self._audio.resume_tune())

    def action_try_number(self, number: int) -> None:
        if number <= len(self._titles):
            self._form.focus_answers()
            self._try(list(self._titles)[number - 1])

    @on(OptionList.OptionSelected)
    def _try_clicked(self, message: OptionList.OptionSelected) -> None:
        self.action_try_number(message.option_index + 1)

    def action_try_file(self) -> None:
        path = str(self._form.values[FILE.key]).strip().strip("'\"")
        if path:
            self._form.focus_answers()
            self._try(os.path.abspath(os.path.expanduser(path)))
        else:
            self._form.action_walk(1)

    async def action_keep(self) -> None:
        if self._trials:
            self._keep_when_heard = True
        elif self.is_active:
            self.profile.change({"tune": self._heard})
            await self.app.run_action("back")

    def _changed(self, key: str, value: object) -> None:
        if key == fields.TUNE.key:
            self._try(str(value))
        elif key != FILE.key:
            if key == fields.MUSIC.key:
                self._audio.previewing = False
            self.change_settings({key: value})
            self._show_tunes()

    def _try(self, tune: str) -> None:
        self._trials += 1
        self.app.run_worker(self._play(tune))  # The screen's own worker would be cancelled halfway if it closed.

    async def _play(self, tune: str) -> None:
        problem = await self._audio.play(tune)
        self._trials -= 1
        if self._is_closed:
            return
        if not problem and self._audio.trouble and tune not in library.OURS:
            problem = "Your own files cannot be checked without sound."
        if problem:
            self._keep_when_heard = False
        else:
            self._heard = tune
            self._audio.previewing = True
            self.post_message(SettingsChanged())
            if not self._trials:
                self._form.rows[fields.TUNE.key].put(tune)
        self._form.prompt = self._prompt(problem)
        self._show_tunes()
        if self._keep_when_heard and not self._trials:
            self._keep_when_heard = False
            self.app.call_later(self.action_keep)

    def _prompt(self, problem: str = "") -> Prompt:
        text = Content(problem or "Click a tune, or type its number.")
        return Prompt(
            f"Keep {_title(self._heard)}?", text, answers_for(ANSWERS, self), look="-alert" if problem else ""
        )

    def _show_tunes(self) -> None:
        lines = []
        for number, (tune, title) in enumerate(self._titles.items(), 1):
            mark = "♪" if tune == self._heard else " "
            kept = "  (kept)" if tune == self.profile.settings.tune else ""
            lines.append(Content.assemble(f"{mark}{number:2}  {title}", (kept, "italic")))
        self._list.set_options(lines)
        if self._heard in self._titles:
            self._list.highlighted = list(self._titles).index(self._heard)
        self._trouble.update(self._audio.trouble)
        self._trouble.display = bool(self._audio.trouble)
