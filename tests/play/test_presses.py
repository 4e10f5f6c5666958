"""Which presses count, by when they arrived."""

import random

from lastcard.play.presses import Press, PressFilter


def test_a_double_never_answers_two_prompts():
    rng = random.Random(1)
    presses, now = PressFilter(), 0.0
    for prompt in range(500):
        now += rng.uniform(1, 5)
        key, gap = rng.choice(["enter", "space", "button 1"]), rng.uniform(0, 0.39)
        assert presses.admit(Press(now, key, 10))
        presses.show(prompt, since=now + rng.choice([0, rng.uniform(0, 0.5)]))
        assert not presses.admit(Press(now + gap, key, rng.choice([9, 10, 11])))


def test_a_prompt_that_came_by_itself_takes_only_what_names_its_meaning_from_before():
    presses = PressFilter()
    presses.show("your turn", since=10)
    assert not presses.admit(Press(8, "enter"))
    assert presses.admit(Press(9, "d"), names_its_meaning=True)
    assert presses.admit(Press(10.1, "enter"))


def test_typing_ahead_and_repeats_at_one_prompt_count():
    presses = PressFilter()
    assert presses.admit(Press(5, "o"), names_its_meaning=True)
    presses.show("parameters", since=5)
    assert all(presses.admit(Press(5 + step / 100, "enter")) for step in range(5))


def test_a_key_that_is_held_down_counts_again_after_half_a_second():
    presses = PressFilter()
    presses.admit(Press(0, "space"))
    presses.show("next", since=0)
    assert [presses.admit(Press(time, "space")) for time in (0.2, 0.4, 0.6, 0.7)] == [False, False, True, True]
