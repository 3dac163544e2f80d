"""Set phrases between players. Each is a message on the bus, and is never stored."""

from datetime import timedelta
from typing import Literal
from uuid import UUID

import msgspec
from django.utils import timezone

from games.play import blocks, permissions
from games.rules.refusal import Refusal
from games.store.game import StoredGame
from spyn_api.accounts.actor import Actor
from spyn_api.bus import Channel

Phrase = Literal["hello", "good_luck", "nice", "ouch", "thanks", "good_game"]

OPEN_AFTER_THE_END = timedelta(minutes=10)
_MOST_BLOCKERS = 500  # that fit in a message


class Emote(msgspec.Struct, frozen=True):
    game_id: UUID
    player: int
    phrase: Phrase
    hidden_from: list[int]  # the game's accounts that have blocked the sender

    def frame(self) -> bytes:
        shown = msgspec.json.encode({"player": self.player, "emote": self.phrase})
        return b"event: emote\ndata: %s\n\n" % shown


emotes = Channel("emotes", Emote)


def sender(game: StoredGame, actor: Actor) -> int:
    """The first of the actor's players."""
    permissions.require_included(game, actor)
    for own in game.held_by(actor.id):
        return own.number
    raise Refusal("not_a_player", "You are watching this game. Take a seat to play in it.")


def send(game: StoredGame, actor: Actor, phrase: Phrase) -> None:
    player, ended_at = sender(game, actor), game.times.ended_at
    if ended_at and ended_at + OPEN_AFTER_THE_END < timezone.now():
        raise Refusal("game_over", "Emotes stop ten minutes after the end of a game.")
    blockers = [*blocks.blockers_of(actor.id, game.accounts())][:_MOST_BLOCKERS]
    emotes.publish(Emote(game.id, player, phrase, blockers))
