"""Names and titles. They stay out of the log, and each is stored with the account that chose it."""

from games.models import FormerName, Game, Player
from games.play import blocks, permissions
from games.play.change import Change
from games.rules import commands as c
from games.rules.refusal import Refusal
from games.store.game import StoredGame
from games.store.load import latest_round
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import check_names
from spyn_api.db.folding import named


def retitle(change: Change, title: str | None) -> None:
    game, actor = change.game, change.actor
    if title == game.title:
        return
    author = actor.id if title and actor.is_player else None
    check_names(author, [title])
    change.apply(c.Retitle())
    game.title, game.titled_by_id = title, author
    Game.objects.filter(pk=game.id).update(title=title, titled_by=author)


def rename(change: Change, player: int, name: str) -> None:
    """The name is the player's, so it changes in every round of the series."""
    stored, author = change.game.players[player], change.actor.id or None
    if name == stored.name:
        return
    check_names(author, [name])
    _tell_latest_round(change, player)
    unlocked = Player.objects.filter(pk=stored.row_id, name_locked=False)
    for former, former_author in unlocked.values_list("name", "named_by"):
        FormerName.objects.create(player_id=stored.row_id, name=former, named_by_id=former_author)
    if not unlocked.update(**named(name), named_by=author):
        raise _name_locked()
    change.game.players[player] = stored._replace(name=name)
    change.apply(c.Rename(player))


def rename_on_request(change: Change, player: int, name: str | None) -> None:
    if name and name != change.game.players[player].name:
        _require_may_rename(change.game, change.actor, player)
        rename(change, player, name)


def _require_may_rename(game: StoredGame, actor: Actor, player: int) -> None:
    """A name is shown in every round: the latest standing one decides, and a blocker in any."""
    latest, row = latest_round(game, lock=True), Player.objects.get(pk=game.players[player].row_id)
    holder = latest.players[player].account_id if player in latest.state.players else row.account_id
    holders = holder, *row.seats.values_list("account", flat=True)
    if blocks.blockers_of(actor.id, {account for account in holders if account}):
        raise permissions.not_yours()
    if holder == actor.id:
        return
    if not latest.is_host(actor.id):
        raise permissions.not_yours()
    if row.name_locked:
        raise _name_locked()
    if holder and (game.state.status == "cancelled" or not _lets_host_name(latest, player)):
        raise permissions.not_yours()


def _lets_host_name(latest: StoredGame, player: int) -> bool:
    """At a table the host types everyone in. Online, it takes a friend who agreed to play."""
    if latest.state.dice == "table":
        return True
    matches = Game.objects.filter(series_id=latest.series_id, is_match=True)
    return player in latest.state.players and latest.state.is_ready(player) and not matches.exists()


def _tell_latest_round(earlier: Change, player: int) -> None:
    """That is the one that people are looking at."""
    latest = latest_round(earlier.game, lock=True)
    if latest is not earlier.game and player in latest.state.players:
        change = Change(latest, earlier.actor)
        change.apply(c.Rename(player))
        change.save()


def _name_locked() -> Refusal:
    return Refusal("name_locked", "This name was replaced or erased, and stays as it is.")
