"""The real application without a socket, and a script that plays through its API."""

from functools import cache

from fastapi.testclient import TestClient

from strada.cli.lab_tools import playtest_page, predict
from strada.web.catalogue import Catalogue
from strada.web.server import application

_catalogue = cache(Catalogue)


class Client(TestClient):
    def __init__(self, saves, scenario=None, against="scripted", staff="scripted"):
        app = application(_catalogue(scenario, against, staff, predict, playtest_page), saves)
        super().__init__(app, base_url="http://127.0.0.1:8812/api/")
        self.saves = saves

    def begin(self, **settings):
        reply = self.post("matches", json={"battle": "skirmish", "seed": 0} | settings)
        assert reply.status_code == 201, reply.text
        return Played(self, reply.json()["id"])

    def number(self, name, battle="skirmish"):
        forces = self.get(f"battles/{battle}").json()["forces"]
        return next(force["force"] for force in forces if force["name"] == name)

    def files(self):
        return {path: path.read_bytes() for path in self.saves.rglob("[!.]*") if path.is_file()}


class Played:
    def __init__(self, client, name):
        self.client, self.id, self.path = client, name, f"matches/{name}"
        self.view = self.get()

    def get(self, *parts, **query):
        reply = self.client.get("/".join([self.path, *map(str, parts)]), params=query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def send(self, what, **body):
        body = {"revision": self.view["revision"]} | body
        return self.client.post(f"{self.path}/{what}", json=body)

    def change(self, what, **body):
        reply = self.send(what, **body)
        assert reply.status_code == 200, reply.text
        self.view = reply.json()
        return self

    def order(self, force, posture, place, **drill):
        order = {"force": force, "posture": posture, "place": place} | drill
        return self.change("orders", orders=[order])

    def follow_the_staff(self, turns=100):
        while turns and not self.view["over"]:
            if orders := self.get("advice")["orders"]:
                self.change("orders", orders=orders)
            self.change("end-turn")
            turns -= 1
        return self

    def force(self, number):
        return next(force for force in self.view["forces"] if force["force"] == number)
