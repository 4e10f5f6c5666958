"""These tests play at shared tables through the real OpenSSH client."""

import re

from lastcard.storage.record import open_file
from tools.autoplay import Autoplayer, play_to_the_end
from tools.hosting import CODE, still_running, store_table, wait_until
from tools.setups import play, position


def seat_ann_and_bob(server, *hands, **options):
    people = {name: server.add_player(name) for name in ("Ann", "Bob")}
    store_table(server.data, position(*hands, discard="R5", draw="B2 B3 B4 B6"), people, **options)
    server.start()
    return return_to_table(server, "Ann"), return_to_table(server, "Bob")


def return_to_table(server, name):
    client = server.connect(name)
    client.click("RETURN")
    client.see("turn")
    return client


def test_two_people_open_a_table_by_code_finish_a_match_and_sit_down_again(server):
    server.add_player("Ann", points=1, opponents=2)
    server.add_player("Bob", name="[red]x[/]")
    server.start(seed=260)  # The hand is short, and has a wild card in it.
    ann = server.connect("Ann")
    bob = server.connect("Bob")
    for label in ("LOBBY", "NEW TABLE", "Public"):
        ann.click(label)
    ann.see("Public off")
    ann.click("OPEN")
    code = ann.until(lambda: re.search(r"Table  ([A-Z]{6})", ann.text))[1]
    bob.click("LOBBY")
    bob.see("No public table")
    bob.send(f"c{code.lower()}\r\r")
    bob.send("\r")
    ann.see("[red]x[/]")
    ann.click("START")
    play_to_the_end(Autoplayer(ann, mouse=True), Autoplayer(bob, mouse=False))
    records = [open_file(next(server.home(name).glob("matches/finished/*.json"))) for name in ("Ann", "Bob")]
    assert [record.seat for record in records] == [0, 1]
    assert records[0].match.moves == records[1].match.moves and records[0].match.winners
    assert [player.kind for player in records[0].players] == ["human", "human", "normal"]
    for client in (ann, bob):
        client.see("Your own ONE rating (not the room's) is 1")
    bob.send("r")
    bob.see("Esc Back")
    bob.see("Review")
    bob.send("\x1b")
    ann.click("YES")
    ann.see("Waiting for [red]x[/]")
    bob.click("YES")
    for client in (ann, bob):
        client.see("Cut for dealer", "'s turn", "Your turn")
    assert code not in server.log.read_text()


def test_no_hidden_card_reaches_another_seat_a_watcher_or_the_log(server):
    ann, bob = seat_ann_and_bob(server, "R1 G7 G8 G9", "R2 Y7 Y8 Y9")
    server.add_player("Cy")
    cy = server.connect("Cy")
    cy.click("LOBBY")
    cy.click("WATCH")
    cy.see("You are watching")
    ann.send("4")
    bob.see("Your turn")
    bob.send("d")
    bob.see("B2")
    bob.send("v3")
    for client in (ann, cy):
        client.see("Well played.")

    def ever_shown(text):
        without_escapes = re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", " ", text)
        return set(re.findall(r"\b(?:[GY][789]|[RB]2)\b", without_escapes))

    assert ever_shown(ann.raw.decode()) == {"G7", "G8", "G9"}
    assert ever_shown(bob.raw.decode()) == {"Y7", "Y8", "Y9", "R2", "B2"}
    assert not ever_shown(cy.raw.decode()) and not ever_shown(server.log.read_text())


def test_a_dropped_player_gets_the_seat_back_and_a_killed_server_loses_no_move(server):
    ann, bob = seat_ann_and_bob(server, "R1 R3 R4 R6", "R2 R7 R8 R9")
    ann.send("1")
    bob.see("Your turn")
    bob.process.kill()
    ann.see("away")
    bob = return_to_table(server, "Bob")
    bob.see("Your turn")
    bob.send("2")
    ann.see("Bob plays R7")
    children = server.children
    server.kill()
    wait_until(lambda: not still_running(children))
    server.start()
    ann, bob = return_to_table(server, "Ann"), return_to_table(server, "Bob")
    ann.see("Bob plays R7")
    ann.send("1")
    bob.see("Ann plays R3")


def test_one_persons_boss_screen_does_not_stop_the_others(server):
    ann, bob = seat_ann_and_bob(server, "R1 G7 G8", "R2 Y7 Y8", clock=4)
    ann.send("x")
    ann.see("C:\\>")
    bob.see("Ann's stand-in plays R1")
    ann.read()
    assert "plays" not in ann.text
    ann.send(" ")
    ann.see("Ann's stand-in plays R1")


def test_a_screen_reader_can_join_a_shared_table(server):
    people = {name: server.add_player(name) for name in ("Ann", "Bob")}
    store_table(server.data, position("R1 G7", "R2", discard="R5"), people)
    server.start()
    ann = return_to_table(server, "Ann")
    bob = server.connect("Bob", env={"TERM": "dumb"}, size=(150, 50))
    bob.see("Your seat with Ann is waiting")
    bob.send("no\rlobby\r")
    bob.see(f"{CODE}: ONE")
    bob.send(f"join {CODE}\r")
    bob.see("Hand 1")
    ann.send("o2")
    bob.see("Your move:")
    bob.send("say 2\r")
    ann.see("Good luck!")
    bob.send("lobby\r")
    ann.see("away")
    bob.send(f"join {CODE}\rR2\r")
    ann.see("Bob goes out")


def test_an_expert_plays_at_a_shared_table(server):
    server.add_player("Ann", points=1, opponents=1, level="expert")
    ann = server.start(seed=53).connect("Ann")  # The hand is short, and has a wild card in it.
    for label in ("LOBBY", "NEW TABLE", "OPEN", "START"):
        ann.click(label)
    play_to_the_end(Autoplayer(ann, mouse=True))
    assert open_file(next(server.home("Ann").glob("matches/finished/*.json"))).players[1].kind == "expert"
    assert "Traceback" not in server.log.read_text()


def test_a_challenged_hand_is_shown_to_the_challenger_and_to_nobody_else(server):
    people = {name: server.add_player(name) for name in ("Ann", "Bob", "Cy")}
    match = position("W4 Y9 B3", "G1 G2", "G4 G5", discard="R5", draw="B2 B4 B5 B6 B7 B8", rules="challenge")
    store_table(server.data, play(match, "play W4 G"), people)
    server.start()
    cy, bob = return_to_table(server, "Cy"), server.connect("Bob")
    bob.click("RETURN")
    bob.click("CHALLENGE")
    bob.see("Ann showed you")
    assert "Y9" in bob.text
    cy.see("Your turn")
    assert b"Y9" not in cy.raw and b"showed" not in cy.raw
