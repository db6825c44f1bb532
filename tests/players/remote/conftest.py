import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from strada.battle.setup import prepare
from strada.scenario.load import load_scenario


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("skirmish"))


class Foreigner(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(self.server.card)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.reply(self.server.answer(request))

    def reply(self, content):
        if content is None:
            return
        status, content = content if isinstance(content, tuple) else (200, content)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def foreigner():
    """A player in "another language". Tests set its ``card`` and its ``answer``."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Foreigner) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.card, server.requests = {"format": 1}, []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
