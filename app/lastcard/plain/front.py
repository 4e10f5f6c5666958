"""This leads a player from the launch to the table, and on to the next match."""

import asyncio
import signal
import sys
from contextlib import nullcontext
from functools import partial

from lastcard.engine.game import Game
from lastcard.games import DEFAULT_GAME, GAMES, LESSON_FILES
from lastcard.plain.circuit import choose_rung
from lastcard.plain.console import QUIT_WORDS, answer_to, ask, confirm, interactive, say, telling_errors
from lastcard.plain.history import choose_saved, look_back, review_match
from lastcard.plain.lobby import CardRoom
from lastcard.plain.parameters import settle_parameters
from lastcard.plain.record import paragraphs
from lastcard.plain.table import play_table
from lastcard.play import daily
from lastcard.play.circuit import Circuit
from lastcard.play.front_page import game_actions
from lastcard.play.lesson import is_lesson, start_lesson
from lastcard.play.puzzle_sets import PuzzleSet
from lastcard.play.starting import Invited, NewMatch, Start, deal_new_match, deal_quick_match, describe
from lastcard.play.table.match import policy_for
from lastcard.profile.match_files import SavedMatch
from lastcard.profile.profile import Profile
from lastcard.profile.quota import NoRoom
from lastcard.profile.statistics import stats
from lastcard.room.client import LobbyClient


def _offer_to_carry_on(profile: Profile, room: CardRoom | None) -> SavedMatch | None:
    unfinished = profile.saves.latest_unfinished()
    if room:
        with telling_errors():  # The player may stop waiting for the answer.
            table = answer_to(room.lobby.own_table())
            if table and confirm(f"Your seat {table.company} is waiting. Return?"):
                room.browse(f"join {table.code}")
    if unfinished and confirm(f"{describe(unfinished.record)}. Resume?"):
        return unfinished
    return None


def _game_named(text: str) -> Game | None:
    """Return the game whose key or title begins with the text. No text at all means the first game."""
    for game in GAMES.values():
        if game.key.startswith(text) or game.title.lower().startswith(text):
            return game
    return None


def _menu(room: CardRoom | None) -> dict[str, str]:
    """Return what may be typed besides a game, and where each word leads."""
    other_game = list(GAMES)[-1]
    menu = {"lobby": "play people, or watch them"} if room else {}
    menu["quick"] = f"a short match of {DEFAULT_GAME.title}, dealt at once. Or type quick {other_game}"
    menu["learn"] = f"a guided hand of {DEFAULT_GAME.title}, in two minutes. Or type learn {list(LESSON_FILES)[-1]}"
    menu["circuit"] = "a ladder of short matches against the ten characters"
    menu["daily"] = "today's match, which is the same for everyone"
    menu["puzzles"] = "positions in which to find the best move"
    menu["matches"] = "resume, replay or review a saved match"
    menu["stats"] = "your record"
    if room and room.lobby.addresses.web:
        menu["browser"] = "a code that lets a browser play as you"
    return menu


def _means_a_menu_word(answer: str, game: Game, room: CardRoom | None) -> bool:
    """What begins both a game's name and another word means that word, unless it is the game's own key."""
    own = next(actions.play.keys for actions in game_actions(bool(room)) if actions.game is game)
    return answer not in (game.key, *own) and any(word.startswith(answer) for word in (*_menu(room), *QUIT_WORDS))


def _tell_stats(profile: Profile) -> None:
    say(*paragraphs(stats(profile.saves.summaries())))
    from lastcard.play.progress import progress_of  # The record need not wait for numpy.

    say(*progress_of(profile).in_words())


def _solve_puzzles(profile: Profile, chosen: PuzzleSet | None = None) -> None:
    from lastcard.plain.puzzles import solve_puzzles  # A launch need not wait for numpy.

    solve_puzzles(profile, chosen)


