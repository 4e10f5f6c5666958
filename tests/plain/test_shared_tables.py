"""Plain mode is played in a card room here, through the real OpenSSH client."""

import re

from lastcard.profile.paths import Paths
from tests.support.histories import finish_the_daily, finished
from tools.hosting import CODE, store_table
from tools.setups import position


class Listener:
    """This is a player on a dumb terminal, who has to hear things in the order that the test names them."""

    def __init__(self, server, name, *flags):
        self.terminal = server.connect(name, *flags, env={"TERM": "dumb"}, size=(200, 60))
        self._heard = 0

    @property
    def transcript(self):
        return self.terminal.raw.decode(errors="ignore").replace("\r", "")

    def hears(self, *texts):
        """Return all that was said since the last call, up to the end of these texts."""
        start = self._heard
        for text in texts:
            self.terminal.until(lambda text=text: text in self.transcript[self._heard :])
            self._heard = self.transcript.index(text, self._heard) + len(text)
        return self.transcript[start : self._heard]

    def types(self, *lines):
        self.terminal.send("".join(f"{line}\r" for line in lines))


def return_to_seat(server, name):
    player = Listener(server, name)
    player.hears("is waiting. Return?")
    player.types("yes")
    player.hears("Hand 1.")
    return player


def open_table(player, **answers):
    """Answer the questions about a new table, by their labels, and return its code."""
    label = ""
    while label != "Public":
        label = player.hears("Enter keeps").rpartition("\n")[2].partition(".")[0]
        player.types(answers.get(label, ""))
    return re.search(r"Table (\w+) has", player.hears("To invite somebody"))[1]


def test_news_is_told_as_it_comes_and_a_move_out_of_turn_is_refused(server):
    people = {name: server.add_player(name, verify=True) for name in ("Ann", "Bob")}
    store_table(server.data, position("R1 W G7", "R2 R3 G2", discard="R5", draw="Y4 Y5"), people)
    server.start()
    ann = return_to_seat(server, "Ann")
    ann.hears("Bob is away.")
    bob = return_to_seat(server, "Bob")
    ann.hears("Bob is here.", "Your move:")

    bob.types("R2", "hint", "help", "say 1")
    bob.hears("It is Ann's turn, not yours.", "no hints and no undo")
    commands = bob.hears("Commands work at any time")
    assert "say" in commands and "lobby" in commands and "undo" not in commands
    bob.hears("Hello, all!")
    bob.types("table")
    bob.hears("It is Ann's turn. Ann has", "seconds left.")

    ann.terminal.send("sя\x7fcor")
    ann.hears("cor")
    bob.types("say 2")
    ann.hears('\nBob says: "Good luck!"\nYour move: scor')
    ann.types("es", "w", "table", "yes", "purple", "", "r1", "y")
    ann.hears("Scores, playing to", "Play Wild?", "It is your turn.", "Play Wild?", "Which colour", "Which colour")
    ann.hears("You play red 1.", "Bob's turn.")
    bob.hears("Ann plays red 1.", "Your move:")
    bob.types("give up", "", "hand")
    bob.hears("Give up your seat?", "1: green 2; 2: red 2; 3: red 3")
    bob.types("play R3")
    ann.hears("Bob plays red 3.")

    bob.types("quit")
    bob.hears("Your seat is kept for you.")
    assert bob.terminal.wait() == 0 and "\x1b" not in bob.transcript
    ann.hears("Bob is away.")
    ann.types("lobby", f"give up {CODE}", "no", "", "give up 1", "yes", "")
    ann.hears("Give up your seat?", "You have a seat.", "You have given up your seat.", "No public table")


def test_the_clock_the_end_of_the_match_and_a_rematch_are_told(server):
    people = {name: server.add_player(name) for name in ("Ann", "Bob")}
    store_table(server.data, position("R1 W4", "R2", discard="R5", draw="Y4 Y5 Y6 Y7", target=1), people, clock=3)
    server.start()
    ann, bob = return_to_seat(server, "Ann"), return_to_seat(server, "Bob")
    ann.hears("You have", "left.", "Time ran out, so the computer moved for you.", "You are marked away")
    ann.terminal.send(" ")
    ann.hears("You are back.")
    for player in (ann, bob):
        player.hears("Hand 1 is over.", "Play these people again?")
    bob.types("say 9", "yes")
    bob.hears("Waiting for Ann.")
    ann.hears("Good game!", "Bob wants a rematch.")
    ann.types("review", "yes")
    bob.hears("Ann sits down", "The match begins.", "Hand 1.")


def test_a_jump_is_offered_and_a_move_typed_after_the_hand_deals_nothing(server):
    people = {name: server.add_player(name) for name in ("Ann", "Bob")}
    store_table(server.data, position("G1 G2", "R5", discard="R5", rules="jump-in"), people, clock=0)
    server.start()
    ann, bob = return_to_seat(server, "Ann"), return_to_seat(server, "Bob")
    bob.hears("You can jump in with red 5.")
    bob.types("y5", "jump")
    bob.hears("not yours", "Hand 1 is over.", "Press Enter for the next hand:")
    bob.types("")
    bob.hears("Waiting for Ann.")
    ann.hears("Hand 1 is over.", "Press Enter for the next hand:")
    ann.types("g1", "scores")
    assert "Hand 2." not in ann.hears("The hand is over.", "Scores")
    ann.types("")
    bob.hears("Hand 2.")


