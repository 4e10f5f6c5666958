from itertools import islice
from random import Random

import pytest

from lastcard.bots.characters.banter import OCCASIONS, Banter, Remark
from lastcard.bots.characters.cast import character
from lastcard.bots.levels import LEVELS, bot_named
from lastcard.bots.players import CAST, Player, line_up
from lastcard.engine.view import ONLOOKER
from lastcard.games import GAMES
from tests.engine.test_properties import with_hidden_cards_changed
from tools.setups import new_match, play, play_sensibly, position


def banter_for(match, seed=0):
    return Banter(line_up(["Max"], match.setup.seats, "normal"), seed)


def test_the_cast_is_complete():
    assert len(CAST) >= 10
    everything = []
    for name in CAST:
        lines = [line for group in character(name).lines.values() for line in group]
        assert set(character(name).lines) == set(OCCASIONS)
        assert {len(group) for group in character(name).lines.values()} == {4}
        assert len(set(character(name).faces.values())) == 5
        everything += lines
    assert len(set(everything)) == len(everything)
    assert max(map(len, everything)) <= 56


@pytest.mark.parametrize(
    ("hands", "keys", "moves", "occasion"),
    [
        (("R1 R2", "G1"), {}, ["play R1"], "you_forget"),
        (("W4 B1 B2", "G1"), {}, ["play W4 B"], "i_take_four"),
        (("B1", "G1"), {}, ["draw"] * 4, "you_draw_long"),
        (("R1", "W"), {}, ["play R1"], "i_am_stuck"),
        (("R1", "GS GD GR"), {"scores": [50, 0]}, ["play R1"], "your_comeback"),
        (("R1", "GS"), {"target": 5}, ["play R1"], "you_win"),
        (("8C", "2H"), {"game": "eights", "discard": "5H", "turn": 1}, ["play 2H"], "you_are_stuck"),
    ],
)
def test_remarks_are_about_what_happened(hands, keys, moves, occasion):
    match = play(position(*hands, **{"discard": "R5", **keys}), *moves)
    card = "an eight" if match.game.key == "eights" else "a wild"
    wanted = {line.format(name="Max", card=card, Card=card.capitalize()) for line in character("Mabel").lines[occasion]}
    remarks = [banter_for(match, seed).follow(match.view(ONLOOKER)) for seed in range(12)]
    said = {remark.text for remark in remarks if remark}
    assert said and said <= wanted


@pytest.mark.parametrize("name", CAST)
@pytest.mark.parametrize("rival", [Player("Max"), Player("Max", "normal")])
def test_nobody_calls_a_rival_by_their_own_name(name, rival, monkeypatch):
    """Every line is made to name its listener, so that this holds for lines that are yet to be written."""
    for occasion in OCCASIONS:
        monkeypatch.setitem(character(name).lines, occasion, [f"{occasion} {{name}}"])
    won = play(position("R1", "GS", discard="R5", target=5), "play R1")
    said = set()
    for players in ([Player(name, "normal"), rival], [rival, Player(name, "normal")]):
        said.add(Banter(players, seed=0).follow(won.view(ONLOOKER)))
        banter, match = Banter(players, seed=0), new_match("one", seats=2, target=60)
        said.add(banter.follow(match.view(ONLOOKER), returning=True))
        said |= {banter.follow(match.view(ONLOOKER)) for _ in play_sensibly(match)}
    assert Remark(0, "i_win Max") in said
    assert {remark.text.split()[1] for remark in said if remark} == {"Max"}


def test_a_face_follows_its_mood_and_a_returning_player_is_greeted():
    match = position("W4 B1 B2", "G1 G2 G3", discard="R5")
    banter, mabel = banter_for(match), character("Mabel")
    assert banter.follow(match.view(ONLOOKER), returning=True).text in mabel.lines["welcome_back"]
    banter.follow(play(match, "play W4 B").view(ONLOOKER))
    assert banter.faces(match.view(ONLOOKER)) == ("", mabel.faces["cross"])


@pytest.mark.parametrize(
    ("hands", "moves", "moods"),
    [
        (("W4 B1 B2 B3", "G1 G2 G3"), ["play W4 B"], ("smug", "cross")),
        (("RD B1 B2 B3", "G1 G2 G3"), ["play RD"], ("calm", "cross")),
        (("RS B1 B2 B3", "G1 G2 G3"), ["play RS"], ("calm", "cross")),
        (("R1 B1 B2 B3", "G1 G2 G3"), ["play R1"], ("calm", "calm")),
        (("B1 B2 B3", "G1 G2 G3"), ["draw"] * 4, ("worried", "smug")),
    ],
)
def test_a_mood_follows_what_happened_whether_or_not_anybody_speaks(hands, moves, moods):
    match = play(position(*hands, discard="R5"), *moves)
    view = match.view(ONLOOKER)
    for seed in range(8):
        banter = banter_for(match, seed)
        banter.follow(view)
        assert banter.moods(view) == moods


def test_people_have_moods_too_and_a_mood_wears_off():
    match = position("RS R1 R2 R3 R4 R6 B1 B2 B3", "R1 R2 R3 R4 G1 G2 G3", discard="R5")
    banter = Banter(line_up(["Max", "Ada"], 2, "normal"), seed=0)
    seen = []
    for card in ("RS", "R1", "R1", "R2", "R2", "R3", "R3", "R4", "R4", "R6"):
        view = play(match, f"play {card}").view(ONLOOKER)
        banter.follow(view)
        seen.append(banter.moods(view)[1])
    assert seen[:4] == ["cross"] * 4
    assert seen[-1] == "calm"


@pytest.mark.parametrize("game", GAMES)
def test_they_speak_seldom_and_never_repeat_within_a_hand(game):
    match = new_match(game, seats=3, target=600)
    banter, said, last, moves = banter_for(match), [], None, 0
    for _ in play_sensibly(match):
        moves += 1
        if (remark := banter.follow(match.view(ONLOOKER))) and remark is not last:
            said.append((len(match.moves), last := remark))
    assert len(set(said)) == len(said)
    assert moves / 60 < len(said) < moves / 8


@pytest.mark.parametrize("game", GAMES)
def test_the_computer_cannot_see_your_cards(game):
    """Whatever the others hold, each move and each remark stays the same."""
    match, rng = new_match(game, seats=3, target=300), Random(0)
    for _ in islice(play_sensibly(match), 200):
        if (seat := match.turn) is None:
            continue
        twin = with_hidden_cards_changed(match, seat, rng)
        assert banter_for(twin).follow(twin.view(ONLOOKER)) == banter_for(match).follow(match.view(ONLOOKER))
        for bot in (bot_named(level) for level in LEVELS):
            assert bot(twin.view(seat), Random(1)) == bot(match.view(seat), Random(1))
