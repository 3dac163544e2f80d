from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_type_hints
from uuid import UUID

from msgspec import Struct, defstruct

from games.play import blocks, permissions
from games.rules import attack
from games.rules.options import BotLevel, DiceKind, Options
from games.rules.state import THRESHOLD, State, Status, Turn
from games.rules.turn import Move, legal_moves
from games.rules.values import values_of
from games.shapes.labels import labels_for
from games.store.game import LeagueTable, StoredGame
from games.store.load import add_players
from spyn_api.accounts.actor import Actor
from spyn_api.http.shapes import Timestamp, timestamp

Phase = Literal["roll", "decide", "bonus"]

_FORMER = 50


class Player(Struct, gc=False):
    """A person or a bot, in a seat."""

    id: Annotated[int, "Never reused, and kept through rematches."]
    seat: Annotated[int, "The place in the order of play, from 0."]
    name: Annotated[str, "The current name. Show it as text, never as markup."]
    label: Annotated[str, "The name, made distinct where names look alike: `Ana`, `Ana (2)`."]
    life: Annotated[int | None, "Null while the game waits."]
    starting_life: Annotated[int | None, "Null while the game waits."]
    entered_life: Annotated[int | None, "While a table game waits: the life entered for the start."]
    alive: Annotated[bool, "False once the player is out."]
    place: Annotated[int | None, "1 for the winner. Null for the living, until the end."]
    damage_dealt: Annotated[int, "The life really taken from rivals in this game."]
    wins: Annotated[int, "Rounds won in this series, this game included."]
    bot: Annotated[BotLevel | None, "`easy`, `normal` or `perfect`; null for a person."]
    holder: Annotated[int | None, "The same for seats that one account holds; null for a bot."]
    mine: Annotated[bool, "Whether the caller holds this seat."]
    open: Annotated[bool, "Whether another account may take the seat, with `joinGame`."]
    ready: Annotated[bool, "Whether the player has agreed to play under these rules and clock."]
    blocked: Annotated[bool, "Whether the caller has a seat, and has blocked this seat's account."]
    account: Annotated[int | None, "The account's id, if the caller may read its profile."]
    ref: Annotated[str | None, "The app's own id for this user; null for all but that app."]
    rating_change: Annotated[int | None, "Soon after the end of a rated game; otherwise null."]
    member: Annotated[int | None, "In a league's game, the member whom the seat counts for."]


class TableInLeague(Struct):
    """Which of a league's tables a game is."""

    round: Annotated[int, "The round's number."]
    number: Annotated[int, "The table's number."]


class FormerPlayer(Struct):
    """Someone who won a round of this series, and has no seat in this game."""

    id: Annotated[int, "The `id` that they had."]
    name: Annotated[str, "The current name."]
    wins: Annotated[int, "Rounds won in this series."]


class IfStand(Struct):
    """What standing on the current total would do."""

    effect: Annotated[attack.Effect, "`attack`, `neutral` or `self_damage`."]
    amount: Annotated[int, "The total's distance from 30."]


class CurrentTurn(Struct):
    """The turn being played."""

    number: Annotated[int, "Counts from 1."]
    seat: Annotated[int, "Whose turn it is."]
    phase: Annotated[Phase, "`roll`, `decide` or `bonus`."]
    faces: Annotated[
        Sequence[int], "The six dice, or the bonus dice; empty before their first throw."
    ]
    kept: Annotated[Sequence[int], "The positions that the next throw leaves alone."]
    total: Annotated[int | None, "Null in phase `roll`; in `bonus`, the total stood on."]
    hit_face: Annotated[int | None, "In `bonus`, the face that hits."]
    hits: Annotated[int, "The hits of this turn's bonus throws so far."]
    target: Annotated[int | None, "In `bonus`, the seat that will be hit."]
    targets: Annotated[
        list[int], "The seats that an attack must choose among; empty if there is no choice."
    ]
    actions: Annotated[list[Move], "The legal moves: `roll`, `reroll`, `stand`, `score`."]
    if_stand: Annotated[IfStand | None, "What standing would do; null outside `decide`."]
    deadline: Annotated[Timestamp | None, "When the server plays the turn out."]


