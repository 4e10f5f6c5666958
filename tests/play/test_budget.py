import asyncio
import threading

from lastcard.play import budget, thinking


async def test_thinkers_take_turns_within_the_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "SLICE_SECONDS", 0.001)
    monkeypatch.setattr(thinking, "ration", budget.Budget(tmp_path, shares=1).ration)
    share, started = threading.Lock(), set()

    def work(checkpoint):
        """Ends only once all three have had a turn."""
        while len(started) < 3:
            checkpoint()
            assert share.acquire(blocking=False)
            started.add(threading.current_thread())
            sum(range(200_000))
            share.release()
        return len(started)

    async with asyncio.timeout(20):
        assert await asyncio.gather(*(thinking.think(work) for _ in range(3))) == [3, 3, 3]
