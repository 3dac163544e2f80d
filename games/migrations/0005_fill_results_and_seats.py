"""Gives the games of 0.1 their places, times, results and seats' accounts.

Each batch commits by itself and can be run again, so an interrupted upgrade loses nothing. Places
are worked out here rather than by the rules, whose code will change while this must not.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import migrations, transaction
from django.db.models import F, OuterRef, Subquery, UUIDField, Value
from django.db.models.functions import Cast, Replace, Substr
from tqdm import tqdm

from spyn_api.db.folding import fold

BATCH = 500
PROGRESS_FROM = 1000  # rows
TELLING = ("started", "damaged", "resigned", "timed_out", "finished", "cancelled", "undone")
UPDATE_GAME = "UPDATE games_game SET snapshot = %s, started_at = %s, ended_at = %s, is_full = %s WHERE id = %s"


def batches(rows: Any, label: str) -> Iterator[list[Any]]:
    total, rows = rows.count(), rows.order_by("pk")
    with tqdm(
        total=total, desc=f"Upgrading {label}", mininterval=2, disable=total < PROGRESS_FROM
    ) as bar:
        batch = list(rows[:BATCH])
        while batch:
            yield batch
            bar.update(len(batch))
            batch = list(rows.filter(pk__gt=batch[-1].pk)[:BATCH])


def fill_names(apps: Any, schema_editor: Any) -> None:
    """Until now a name was its holder's doing, and a bot's its host's."""
    players, accounts = (
        apps.get_model("games.Player").objects,
        apps.get_model("accounts.Account").objects,
    )
    games = apps.get_model("games.Game").objects.filter(series=OuterRef("series"))
    host = Subquery(games.order_by("created_at").values("host")[:1])
    for rows, label in ((players, "players"), (accounts, "accounts")):
        for batch in batches(rows.only("name", "folded_name"), label):
            with transaction.atomic():
                for row in batch:
                    if fold(row.name) != row.folded_name:  # 0.1 folded vowel signs away
                        rows.filter(pk=row.pk).update(folded_name=fold(row.name))
                if rows is players:
                    these = players.filter(pk__range=(batch[0].pk, batch[-1].pk))
                    these.filter(holder__isnull=False).update(named_by=F("account"))
                    these.filter(holder__isnull=True).update(named_by=host)


def fill_games(apps: Any, schema_editor: Any) -> None:
    connection = schema_editor.connection
    for games in batches(apps.get_model("games.Game").objects.all(), "games"):
        ids = [game.pk for game in games]
        with transaction.atomic(), connection.cursor() as cursor:
            logs, seats = logs_of(apps, ids), fill_seats(apps, ids)
            new: dict[str, list[Any]] = {"Participation": [], "Result": [], "Placing": []}
            updates = []
            for game in games:
                if state := fill_state(game, logs[game.pk]):
                    times = map(
                        connection.ops.adapt_datetimefield_value, (game.started_at, game.ended_at)
                    )
                    updates.append((game.snapshot, *times, game.is_full, game.pk.hex))
                for model, values in rows_of(game, state, logs[game.pk], seats[game.pk]):
                    new[model].append(values)
            cursor.executemany(UPDATE_GAME, updates)
            for name, rows in new.items():
                model = apps.get_model("games", name)
                model.objects.bulk_create(
                    (model(**row) for row in rows), BATCH, ignore_conflicts=True
                )


def logs_of(apps: Any, ids: list[UUID]) -> dict[UUID, list[dict[str, Any]]]:
    """The events that tell of places and times, less those that were undone."""
    logs: dict[UUID, list[dict[str, Any]]] = defaultdict(list)
    events = apps.get_model("games.Event").objects.filter(game__in=ids, type__in=TELLING)
    columns = "game", "seq", "type", "at", "seat", "details"
    for game, seq, type_, at, seat, text in (
        events.order_by("game", "seq").values_list(*columns).iterator()
    ):
        log, details = logs[game], json.loads(text)
        if type_ != "undone":
            log.append(details | {"seq": seq, "type": type_, "at": at, "seat": seat})
        else:
            first, last = details["undoes"][0], details["undoes"][-1]
            while log and first <= log[-1]["seq"] <= last:
                log.pop()
    return logs


