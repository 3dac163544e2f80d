"""Request bodies. What is wrong whatever the game's state is refused here, with a 400."""

import re
from typing import Any, get_args

from django.conf import settings
from django.core.validators import RegexValidator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import UUIDField, ValidationError

from games.models import MAX_TITLE_LENGTH
from games.rules import options as o
from games.rules.dice import CLIENT_SEED_PATTERN
from games.rules.house_rules import MAX_HITS
from games.rules.state import DICE, MAX_TOTAL, MIN_TOTAL, SIDES
from spyn_api.http import fields
from spyn_api.http.view import Json

MAX_TYPED_CODE = 64
MAX_REF_LENGTH = 200


class Uuid(UUIDField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data if isinstance(data, str) else "")


def _title() -> fields.Name:
    return fields.Name(
        max_length=MAX_TITLE_LENGTH,
        required=False,
        allow_null=True,
        help_text="What to call the game; null for nothing.",
    )


def _open() -> fields.Boolean:
    return fields.Boolean(
        required=False, help_text="Whether another account may take over the seat, with `joinGame`."
    )


def _client_seed(*, required: bool) -> fields.Text:
    message = _("Send 1 to 64 letters, digits, dashes or underscores.")
    return fields.Text(
        required=required,
        validators=[RegexValidator(re.compile(f"^{CLIENT_SEED_PATTERN}$"), message)],
        help_text="Your share in the dice of a server game; each account gives one at most.",
    )


def _faces() -> fields.List:
    return fields.List(
        child=fields.Integer(min_value=1, max_value=SIDES),
        min_length=1,
        max_length=DICE,
        required=False,
        help_text="Table games only: one face for each die thrown, by ascending position.",
    )


def _target() -> fields.Integer:
    return fields.Integer(
        required=False,
        allow_null=True,
        help_text="The seat to attack, if `turn.targets` offers a choice. Ignored up to 30.",
    )


def _life(**more: Any) -> fields.Integer:
    return fields.Integer(min_value=MIN_TOTAL, max_value=MAX_TOTAL, **more)


def _lives(help_text: str, empty_is_absent: bool = False) -> fields.List:
    most = settings.SPYN_MAX_PLAYERS
    return fields.List(
        child=_life(),
        max_length=most,
        required=False,
        help_text=help_text,
        empty_is_absent=empty_is_absent,
    )


def _refuse_beside(attrs: Json, field: str, others: list[str]) -> None:
    message = gettext("Leave this out when you send %(field)s.") % {"field": field}
    if sent := [other for other in others if other in attrs]:
        raise ValidationError({other: [message] for other in sent})


class RulesRequest(fields.Strict):
    """Only the rules that are sent change."""

    targeting = fields.Choice(
        get_args(o.Targeting),
        required=False,
        help_text="Whom an attack hits: the `next` living seat (default), or one you `choose`.",
    )
    hit_faces = fields.Boolean(
        required=False, help_text="An attack by N earns a bonus throw, in which each N adds N."
    )
    bonus_chaining = fields.Boolean(
        required=False, help_text="The bonus goes on while it hits. Needs `hit_faces`."
    )
    overflow_carry = fields.Boolean(
        required=False, help_text="Damage beyond the target's life goes on to the next seat."
    )


