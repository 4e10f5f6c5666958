"""The random-play suite in tests/engine covers this game too."""

import re
import sys
from dataclasses import replace
from itertools import product

import pytest
from textual.color import Color

from lastcard.arena.match import entrant_named, play_match
from lastcard.bots.levels import BASELINES, LEVELS
from lastcard.coach.hints import advise
from lastcard.engine.cards import Suit
from lastcard.engine.errors import LastcardError
from lastcard.games import GAMES, LESSON_FILES
from lastcard.play.front_page import game_actions
from lastcard.ui.art.cards import CardSize, Shade, card_picture
from lastcard.ui.messages import Go
from lastcard.ui.stylesheets import STYLES
from lastcard.ui.themes import Depth, load_theme
from tests.games.trio import SUITS, TRIO
from tests.support.fixed_lobby import OPTIONS, FixedLobby
from tests.support.histories import keep, unfinished
from tests.support.pilot import playing
from tests.support.platforms import unix_only
from tools.pty import Pty
from tools.setups import new_match, position, prepare_home, saved, saved_moves

pytestmark = pytest.mark.usefixtures("third_game")
THEMES = sorted(path.stem for path in (STYLES / "themes").glob("*.toml"))

LAUNCH = """
from lastcard.games import GAMES
from tests.games.trio import TRIO
GAMES[TRIO.key] = TRIO
from lastcard.cli import main
raise SystemExit(main())
"""


def plain(*args):
    return Pty(sys.executable, "-c", LAUNCH, "--plain", *args)


def answer(told):
    if "Which element" in told:
        return "tide"
    if "Your move:" not in told:
        return ""
    if card := re.search(r"You can play (\d+)", told):
        return card[1]
    return "pass" if "pass" in told.rpartition("Other moves:")[2] else "draw"


def answer_until(terminal, words):
    seen = 0
    while True:
        terminal.until(lambda seen=seen: len(terminal.raw) > seen and terminal.raw.endswith(b": "))
        told, seen = terminal.raw[seen:].decode(), len(terminal.raw)
        if words in told:
            return
        terminal.send(answer(told) + "\n")


def test_it_is_saved_resumed_and_played_to_its_end_in_plain_mode():
    prepare_home(trio_points=30)
    with plain("trio", "--seed", 4) as terminal:
        answer_until(terminal, "Hand 2.")
        terminal.send("quit\n")
        assert terminal.wait() == 0
    first_hand = saved().match.moves[0]
    with plain() as terminal:
        answer_until(terminal, "another match")
        assert all(f"{TRIO.title}{words}".encode() in terminal.raw for words in (" with", ", to 30"))
    record = saved()
    assert record.match.winners and record.match.moves[0] == first_hand
    assert [player.kind for player in record.players] == ["human", "normal", "normal"]


def test_its_first_letter_still_means_the_statistics_in_plain_mode():
    prepare_home()
    with plain() as terminal:
        terminal.send("s\n")
        terminal.until(lambda: b"your record starts here" in terminal.raw)


@pytest.mark.parametrize("level", LEVELS + BASELINES)
def test_every_level_plays_it(level):
    match = new_match("trio", seats=3, target=25)
    assert play_match(match, [entrant_named(level)] * 3, seed=1) == match.winners


def test_it_gets_hints():
    match = new_match("trio", seats=2)
    view = match.view(match.turn)
    advice = advise(view)
    assert advice.move in view.legal and advice.reasons and not advice.figures


@pytest.fixture
def with_a_lesson(monkeypatch):
    """The front page asks only whether there is a file."""
    monkeypatch.setitem(LESSON_FILES, TRIO.key, None)


@pytest.mark.parametrize("has_lobby", [False, True])
@pytest.mark.parametrize("title", [TRIO.title, "Quits", "One", "Xylo", "Lucky", "7 Up", "Дурак"])
@pytest.mark.usefixtures("with_a_lesson")
def test_its_keys_are_its_own_and_the_other_games_keep_theirs(monkeypatch, title, has_lobby):
    monkeypatch.setitem(GAMES, TRIO.key, replace(TRIO, title=title))
    one, eights, third = ([key for action in game.all for key in action.keys] for game in game_actions(has_lobby))
    assert (one, eights) == (list("oue"), list("ckg" if has_lobby else "cklg"))
    assert len(set(third)) == 3 and not set(third) & {*one, *eights, *"lidpsarynxtmjq"}


