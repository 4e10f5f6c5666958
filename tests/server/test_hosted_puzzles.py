from tools.hosting import wait_until


def test_puzzle_progress_belongs_to_the_players_key(open_room):
    open_room.add_player("Ann")
    ann = open_room.connect("Ann")
    ann.click("PUZZLES")
    ann.click("SOLVE")
    ann.click("Show me")
    ann.see("Best: play")
    wait_until(lambda: list(open_room.home("Ann").rglob("puzzles.json")))
    ann.send("qy")
    assert ann.wait() == 0
    open_room.connect("Ann").see("Today: missed")
    open_room.connect("Bob").see("Today: new")
