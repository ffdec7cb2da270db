"""Types the club's commands in `docs/hosting.md`, with real nginx, supervisor and backups.

A scratch folder stands for the system's, and the ports are free ones on loopback. Only what needs
root is left out: packages, the system's user, and the installation, which has its own check.
"""

import getpass
import os
import shutil
import socket
import ssl
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import psutil
import pytest
from websockets.sync.client import connect

from tests.browser.serving import STARTUP_SECONDS, free_port
from tests.manual.pages import ROOT, Shell, blocks
from tests.server.databases import ENGINES, scratch_postgres
from tests.server.visitor import open_table

PROGRAMS = ["nginx", "supervisord", "sqlite3", "curl", "openssl"]
pytestmark = pytest.mark.skipif(
    "CI" not in os.environ
    and not all(shutil.which(name) or shutil.which(name, path="/usr/sbin") for name in PROGRAMS),
    reason=f"needs {', '.join(PROGRAMS)}",
)

DAILY = "/etc/cron.daily/rescapes"
# What Debian provides.
FOLDERS = "etc/supervisor/conf.d etc/nginx/conf.d etc/ssl/private etc/ssl/certs"
FOLDERS += " etc/cron.daily var/lib/rescapes var/log/nginx var/backups"
SUPERVISOR = """
[supervisord]
childlogdir=%(here)s
[unix_http_server]
file=%(here)s/supervisor.sock
[supervisorctl]
serverurl=unix://%(here)s/supervisor.sock
[rpcinterface:supervisor]
supervisor.rpcinterface_factory=supervisor.rpcinterface:make_main_rpcinterface
[include]
files=etc/supervisor/conf.d/*.conf
"""
TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
NGINX = f"""
pid nginx.pid;
events {{}}
http {{
    {" ".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)}
    include etc/nginx/conf.d/*.conf;
}}
"""
RUNUSER = """#!/bin/bash
case $4 in create*) ;; *) exec "${@:4}" ;; esac
"""
SYSTEM = """
apt-get() { :; }
supervisorctl() { command supervisorctl -c supervisord.conf "$@"; }
service() {
    case "$1 $2" in
    "supervisor start") supervisord -c supervisord.conf ;;
    "nginx restart") nginx -p "$PWD" -c nginx.conf -e stderr ;;
    "nginx reload") nginx -p "$PWD" -c nginx.conf -e stderr -s reload ;;
    "postgresql start") ;;
    *) false ;;
    esac
}
export -f apt-get supervisorctl service
"""


def free_ports():
    """All but the last digit of two free ports, which end in 2 and 3."""
    while True:
        stem = free_port() // 10
        with socket.socket() as first, socket.socket() as second, suppress(OSError):
            first.bind(("127.0.0.1", 10 * stem + 2))
            second.bind(("127.0.0.1", 10 * stem + 3))
            return stem


