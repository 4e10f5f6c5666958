from lastcard.storage.record import open_file
from tests.support.firefox import eventually, launch_firefox
from tools.hosting import CODE, store_table
from tools.setups import position

SECRET = "5" * 64
ENTER = "\ue007"


async def test_firefox_plays_a_hand_by_mouse_by_keys_and_in_plain_text(server, tmp_path):
    people = {"Bob": server.add_player("Bob", SECRET), "Ann": server.add_player("Ann")}
    match = position("R1 R2 R3", "R4 R6 G7 Y8", discard="R5", draw="B2 B3 B4 B6", target=1)
    store_table(server.data, match, people)
    server.start("--web-port", 0)
    ann = server.connect("Ann")
    ann.click("RETURN")
    async with launch_firefox(tmp_path / "firefox") as bob:

        async def hear(text):
            read = f"document.querySelector('[role=log]')?.innerText.toLowerCase().includes({text!r})"
            await eventually(lambda: bob.evaluate(read))

        cookie = {"name": "lastcard", "value": {"type": "string", "value": SECRET}, "domain": "127.0.0.1"}
        await bob.command("storage.setCookie", cookie=cookie)
        await bob.command("browsingContext.setViewport", context=bob.tab, viewport={"width": 900, "height": 500})
        await bob.open(f"{server.url}/t/{CODE}")
        await bob.see("Your turn")
        await bob.click("R1")
        ann.see("Your turn")
        ann.click("R4")
        await bob.see("Ann plays")
        await bob.type("o")
        await bob.see("ONE declared")
        await bob.type("1")
        ann.see("calls ONE, plays R2")

        await bob.evaluate("document.querySelector('#mode').focus()")
        await bob.type(ENTER)
        await hear("type help")
        ann.click("R6")
        await hear("red 6")
        await bob.type(f"r3{ENTER}")
        ann.see("people again?")
        await hear("you win")
        assert not bob.errors
    record = open_file(next(server.data.glob(f"players/{people['Bob']}/matches/finished/*.json")))
    assert list(record.match.winners) == [0]
