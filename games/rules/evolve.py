"""How each event changes the state. Nothing here refuses or rolls: the event has happened."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields

from msgspec.structs import replace

from games.rules import events as e
from games.rules.options import Options
from games.rules.state import DICE, Damage, State, Throw, Turn


def evolve(state: State, event: e.Event) -> State:
    match event:
        case e.Rolled() | e.BonusRolled() | e.Stood() | e.Damaged() | e.Resigned() | e.TimedOut():
            assert state.turn is not None
            return _during_turn(state, state.turn, event)
        case e.Eliminated(seat=seat):
            return replace(state, out=(*state.out, seat))
        case e.TurnStarted():
            turn = Turn(event.number, event.seat, event.deadline)
            return replace(state, turn=turn, timeouts=_timeouts_after_turn(state))
        case e.Started():
            return replace(
                state,
                status="playing",
                starting_lives=event.lives,
                lives=event.lives,
                first_seat=event.first_seat,
                entered_lives={},
                dice_used=DICE * len(event.life_faces or ()),
            )
        case e.Finished(winner=winner, server_seed=seed):
            return replace(state, status="finished", turn=None, winner=winner, server_seed=seed)
        case e.Cancelled(server_seed=seed):
            return replace(state, status="cancelled", turn=None, server_seed=seed)
        case e.Undone(restored_turn=None):
            waiting = replace(state, status="waiting", turn=None, first_seat=None, dice_used=0)
            return replace(waiting, starting_lives=(), lives=())
        case e.Undone(restored_lives=restored, restored_turn=Turn() as turn):
            return _back_to(state, turn, restored)
    return _in_lobby(state, event)


def _back_to(state: State, turn: Turn, restored: Sequence[e.Life]) -> State:
    lives = _with_lives(state, restored)
    attacked = (life for life in restored if life.seat not in (turn.seat, *state.resigned))
    return replace(
        state,
        status="playing",
        winner=None,
        turn=turn,
        lives=lives,
        out=tuple(seat for seat in state.out if not lives[seat]),
        resigned=tuple(seat for seat in state.resigned if not lives[seat]),
        dealt=_dealt(state, turn.seat, sum(state.lives[one.seat] - one.life for one in attacked)),
    )


def _dealt(state: State, seat: int, more: int) -> Mapping[int, int]:
    if not more:
        return state.dealt
    dealt = {**state.dealt, seat: state.dealt.get(seat, 0) + more}
    if not dealt[seat]:
        del dealt[seat]
    return dealt


def _in_lobby(state: State, event: e.Event) -> State:
    match event:
        case e.Created():
            return State(dice=event.dice, options=options_in(event), commitment=event.commitment)
        case e.Configured():
            ready = state.ready.difference(event.unready or ())
            return replace(state, options=options_in(event), ready=ready)
        case e.Joined(player=player, bot=bot):
            bots = {**state.bots, player: bot} if bot else state.bots
            return replace(
                state,
                players=(*state.players, player),
                bots=bots,
                ready=state.ready | {player} if event.ready else state.ready,
                open=state.open | {player} if event.open else state.open,
            )
        case e.Left(seat=seat):
            bots = {player: bot for player, bot in state.bots.items() if player != event.player}
            players = state.players[:seat] + state.players[seat + 1 :]
            ready, open_ = state.ready - {event.player}, state.open - {event.player}
            lives = {one: life for one, life in state.entered_lives.items() if one != event.player}
            return replace(
                state, players=players, bots=bots, ready=ready, open=open_, entered_lives=lives
            )
        case e.LifeEntered(player=player, life=life):
            return replace(state, entered_lives={**state.entered_lives, player: life})
        case e.Readied(player=player):
            return replace(state, ready=state.ready | {player})
        case e.SeatOpened(player=player, open=opened):
            return replace(state, open=state.open | {player} if opened else state.open - {player})
        case e.SeatTaken(player=player):
            # Whoever sits down has agreed to play. In play, `ready` stays as it was at the start.
            ready = state.ready | {player} if state.status == "waiting" else state.ready
            return replace(state, open=state.open - {player}, ready=ready)
        case e.Reordered():
            return replace(state, players=event.players)
        case e.Seeded():
            return replace(state, client_seeds=(*state.client_seeds, event.client_seed))
    return state


def _during_turn(state: State, turn: Turn, event: e.Event) -> State:
    match event:
        case e.Rolled(faces=faces, kept=kept):
            turn = replace(turn, phase="decide", throws=(*turn.throws, Throw(faces, kept)))
            return replace(state, turn=turn, dice_used=_dice_used(state, DICE - len(kept)))
        case e.BonusRolled(faces=faces, kept=kept, hits=hits):
            turn = replace(turn, hits=hits, bonus_throws=(*turn.bonus_throws, Throw(faces, kept)))
            return replace(state, turn=turn, dice_used=_dice_used(state, DICE - len(kept)))
        case e.Stood():
            turn = replace(
                turn,
                phase="bonus" if event.hit_face and event.hits is None else "settled",
                stood_on=event.total,
                target=event.target,
                hit_face=event.hit_face,
                hits=event.hits or 0,
            )
        case e.Damaged(seat=seat, amount=amount, life=life):
            turn = replace(turn, phase="settled", damage=(*turn.damage, Damage(seat, amount, life)))
            lives = _with_lives(state, [e.Life(seat, life)])
            dealt = _dealt(state, event.by, 0 if seat == event.by else amount)
            return replace(state, turn=turn, lives=lives, dealt=dealt)
        case e.Resigned(seat=seat, new_target=new_target):
            target = turn.target if new_target is None else new_target
            turn = replace(turn, target=target, resigned=(*turn.resigned, seat))
            lives = _with_lives(state, [e.Life(seat, 0)])
            return replace(state, turn=turn, lives=lives, resigned=(*state.resigned, seat))
        case e.TimedOut(seat=seat):
            timeouts = {**state.timeouts, seat: state.timeouts.get(seat, 0) + 1}
            return replace(state, turn=replace(turn, timed_out=True), timeouts=timeouts)
    return replace(state, turn=turn)


def options_in(event: e.Created | e.Configured) -> Options:
    return Options(**{option.name: getattr(event, option.name) for option in fields(Options)})


def _dice_used(state: State, thrown: int) -> int:
    return state.dice_used + thrown if state.dice == "server" else 0


def _with_lives(state: State, changes: Iterable[e.Life]) -> tuple[int, ...]:
    lives = list(state.lives)
    for change in changes:
        lives[change.seat] = change.life
    return tuple(lives)


def _timeouts_after_turn(state: State) -> dict[int, int]:
    """A turn played in time ends that seat's run of missed ones."""
    timeouts = dict(state.timeouts)
    if state.turn and not state.turn.timed_out:
        timeouts.pop(state.turn.seat, None)
    return timeouts
