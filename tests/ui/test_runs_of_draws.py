"""A computer's run of draws, as its seat shows it."""

from lastcard.bots.players import line_up
from lastcard.profile.counting import Origin
from lastcard.profile.profile import Profile
from lastcard.storage.record import Record
from lastcard.ui.table.seat import SeatLabel
from tests.support.pilot import playing
from tools.setups import position, prepare_home


async def test_the_cards_arrive_one_by_one_without_motion(paths):
    prepare_home(motion="off")
    match = position("7H 7S 9S", "2C 3C", game="eights", discard="5H", draw="9D 4S 4D KH 2S")
    async with playing(Profile(paths).saves.new(Record(match, line_up(["Max"], 2, "normal")), Origin.DEALT)) as player:
        await player.see("Your turn")
        counts = []
        [label] = [label for label in player.app.screen.query(SeatLabel) if not label.part.player.human]
        player.app.screen.watch(label, "part", lambda seat: counts.append(seat.cards), init=False)
        hand = player.app.screen.state.hand.cards
        await player.press(str([held.card for held in hand].index("7H") + 1))
        await player.until(lambda: counts[-2:] == [6, 5])
        assert counts[-5:] == [3, 4, 5, 6, 5]
        await player.see("DREW 4")
