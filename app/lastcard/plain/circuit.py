"""The ladder and the ending of the circuit are told here in lines of text."""

from lastcard.bots.characters.ladder import Rung, ladder
from lastcard.plain.console import ask, confirm, interactive, say
from lastcard.play.circuit import Circuit, Climb, epilogue, match_on, read_climb
from lastcard.profile.circuit import Progress
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile

HOW_TO_CHOOSE = "Type a rung's number, or its host's name, to hear about it and play it. Type back for the menu."


def _state(climb: Climb, rung: Rung) -> str:
    if rung in climb.under_way:
        return "under way"
    if rung in climb.progress.beaten:
        return "beaten"
    return "open" if climb.progress.is_open(rung) else "not open yet"


def _introduce(so_far: Progress, rung: Rung) -> None:
    say("", f"{rung.place}. {rung.introduction}", f"{rung.terms}.")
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
    so_far = climb.progress
    if wanted.just_won:
        _tell_the_ending(so_far)
    say(f"The circuit: {so_far.tally}.")
    say(*(f"{rung.number}: {rung.host.name}, at {rung.place}, {_state(climb, rung)}." for rung in ladder()))
    likeliest = so_far.next_rung.host.name if so_far.next_rung else "back"
    other_words = "back" if so_far.next_rung else "ending or back"
    while True:
        answer = ask(f"Type a number, a name, {other_words}. Enter is {likeliest}:", HOW_TO_CHOOSE) or likeliest.lower()
        rung = _rung_meant_by(answer)
        if answer == "back":
            return None
        if answer == "ending" and not so_far.next_rung:
            _tell_the_ending(so_far)
        elif not rung:
            say("That is none of them.")
        elif reason := climb.why_closed(rung):
            say(f"{reason}.")
        else:
            _introduce(so_far, rung)
            if not interactive() or confirm("Resume?" if rung in climb.under_way else "Play?"):
                return match_on(profile, rung)
