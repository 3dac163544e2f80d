"""Names and titles. They stay out of the log, and each is stored with the account that chose it."""

from games.models import Game, Player
from games.play import permissions
from games.play.change import Change
from games.rules import commands as c
from games.rules.refusal import Refusal
from games.store.load import load_game
from spyn_api.accounts.models import check_names
from spyn_api.db.folding import named


def retitle(change: Change, title: str | None) -> None:
    game, actor = change.game, change.actor
    if title == game.title:
        return
    author = actor.id if title and actor.is_player else None
    check_names(author, [title])
    change.apply(c.Retitle())
    game.title = title
    Game.objects.filter(pk=game.id).update(title=title, titled_by=author)


def rename(change: Change, player: int, name: str) -> None:
    """The name is the player's, so it changes in every round of the series."""
    stored, author = change.game.players[player], change.actor.id or None
    if name == stored.name:
        return
    check_names(author, [name])
    if change.game.rematch_id:
        _rename_in_latest_round(change, player)
    unlocked = Player.objects.filter(pk=stored.row_id, name_locked=False)
    if not unlocked.update(**named(name), named_by=author):
        raise Refusal("name_locked", "This name was replaced or erased, and stays as it is.")
    change.game.players[player] = stored._replace(name=name)
    change.apply(c.Rename(player))


def _rename_in_latest_round(earlier: Change, player: int) -> None:
    """People are looking at the latest round, whose host and holder may be others."""
    rounds = Game.objects.filter(series_id=earlier.game.series_id).exclude(status="cancelled")
    latest = load_game(rounds.values_list("id", flat=True).latest("created_at"), lock=True)
    if earlier.actor.is_player and latest.id != earlier.game.id and player in latest.state.players:
        permissions.require_host_or_holder(latest, earlier.actor, player)
        change = Change(latest, earlier.actor)
        change.apply(c.Rename(player))
        change.save()