def _obey_at_menu(answer: str, profile: Profile, room: CardRoom | None) -> SavedMatch | NewMatch | Circuit | None:
    """Do what the player typed at the menu, and return any match that it leads to."""
    if (game := _game_named(answer)) and not _means_a_menu_word(answer, game, room):
        return NewMatch(game)
    word, _, rest = answer.partition(" ")
    game = _game_named(rest.strip())
    if room and "lobby".startswith(answer):
        room.browse()
    elif game and "quick".startswith(word):
        return deal_quick_match(profile, NewMatch(game))
    elif game and game.key in LESSON_FILES and "learn".startswith(word):
        return start_lesson(profile, game)
    elif "circuit".startswith(answer):
        return Circuit()
    elif "daily".startswith(answer):
        saved = daily.todays_match(profile)
        return look_back(profile, saved.record) if daily.is_finished_try(saved.record) else saved
    elif "puzzles".startswith(answer):
        _solve_puzzles(profile)
    elif "matches".startswith(answer):
        return choose_saved(profile)
    elif "stats".startswith(answer):
        _tell_stats(profile)
    elif room and room.lobby.addresses.web and "browser".startswith(answer):
        say(
            f"Open {room.lobby.addresses.join_page} and type this code: {answer_to(room.lobby.join_code())}",
            "That browser then plays as you, and brings its matches with it.",
            "The code works once, for five minutes. Show it to nobody.",
        )
    else:
        say("That is none of them.")
    return None


def _ask_at_menu(profile: Profile, room: CardRoom | None) -> SavedMatch | NewMatch | Circuit:
    start: SavedMatch | NewMatch | Circuit | None = None
    menu = _menu(room)
    places = ", ".join(menu)
    meanings = [f"{word}: {meaning}." for word, meaning in menu.items()]
    games = [f"{game.key}: a match of {game.title}, after its parameters." for game in GAMES.values()]
    say(*meanings)
    if profile.is_newcomer:
        say("New here? Type learn.")
    while start is None:
        answer = ask(
            f"Which game: {' or '.join(GAMES)}? Or type {places}. Enter is {DEFAULT_GAME.key}:", *games, *meanings
        )
        with telling_errors():
            start = _obey_at_menu(answer or DEFAULT_GAME.key, profile, room)
    return start


def _play_matches(profile: Profile, start: SavedMatch | NewMatch | Circuit, room: CardRoom | None) -> None:
    if isinstance(start, SavedMatch) and daily.is_finished_try(start.record):
        if not (practice := look_back(profile, start.record)):
            return
        start = practice
    while True:
        while isinstance(start, Circuit):
            start = choose_rung(profile, start) or _ask_at_menu(profile, room)
        if isinstance(start, NewMatch):
            if interactive():
                start = settle_parameters(profile, start)
            start = deal_new_match(profile, start)
        try:
            place = asyncio.run(play_table(policy_for(profile, start), partial(review_match, profile)))
        except NoRoom as error:
            say(str(error))
            place = None
        if not interactive():
            if not room and not is_lesson(start.record):
                say("For the coach's verdict, run lastcard review.")
            return
        start = place if isinstance(place, SavedMatch | NewMatch | Circuit) else _ask_at_menu(profile, room)


def _begin(profile: Profile, start: Start, room: CardRoom | None) -> None:
    if isinstance(start, PuzzleSet):
        _solve_puzzles(profile, start)
        start = None
    elif isinstance(start, Invited):
        assert room
        room.browse(f"{'watch' if start.only_watches else 'join'} {start.code}")
        start = None
    _play_matches(profile, start or _offer_to_carry_on(profile, room) or _ask_at_menu(profile, room), room)


def _interrupt(*_: object) -> None:
    raise KeyboardInterrupt


def _terminate(number: int, _: object) -> None:
    sys.exit(128 + number)  # Unlike the default, this lets whatever is unsaved be tried once more.


def launch(profile: Profile, start: Start, lobby: LobbyClient | None) -> int:
    signal.signal(signal.SIGINT, _interrupt)  # asyncio's own handler would wait for the line to be finished.
    if sys.platform == "win32":
        hang_up = signal.SIGBREAK
    else:
        hang_up = signal.SIGHUP
    for number in (signal.SIGTERM, hang_up):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _terminate)
    if not lobby:
        profile.notices.waiting.clear()  # They are on stderr already, which is the same screen.
    profile.notices.listen(say)
    profile.note_first_use()
    room = CardRoom(profile, lobby) if lobby else None
    try:
        with room.telling_news() if room else nullcontext():
            profile.saver.flush()
            _begin(profile, start, room)
    except (EOFError, KeyboardInterrupt):
        pass  # Either is a way to quit.
    finally:
        profile.notices.stop_listening()
    return 0
