"""The parameters of a new match, in lines of text."""

from lastcard.engine.game import Game
from lastcard.plain.console import confirm, edit, say, spoken
from lastcard.profile import fields
from lastcard.profile.profile import Profile


def settle_parameters(profile: Profile, game: Game) -> None:
    """Go through the parameters until the player is happy with them."""
    if profile.locks(game) and profile.registration.registered is None:
        offer = f"Register {game.title}? It is free, instant and local, and unlocks your name and verify."
        profile.register(confirm(offer))
    locks = profile.locks(game)
    shown = [field for field in fields.parameters(game) if field != fields.MOUSE]
    while True:
        profile.saver.flush()
        values = {**profile.settings.as_dict(), **locks}
        say(", ".join(f"{field.label} {spoken(values[field.key])}" for field in shown) + ".")
        if locks:
            say(f"{profile.edition}: name and verify are locked until you run lastcard register.")
        if confirm("Parameters okay?"):
            return
        for field in shown:
            if field.key == fields.rules(game).key:
                say(*(f"{rule.name}: {rule.summary}." for rule in game.house_rules))
            if field.key not in locks:
                profile.change(edit(field, values[field.key]))
