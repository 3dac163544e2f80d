from functools import cached_property
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin import queries
from games.admin.acts.page import ActPage
from games.models import Game, Player
from games.moderation import actions, obstacles
from games.moderation.actions import Kind, ModerationContext
from games.store.game import StoredGame
from games.store.load import load_game


class GameAct(ActPage):
    def subject(self) -> Game:
        return get_object_or_404(queries.games(), pk=self.kwargs["game"])

    @cached_property
    def game(self) -> StoredGame:
        return load_game(self.subject().id)

    def label(self) -> str:
        return gettext("Game %(code)s") % {"code": self.subject().code}


class Cancel(GameAct):
    kind, permission = Kind.CANCEL_GAME, "moderation.cancel_game"
    explanation = _("The game ends now, with no winner. This can't be undone.")

    def obstacle(self) -> str | None:
        return obstacles.to_cancelling(self.game.state)

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.cancel_game(moderation, self.game.id)


class Unlist(GameAct):
    kind, permission = Kind.UNLIST_GAME, "moderation.unlist_game"
    explanation = _("The game goes on, and its code still works. Its host can't list it again.")

    def obstacle(self) -> str | None:
        return obstacles.to_unlisting(self.game.state)

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.unlist_game(moderation, self.game.id)


class PlayerAct(GameAct):
    @cached_property
    def player(self) -> Player:
        series = self.subject().series_id
        return get_object_or_404(Player, series=series, number=self.kwargs["player"])

    def label(self) -> str:
        return f"{super().label()}: {self.player.name}"


class Remove(PlayerAct):
    kind, permission = Kind.REMOVE_PLAYER, "moderation.remove_player"

    @property
    def explanation(self) -> str:
        text = gettext(
            "A waiting game frees the seat. In play it is resigned, which can't be undone."
        )
        if actions.is_hosts_last_seat(self.game, self.player.number):
            text += " " + gettext(
                "This is the host, so another player takes over. "
                "If there is none, a waiting game is cancelled."
            )
        return text

    def obstacle(self) -> str | None:
        return obstacles.to_removing(self.game.state, self.player.number)

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.remove_player(moderation, self.game.id, self.player.number)
