from itertools import combinations, pairwise, product
from random import Random

import pytest
from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from lastcard.games import GAMES
from lastcard.play.starting import NewMatch, deal_new_match
from lastcard.profile.profile import Profile
from lastcard.ui.table.fan import suit_groups
from lastcard.ui.table.plan import plan_table
from tests.games.test_eights import all_but
from tests.games.test_one import EIGHTEEN
from tests.support.pilot import playing
from tools.setups import prepare_home, saved, saved_moves

CROWDED = {
    "one": ((EIGHTEEN, *(f"G{n} Y{n}" for n in range(1, 10))), "R4"),
    "eights": ((all_but("5H", "KS", "QS", "JS", "AS"), "KS", "QS", "JS", "AS"), "5H"),
}


@pytest.mark.parametrize("game", CROWDED)
async def test_every_card_and_seat_shows_at_every_size(table, game):
    hands, top = CROWDED[game]
    async with table(*hands, game=game, discard=top, draw="") as player:
        for size in ((40, 16), (41, 30), (59, 17), (72, 21), (80, 24), (100, 30), (140, 40), (200, 16), (200, 60)):
            await player.resize(*size)
            wanted = ["Your turn", "Ma", "Ot", "Ju", "Re", GAMES[game].deck[top].corner]
            await player.see(*wanted, *(str(number) for number in range(1, len(hands[0].split()) + 1)))
            corners = [GAMES[game].deck[card].corner for card in hands[0].split()]
            await player.until(lambda corners=corners: all(shows_index(player, corner) for corner in corners))


def shows_index(player, corner):
    """Return whether a corner is on one line, or has its pip below its rank."""
    rank, pip = corner[:-1], corner[-1]
    return corner in player.text or any(
        below[x] == pip and above.startswith(rank, x)
        for above, below in pairwise(player.lines)
        for x in range(len(below))
    )


@pytest.mark.parametrize("by_mouse", [True, False])
async def test_a_crowded_hand_has_gaps_between_suits_and_plays_by_click_and_by_number(table, by_mouse):
    hand = "2C 3C 4C 10C JC QC 2D 3D 4D 10D JD QD 2S 3S 10S JS 2H 3H 10H"
    async with table(hand, "KS KD", game="eights", discard="9H", draw="") as player:
        await player.see("Your turn", "13 14 15 16")
        assert "▏2 ▏3 ▏4 ▏10▏J ▏Q    ▏2 ▏3" in player.text
        if by_mouse:
            x, y = player.find("18 19")
            await player.mouse(1, -1, at=(x + 3, y - 3))
        else:
            await player.press("1", "9")
        await player.until(lambda: saved_moves() == ["play 10H"])


@pytest.mark.parametrize("size", [(40, 10), (44, 24), (80, 18), (104, 39)])
def test_every_card_has_a_place_of_its_own_with_room_for_its_number_and_a_space(size):
    rng, deck = Random(1), GAMES["eights"].deck
    for count in range(1, 52):
        cards = rng.sample(list(deck.cards), count)
        tidy = count - rng.randrange(min(count, 4))
        for groups in ((), suit_groups(deck, [*deck.sort(cards[:tidy]), *cards[tidy:]])):
            plan = plan_table(Size(*size), 4, 0, count, groups)
            slots = plan.fan.slots
            assert len(slots) == count
            assert all(plan.hand.size.region.contains_region(slot) for slot in slots), (count, groups)
            assert all(slot.width > len(str(count)) for slot in slots), (count, groups)
            assert all(one.right <= other.x or one.bottom <= other.y for one, other in pairwise(slots)), (count, groups)


@pytest.mark.parametrize(("felt", "height", "arrows"), [(Size(80, 18), 4, 8), (Size(44, 17), 1, 8)])
def test_ten_seats_stand_apart_with_arrows_between_and_have_faces_at_80_columns(felt, height, arrows):
    plan = plan_table(felt, 10, 0, 7)
    assert {seat.size for seat in plan.seats.values()} == {Size(7, height)}
    assert len(plan.arrows) == arrows
    assert not any(seat.contains_point(arrow) for seat in plan.seats.values() for arrow in plan.arrows)


