"""From an event back to the command that caused it, within the ranges that a request may have."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from games.formats.export import MAX_PLAYER_ID, Limits, wrong_field
from games.rules import commands as c
from games.rules import events as e
from games.rules import options as o
from games.rules.dice import CLIENT_SEED_PATTERN
from games.rules.evolve import options_in
from games.rules.house_rules import MAX_HITS
from games.rules.log import Replay
from games.rules.refusal import Refusal
from games.rules.resign import holds_up_the_game
from games.rules.state import DICE, MAX_TOTAL, MIN_TOTAL, SIDES, Faces, State

HEX_256 = "[0-9a-f]{64}"
_UUID = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"


def cause_of(event: e.Event, state: State, replay: Replay, limits: Limits) -> c.Command:
    match event:
        case e.Rolled(kept=kept):
            _within("kept", kept, 0, DICE - 1)
            return c.Reroll(kept) if kept else c.Roll()
        case e.BonusRolled():
            return c.Roll()
        case e.Stood(hits=None):
            return c.Stand(event.target)
        case e.Stood(total=total, hits=int(hits)):
            _within("total", [total], MIN_TOTAL, MAX_TOTAL)
            _within("hits", [hits], 0, MAX_HITS)
            return c.Score(total, hits, event.target)
        case e.TimedOut():
            return c.TimeOut()
        case e.Resigned(reason=reason):
            # A resignation by the clock is no command: it follows from `timed_out`.
            abandoned = reason == "abandoned" and holds_up_the_game(state, event.seat)
            _require("reason", abandoned or reason in ("player", "moderator"))
            return c.Resign(event.seat, reason)
        case e.Undone():
            return c.Undo(replay.undo_points[-1] if replay.undo_points else None)
        case e.Cancelled(reason=reason):
            _require("reason", reason not in ("expired", "no_show") or state.status != "playing")
            return c.Cancel(reason)
        case e.Rematched(game=game):
            _require("game", re.fullmatch(_UUID, game))
            return c.Rematch(game)
    return _cause_in_lobby(event, state, limits)


def _cause_in_lobby(event: e.Event, state: State, limits: Limits) -> c.Command:
    match event:
        case e.Created(dice=dice, commitment=commitment):
            if dice == "server":
                _require("commitment", re.fullmatch(HEX_256, commitment or ""))
            return c.Create(dice, _options(event, limits), commitment if dice == "server" else None)
        case e.Configured():
            options = _options(event, limits)
            if options == replace(state.options, listed=False):
                return c.Unlist()
            if options == replace(state.options, scorers=options.scorers):
                return c.SetScorers(options.scorers)
            return c.Configure(options, state.ready.difference(event.unready or ()))
        case e.Retitled():
            return c.Retitle()
        case e.HostChanged():
            _within("player", [event.player], 1, MAX_PLAYER_ID)
            return c.ChangeHost(event.player)
        case e.Joined():
            return c.Join(event.player, event.bot, bool(event.ready), bool(event.open))
        case e.SeatOpened():
            return c.OpenSeat(event.player, event.open)
        case e.SeatTaken():
            return c.TakeSeat(event.player)
        case e.Readied():
            return c.Ready(event.player)
        case e.LifeEntered():
            _within("life", [event.life], MIN_TOTAL, MAX_TOTAL)
            return c.EnterLife(event.player, event.life)
        case e.Left():
            return c.Leave(event.player)
        case e.Renamed():
            return c.Rename(event.player)
        case e.Reordered(player=int(player), seat=int(seat)):
            return c.MoveSeat(player, seat)
        case e.Reordered():
            raise wrong_field("seat" if event.seat is None else "player")
        case e.Seeded(client_seed=client_seed):
            _require("client_seed", re.fullmatch(CLIENT_SEED_PATTERN, client_seed))
            return c.Seed(client_seed)
        case e.Started():
            _within("lives", event.lives, MIN_TOTAL, MAX_TOTAL)
            _within("first_seat", [event.first_seat], 0, max(len(state.players) - 1, 0))
            last_opener = state.players[event.first_seat - 1] if state.players else None
            return c.Start(event.lives if state.dice == "table" else None, last_opener)
    raise Refusal("invalid_export", "Nothing before it brings it about.")


def _options(event: e.Created | e.Configured, limits: Limits) -> o.Options:
    _within("max_players", [event.max_players], o.MIN_PLAYERS, limits.players)
    _within("turn_seconds", [event.turn_seconds], o.MIN_TURN_SECONDS, o.MAX_TURN_SECONDS)
    _within("bot_delay_ms", [event.bot_delay_ms], 0, o.MAX_BOT_DELAY_MS)
    return replace(options_in(event), rules=replace(event.rules))  # with the defaults filled in


def faces_thrown(event: e.Event) -> Faces:
    """The dice that this event says were thrown, in the order of their use."""
    match event:
        case e.Rolled(faces=faces, kept=kept) | e.BonusRolled(faces=faces, kept=kept):
            _require("faces", len(faces) == DICE)
            _within("faces", faces, 1, SIDES)
            return tuple(face for at, face in enumerate(faces) if at not in kept)
        case e.Started(life_faces=life_faces):
            faces = tuple(chain.from_iterable(life_faces or ()))
            _within("life_faces", faces, 1, SIDES)
            return faces
    return ()


def _within(name: str, values: Iterable[int | None], least: int, most: int) -> None:
    _require(name, all(value is None or least <= value <= most for value in values))


def _require(name: str, holds: object) -> None:
    if not holds:
        raise wrong_field(name)
