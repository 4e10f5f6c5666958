from random import Random

import pytest

from lastcard.bots import gentle
from lastcard.coach.tutor import guide, guide_to_suit, objection
from lastcard.engine.events import ForgotToDeclare
from lastcard.engine.moves import DECLARE, DRAW, PASS, Play
from lastcard.games import GAMES, LESSON_FILES
from lastcard.play.lesson import is_lesson, start_lesson
from lastcard.play.starting import NewMatch, deal_quick_match
from lastcard.profile.paths import user_paths
from lastcard.profile.profile import Profile
from lastcard.storage.record import encode, parse_record
from tests.support.commands import run

HEADINGS = {
    "one": [
        *("Matching the colour", "Matching the number", "Drawing", "Passing", "Drawing", "Wilds"),
        *("Word cards: Skip", "Word cards: Reverse", "Word cards: Draw Two", "Declaring ONE"),
        *("Your turn", "The last card"),
    ],
    "eights": [
        *("Matching the suit", "Matching the rank", "Drawing", "Drawing again", "Eights"),
        *("Costly cards first", "Your turn", "Your turn", "The last card"),
    ],
}


def lesson(key):
    return start_lesson(Profile(user_paths()), GAMES[key])


def pupils_turns(match):
    """Yield the pupil's view until the hand is over, and move for the teacher in between."""
    while match.turn is not None:
        if match.turn == 0:
            yield match.view(0)
        else:
            assert guide(match.view(0)).move is None
            match.apply(gentle.choose(match.view(1), Random(0)))


@pytest.mark.parametrize("key", LESSON_FILES)
def test_a_pupil_who_does_as_told_meets_one_thing_at_a_time(key):
    match, headings = lesson(key).record.match, []
    for view in pupils_turns(match):
        headings.append(guide(view).heading)
        match.apply(guide(view).move)
    assert headings == HEADINGS[key]
    assert match.winners == (0,)
    assert f"{match.scores[1]} to me and 0 to you" in guide(match.view(0)).words


def lacks_its_call(view, move):
    return isinstance(move, Play) and DECLARE in view.legal


@pytest.mark.parametrize("key", LESSON_FILES)
def test_a_wayward_pupil_is_always_guided_and_wins(key):
    for seed in range(25):
        match, rng = lesson(key).record.match, Random(seed)
        for view in pupils_turns(match):
            suggested = guide(view).move
            assert suggested in view.legal and not lacks_its_call(view, suggested)
            for move in (DRAW, PASS, *(Play(card) for card in view.hand if card not in view.playable)):
                if cause := match.round.refusal(move):
                    assert objection(view, cause).startswith("No ")
            for card in view.playable:
                if Play(card) not in view.legal:
                    assert guide_to_suit(view, card).move in view.legal
            allowed = [move for move in view.legal if not lacks_its_call(view, move)]
            match.apply(rng.choice(allowed) if rng.random() < 0.5 else suggested)
        assert match.winners == (0,)
        assert not [event for event in match.round.events if isinstance(event, ForgotToDeclare)]


def test_each_lesson_is_found_again_behind_later_matches():
    profile = Profile(user_paths())
    begun = start_lesson(profile, GAMES["one"])
    begun.record.match.apply(Play("R7"))
    for saved in (begun, start_lesson(profile, GAMES["eights"]), deal_quick_match(profile, NewMatch(GAMES["one"]))):
        profile.saves.save(saved)
    assert lesson("one").record.match.moves == [[Play("R7")]]


def test_a_lesson_saved_with_another_deal_is_only_a_match():
    text = encode(lesson("one").record).decode()
    assert is_lesson(parse_record(text))
    assert not is_lesson(parse_record(text.replace("R7 B5", "R8 B5")))


def test_only_a_game_with_a_lesson_can_be_learnt(capsys):
    with pytest.raises(SystemExit, match="2"):
        run(capsys, "learn", "snap")
    assert "must be one of one, eights" in capsys.readouterr().err
