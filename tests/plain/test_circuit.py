from lastcard.bots.characters.ladder import ladder
from lastcard.profile.profile import Profile
from tests.support.climbing import climb_to, save_last_move
from tests.support.commands import piped
from tools.pty import LASTCARD, Pty
from tools.setups import prepare_home, saved


def test_the_menu_leads_to_the_ladder_and_only_an_open_rung_is_dealt():
    out = piped(b"circuit\n3\nnobody\nback\ncircuit\nREX\nquit\n")
    for line in ("1: Rex, at The Back Garden, open.", "Beat Ziggy first.", "That is none of them.", ladder()[0].tell):
        assert line in out
    assert f'Rex says: "{ladder()[0].greeting}"' in out
    assert saved().players[1] == ladder()[0].host
    assert "New here? Type learn." in out
    out = piped(b"back\n", "circuit")
    assert "1: Rex, at The Back Garden, under way." in out and "Which game" in out and "New here?" not in out


def test_the_last_rung_leads_to_the_ending(paths):
    prepare_home()
    profile = Profile(paths)
    climb_to(profile, 9)
    save_last_move(profile, 10)
    with Pty(LASTCARD, "--plain", "circuit") as game:
        for question, answer in (("Enter is Mabel", ""), ("Resume?", "y"), ("Your move", "1"), ("the prize?", "y")):
            game.see(question)
            game.send(f"{answer}\r")
        game.see("10 of 10 won")
        game.see(ladder()[-1].toast)


def test_the_stars_and_the_goal_are_told_and_a_prize_is_chosen(paths):
    prepare_home()
    climb_to(Profile(paths), 1)
    out = piped(b"prizes\n2\n1\n\nrex\nquit\n", "circuit")
    for line in ("beaten, 2 stars.", "Beat Ziggy first.", "No hints, earned.", "Goal: Go out with an eight."):
        assert line in out
    assert Profile(paths).settings.card_back == "kennel"
