"""The settings that can change during a match. Each takes effect at once."""

from lastcard.engine.game import Game
from lastcard.old_ui.prompt import Button, Prompt
from lastcard.old_ui.screens.form import FormScreen
from lastcard.old_ui.session import Session
from lastcard.profile import fields


class OptionsScreen(FormScreen):
    LIVE = True

    def __init__(self, session: Session, game: Game) -> None:
        shown = (
            fields.PAUSE,
            fields.verify(game),
            fields.BEEP,
            fields.MOUSE,
            fields.CHATTER,
            fields.THEME,
            fields.MOTION,
        )
        super().__init__(session, game, "Options", shown, session.profile.settings.as_dict())

    def prompt(self) -> Prompt:
        music = [Button("MUSIC", "jukebox", "j")] * (not self.session.hosted)
        buttons = (Button("DONE", "back"), *music, Button("LEAVE TABLE", "home", "l"))
        return Prompt("Changes are saved as you make them", "↓ goes to the fields.", buttons, focus=0)

    def changed(self, key: str) -> None:
        self.lastcard.change_settings({key: self.values[key]})
