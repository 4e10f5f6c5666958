"""The shape of the screens' classes."""

import pkgutil
from importlib import import_module

from textual.screen import Screen

import lastcard.ui


def ours(kind):
    return kind.__module__.startswith("lastcard.")


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_no_screen_is_more_than_two_of_our_classes_deep():
    for module in pkgutil.walk_packages(lastcard.ui.__path__, "lastcard.ui."):
        if not module.name.startswith("lastcard.ui.terminal."):  # Each driver loads only on its own system.
            import_module(module.name)
    depths = {kind: sum(map(ours, kind.__mro__)) for kind in descendants(Screen) if ours(kind)}
    assert len(depths) > 20
    assert [kind for kind, depth in depths.items() if depth > 2] == []