class Club:
    def __init__(self, shell):
        self.shell, self.port, folder = shell, free_port(), shell.folder
        for name in FOLDERS.split():
            (folder / name).mkdir(parents=True)
        (folder / "supervisord.conf").write_text(SUPERVISOR)
        (folder / "nginx.conf").write_text(NGINX)
        # The daily script runs in a shell of its own, which knows none of the functions above.
        (folder / "runuser").write_text(RUNUSER)
        (folder / "runuser").chmod(0o755)
        self.name, user = f"games.example.org:{self.port}", getpass.getuser()
        self.plain_port = free_port()
        self.here = {
            "runuser -u": f"{folder}/runuser -u",
            "/etc/": f"{folder}/etc/",
            "/var/": f"{folder}/var/",
            "RESCAPES=/opt/rescapes/bin/rescapes": f'RESCAPES="{sys.executable} -m rescapes"',
            "    install_package\n": "",
            "user=rescapes": f"user={user}",
            "-o rescapes": f"-o {user}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":443:": f":{self.port}:",
            "https://$name": f"https://{self.name}",
            ":864": f":{(stem := free_ports())}",
            "--port 864": f"--port {stem}",
        }
        self.trusting = ssl._create_unverified_context()
        self.client = httpx2.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"Host": self.name, "Origin": f"https://{self.name}"},
            verify=self.trusting,
            trust_env=False,
        )

    def type(self, commands):
        (script := self.shell.folder / "deploy" / "club.sh").parent.mkdir(exist_ok=True)
        script.write_text(self.moved((ROOT / "deploy" / "club.sh").read_text("utf-8")), "utf-8")
        script.chmod(0o755)
        return self.shell.run(self.moved(commands))

    def moved(self, script):
        for theirs, ours in self.here.items():
            script = script.replace(theirs, ours)
        return script

    def wait(self):
        deadline = time.monotonic() + STARTUP_SECONDS
        while self.client.get("/api/games").status_code != 200:
            assert time.monotonic() < deadline
            time.sleep(0.1)

    def use(self, url):
        self.here["--to postgresql:///rescapes"] = f"--to '{url}'"
        self.here["postgresql:///rescapes"] = url.replace("%", "%%").replace("&", r"\&")
        self.here["custom rescapes"] = f"custom '{url}'"
        self.here["--dbname rescapes"] = f"--dbname '{url}'"

    def watch(self, table):
        with socket.create_connection(("127.0.0.1", self.port)) as line:
            url = f"wss://{self.name}{table.url}/live"
            with connect(url, sock=line, ssl=self.trusting, origin=f"https://{self.name}") as live:
                return live.recv(STARTUP_SECONDS)

    def close(self):
        self.client.close()
        # nginx rewrites its environment, so the shell can't tell that it is its own.
        with suppress(OSError):
            psutil.Process(int((self.shell.folder / "nginx.pid").read_text())).terminate()


@pytest.fixture
def club():
    # pytest's folder is too deep for a Unix socket's path.
    with (
        tempfile.TemporaryDirectory() as folder,
        Shell(Path(folder), SYSTEM, no_proxy="*") as shell,
    ):
        club = Club(shell)
        yield club
        club.close()


def step(title):
    page = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    section = page.partition(f"# {title}\n")[2].partition("\n##")[0]
    ((_, text),) = blocks(section)
    return text


def check_backup(club, before_restoring=""):
    table = open_table(club.client, options={"roles": ["pilot", "diver"]}, seed=1)
    assert table.id in club.watch(table)
    before = table.view()["position"]
    club.type(step("Upgrading"))
    club.wait()
    assert table.play("p1 fly watchtower")["position"] != before
    # A backup that fails leaves the day's copy as it was.
    broken = "s/tables.db/missing.db/; s/pg_dump/pg_dump --table none/"
    club.type(f"sed '{broken}' {DAILY} > failing; ! sh -e failing")
    club.type(before_restoring + step("Backups"))
    club.wait()
    assert table.view()["position"] == before


@pytest.mark.parametrize("engine", ENGINES)
def test_a_club_is_served_backed_up_and_restored(club, engine):
    assert club.type(step("For a club")).endswith("Ready\n")
    plain = club.client.get(f"http://127.0.0.1:{club.plain_port}/t/table")
    assert plain.headers["Location"] == f"https://{club.name}/t/table"
    if engine == "sqlite":
        club.type("touch -d '40 days ago' /var/backups/rescapes-old.db /var/backups/other.db")
        club.type("touch -d '20 days ago' /var/backups/rescapes-recent.db")
        check_backup(club)
        kept = set(club.type("ls /var/backups/").split())
        assert kept >= {"other.db", "rescapes-recent.db"} and "rescapes-old.db" not in kept
        return
    with scratch_postgres() as url:
        club.use(url)
        earlier = open_table(club.client)
        club.type(step("Several processes, on PostgreSQL"))
        club.wait()
        assert earlier.view()["game"] == "island"
        later = "CREATE TABLE later (id varchar(32) REFERENCES tables)"
        check_backup(club, f'psql --dbname rescapes --command "{later}"\n')
        assert "later" not in club.type(r"psql --dbname rescapes --command '\dt'")
        table = open_table(club.client)
        club.type("truncate --size -500 /var/backups/rescapes-*.dump")
        club.type(f"! {step('Backups')}")
        club.wait()
        assert table.view()["game"] == "island"
        assert club.type("supervisorctl status").count("RUNNING") == 2
