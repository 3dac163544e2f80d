"""Telling members what happens in their league."""

from collections.abc import Mapping
from uuid import UUID

from games.leagues.models import League
from games.play import hooks


def tell(
    kind: hooks.LeagueNews, league: League, told: Mapping[int | None, UUID | None], by: int | None
) -> None:
    """`told` has each member's account, if any, with the game that the news is about."""
    accounts = {account: game for account, game in told.items() if account and account != by}
    for hear in hooks.on_league_news if accounts else ():
        hear(kind, league.pk, accounts, by)
