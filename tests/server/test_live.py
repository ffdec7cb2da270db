import json

from rescapes.server.live import Audience


def test_a_browser_that_falls_behind_misses_chat_but_not_the_latest_table():
    audience = Audience()
    with audience.watch("ours") as watcher:
        watcher.greeted = True
        for revision in (1, 2):
            audience.show("ours", revision, json.dumps({"revision": revision}))
        for number in range(100):
            audience.say("ours", {"type": "chat", "line": number})
        heard = [json.loads(watcher.queue.get_nowait()) for _ in range(watcher.queue.qsize())]
    lines = [each["line"] for each in heard if each["type"] == "chat"]
    assert [each["table"] for each in heard if each["type"] == "table"] == [{"revision": 2}]
    assert lines == list(range(lines[0], 100)) and lines[0] > 0
