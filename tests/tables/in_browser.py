"""The static site's tables, with a dict for IndexedDB and a clock that the test moves."""

import asyncio

import httpx2

from rescapes.browser import worker
from rescapes.browser.storage import NEW


class MemoryStore:
    def __init__(self):
        self.tables, self.histories = {}, {}

    async def table(self, id):
        return self.tables.get(id, (NEW, ""))[1]

    async def steps(self, id):
        return self.histories[id]

    async def save(self, id, read_at, table, summary, kept, steps):
        if self.tables.get(id, (NEW,))[0] != read_at:
            return False
        self.tables[id] = read_at + 1, table
        earlier = self.histories.get(id, [])[:kept]
        self.histories[id] = [*earlier, *filter(None, steps.split("\n"))]
        return True

    async def delete(self, id):
        self.tables.pop(id, None)


class BrowserClient(httpx2.Client):
    def __init__(self, store=None):
        super().__init__(transport=httpx2.MockTransport(self._answer), base_url="http://site")
        self.now = 1e9
        self._tables = worker.start(
            store or MemoryStore(),
            lambda task: self._think(task),  # Looked up late, so that a test can replace it.
            lambda *_: None,
            lambda: self.now,
        )

    def work(self, table_id):
        """Does the job that is due, or moves the clock on to it."""
        wait = asyncio.run(self._tables.service.work(table_id))
        assert wait is not None, "Nothing is due, so waiting would never end"
        self.now += wait

    async def _think(self, task):
        return worker.think(task)

    def _answer(self, request):
        asked = request.method, str(request.url), request.content.decode()
        status, text = asyncio.run(self._tables.router.answer(*asked))
        return httpx2.Response(status, text=text)