class Fairness(Struct):
    """What it takes to check every die, once the game is over."""

    commitment: Annotated[str, "The SHA-256 of the server's seed, in hex."]
    client_seed: Annotated[str, "The players' seeds, joined with `:`."]
    server_seed: Annotated[str | None, "Hex; null until the game is over."]


class _Heading(Struct, gc=False):
    """The fields of a game that are served ahead of its options."""

    id: Annotated[UUID, "Anyone who knows it may read and watch the game."]
    code: Annotated[
        str | None, "To join with; null for all but those in the game, and the host's app."
    ]
    title: Annotated[
        str | None, "Null if the caller has blocked its author. Show it as text, never as markup."
    ]
    status: Annotated[Status, "`waiting`, `playing`, `finished` or `cancelled`."]
    version: Annotated[int, "The `seq` of the last event."]
    dice: Annotated[DiceKind, "`server` or `table`."]
    created_at: Annotated[Timestamp, "When the game was created."]
    started_at: Annotated[Timestamp | None, "Null while the game waits."]
    ended_at: Annotated[Timestamp | None, "Null until it is finished or cancelled."]
    host: Annotated[bool, "Whether the caller is the host."]
    scorer: Annotated[bool, "Whether the caller may keep score for every seat of a table game."]
    actions: Annotated[
        list[permissions.Action],
        "What else the caller may do now: `join`, `seed`, `ready`, `start`, `resign`, `undo`, "
        "`rematch`, `cancel`. Each is the last segment of its path.",
    ]
    rematch: Annotated[UUID | None, "The next game, unless it was cancelled."]
    last_opener: Annotated[
        int | None, "The `id` of whoever opened the round before. The next seat opens this one."
    ]
    imported: Annotated[bool, "Whether the game came from `importGame`."]
    ref: Annotated[str | None, "As given at creation; null for all but the creator and its app."]
    league: Annotated[UUID | None, "The league that it counts in."]
    league_table: Annotated[TableInLeague | None, "Null unless a round of that league seated it."]
    rated: Annotated[bool, "Whether it moves the players' ratings."]
    match: Annotated[bool, "Whether it has no host, and fixed seats and options."]
    ready_by: Annotated[Timestamp | None, "While a match waits: when the time to get ready is up."]


if TYPE_CHECKING:
    _WithOptions = _Heading
else:  # a struct, which is quicker to build and encode, can't inherit a dataclass's fields
    _WithOptions = defstruct(
        "_WithOptions", get_type_hints(Options, include_extras=True).items(), bases=(_Heading,)
    )


class Game(_WithOptions):
    """A game. `code`, `host`, `scorer`, `actions`, `mine`, `account` and `ref` go by the caller."""

    player_count: Annotated[int, "How many are seated."]
    players: Annotated[list[Player], "By seat. In a list of games, the first eight."]
    former_players: Annotated[
        list[FormerPlayer], "Most wins first, and fifty at most. Empty in a list of games."
    ]
    turn: Annotated[CurrentTurn | None, "Null unless playing."]
    winner: Annotated[int | None, "The winner's seat; null unless finished."]
    fairness: Annotated[Fairness | None, "Null in a table game."]


