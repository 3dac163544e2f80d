"""One API client for both the in-process application and a real server."""

import json

import httpx


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    problem = response.json()
    assert problem["detail"]
    assert problem["code"] == code, problem
    return problem


def each(game, name):
    return [player[name] for player in game["players"]]


def types(events):
    return [event["type"] for event in events]


class Client:
    def __init__(self, http, token=None, account=None):
        self.http, self.token, self.account = http, token, account

    @classmethod
    def at(cls, url):
        limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
        return cls(httpx.Client(base_url=url, timeout=60, trust_env=False, limits=limits))

    def guest(self, name="Ana"):
        made = ok(Client(self.http).send("POST", "/accounts", {"name": name}), 201)
        return Client(self.http, made["token"], made["account"])

    def send(self, method, path, body=None, headers=None):
        """`path` is below /api/v1. `body` is sent as JSON, unless it is bytes."""
        sent = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None:
            sent["Content-Type"] = "application/json"
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = sent | (headers or {})
        return self.http.request(method, f"/api/v1{path}", content=body, headers=headers)

    def get(self, path):
        return ok(self.send("GET", path))

    def pages(self, path):
        results = []
        while path:
            page = self.get(path)
            results += page["results"]
            path = page["next"] and page["next"].split("/api/v1", 1)[1]
        return results

    def attempt(self, game, action, body=None, headers=None):
        return self.send("POST", f"/games/{game['id']}/{action}", body, headers)

    def move(self, game, action, **body):
        status = 201 if action == "rematch" else 200
        return ok(self.attempt(game, action, body), status)["game"]

    def change(self, method, game, path="", body=None):
        return self.send(method, f"/games/{game['id']}{path}", body)

    def read(self, game):
        return self.get(f"/games/{game['id']}")

    def log(self, game):
        return self.pages(f"/games/{game['id']}/events")

    def turns(self, game):
        return self.pages(f"/games/{game['id']}/turns")

    def create(self, seats=2, **options):
        players = [{"name": f"Player {number + 1}"} for number in range(seats)]
        return ok(self.send("POST", "/games", {"players": players} | options), 201)["game"]

    def join(self, game, **body):
        return ok(self.send("POST", "/games/join", {"code": game["code"]} | body))["game"]

    def online(self, seats=2, **options):
        return self.move(self.create(seats, **options), "start")

    def table(self, lives, **rules):
        return self.move(self.create(len(lives), dice="table", rules=rules), "start", lives=lives)

    def play_on(self, game):
        """One plain move in a server-dice game."""
        turn = game["turn"]
        if turn["phase"] != "decide":
            return self.move(game, "roll")
        return self.move(game, "stand", target=(turn["targets"] or [None])[0])

    def play_out(self, game):
        while game["status"] == "playing":
            game = self.play_on(game)
        return game
