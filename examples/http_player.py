"""A player behind HTTP that needs nothing of Strada: copy it into any language.

python examples/http_player.py 8100
strada eval skirmish http://127.0.0.1:8100 scripted
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

POSTURES, ATTACK, DEFEND = 5, 1, 3


def choose(decision, names):
    """Sends a corps to the richest place for its distance, to defend it if it is ours."""
    places = {
        number: dict(zip(names, features, strict=True))
        for number, features in enumerate(decision["candidates"])
        if decision["mask"][number * POSTURES]
    }
    best = max(places, key=lambda place: places[place]["worth"] / (1 + places[place]["travel"]))
    return best * POSTURES + (DEFEND if places[best]["ours"] else ATTACK)


class Player(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply({"format": 1, "echelons": ["army"]})

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        names = request["candidate_features"]
        self.reply({"actions": [choose(decision, names) for decision in request["decisions"]]})

    def reply(self, content):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Player)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