def fill_seats(apps: Any, ids: list[UUID]) -> dict[UUID, dict[int, int | None]]:
    """Returns each game's accounts, by player."""
    player = apps.get_model("games.Player").objects.filter(pk=OuterRef("player"))
    seats = apps.get_model("games.Seat").objects.filter(game__in=ids)
    seats.update(
        account=Subquery(player.values("account")), holder=Subquery(player.values("holder"))
    )
    accounts: dict[UUID, dict[int, int | None]] = defaultdict(dict)
    for game, number, account in seats.values_list("game", "player__number", "account"):
        accounts[game][number] = account
    return accounts


def fill_state(game: Any, log: list[dict[str, Any]]) -> dict[str, Any] | None:
    """None for a damaged snapshot, which is left for `check_log` to find and rebuild."""
    try:
        version, state = json.loads(game.snapshot)
        most = state["options"]["max_players"]
    except (ValueError, TypeError, KeyError):
        return None
    out, resigned, dealt = [], [], Counter[int]()
    for event in log:
        if event["type"] == "started":
            game.started_at = event["at"]
        elif event["type"] in ("finished", "cancelled"):
            game.ended_at = event["at"]
        elif event["type"] == "resigned":
            resigned.append(event["seat"])
            out.append(event["seat"])
        elif event["type"] == "damaged":
            dealt[event["by"]] += event["amount"] if event["by"] != event["seat"] else 0
            out += [] if event["life"] else [event["seat"]]
    state |= {"out": out, "resigned": resigned, "dealt": +dealt}
    game.snapshot = json.dumps([version, state], separators=(",", ":"))
    game.is_full = most is not None and len(state["players"]) >= most
    return dict(state)


def rows_of(
    game: Any,
    state: dict[str, Any] | None,
    log: list[dict[str, Any]],
    accounts: dict[int, int | None],
) -> Iterator[tuple[str, dict[str, Any]]]:
    for account in {game.host_id, *accounts.values()} - {None}:
        times = {"created_at": game.created_at, "ended_at": game.ended_at}
        yield "Participation", {"game_id": game.pk, "account_id": account, **times}
    if not (state and state["status"] == "finished" and game.ended_at):
        return
    players, options = state["players"], state["options"]
    counts = game.dice == "server" and not game.imported  # 0.1 asked for no consent
    yield (
        "Result",
        {
            "game_id": game.pk,
            "ended_at": game.ended_at,
            "dice": game.dice,
            "rules": json.dumps(options["rules"], separators=(",", ":")),
            "advice": options["advice"],
            "imported": game.imported,
            "rated": False,
            "player_count": len(players),
            "consented": counts,
        },
    )
    held, timed_out = (
        Counter(accounts.values()),
        {e["seat"] for e in log if e["type"] == "timed_out"},
    )
    for place, seat in enumerate([state["winner"], *reversed(state["out"])], 1):
        account = accounts.get(players[seat])
        yield (
            "Placing",
            {
                "result_id": game.pk,
                "seat": seat,
                "player": players[seat],
                "account_id": account,
                "place": place,
                "damage_dealt": state["dealt"][seat],
                "bot": state["bots"].get(str(players[seat]), ""),
                "counted": counts and account is not None and held[account] == 1,
                "resigned": seat in state["resigned"],
                "taken_over": False,
                "timed_out": seat in timed_out,
            },
        )


def fill_keys(apps: Any, schema_editor: Any) -> None:
    """A receipt of 0.1 begins with its game's id."""
    keys = apps.get_model("accounts.IdempotencyKey").objects.filter(answer__startswith='{"game":"')
    times = keys.order_by("created_at").values_list("created_at", flat=True)
    begins = times.first()
    while begins:
        ends = begins + timedelta(minutes=10)
        subject = Cast(Replace(Substr("answer", 10, 36), Value("-"), Value("")), UUIDField())
        keys.filter(created_at__gte=begins, created_at__lt=ends).update(subject=subject)
        begins = times.filter(created_at__gte=ends).first()


class Migration(migrations.Migration):
    atomic = False

    dependencies = [
        ("games", "0004_results_seats_and_outbox"),
        ("accounts", "0003_keys_apps_and_profiles"),
    ]

    operations = [
        migrations.RunPython(fill, migrations.RunPython.noop)
        for fill in (fill_names, fill_games, fill_keys)
    ]
