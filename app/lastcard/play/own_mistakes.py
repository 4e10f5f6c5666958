"""The dearest mistakes of a player's matches are turned into puzzles here."""

from contextlib import suppress
from dataclasses import replace

from lastcard.coach.review import Decision, Review, review
from lastcard.engine.errors import LastcardError
from lastcard.engine.match import Match
from lastcard.engine.moves import DECLARE
from lastcard.profile.profile import Profile
from lastcard.storage.modes import LESSON
from lastcard.storage.record import Record, summarise

MOST_FROM_A_MATCH = 3
LATEST_MATCHES = 5
"""This many of the latest finished matches give their mistakes unasked. Any other does so when it is reviewed."""


def _hand_up_to(record: Record, mistake: Decision) -> Record:
    """Return a match of that one hand, so that the puzzle outlives its match and is quick to open."""
    then = record.match.as_it_was(mistake.moment)
    hand = Match(replace(then.setup, seed=then.round.seed, position=then.opening))
    for move in then.moves[-1]:
        hand.apply(move)
    return Record(hand, record.players, record.started, practice=True, seat=record.seat)


def keep_mistakes(profile: Profile, record: Record, result: Review) -> None:
    """A forgotten declaration is a slip, and would make no puzzle."""
    summary = summarise(record)
    dearest = [mistake for mistake in result.mistakes if mistake.judgement.better != DECLARE][:MOST_FROM_A_MATCH]
    puzzles = {
        f"{summary.started}/{mistake.view.hand_number}/{mistake.number}": _hand_up_to(record, mistake)
        for mistake in dearest
        if not record.gave_up  # The others may still be playing those cards.
    }
    profile.puzzles.add_mistakes(puzzles, reviewed=[summary.started] if summary.finished else [])


def review_new_matches(profile: Profile) -> list[tuple[Record, Review]]:
    """Return what `keep_mistakes` needs. This takes a while, and changes no progress, so it can run in a thread."""
    finished = [match for match in profile.saves.listed() if match.summary.finished and match.summary.mode != LESSON]
    reviews = []
    for match in finished[:LATEST_MATCHES]:
        if match.summary.started not in profile.puzzles.reviewed:
            with suppress(LastcardError):  # A match that cannot be opened or judged has no mistakes to give.
                record = profile.saves.open(match.path).record
                reviews.append((record, review(record.match, record.seat, record.joined)))
    return reviews
