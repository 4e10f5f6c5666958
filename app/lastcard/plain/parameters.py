"""A player settles the parameters of a new match here."""

from dataclasses import replace

from lastcard.engine.narration import listed
from lastcard.plain.console import confirm, edit, say, spoken
from lastcard.play.starting import NewMatch
from lastcard.profile import fields
from lastcard.profile.profile import Profile
from lastcard.profile.registration import registration_offer


def settle_parameters(profile: Profile, wanted: NewMatch) -> NewMatch:
    """Go through the parameters until the player is happy with them."""
    game, people = wanted.game, fields.people(wanted.game)
    shown = [field for field in fields.parameters(game) if field != fields.MOUSE]
    lockable = [field.label.lower() for field in shown if field.key in profile.locks(game)]
    if lockable and profile.registration.registered is None:
        profile.register(confirm(f"Register {game.title}? {registration_offer(unlocks_mouse=False)}"))
    locks = profile.locks(game)
    while True:
        profile.saver.flush()
        values = {**profile.settings.as_dict(), **locks}
        say(", ".join(f"{field.label} {spoken(values[field.key])}" for field in shown) + ".")
        if wanted.people > 1:
            say(f"{wanted.people} people share this keyboard. Their names: {spoken(profile.settings.friends)}.")
        if locks and lockable:
            say(f"{profile.edition}: {listed(lockable)} are locked until you run lastcard register.")
        if confirm("Parameters okay?", meaning="Yes starts the match, and no goes through the parameters one by one."):
            return wanted
        for field in shown:
            if field.key == fields.rules(game).key:
                say(*(f"{rule.name}: {rule.summary}." for rule in game.house_rules))
            if field.key not in locks:
                profile.change(edit(field, values[field.key]))
        wanted = replace(wanted, people=int(str(edit(people, wanted.people).get(people.key, wanted.people))))
        if wanted.people > 1:
            profile.change(edit(fields.FRIENDS, profile.settings.friends))
