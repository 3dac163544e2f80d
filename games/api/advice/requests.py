from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework.serializers import ValidationError

from games.api.requests import RulesRequest
from games.rules.options import MIN_PLAYERS, Options, Rules, check_rules
from games.rules.state import DICE, MAX_TOTAL, SIDES, State, Throw, Turn
from spyn_api.http import fields
from spyn_api.http.view import Json


class PositionRequest(fields.Strict):
    """A moment of a turn, before its first throw or with the dice on the table."""

    lives = fields.List(
        child=fields.Integer(max_value=MAX_TOTAL),
        max_length=settings.SPYN_MAX_PLAYERS,
        help_text="By seat; 0 for a player who is out. Two at least must be alive.",
    )
    seat = fields.Integer(
        required=False, help_text="The seat in turn; by default the first living one."
    )
    faces = fields.List(
        child=fields.Integer(min_value=1, max_value=SIDES),
        max_length=DICE,
        required=False,
        help_text="All six dice, the kept ones too. Left out or empty before the first throw.",
    )
    kept = fields.List(
        child=fields.Integer(max_value=DICE - 1),
        max_length=DICE - 1,
        required=False,
        error_messages={"max_length": _("Five dice at most can have been kept.")},
        help_text="The positions of the dice that were kept before the last throw.",
    )
    rules = RulesRequest(required=False, help_text="The plain rules by default.")

    def validate_lives(self, lives: list[int]) -> list[int]:
        if len(lives) - lives.count(0) < MIN_PLAYERS:
            raise ValidationError(gettext("Send the lives of two living players at least."))
        return lives

    def validate_faces(self, faces: list[int]) -> list[int]:
        if 0 < len(faces) < DICE:
            raise ValidationError(gettext("Send all six faces, those of the kept dice too."))
        return faces

    def validate_kept(self, kept: list[int]) -> list[int]:
        if len(set(kept)) < len(kept):
            raise ValidationError(gettext("Name each kept die once, by its position from 0 to 5."))
        return kept

    def validate(self, attrs: Json) -> Json:
        living = [seat for seat, life in enumerate(attrs["lives"]) if life]
        if attrs.setdefault("seat", living[0]) not in living:
            message = gettext("Send the seat of a living player. Seats count from 0.")
            raise ValidationError({"seat": [message]})
        if attrs.get("kept") and not attrs.get("faces"):
            raise ValidationError({"faces": [gettext("Send the faces, or leave kept out.")]})
        return attrs


def state_of(body: Json) -> State:
    rules = Rules(**body.get("rules", {}))
    check_rules(rules)
    turn = Turn(1, body["seat"])
    if faces := body.get("faces"):
        throw = Throw(tuple(faces), tuple(sorted(body.get("kept", ()))))
        turn = Turn(1, body["seat"], phase="decide", throws=(throw,))
    lives = tuple(body["lives"])
    return State(options=Options(rules=rules), status="playing", lives=lives, turn=turn)
