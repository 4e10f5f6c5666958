"""A table goes to disk here, and so do the results and the players' saves that come of it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

from lastcard.server.data_folder import DataFolder
from lastcard.server.results import Results
from lastcard.server.results_sources import final_result, resignation_name, resignation_result
from lastcard.server.table import Table
from lastcard.server.table_file import encode_table
from lastcard.storage.saver import Saver

log = logging.getLogger("lastcard")


class TableWriter:
    """The writer of one table. Each table has its own, so that no save waits for another's."""

    def __init__(self, table: Table, folder: DataFolder, results: Results, tell: Callable[[str], None]) -> None:
        loop = asyncio.get_running_loop()
        self.saver = Saver(lambda news: loop.call_soon_threadsafe(tell, news))
        self.lock = asyncio.Lock()
        self._table = table
        self._folder = folder
        self._results = results
        self._on_disk = b""

    async def write(self, closes: bool) -> None:
        """Write now if that can be done, and otherwise later. A table that is over, or closes, goes to its players."""
        async with self.lock:
            table, data, over = self._table, encode_table(self._table), self._table.over
            if not over:  # It goes on changing while the thread writes.
                table = replace(table, members=list(table.members), resignations=list(table.resignations))
            self.saver.queue(table.code, lambda: self._write(table, data, over, closes))
            await asyncio.to_thread(self.saver.flush)

    def close(self) -> None:
        self.saver.close()
        if (trouble := self.saver.trouble) and self._on_disk == encode_table(self._table):
            log.warning("A table's results could not be saved, and wait for the next start: %s", trouble)
        elif trouble:
            log.error("A table's latest moves could not be saved, and are lost: %s", trouble)

    def _write(self, table: Table, data: bytes, over: bool, closes: bool) -> None:
        """The file comes first and goes last, and each step can be repeated, so a restart finishes the work."""
        if over or table.resignations or not closes:
            self._folder.write_table(table.code, data)
            self._on_disk = data
        for left in table.resignations:
            if not self._results.has(resignation_name(table.match_name, left.seat)):
                # The same person may turn out to have had another seat, whose save has the match's own name.
                name = f"{table.match_name}-{left.seat}"
                self._folder.file_match(left.identity, name, table.record_of_resignation(left))
                self._results.add(resignation_result(table, left))
        if over:
            self._results.add(final_result(table))
        if over or closes:
            self._folder.archive_table(table)
