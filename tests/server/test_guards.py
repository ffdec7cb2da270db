import pytest
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from rescapes.server import limits
from rescapes.table.limits import MAX_CHAT_LINE, MAX_NESTING


def refusal(response):
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize("host", ["127.0.0.1:8642", "LocalHost", "[::1]:80"])
def test_the_servers_own_pages_are_served(client, host):
    headers = {"Host": host, "Origin": f"http://{host.lower()}"}
    assert client.get("/api/games", headers=headers).status_code == 200


@pytest.mark.parametrize("host", ["other.test", "127.0.0.1.other.test", "[", ""])
def test_another_name_is_refused(client, host):
    assert refusal(client.get("/api/games", headers={"Host": host})) == (400, "wrong_host")


def test_under_another_name_the_page_loads_to_say_so_and_tables_stay_shut(
    tmp_path, monkeypatch, request
):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages" / "index.html").write_text("The shelf")
    monkeypatch.setenv("RESCAPES_STATIC", str(tmp_path / "pages"))
    table = request.getfixturevalue("sit")()
    client, headers = table.client, {"Host": "other.test", "Accept": "text/html"}
    for path in ("/", f"/t/{table.id}"):
        assert client.get(path, headers=headers).text == "The shelf"
    assert refusal(client.get(table.url, headers=headers)) == (400, "wrong_host")
    with (
        pytest.raises(WebSocketDenialResponse),
        client.websocket_connect(f"ws://other.test{table.url}/live"),
    ):
        pass


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null"])
def test_another_sites_page_is_refused(client, sit, origin):
    headers = {"Origin": origin}
    created = client.post("/api/tables", json={"game": "island"}, headers=headers)
    assert refusal(created) == (403, "wrong_origin")
    with (
        pytest.raises(WebSocketDenialResponse),
        client.websocket_connect(sit().socket, headers=headers),
    ):
        pass


def test_every_reply_has_a_strict_policy(client):
    for path in ("/api/games", "/api/tables/nowhere"):
        policy = client.get(path).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


def test_a_large_body_is_refused_announced_or_not(client):
    body = b'{"record": "' + b"#" * limits.MAX_BODY + b'"}'
    headers = {"Content-Type": "application/json"}
    for content in (body, iter([body])):
        assert refusal(client.post("/api/tables", content=content, headers=headers)) == (
            413,
            "too_large",
        )


@pytest.mark.parametrize("depth", [MAX_NESTING, 100_000])
def test_deep_nesting_is_refused(client, depth):
    body = f'{{"game": "island", "options": {{"roles": {"[" * depth}{"]" * depth}}}}}'
    reply = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert refusal(reply) == (400, "too_deep")


@pytest.mark.parametrize("text", ["", "two\nlines", "nul\0", "x" * (MAX_CHAT_LINE + 1)])
def test_chat_is_one_short_line(sit, text):
    assert refusal(sit().send("/chat", text=text)) == (422, "bad_request")


@pytest.mark.parametrize("text", [rb"\ud800", rb"\u0000"])
def test_text_that_no_database_takes_is_refused(client, sit, text):
    host = sit(seats=["human", "open"])
    headers = host.headers | {"Content-Type": "application/json"}
    for path, field in (("/chat", b"text"), ("/seats/1/take", b"name")):
        reply = client.post(
            host.url + path, content=b'{"%s": "a%s"}' % (field, text), headers=headers
        )
        assert reply.status_code == 422


def test_a_burst_passes_and_a_flood_is_told_when_to_come_back(client, monkeypatch):
    monkeypatch.setattr(limits, "time", type("Stopped", (), {"monotonic": lambda: 0.0}))
    replies = [client.get("/api/tables/nowhere") for _ in range(limits.REQUESTS.burst + 2)]
    assert {reply.status_code for reply in replies[:-3]} == {404}
    assert refusal(replies[-1]) == (429, "too_fast")
    assert replies[-1].headers["Retry-After"] == "1"


def test_an_allowance_comes_back_with_time_for_each_client(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    allowance = limits.Allowance(limits.Pace(burst=2, per_second=0.5))
    assert [allowance.wait("a") for _ in range(3)] == [0, 0, 2]
    assert allowance.wait("b") == 0
    now[0] = 2.0
    assert [allowance.wait("a") for _ in range(2)] == [0, 2]


def test_tables_and_sockets_are_limited_for_each_client(client, sit, monkeypatch):
    client.app.state.new_tables = limits.Allowance(limits.Pace(1, 2**-10))
    host = sit()
    assert refusal(client.post("/api/tables", json={"game": "island"})) == (429, "too_fast")
    monkeypatch.setattr(limits, "MAX_SOCKETS", 1)
    with (
        client.websocket_connect(host.socket),
        pytest.raises(WebSocketDenialResponse) as denial,
        client.websocket_connect(host.socket),
    ):
        pass
    assert denial.value.status_code == 429


@pytest.mark.parametrize(
    ("messages", "code"), [(["nonsense"], 1008), (['{"type": "point", "pick": "x"}'] * 500, 4429)]
)
def test_a_socket_that_babbles_is_closed(client, sit, messages, code):
    with client.websocket_connect(sit().socket) as socket:
        for message in messages:
            socket.send_text(message)
        with pytest.raises(WebSocketDisconnect) as closed:
            while True:
                socket.receive_json()
    assert closed.value.code == code
