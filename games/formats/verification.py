"""Checks an export by deciding each of its moves again. No rule of the game is repeated here."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from itertools import islice

import msgspec

from games.formats import causes
from games.formats.events import dump_details, type_name
from games.formats.export import MAX_PLAYER_ID, BadEventError, Export, Limits, entries, wrong_field
from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import Dice, FairDice, commit_to
from games.rules.engine import decide
from games.rules.evolve import evolve
from games.rules.lobby import starts_by_itself
from games.rules.log import Entry, Replay
from games.rules.options import RULES_VERSION
from games.rules.refusal import Refusal
from games.rules.state import Faces, State

# Commands that may share a move made by a moderator, or by an account's deletion.
_Removal = c.Note | c.Resign | c.Leave | c.Cancel
# Commands that may share a move that changes a seat or the game's options.
_SeatChange = c.SeatCommand | c.Rename | c.MoveSeat | c.EnterLife | c.Seed | c.Ready
_OptionChange = c.Configure | c.SetScorers | c.Unlist | c.Retitle


@dataclass(frozen=True)
class Verified:
    names: dict[int, str]  # of the players who joined
    entries: list[Entry]
    replay: Replay
    title: str | None = None


def verify(export: Export, limits: Limits) -> Verified:
    """Raises `BadEventError`. The dice are checked too if the log reveals their seed."""
    verifier = _Verifier(export, limits)
    seq = 0
    try:
        for seq, entry in enumerate(entries(export, limits), 1):
            verifier.take(seq, entry)
        verifier.end_move()
    except Refusal as reason:
        raise BadEventError(seq, reason) from reason
    return Verified(verifier.names, verifier.entries, verifier.replay, export.title)


class _LoggedDice:
    """Dice that show the faces which the event logged, unchecked."""

    def __init__(self, faces: Faces):
        self._faces = iter(faces)

    def throw(self, count: int) -> Faces:
        faces = tuple(islice(self._faces, count))
        if len(faces) < count:
            raise Refusal("invalid_export", "It doesn't throw as many dice as the rules do.")
        return faces

    def reveal(self) -> None:
        return None


class _Verifier:
    def __init__(self, export: Export, limits: Limits):
        self._export, self._limits = export, limits
        self.names: dict[int, str] = {}
        self.entries: list[Entry] = []
        self.replay = Replay()
        self._log_bytes = 0
        self._fair_dice: FairDice | None = None
        # Of the move in hand: its events so far, its last command, the state before that
        # command, the events that it gives, and those of them that are still to come.
        self._move: list[e.Event] = []
        self._command: c.Command | None = None
        self._state = State()
        self._decided: list[e.Event] = []
        self._to_come: Iterator[e.Event] = iter(())

    def take(self, seq: int, entry: Entry) -> None:
        self._check_place(seq, entry)
        if entry.move == seq:
            self.end_move()
        expected = next(self._to_come, None) or self._decide(entry)
        if entry.event != expected:
            raise self._difference(entry.event, expected)
        # Keep the rules' own event: it equals the logged one, and has no field left out.
        self._note_player(expected)
        self._check_limits(expected)
        self._move.append(expected)
        self.entries.append(Entry(seq, entry.move, entry.at, expected, entry.actor))

    def end_move(self) -> None:
        if missing := next(self._to_come, None):
            raise Refusal(
                "invalid_export",
                "The move that ends at event %(last)s lacks an event of type %(type)s.",
                last=len(self.entries),
                type=type_name(missing),
            )
        if self._move:
            self.replay.follow(self._move, self.entries[-1].at)
        self._state, self._move, self._decided, self._command = self.replay.state, [], [], None
        if self._state.turn and self._state.turn.timed_out:
            raise Refusal(
                "invalid_export",
                "The move that ends at event %(last)s leaves a missed turn unplayed.",
                last=len(self.entries),
            )

    def _check_place(self, seq: int, entry: Entry) -> None:
        if entry.seq != seq:
            raise Refusal(
                "invalid_export",
                "Its seq is %(seq)s, so an event is missing, repeated or out of order.",
                seq=entry.seq,
            )
        if isinstance(entry.event, e.Created) != (seq == 1):
            raise Refusal("invalid_export", "A log has one event of type created, its first.")
        if entry.move != seq:
            if seq == 1 or entry.move != self.entries[-1].move:
                raise wrong_field("move")
            if entry.at != self.entries[-1].at:
                raise Refusal("invalid_export", "The events of one move have the same time.")

    def _decide(self, entry: Entry) -> e.Event:
        """The first event of the command that this entry begins."""
        state = self._state = reduce(evolve, self._decided, self._state)
        command = causes.cause_of(entry.event, state, self.replay, self._limits)
        if self._command and not _may_share_a_move(self._command, command, state):
            raise Refusal("invalid_export", "It can't be in the same move as the event before it.")
        dice = self._dice(entry.event, state)
        self._command, self._decided = command, decide(state, command, dice, entry.at)
        if not self._decided:
            raise Refusal("invalid_export", "It changes nothing.")
        if isinstance(command, c.TimeOut):
            _check_time_is_up(state, entry.at)
        self._to_come = iter(self._decided)
        return next(self._to_come)

    def _dice(self, event: e.Event, state: State) -> Dice:
        logged = _LoggedDice(causes.faces_thrown(event))
        # Only the start settles the client seeds. From there the dice run on, with no undo.
        if state.status == "waiting" and isinstance(event, e.Started | e.Cancelled):
            seed = _committed_seed(self._export.server_seed, state)
            self._fair_dice = FairDice(seed, state) if seed else None
        return self._fair_dice or logged

    def _note_player(self, event: e.Event) -> None:
        match event:
            case e.Joined(player=player) if not 1 <= player <= MAX_PLAYER_ID:
                raise wrong_field("player")
            case e.Joined(player=player) if player in self._may_not_join():
                raise Refusal(
                    "invalid_export", "Player %(player)s has joined before.", player=player
                )
            case e.Joined(player=player) if player not in self._export.names:
                raise Refusal(
                    "invalid_export", "Player %(player)s is not in players.", player=player
                )
            case e.Joined(player=player):
                self.names[player] = self._export.names[player]
            case e.Renamed(player=player) if player not in self.names:
                raise wrong_field("player")

    def _may_not_join(self) -> Container[int]:
        """At a table, someone who left can be seated again."""
        return self._state.players if self._state.dice == "table" else self.names

    def _check_limits(self, event: e.Event) -> None:
        state, limits = self._state, self._limits
        self._log_bytes += len(dump_details(event))
        if self._log_bytes > limits.log_bytes:
            raise _over_limit("SPYN_MAX_LOG_BYTES")
        match event:
            case e.Finished() | e.Cancelled() if state.dice == "server" and not self._fair_dice:
                raise _wrong_seed()
            case e.Joined() if len(state.players) >= limits.players:
                raise _over_limit("SPYN_MAX_PLAYERS")
            case e.Joined(bot=str()) if len(state.bots) >= limits.bots:
                raise _over_limit("SPYN_MAX_BOTS")
            case e.Seeded() if len(state.client_seeds) >= 2 * limits.players:
                raise _over_limit("SPYN_MAX_PLAYERS")

    def _difference(self, event: e.Event, expected: e.Event) -> Refusal:
        if type(event) is not type(expected):
            return Refusal(
                "invalid_export",
                "Its type is %(found)s, where the rules give %(expected)s.",
                found=type_name(event),
                expected=type_name(expected),
            )
        differing = [name for name, due in vars(expected).items() if getattr(event, name) != due]
        name = differing[-1] if "life_faces" in differing else differing[0]
        values = {
            "found": _brief(getattr(event, name)),
            "expected": _brief(getattr(expected, name)),
        }
        if name == "server_seed" and self._state.dice == "server":
            return _wrong_seed()
        if name == "rules_version":
            return Refusal(
                "unsupported_format",
                "It has version %(found)s of the rules, and this server has version %(known)s.",
                found=values["found"],
                known=RULES_VERSION,
            )
        if name in ("faces", "life_faces") and self._fair_dice:
            return Refusal(
                "invalid_export",
                "Its dice are %(found)s, where the seeds give %(expected)s.",
                **values,
            )
        return Refusal(
            "invalid_export",
            "Its field %(name)s is %(found)s, where the rules give %(expected)s.",
            name=name,
            **values,
        )


def _may_share_a_move(earlier: c.Command, command: c.Command, state: State) -> bool:
    """Undo withdraws whole moves, so a move may hold only what one request can cause."""
    match earlier, command:
        case (c.Create() | c.Join(), c.Join() | c.Seed()):
            return True
        case (c.Seed(), c.Start()):
            return True
        case (_, c.Start()):
            return starts_by_itself(state)
    if isinstance(earlier, c.TurnCommand) and isinstance(command, c.TurnCommand):
        return bool(state.turn and (state.turn.timed_out or state.bot_at(state.turn.seat)))
    kinds = _Removal, _SeatChange, _OptionChange
    return any(isinstance(earlier, kind) and isinstance(command, kind) for kind in kinds)


def _check_time_is_up(state: State, now: datetime) -> None:
    if state.turn and state.turn.deadline and now < state.turn.deadline:
        raise Refusal("invalid_export", "The turn's deadline had not passed.")


def _committed_seed(revealed: str | None, state: State) -> bytes | None:
    if not (revealed and re.fullmatch(causes.HEX_256, revealed)):
        return None
    seed = bytes.fromhex(revealed)
    return seed if commit_to(seed) == state.commitment else None


def _wrong_seed() -> Refusal:
    return Refusal("invalid_export", "Its server_seed is not the one that the game committed to.")


def _over_limit(setting: str) -> Refusal:
    return Refusal(
        "invalid_export", "It takes the game past this server's %(setting)s.", setting=setting
    )


def _brief(value: object) -> str:
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= 120 else f"{text[:120]}…"
