"""Storing a verified export as a new game. With server dice, its seed must be revealed."""

from django.utils import timezone

from games.formats.verification import Verified
from games.models import Player, Series
from games.play import names, new_game, seating
from games.play.change import Change, event_row
from games.play.command import commit
from games.play.receipts import Outcome
from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import TableDice
from games.rules.engine import decide
from spyn_api.accounts.actor import Actor
from spyn_api.http.idempotency import Key


class Import:
    """Making one does all the work that needs no database, so the transaction stays short."""

    def __init__(self, actor: Actor, verified: Verified):
        self._replay, self._names = verified.replay, verified.names
        self._actor, self._title, log = actor, verified.title, verified.entries
        self._rows = [
            event_row(one.seq, one.move, one.at, one.event, one.actor, actor.id) for one in log
        ]
        joins = (entry.event for entry in log if isinstance(entry.event, e.Joined))
        self._bots = {joined.player for joined in joins if joined.bot}
        self._unlist()

    def _unlist(self) -> None:
        """By an event, as ever, so that the game still follows from its log."""
        seq, now = self._replay.version + 1, timezone.now()
        for event in decide(self._replay.state, c.Unlist(), TableDice(), now):
            self._rows.append(event_row(seq, seq, now, event, None, None))
            self._replay.follow([event], now)

    def store(self, key: Key | None = None) -> Outcome:
        return commit(key, self._change)

    def _change(self) -> Change:
        account_id, title = self._actor.id, self._title
        names.check_names(account_id, [*self._names.values(), title or ""])
        state, series = self._replay.state, Series.objects.create()
        seed = bytes.fromhex(state.server_seed or "")
        game = new_game.insert_game(
            state.dice,
            seed,
            host_id=account_id,
            series=series,
            imported=True,
            title=title,
            titled_by_id=account_id if title else None,
        )
        held = {"account_id": account_id, "holder": 1}
        players = [
            Player(
                series=series,
                number=number,
                name=name,
                named_by_id=account_id,
                **{} if number in self._bots else held,
            )
            for number, name in self._names.items()
        ]
        seating.add_players(game, players)
        change = Change(game, self._actor)
        change.adopt(self._replay, self._rows)
        return change
