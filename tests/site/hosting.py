"""A plain web host for the built site, and a player who has nothing but that site."""

import base64
import json
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserContext

from rescapes.table.model import Table
from rescapes.table.view import view
from tests.browser.hands import UNHURRIED, Mouse
from tests.browser.player import Json, Player

SITE = Path(__file__).parents[2] / "site"
FOLDER = "/some/folder/"
SETTINGS = {"sound": False, "speed": "instant", "stepByStep": True, "language": "en"}

STORED = """(id) => new Promise((resolve) => {
  indexedDB.open('rescapes').onsuccess = ({ target: { result: db } }) => {
    db.transaction('tables').objectStore('tables').get(id).onsuccess = ({ target }) => {
      db.close();
      resolve(target.result.table);
    };
  };
})"""


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        self.server.asked.append(path)
        is_ours = path.startswith(FOLDER)
        self.directory = str(self.server.site)
        return super().translate_path(path[len(FOLDER) - 1 :] if is_ours else "/no such file")

    def log_message(self, *_: object) -> None:
        pass


class WebHost(ThreadingHTTPServer):
    """It sends no header of its own, and has the site in a folder."""

    def __init__(self, site: Path = SITE) -> None:
        super().__init__(("127.0.0.1", 0), _Files)
        self.site, self.asked = site, []
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def go_offline(self) -> None:
        self.shutdown()
        self.server_close()

    def __exit__(self, *_: object) -> None:
        self.go_offline()


def link_to(record: str) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(record.encode())).decode().rstrip("=")
    return f"?/open#record={packed}"


class SitePlayer(Player):
    url = ""

    def open_shelf(self) -> None:
        self.page.goto(self.url)
        self.page.wait_for_selector("[data-game]")

    def wait_until_kept(self) -> None:
        self.open_shelf()
        self.page.wait_for_selector("[data-offline]", timeout=120_000)

    def start_from_record(self, record: str) -> None:
        self.page.goto(self.url + link_to(record))
        self.page.wait_for_selector("main[data-ready]", state="attached", timeout=60_000)
        self._sit_down()

    def view(self) -> Json:
        """As native Python makes it, from what the browser has stored."""
        stored = self.page.evaluate(STORED, self.table_id)
        return dict(json.loads(view(Table.model_validate_json(stored), 0)))


@contextmanager
def visiting(context: BrowserContext, host: WebHost, **settings: object) -> Iterator[SitePlayer]:
    """Fails on leaving if there was a console error, or a request to anywhere else."""
    saved = json.dumps(json.dumps(SETTINGS | settings))
    page = context.new_page()
    # Firefox runs this in blank documents too, which have no storage.
    store = f"if (location.host) localStorage.setItem('rescapes.settings', {saved})"
    page.add_init_script(f"{UNHURRIED}; {store}")
    player = SitePlayer(page, Mouse(page))
    player.url, problems = host.url, player.problems
    page.on("request", lambda r: r.url.startswith((host.url, "blob:")) or problems.append(r.url))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda said: said.type == "error" and problems.append(said.text))
    yield player
    page.close()
    assert not problems, "\n".join(dict.fromkeys(problems))