@pytest.mark.parametrize("lobby", [None, FixedLobby()], ids=["at home", "in a card room"])
@pytest.mark.usefixtures("with_a_lesson")
async def test_the_front_page_has_room_for_it_and_for_everything_else(paths, lobby):
    prepare_home()
    keep(paths, unfinished())
    async with playing(lobby=lobby) as player:
        for size in (80, 24), (72, 22), (40, 16), (40, 22), (80, 16), (40, 34), (120, 34):
            await player.resize(*size)
            await player.see("RESUME", "ONE", "CRAZY EIGHTS", "STAR TRIO [/B]", "F QUICK", "H LEARN", "CIRCUIT")
            await player.see("A new deal", "Find the", "No record", "LOBBY" if lobby else "MATCHES")
            await player.until(lambda: not player.app.screen.query_one("#page").max_scroll_y)


@pytest.mark.parametrize(("theme", "depth"), list(product(THEMES, Depth)))
def test_its_cards_are_painted_in_every_theme_at_every_depth(theme, depth):
    painted = load_theme(theme, depth, ascii_only=False)
    for card, size, shade in product(("N1", "Q5", "T3", "X"), CardSize, Shade):
        text = [strip.text for strip in card_picture(TRIO.deck, card, size, painted.paints, shade).strips]
        assert [len(line) for line in text] == [size.width] * size.height and card in text[0][:4]
    grounds = [f"card-{suit.colour}" for suit in SUITS.values()]
    assert len({painted.variables[ground] for ground in grounds}) == len(SUITS)
    for ground in *grounds, *(f"{ground}-dark" for ground in grounds):
        ink, paint = (Color.parse(painted.variables[name]) for name in (f"on-{ground}", ground))
        assert abs(ink.brightness - paint.brightness) >= 0.5


def test_a_colour_that_has_no_such_name_is_refused(monkeypatch):
    monkeypatch.setitem(SUITS, "N", Suit("night", "gloom"))
    with pytest.raises(LastcardError, match=r"The colour of night, .gloom., is not the name"):
        load_theme("felt", Depth.TRUE_COLOUR, ascii_only=False)


async def test_its_quick_key_leads_to_a_table_with_its_help_and_its_scores():
    prepare_home()
    async with playing() as player:
        await player.press("f")
        await player.until(lambda: player.app.shown)
        await player.press("f1")
        await player.see("They skip a seat.")
        await player.press("escape", "f2")
        await player.see(TRIO.title)
        await player.press("escape")
        assert player.app.game is TRIO


@pytest.mark.parametrize("letter", SUITS)
async def test_a_suit_has_a_button_in_its_colour_and_its_letter_names_it(paths, letter):
    prepare_home(pause=9)
    keep(paths, position("X N1 N2", "T3 T4", discard="Q2", game="trio"))
    async with playing() as player:
        await player.press("r")
        await player.see("Your turn")
        await player.press("3")
        await player.see("Name an element", "NIGHT", "QUARTZ", "TIDE", "Esc BACK")
        ground = player.app.screen.get_style_at(*player.find(SUITS[letter].name.upper())).bgcolor
        assert ground.triplet == Color.parse(SUITS[letter].colour).rgb
        await player.press(letter.lower())
        await player.until(lambda: saved_moves()[:1] == [f"play X {letter}"])


@unix_only
async def test_it_is_played_at_a_shared_table(tmp_path):
    from tools.hosting import lobby_without_ssh  # Windows has no server to import.

    async with lobby_without_ssh(tmp_path / "data") as client_for:
        client, options = client_for("key-Ann"), replace(OPTIONS, game="trio", points=25, seats=2)
        table = await client.open(options, "Ann")
        table = await client.start(table.code)
        prepare_home(name="Ann")
        async with playing() as player:
            player.app.lobby = client
            player.app.post_message(Go(table))
            await player.see("Your turn")
            assert player.app.shown.view.game is TRIO


async def test_it_is_in_the_matches_and_the_statistics(paths):
    prepare_home()
    match = new_match("trio", seats=2, target=25)
    play_match(match, [entrant_named("easy")] * 2, seed=1)
    keep(paths, match)
    async with playing() as player:
        await player.press("a")
        await player.see(f"{TRIO.title}, 2 seats")
        await player.press("escape", "s")
        await player.see("Trio normal")
        await player.press("right")
        await player.see(TRIO.title)


async def test_it_is_in_the_lobby_the_waiting_room_and_the_form_for_a_new_table():
    prepare_home(name="Ann")
    lobby = FixedLobby()
    lobby.listings = (replace(lobby.listings[0], options=replace(OPTIONS, game="trio", points=25)),)
    async with playing(lobby=lobby) as player:
        await player.press("l")
        await player.see(f"{TRIO.title} to 25", "─ Star Trio [/b]")
        await player.press("e")
        await player.see("Here now", "─ Star Trio [/b]")
        await player.press("escape", "r")
        await player.see("Invite your friends", f"{TRIO.title} to 25")
        await player.press("escape", "n")
        await player.click("ONE")
        await player.see("Star Trio [/b]")
