"""A waiting game: seats, options, seeds and the start."""

from collections.abc import Iterator

from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import Dice
from games.rules.options import MIN_PLAYERS, RULES_VERSION, Options, check_options, same_terms
from games.rules.refusal import Refusal
from games.rules.state import DICE, State
from games.rules.values import values_of


def create(command: c.Create) -> e.Created:
    check_options(command.options, command.dice)
    return e.Created(
        dice=command.dice,
        commitment=command.commitment,
        rules_version=RULES_VERSION,
        **values_of(command.options),
    )


def configure(
    state: State, options: Options, agreed: frozenset[int] = frozenset()
) -> Iterator[e.Event]:
    if options.max_players is not None and options.max_players < len(state.players):
        raise Refusal(
            "too_many_seated",
            "%(count)s players are seated. Remove some before lowering max_players.",
            field="max_players",
            count=len(state.players),
        )
    if options != state.options:
        unready = () if same_terms(options, state.options) else sorted(state.ready - agreed)
        yield e.Configured(unready=tuple(unready) or None, **values_of(options))


def is_full(state: State) -> bool:
    return state.options.max_players is not None and len(state.players) >= state.options.max_players


def join(state: State, command: c.Join) -> e.Joined:
    if is_full(state):
        raise Refusal("game_full", "Every seat is taken. Ask the host to raise max_players.")
    return e.Joined(
        seat=len(state.players),
        player=command.player,
        bot=command.bot,
        ready=command.ready or None,
        open=command.open or None,
    )


def ready(state: State, player: int) -> Iterator[e.Event]:
    seat = seat_of(state, player)
    if not state.is_ready(player):
        yield e.Readied(seat=seat, player=player)


def enter_life(state: State, command: c.EnterLife) -> Iterator[e.Event]:
    seat = seat_of(state, command.player)
    if command.life != state.entered_lives.get(command.player):
        yield e.LifeEntered(seat=seat, player=command.player, life=command.life)


def starts_by_itself(state: State) -> bool:
    if not (state.options.ready_check and state.dice == "server" and state.status == "waiting"):
        return False
    enough = len(state.players) >= (state.options.max_players or MIN_PLAYERS)
    return enough and all(map(state.is_ready, state.players))


def seat_of(state: State, player: int) -> int:
    if player not in state.players:
        raise Refusal(
            "player_not_found",
            "No player of this game has the id %(player)s. Take the id from the game's players.",
            player=player,
        )
    return state.players.index(player)


def check_seat(state: State, seat: int) -> None:
    if not 0 <= seat < len(state.players):
        raise Refusal(
            "no_such_seat",
            "There is no seat %(seat)s. Send a seat from 0 to %(last)s.",
            field="seat",
            seat=seat,
            last=len(state.players) - 1,
        )


def move_seat(state: State, command: c.MoveSeat) -> Iterator[e.Event]:
    check_seat(state, command.seat)
    players = list(state.players)
    players.insert(command.seat, players.pop(seat_of(state, command.player)))
    if tuple(players) != state.players:
        yield e.Reordered(seat=command.seat, player=command.player, players=tuple(players))


def start(state: State, command: c.Start, dice: Dice) -> e.Started:
    seats = len(state.players)
    if seats < MIN_PLAYERS:
        raise Refusal("too_few_players", "A game takes two players. Add one, or share the code.")
    life_faces = (
        None if command.lives is not None else tuple(dice.throw(DICE) for _ in range(seats))
    )
    lives = command.lives or tuple(sum(faces) for faces in life_faces or ())
    if len(lives) != seats:
        raise Refusal(
            "wrong_life_count",
            "Send one life for each seat. Seats: %(seats)s. Lives sent: %(sent)s.",
            field="lives",
            seats=seats,
            sent=len(lives),
        )
    return e.Started(
        players=state.players,
        lives=lives,
        first_seat=_first_seat(state, command.last_opener),
        client_seed=state.client_seed if state.dice == "server" else None,
        life_faces=life_faces,
    )


def _first_seat(state: State, last_opener: int | None) -> int:
    if last_opener is None or last_opener not in state.players:
        return 0
    return (state.players.index(last_opener) + 1) % len(state.players)