def test_nothing_on_the_felt_overlaps_or_falls_off_and_no_card_is_larger_than_the_piles():
    sizes = product([40, 50, 71, 72, 80, 84, 95, 104, 130, 200], [10, 12, 15, 18, 24, 32, 33, 39, 50, 60])
    for size, seats, cards in product(sizes, [2, 3, 4, 5, 7, 10], [0, 7, 18, 50]):
        felt = Size(*size)
        plan = plan_table(felt, seats, 0, cards)
        regions = [*plan.seats.values(), plan.deck, plan.discard, plan.caption, plan.hand]
        case = (size, seats, cards)
        assert set(range(1, seats)) <= set(plan.seats), case
        assert all(felt.region.contains_region(region) for region in regions), case
        assert not any(one.intersection(other).area for one, other in combinations(regions, 2)), case
        assert plan.fan.size.height <= plan.pile_size.height, case


async def test_a_result_that_does_not_fit_scrolls_by_keys_and_by_the_wheel(table):
    async with table("R7", *(f"G{n} Y{n}" for n in range(1, 10)), draw="", size=(40, 16)) as player:
        await player.press("1")
        await player.see("go out with")
        await player.press("pagedown")
        await player.see("lowest score wins")
        assert "go out with" not in player.text
        for _ in range(5):
            player.app.post_message(events.MouseScrollUp(None, 5, 5, 0, 0, 0, False, False, False))
        await player.see("go out with")


async def test_four_suits_make_a_square_where_they_do_not_fit_one_row(table):
    async with table("8S 2C", "KS", game="eights", discard="5H", draw="", size=(140, 40)) as player:
        await player.click("8♠")
        await player.see("HEARTS")
        rows = [player.find(suit)[1] for suit in ("CLUBS", "DIAMONDS", "SPADES", "HEARTS")]
        assert rows[0] == rows[1] < rows[2] == rows[3]


async def test_a_covered_card_shows_no_half_of_a_word(table):
    async with table("RS R1 R2 R3 R4 R6 R7 R8 R9 B1 YS", size=(140, 40)) as player:
        await player.see("skip")
        assert player.text.count("ski") == player.text.count("skip") == 1


async def test_resizing_keeps_an_open_question_even_through_the_polite_note(table):
    async with table("R1 B2 B3", settings={"verify": True}) as player:
        await player.press("3")
        await player.resize(30, 10)
        await player.see("A little more room")
        await player.press("y")
        await player.resize(40, 16)
        await player.see("Play R1?")


@pytest.mark.parametrize(
    ("name", "shown"),
    [("[red]x[/]", "[red]x[/]"), ("\x1b[31mx\a", "?[31mx?"), ("王" * 10, "王" * 10), ("e\u0301x", "éx")],
)
async def test_a_name_is_only_ever_text(table, name, shown):
    async with table("R1", settings={"name": name}) as player:
        await player.see(f"Your turn, {shown}")
        await player.resize(140, 40)
        await player.until(lambda: shown in player.lines[2])
        await player.press("1")
        await player.see("went out")
        assert {cell_len(line) for line in player.lines} == {140}


@pytest.mark.usefixtures("third_game")
async def test_a_third_game_plays_on_the_table(paths):
    prepare_home(trio_points=1, trio_opponents=1)
    profile = Profile(paths)
    async with playing(deal_new_match(profile, NewMatch(GAMES["trio"], seed=4)), profile=profile) as player:
        table = player.app.screen
        while True:
            await player.until(lambda: table.shown.my_turn or table.shown.view.winners)
            revision = table.shown.revision
            if table.shown.view.winners:
                break
            if "Name an element" in player.text:
                await player.click("TIDE")
            elif table.state.hand.cursor is not None:
                await player.press(str(table.state.hand.cursor + 1))
            else:
                await player.press("d")
            await player.until(lambda revision=revision: table.shown.revision > revision or "Name an" in player.text)
        await player.see("Play another match?")
    assert saved().match.winners
