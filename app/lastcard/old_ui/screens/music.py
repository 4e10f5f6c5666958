"""The music selector: try a tune, keep it, and set the levels."""

import os
from dataclasses import replace

from lastcard.old_ui.canvas import Line, Span, clip
from lastcard.old_ui.prompt import Button, Prompt
from lastcard.old_ui.screens.form import FormScreen
from lastcard.old_ui.session import Session
from lastcard.old_ui.widgets.sheet import paragraph
from lastcard.profile import fields
from lastcard.sound import library
from lastcard.storage.values import as_text, printable

FILE = fields.Field("file", "Another file", "Type its path, then Enter", read=as_text)


class MusicScreen(FormScreen):
    def __init__(self, session: Session) -> None:
        tunes = dict.fromkeys(
            [*library.OURS, *library.own_files(session.profile.paths.music), session.profile.settings.tune]
        )
        self._titles = {tune: printable(library.title(tune)) for tune in tunes}
        self._tune = replace(fields.TUNE, options=tuple(tunes), option_labels=self._titles)
        shown = [self._tune, FILE, fields.MUSIC, fields.EFFECTS, fields.VOLUME, *[fields.OVER_SSH] * session.remote]
        super().__init__(session, None, "Music", shown, {**session.profile.settings.as_dict(), "file": ""})
        self._heard = session.profile.settings.tune
        """The latest tune that was tried and found good."""
        self._trying = 0
        self._keeping = False
        self._problem = ""

    def prompt(self) -> Prompt:
        title = f"Keep {printable(library.title(self._heard))}?"
        buttons = (Button("KEEP", "keep", "k"), Button("CANCEL", "back", "c"))
        text = self._problem or "Click a tune, or type its number, to hear it."
        return Prompt(title, text, buttons, focus=0, alert=bool(self._problem))

    def lines(self, width: int, height: int) -> list[Line]:
        lines = [*super().lines(width, 0), ()]
        for number, (tune, title) in enumerate(self._titles.items(), 1):
            mark, pen = ("♪", "bold accent") if tune == self._heard else (" ", "ink")
            kept = Span("  (kept)" * (tune == self.session.profile.settings.tune), "dim")
            lines.append([Span(clip(f"{mark} {number:2}  {title}", width - 8), pen, f"try {number - 1}"), kept])
        trouble = paragraph(self.lastcard.audio.trouble, width, "bold accent")
        folder = printable(f"Your MED, MOD, XM, OGG and WAV files are listed from {self.session.profile.paths.music}")
        return [*lines, (), *trouble, *paragraph(folder, width, "dim")]

    def key_action(self, key: str) -> str:
        if not self.at and key in list("123456789"[: len(self._titles)]):
            return f"try {int(key) - 1}"
        return "try_file" if self.at is FILE and key == "enter" else super().key_action(key)

    def changed(self, key: str) -> None:
        if key == "tune":
            self._try(str(self.values[key]))
        elif key != "file":
            self.lastcard.audio.previewing &= key != "music"
            self.lastcard.change_settings({key: self.values[key]})

    def action_try(self, index: str) -> None:
        self.at = None
        self._try(list(self._titles)[int(index)])

    def action_try_file(self) -> None:
        self.at = None
        if path := str(self.values["file"]).strip().strip("'\""):
            self._try(os.path.abspath(os.path.expanduser(path)))
        else:
            self.at = FILE
            self.action_walk("1")

    def _try(self, tune: str) -> None:
        audio = self.lastcard.audio

        async def attempt() -> None:
            self._problem = await audio.play(tune)
            if not self._problem and audio.trouble and tune not in library.OURS:
                self._problem = "Your own files cannot be checked without sound."
            if not self._problem:
                self._heard = self.values["tune"] = tune
                audio.previewing = self.is_attached
                self.lastcard.apply_settings()
            self._trying -= 1
            if self.is_attached:
                self.act("keep" if self._keeping and not self._problem and not self.held else "nothing")

        self._trying += 1
        self.lastcard.run_worker(attempt())

    def action_keep(self) -> None:
        self._keeping = self._trying > 0  # Then it is kept as soon as it has proved good.
        if not self._keeping:
            self.lastcard.change_settings({"tune": self._heard})
            self.action_back()

    def leave(self) -> None:
        self._keeping = self.lastcard.audio.previewing = False
        if self._trying or self._heard != self.session.profile.settings.tune:
            self.lastcard.run_worker(self.lastcard.audio.resume_tune())
