from tests.support.hosting import wait_until


def test_puzzle_progress_belongs_to_the_players_key(server):
    server.add_player("Ann")
    ann = server.start().connect("Ann")
    ann.click("PUZZLES")
    ann.click("SOLVE")
    ann.click("Show me")
    ann.see("Best: play")
    wait_until(lambda: list(server.data.rglob("puzzles.json")))
    ann.send("qy")
    assert ann.wait() == 0
    server.connect("Ann").see("Today: missed")
    server.connect("Bob").see("Today: new")
