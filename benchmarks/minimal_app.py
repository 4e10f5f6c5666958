"""The baseline: a Textual app with one label, which echoes keys."""

from textual.app import App, ComposeResult
from textual.events import Key
from textual.widgets import Label


class Minimal(App[None]):
    def compose(self) -> ComposeResult:
        yield Label("ready")

    def on_key(self, event: Key) -> None:
        self.query_one(Label).update(f"key {event.key}")


if __name__ == "__main__":
    Minimal().run()
