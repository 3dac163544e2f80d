"""Dice that a test has chosen. After the last of them, a game's own dice go on."""

from collections.abc import Sequence
from uuid import UUID

from games.rules.dice import FairDice
from games.rules.refusal import Refusal
from games.store.game import StoredGame

# Each face by its die's number in the game, so that a move which is rolled back uses up none.
chosen: dict[UUID, dict[int, int]] = {}


def choose(game: StoredGame, faces: Sequence[int]) -> None:
    if game.state.dice != "server":
        raise Refusal(
            "server_dice_only", "This game has real dice. Send the faces with each throw."
        )
    chosen[game.id] = dict(enumerate(faces, game.state.dice_used))


class ChosenDice(FairDice):
    def __init__(self, game: StoredGame):
        super().__init__(game.seed, game.state)
        self._chosen = chosen.get(game.id, {})

    def _die(self, number: int) -> int:
        return self._chosen.get(number) or super()._die(number)
