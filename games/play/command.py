"""A command checks who acts, changes a game and commits, whether a view or a job calls it.

Of several faults, a caller hears the first of: 404, 403, 400, a reused key, a stale version, and
any other 409.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Concatenate
from uuid import UUID

from games.play import receipts
from games.play.change import Change
from games.play.permissions import Permit
from games.play.receipts import Outcome
from games.rules.refusal import Refusal
from games.store.game import StoredGame
from games.store.load import load_game
from spyn_api.accounts.actor import Actor
from spyn_api.db import batch
from spyn_api.http import idempotency
from spyn_api.http.codes import STATUS_OF
from spyn_api.http.idempotency import Key

# It returns a change of another game if the outcome is about that one.
Act = Callable[Concatenate[Change, ...], Change | None]


class Command:
    """Call it as `roll(actor, game_id, faces=...)`, with the arguments of `act` by name."""

    def __init__(self, permit: Permit, act: Act):
        self.permit, self.act = permit, act

    def __call__(
        self,
        actor: Actor,
        game_id: UUID,
        /,
        *,
        key: Key | None = None,
        expected_version: int | None = None,
        precondition: Callable[[StoredGame], None] | None = None,
        **arguments: Any,
    ) -> Outcome:
        def make() -> Change:
            game = load_game(game_id, lock=True)
            if precondition:
                self.permit(game, actor)
                precondition(game)
            return self.decide(game, actor, expected_version, arguments)

        return commit(key, make)

    def decide(
        self,
        game: StoredGame,
        actor: Actor,
        expected_version: int | None,
        arguments: dict[str, Any],
    ) -> Change:
        self.permit(game, actor)
        with _ahead_of_conflicts(partial(_check_version, game.version, expected_version)):
            change = Change(game, actor)
            return self.act(change, **arguments) or change


def command(permit: Permit) -> Callable[[Act], Command]:
    return partial(Command, permit)


def commit(key: Key | None, make: Callable[[], Change]) -> Outcome:
    """In one transaction. With a key that has been used for it before, the first outcome."""
    with batch.writing() as writes:
        claim = idempotency.claim(key)
        if claim.first_answer is not None:
            return receipts.read(claim.first_answer)
        with _ahead_of_conflicts(claim.check_not_reused):
            change = make()
        writes += change.statements()
        outcome = Outcome.of(change)
        if claim.key:
            writes += claim.remember(receipts.write(outcome), change.game.id)
    return outcome


@contextmanager
def _ahead_of_conflicts(check: Callable[[], None]) -> Iterator[None]:
    """The check's refusal takes the place of the block's success, or of a 409 from it."""
    try:
        yield
    except Refusal as refusal:
        if STATUS_OF[refusal.code] == 409:
            check()
        raise
    check()


def _check_version(version: int, expected: int | None) -> None:
    if expected not in (None, version):
        raise Refusal(
            "stale_version",
            "The game has moved on to version %(version)s. Read it again before you act.",
            version=version,
        )