class OptionsRequest(fields.Strict):
    rules = RulesRequest(required=False)
    listed = fields.Boolean(required=False, help_text="Show the game in the lobby. Off by default.")
    max_players = fields.Integer(
        min_value=o.MIN_PLAYERS,
        max_value=settings.SPYN_MAX_PLAYERS,
        required=False,
        allow_null=True,
        help_text="The most seats that the game takes; null for the server's limit.",
    )
    turn_seconds = fields.Integer(
        min_value=o.MIN_TURN_SECONDS,
        max_value=o.MAX_TURN_SECONDS,
        required=False,
        allow_null=True,
        help_text="Server dice only: after this long the server plays a turn out; null for never.",
    )
    bot_delay_ms = fields.Integer(
        max_value=o.MAX_BOT_DELAY_MS,
        required=False,
        help_text="The pause before each move of a bot; 600 by default.",
    )
    advice = fields.Boolean(
        required=False, help_text="Whether advice is given during play. On by default."
    )
    scorers = fields.Choice(
        get_args(o.Scorers),
        required=False,
        help_text="Table games only: who may start, enter any turn, undo and mend. The `host` "
        "(default), or `anyone` who sits in the game or watches it. It can change in play.",
    )
    ready_check = fields.Boolean(
        required=False,
        help_text="Wait until every seat is ready; with server dice the game then starts by "
        "itself. It stays on once another account sits.",
    )
    open_host = fields.Boolean(
        required=False,
        help_text="Table games only: anyone with a seat may become the host. Off by default.",
    )


class PlayerRequest(fields.Strict):
    """A person, by `name`, or a `bot` with an optional name."""

    name = fields.Name(required=False)
    bot = fields.Choice(
        get_args(o.BotLevel), required=False, help_text="Server dice only: the bot's strength."
    )
    open = _open()

    def validate(self, attrs: Json) -> Json:
        if "name" not in attrs and "bot" not in attrs:
            raise ValidationError({"name": [gettext("Send a name, or a bot.")]})
        return attrs


class CreateGameRequest(OptionsRequest):
    dice = fields.Choice(
        get_args(o.DiceKind),
        required=False,
        help_text="`server` (default) rolls for you; at a `table` you enter real dice.",
    )
    players = fields.List(
        child=PlayerRequest(),
        max_length=settings.SPYN_MAX_PLAYERS,
        required=False,
        help_text="The first seats, held by you. By default, one in your account's name.",
    )
    title = _title()
    ref = fields.Text(
        min_length=1,
        max_length=MAX_REF_LENGTH,
        required=False,
        help_text="An id of your own, such as a chat room's, for `listGames`. "
        "Only you and your app see it.",
    )
    league = Uuid(
        required=False, help_text="A league with `free_games`, in which the game then counts."
    )

    def validate(self, attrs: Json) -> Json:
        players = attrs.get("players", [])
        if len(players) > (attrs.get("max_players") or len(players)):
            raise ValidationError({"players": [gettext("Send no more than max_players.")]})
        if sum("bot" in player for player in players) > settings.SPYN_MAX_BOTS:
            message = gettext("Send %(limit)s bots at most.") % {"limit": settings.SPYN_MAX_BOTS}
            raise ValidationError({"players": [message]})
        return attrs


class ChangeRequest(fields.Strict):
    expected_version = fields.Integer(
        required=False, help_text="Refuse with `stale_version` unless the game is at this version."
    )


class ConfigureGameRequest(OptionsRequest, ChangeRequest):
    title = _title()


class AddPlayerRequest(PlayerRequest, ChangeRequest):
    """A new person by `name`, a `bot`, or the `player` who comes back."""

    player = fields.Integer(
        required=False, help_text="Table games only: the `id` of someone of the series who left."
    )

    def validate(self, attrs: Json) -> Json:
        if "player" not in attrs:
            return super().validate(attrs)
        _refuse_beside(attrs, "player", ["name", "bot", "open"])
        return attrs


class FindGameRequest(fields.Strict):
    code = fields.Text(max_length=MAX_TYPED_CODE, help_text="Case, spaces and dashes don't matter.")


