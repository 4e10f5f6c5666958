"""The server is started again for each step of a join, which takes too long for the usual checks."""

from tests.server.test_joining import check_a_fault_at_each_step
from tools.web_client import web_session


async def test_a_kill_at_any_step_of_a_join_leaves_it_undone_or_done(server):
    async with web_session() as http:
        await check_a_fault_at_each_step(server, http, "kill")
