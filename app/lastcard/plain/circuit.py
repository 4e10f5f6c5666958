"""The ladder and the ending of the circuit are told here in lines of text."""

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.engine.narration import plural
from lastcard.plain.console import ask, confirm, interactive, say
from lastcard.play.circuit import Circuit, Climb, epilogue, match_on, read_climb
from lastcard.play.stars import place_name, star_names, star_tally
from lastcard.profile.circuit import Progress
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.stars import PRIZES, Earned, Prize, Stars, read_stars

HOW_TO_CHOOSE = "Type a rung's number, or its host's name, to hear about it and play it. Type back for the menu."


def _state(climb: Climb, rung: Rung, earned: Earned) -> str:
    if rung in climb.under_way:
        return "under way"
    if rung in climb.progress.beaten:
        return f"beaten, {plural(len(earned[rung]), 'star')}"
    return "open" if climb.progress.is_open(rung) else "not open yet"


def _stars_in_words(rung: Rung, stars: Stars) -> str:
    names = star_names(rung).items()
    return "Stars: " + " ".join(f"{name}, {'earned' if each in stars else 'not yet'}." for each, name in names)


def _choose_prize(profile: Profile, prize: Prize, earned: Earned) -> None:
    in_use = prize.in_use(profile.settings.as_dict(), earned)
    places = {str(number): place for number, place in enumerate(prize.setting.options)}
    for number, place in places.items():
        state = "In use" if place == in_use else "Yours"
        reason = prize.why_locked(place, earned)
        say(f"{number}: {place_name(place)}. {f'Locked. {reason}' if reason else state}.")
    while (answer := ask(f"Which {prize.name}? Type a number. Enter keeps it:")) not in ("", "back"):
        if answer not in places:
            say("That is none of them.")
        elif reason := prize.why_locked(places[answer], earned):
            say(f"{reason} first.")
        else:
            profile.change({prize.setting.key: places[answer]})
            profile.saver.flush()
            say(f"{prize.setting.label}: {place_name(places[answer])}. It shows in the full-screen game.")
            return


def _introduce(so_far: Progress, rung: Rung, stars: Stars) -> None:
    say("", f"{rung.place}. {rung.introduction}", f"{rung.terms}.", _stars_in_words(rung, stars))
    say(*(f"House rule: {rule.summary}." for rule in rung.house_rules))
    say(f"Watch for this: {rung.tell}", f"{so_far.record_against(rung)}.")


def _tell_the_ending(so_far: Progress) -> None:
    say("", "You are the champion!", epilogue(so_far))
    say(*(f'{rung.host.name} says: "{rung.toast}"' for rung in ladder()), "")


def _rung_meant_by(answer: str) -> Rung | None:
    return next((rung for rung in ladder() if answer in (str(rung.number), rung.host.name.lower())), None)


def choose_rung(profile: Profile, wanted: Circuit) -> SavedMatch | None:
    """Return the match that the player chooses, or None if they go back."""
    climb = read_climb(profile)
    so_far, earned = climb.progress, read_stars(profile.saves, ladder())
    if wanted.just_won:
        _tell_the_ending(so_far)
    say(f"The circuit: {so_far.tally}, {star_tally(earned)}.")
    say(*(f"{rung.number}: {rung.host.name}, at {rung.place}, {_state(climb, rung, earned)}." for rung in ladder()))
    likeliest = so_far.next_rung.host.name if so_far.next_rung else "back"
    other_words = "prizes or back" if so_far.next_rung else "prizes, ending or back"
    while True:
        answer = ask(f"Type a number, a name, {other_words}. Enter is {likeliest}:", HOW_TO_CHOOSE) or likeliest.lower()
        rung = _rung_meant_by(answer)
        if answer == "back":
            return None
        if answer == "ending" and not so_far.next_rung:
            _tell_the_ending(so_far)
        elif answer == "prizes":
            for prize in PRIZES:
                _choose_prize(profile, prize, earned)
        elif not rung:
            say("That is none of them.")
        elif reason := climb.why_closed(rung):
            say(f"{reason}.")
        else:
            _introduce(so_far, rung, earned[rung])
            if not interactive() or confirm("Resume?" if rung in climb.under_way else "Play?"):
                return match_on(profile, rung)