def test_the_lobby_and_the_waiting_room_tell_who_comes_and_that_a_match_has_begun(server):
    for name in ("Ann", "Bob"):
        server.add_player(name, opponents=1)
    server.start()
    ann, bob = Listener(server, "Ann"), Listener(server, "Bob")
    bob.hears("Which game")
    bob.types("lobby", "open", "back")
    bob.hears("No public table", "You have taken no seat.")
    ann.hears("Which game")
    ann.types("lobby", "open")
    code = open_table(ann)
    ann.hears(f"ssh -p {server.port} {code}@")
    ann.types("R1", "back", "back")
    ann.hears("The match has not begun.", "Which game")
    bob.hears(f"A table has opened, with Ann. {code}")
    bob.types(f"join {code.lower()}")
    ann.hears("Bob sits down", f"Your match has begun. In the lobby, type join {code}")
    bob.hears("Hand 1.")


def test_no_lets_a_rematch_begin_and_a_seat_given_up_in_another_window_is_left(server):
    people = {name: server.add_player(name) for name in ("Ann", "Bob")}
    store_table(server.data, position("R1", "R2 Y7", discard="R5", target=5), people)
    server.start()
    ann, bob = return_to_seat(server, "Ann"), return_to_seat(server, "Bob")
    ann.types("R1")
    ann.hears("Play these people again?")
    ann.types("yes")
    bob.hears("Ann wants a rematch.")
    bob.types("no")
    ann.hears("Bob said no to a rematch.", "Hand 1.")
    assert "wants a rematch" not in ann.transcript
    return_to_seat(server, "Ann").types("give up", "yes")
    ann.hears("You have given up your seat in another window.", "No public table")


def test_friends_are_invited_talk_come_late_and_hear_how_the_room_stands(server):
    people = {"Ann": server.add_player("Ann", opponents=2, pause=9), "Bob": server.add_player("Bob")}
    store_table(server.data, finished(won=True), people)
    finish_the_daily(Paths(server.home("Ann"), server.home("Ann")))
    server.start()
    ann = Listener(server, "Ann")
    ann.hears("Which game")
    ann.types("lobby", "open")
    code = open_table(ann, Clock="off", Public="off")

    bob = Listener(server, "Bob", "-l", code)
    bob.hears(f"Table {code} has Ann and Bob", "No turn clock")
    bob.types("give up", "")
    bob.hears("Give up your seat?")
    bob.types("say [b]Привет[/b] \x1b[31mAnn", "say " + "x" * 81)
    bob.hears("You say", "at most 80 characters")
    ann.hears("Bob sits down", 'Bob says: "[b]Привет[/b] Ann"')
    ann.types("start", "/2 more to come")
    bob.hears("This table has no turn clock.")
    bob.types("chat")
    bob.hears('Ann says: "2 more to come"')

    guest = Listener(server, None)
    guest.hears("Which game")
    guest.types("lobby", "who", "ratings", "daily")
    guest.hears("Also here: ", "In the lobby: Guest (you).", "At a table: ", "ONE ratings:\n1. Ann, ", "1. Ann came ")
    guest.types(f"watch {code}", "say hello", "join", "Cy")
    guest.hears("join to take a computer's seat", "Watchers keep quiet.", "Name", "You get a seat at the next deal.")
    ann.hears("Cy joins at the next deal.")
    guest.types("hand", "quit")
    guest.hears("You have no cards to see.")
    assert "\x1b" not in ann.transcript + bob.transcript and "Traceback" not in server.log.read_text()


def test_a_latecomer_is_dealt_in_at_the_next_hand(server):
    people = {"Ann": server.add_player("Ann")}
    server.add_player("Cy")
    store_table(server.data, position("R1", "R2 Y7", discard="R5"), people, late_seats=True, pause=9)
    server.start()
    ann, cy = return_to_seat(server, "Ann"), Listener(server, "Cy", "-l", CODE)
    cy.hears("You get a seat at the next deal.")
    ann.types("remove", "R1")
    ann.hears("nobody whom you can remove", "Press Enter for the next hand")
    ann.types("")
    assert "Your hand" not in cy.hears("Cy takes over from")
    cy.hears("You joined late", "Hand 2.")
    cy.types("hand", "give up", "yes")
    cy.hears("Your hand: 1:", "You have given up your seat.")
    ann.hears("Cy has left.")


def test_a_latecomer_whom_no_deal_reached_can_join_the_rematch(server):
    people = {"Ann": server.add_player("Ann")}
    server.add_player("Cy")
    store_table(server.data, position("R1", "R2 Y7", discard="R5", target=1), people, late_seats=True)
    server.start()
    ann, cy = return_to_seat(server, "Ann"), Listener(server, "Cy", "-l", CODE)
    cy.hears("You get a seat at the next deal.")
    ann.types("R1")
    cy.hears("Join these people for a rematch? Yes or no")
    cy.types("yes")
    cy.hears("Waiting for Ann.")


def test_a_silent_opener_is_warned_removed_and_told(server):
    people = {name: server.add_player(name) for name in ("Ann", "Bob")}
    store_table(server.data, position("R1 G7 G8", "R2 R3 G2", discard="R5"), people, clock=0)
    server.start(absent_seconds=0.4, warning_seconds=0.2)
    ann, bob = (return_to_seat(server, name) for name in people)
    ann.hears("your seat may be handed to a computer", "Press any key to keep your seat.")
    bob.hears("Ann is absent. Type remove")
    bob.types("remove")
    bob.hears("Hand Ann's seat to a computer?")
    bob.types("yes")
    bob.hears("Ann was absent", "Ann's stand-in plays red 1.")
    ann.hears("You were absent", "You are watching.")