class JoinRequest(ChangeRequest):
    """Send `code`, or `game` for one that is listed or that you are invited to."""

    code = fields.Text(
        required=False, max_length=MAX_TYPED_CODE, help_text="Case, spaces and dashes don't matter."
    )
    game = Uuid(required=False, help_text="The id of a listed game, or an invitation's.")
    name = fields.Name(required=False)
    client_seed = _client_seed(required=False)
    player = fields.Integer(
        required=False, help_text="Take over the open seat of the player with this `id`."
    )
    watch = fields.Boolean(
        required=False, help_text="Take no seat, but have the game among your own."
    )

    def validate(self, attrs: Json) -> Json:
        if (attrs.pop("code", None) is None) == (attrs.pop("game", None) is None):
            raise ValidationError({"code": [gettext("Send either code or game.")]})
        if attrs.get("watch") and attrs.keys() & {"name", "player", "client_seed"}:
            message = gettext("A watcher takes no seat. Leave name, player and client_seed out.")
            raise ValidationError({"watch": [message]})
        return attrs


class UpdatePlayerRequest(ChangeRequest):
    name = fields.Name(required=False)
    seat = fields.Integer(required=False, help_text="Host only: move here, shifting the others.")
    open = _open()
    life = _life(required=False, help_text="A waiting table game only: sets `entered_life`.")


class HandOverRequest(ChangeRequest):
    player = fields.Integer(
        required=False,
        help_text="The `id` of a player whose holder becomes the host. "
        "With `open_host`, leave it out to become the host yourself.",
    )


class ReadyRequest(ChangeRequest):
    client_seed = _client_seed(required=False)


class SeedRequest(ChangeRequest):
    client_seed = _client_seed(required=True)


class StartRequest(ChangeRequest):
    client_seed = _client_seed(required=False)
    lives = _lives("Table games only: what each player's six dice showed, by seat.")


class ResignRequest(ChangeRequest):
    seat = fields.Integer(
        required=False, help_text="The seat that gives up. By default, your only living seat."
    )


class TurnRequest(ChangeRequest):
    seat = fields.Integer(
        required=False, help_text="Refuse with `not_your_turn` unless this seat is in turn."
    )
    expected_turn = fields.Integer(
        required=False, help_text="Refuse with `stale_turn` unless this is the turn's number."
    )


class RollRequest(TurnRequest):
    faces = _faces()


class RerollRequest(TurnRequest):
    keep = fields.List(
        child=fields.Integer(max_value=DICE - 1),
        min_length=1,
        max_length=DICE - 1,
        error_messages={
            "min_length": _("Keep at least one die, or stand."),
            "max_length": _("Leave at least one die to throw, or stand."),
        },
        help_text="The positions of the dice to hold. It may repeat dice that are kept already.",
    )
    faces = _faces()

    def validate_keep(self, keep: list[int]) -> list[int]:
        if len(set(keep)) < len(keep):
            raise ValidationError(
                gettext("Send each position once. These are positions, not faces.")
            )
        return keep


class StandRequest(TurnRequest):
    target = _target()


class _WholeTurn(fields.Strict):
    total = fields.Integer(
        min_value=MIN_TOTAL, max_value=MAX_TOTAL, help_text="What the six dice showed in the end."
    )
    hits = fields.Integer(
        max_value=MAX_HITS, required=False, help_text="The hits of all bonus throws; 0 by default."
    )
    target = _target()


class ScoreRequest(TurnRequest, _WholeTurn):
    pass


class CorrectTurnRequest(_WholeTurn, ChangeRequest):
    """Send `total`, or for turn 0 `lives`."""

    total = _life(required=False, help_text="What the six dice showed in the end.")
    lives = _lives("Turn 0 only: the starting lives, by seat.", empty_is_absent=True)
    drop_later = fields.Boolean(
        required=False, help_text="If a later turn no longer fits, withdraw it and all after it."
    )

    def validate(self, attrs: Json) -> Json:
        if "lives" in attrs:
            _refuse_beside(attrs, "lives", ["total", "hits", "target"])
        elif "total" not in attrs:
            raise ValidationError({"total": [gettext("Send total, or for turn 0 lives.")]})
        return attrs


class UndoRequest(ChangeRequest):
    to_turn = fields.Integer(
        min_value=1, required=False, help_text="Withdraw this turn and all after it, or nothing."
    )
