"""A league, as its organiser uses it."""

from games.jobs import outbox
from tests.support.client import Client, ok


class League:
    def __init__(self, organiser, names="ABC", **terms):
        self.organiser = organiser
        body = {"name": "The Anchor", "dice": "table"} | terms
        made = ok(organiser.send("POST", "/leagues", body), 201)
        self.id, self.code, self.path = made["id"], made["code"], f"/leagues/{made['id']}"
        self.ids = self.add(names) if names else []

    def send(self, method, path="", body=None, by=None, headers=None):
        return (by or self.organiser).send(method, self.path + path, body, headers)

    def get(self, path="", by=None):
        return (by or Client(self.organiser.http)).get(self.path + path)

    def add(self, names):
        added = ok(self.send("POST", "/members", {"names": list(names)}), 201)
        return [member["id"] for member in added["results"]]

    def try_join(self, client, member=None):
        return client.send("POST", "/leagues/join", {"code": self.code, "member": member})

    def join(self, client, member=None):
        return ok(self.try_join(client, member))["member"]["id"]

    def claim(self, member):
        """A new account, which has claimed the member."""
        self.join(guest := self.organiser.guest("Guest"), member)
        return guest

    def seat(self, **terms):
        return ok(self.send("POST", "/rounds", terms), 201)

    def one_table(self, members=None):
        """The game of a new round with one table."""
        return {"id": self.seat(tables=[members or self.ids])["tables"][0]["game"]}

    def appoint(self, member):
        """A new account, which has claimed the member and is a deputy."""
        deputy = self.claim(member)
        ok(self.send("PATCH", f"/members/{member}", {"deputy": True}))
        return deputy

    def play(self, *tables, **terms):
        """A closed round whose tables ended in these places."""
        number = self.seat(tables=tables, **terms)["number"]
        for table, places in enumerate(tables, 1):
            ok(self.rule(places, number, table))
        ok(self.close(number))

    def rule(self, places, round=1, table=1, **more):
        return self.send("PUT", f"/rounds/{round}/tables/{table}/result", {"places": places} | more)

    def close(self, round=1, closed=True):
        return self.send("PATCH", f"/rounds/{round}", {"closed": closed})

    def standings(self):
        outbox.dispatch()
        return self.get("/standings")["results"]

    def points(self):
        return {line["label"]: line["points"] for line in self.standings()}


def finish(scorer, game):
    """Plays a waiting table of three. The first seat wins, and the second goes out first."""
    scorer.move(game, "start", lives=[20, 6, 6])
    scorer.move(game, "score", total=36)
    return scorer.move(game, "score", total=6)
