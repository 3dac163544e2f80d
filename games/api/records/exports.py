"""A game as one file: out, and in again."""

from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits
from games.api.game_view import GameView
from games.formats import export
from games.formats.verification import Verified, verify
from games.models import MAX_TITLE_LENGTH
from games.play.imports import Import
from games.rules.refusal import Refusal
from games.shapes.answers import Result, show_result
from games.shapes.export import Export, export_game
from spyn_api.http import fields
from spyn_api.http.schema import ANY_CHANGE, operation
from spyn_api.http.shapes import serializer_for

_CLOCKS_DIFFER_BY = timedelta(days=1)


def download(content: bytes, content_type: str, filename: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


class ExportView(GameView):
    @operation(
        "exportGame",
        "Records",
        responses={200: Export},
        errors=["game_not_found"],
        limit=limits.RECORDS,
        download=True,
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Get a game in any status as one document, to keep, verify or import.

        It holds no account, no code and no unrevealed seed.
        """
        game = self.game()
        return download(export_game(game), "application/json", f"spyn-{game.id}.json")


class ImportView(GameView):
    @operation(
        "importGame",
        "Records",
        request=serializer_for(Export),
        responses={201: Result},
        errors=[
            *("invalid_export", "unsupported_format", "seed_not_revealed", "name_locked"),
            *ANY_CHANGE,
        ],
        limit=limits.IMPORTS,
    )
    def post(self, request: Request) -> Response:
        """Make a new, unlisted game of an export. You are its host and hold its seats.

        Every move is checked against the rules, and a refusal names the first impossible event.
        A game with server dice imports only once it is over, and its dice are checked too.
        """
        verified = read_export(self.raw_body)
        _check_can_be_stored(verified)
        outcome = Import(self.caller, verified).store(self.idempotency_key())
        return Response(show_result(outcome, self.caller), 201)

    def _canonical_body(self) -> bytes:
        # Parsing a large export whole would take many times its size.
        small = len(self.raw_body) <= settings.SPYN_MAX_BODY_BYTES
        return super()._canonical_body() if small else self.raw_body


def _check_can_be_stored(verified: Verified) -> None:
    state = verified.replay.state
    if state.dice == "server" and state.server_seed is None:
        raise Refusal(
            "seed_not_revealed",
            "The seed of this game is still secret. Export it again once it is over.",
        )
    latest = timezone.now() + _CLOCKS_DIFFER_BY
    if ahead := next((entry for entry in verified.entries if entry.at > latest), None):
        field = f"events.{ahead.seq - 1}"
        raise Refusal(
            "invalid_export",
            "Event %(seq)s is dated in the future. Import the file as it was exported.",
            field=field,
            seq=ahead.seq,
        )


def read_export(raw: bytes) -> Verified:
    """Checks a file against the rules and this server's limits, with no database."""
    limits = export.Limits(
        players=settings.SPYN_MAX_PLAYERS,
        bots=settings.SPYN_MAX_BOTS,
        events=settings.SPYN_MAX_IMPORT_EVENTS,
        log_bytes=settings.SPYN_MAX_IMPORT_LOG_BYTES,
    )
    try:
        loaded = export.load(raw, limits)
        return verify(
            replace(loaded, names=_clean_names(loaded.names), title=_clean_title(loaded.title)),
            limits,
        )
    except export.BadEventError as error:
        field = f"events.{error.seq - 1}"
        raise Refusal(
            error.reason.code if error.reason.code == "unsupported_format" else "invalid_export",
            "Event %(seq)s can't be accepted. %(why)s",
            field=field,
            seq=error.seq,
            why=gettext(error.reason.message) % error.reason.values,
        ) from error


def _clean_names(names: dict[int, str]) -> dict[int, str]:
    field, clean = fields.StoredName(), {}
    for index, (player, name) in enumerate(names.items()):
        try:
            clean[player] = field.run_validation(name)
        except serializers.ValidationError as error:
            path = f"players.{index}.name"
            raise Refusal(
                "invalid_export",
                "The name of player %(player)s can't be accepted. %(why)s",
                field=path,
                player=player,
                why=" ".join(map(str, error.detail)),
            ) from error
    return clean


def _clean_title(title: str | None) -> str | None:
    field = fields.StoredName(max_length=MAX_TITLE_LENGTH, allow_null=True)
    try:
        clean: str | None = field.run_validation(title)
    except serializers.ValidationError as error:
        why = " ".join(map(str, error.detail))
        raise Refusal(
            "invalid_export", "The title can't be accepted. %(why)s", field="title", why=why
        ) from error
    return clean
