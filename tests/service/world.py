"""The callers of one run, and how an action finds something to act on."""

import itertools
import logging
import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from logging.handlers import BufferingHandler

from games.models import Game, Participation
from spyn_api.accounts.models import Account, in_good_standing
from tests.support.apps import App
from tests.support.client import Client, ok

GUESTS = 3
APP_USERS = 1
BY_A_STRANGER = 0.1  # how often the caller is anyone at all: banned, deleted or uninvolved


class NotNowError(Exception):
    """The action has nothing to act on, and is skipped."""


@dataclass
class Call:
    """The request that an action ends with, which the checks are about."""

    caller: Client
    method: str
    path: str
    body: dict | None = None
    keyed: bool = True  # whether it takes an `Idempotency-Key`
    resumes: bool = False  # whether a repeat goes on with the background work that it began
    # From the answer, the path whose GET must give the same. A game is read again without this.
    read: Callable[[dict], str] | None = None

    def __str__(self):
        return f"account {self.account}: {self.method} {self.path} {self.body or ''}"

    @property
    def account(self):
        return self.caller.account["id"]

    def send(self, key):
        headers = {"Idempotency-Key": key} if self.keyed else None
        return self.caller.send(self.method, self.path, self.body, headers)


class World:
    def __init__(self, http, clock=None):
        """`clock` is a time-machine traveller. Without one, time can't be moved."""
        self.http, self.clock, self.chance = http, clock, random.Random(0)
        self.errors = BufferingHandler(capacity=1000)
        self.errors.setLevel(logging.ERROR)
        self.names = defaultdict(list)  # by account id: those that must go with the account
        self.accepted = []  # each keyed call that succeeded, with its key and its answer
        self.notes = defaultdict(dict)  # for actions and checks to remember things, by subject
        self.people = []
        self._numbers, self._last = itertools.count(1), {}
        self.app = App.made(http)
        for _ in range(GUESTS):
            self.sign_up()
        for _ in range(APP_USERS):
            self.sign_up(by_app=True)

    @contextmanager
    def hearing_errors(self):
        logging.root.addHandler(self.errors)
        try:
            yield
        finally:
            logging.root.removeHandler(self.errors)

    def sign_up(self, by_app=False):
        name = self.word()
        person = self.app.user(name.lower(), name) if by_app else Client(self.http).guest(name)
        self.names[person.account["id"]].append(name)
        self.people.append(person)
        return person

    def word(self):
        """Text that is used once, so that it can be searched for."""
        return f"Zq-{next(self._numbers)}-x"

    def name(self, author):
        """A word that must be erased with its author's account."""
        self.names[author.account["id"]].append(word := self.word())
        return word

    def sometimes(self, probability=0.5):
        return self.chance.random() < probability

    def pick(self, things, kind=None):
        """With a `kind`, often the same as last time, so that actions meet."""
        if not (things := list(things)):
            raise NotNowError
        if not (kind and self._last.get(kind) in things and self.sometimes(0.6)):
            self._last[kind] = self.chance.choice(things)
        return self._last[kind]

    def able(self):
        """The people who are neither banned nor deleted."""
        ids = set(Account.objects.filter(in_good_standing()).values_list("pk", flat=True))
        return [person for person in self.people if person.account["id"] in ids]

    def person(self, among=None):
        """Nearly always one who is able, and has one of the account ids in `among`."""
        if self.sometimes(BY_A_STRANGER):
            return self.pick(self.people)
        fitting = [one for one in self.able() if among is None or one.account["id"] in among]
        return self.pick(fitting, "person")

    def game(self, *, by_host=False, **filters):
        """A caller, and as anyone sees it a game that passes `Game.objects.filter`.

        It has its `code`, and `mine`: the players that the caller holds.
        """
        games = Game.objects.filter(**filters).order_by("created_at")
        game_id, code = self.pick(games.values_list("pk", "code"), "game")
        picked = Game.objects.filter(pk=game_id)  # a real server may have just changed its status
        inside = Participation.objects.filter(game=game_id).values_list("account", flat=True)
        caller = self.person(picked.values_list("host")[0] if by_host else inside)
        held = picked.filter(seats__account=caller.account["id"])
        numbers = set(held.values_list("seats__player__number", flat=True))
        game = self.app.read({"id": game_id})
        mine = [player for player in game["players"] if player["id"] in numbers]
        return caller, game | {"code": code, "mine": mine}

    def prepare(self, caller, method, path, body=None):
        """A request that sets the scene for an action, which is skipped if it is refused."""
        response = caller.send(method, path, body)
        if response.is_client_error:
            raise NotNowError
        return ok(response, response.status_code) if response.content else None
