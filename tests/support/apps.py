"""An app's backend as a client of the API."""

from spyn_api.accounts.integrations import create_app
from tests.support.client import Client, ok


class User(Client):
    """The app's key with `Spyn-User`."""

    def __init__(self, app, ref, account=None):
        super().__init__(app.http, app.token, account)
        self.ref = ref

    def send(self, method, path, body=None, headers=None):
        return super().send(method, path, body, {"Spyn-User": self.ref} | (headers or {}))


class App(Client):
    @classmethod
    def made(cls, http, name="Dice bot"):
        """In the test's own database."""
        account, key = create_app(name)
        return cls(http, key, {"id": account.pk})

    @classmethod
    def on(cls, server, name="Dice bot"):
        made = server.manage("create_app", name)
        assert made.returncode == 0, made.stderr
        return cls(Client.at(server.url).http, made.stdout.splitlines()[-1])

    def user(self, ref, name=None):
        made = ok(self.send("PUT", f"/app/users/{ref}", {"name": name or ref.title()}), 201)
        return User(self, ref, made)

    def device(self, user):
        made = ok(self.send("POST", f"/app/users/{user.ref}/tokens", {}), 201)
        return Client(self.http, made["token"], made["account"])
