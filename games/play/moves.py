"""Commands whose checks need more than the rules know: accounts, and the rest of the series."""

from collections.abc import Sequence

import msgspec
from django.conf import settings

from games.models import Game
from games.play import permissions
from games.play.change import Change
from games.play.seats import accounts_in_good_standing
from games.rules import commands as c
from games.rules.engine import check_not_over, check_waiting, current_turn
from games.rules.refusal import Refusal
from games.store.game import StoredGame


def check_version(game: StoredGame, expected: int | None) -> None:
    if expected is not None and expected != game.version:
        raise Refusal(
            "stale_version",
            "The game has moved on to version %(version)s. Read it again before you act.",
            version=game.version,
        )


def is_barred_from_lobby(game: StoredGame) -> bool:
    return Game.objects.filter(series_id=game.series_id, barred_from_lobby=True).exists()


def require_may_list(game: StoredGame) -> None:
    if is_barred_from_lobby(game):
        raise Refusal(
            "listing_locked",
            "A moderator took this game off the lobby. Share its code instead.",
            field="listed",
        )


def seed(change: Change, client_seed: str) -> None:
    game = change.game
    check_waiting(game.state)
    if change.account_id is None or change.account_id in game.seeded_by:
        raise Refusal(
            "already_seeded",
            "You have given your seed for this game. Leave client_seed out.",
            field="client_seed",
        )
    if len(game.seeded_by) >= 2 * settings.SPYN_MAX_PLAYERS:  # those who left gave theirs too
        raise Refusal(
            "too_many_seeds",
            "This game takes no more seeds. Leave client_seed out.",
            field="client_seed",
        )
    change.apply(c.Seed(client_seed))
    game.seeded_by.append(change.account_id)
    Game.objects.filter(pk=game.id).update(seeded_by=msgspec.json.encode(game.seeded_by).decode())


def play(
    change: Change,
    command: c.TurnCommand,
    faces: Sequence[int] = (),
    seat: int | None = None,
    expected_turn: int | None = None,
) -> None:
    state = change.game.state
    check_not_over(state)
    if expected_turn is not None and (state.turn is None or state.turn.number != expected_turn):
        raise Refusal(
            "stale_turn",
            "The game is not in turn %(number)s. Read it again before you act.",
            number=expected_turn,
        )
    turn = current_turn(state)
    if seat not in (None, turn.seat) or not change.game.acts_for(change.account_id, turn.seat):
        raise Refusal(
            "not_your_turn", "It is the turn of seat %(seat)s. Wait for yours.", seat=turn.seat
        )
    change.apply(command, faces)


def undo(change: Change) -> None:
    game = change.game
    if game.rematch_id:
        raise Refusal("rematch_exists", "This game has a rematch. Cancel that one first.")
    # A host who was banned or deleted after the end was not replaced, and a table needs one.
    if game.state.is_over and game.host_id not in accounts_in_good_standing(game, lock=True):
        game.host_id = change.account_id
        Game.objects.filter(pk=game.id).update(host=change.account_id)
    change.apply(c.Undo(game.last_move.point if game.last_move else None))


def cancel(change: Change) -> None:
    if permissions.others_are_playing(change.game):
        raise Refusal("others_seated", "Others are playing this game. Resign instead.")
    change.apply(c.Cancel())
