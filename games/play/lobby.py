"""A game as a whole: its options, its seeds, getting ready, its start and its cancelling."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

import msgspec
from django.conf import settings
from django.utils import timezone

from games.models import Game
from games.play import names, permissions
from games.play.change import Change
from games.play.command import command
from games.rules import commands as c
from games.rules.engine import check_possible, check_waiting
from games.rules.options import Options, same_terms
from games.rules.refusal import Refusal
from games.rules.state import State
from games.rules.values import values_of
from games.store.game import StoredGame


def options_with(options: Options, sent: Mapping[str, Any]) -> Options:
    """`rules` are merged key by key, and what is no option is ignored."""
    changed = {name: value for name, value in sent.items() if name in values_of(options)}
    changed["rules"] = replace(options.rules, **sent.get("rules", {}))
    return replace(options, **changed)


def is_barred_from_lobby(game: StoredGame) -> bool:
    return Game.objects.filter(series_id=game.series_id, barred_from_lobby=True).exists()


def league_terms_are_fixed() -> Refusal:
    return Refusal(
        "options_fixed", "A league's game has the league's dice, rules and clock. Leave them out."
    )


def check_league_has_no_open_host(options: Options) -> None:
    if options.open_host:
        raise Refusal(
            "options_fixed",
            "Hosting a league's game can't be open to all. Leave open_host out.",
            field="open_host",
        )


@command(permissions.require_host)
def configure(change: Change, **sent: Any) -> None:
    """Takes `title` and any of the options."""
    game = change.game
    if sent.get("listed") and is_barred_from_lobby(game):
        raise Refusal(
            "listing_locked",
            "A moderator took this game off the lobby. Share its code instead.",
            field="listed",
        )
    if sent.keys() - {"title"} == {"scorers"}:
        change.apply(c.SetScorers(sent["scorers"]))
    elif sent.keys() != {"title"}:
        _set_options(change, options_with(game.state.options, sent))
    if "title" in sent:
        names.retitle(change, sent["title"])


def _set_options(change: Change, options: Options) -> None:
    game, before = change.game, change.game.state.options
    change.apply(c.Configure(options, frozenset(one.number for one in game.held_by(game.host_id))))
    if game.league and not same_terms(options, before):
        raise league_terms_are_fixed()
    if game.league:
        check_league_has_no_open_host(options)
    if (
        before.ready_check
        and not options.ready_check
        and permissions.others_sit(game, game.host_id)
    ):
        raise Refusal(
            "options_fixed",
            "Others sat down in a game with a ready check, so it stays on.",
            field="ready_check",
        )


def check_seed(state: State, client_seed: str | None) -> None:
    if client_seed:
        check_possible(state, c.Seed(client_seed))


def add_seed(change: Change, client_seed: str | None) -> None:
    game = change.game
    if not client_seed:
        return
    check_seed(game.state, client_seed)
    check_waiting(game.state)
    if change.actor.id in game.seeded_by:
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
    game.seeded_by.append(change.actor.id)
    Game.objects.filter(pk=game.id).update(seeded_by=msgspec.json.encode(game.seeded_by).decode())


seed = command(permissions.require_part)(add_seed)


@command(permissions.require_part)
def ready(change: Change, client_seed: str | None = None) -> None:
    game, state, account_id = change.game, change.game.state, change.actor.id
    unready = [one.number for one in game.held_by(account_id) if one.number not in state.ready]
    sent_before = account_id in game.seeded_by and (
        client_seed in state.client_seeds or not unready
    )
    if not sent_before:
        add_seed(change, client_seed)
    if state.status == "cancelled":
        check_waiting(state)
    for player in unready:
        change.apply(c.Ready(player))


@command(permissions.require_starter)
def start(
    change: Change, client_seed: str | None = None, lives: Sequence[int] | None = None
) -> None:
    game = change.game
    no_lives = lives is None or (not lives and game.state.dice == "server")
    begin = c.Start(None if no_lives else tuple(lives or ()), game.last_opener)
    check_seed(game.state, client_seed)
    check_possible(game.state, begin)
    add_seed(change, client_seed)
    check_waiting(game.state)
    if permissions.waits_for_others(game, change.actor.id):
        raise Refusal("not_ready", "Not everyone is ready. Wait for them, or remove their seats.")
    change.apply(begin)


@command(permissions.require_host_or_its_app)
def cancel(change: Change) -> None:
    game, account_id = change.game, change.actor.id
    if game.is_hosts_app(account_id):
        if not (game.state.is_over or permissions.only_its_users_sit(game, account_id)):
            raise Refusal(
                "others_seated", "Not all who sit here are your users. Act as the host instead."
            )
    elif permissions.others_are_playing(game):
        raise Refusal("others_seated", "Others are playing this game. Resign instead.")
    change.apply(c.Cancel())


def keep_waiting(game: StoredGame, at_least: timedelta) -> None:
    """Puts off the expiry of a locked game that waits. That is no part of its log."""
    until = timezone.now() + at_least
    Game.objects.filter(pk=game.id, due_at__lt=until).update(due_at=until)
