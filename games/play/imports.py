"""Storing a verified export as a new game. With server dice, its seed must be revealed."""

from django.utils import timezone

from games.formats.verification import Verified
from games.models import Player, Series
from games.play import new_game, seats
from games.play.change import Change, event_row
from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import TableDice
from games.rules.engine import decide


class Import:
    """Making one does all the work that needs no database, so the transaction stays short."""

    def __init__(self, verified: Verified):
        self._replay, self._names = verified.replay, verified.names
        log = verified.entries
        self._rows = [event_row(entry.seq, entry.move, entry.at, entry.event) for entry in log]
        joins = (entry.event for entry in log if isinstance(entry.event, e.Joined))
        self._bots = {joined.player for joined in joins if joined.bot}
        self._unlist()

    def _unlist(self) -> None:
        """By an event, as ever, so that the game still follows from its log."""
        seq, now = self._replay.version + 1, timezone.now()
        for event in decide(self._replay.state, c.Unlist(), TableDice(), now):
            self._rows.append(event_row(seq, seq, now, event))
            self._replay.follow([event])

    def store(self, account_id: int) -> Change:
        seats.check_names(account_id, self._names.values())
        state, series = self._replay.state, Series.objects.create()
        seed = bytes.fromhex(state.server_seed or "")
        game = new_game.insert_game(
            state.dice, seed, host_id=account_id, series=series, imported=True
        )
        held = {"account_id": account_id, "holder": 1}
        players = [
            Player(series=series, number=number, name=name, **{} if number in self._bots else held)
            for number, name in self._names.items()
        ]
        seats.add_players(game, players)
        change = Change(game, account_id)
        change.adopt(self._replay, self._rows)
        return change