def show_game(
    game: StoredGame,
    viewer: Actor | None,
    *,
    max_seats: int | None = None,
    actions: list[permissions.Action] | None = None,
) -> Game:
    state, account_id = game.state, viewer.id if viewer else None
    blocked = blocks.blocked_in(game, account_id) if account_id else set()
    marked = blocked if blocked and game.is_seated(account_id) else set()
    frozen = game.locked or permissions.log_is_full(game)
    return Game(
        id=game.id,
        code=game.code if game.shows_code_to(account_id) else None,
        title=None if game.titled_by_id in blocked else game.title,
        status=state.status,
        version=game.version,
        dice=state.dice,
        created_at=timestamp(game.created_at),
        started_at=_time(game.times.started_at),
        ended_at=_time(game.times.ended_at),
        host=game.is_host(account_id),
        scorer=game.keeps_score(account_id),
        actions=permissions.actions(game, account_id) if actions is None else actions,
        rematch=game.rematch_id,
        last_opener=game.last_opener,
        imported=bool(game.imported),
        ref=game.ref if account_id and account_id in game.ref_readers else None,
        league=game.league,
        league_table=_show_table(game.table) if game.table else None,
        rated=bool(game.rated),
        match=bool(game.is_match),
        ready_by=_time(game.due_at) if game.is_match and state.status == "waiting" else None,
        **_options(state.options),
        player_count=len(state.players),
        players=_show_players(game, account_id, marked, max_seats),
        former_players=_show_former(game) if game.earlier_wins and not max_seats else [],
        turn=show_turn(state, state.turn, frozen=frozen) if state.turn else None,
        winner=state.winner,
        fairness=_show_fairness(state),
    )


@lru_cache(maxsize=256)
def _options(options: Options) -> dict[str, Any]:
    # A copy has the rules that were added since the game was stored; msgspec would skip them.
    return values_of(options) | {"rules": replace(options.rules)}


def _time(moment: datetime | None) -> Timestamp | None:
    return timestamp(moment) if moment else None


def _show_table(table: LeagueTable) -> TableInLeague | None:
    return TableInLeague(table.round, table.number) if table.round and table.number else None


def _show_players(
    game: StoredGame, account_id: int | None, blocked: set[int], max_seats: int | None
) -> list[Player]:
    state = game.state
    unknown = (None,) * len(state.players)
    lives, starting_lives = state.lives or unknown, state.starting_lives or unknown
    stored_players, places = list(islice(game.seated(), max_seats)), state.places()
    labels = labels_for(map(game.shown_name, stored_players))
    players = []
    for seat, player in enumerate(stored_players):
        mine = account_id is not None and player.account_id == account_id
        is_own_user = account_id is not None and player.app_id == account_id
        players.append(
            Player(
                id=player.number,
                seat=seat,
                name=player.name,
                label=labels[seat],
                life=lives[seat],
                starting_life=starting_lives[seat],
                entered_life=state.entered_lives.get(player.number),
                alive=lives[seat] != 0,
                place=places.get(seat),
                damage_dealt=state.dealt.get(seat, 0),
                wins=game.wins(seat),
                bot=state.bots.get(player.number),
                holder=player.holder,
                mine=mine,
                open=player.number in state.open,
                ready=state.is_ready(player.number),
                blocked=player.account_id in blocked,
                account=player.account_id if mine or is_own_user or player.public else None,
                ref=player.ref if is_own_user else None,
                rating_change=game.rating_changes.get(seat),
                member=game.member_at(player),
            )
        )
    return players


def _show_former(game: StoredGame) -> list[FormerPlayer]:
    wins = game.earlier_wins
    gone = sorted(wins.keys() - game.state.players, key=lambda one: (-wins[one], one))[:_FORMER]
    add_players(game, gone)
    return [FormerPlayer(one, game.players[one].name, wins[one]) for one in gone]


def show_turn(state: State, turn: Turn, *, frozen: bool = False) -> CurrentTurn:
    """A `frozen` game takes no moves."""
    total, if_stand = turn.total, None
    assert turn.phase != "settled"
    if turn.phase == "decide" and total is not None:
        if_stand = IfStand(attack.effect_of(total), abs(total - THRESHOLD))
    return CurrentTurn(
        number=turn.number,
        seat=turn.seat,
        phase=turn.phase,
        faces=turn.faces,
        kept=turn.kept,
        total=total,
        hit_face=turn.hit_face,
        hits=turn.hits,
        target=turn.target,
        targets=[] if turn.phase == "bonus" else attack.targets(state, turn.seat),
        actions=[] if frozen else legal_moves(state, turn),
        if_stand=if_stand,
        deadline=_time(turn.deadline),
    )


def _show_fairness(state: State) -> Fairness | None:
    if state.commitment is None:
        return None
    return Fairness(state.commitment, state.client_seed, state.server_seed)
